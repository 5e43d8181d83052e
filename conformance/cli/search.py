"""`conformance sweep` and `conformance hunt`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from conformance.cli import options

Op = Annotated[str, Argument(metavar="OP")]
OneBackend = Annotated[str, Option("--backend", metavar="B")]
OneDType = Annotated[str, Option("--dtype", metavar="D")]
RangeOption = Annotated[tuple[str, str] | None, Option("--range", metavar="LO HI", help="For every float argument.")]
SearchOut = Annotated[Path | None, Option("--out", help="Write the reports here, for `conformance merge` and `repro`.")]
SaveEdges = Annotated[
    Path | None, Option(metavar="FILE", help="Write the failing inputs as a spec that extends the op's.")
]
SaveWitnesses = Annotated[bool, Option("--save-witnesses", help="Add the failing inputs to your baseline.")]


def sweep(
    op: Op,
    backend: OneBackend,
    dtype: OneDType = "float32",
    bounds: RangeOption = None,
    samples: Annotated[
        str | None, Option(metavar="N", help="Evenly spaced bit patterns. For float64, 1e7 by default.")
    ] = None,
    jobs: options.Jobs = None,
    scheduler: Annotated[str | None, Option(metavar="URL", help="Run on this Dask cluster.")] = None,
    device: options.Device = None,
    isa: options.Isa = None,
    specs: options.Specs = None,
    timeout: options.Timeout = None,
    env: options.Environments = None,
    out: SearchOut = None,
    save_edges: SaveEdges = None,
    save_witnesses: SaveWitnesses = False,
    as_json: options.Json = False,
) -> None:
    """Judge every float of an op, or of a range, by the spec alone. An interrupted sweep resumes."""
    from conformance.cli.console import progress_bar, warn
    from conformance.cli.search_files import SearchFiles, plan_search
    from conformance.search.sweep import run
    from conformance.search.sweep.parts import parse_samples

    given = {"jobs": jobs, "device": device, "isa": isa, "specs": specs, "timeout": timeout}
    plan = plan_search(op, backend, dtype, bounds, environments=options.environments(env), **given)
    count, files = parse_samples(samples), SearchFiles(plan, out, save_edges, save_witnesses)
    with progress_bar() as bar:
        task = bar.add_task("points")
        listener = run.Listener(
            lambda total, done: bar.reset(task, total=total, completed=done),
            lambda points: bar.advance(task, points),
            warn,
        )
        results = run.sweep(plan, count, scheduler, listener)
    files.finish(results, as_json)


def hunt(
    op: Op,
    backend: OneBackend,
    dtype: OneDType = "float64",
    bounds: RangeOption = None,
    seconds: Annotated[float, Option(metavar="S", help="How long to search, start-up apart.")] = 10.0,
    seed: options.Seed = None,
    device: options.Device = None,
    isa: options.Isa = None,
    specs: options.Specs = None,
    timeout: options.Timeout = None,
    env: options.Environments = None,
    out: SearchOut = None,
    save_edges: SaveEdges = None,
    save_witnesses: SaveWitnesses = False,
    as_json: options.Json = False,
) -> None:
    """Search for the worst input of an op, for each cause of failure, and judge it by the spec alone."""
    from conformance.cli.search_files import SearchFiles, plan_search
    from conformance.search.hunt import run

    given = {"seed": seed, "device": device, "isa": isa, "specs": specs, "timeout": timeout}
    plan = plan_search(op, backend, dtype, bounds, environments=options.environments(env), **given)
    files = SearchFiles(plan, out, save_edges, save_witnesses)
    files.finish(run.hunt(plan, seconds), as_json)
