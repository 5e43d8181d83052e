"""What the records of `results.json` are made of."""

import math
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, PlainSerializer


def _readable(text: str) -> str:
    float(text)
    return text


Ulp = Annotated[float, PlainSerializer(lambda ulp: "inf" if math.isinf(ulp) else ulp, when_used="json")]
FloatText = Annotated[str, AfterValidator(_readable)]
Interval = tuple[FloatText, FloatText]
Point = list[FloatText | list[FloatText]]
"""Each argument as exact text, or a list of them for a vector."""


class Record(BaseModel):
    model_config = ConfigDict(defer_build=True)


def point_text(point: Point) -> str:
    return ", ".join(value if isinstance(value, str) else f"[{', '.join(value)}]" for value in point)
