"""Scripts for a fault at one point: of values, edges, gradients and agreement."""

from textwrap import indent

from conformance.dtypes.dtype import DTYPES
from conformance.report.reproducers.parts import Target, closing, guarded_call, literal, opening, verdict
from conformance.report.wording import call_text
from conformance.results.records import Cause, Cell, Results, Witness


def _inputs(target: Target, witness: Witness) -> list[str]:
    """Statements that define `f` and `args`. The points are repeated to the length of the call that failed."""
    cell, points, how = target.cell, witness.batch or [witness.args], target.cell.derivative
    length = max(
        witness.length or (1 if witness.got in ("hang", "crash", "raised") else target.info.padding), len(points)
    )
    arrays, names = [], target.names(len(witness.args))
    for name, column in zip(names, zip(*points, strict=True), strict=True):
        if target.order_style(name) != "scalar":
            repeats = f" * {-(-length // len(points))}" * (length > len(points))
            trim = f"[:{length}]" * bool(length % len(points))
            arrays.append(f"np.array({literal(column)}{repeats}, {target.dtype_of(name, column)!r}){trim},  # {name}")
    if how and target.recipe:
        moved, dtype = witness.args[names.index(how.args[-1])], target.dtype_of("", [])
        seed = (
            [how.incoming, *[0.0] * (len(moved) - 1)]
            if how.mode == "forward" and isinstance(moved, list)
            else how.incoming
        )
        arrays += [
            f"np.array([{seed!r}] * {length}, {dtype!r}),  # incoming",
            *[f"np.ones({length}, {dtype!r}),"] * (len(how.args) - 1),
        ]
    attributes = cell.attributes or (witness.details or {}).get("attributes", {})
    return [
        target.function(witness.args, attributes, how, witness.output),
        "args = [",
        *(f"    {line}" for line in arrays),
        "]",
    ]


def _pick(cell: Cell, witness: Witness) -> str:
    row = witness.batch.index(witness.args) if witness.batch else 0
    if witness.output is None or cell.derivative:
        return f"float(np.asarray(got)[{row}])"
    return f"float((np.stack(got, -1) if isinstance(got, tuple) else np.asarray(got))[{row}][{witness.output}])"


def point_script(results: Results, cell: Cell, cause: Cause, witness: Witness) -> str:
    target = Target.of(results, cell)
    lines = [*opening(cell, cause, [target]), *_inputs(target, witness)]
    if witness.accepts is None:
        return "\n".join([*lines, *guarded_call(target, cause, results.timeout), ""])
    call = target.call
    if "raises" in witness.accepts:
        refusal = (
            "except Exception as error:\n    print('refused, which is acceptable:', error)\n    raise SystemExit(0)"
        )
        call = f"try:\n{indent(call, '    ')}\n{refusal}"
    lines += [call, f"got = {_pick(cell, witness)}", "", f"print({call_text(cell, witness)!r})"]
    return "\n".join([*lines, *verdict(cell, cause, witness), ""])


def agreement_script(results: Results, cell: Cell, cause: Cause, witness: Witness) -> str:
    """The peer runs first, since a static mode cannot be left again. One from another environment is quoted."""
    details, peer_name = witness.details or {}, cell.agreement.peer if cell.agreement else cell.backend
    own, peer = Target.of(results, cell), Target.of(results, cell, peer_name)
    runs_both = own.info.adapter != peer.info.adapter
    lines = opening(cell, cause, [peer, own] if runs_both else [own])
    if runs_both:
        lines += [*_inputs(peer, witness), peer.call, f"other = {_pick(cell, witness)}", ""]
    else:
        lines += [f"other = {literal(details['peer_got'])}", ""]
    limit = details["limit"]
    rtol = float(limit.get("rtol", 0) + limit.get("ulp", 0) * DTYPES[cell.dtype].eps / 2)
    return "\n".join(
        [
            *lines,
            *_inputs(own, witness),
            own.call,
            f"got = {_pick(cell, witness)}",
            "",
            f"print({call_text(cell, witness)!r})",
            f"print({cell.backend!r}, got)",
            f"print({peer_name!r}, other)",
            f"print('true', {witness.want!r})",
            f"ok = np.isclose(got, other, rtol={rtol!r}, atol={float(limit.get('atol', 0))!r}, equal_nan=True)",
            "ok = ok and (got != 0 or other != 0 or np.signbit(got) == np.signbit(other))",
            closing(cause),
            "",
        ]
    )  # dtype: skip
