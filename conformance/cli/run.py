"""`conformance run`"""

from typing import Annotated

from typer import Exit, Option

from conformance.cli import options


def run(
    backend: options.Backends = None,
    op: options.Ops = None,
    dtype: options.DTypes = None,
    check: options.Checks = None,
    device: options.Device = None,
    isa: options.Isas = None,
    specs: options.Specs = None,
    seed: options.Seed = None,
    samples: options.Samples = None,
    strict: Annotated[bool | None, Option("--strict/--no-strict", help="Ignore baselines: every fault fails.")] = None,
    fail_on: options.FailOn = None,
    baselines: options.Baselines = None,
    jobs: options.Jobs = None,
    shard: Annotated[str | None, Option(metavar="I/N", help="Run the I-th of N parts.")] = None,
    timeout: options.Timeout = None,
    env: options.Environments = None,
    out: options.Out = None,
) -> None:
    """Run the specs on the backends, and write the reports.

    Exits with 0 if nothing new failed, 1 if something did, and 2 for wrong usage, a bad file or nothing to judge.
    """
    from conformance.cli.console import execute, exit_status, stdout
    from conformance.engine.baselines import require_folder
    from conformance.engine.settings import load_settings
    from conformance.report.outputs import write_reports
    from conformance.report.terminal import print_results, say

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
        strict=strict,
        fail_on=fail_on,
        baselines=baselines,
        jobs=jobs,
        shard=shard,
        timeout=timeout,
        environments=options.environments(env),
        out=out,
    )
    require_folder(settings, is_option=baselines is not None)
    if settings.seed:
        say(stdout, f"seed {settings.seed}")
    results = execute(settings, settings.out)
    try:
        write_reports(results, settings.out)
    finally:
        print_results(stdout, results)
    say(stdout, f"Report: {settings.out / 'index.html'}")
    raise Exit(exit_status(results))
