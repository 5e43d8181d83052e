"""Scripts for a fault that depends on shape, length, layout or a mix of dtypes."""

from conformance.backends.quoting import plain_source
from conformance.report.reproducers.parts import Target, closing, guarded_call, literal, opening, verdict
from conformance.results.records import Cause, Cell, Derivative, Results, Witness
from conformance.runtime.worker.layouts import laid_out


def shape_script(results: Results, cell: Cell, cause: Cause, witness: Witness) -> str:
    target, details = Target.of(results, cell), witness.details or {}
    arrays, axis = details["arrays"], int(details["axis"])
    names, entries = target.names(len(arrays)), []
    for name, array in zip(names, arrays, strict=True):
        if target.order_style(name) == "scalar":
            continue
        values, shape = array["values"], tuple(map(int, array["shape"]))
        source = f"np.array({literal(values)}, {target.dtype_of(name, values, array['dtype'])!r})"
        whole = (*shape, len(values[0])) if isinstance(values[0], list) else shape
        source = f"{source}[np.arange(np.prod({shape!r}, dtype=int))[::-1] % {len(values)}].reshape({whole!r})"
        source = f"np.moveaxis({source}, -1, {axis})" if axis != -1 else source
        entries.append(
            f"{source}.copy()" if array["layout"] == "contiguous" else f"laid_out({source}, {array['layout']!r})"
        )
    first = next(name for name in names if name not in target.op.integers)
    how = Derivative(args=[first], mode="reverse", incoming=1.0) if details["backward"] else None
    if how and target.recipe:
        entries.append(
            f"np.ones({tuple(map(int, arrays[names.index(first)]['shape']))!r}, {target.dtype_of('', [])!r})"
        )
    lines = opening(cell, cause, [target])
    if any(array["layout"] != "contiguous" for array in arrays):
        lines += ["", str(plain_source(laid_out, "laid_out")), "", ""]
    keywords = {**(cell.attributes or {}), **({"axis": axis} if axis != -1 else {})}
    lines += [target.function([array["values"][0] for array in arrays], keywords, how, None)]
    lines += ["args = [", *(f"    {entry}," for entry in entries), "]"]
    stacked = "got = np.stack(got, -1) if isinstance(got, tuple) else np.asarray(got)"
    if cause in ("hang", "crash", "raised"):
        lines += guarded_call(target, cause, results.timeout)
    elif cause == "changed-input":
        lines += ["inputs, before = args, [a.tobytes() for a in args]", target.call]
        lines += ["ok = before == [a.tobytes() for a in inputs]", closing(cause)]
    elif cause == "wrong-shape":
        lines += [
            target.call,
            stacked,
            "print(got.shape)",
            f"ok = got.shape == {tuple(map(int, details['shape']))!r}",
            closing(cause),
        ]
    elif cause == "wrong-dtype":
        lines += [
            target.call,
            stacked,
            "print(got.dtype)",
            f"ok = got.dtype == {target.dtype_of('', [])!r}",
            closing(cause),
        ]
    else:
        lines += [
            target.call,
            stacked,
            f"got = float(got[{tuple(map(int, details['index']))!r}])",
            *verdict(cell, cause, witness),
        ]
    return "\n".join([*lines, ""])
