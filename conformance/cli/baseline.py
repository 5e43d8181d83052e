"""`conformance baseline`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit

from conformance.cli import options


def baseline(
    runs: Annotated[list[Path] | None, Argument(help="Folders or results files. Default: make a run now.")] = None,
    backend: options.Backends = None,
    op: options.Ops = None,
    dtype: options.DTypes = None,
    check: options.Checks = None,
    device: options.Device = None,
    isa: options.Isas = None,
    specs: options.Specs = None,
    seed: options.Seed = None,
    samples: options.Samples = None,
    baselines: options.Baselines = None,
    jobs: options.Jobs = None,
    timeout: options.Timeout = None,
    env: options.Environments = None,
) -> None:
    """Record today's faults as known, so that only news fails a run.

    Only the cells that the runs judged are updated, each for the platform that it ran on.
    """
    from conformance.cli.baseline_files import record
    from conformance.cli.console import INTERRUPTED, execute, stdout, warn
    from conformance.engine.settings import load_settings
    from conformance.errors import UsageError
    from conformance.report.omissions import NOTHING_JUDGED
    from conformance.report.terminal import print_list
    from conformance.results.storage import read_results

    if runs and any([backend, op, dtype, check, device, isa, specs, seed, samples, env]):
        raise UsageError("give either finished runs or the options of a new run, not both")
    settings = load_settings(
        backends=backend,
        ops=op,
        dtypes=dtype,
        checks=check,
        device=device,
        isa=isa,
        specs=specs,
        seed=seed,
        samples=samples,
        baselines=baselines,
        jobs=jobs,
        timeout=timeout,
        environments=options.environments(env),
    )
    results = [read_results(path) for path in runs] if runs else [execute(settings)]
    if not runs and not results[0].complete:
        warn("the run was interrupted, so no baseline was changed")
        raise Exit(INTERRUPTED)
    if all(run.judged_nothing for run in results):
        raise UsageError(NOTHING_JUDGED)
    record(results, settings.baselines, stdout)
    cells = [cell for run in results for cell in run.cells if not (cell.gating and cell.gating.lost)]
    errors = [f"{cell.id}: {cell.reason}" for cell in cells if cell.verdict == "error"]
    print_list(stdout, "Not recorded, because they could not be judged", errors)
    raise Exit(int(bool(errors)))
