"""The `conformance` command. Commands import what they need when they run, so that `--help` is quick."""

import os
import signal
import sys

import typer

from conformance.cli import authoring, baseline, catalog, compare, evaluate, findings, repro, run, search
from conformance.errors import UsageError

app = typer.Typer(
    help="Check math kernels against a proved reference.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.command("run")(run.run)
app.command("findings")(findings.findings)
app.command("eval", context_settings={"ignore_unknown_options": True})(evaluate.evaluate)
app.command("sweep")(search.sweep)
app.command("hunt")(search.hunt)
app.command("list")(catalog.list_all)
app.command("new")(authoring.new)
app.command("validate")(authoring.validate)
app.command("schema")(authoring.schema)
app.command("baseline")(baseline.baseline)
app.command("repro")(repro.repro)
app.command("diff")(compare.diff)
app.command("merge")(compare.merge)
app.command("report")(compare.report)


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # nothing here uses BLAS, and its threads cost start-up time
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        app(prog_name="conformance")
    except UsageError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
    except OSError as error:
        print(f"error: {error.filename or 'system'}: {error.strerror}", file=sys.stderr)
        sys.exit(2)
