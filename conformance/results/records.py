"""The contents of `results.json`. Every report is a function of these records."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple, get_args

from conformance.results.arrays import ArraySummary
from conformance.results.error_profile import ErrorProfile
from conformance.results.faults import Cause, Excused, Fault, Severity, Witness
from conformance.results.fields import Record, Ulp
from conformance.results.platforms import ANY, platform_named
from conformance.results.point_sets import PointSet
from conformance.spec.fields import Name

FORMAT = 1
SHIPPED_BASELINE = "shipped"

Verdict = Literal["pass", "fail", "known", "fixed", "skipped", "unsupported", "error"]
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)


class EdgeRow(Record):
    """One line of an edge table, by its worst point."""

    witness: Witness
    accepts: list[str]
    cause: Cause | None = None
    why: str | None = None
    excuse: str | None = None
    """Why a result that misses the spec fails nothing."""


class Derivative(Record):
    """What a `gradients` cell computes: the derivative in `args`, times the incoming gradient."""

    args: list[str]
    mode: Literal["reverse", "forward"]
    incoming: float


class Agreement(Record):
    """How a cell's backend compares with its peer. The cell's `max_ulp` is their widest gap."""

    peer: Name
    identical: int
    """Points with the same bits."""
    nearer: int
    """Points at which this backend is nearer the truth."""
    peer_nearer: int


class Frequencies(Record):
    """A sampler's counts in a few dozen bins."""

    labels: list[str]
    observed: list[int]
    expected: list[float]
    p_value: float
    significance: float


class Boundary(Record):
    """Two neighbouring floats of one argument. The others are the witness's."""

    arg: str
    fails: str
    ends: str


class Search(Record):
    """What a sweep or a hunt adds to its cell."""

    range: dict[str, list[str]] = {}
    seconds: float = 0.0
    proved: int = 0
    """Points whose truth came from Arb, or from a polynomial with a proved error."""
    screened: int = 0
    """Points compared with a library function or a constant that Arb spot-checked."""
    sampled: int = 0
    """Points in stretches of which only a sample was judged."""
    correctly_rounded: float | None = None
    histogram: dict[str, int] = {}
    """Points by the upper end of their bin, in ULP."""
    intervals: dict[Cause, list[list[str]]] = {}
    """Stretches of the last argument that hold all failing points."""
    boundaries: dict[Cause, list[Boundary]] = {}
    simplest: dict[Cause, Witness] = {}


class Gating(Record):
    """What is unusual in how a cell was held to its baseline."""

    particular: bool = False
    """Its news is gone on the baseline's own platform, where it was run again."""
    foreign: str | None = None
    """The platform of its record, which the machine could not run."""
    unrecorded: bool = False
    """The user's baseline has not seen it as it is now."""
    lost: Verdict | None = None
    """Its own verdict, where it is news because less is judged than was recorded."""


class CellId(NamedTuple):
    op: str
    backend: str
    device: str
    dtype: str
    check: str
    name: str

    def __str__(self) -> str:
        return "/".join(self)


class Cell(Record):
    op: Name
    backend: Name
    device: Name
    dtype: Name
    check: Name
    name: Name
    verdict: Verdict
    core: bool = False
    limit: str | None = None
    attributes: dict[str, Any] | None = None
    points: int = 0
    exhaustive: bool | None = None
    """Whether those are all the points of its region, so that its maxima are no sample's."""
    failing: int = 0
    unsettled: int = 0
    not_run: int = 0
    """Left out after a hang or a crash, or for their cost."""
    slow: int | None = None
    """Of those, the ones that nothing but their cost is against."""
    flushed: int = 0
    """Off because subnormals are flushed, as the backend declares."""
    unjudged: int = 0
    """Beyond the oracle's or the backend's declared domain, or decided neither by mathematics nor by an edge."""
    refused: int | None = None
    """Of those, the ones beyond the backend's."""
    max_ulp: Ulp = 0.0
    max_relative: Ulp | None = None
    max_absolute: Ulp | None = None
    """Both only under `rtol` or `atol`."""
    causes: dict[Cause, int] = {}
    worst: Witness | None = None
    closest: tuple[Ulp, Ulp] | None = None
    """The error and the limit of the passing result that has the least room."""
    faults: dict[Cause, Fault] = {}
    documented: list[Excused] | None = None
    rows: list[EdgeRow] | None = None
    profile: ErrorProfile | None = None
    derivative: Derivative | None = None
    agreement: Agreement | None = None
    frequencies: Frequencies | None = None
    search: Search | None = None
    array: ArraySummary | None = None
    reason: str | None = None
    """Why the cell was skipped, is unsupported or could not be judged, or what is news in it."""
    notes: list[str] | None = None
    """The baseline's notes and links."""
    platform: Name | None = None
    digest: str | None = None
    """Of its points and limits."""
    revision: int | None = None
    left_out: PointSet | None = None
    """The points that gave no result, after a hang or a crash."""
    deadly: PointSet | None = None
    """Of those, the ones that were not left out for slowness alone."""
    gating: Gating | None = None

    @property
    def id(self) -> CellId:
        return CellId(self.op, self.backend, self.device, self.dtype, self.check, self.name)

    @property
    def has_single_points(self) -> bool:
        return not self.array and self.check not in ("shapes", "calls", "distribution")

    @property
    def is_faulty(self) -> bool:
        return self.verdict in ("fail", "known")

    @property
    def was_judged(self) -> bool:
        return self.verdict in ("pass", "fail", "known", "fixed")

    @property
    def is_news(self) -> bool:
        return self.verdict in ("fail", "error")


class Recipe(Record):
    """How a script without this package calls a backend in one dtype."""

    setup: str
    call: str
    array_dtype: str


class BackendInfo(Record):
    adapter: str
    """The backend's own name, which differs from its label if it ran in another environment."""
    variant_of: str | None = None
    """The backend that it repeats on another instruction set, and whose baseline it shares."""
    baseline: str | None = None
    """The user's file, or SHIPPED_BASELINE."""
    device: str = ""
    versions: dict[str, str] = {}
    flags: dict[str, str] = {}
    conventions: dict[str, str] = {}
    padding: int = 1
    """Calls were padded to a multiple of this length."""
    recipes: dict[str, Recipe] = {}
    functions: dict[str, str] = {}
    """By op, the source text of its binding: an expression or a `def`."""
    primitives: dict[str, str] = {}
    """By mode, the source of a function `differentiate(f, x, seed)`."""
    orders: dict[str, str] = {}
    """By op, how integer arguments are passed, where not as floats."""

    @property
    def version(self) -> str:
        return next((f"{name} {version}" for name, version in self.versions.items()), "unknown")


class Host(Record):
    python: str = ""
    system: str = ""
    cpu: str = ""
    instruction_set: str = ""
    """The CPU's own, whatever was chosen."""


class Machine(Host):
    """And its part of a run."""

    commands: list[str] = []
    ran: dict[str, list[str]] = {}
    """By backend, the ops."""
    platforms: list[str] = []


class Environment(Host):
    """Of a merged run, the first part's host."""

    conformance: str = ""
    commands: list[str] = []
    backends: dict[str, BackendInfo] = {}
    machines: list[Machine] = []
    """Only where the parts of a merged run had several."""


class OpInfo(Record):
    args: list[str]
    integers: list[str] = []
    aliases: list[str] = []
    family: str = "other"
    summary: str = ""
    oracle_covers: str | None = None


class Shard(Record):
    index: int
    count: int
    plan: str
    """A digest of the cells of all shards together."""


class Results(Record):
    format: int = FORMAT
    seed: int = 0
    samples: int | None = None
    strict: bool = False
    fail_on: Severity = "minor"
    timeout: float = 1.0
    complete: bool = True
    resumed: int | None = None
    """The points of a sweep that an earlier, interrupted one had judged."""
    shard: Shard | None = None
    environment: Environment = Environment()
    ops: dict[str, OpInfo] = {}
    stale: list[str] = []
    """Baseline entries for cells that no longer exist."""
    cells: list[Cell]

    @property
    def backends(self) -> list[str]:
        present = {cell.backend for cell in self.cells}
        return [name for name in dict.fromkeys([*self.environment.backends, *sorted(present)]) if name in present]

    @property
    def has_news(self) -> bool:
        return not self.complete or any(cell.is_news for cell in self.cells)

    @property
    def judged_nothing(self) -> bool:
        """A shard may well have no share in what is judged."""
        return not self.has_news and not self.shard and not any(cell.was_judged for cell in self.cells)

    def platform_of(self, cell: Cell) -> str:
        return cell.platform or (platform_named(self.environment.instruction_set) if cell.device == "cpu" else ANY)

    def baseline_name(self, backend: str) -> str:
        info = self.environment.backends.get(backend)
        return (info and info.variant_of) or backend


def in_order(cells: Iterable[Cell]) -> list[Cell]:
    """One order, however the work was split up."""
    return sorted(cells, key=lambda cell: cell.id)
