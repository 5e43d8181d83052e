"""JUnit XML: a suite for each backend, and a test for each cell."""

from collections import Counter
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from conformance.report.wording import failure_text, printable
from conformance.results.faults import Severity
from conformance.results.findings.sightings import fails_a_run
from conformance.results.records import Cell, Results

_TAGS = {
    "fail": "failure",
    "error": "error",
    "known": "skipped",
    "skipped": "skipped",
    "unsupported": "skipped",
}


def junit_xml(results: Results) -> str:
    root = Element("testsuites", name="conformance")
    suites = {backend: SubElement(root, "testsuite", name=backend) for backend in results.backends}
    for cell in results.cells:
        _add_case(suites[cell.backend], cell, results.fail_on)
    if not results.complete:
        case = SubElement(SubElement(root, "testsuite", name="run"), "testcase", classname="run", name="complete")
        SubElement(case, "error", message="the run was interrupted before all cells had finished")
    for element in [*root, root]:
        counts = Counter(child.tag for child in element.iter())
        for attribute, tag in (
            ("tests", "testcase"),
            ("failures", "failure"),
            ("errors", "error"),
            ("skipped", "skipped"),
        ):
            element.set(attribute, str(counts[tag]))
    del root.attrib["skipped"]  # the schema has it on suites alone
    indent(root)
    return '<?xml version="1.0" encoding="utf-8"?>\n' + tostring(root, encoding="unicode") + "\n"


def _add_case(suite: Element, cell: Cell, fail_on: Severity) -> None:
    name = f"{cell.device}/{cell.dtype}/{cell.check}/{cell.name}"
    case = SubElement(suite, "testcase", classname=f"{cell.backend}.{cell.op}", name=name)
    if tag := _TAGS.get(cell.verdict):
        message = printable(f"{cell.verdict}: {cell.reason or ', '.join(cell.causes)}")
        outcome = SubElement(case, tag if fails_a_run(cell, fail_on) else "skipped", message=message)
        outcome.text = failure_text(cell) if cell.is_news else None
