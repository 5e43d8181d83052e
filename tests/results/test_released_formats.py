"""Files that a release wrote open whole. They are never regenerated."""

import json
from pathlib import Path

from conformance.dtypes.dtype import FLOAT32
from conformance.judge.scope import Scope
from conformance.report.outputs import write_reports
from conformance.results.baseline import baseline_text, read_baseline
from conformance.results.storage import read_results, results_json
from conformance.spec.loader import load_spec

FORMAT_1 = Path(__file__).with_name("format-1")


def test_results_lose_nothing_and_make_a_report(tmp_path):
    results = read_results(FORMAT_1)
    assert json.loads(results_json(results)) == json.loads((FORMAT_1 / "results.json").read_text())
    write_reports(results, tmp_path)
    assert "sinh" in (tmp_path / "index.html").read_text()


def test_a_baseline_loses_nothing():
    path = FORMAT_1 / "torch.cpu.yaml"
    assert baseline_text(read_baseline(path)) == path.read_text()


def test_a_spec_keeps_its_limit():
    spec = load_spec(FORMAT_1 / "expm1.yaml")
    assert {claim.name: str(claim.limit) for claim in Scope(spec, FLOAT32).regions}["everyday"] == "0.5 ULP"
