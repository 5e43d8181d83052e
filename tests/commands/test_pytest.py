import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import SPEC

from conformance.pytest_plugin.terms import Expression


def collected(project, *args, status=0):
    output = project.python("-m", "pytest", "--collect-only", "-q", *args, status=status)
    return re.findall(r"::(\S+)", output) if status == 0 else output


@pytest.mark.parametrize(
    ("expression", "want"),
    [
        ("backend=toy and dtype=f32 and check=values and not high", ["log/toy/cpu/float32/values/low"]),
        ("(backend=scipy or backend=reference) and op=log and table and not (dtype=float64 or backend=scipy)", ["log/reference/cpu/float32/edges/table"]),
        ("device=tpu and check=edges and float64", ["log/toy/tpu/float64/edges/table"]),
        ("test_own or (op=log and low and dtype=float32)", ["test_own", "log/toy/cpu/float32/values/low"]),
    ],
)  # fmt: skip
def test_terms_mix_with_words(project, expression, want):
    project.write("test_two.py", "def test_own(): pass\ndef test_other(): pass")
    assert collected(project, "-k", expression) == want


@pytest.mark.slow
def test_terms_match_exactly_on_the_shipped_specs(project):
    (project.root / "specs/log.yaml").unlink()
    project.write("pyproject.toml", "")
    assert {tuple(name.split("/")[:2]) for name in collected(project, "-k", "op=ln and backend=scipy")} == {
        ("log", "scipy")
    }
    assert "Did you mean 'scipy'" in collected(project, "-k", "not backend=scpy", status=4)
    assert "unknown op" in collected(project, "-k", "op=lgo", status=4)


@pytest.mark.slow
def test_a_folder_of_specs_can_be_named(project):
    project.write("mine/cos.yml", SPEC.replace("op: log", "op: cos").partition("edges")[0])
    assert "2 passed, 2 skipped" in project.python("-m", "pytest", "mine")
    project.write("mine/cos.yml", SPEC.replace("args", "arsg"))
    assert "cos.yml:3" in project.python("-m", "pytest", "mine", status=2)


def test_the_checkout_runs_the_shipped_specs():
    """Its own tests hold a spec as data."""
    command = [
        sys.executable,
        "-m",
        "pytest",
        "--collect-only",
        "-q",
        "tests/results",
        "-k",
        "backend=scipy and op=zeta",
    ]
    output = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=True).stdout
    assert "zeta/scipy/cpu/float64/values/" in output


@pytest.mark.parametrize("data", ["op: add\nargs: [1, 2]\n", SPEC.replace("op: log", "op: cos")])
def test_yaml_among_tests_is_their_data(project, data):
    project.write("tests/cases/data.yaml", data)
    project.write("tests/test_own.py", "def test_own(): pass")
    assert collected(project, "tests") == ["test_own"]
    assert {name.split("/")[0] for name in collected(project, "tests", "-k", "backend=toy")} == {"log"}


def test_an_unrelated_project_is_left_alone(project):
    heavy = "{'numpy', 'flint', 'pydantic', 'yaml', 'rich'}"
    project.write("test_own.py", f"import sys\ndef test_light(): assert not {heavy} & sys.modules.keys()")
    assert "1 passed in" in project.python("-m", "pytest", "-p", "no:hypothesispytest")


atoms = st.sampled_from(["backend=a", "backend=b", "op=a", "dtype=c", "word"])
expressions = st.recursive(
    atoms,
    lambda inner: (
        st.builds("not {}".format, inner) | st.builds("({} {} {})".format, inner, st.sampled_from(["and", "or"]), inner)
    ),
)


@given(expressions, st.sampled_from("ab"), st.sampled_from("ab"), st.booleans())
def test_pruning_never_drops_a_cell_that_matches(text, backend, op, word):
    expression, fields = Expression.parse(text), {"backend": backend, "op": op, "dtype": "c"}
    words = expression.words_for(fields)
    matches = eval(expression.rewritten, {"word": word} | {term: term in words for term in expression.terms})
    assert matches == eval(re.sub(r"(\w+)=(\w)", r"(\1=='\2')", text), fields | {"word": word})
    if matches:
        assert expression.may_match(op=op)
        assert expression.may_match(**fields)
    elif "word" not in text:
        assert not expression.may_match(**fields)


@given(st.text() | st.lists(st.sampled_from(["op=a", "(", ")", "not", "and", "=", "op=", "-"])).map(" ".join))
def test_any_text_parses(text):
    assert Expression.parse(text).may_match(op="a") in (True, False)
