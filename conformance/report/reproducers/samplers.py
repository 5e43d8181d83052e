"""A script that shows a sampler's fault."""

from conformance.backends.quoting import shortened
from conformance.report.reproducers.rendering import details_of, render
from conformance.report.reproducers.target import Target
from conformance.results.details import SamplerDetails
from conformance.results.faults import Cause, Witness
from conformance.results.records import Cell, Results

_NEEDED: dict[Cause, tuple[str, ...]] = {
    "bad-fit": ("band", "plausible"),
    "out-of-range": ("ends",),
    "dependent": ("series", "bands"),
    "wrong-shape": ("shape",),
    "wrong-dtype": ("dtypes",),
}


def sampler_script(results: Results, cell: Cell, cause: Cause, witness: Witness) -> str:
    details = details_of(witness, SamplerDetails, *_NEEDED.get(cause, ()))
    target = Target.of(results, cell).quoting(details.function, *filter(None, [details.set_seed]))
    return render(
        "sampler.py",
        cell=cell,
        cause=cause,
        witness=witness,
        targets=[target],
        target=target,
        details=details,
        source=shortened(details.function, target.recipe.setup) if target.recipe and details.function else None,
        seeds=details.seeds[:1] if cause in ("bad-fit", "out-of-range") else details.seeds,
        is_seeded=details.seeds[0] is not None,
    )
