"""Files that a release wrote open whole. They are never regenerated."""

import json
from pathlib import Path

from conformance.dtypes.dtype import FLOAT32
from conformance.judge.scope import Scope
from conformance.report.outputs import write_reports
from conformance.results.baseline_reading import read_baseline
from conformance.results.baseline_writing import baseline_text
from conformance.results.storage import read_results, results_json
from conformance.spec.loader import load_spec

FORMAT_1 = Path(__file__).with_name("format-1")


def cut_to(old, new):
    """Without the keys that have been added since."""
    if isinstance(old, list):
        return [cut_to(*pair) for pair in zip(old, new, strict=True)]
    return {key: cut_to(old[key], new[key]) for key in old} if isinstance(old, dict) else new


def test_results_lose_nothing_and_make_a_report(tmp_path):
    results = read_results(FORMAT_1)
    stored = json.loads((FORMAT_1 / "results.json").read_text())
    assert cut_to(stored, json.loads(results_json(results))) == stored
    write_reports(results, tmp_path)
    assert "sinh" in (tmp_path / "index.html").read_text()


def test_a_baseline_loses_nothing():
    path = FORMAT_1 / "torch.cpu.yaml"
    text = baseline_text(read_baseline(path))
    assert text.partition("\nops:")[2] == path.read_text().partition("\nops:")[2] + "judged:\n"
    assert "presumed: [avx2]" in text


def test_a_spec_keeps_its_limit():
    spec = load_spec(FORMAT_1 / "expm1.yaml")
    assert {claim.name: str(claim.limit) for claim in Scope(spec, FLOAT32).regions}["everyday"] == "0.5 ULP"
