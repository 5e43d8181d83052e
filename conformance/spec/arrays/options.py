"""The `arrays` key of a spec."""

from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field

from conformance.documents import Model
from conformance.dtypes.spelling import dtype_name
from conformance.spec.arrays.fills import Fill, Values
from conformance.spec.fields import Attribute, Count, Device, DTypes, Name, Names, Size, Whole, listed

Layout = Literal["contiguous", "strided", "fortran", "transposed", "offset"]
DTypeName = Annotated[str, AfterValidator(dtype_name)]
Length = Annotated[Whole, Field(ge=0)]


class Sizes(Model):
    """Every other key is an axis or an attribute of the op. Lists are crossed, but `batch` is one shape."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Annotated[tuple[Attribute, ...], BeforeValidator(listed)]] = Field(init=False)

    batch: Annotated[tuple[Length, ...], BeforeValidator(listed)] = ()
    unbatched: Names = ()
    """The arguments that all of a batch share."""
    axis: Annotated[tuple[Whole, ...], BeforeValidator(listed)] = (-1,)
    layout: Annotated[tuple[Layout, ...], BeforeValidator(listed)] = ("contiguous",)

    @property
    def named(self) -> dict[str, tuple[bool | int | float, ...]]:
        return self.__pydantic_extra__


class BoundOptions(Model):
    """What a kernel may do, from which the limit of each output follows."""

    accumulator: DTypeName | None = None
    """By default the dtype, and at least float32."""
    product_bits: Annotated[Count, Field(le=64)] | None = None
    depth: Count | None = None
    """The most additions that a term may pass through. By default, any order is allowed."""
    function_ulp: Size = 4.0
    normwise: Size = 0.0

    def overridden(self, *others: "BoundOptions | None") -> "BoundOptions":
        fields = {name: getattr(each, name) for each in others if each for name in each.model_fields_set}
        return self.model_copy(update=fields)


class ArrayRegion(Model):
    """Every other key is an argument's name."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Fill] = Field(init=False)
    EXTRA: ClassVar[type[Fill]] = Fill

    sizes: Names = ()
    all: Fill | None = None
    incoming: Fill | None = None
    """For a gradient, that of the result."""
    draws: Annotated[Count, Field(le=1000)] = 1
    dtypes: DTypes | None = None
    bound: BoundOptions | None = None
    fixed_sizes: bool = False
    """Whether its sizes are its purpose, so that no others can stand in."""
    fused: bool = False
    """For a compiler alone: one program transposes the second matrix, multiplies, and sums each column."""
    may_raise: bool = False
    for_nan: Values = ()
    """Further answers that are accepted where the truth is NaN."""
    core: bool = False
    skip: str | None = None
    why: str | None = None

    @property
    def named(self) -> dict[str, Fill]:
        return self.__pydantic_extra__


class ArrayOptions(Model):
    sizes: dict[Name, Annotated[tuple[Sizes, ...], BeforeValidator(listed), Field(min_length=1)]] = {}
    bound: BoundOptions = Field(default_factory=BoundOptions)
    devices: dict[Device, BoundOptions] = {}
    out_dtype: DTypeName | None = None
    shapes: tuple[tuple[tuple[Length, ...], ...], ...] = ()
    """If given, they stand in for all sizes: for each case, the shape of each argument."""
    regions: dict[Name, ArrayRegion] = {}
    edges: dict[Name, ArrayRegion] = {}
    gradients: dict[Name, ArrayRegion] = {}
