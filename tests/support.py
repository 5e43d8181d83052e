"""A scratch project with a plug-in backend, driven through the real command line."""

import json
import os
import subprocess
import sys
import textwrap
from dataclasses import dataclass, field
from pathlib import Path

from conformance.backends.isa import CHOICES, available_isas

ISAS = [isa for isa in available_isas() if isa in CHOICES]
SPEC = """
op: log
args: [x]
dtypes: [float32, float64]
tolerance: {ulp: 8}
regions:
  low: {core: true, x: {uniform: [2, 3]}, samples: 512}
  high: {x: {log: [100, 1e6]}, samples: 512}
edges:
  - {x: 0, is: -inf}
  - {x: -1, is: nan}
"""
PLUGIN = """
import os, signal, time
import numpy as np
from conformance.backends import Backend, Binding

def spin():
    while True:
        pass

def log(x):
    y = np.log(x.astype(np.float64))
{body}
    return y.astype(x.dtype)

def cos(x):
    return np.cos(x.astype(np.float64)).astype(x.dtype)

class Toy(Backend):
    devices = ("cpu", "tpu", "abacus")
    bindings = dict(log=log, cos=Binding(cos, dtypes=["float32"]))
{extra}
"""


@dataclass
class Project:
    root: Path
    env: dict = field(default_factory=dict)

    def __post_init__(self):
        self.write("site/toy-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: toy\nVersion: 1\n")
        self.entry_points("toy = toy:Toy")
        self.write("specs/log.yaml", SPEC)
        self.write("pyproject.toml", '[tool.conformance]\nspecs = "specs"\nbackends = ["toy"]\ntimeout = 0.3\n')
        self.kernel("")

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def entry_points(self, *lines):
        self.write("site/toy-1.dist-info/entry_points.txt", "\n".join(["[conformance.backends]", *lines]))

    def kernel(self, body, extra=""):
        """`body` may change the result `y` of the toy backend's log. `extra` goes into its class."""
        body, extra = (textwrap.indent(textwrap.dedent(text), "    ") for text in (body, extra))
        self.write("site/toy.py", PLUGIN.format(body=body, extra=extra))

    def start(self, *args, **options):
        path = os.pathsep.join([str(self.root / "site"), *filter(None, [os.environ.get("PYTHONPATH")])])
        env = os.environ | {"PYTHONPATH": path, "PYTHONDONTWRITEBYTECODE": "1"} | self.env
        env = {name: value for name, value in env.items() if not name.startswith("PYTEST_")}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        return subprocess.Popen([sys.executable, *map(str, args)], cwd=self.root, env=env, **pipes, **options)

    def python(self, *args, status=0):
        process = self.start(*args)
        output = process.communicate(timeout=900)[0]
        assert process.returncode == status, output
        return output

    def run(self, command, status=0):
        output = self.python("-m", "conformance", *command.split(), status=status)
        assert "Traceback" not in output
        return output

    def results(self, folder="reports"):
        return json.loads((self.root / folder / "results.json").read_text())

    def cells(self, folder="reports"):
        """By `dtype/name`, for runs of one op on one backend."""
        return {f"{cell['dtype']}/{cell['name']}": cell for cell in self.results(folder)["cells"]}

    def with_verdict(self, verdict, folder="reports"):
        return sorted(key for key, cell in self.cells(folder).items() if cell["verdict"] == verdict)
