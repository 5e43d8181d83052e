"""Find spec files, apply `extends`, and check what no single field can."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from graphlib import CycleError
from pathlib import Path
from typing import Any

from conformance.documents import Items, Table, place_of, problem_at, read_yaml, validate
from conformance.dtypes.dtype import DTYPES
from conformance.errors import UsageError, suggest
from conformance.files import shipped
from conformance.spec.arrays.review import Problem, array_problems
from conformance.spec.fields import listed
from conformance.spec.inputs.points import Points, PointsError
from conformance.spec.inputs.regions import Edge, Inputs, Region
from conformance.spec.models import Spec

TEMPLATES = "common"
SUFFIXES = (".yaml", ".yml")
MAX_ARGUMENTS = 8
_BY_NAME = ("regions", "devices", "attributes", "gradients", "shapes", "agreement")

registered: dict[str, Spec] = {}
"""Specs that users added with `conformance.register`. They count as shipped."""


def is_spec_file(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and not path.name.startswith(".") and not _is_template(path)


def _is_template(path: Path) -> bool:
    return path.resolve().parent == shipped("specs") / TEMPLATES


def spec_files(path: Path) -> list[Path]:
    if not path.exists():
        raise UsageError(f"{path}: no such file or folder")
    if not path.is_dir():
        return [path]
    if files := sorted(file for file in path.rglob("*") if file.is_file() and is_spec_file(file)):
        return files
    raise UsageError(f"{path}: holds no .yaml or .yml spec")


@cache
def _shipped_files() -> dict[str, Path]:
    return {file.stem: file for file in sorted(shipped("specs").glob("*/*.yaml"))}


@cache
def _shipped_table(name: str) -> Table:
    path = _shipped_files()[name]
    table = _extended(read_yaml(path))
    if path.parent.name != TEMPLATES:
        table["family"] = path.parent.name
    return table


@cache
def _shipped_spec(name: str) -> Spec:
    """The tests validate these in full, so a run does not."""
    return validate(Spec, _shipped_table(name))


def headings(paths: Sequence[Path]) -> list[tuple[str, str, Sequence[str], str]]:
    """Each spec's family, op, arguments and summary. For the shipped ones, this is quicker than loading them."""
    specs = load_specs(paths) if paths else registered.values()
    tables = (
        []
        if paths
        else [_shipped_table(name) for name, file in _shipped_files().items() if file.parent.name != TEMPLATES]
    )
    found = [(table["family"], table["op"], table["args"], table["summary"]) for table in tables]
    return sorted([*found, *((spec.family, spec.op, spec.args, spec.summary) for spec in specs)])


def shipped_ops() -> list[str]:
    return [name for name, file in _shipped_files().items() if file.parent.name != TEMPLATES]


def load_specs(paths: Sequence[Path] = (), ops: Sequence[str] = ()) -> list[Spec]:
    """The specs under `paths`, or else the shipped ones. `ops` picks some by name or alias."""
    if paths:
        specs = _load_files(dict.fromkeys(file for path in paths for file in spec_files(path)))
    else:
        names = shipped_ops()
        if ops and set(ops) <= {*names, *registered}:  # the usual case need not parse the other files
            names = [name for name in names if name in ops]
        specs = [*map(_shipped_spec, names), *registered.values()]
    if not ops:
        return specs
    by_name = {alias.lower(): spec.op for spec in specs for alias in spec.aliases}
    by_name |= {spec.op.lower(): spec.op for spec in specs}
    for op in ops:
        if op.lower() not in by_name:
            raise UsageError(f"unknown op '{op}'. {suggest(op, by_name)}")
    wanted = {by_name[op.lower()] for op in ops}
    return [spec for spec in specs if spec.op in wanted]


def _load_files(files: Iterable[Path]) -> list[Spec]:
    found: dict[str, tuple[Path, Spec]] = {}
    problems = []
    for file in files:
        try:
            spec = load_spec(file)
        except UsageError as error:
            problems.append(str(error))
            continue
        first = found.setdefault(spec.op, (file, spec))[0]
        if first.resolve() != file.resolve():
            problems.append(f"{file}:1: '{spec.op}' already has a spec in {first}. Keep one file for each op")
    if problems:
        raise UsageError("\n".join(problems))
    return [spec for _, spec in found.values()]


def load_spec(path: Path) -> Spec:
    table = read_yaml(path)
    if path.resolve().parent.parent == shipped("specs"):
        table.setdefault("family", path.resolve().parent.name)
    return spec_from(table)


def spec_from(table: Table) -> Spec:
    table = _extended(table)
    spec = validate(Spec, table)
    if problems := [problem_at(table, steps, message) for steps, message in _problems(spec)]:
        raise UsageError("\n".join(problems))
    return spec


def _extended(table: Table) -> Table:
    result = Table(table.place)
    for name in listed(table.get("extends") or []):
        if not isinstance(name, str) or name not in _shipped_files():
            raise UsageError(
                f"{place_of(table, ['extends'])}: no shipped spec or template is called '{name}'. "
                + suggest(str(name), _shipped_files())
            )
        result = _merged(result, _shipped_table(name))
    for name in listed(table.get("omit") or []):
        regions = result["regions"] = _merged(Table(table.place), result.get("regions", {}), ("regions",))
        if not isinstance(name, str) or regions.pop(name, None) is None:
            raise UsageError(
                f"{place_of(table, ['omit'])}: no inherited region '{name}'. {suggest(str(name), regions)}"
            )
    return _merged(result, table)


def _merged(base: Table, over: Table, path: tuple[str, ...] = ()) -> Table:
    """`over` on top of `base`, both at `path`. Edges add up, `_BY_NAME` merges, and the rest is replaced."""
    result = Table(getattr(over, "place", base.place))
    for table in (base, over):
        for key, value in table.items():
            old = result.get(key)
            if isinstance(old, Table) and isinstance(value, Table) and _merges_by_name((*path, key)):
                value = _merged(old, value, (*path, key))
            elif key == "edges" and isinstance(old, Items) and isinstance(value, Items):
                value = _joined(old, value)
            result.put(key, value, table.places.get(key, table.place))
    return result


def _merges_by_name(path: tuple[str, ...]) -> bool:
    if path[0] != "arrays":
        return path[-1] in _BY_NAME or path[-2:-1] == ("regions",)
    return len(path) <= 2 or (len(path) == 3 and path[1] != "sizes")


def _joined(first: Items, second: Items) -> Items:
    result = Items(second.place)
    for items in (first, second):
        for index, item in enumerate(items):
            result.put(item, items.places[index])
    return result


def _problems(spec: Spec) -> Iterator[Problem]:
    reserved = {*Region.model_fields, *Edge.model_fields, "is"}
    for name in spec.args:
        if name in reserved or spec.args.count(name) > 1 or not name.isidentifier():
            yield ["args"], f"'{name}' is repeated, reserved or not a plain word. Rename the argument"
            return
    if spec.has_values and len(spec.args) > MAX_ARGUMENTS:
        yield ["args"], f"an op of single points has at most {MAX_ARGUMENTS} arguments"
        return
    for key in ("integers", "vectors"):
        for name in set(getattr(spec, key)) - set(spec.args):
            yield [key], f"'{name}' is not an argument. {suggest(name, spec.args)}"
    if spec.has_arrays:
        yield from array_problems(spec)
    elif not (spec.has_values or spec.distribution):
        yield [], "the spec tests nothing. Add 'regions' or 'edges'"
    for name, region in spec.regions.items():
        yield from _input_problems(spec, region, ["regions", name])
    for name, region in spec.gradients.regions.items():
        if region.has_inputs or name not in spec.regions:
            yield from _input_problems(spec, region, ["gradients", "regions", name])
    for index, edge in enumerate(spec.gradients.undefined):
        yield from _input_problems(spec, edge, ["gradients", "undefined", index])
    for at, names, known in (
        (["gradients", "args"], spec.gradients.args or (), [name for name in spec.args if name not in spec.integers]),
        (["gradients", "omit"], spec.gradients.omit, list(spec.regions)),
        (["shapes", "region"], filter(None, [spec.shapes.region]), list(spec.regions)),
    ):
        yield from ((at, f"'{name}' does not fit here. {suggest(name, known)}") for name in names if name not in known)
    for index, edge in enumerate(spec.edges):
        yield from _input_problems(spec, edge, ["edges", index])


def _input_problems(spec: Spec, inputs: Inputs, at: list[Any]) -> Iterator[Problem]:
    problems: list[Problem] = []
    keys = [*spec.args, *(field.alias or name for name, field in type(inputs).model_fields.items())]
    for name, draw in [*inputs.named.items(), *([("all", inputs.all)] if inputs.all else [])]:
        if name not in keys:
            problems.append(([*at, name], f"unknown key '{name}'. {suggest(name, keys)}"))
        for other in sorted(draw.references() - set(spec.args)):
            problems.append(([*at, name], f"'{other}' is not an argument. {suggest(other, spec.args)}"))
    for name in sorted(inputs.attributes.keys() - spec.attributes.keys()):
        problems.append(([*at, "attributes", name], f"'{name}' needs a default in the op's own 'attributes'"))
    if not inputs.all and (missing := [name for name in spec.args if name not in inputs.named]):
        problems.append((at, f"no values for '{missing[0]}'. Add, say, {missing[0]}: {{uniform: [0, 1]}}"))
    yield from problems
    if problems:
        return
    try:
        dtypes = [name for name in reversed(DTYPES) if name in spec.dtypes]
        if not any(Points.of(spec, inputs, DTYPES[dtype]) for dtype in dtypes) and not _is_generic(inputs):
            yield at, f"empty: no float of {', '.join(spec.dtypes)} lies in it. Widen the range or the dtypes"
    except CycleError:
        yield at, "its arguments refer to each other in a circle. Give one of them a range of its own"
    except PointsError as error:
        yield at, str(error)


def _is_generic(inputs: Inputs) -> bool:
    """Inputs that name their dtypes may well have none in common with a spec that inherits them."""
    draws = [*inputs.named.values(), *filter(None, [inputs.all])]
    return inputs.dtypes is not None or any(draw.by_dtype for draw in draws)
