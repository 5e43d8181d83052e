"""Collect cells, run them on the engine while pytest walks through them, and write the reports."""

import shlex
from collections import defaultdict
from collections.abc import Generator, Iterator
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pytest

from conformance.engine.baselines import Gates
from conformance.engine.plan import Job, Plan, plan_jobs
from conformance.engine.run import Engine
from conformance.errors import UsageError, suggest
from conformance.pytest_plugin.items import CellItem, SpecFile
from conformance.pytest_plugin.selection import Selection, as_pytest_errors
from conformance.report.documented import documented_lines
from conformance.report.findings import MAX_KNOWN, findings_count, headline
from conformance.report.gating import foreign_warning, gating_remarks, particular_lines
from conformance.report.omissions import MAX_NAMED, NOTHING_JUDGED, not_judged
from conformance.report.wording import printable
from conformance.results.findings.ranking import findings_of
from conformance.results.merge import merge
from conformance.results.records import Cell, CellId, Results
from conformance.spec.loader import is_spec_file, load_spec
from conformance.spec.models import Spec

_ORIGINAL_KEYWORD = "conformance_original_keyword"


class CellSession:
    def __init__(self, config: pytest.Config, named_specs: set[Path]) -> None:
        self._config, self._named_specs = config, named_specs
        keyword = getattr(config.option, _ORIGINAL_KEYWORD, config.option.keyword or "")
        with as_pytest_errors():
            self._selection = Selection.of(config, keyword)
        setattr(config.option, _ORIGINAL_KEYWORD, keyword)
        config.option.keyword = self._selection.expression.rewritten
        self._is_xdist_worker = hasattr(config, "workerinput")
        self._gates = Gates(self._selection.settings, self._selection.named_ops or None)
        self._reports = self._selection.settings.out if config.getoption("conformance_out") else None
        self._found_ops: set[str] = set()
        self._specs: list[Spec] = []
        self._planned: list[Job] = []
        self._selected: list[Job] = []
        self._units: dict[tuple[str, str], list[Job]] = defaultdict(list)
        self._cells: dict[CellId, Cell] = {}
        self._stream: Iterator[Cell] = iter(())
        self._engine: Engine | None = None
        self._cleanup = ExitStack()
        self._parts: dict[str, Results] = {}
        self._expected = 0
        self._scratch = ""
        self._results: Results | None = None

    def pytest_report_header(self) -> str:
        settings, backends = self._selection.settings, ", ".join(each.name for each in self._selection.backends)
        return f"conformance: seed {settings.seed}, device {settings.device}, backends {backends}"

    def pytest_sessionstart(self) -> None:
        if self._reports and not self._config.option.collectonly and not self._is_xdist_worker:
            from conformance.report.outputs import begin_reports

            with as_pytest_errors():
                begin_reports(self._reports, ())

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> SpecFile | None:
        if file_path not in self._named_specs or not is_spec_file(file_path):
            return None
        return SpecFile.from_parent(
            parent, path=file_path, make_items=lambda file: self._items(file, load_spec(file.path))
        )

    def _items(self, file: SpecFile, spec: Spec) -> Iterator[CellItem]:
        selection = self._selection
        if spec.op in self._found_ops:
            raise UsageError(f"{file.path}: '{spec.op}' already has a spec. Keep one file for each op")
        self._found_ops.add(spec.op)
        if not selection.expression.may_match(op=spec.op):
            return
        jobs = plan_jobs([spec], selection.backends, selection.settings, self._gates)
        self._specs.append(spec)
        self._planned += jobs
        for job in jobs:
            fields = (cell_id := job.id)._asdict()
            if selection.expression.may_match(**fields):
                item = CellItem.from_parent(
                    file, name=str(cell_id), job=job, cell_of=self._cell_of, fail_on=selection.settings.fail_on
                )
                item.extra_keyword_matches |= selection.expression.words_for(fields)
                yield item

    @pytest.hookimpl(wrapper=True)
    def pytest_collection_modifyitems(self, session: pytest.Session, items: list[pytest.Item]) -> Generator[None]:
        with as_pytest_errors():
            if not self._found_ops and not session.testsfailed:
                for spec in self._selection.specs():
                    file = SpecFile.from_parent(
                        session,
                        path=session.path / f"{spec.op}.yaml",
                        nodeid=f"{spec.op}.yaml",
                        make_items=lambda file, spec=spec: self._items(file, spec),
                    )
                    items += file.collect()
            elif not session.testsfailed:
                for op in set(self._selection.expression.asks_for("op")) - self._found_ops:
                    raise UsageError(f"no collected spec is for '{op}'. {suggest(op, self._found_ops)}")
        if self._is_xdist_worker:  # each process then stays with one framework for long
            items.sort(key=lambda item: item.job.unit[0] if isinstance(item, CellItem) else "")
        yield

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        """Only now have all plugins, --lf among them, left out what they will."""
        self._selected = [item.job for item in session.items if isinstance(item, CellItem)]
        self._expected = len(self._selected)
        for job in self._selected:
            self._units[job.unit].append(job)
        if self._selected and not self._config.option.collectonly:
            with as_pytest_errors():
                plan = Plan(self._selection.settings, self._specs, self._selection.backends, self._planned, self._gates)
                self._engine = self._cleanup.enter_context(Engine(plan, scratch=self._shared_scratch()))
            self._stream = iter(()) if self._is_xdist_worker else self._engine.run(self._selected)

    def _shared_scratch(self) -> Path | None:
        return Path(self._config.workerinput["conformance_scratch"]) if self._is_xdist_worker else None  # type: ignore[attr-defined]

    def _cell_of(self, job: Job) -> Cell:
        assert self._engine
        wanted = job.id
        try:
            if wanted not in self._cells and self._is_xdist_worker:
                self._cells |= {cell.id: cell for cell in self._engine.run(self._units[job.unit])}
            while wanted not in self._cells:
                cell = next(self._stream)
                self._cells[cell.id] = cell
        except UsageError as error:
            pytest.exit(str(error), pytest.ExitCode.USAGE_ERROR)
        return self._cells[wanted]

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        self._scratch = self._scratch or self._cleanup.enter_context(TemporaryDirectory(prefix="conformance-"))
        node.workerinput |= {"conformance_seed": self._selection.settings.seed, "conformance_scratch": self._scratch}

    @pytest.hookimpl(optionalhook=True, tryfirst=True)
    def pytest_xdist_make_scheduler(self, config: pytest.Config, log: Any) -> Any:
        from conformance.pytest_plugin.scheduling import UnitScheduling

        return UnitScheduling(config, log) if config.option.dist == "load" else None

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        if part := getattr(node, "workeroutput", {}).get("conformance"):
            self._expected, self._parts[node.gateway.id] = part[0], Results.model_validate_json(part[1])

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        self._cleanup.close()
        if self._engine:
            command = shlex.join(["pytest", *map(str, self._config.invocation_params.args)])
            self._parts["pytest"] = self._engine.results(list(self._cells.values()), command)
        if not self._parts:
            return
        results = merge(self._parts)
        if self._is_xdist_worker:
            self._config.workeroutput["conformance"] = self._expected, results.model_dump_json()  # type: ignore[attr-defined]
            return
        self._results = results.model_copy(update={"complete": len(results.cells) == self._expected})
        if self._results.judged_nothing and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.USAGE_ERROR
        if self._reports:
            from conformance.report.outputs import write_reports

            try:
                write_reports(self._results, self._reports)
            except UsageError as error:
                pytest.exit(str(error), pytest.ExitCode.USAGE_ERROR)

    def pytest_unconfigure(self) -> None:
        self._cleanup.close()

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if not self._results:
            return
        lines = [*filter(None, [foreign_warning(self._results)]), *[NOTHING_JUDGED] * self._results.judged_nothing]
        findings = findings_of(self._results)
        lines += [f"new, {headline(each)}" for each in findings if each.new][:MAX_NAMED]
        lines += [f"known, {headline(each)}" for each in findings if not each.new][:MAX_KNOWN]
        lines += [findings_count(findings)] * bool(findings)
        lines += [f"particular to this CPU: {line}" for line in particular_lines(self._results)[:MAX_NAMED]]
        lines += gating_remarks(self._results)
        lines += [f"fixed since the baseline: {cell.id}" for cell in self._results.cells if cell.verdict == "fixed"]
        lines += [f"stale baseline entry: {entry}" for entry in self._results.stale]
        lines += [f"documented limit: {line}" for line in documented_lines(self._results.cells)[:MAX_NAMED]]
        lines += [f"not judged: {line}" for line in not_judged(self._results.cells)[:MAX_NAMED]]
        if self._reports:
            lines.append(f"report: {self._reports / 'index.html'}")
        if lines:
            terminalreporter.section("conformance")
            terminalreporter.write_line(printable("\n".join(lines)))
