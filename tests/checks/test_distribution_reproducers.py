import pytest

import conformance
from conformance.report.reproducers.samplers import sampler_script
from conformance.results.records import Results

SPEC = """
op: categorical
args: [logits]
dtypes: [float32]
distribution:
  batch: {rows: [[0, 0, -inf], [0, -1, -1]], draws: 2048}
"""
SAMPLER = """
from conformance.backends.drawing import Sampler

samplers = dict(categorical=Sampler(os.environ["SAMPLER"]))

def script(self, device, dtype):
    from conformance.backends.protocol import Script
    return Script("", "got = f(*args)")
"""
SOUND = "(logits[:, None] + np.random.default_rng(seed).gumbel(size=(2, n, 3))).argmax(2)"
FAULTY = {
    "out-of-range bad-fit wrong-dtype": f"{SOUND} + 1.0",
    "dependent": SOUND.replace("(2, n, 3)", "(n, 3)"),
    "not-random": SOUND.replace("(seed)", "(1)"),
    "not-repeatable": SOUND.replace("(seed)", "()"),
    "wrong-shape": f"{SOUND}.T",
}


@pytest.mark.parametrize("causes", FAULTY)
@pytest.mark.slow
def test_a_reproducer_fails_until_the_sampler_is_fixed(project, causes):
    project.write("specs/categorical.yaml", SPEC)
    project.kernel("", SAMPLER)
    project.env["SAMPLER"] = f"lambda logits, n, seed: {FAULTY[causes]}"
    project.run("run --op categorical --jobs 1", status=1)
    results = Results.model_validate(project.results())
    [cell] = results.cells
    assert set(cell.causes) == set(causes.split())
    for cause, fault in cell.faults.items():
        script = sampler_script(results, cell, cause, fault.witness)
        assert "conformance" not in script
        assert f"FAIL: {cause}" in project.python(project.write("faulty.py", script), status=1)
        project.python(project.write("fixed.py", script.replace(FAULTY[causes], SOUND)))


@pytest.mark.slow
def test_a_plug_ins_callable_is_recorded_and_reproduced_through_its_adapter(project):
    project.write("specs/categorical.yaml", SPEC)
    project.kernel("", "bindings = dict(categorical=lambda logits, n, seed: np.full((2, n), seed % 2))")
    project.run("run --op categorical --jobs 1", status=1)
    results = Results.model_validate(project.results())
    [cell] = results.cells
    script = sampler_script(results, cell, "bad-fit", cell.faults["bad-fit"].witness)
    assert "FAIL: bad-fit" in project.python(project.write("faulty.py", script), status=1)
    project.run("baseline")
    project.run("run --op categorical --jobs 1")
    assert project.with_verdict("known") == ["float32/batch"]
    project.kernel("", f"bindings = dict(categorical=lambda logits, n, seed: {SOUND})")
    project.python("faulty.py")


def test_a_sampler_that_kills_its_worker_is_a_fault(project):
    project.write("specs/categorical.yaml", SPEC)
    project.kernel("", "bindings = dict(categorical=lambda logits, n, seed: os._exit(3))")
    project.run("run --op categorical --jobs 1", status=1)
    assert list(project.cells()["float32/batch"]["causes"]) == ["crash"]


@pytest.mark.slow
def test_jaxs_bfloat16_categorical_is_found_and_reproduced(project):
    pytest.importorskip("jax")
    result = conformance.check("jax", "categorical", dtype="bfloat16")
    [cell] = [cell for cell in result.cells if cell.name == "classes-1000"]
    assert list(cell.causes) == ["bad-fit"]
    script = sampler_script(result.results, cell, "bad-fit", cell.worst)
    assert "conformance" not in script
    assert "FAIL: bad-fit" in project.python(project.write("faulty.py", script), status=1)


@pytest.mark.slow
def test_a_callable_of_tensors_is_checked():
    torch = pytest.importorskip("torch")

    def sampler(rate, n, seed):
        return torch.empty(len(rate), n).exponential_(generator=torch.Generator().manual_seed(seed)) / rate[:, None]

    conformance.check(sampler, "random_exponential", framework="torch", samples=4096).assert_passed()
