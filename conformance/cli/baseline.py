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
    specs: options.Specs = None,
    seed: options.Seed = None,
    samples: options.Samples = None,
    baselines: options.Baselines = None,
    jobs: options.Jobs = None,
    timeout: options.Timeout = None,
    env: options.Environments = None,
) -> None:
    """Record today's faults as known, so that only news fails a run.

    Only the cells that the runs judged are updated. A cell that is in several runs gets the worst of each figure.
    """
    from conformance.cli.console import INTERRUPTED, execute, stdout, warn
    from conformance.engine.settings import load_settings
    from conformance.errors import UsageError
    from conformance.files import write_atomically
    from conformance.report.terminal import print_list, say
    from conformance.results.baseline import baseline_file, baseline_text, find_baseline
    from conformance.results.recording import updated
    from conformance.results.storage import read_results

    if runs and any([backend, op, dtype, check, device, specs, seed, samples, env]):
        raise UsageError("give either finished runs or the options of a new run, not both")
    settings = load_settings(
        backends=backend,
        ops=op,
        dtypes=dtype,
        checks=check,
        device=device,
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
    targets = dict.fromkeys((cell.backend, cell.device) for run in results for cell in run.cells)
    updates = [updated(find_baseline(settings.baseline_folders, *target), results) for target in targets]
    for update in updates:
        path = baseline_file(settings.baselines, update.baseline.backend, update.baseline.device)
        # The file is written even without a change, so that a newer release's shipped one cannot replace it.
        if update.baseline.ops or update.removed:
            write_atomically(path, baseline_text(update.baseline))
            say(
                stdout,
                f"{path}: {len(update.added)} added, {len(update.changed)} changed, {len(update.removed)} removed",
            )
        else:
            say(stdout, f"{update.baseline.backend}: no faults to record")
    errors = [f"{cell.id}: {cell.reason}" for run in results for cell in run.cells if cell.verdict == "error"]
    print_list(stdout, "Not recorded, because they could not be judged", errors)
    raise Exit(int(bool(errors)))
