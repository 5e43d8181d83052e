"""A script that shows a sampler's fault with NumPy and the framework alone."""

from textwrap import indent
from typing import Any

from conformance.report.reproducers.parts import Target, message_opening
from conformance.results.records import Cause, Cell, Results, Witness


def sampler_script(results: Results, cell: Cell, cause: Cause, witness: Witness) -> str:
    call = witness.details or {}
    info = Target.of(results, cell).info
    adapter, recipe = info.adapter, info.recipes.get(cell.dtype)
    recipe = recipe if call["function"] else None
    lines = message_opening(cell, cause, witness, info, recipe.setup if recipe else _ADAPTER_IMPORTS)
    lines += _parameters(call, recipe.array_dtype if recipe else cell.dtype)
    if recipe:
        lines += [f"sampler = {call['function']}", "dtypes = []"]
        body = _own_call(call, recipe.call)
    else:
        lines += [
            f"backend = load_backend({adapter!r})",
            "namespace, dtypes = backend.load(), []",
            f"backend.start({cell.device!r})",
            f"order = SamplerCall(sampler_of(backend, {cell.op!r}), parameters, n, {call['output']!r})",
        ]
        body = ["got = draw(backend, namespace, order, seed)", "dtypes.append(got.dtype)"]
    result = "np.asarray(got).astype(float)"
    if call["one_per_row"] and cause not in ("wrong-shape", "wrong-dtype"):
        result += ".reshape(-1, len(rows)).T"
    lines += ["", "", "def sample(seed):", indent("\n".join([*body, f"return {result}"]), "    "), "", ""]
    seeds = call["seeds"][:1] if cause in ("bad-fit", "out-of-range") else call["seeds"]
    lines += [f"calls = [sample(seed) for seed in {seeds!r}]", *_test(cause, call, witness)]
    return "\n".join([*lines, f"raise SystemExit(0 if ok else {f'FAIL: {cause}'!r})", ""])


_ADAPTER_IMPORTS = """import ml_dtypes
from conformance.backends.drawing import SamplerCall, draw
from conformance.backends.drawing import sampler_of
from conformance.backends.registry import load_backend"""


def _numbers(texts: list[str]) -> str:
    return repr(list(map(float, texts))).replace("inf", "np.inf").replace("nan", "np.nan")


def _parameters(call: dict[str, Any], dtype: str) -> list[str]:
    batch, draws, spread = "rows", int(call["draws"]), int(call["spread"] or 0)
    if spread > 1:
        batch = f"{batch}.repeat({spread}, axis=1)"
    if call["one_per_row"]:
        batch = f"np.tile({batch}, ({draws}, 1))"
    return [
        f"rows = np.array([{', '.join(map(_numbers, call['rows']))}], {dtype!r})",
        f"parameters = [{batch}]" if spread else f"parameters = [column.copy() for column in {batch}.T]",
        f"n = {1 if call['one_per_row'] else draws}",
    ]


def _own_call(call: dict[str, Any], statements: str) -> list[str]:
    lines, arguments = ["args = parameters"], "*tensors, n"
    if call["set_seed"]:
        lines += ["if seed is not None:", f"    {call['set_seed']}(seed)"]
    elif call["tensor_seed"]:
        lines, arguments = ["args = [*parameters, np.array([seed], 'int32')]"], "*tensors[:-1], n, tensors[-1]"
    elif call["seeds"][0] is not None:
        arguments += ", seed"
    arguments += f", dtype={call['output']!r}" if call["output"] else ""
    function = [f"    draws = sampler({arguments})", "    dtypes.append(draws.dtype)", "    return draws"]
    return [*lines, "", "def f(*tensors):", *function, "", statements]


def _test(cause: Cause, call: dict[str, Any], witness: Witness) -> list[str]:
    row = f"draws = calls[0][{int(call['row'])}]"
    match cause:
        case "bad-fit":
            low, high = map(int, call["plausible"])
            return [
                row,
                f"above, up_to = {_numbers(call['band'])}",
                "count = np.sum((draws > above) & (draws <= up_to))",
                f"print(f'{{count / len(draws):.3%}} of draws are in ({{above}}, {{up_to}}]; true', {witness.want!r})",
                f"ok = {low} <= count <= {high}  # what chance and rounding can explain",
            ]
        case "out-of-range":
            return [
                row,
                f"low, high, seen = {_numbers([*call['ends'], witness.got])}",
                "impossible = draws[~((draws >= low) & (draws <= high)) | (draws == seen)]",
                "print('impossible draws:', impossible)",
                "ok = not impossible.size",
            ]
        case "dependent":
            picks = ["calls[{}][{}, {}:{}:{}]".format(*map(int, series)) for series in call["series"]]
            return [
                f"series, bands = [{', '.join(picks)}], [{', '.join(map(_numbers, call['bands']))}]",
                "a, b = ((x > above) & (x <= up_to) for x, (above, up_to) in zip(series, bands))",
                "score = np.corrcoef(a, b)[0, 1] * np.sqrt(len(a))",
                "print(f'the correlation is {score:.1f} standard errors from zero')",
                "ok = abs(score) < 5",
            ]
        case "not-random":
            others = "calls[1:]" if call["seeds"][0] is None else "calls[1:-1]"
            return [f"ok = not any(np.array_equal(calls[0], other, equal_nan=True) for other in {others})"]
        case "not-repeatable":
            return ["print(calls[0], calls[-1], sep='\\n')", "ok = np.array_equal(calls[0], calls[-1], equal_nan=True)"]
        case "wrong-shape":
            return ["print(calls[0].shape)", f"ok = all(each.shape == {tuple(call['shape'])!r} for each in calls)"]
        case "wrong-dtype":
            names = "name = str(getattr(dtypes[0], 'name', dtypes[0])).lower().split('.')[-1]"
            return [names, "print(name)", f"ok = name in {call['dtypes']!r}"]
    return ["ok = True  # it returned"]
