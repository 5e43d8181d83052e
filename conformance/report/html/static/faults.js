// Faults, with their inputs, the truth and a reproducer; and all that is known about one cell.
"use strict";

const withHex = (value) => {
  const [decimal, hex] = [argumentText(value), argumentText(value, hexText)];
  return [code(decimal), hex !== decimal && [" ", el("code", { class: "muted hex" }, hex)]];
};

function witnessFacts(op, cell, witness) {
  const length = witness.length ?? witness.batch?.length;
  return [
    ...witness.args.map((value, place) => [`Input ${op.args[place] ?? place + 1}`, withHex(value)]),
    ["Attributes", cell.attributes && code(JSON.stringify(cell.attributes))],
    ["Output", witness.output],
    ["Call length", length > 1 && countText(length)],
    ["Result", witness.got && withHex(witness.got)],
    [cell.agreement ? "Compared with" : "Truth", witness.want && code(witness.want)],
    ["Message", witness.message],
    ["Error", witness.args.length > 0 && isPresent(witness.ulp) && `${ulpText(witness.ulp)} ULP`],
    ["Limit", witness.limit ?? cell.limit],
  ];
}

function derivativeText({ derivative }) {
  if (!derivative) return null;
  return `in ${derivative.args.join(", then ")}; ${derivative.mode} mode; incoming gradient ${derivative.incoming}`;
}

function faultBody(op, cell, cause, finding) {
  const fault = cell.faults[cause];
  const others = finding.cells.filter((other) => other !== cell);
  const link = (target) => el("a", { href: cellHash(target) }, [target.dtype, target.check, target.name].join("/"));
  const evidence = facts([
    ["Cause", cause],
    ["Cell", [link(cell), cell.core && muted(" core")]],
    ["Derivative", derivativeText(cell)],
    ...witnessFacts(op, cell, fault.witness),
    ["Extent", fault.replayed ? "only at the baseline’s witness" : `${countText(fault.count)} of ${plural(cell.points, "point")}`],
    ["Owner", fault.inherited_from && `${fault.inherited_from}, whose formula fails at the same inputs`],
    ["Remark", cell.reason],
    ["Baseline notes", cell.notes?.map((note) => el("div", {}, note))],
    ["Also in", others.length > 0 && el("div", { class: "links" }, others.map(link))],
  ]);
  const script = finding.cell === cell && finding.script && snippet("Reproducer", "Copy reproducer", finding.script);
  const command = snippet("For a script and a bug report", "Copy command", `conformance repro ${cellId(cell)} --cause ${cause}`);
  const elsewhere = !script && finding.script && el("p", {}, "This fault’s gravest cell has a reproducer to copy: ", link(finding.cell));
  return el("div", { class: "fault-body" }, evidence, el("div", {}, script, command, elsewhere));
}

// `cell` is the one whose witness is shown, and `cells` are those that the heading speaks for.
function faultCard(op, finding, cell, cells, isOpen) {
  const { witness } = cell.faults[finding.cause];
  const subject = cell.check === "gradients" ? "the gradient" : op.name;
  const summary = el(
    "summary",
    {},
    el("b", {}, cell.backend),
    `: ${subject} ${finding.symptom} `,
    el("span", { class: "chip fails" }, "✗ ", baselineTag(cells.some((each) => each.verdict !== "known"))),
    muted(` ${distinct(cells.map((each) => each.dtype)).join(", ")} on ${cell.device} · ${plural(cells.length, "cell")}`),
    cells.some((each) => each.core) && muted(" · core inputs"),
    witness.args.length > 0 && !witness.message && muted(` · ${ulpText(witness.ulp ?? 0)} ULP`),
  );
  return el("details", { class: "fault", open: isOpen }, summary, faultBody(op, cell, finding.cause, finding));
}

function findingsSection(op, findings, backend, isFirstOpen) {
  const isJudged = op.cells.some((cell) => (!backend || cell.backend === backend) && ["pass", "fixed"].includes(cell.verdict));
  const heading = `Faults${backend ? ` on ${backend}` : ""} (${findings.length})`;
  const explanation = findings.length ? "Gravest first, over all dtypes. A fault that spans several cells appears once." : isJudged ? "None was found." : "Nothing was judged.";
  const cards = findings.map((finding, place) => faultCard(op, finding, finding.cell, finding.cells, isFirstOpen && !place));
  return section("faults", heading, explanation, cards);
}

function documentedSection(op, cells) {
  const rows = cells.flatMap((cell) =>
    (cell.documented ?? []).map(({ says, source, count, witness }) => [
      el("a", { href: cellHash(cell) }, `${cell.backend}: ${cell.check}/${cell.name}`),
      [says, el("small", {}, source)],
      el("code", { class: "call" }, callText(cell, witness)),
      code(witness.got),
      code(witness.want),
      countText(count),
    ]),
  );
  const table = dataTable("Documented limits", ["Cell", "The framework documents", "Worst call", "Result", "Truth", "Points"], rows, 5);
  return rows.length > 0 && section("documented", "Documented limits", "These results miss the spec just as their framework documents. They fail nothing, and are left out of the plots.", table);
}

function cellSection(op, cell) {
  const counts = [
    [cell.failing, "failing"],
    [cell.flushed, "off only as subnormals are flushed"],
    [cell.documented?.reduce((sum, each) => sum + each.count, 0), "off as the framework documents"],
    [cell.unsettled, "not settled by the oracle"],
    [cell.unjudged, "without a defined answer"],
    [cell.not_run, "not run"],
  ].filter(([count]) => count);
  const extent = [plural(cell.points, "point"), ...counts.map(([count, words]) => `${countText(count)} ${words}`)].join(", ");
  const own = op.findings.filter((finding) => finding.cells.includes(cell));
  const body = own.length
    ? own.map((finding, place) => faultCard(op, finding, cell, [cell], !place))
    : facts([["Remark", cell.reason], ["Derivative", derivativeText(cell)], ...(cell.worst ? witnessFacts(op, cell, cell.worst) : [])]);
  const heading = [verdictChip(cell), ` ${cell.backend}, ${cell.device}, ${cell.dtype}: ${cell.check}/${cell.name}`];
  return section("cell", heading, cell.points > 0 && `${extent}.${!own.length && cell.worst ? " The worst:" : ""}`, body);
}
