"""Field types that several parts of a spec share."""

import math
import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, PlainValidator, WithJsonSchema

from conformance.dtypes.numbers import Number, parse_number
from conformance.dtypes.spelling import DTYPE_GROUPS, DTYPE_SPELLINGS, dtype_name
from conformance.errors import UsageError

MAX_SAMPLES = 100_000_000
BY_DTYPE = "[dtype]"
"""The field that dtype keys are gathered in. Messages leave out names in brackets."""


def device_name(spelling: str) -> str:
    name = checked_name(spelling.strip().lower())
    return "cuda" if name == "gpu" else name


def checked_name(name: str) -> str:
    """Names appear in file names, cell ids and `-k` expressions, so they are kept plain."""
    if not re.fullmatch(r"\w[\w.+-]{0,79}", name):
        raise UsageError(f"'{name}' is not a valid name. Use up to 80 letters, digits, '_', '.', '+' and '-'")
    return name


def listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def with_dtype_keys(table: dict[str, Any]) -> dict[str, Any]:
    """Gather the keys that are dtypes under `BY_DTYPE`. A dtype's own entry comes before its group's."""
    others, own = {}, {}
    grouped: dict[str, Any] = {}
    for key, value in table.items():
        name = DTYPE_SPELLINGS.get(key.lower())
        if name in own:
            raise UsageError(f"'{key}' repeats {name}. Remove one")
        if name:
            own[name] = value
        elif key in DTYPE_GROUPS:
            grouped |= dict.fromkeys(DTYPE_GROUPS[key], value)
        else:
            others[key] = value
    given = {name: value for name, value in (grouped | own).items() if value is not None}
    return others | ({BY_DTYPE: given} if own or grouped else {})


def _finite(value: Any) -> float:
    number = parse_number(value)
    if isinstance(number, str) or not math.isfinite(number):
        raise UsageError(f"expected a finite number, not '{value}'")
    return number


def _not_negative(value: Any) -> float:
    if (number := _finite(value)) < 0:
        raise UsageError(f"expected a number that is not negative, not '{value}'")
    return number


def parse_count(value: Any) -> int:
    number = _finite(value)
    if not number.is_integer() or not 1 <= number <= MAX_SAMPLES:
        raise UsageError(f"expected a whole number from 1 to {MAX_SAMPLES:,}, not '{value}'")
    return int(number)


def _whole(value: Any) -> int:
    if not (number := _finite(value)).is_integer() or abs(number) >= 2**31:
        raise UsageError(f"expected a whole number under 2^31, not '{value}'")
    return int(number)


def parse_attribute(value: Any) -> bool | int | float:
    if str(value).lower() in ("true", "false"):
        return str(value).lower() == "true"
    number = _finite(value)
    return int(number) if number.is_integer() else number


def _dtypes(value: Any) -> list[str]:
    groups = (DTYPE_GROUPS.get(str(name)) or [dtype_name(name)] for name in listed(value))
    return list(dict.fromkeys(name for group in groups for name in group))


NUMERIC = WithJsonSchema({"type": ["number", "string"]})
Name = Annotated[str, AfterValidator(checked_name)]
Names = Annotated[tuple[Name, ...], BeforeValidator(listed)]
DTypes = Annotated[tuple[str, ...], BeforeValidator(_dtypes)]
Device = Annotated[str, AfterValidator(device_name)]
Value = Annotated[Number, PlainValidator(parse_number), NUMERIC]
Size = Annotated[float, PlainValidator(_not_negative), NUMERIC]
Count = Annotated[int, PlainValidator(parse_count), NUMERIC]
Whole = Annotated[int, BeforeValidator(_whole), NUMERIC]
Attribute = Annotated[
    bool | int | float, PlainValidator(parse_attribute), WithJsonSchema({"type": ["number", "boolean", "string"]})
]
Attributes = dict[str, Attribute]


Tails = Annotated[Literal["needed", "negligible"], BeforeValidator(lambda word: str(word).lower())]
"""Whether an op's users need the digits of results that are far below 1."""
