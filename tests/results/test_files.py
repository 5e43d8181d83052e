"""Stored files read back whole, and users' text stays text in every report."""

import csv
import io
from xml.etree import ElementTree

from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from conformance.dtypes.numbers import exact_text
from conformance.report.junit import junit_xml
from conformance.report.markdown import summary_markdown
from conformance.report.reproducers.script import reproducer_script
from conformance.report.table import cells_csv
from conformance.results.baseline import Baseline
from conformance.results.baseline_reading import find_baseline
from conformance.results.baseline_writing import baseline_text
from conformance.results.faults import CAUSES, Fault, Witness
from conformance.results.findings.ranking import findings_of
from conformance.results.gate import Gate
from conformance.results.recording import updated
from conformance.results.records import Cell, Results
from conformance.results.storage import read_results, results_json

HOSTILE = [
    "=cmd|' /C calc'!A0",
    "</td><script>x</script>",
    "a | b\n# c `d` [e](f) *g*",
    "\x1b[2J\0",
    '"""\nimport os',
    "-1+1",
]
texts = st.sampled_from(HOSTILE) | st.text()
numbers = st.floats().map(exact_text)
faults = st.builds(
    Fault,
    count=st.integers(1, 100),
    max_ulp=st.floats(min_value=0),
    witness=st.builds(
        Witness, args=st.lists(numbers | st.lists(numbers, min_size=1), min_size=1), got=numbers, want=numbers
    ),
)


def failing(faults, **fields):
    names = {"op": "log", "backend": "toy", "device": "cpu", "dtype": "float32", "check": "values", "name": "r"}
    worst = next(iter(faults.values())).witness
    return Cell(**names, verdict="fail", points=100, faults=faults, worst=worst, **fields)


@given(st.dictionaries(st.sampled_from(CAUSES), faults, min_size=1), texts)
def test_what_is_recorded_reads_back_as_known(tmp_path, faults, note):
    results = Results(cells=[failing(faults, platform="avx2-amd", digest="abc", refused=3, revision=2)])
    (tmp_path / "results.json").write_text(results_json(results))
    assert read_results(tmp_path) == results
    baseline = updated(Baseline("toy", "cpu"), None, [results]).baseline
    baseline.remarks = {key: each.model_copy(update={"note": f"-{note}"}) for key, each in baseline.remarks.items()}
    (tmp_path / "toy.cpu.yaml").write_text(baseline_text(baseline))
    again = find_baseline(tmp_path, "toy", "cpu")
    assert (again.cells, {key: dict(each) for key, each in again.remarks.items()}) == (
        baseline.cells,
        {key: dict(each) for key, each in baseline.remarks.items()},
    )
    assert Gate(again).verdict_on(results.cells[0]).verdict == "known"


@given(texts)
def test_text_stays_text(text):
    witness = Witness(args=["-1.0"], got="raised", want="nan", message=text, accepts=["nan"])
    cell = failing({"raised": Fault(count=1, max_ulp=1, witness=witness)}, reason=text, limit=text, notes=[text])
    results = Results(cells=[cell])
    assert len(ElementTree.fromstring(junit_xml(results).encode()).findall(".//failure")) == 1
    _, row = csv.reader(io.StringIO(cells_csv([cell]), newline=""))
    assert not [entry for entry in row if entry.lstrip()[:1] in tuple("=+@") or entry == "-1+1"]
    tokens = MarkdownIt("commonmark").enable("table").parse(summary_markdown(results, findings_of(results)))
    assert {child.type for token in tokens for child in token.children or []} == {"text"}
    assert sum(token.type == "tr_open" for token in tokens) == 4
    assert "os" not in compile(reproducer_script(results, cell, "raised", witness), "script", "exec").co_names
