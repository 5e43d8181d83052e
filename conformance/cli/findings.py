"""`conformance findings`"""

from pathlib import Path
from typing import Annotated

from typer import Argument

from conformance.cli import options


def findings(
    run: Annotated[Path | None, Argument(help="A run's folder, or its results.json. Default: reports.")] = None,
    backend: options.Backends = None,
    op: options.Ops = None,
    dtype: options.DTypes = None,
    severity: options.Severities = None,
    json: options.Json = False,
) -> None:
    """List a run's faults, one for each root cause: new ones first, and then the gravest.

    --backend also takes an owner, such as tensorflow.
    """
    from conformance.cli.console import stdout, warn
    from conformance.cli.fault_choice import Choice
    from conformance.engine.settings import load_settings
    from conformance.report.findings import findings_count
    from conformance.report.terminal import print_findings, say
    from conformance.results.storage import findings_json, read_results

    settings = load_settings()
    results = read_results(run or settings.out)
    choice = Choice.of(settings, results, backends=backend, ops=op, dtypes=dtype, severities=severity)
    choice.require_in(results)
    found = choice.findings(results)
    if not results.complete:
        warn("this run is incomplete: it holds only the cells that had finished")
    cells = [cell for cell in results.cells if choice.takes_cell(cell)]
    if errors := sum(cell.verdict == "error" for cell in cells):
        warn(f"{errors:,} cells could not be judged, and may hide findings. summary.md says why")
    if json:
        print(findings_json(found))
        return
    print_findings(stdout, "New findings", [finding for finding in found if finding.new])
    print_findings(stdout, "Known findings", [finding for finding in found if not finding.new])
    say(
        stdout,
        findings_count(found) or ("No finding." if any(cell.was_judged for cell in cells) else "Nothing was judged."),
    )
