"""What a spec says of the checks beyond values and edges."""

from conformance.documents import Model
from conformance.dtypes.dtype import DType
from conformance.spec.fields import Count, Device, DTypes, Name, Names
from conformance.spec.inputs.regions import Edge, Region
from conformance.spec.tolerance import Limit, Tolerance

FLOOR_EPS = 16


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


def gradient_limit(dtype: DType, core: bool) -> Limit:
    """Half the digits. An error near underflow passes too, and on everyday inputs one of a few ULP of 1."""
    return Limit(
        ulp=2 ** (dtype.precision // 2), conditioned=True, floor=FLOOR_EPS * (dtype.eps if core else dtype.tiny)
    )


class AgreementOptions(Model):
    tolerance: Tolerance | None = None
    pairs: dict[str, Tolerance] = {}
    """By the two backends' names, as in `jax/jax-eager`."""
    why: str | None = None


def agreement_limit(dtype: DType) -> Limit:
    """JAX's own limit between its modes. The 16-bit types get twice their usual error, since both sides may have it."""
    return Limit(ulp=4) if dtype.bits == 16 else Limit(rtol=1e-4, atol=4 * dtype.least)


class ShapeOptions(Model):
    region: Name | None = None
    """The region that elements are drawn from. By default, the first core one with a ULP limit."""
    specials: bool = True
    """Whether zeros, infinities and NaN are among the elements."""
    why: str | None = None
