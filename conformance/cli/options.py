"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

from conformance.errors import UsageError

Backends = Annotated[
    list[str] | None, Option("--backend", metavar="B", help="Repeats. Default: all that are installed.")
]
Ops = Annotated[list[str] | None, Option("--op", metavar="OP", help="Repeats. Default: all.")]
DTypes = Annotated[
    list[str] | None, Option("--dtype", metavar="D", help="float16, bfloat16, float32 or float64. Repeats.")
]
Checks = Annotated[list[str] | None, Option("--check", metavar="C", help="Repeats. Default: all.")]
Device = Annotated[str | None, Option("--device", metavar="D", help="cpu (the default), cuda, tpu or a plug-in's.")]
Isas = Annotated[
    list[str] | None,
    Option("--isa", metavar="I", help="native (the default), avx512, avx2 or sse4. Repeat it to compare them."),
]
Isa = Annotated[str | None, Option("--isa", metavar="I", help="native (the default), avx512, avx2 or sse4.")]
Specs = Annotated[list[Path] | None, Option("--specs", help="A file or folder that replaces the shipped specs.")]
Baselines = Annotated[Path | None, Option("--baselines", help="The folder of your baselines. Default: baselines.")]
Seed = Annotated[str | None, Option("--seed", metavar="N|random", help="Default: 0, the points of the gate.")]
Samples = Annotated[str | None, Option("--samples", metavar="N", help="Points in each sampled region.")]
Jobs = Annotated[int | None, Option("--jobs", metavar="N", help="Workers alive at once. Default: the cores, up to 8.")]
Timeout = Annotated[
    float | None, Option("--timeout", metavar="S", help="CPU seconds after which a call hangs. Default: 1.")
]
Out = Annotated[Path | None, Option("--out", help="The folder for the reports. Default: reports.")]
FailOn = Annotated[
    str | None,
    Option("--fail-on", metavar="SEVERITY", help="minor (the default), major or critical: what fails the run."),
]
Severities = Annotated[list[str] | None, Option("--severity", metavar="S", help="minor, major or critical. Repeats.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Environments = Annotated[
    list[str] | None,
    Option("--env", metavar="LABEL=BACKEND@PYTHON", help="Run a backend in another environment, under a label."),
]


def environments(texts: list[str] | None) -> dict[str, dict[str, str]] | None:
    found = {}
    for text in texts or []:
        label, _, rest = text.partition("=")
        backend, _, python = rest.partition("@")
        if not (label and backend and python):
            raise UsageError(f"--env: '{text}' is not LABEL=BACKEND@PYTHON, such as jax-old=jax@old-venv/bin/python")
        found[label] = {"backend": backend, "python": python}
    return found or None
