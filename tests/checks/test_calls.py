import pytest

import conformance
from conformance.backends.registry import is_installed, load_backend
from conformance.errors import UsageError
from conformance.report.reproducers.contracts import contract_script
from conformance.results.records import Results
from conformance.results.summary import standing

KEPT = """
from conformance.backends.contracts import Contract

calls = dict(log=[Contract("np.log(x)"), Contract("np.log(x=x)", "TypeError"), Contract("x[9]", "LookupError")])
"""
BROKEN = """
from conformance.backends.contracts import Contract

calls = dict(log=[
    Contract("np.log(x)"),
    Contract("np.log(-x)"),
    Contract("np.log(x)", "ValueError"),
    Contract("np.log(x=x)", "ValueError"),
    Contract("np.log(x=x)"),
])
"""
SCRIPT = """
def script(self, device, dtype):
    from conformance.backends.protocol import Script
    return Script("", "got = f(*args)")
"""


def test_kept_contracts_pass_and_only_declared_ones_make_a_cell(project):
    assert "matches no cell" in project.run("run --check calls", status=2)
    project.kernel("", KEPT)
    project.run("run --check calls --jobs 1")
    [(name, cell)] = project.cells().items()
    assert (name, cell["verdict"], cell["points"]) == ("float32/contract", "pass", 3)


@pytest.mark.parametrize("script", ["", SCRIPT], ids=["adapter", "standalone"])
@pytest.mark.slow
def test_broken_contracts_fail_and_are_reproduced(project, script):
    project.kernel("", BROKEN + script)
    project.run("run --check calls --jobs 1", status=1)
    results = Results.model_validate(project.results())
    [cell] = results.cells
    assert cell.causes == {"raised": 2, "did-not-raise": 1, "warned": 1}
    assert standing([cell]).figure == "raises"
    for cause, fault in cell.faults.items():
        text = contract_script(results, cell, cause, fault.witness)
        assert ("conformance" in text) != bool(script)
        output = project.python(project.write("faulty.py", text), status=1)
        assert f"FAIL: {cause}" in output
        fixed = "np.log(x)" if cause == "warned" else "x.reshape(7)"
        project.python(project.write("fixed.py", text.replace(f"x: {fault.witness.details.call}", f"x: {fixed}")))


def test_a_warning_on_the_first_call_is_not_held_against_the_fixed_contract(project):
    greeting = "import warnings; fresh = [1]"
    call = "fresh and fresh.pop() and warnings.warn('hello'); got = f(*args)"
    project.kernel("", BROKEN + SCRIPT.replace('"", "got = f(*args)"', f"{greeting!r}, {call!r}"))
    project.run("run --check calls --jobs 1", status=1)
    results = Results.model_validate(project.results())
    [cell] = results.cells
    text = contract_script(results, cell, "warned", cell.faults["warned"].witness)
    assert "hello" in text
    project.python(project.write("fixed.py", text.replace("x: np.log(-x)", "x: np.log(x)")))


@pytest.mark.slow
def test_a_baseline_knows_broken_contracts(project):
    project.kernel("", BROKEN)
    project.run("run --check calls --jobs 1", status=1)
    project.run("baseline")
    project.run("run --check calls --jobs 1")
    project.kernel("", BROKEN.replace('Contract("np.log(x)"),', 'Contract("np.log(0 * x)"),'))
    project.run("run --check calls --jobs 1", status=1)


def test_a_label_keeps_its_adapters_contracts():
    backend = load_backend("jax")
    backend.name = "jax-old"
    assert len(backend.calls["beta"]) == 4


@pytest.mark.parametrize(("backend", "op"), [("jax", "beta"), ("paddle", "polygamma")])
@pytest.mark.slow
def test_upstream_contracts_hold(backend, op):
    if not is_installed(load_backend(backend)):
        pytest.skip(f"{backend} is not installed")
    conformance.check(backend, op, checks="calls").assert_passed()


@pytest.mark.slow
def test_a_callable_does_not_answer_for_its_frameworks_contracts():
    pytest.importorskip("jax")
    with pytest.raises(UsageError, match="matches no cell"):
        conformance.check(lambda a, b: a, "beta", framework="jax", checks="calls")
