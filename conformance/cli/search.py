"""`conformance sweep` and `conformance hunt`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from conformance.cli import options

Op = Annotated[str, Argument(metavar="OP")]
Backend = Annotated[str, Option("--backend", metavar="B")]
DType = Annotated[str, Option("--dtype", metavar="D")]
Range = Annotated[tuple[str, str] | None, Option("--range", metavar="LO HI", help="For every float argument.")]
Out = Annotated[Path | None, Option("--out", help="Write the reports here, for `conformance merge` and `repro`.")]
SaveEdges = Annotated[
    Path | None, Option(metavar="FILE", help="Write the failing inputs as a spec that extends the op's.")
]
SaveWitnesses = Annotated[bool, Option("--save-witnesses", help="Add the failing inputs to your baseline.")]


def sweep(
    op: Op,
    backend: Backend,
    dtype: DType = "float32",
    bounds: Range = None,
    samples: Annotated[
        str | None, Option(metavar="N", help="Evenly spaced bit patterns. For float64, 1e7 by default.")
    ] = None,
    jobs: options.Jobs = None,
    scheduler: Annotated[str | None, Option(metavar="URL", help="Run on this Dask cluster.")] = None,
    device: options.Device = None,
    specs: options.Specs = None,
    timeout: options.Timeout = None,
    env: options.Environments = None,
    out: Out = None,
    save_edges: SaveEdges = None,
    save_witnesses: SaveWitnesses = False,
    as_json: options.Json = False,
) -> None:
    """Judge every float of an op, or of a range, by the spec alone. An interrupted sweep resumes."""
    from conformance.cli.console import command_line, progress_bar, warn
    from conformance.cli.searching import Quest
    from conformance.search.sweep import run as sweeping
    from conformance.search.sweep.parts import parse_samples

    quest = Quest.of(
        op,
        backend,
        dtype,
        bounds,
        out,
        save_edges,
        jobs=jobs,
        device=device,
        specs=specs,
        timeout=timeout,
        environments=options.environments(env),
    )
    with progress_bar() as bar:
        task = bar.add_task("points")
        listener = sweeping.Listener(
            lambda total, done: bar.reset(task, total=total, completed=done),
            lambda points: bar.advance(task, points),
            warn,
        )
        results = sweeping.sweep(
            quest.scope,
            quest.backend,
            quest.settings,
            quest.window,
            parse_samples(samples),
            scheduler=scheduler,
            listener=listener,
            command=command_line(),
        )  # dtype: skip
    quest.finish(results, save_witnesses, as_json)


def hunt(
    op: Op,
    backend: Backend,
    dtype: DType = "float64",
    bounds: Range = None,
    seconds: Annotated[float, Option(metavar="S", help="How long to search, start-up apart.")] = 10.0,
    seed: options.Seed = None,
    device: options.Device = None,
    specs: options.Specs = None,
    timeout: options.Timeout = None,
    env: options.Environments = None,
    out: Out = None,
    save_edges: SaveEdges = None,
    save_witnesses: SaveWitnesses = False,
    as_json: options.Json = False,
) -> None:
    """Search for the worst input of an op, for each cause of failure, and judge it by the spec alone."""
    from conformance.cli.console import command_line
    from conformance.cli.searching import Quest
    from conformance.search import hunt as hunting

    quest = Quest.of(
        op,
        backend,
        dtype,
        bounds,
        out,
        save_edges,
        seed=seed,
        device=device,
        specs=specs,
        timeout=timeout,
        environments=options.environments(env),
    )
    results = hunting.hunt(quest.scope, quest.backend, quest.settings, quest.window, seconds, command=command_line())
    quest.finish(results, save_witnesses, as_json)
