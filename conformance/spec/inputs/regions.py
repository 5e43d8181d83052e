"""Regions and edges: the sets of points that a spec names."""

from graphlib import TopologicalSorter
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, ConfigDict, Field, PlainValidator

from conformance.documents import Model
from conformance.dtypes.numbers import Number, parse_number
from conformance.spec.fields import NUMERIC, Attributes, Count, Device, DTypes, Name, listed
from conformance.spec.inputs.draw import Draw
from conformance.spec.tolerance import Tolerance

RAISES = "raises"
TRUTH = "truth"
DEFAULT_SAMPLES = 2048


def parse_answer(value: Any) -> Number:
    word = str(value).lower()
    return word if word in (RAISES, TRUTH) else parse_number(value)


Answer = Annotated[Number, PlainValidator(parse_answer), NUMERIC]


class Inputs(Model):
    """What regions and edges share. Every other key is an argument's name."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Draw] = Field(init=False)
    EXTRA: ClassVar[type[Draw]] = Draw

    all: Draw | None = None
    attributes: Attributes = {}
    dtypes: DTypes | None = None
    tolerance: Tolerance | None = None
    devices: dict[Device, Tolerance] = {}
    core: bool = False
    why: str | None = None

    @property
    def named(self) -> dict[str, Draw]:
        return self.__pydantic_extra__

    def draws(self, args: tuple[str, ...], dtype: str) -> dict[str, Draw] | None:
        """Each argument's draw, those that others refer to first. None if the dtype is left out."""
        if self.dtypes is not None and dtype not in self.dtypes:
            return None
        chosen: dict[str, Draw] = {}
        for name in args:
            given = self.named.get(name, self.all)
            if not (draw := given and given.for_dtype(dtype)):
                return None
            chosen[name] = draw
        order = TopologicalSorter({name: sorted(draw.references()) for name, draw in chosen.items()})
        return {name: chosen[name] for name in order.static_order()}


class Region(Inputs):
    samples: Count = DEFAULT_SAMPLES


class Edge(Inputs):
    """Lists of values are crossed. Without `is`, the oracle's answer is required."""

    answers: Annotated[tuple[Answer, ...], BeforeValidator(listed), Field(alias="is", min_length=1)] = (TRUTH,)
    convention: Name | None = None
    samples: Count = 32

    @property
    def is_explicit(self) -> bool:
        return "answers" in self.model_fields_set

    @property
    def gives_answers(self) -> bool:
        return self.is_explicit or self.convention is not None
