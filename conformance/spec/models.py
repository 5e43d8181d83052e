"""The spec of one op: where it is tested, and what is acceptable there."""

from typing import Annotated

from pydantic import Field, PrivateAttr

from conformance.documents import Model
from conformance.dtypes.dtype import DTYPES
from conformance.ops.arrays.definition import ArrayDefinition, array_definition_of
from conformance.ops.signature import Parameter
from conformance.spec.arrays.options import ArrayOptions
from conformance.spec.checks import AgreementOptions, GradientOptions, ShapeOptions
from conformance.spec.distribution import SamplerCase
from conformance.spec.fields import Attributes, Device, DTypes, Name, Names, Tails
from conformance.spec.inputs.regions import Edge, Region
from conformance.spec.tolerance import Tolerance


class Spec(Model):
    op: Name
    extends: Names = ()
    summary: str = ""
    family: Name = "other"
    aliases: Names = ()
    args: Annotated[Names, Field(min_length=1, max_length=64)]
    integers: Names = ()
    vectors: Names = ()
    attributes: Attributes = {}
    dtypes: Annotated[DTypes, Field(min_length=1)] = tuple(DTYPES)
    tolerance: Tolerance | None = None
    devices: dict[Device, Tolerance] = {}
    why: str | None = None
    tails: Tails = "needed"
    infinities: Tails = "needed"
    may_raise: bool = False
    omit: Names = ()
    regions: dict[Name, Region] = {}
    edges: tuple[Edge, ...] = ()
    gradients: GradientOptions = Field(default_factory=GradientOptions)
    shapes: ShapeOptions = Field(default_factory=ShapeOptions)
    agreement: AgreementOptions = Field(default_factory=AgreementOptions)
    distribution: dict[Name, SamplerCase] = {}
    arrays: ArrayOptions = Field(default_factory=ArrayOptions)

    _formula: ArrayDefinition | None = PrivateAttr(None)
    """A user's own, which no file can give."""

    def defined_by(self, formula: ArrayDefinition) -> "Spec":
        spec = self.model_copy()
        spec._formula = formula
        return spec

    @property
    def array_definition(self) -> ArrayDefinition:
        return self._formula or array_definition_of(self.op)

    @property
    def parameters(self) -> tuple[Parameter, ...]:
        return tuple(
            Parameter(name, "order" if name in self.integers else "float", ("length",) * (name in self.vectors))
            for name in self.args
        )

    @property
    def has_values(self) -> bool:
        """At single points. False for a sampler, and for an op of whole arrays alone."""
        return bool(self.regions or self.edges)

    @property
    def has_arrays(self) -> bool:
        return bool(self.arrays.regions or self.arrays.edges or self.arrays.gradients)

    @property
    def differentiable(self) -> tuple[str, ...]:
        named = self.gradients.args
        return tuple(name for name in self.args if name not in self.integers) if named is None else named
