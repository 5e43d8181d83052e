"""CPU time for each point of a float32 log check, cold and cached, beside ulpwise (pip install ulpwise)."""

import subprocess
import sys
import tempfile

import numpy as np
from measuring import empty_cache, header, own_cpu, row

import conformance


def ulpwise_cpu(points: int) -> float:
    with tempfile.TemporaryDirectory() as out:
        before = own_cpu()
        options = f"survey --backends numpy --dtypes f32 --functions log --points {points} --out {out}"
        subprocess.run([sys.executable, "-m", "ulpwise", *options.split()], check=True, capture_output=True)
        return own_cpu() - before


def check_cpu(op: str, function: object, **options: object) -> tuple[float, int]:
    before = own_cpu()
    result = conformance.check(function, op, **options)  # type: ignore[arg-type]
    return own_cpu() - before, sum(cell.points for cell in result.cells)


def main() -> None:
    from scipy import special

    with empty_cache():
        first, _ = check_cpu("erf", special.erf)
    header("float32 log", "points", "µs a point")
    for samples in (None, 200_000):
        with empty_cache():
            for state in ("cold", "cached"):
                seconds, points = check_cpu("log", np.log, checks="values", samples=samples)
                row(f"conformance, {state}", points, seconds / points * 1e6)
    row("ulpwise, start-up apart", 200_000, (ulpwise_cpu(201_000) - ulpwise_cpu(1000)) / 0.2)
    header("`check` at its defaults, cold", "CPU seconds")
    row("erf, the first call of a process, with its imports", first)
    for op, function in {"exp": np.exp, "erf": special.erf, "digamma": special.digamma, "j0": special.j0}.items():
        with empty_cache():
            row(op, check_cpu(op, function)[0])


if __name__ == "__main__":
    main()
