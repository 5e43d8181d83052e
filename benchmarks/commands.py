"""Wall time of each command on small input, best of three."""

import shlex
import subprocess
import sys
import tempfile
import time

from measuring import header, row

COMMANDS = [
    "-c pass",
    "-c 'import conformance'",
    "-m conformance --help",
    "-m conformance list",
    "-m conformance eval erf 0.5 --backend scipy",
    "-m conformance run --op erf --backend scipy",
    "-m conformance diff reports reports",
    "-m conformance report reports",
    "-m conformance validate",
    "-c 'import torch'",
    "-m pytest -q -k 'op=erf and backend=torch and dtype=float32'",
]


def main() -> None:
    header("python ...", "seconds")
    with tempfile.TemporaryDirectory() as folder:
        for command in COMMANDS:
            words, times = shlex.split(command), []
            for _ in range(3):
                began = time.monotonic()
                subprocess.run([sys.executable, *words], cwd=folder, check=True, capture_output=True)
                times.append(time.monotonic() - began)
            row(f"`{command}`", min(times))


if __name__ == "__main__":
    main()
