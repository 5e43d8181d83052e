"""`conformance repro`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from conformance.cli import options


def repro(
    targets: Annotated[
        list[str] | None,
        Argument(metavar="[RUN] [CELL]...", help="A run (default: reports), and cell ids or their beginnings."),
    ] = None,
    backend: options.Backends = None,
    op: options.Ops = None,
    dtype: options.DTypes = None,
    check: options.Checks = None,
    cause: Annotated[str | None, Option(help="Such as spurious-nan. Default: all.")] = None,
    severity: options.Severities = None,
    shrink: Annotated[bool, Option(help="Run the backend, to find the simplest input that fails.")] = True,
    specs: options.Specs = None,
    env: options.Environments = None,
    out: Annotated[Path | None, Option(help="Default: the folder repro in the run's folder.")] = None,
) -> None:
    """Write a script and a bug report for each finding in the chosen cells. By default, for the run's new ones.

    A cell is op/backend/device/dtype/check/name. Cells that the run does not hold are run now.
    """
    from conformance.cli.fault_choice import findings_to_reproduce
    from conformance.cli.script_files import write_reproducers
    from conformance.engine.settings import load_settings

    settings = load_settings(specs=specs, environments=options.environments(env))
    paths = [Path(target) for target in targets or [] if Path(target).exists() or target.endswith(".json")]
    ids = [target for target in targets or [] if Path(target) not in paths]
    filters = {"ids": ids, "backends": backend, "ops": op, "dtypes": dtype, "checks": check, "severities": severity}
    results, findings = findings_to_reproduce(settings, paths, **filters, causes=cause and [cause])
    folder = out or (settings.out if not paths else paths[0] if paths[0].is_dir() else paths[0].parent) / "repro"
    write_reproducers(results, findings, folder, settings if shrink else None)
