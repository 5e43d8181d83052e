"""One op in one dtype on one device. It is the same for all backends."""

from dataclasses import dataclass

from conformance.backends.protocol import Differentiation
from conformance.dtypes.dtype import DType
from conformance.judge import claims
from conformance.judge.claims import Claim
from conformance.lazy import lazy
from conformance.ops.definition import Definition, definition_of
from conformance.ops.signature import Parameter, Signature
from conformance.oracle.derivative import derivative_of
from conformance.spec.models import Spec
from conformance.spec.tolerance import Limit


def signature_of(spec: Spec) -> Signature:
    has_several = definition_of(spec.op).outputs is not None
    return Signature(spec.parameters, Parameter("result", core=("outputs",) * has_several))


@dataclass(frozen=True)
class Scope:
    spec: Spec
    dtype: DType
    device: str = "cpu"
    seed: int = 0
    samples: int | None = None
    differentiation: Differentiation | None = None
    """If set, the op under test is this derivative, to which the values' claims do not apply."""

    @property
    def definition(self) -> Definition:
        definition, how = definition_of(self.spec.op), self.differentiation
        return derivative_of(definition, how.positions, how.incoming) if how else definition

    @property
    def needs_tails(self) -> bool:
        return (self.spec.gradients if self.differentiation else self.spec).tails == "needed"

    @lazy
    def signature(self) -> Signature:
        return signature_of(self.spec)

    @lazy
    def regions(self) -> list[Claim]:
        return list(claims.of_derivative(self) if self.differentiation else claims.of_regions(self))

    @lazy
    def edges(self) -> list[Claim]:
        return [] if self.differentiation else list(claims.of_edges(self))

    @lazy
    def default_limit(self) -> Limit:
        """For points of which the spec claims nothing else."""
        return claims.default_limit(self)
