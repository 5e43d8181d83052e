"""The spec of one op: where it is tested, and what is acceptable there."""

from typing import Annotated

from pydantic import Field

from conformance.documents import Model
from conformance.dtypes.dtype import DTYPES
from conformance.spec.checks import AgreementOptions, GradientOptions, ShapeOptions
from conformance.spec.distribution import SamplerCase
from conformance.spec.fields import Attributes, Device, DTypes, Name, Names
from conformance.spec.inputs.regions import Edge, Inputs, Region
from conformance.spec.tolerance import Limit, Tolerance, pick_limit


class Spec(Model):
    op: Name
    extends: Names = ()
    summary: str = ""
    family: Name = "other"
    aliases: Names = ()
    args: Annotated[Names, Field(min_length=1, max_length=8)]
    integers: Names = ()
    vectors: Names = ()
    attributes: Attributes = {}
    dtypes: Annotated[DTypes, Field(min_length=1)] = tuple(DTYPES)
    tolerance: Tolerance | None = None
    devices: dict[Device, Tolerance] = {}
    why: str | None = None
    may_raise: bool = False
    omit: Names = ()
    regions: dict[Name, Region] = {}
    edges: tuple[Edge, ...] = ()
    gradients: GradientOptions = Field(default_factory=GradientOptions)
    shapes: ShapeOptions = Field(default_factory=ShapeOptions)
    agreement: AgreementOptions = Field(default_factory=AgreementOptions)
    distribution: dict[Name, SamplerCase] = {}

    @property
    def differentiable(self) -> tuple[str, ...]:
        named = self.gradients.args
        return tuple(name for name in self.args if name not in self.integers) if named is None else named

    def limit(self, inputs: Inputs | None, dtype: str, device: str) -> Limit:
        own = [inputs.devices.get(device), inputs.tolerance] if inputs else []
        return pick_limit([*own, self.devices.get(device), self.tolerance], dtype)
