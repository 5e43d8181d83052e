"""Numbers as people write them, and as reports print them."""

import math
import re

from conformance.dtypes.dtype import DType
from conformance.errors import UsageError

Number = float | str
"""A float, or the name of a limit that depends on the dtype, such as `-max`."""

_LIMITS = ("least", "tiny", "eps", "max")
_CONSTANTS = {
    **dict.fromkeys(["inf", ".inf", "infinity", "∞"], math.inf),
    **dict.fromkeys(["nan", ".nan"], math.nan),
    "pi": math.pi,
    "e": math.e,
}


def parse_number(value: object) -> Number:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return float(value)
    if not isinstance(value, str):
        raise UsageError("expected a single number")
    text = value.strip().lower().replace("−", "-")
    sign, body = (text[0], text[1:]) if text[:1] in ("+", "-") else ("+", text)
    if body in _LIMITS:
        return text.removeprefix("+")
    if body in _CONSTANTS:
        return -_CONSTANTS[body] if sign == "-" else _CONSTANTS[body]
    if re.fullmatch(r"[\d.]*,[\d,.]+(e[-+]?\d+)?", body):
        raise UsageError(f"'{value}' has a comma. Write a decimal point, and no thousands separator")
    hexadecimal = body.startswith("0x")
    try:
        number = float.fromhex(text) if hexadecimal else float(text)
    except OverflowError:
        number = math.inf
    except ValueError:
        raise UsageError(
            f"'{value}' is not a number. Write 1.5, 1e-3, 0x1p-3, inf, nan, pi or one of {', '.join(_LIMITS)}"
        ) from None
    digits = body[2:].partition("p")[0] if hexadecimal else body.partition("e")[0]
    if math.isinf(number) or (number == 0 and digits.strip("0._")):
        raise UsageError(f"'{value}' is beyond float64. Write inf or max for a large end, 0 or least for a small")
    return number


def resolve(number: Number, dtype: DType) -> float:
    if isinstance(number, str):
        return -getattr(dtype, number[1:]) if number.startswith("-") else getattr(dtype, number)
    return number


def exact_text(value: float) -> str:
    """Text that `float()` reads back exactly."""
    return repr(float(value))


def literal(value: object) -> str:
    """`repr`, but with the names for infinity and NaN that a script with NumPy has."""
    match value:
        case float() if not math.isfinite(value):
            return re.sub("inf|nan", r"np.\g<0>", repr(value))
        case list():
            return f"[{', '.join(map(literal, value))}]"
        case tuple():
            return f"({', '.join(map(literal, value))}{',' * (len(value) == 1)})"
        case dict():
            return "{" + ", ".join(f"{literal(key)}: {literal(each)}" for key, each in value.items()) + "}"
    return repr(value)


def ulp_text(ulp: float | None) -> str:
    if ulp is None:
        return "–"
    return f"{ulp:.3g}".replace("e+0", "e").replace("e+", "e") if not 1e3 <= ulp < 1e5 else f"{ulp:.0f}"
