"""Baselines, as a team would use them."""

from xml.etree import ElementTree

import pytest
from support import SPEC

KNOWN = "y[(x > 2.5) & (x < 2.6)] *= 1 + 1e-5"
BASELINE = "baselines/toy.cpu.yaml"


@pytest.fixture
def gated(project):
    project.kernel(KNOWN)
    project.run("baseline")
    return project


def test_the_whole_path(gated):
    gated.run("run --out old")
    assert gated.with_verdict("known", "old") == ["float32/low", "float64/low"]
    gated.run("run --strict", status=1)

    gated.kernel(f"{KNOWN}\nif x.dtype == np.float32: y[x > 5e5] += 0.01")
    red = "log/toy/cpu/float32/values/high"
    output = gated.python("-m", "pytest", "-k", "backend=toy", "--conformance-out", "new", status=1)
    assert "1 failed, 3 passed, 2 xfailed" in output
    assert f"FAILED log.yaml::{red}" in output
    assert all(f"\n  {word} " in output for word in ("input", "result", "truth", "error", "limit"))
    junit = ElementTree.parse(gated.root / "new/junit.xml")
    assert [case.get("name") for case in junit.findall(".//testcase[failure]")] == ["cpu/float32/values/high"]
    changes = gated.run("diff old new", status=1)
    assert "6 cells compared: 1 broke" in changes
    assert red in changes
    assert red in gated.run("diff old new --markdown", status=1)
    assert "1 fixed" in gated.run("diff new old")

    assert "00000.0) = " in gated.run("repro new")
    [script] = (gated.root / "new/repro").glob("*.py")
    assert script.read_text() in script.with_suffix(".md").read_text()
    assert "FAIL: inaccurate" in gated.python(script, status=1)
    gated.kernel(KNOWN)
    gated.python(script)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kernel", "news"),
    [
        (KNOWN.replace("1e-5", "2e-5"), "inaccurate up to"),
        (KNOWN.replace("2.6", "2.62"), "inaccurate at"),
        (f"{KNOWN}\ny[(x > 2.99) & (x < 3)] = np.nan", "spurious-nan is a new cause"),
    ],
)
def test_a_known_cell_hides_no_new_fault(gated, kernel, news):
    gated.kernel(kernel)
    assert news in gated.run("run", status=1)
    assert gated.with_verdict("fail") == ["float32/low", "float64/low"]


@pytest.mark.slow
def test_other_points_fail_only_on_clear_news(gated):
    gated.kernel(KNOWN.replace("2.6", "2.61"))
    gated.run("run --seed 5 --samples 3000")
    gated.kernel(KNOWN.replace("1e-5", "1e-3"))
    assert "inaccurate up to" in gated.run("run --seed 5 --samples 3000", status=1)
    gated.kernel(KNOWN.replace("2.6", "2.9"))
    gated.run("run --seed 5 --samples 3000", status=1)


@pytest.mark.slow
def test_a_witness_is_replayed_where_the_points_miss_it(project):
    project.kernel("y[np.abs(x - 2.5) < 1e-4] = 0")
    project.run("run --samples 20000 --dtype f32 --out wide", status=1)
    project.run("run --dtype f32")
    project.run("baseline wide")
    project.run("run --dtype f32")
    assert project.cells()["float32/low"]["faults"]["spurious-zero"]["replayed"]
    assert project.with_verdict("known") == ["float32/low"]
    project.kernel("")
    assert "Fixed since the baseline (1)" in project.run("run --dtype f32")


@pytest.mark.slow
def test_updates_are_stable_and_keep_notes_and_other_entries(gated):
    path = gated.root / BASELINE
    first = path.read_text()
    gated.run("baseline")
    assert path.read_text() == first
    path.write_text(
        first.replace("      cells:", "      note: 'größe: 1 # <b>'\n      link: https://example.org/1\n      cells:")
    )
    gated.kernel("")
    gated.run("baseline --dtype float64")
    text = path.read_text()
    assert "float64/" not in text
    assert next(line for line in first.splitlines() if "float32/" in line) in text
    gated.kernel(KNOWN)
    gated.run("run --dtype float32")
    assert gated.cells()["float32/low"]["notes"] == ["größe: 1 # <b>", "https://example.org/1"]


@pytest.mark.slow
def test_stale_entries_are_listed_and_then_dropped(gated):
    gated.write("specs/log.yaml", SPEC.replace("low:", "renamed:"))
    assert "Stale baseline entries" in gated.run("run", status=1)
    assert gated.results()["stale"] == [f"log/toy/cpu/float{bits}/values/low" for bits in (32, 64)]
    gated.run("baseline reports")
    assert "values/low" not in (gated.root / BASELINE).read_text()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("inaccurate", "inacurate", "Did you mean 'inaccurate'"),
        ("/512", "/0", "not a share"),
        ("where: ", "where: !", "toy.cpu.yaml:"),
        ("values/low=", "values/low ", "is damaged"),
        ("format: 2", "format: 9", "format '9'"),
    ],
)
def test_a_bad_baseline_is_refused_and_left_alone(gated, old, new, words):
    text = (gated.root / BASELINE).read_text().replace(old, new)
    gated.write(BASELINE, text)
    assert words in gated.run("run", status=2)
    assert words in gated.run("baseline", status=2)
    assert (gated.root / BASELINE).read_text() == text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kernel", "cause"),
    [
        ("if not x.flags.c_contiguous: y = y * 1.001", "inaccurate"),
        ("if x.size == 0: y = np.zeros(1)", "wrong-shape"),
        ("if x.ndim == 4: x[...] = 1", "changed-input"),
    ],
)
def test_faults_of_shape_have_baselines_and_reproducers(project, kernel, cause):
    project.kernel(kernel)
    project.run("run --check shapes --dtype float32", status=1)
    project.run("repro")
    project.run("baseline reports")
    project.run("run --check shapes --dtype float32 --out again")
    script = min((project.root / "reports/repro").glob("*.py"))
    assert f"FAIL: {cause}" in project.python(script, status=1)
    project.kernel("")
    project.python(script)
