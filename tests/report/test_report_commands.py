import pytest
from report_samples import older_results, sample_results
from typer.testing import CliRunner

from conformance.cli import app
from conformance.errors import UsageError
from conformance.report.html import html_files
from conformance.results.findings.ranking import findings_of
from conformance.results.storage import read_results, results_json


@pytest.fixture
def command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "old.json").write_text(results_json(older_results()))
    (tmp_path / "new.json").write_text(results_json(sample_results()))
    return lambda line: CliRunner().invoke(app, line.split())


def test_the_report_depends_on_the_results_file_alone(command, tmp_path):
    read, made = (
        html_files(each, findings_of(each)) for each in (read_results(tmp_path / "new.json"), sample_results())
    )
    assert read == made


def test_diff_writes_a_page_that_stands_alone(command, tmp_path):
    assert command("diff old.json new.json --out changes").exit_code == 1
    page = (tmp_path / "changes/changes.html").read_text()
    assert "Broke (4)" in page
    assert "op.html" not in page
    assert "conformance repro log1p/poor/cpu/float32/values/wide" in page
    assert (tmp_path / "changes/assets/theme.css").exists()


def test_report_links_to_changes_only_against_an_older_run(command, tmp_path):
    for options, is_linked in [("--against old.json", True), ("", False)]:
        assert command(f"report new.json --out site {options}").exit_code == 0
        assert ("changes.html" in (tmp_path / "site/index.html").read_text()) == is_linked


@pytest.mark.parametrize("line", ["report new.json --out site --against lost", "diff old.json new.json --out old.json"])
def test_bad_paths_are_usage_errors(command, tmp_path, line):
    assert isinstance(command(line).exception, UsageError)
    assert not (tmp_path / "site").exists()


def test_a_run_records_profiles_for_regions_only(project):
    project.kernel("y[x > 1e5] = np.nan")
    project.run("run --dtype float32 --check values --check edges", status=1)
    cells = project.cells()
    assert "*" in cells["float32/high"]["profile"]["curves"][0]
    assert "*" not in cells["float32/low"]["profile"]["curves"][0]
    assert "profile" not in cells["float32/table"]
    assert (project.root / "reports/ops/log.js").exists()
