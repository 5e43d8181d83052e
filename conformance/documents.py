"""Read YAML as plain text with line numbers, and report model errors at those lines.

Every scalar stays text until a model gives it a type, so `1e-3`, `-0` and `no` cannot be misread.
"""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, TypeVar, get_args

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from conformance.errors import UsageError, suggest

MAX_BYTES = 8 << 20
MAX_DEPTH = 32
MAX_ALIASED_NODES = 200_000
_NO_BREAK_SPACE = "\u00a0"
_SLIPS = {
    "\t": "a tab is not allowed here. Indent with spaces",
    _NO_BREAK_SPACE: "this line has a no-break space, as pasted text often does. Type a plain space",
    "```": "``` is Markdown, and not part of the file. Remove this line",
}
_NESTING = {yaml.MappingStartEvent: 1, yaml.SequenceStartEvent: 1, yaml.MappingEndEvent: -1, yaml.SequenceEndEvent: -1}


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)
    GATHERED_KEYS: ClassVar[tuple[str, ...]] = ()
    """Keys that a validator gathers into one field."""


class Table(dict[str, Any]):
    """A mapping that knows the `file:line` of each key."""

    def __init__(self, place: str) -> None:
        self.place = place
        self.places: dict[Any, str] = {}

    def put(self, key: str, value: Any, place: str) -> None:
        self[key], self.places[key] = value, place


class Items(list[Any]):
    """A list that knows the `file:line` of each item."""

    def __init__(self, place: str) -> None:
        self.place = place
        self.places: dict[Any, str] = {}

    def put(self, value: Any, place: str) -> None:
        self.places[len(self)] = place
        self.append(value)


Only = tuple[Collection[str], Collection[str]]


@dataclass
class _Reader:
    path: str
    events: Any
    anchors: dict[str, tuple[Any, int]]
    only: Only | None
    section: str = ""
    nodes: int = 0
    aliased: int = 0

    def place(self, event: Any) -> str:
        return f"{self.path}:{event.start_mark.line + 1}"

    def node(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event)
        if depth > MAX_DEPTH:
            raise UsageError(f"{self.place(event)}: nested more than {MAX_DEPTH} levels deep")
        if event.tag and not re.fullmatch(r"!|tag:yaml.org,2002:(str|int|float|bool|map|seq)", event.tag):
            raise UsageError(f"{self.place(event)}: the tag '{event.tag}' is not allowed. Write plain data")
        before = self.nodes
        self.nodes += 1
        if isinstance(event, yaml.ScalarEvent):
            value: Any = None if not event.style and event.value in ("", "~", "null") else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self.items(event, depth)
        else:
            value = self.table(event, depth)
        if event.anchor:
            self.anchors[event.anchor] = value, self.nodes - before
        return value

    def skip(self) -> None:
        depth = 0
        for event in self.events:
            depth += _NESTING.get(type(event), 0)
            if depth == 0:
                return

    def alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise UsageError(f"{self.place(event)}: *{event.anchor} needs a complete &{event.anchor} above it")
        value, size = self.anchors[event.anchor]
        self.nodes += size
        self.aliased += size
        if self.aliased > MAX_ALIASED_NODES:
            raise UsageError(f"{self.place(event)}: aliases expand to more than {MAX_ALIASED_NODES:,} values")
        return value

    def items(self, start: Any, depth: int) -> Items:
        previous: Any = None
        items, spaced, glued = Items(self.place(start)), False, None
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.put(self.node(event, depth + 1), self.place(event))
            if previous and event.start_mark.index - previous.end_mark.index > 1:
                spaced = True
            elif previous and re.fullmatch(r"[-+]?\d+,\d+([eE][-+]?\d+)?", pair := _pair(previous, event)):
                glued = pair
            previous = event if isinstance(event, yaml.ScalarEvent) else None
        if spaced and glued:
            raise UsageError(
                f"{items.place}: is '{glued}' one number with a decimal comma, or two? "
                "Write a decimal point, or a space after the comma"
            )
        return items

    def table(self, start: Any, depth: int) -> Table:
        table, merged = Table(self.place(start)), []
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key, place = self.node(event, depth + 1), self.place(event)
            self.section = key if depth == 0 else self.section
            if depth == 1 and self.only and self.section in self.only[0] and key not in self.only[1]:
                self.skip()
                continue
            value = self.node(next(self.events), depth + 1)
            if not isinstance(key, str):
                raise UsageError(f"{place}: a key must be a plain name")
            if _NO_BREAK_SPACE in key:
                raise UsageError(f"{place}: {_SLIPS[_NO_BREAK_SPACE]}")
            if key == "<<":
                merged += value if isinstance(value, list) else [value]
            elif key in table:
                first = table.places[key].rpartition(":")[2]
                raise UsageError(f"{place}: duplicate key '{key}' (first on line {first}). Remove or rename one")
            elif value is None and key[:1].isdigit():
                raise UsageError(f"{place}: '{key}' has no value. If it follows a decimal comma, write a point")
            else:
                table.put(key, value, place)
        for source in merged:
            if not isinstance(source, Table):
                raise UsageError(f"{table.place}: '<<' merges mappings only")
            for key in [key for key in source if key not in table]:
                table.put(key, source[key], source.places[key])
        return table


def _pair(left: Any, right: Any) -> str:
    return f"{left.value},{getattr(right, 'value', '')}"


def read_yaml(path: Path, only: Only | None = None) -> Table:
    """`only` is top-level keys, and the keys under them to keep. The others are passed over, which is much quicker."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise UsageError(f"{path}: larger than the limit of {MAX_BYTES >> 20} MB")
    reader = _Reader(str(path), yaml.parse(data, Loader=yaml.CBaseLoader), {}, None if b"*" in data else only)
    try:
        starts = (event for event in reader.events if isinstance(event, yaml.DocumentStartEvent))
        documents = [root for _ in starts if (root := reader.node(next(reader.events), 0)) is not None]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        problem = " ".join(filter(None, [error.problem, error.context]))
        line, problem = _slip_near(data.splitlines(), line) or (line, problem)
        raise UsageError(f"{path}:{line + 1}: {problem}") from None
    except yaml.reader.ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        raise UsageError(f"{path}:{line}: {error.reason}. Save the file as UTF-8 text") from None
    if len(documents) != 1 or not isinstance(documents[0], Table):
        raise UsageError(f"{path}:1: expected one YAML document of 'key: value' lines")
    return documents[0]


def _slip_near(lines: list[bytes], line: int) -> tuple[int, str] | None:
    """The parser may stumble only on the line after."""
    for number in range(min(line, len(lines) - 1), max(-1, line - 2), -1):
        for mark, message in _SLIPS.items():
            if mark.encode() in lines[number] and (number == line or mark == _NO_BREAK_SPACE):
                return number, message
    return None


def as_document(value: Any, place: str) -> Any:
    """Python data as `read_yaml` would give it."""
    if isinstance(value, Mapping):
        table = Table(place)
        for key, item in value.items():
            table.put(str(key), as_document(item, place), place)
        return table
    if isinstance(value, list | tuple):
        items = Items(place)
        for item in value:
            items.put(as_document(item, place), place)
        return items
    return value


def place_of(root: Table, steps: Iterable[Any]) -> str:
    """The line of the deepest of `steps` that the file spells out."""
    node, place = root, root.place
    for step in steps:
        if step in getattr(node, "places", ()):
            node, place = node[step], node.places[step]
    return place


def problem_at(root: Table, steps: Sequence[Any], message: str) -> str:
    path = ".".join(str(step) for step in steps if isinstance(step, str) and "[" not in step)
    return f"{place_of(root, steps)}: {path + ': ' if path else ''}{message}"


M = TypeVar("M", bound=BaseModel)


def validate(model: type[M], root: Table) -> M:
    """Build a model, or raise every error at once."""
    try:
        return model.model_validate(root)
    except ValidationError as error:
        problems = [problem_at(root, e["loc"], explain(model, e)) for e in error.errors()]
        raise UsageError("\n".join(dict.fromkeys(problems))) from None


def explain(model: type[BaseModel], error: Any) -> str:
    key = str(error["loc"][-1]) if error["loc"] else ""
    if error["input"] is None and error["type"].endswith("_type"):
        return "it has no value. Give one, or remove the key"
    match error["type"]:
        case "extra_forbidden":
            return f"unknown key '{key}'. {suggest(key, _keys_at(model, error['loc'][:-1]))}"
        case "missing":
            return f"'{key}' is missing. Add it"
        case "model_type" | "dict_type":
            return "expected 'key: value' pairs"
        case "tuple_type" | "list_type":
            return "expected a list, such as [a, b]"
    return str(error["msg"]).removeprefix("Value error, ")


def _keys_at(model: type[BaseModel], steps: Sequence[Any]) -> list[str]:
    """The keys of the model that `steps` lead to."""

    def fields(of: type[BaseModel]) -> dict[str, Any]:
        return {str(field.validation_alias or name): field.annotation for name, field in of.model_fields.items()}

    def model_in(annotation: Any) -> Any:
        if isinstance(annotation, type) and not get_args(annotation) and issubclass(annotation, BaseModel):
            return annotation
        return next(filter(None, map(model_in, get_args(annotation))), None)

    remaining = list(steps)
    while remaining:
        annotation: Any = fields(model).get(remaining.pop(0), getattr(model, "EXTRA", None))
        model = model_in(annotation) or model
        while getattr(annotation, "__origin__", None) in (dict, list, tuple) and remaining:
            remaining.pop(0)
            annotation = get_args(annotation)[1 if annotation.__origin__ is dict else 0]
    return [*(key for key in fields(model) if "[" not in key), *getattr(model, "GATHERED_KEYS", ())]
