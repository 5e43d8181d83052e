"""Time and memory as the points and the specs grow tenfold. Truths are cold, and the backend is `scipy`."""

import sys
import tempfile
from pathlib import Path

from measuring import cost_of, empty_cache, header, row, run_cost

SPEC = "op: {op}\nargs: [x]\ndtypes: [float32]\nregions:\n  all: {{x: {{uniform: [1, 10]}}}}\n"
PLUGIN = """
import conformance
for n in range({count}):
    conformance.register(f"op{{n}}", lambda x: x.log(), spec={{"edges": [{{"x": 2}}]}}, bindings={{"scipy": "np.log"}})
"""


def points(folder: Path) -> None:
    header("points of float32 log", "CPU s", "largest process MB")
    (spec := folder / "log.yaml").write_text(SPEC.format(op="log"))
    for count in (10**5, 10**6, 10**7, 10**8):
        with empty_cache():
            cost = run_cost("--specs", str(spec), "--backend", "scipy", "--samples", str(count), "--jobs", "1")
        row(f"{count:,}", cost.cpu, round(cost.megabytes))


def specs(folder: Path) -> None:
    header("specs", "run: CPU s", "largest process MB", "validate: CPU s")
    for count in (10, 100, 1000):
        (project := folder / str(count) / "specs").mkdir(parents=True)
        for n in range(count):
            (project / f"op{n}.yaml").write_text(SPEC.format(op=f"op{n}"))
        (project.parent / "ops.py").write_text(PLUGIN.format(count=count))
        (project.parent / "pyproject.toml").write_text('[tool.conformance]\nplugins = ["ops"]\nspecs = "specs"\n')
        run, validate = (
            cost_of(["env", "-C", str(project.parent), sys.executable, "-m", "conformance", *words])
            for words in (["run", "--backend", "scipy", "--jobs", "1"], ["validate"])
        )
        assert run.status == validate.status == 0
        row(count, run.cpu, round(run.megabytes), validate.cpu)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        points(Path(scratch))
        specs(Path(scratch))
