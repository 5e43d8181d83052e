"""Silence is not a pass."""

import numpy as np
from kernels import wide

import conformance

DIFFERENTIABLE = """
@staticmethod
def pullback(f, x, cotangent):
    return (cotangent / x.astype(np.float64)).astype(x.dtype)
"""


def test_a_result_names_the_checks_that_a_range_rules_out():
    result = conformance.check(wide(np.tanh), "tanh", range=(0, 1), samples=64)
    assert result.passed
    assert "shapes of tanh in float32: it takes no range" in result.not_judged
    assert all(f"Not judged: {line}" in str(result) for line in result.not_judged)
    assert "not all judged: shapes" in repr(result)


def test_gradients_of_long_vectors_are_named():
    result = conformance.check("reference", "softmax", checks="gradients", samples=4)
    assert result.passed
    assert [line for line in result.not_judged if "vectors are longer than 16" in line]


def test_the_terminal_names_gradients_in_the_half_types(project):
    project.write("specs/log.yaml", "op: log\nargs: [x]\nregions: {low: {x: [2, 3]}}\ngradients: {}\n")
    project.kernel("", DIFFERENTIABLE)
    words = "gradients of log in float16: the spec's gradients are for float32 and float64 only"
    assert words in " ".join(project.run("run --dtype f16 --dtype f32").split())
    assert words in (project.root / "reports/summary.md").read_text().replace("\\", "")
    assert words in project.python("-m", "pytest", "-k", "dtype=f16")
