"""What a spec says of the checks beyond values and edges."""

from conformance.documents import Model
from conformance.spec.fields import Count, Device, DTypes, Name, Names, Tails
from conformance.spec.inputs.regions import Edge, Region
from conformance.spec.tolerance import Tolerance


class GradientRegion(Region):
    """Without values for the arguments, it takes those of the values' region of the same name."""

    samples: Count = 1024
    args: Names | None = None
    """The arguments that its limit is for."""

    @property
    def has_inputs(self) -> bool:
        return bool(self.named or self.all)


class GradientOptions(Model):
    args: Names | None = None
    """Those that have a derivative. By default, all but integer orders."""
    second: bool = False
    tails: Tails = "negligible"
    dtypes: DTypes = ("float32", "float64")
    samples: Count = 256
    omit: Names = ()
    """Regions of the values to leave out."""
    undefined: tuple[Edge, ...] = ()
    """Points without a derivative."""
    tolerance: Tolerance | None = None
    devices: dict[Device, Tolerance] = {}
    regions: dict[Name, GradientRegion] = {}
    why: str | None = None


class AgreementOptions(Model):
    tolerance: Tolerance | None = None
    pairs: dict[str, Tolerance] = {}
    """By the two backends' names, as in `jax/jax-eager`."""
    why: str | None = None


class ShapeOptions(Model):
    region: Name | None = None
    """The region that elements are drawn from. By default, the first core one with a ULP limit."""
    specials: bool = True
    """Whether zeros, infinities and NaN are among the elements."""
    why: str | None = None
