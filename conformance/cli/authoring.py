"""`conformance new`, `validate` and `schema`: for those who write specs."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option


def new(
    op: Annotated[str, Argument(metavar="OP")],
    out: Annotated[Path | None, Option(help="Default: specs/OP.yaml.")] = None,
) -> None:
    """Start a spec from a commented template, with a JSON Schema beside it for your editor."""
    from conformance.engine.settings import load_settings
    from conformance.errors import UsageError
    from conformance.files import write_atomically
    from conformance.spec.authoring import SCHEMA_FILE, schema_json, starter
    from conformance.spec.fields import checked_name

    load_settings()  # a plug-in may register the op
    path = out or Path("specs")
    path = path if path.suffix.lower() in (".yaml", ".yml") else path / f"{checked_name(op)}.yaml"
    if path.exists():
        raise UsageError(f"{path} exists. Edit it, or give another --out")
    write_atomically(path, starter(checked_name(op)))
    write_atomically(path.with_name(SCHEMA_FILE), schema_json())
    print(f"Wrote {path}. Next: conformance validate {path}, then conformance run --specs {path}")


def validate(
    paths: Annotated[
        list[Path] | None, Argument(help="Specs, baselines or folders. Default: those that a run uses.")
    ] = None,
) -> None:
    """Report every error in specs and baselines, and warn of parts of a domain that no region reaches."""
    from rich.console import Console

    from conformance.engine.settings import load_settings
    from conformance.engine.spec_review import validate_files
    from conformance.files import shipped
    from conformance.report.terminal import say

    settings = load_settings()
    defaults = [*(settings.specs or [shipped("specs")]), *sorted(settings.baselines.glob("*.y*ml"))]
    count, errors, warnings = validate_files(paths or defaults)
    console = Console(highlight=False)
    for label, style, lines in (("error", "red", errors), ("warning", "yellow", warnings)):
        for line in lines:
            say(console, f"{label}: {line}", style)
    say(console, f"{count} files, {len(errors)} errors, {len(warnings)} warnings")
    raise Exit(2 if errors else 0)


def schema() -> None:
    """Print the JSON Schema of specs."""
    from conformance.spec.authoring import schema_json

    print(schema_json(), end="")
