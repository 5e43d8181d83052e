// The list of all findings.
"use strict";

followFilters((view) => {
  const findings = chosenFindings(view);
  showFindings(findings, view);
  const counts = [...GRADES.severities].reverse().map((severity) => [findings.filter((each) => each.severity === severity).length, severity]);
  const bySeverity = counts.filter(([count]) => count).map((pair) => pair.join(" "));
  form.elements.shown.value = findings.length ? `${findings.length} of ${plural(FINDINGS.length, "finding")}: ${bySeverity.join(", ")}` : "No finding matches these filters";
});

returnToLinks(findingList, (link) => `${link.closest("li").dataset.op}/${link.closest("li").dataset.number}`);
