import pytest
from support import SPEC

PAIR = "run --backend toy --backend scipy --dtype float64"


@pytest.fixture
def paired(project):
    project.write("specs/log.yaml", SPEC + "agreement: {}\n")
    project.kernel("y[x > 1e5] *= 1 + 1e-3", "peers = ('scipy',)")
    return project


def agreement(project, folder="reports"):
    return {cell["name"]: cell for cell in project.results(folder)["cells"] if cell["check"] == "agreement"}


def test_shares_gap_and_nearer_side(paired):
    paired.run(PAIR, status=1)
    core, wide = agreement(paired)["scipy-core"], agreement(paired)["scipy-wide"]
    assert (core["verdict"], core["agreement"]["identical"], core["points"]) == ("pass", 512, 512)
    assert wide["causes"] == {"disagrees": 128}
    assert wide["agreement"] == {"peer": "scipy", "identical": 384, "nearer": 0, "peer_nearer": 128}
    assert wide["max_ulp"] > 1e12
    assert "scipy is nearer the truth" in wide["worst"]["message"]


@pytest.mark.slow
def test_it_runs_alone_and_under_xdist_with_the_same_cells(paired):
    paired.run(PAIR, status=1)
    paired.run(f"{PAIR} --check agreement --out alone", status=1)
    assert paired.results("alone")["cells"] == list(agreement(paired).values())
    terms = "(backend=toy or backend=scipy) and dtype=float64 and check=agreement"
    paired.python("-m", "pytest", "-n2", "-k", terms, "--conformance-out", "xdist", status=1)
    assert agreement(paired, "xdist") == agreement(paired)


@pytest.mark.slow
def test_the_spec_sets_the_limit_of_a_pair(paired):
    paired.write("specs/log.yaml", SPEC + "agreement: {pairs: {scipy/toy: {rtol: 2e-3}}}\n")
    paired.run(f"{PAIR} --check agreement")
    assert "needs two backends" in paired.run("run --check agreement", status=2)


@pytest.mark.slow
def test_its_reproducer_runs_both_sides(paired):
    paired.run(PAIR, status=1)
    paired.run("repro --check agreement")
    [script] = (paired.root / "reports/repro").glob("*.py")
    assert "FAIL: disagrees" in paired.python(script, status=1)
    paired.kernel("")
    paired.python(script)
