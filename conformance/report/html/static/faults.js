// Findings, with their inputs, the truth and a reproducer; and all that is known about one cell.
"use strict";

const withHex = (value) => {
  const [decimal, hex] = [argumentText(value), argumentText(value, hexText)];
  return [code(decimal), hex !== decimal && [" ", el("code", { class: "muted hex" }, hex)]];
};

function witnessFacts(op, cell, witness) {
  return [
    ...witness.args.map((value, place) => [`Input ${op.args[place] ?? place + 1}`, withHex(value)]),
    ["Call", witness.call && code(witness.call)],
    ["Attributes", cell.attributes && code(JSON.stringify(cell.attributes))],
    ["Output", witness.output],
    ["Call length", witness.length > 1 && countText(witness.length)],
    ["Result", witness.got && withHex(witness.got)],
    ["Truth", witness.want && code(witness.want)],
    ["Message", witness.message],
    ["Error", hasInput(witness) && isPresent(witness.ulp) && `${ulpText(witness.ulp)} ULP`],
    ["Limit", witness.limit ?? cell.limit],
    ["Accepted", cell.array && witness.within && code(distinct(witness.within).join(" to "))],
  ];
}

function derivativeText({ derivative, array }) {
  if (!derivative) return null;
  if (array) return `in all of ${derivative.args[0]}; ${derivative.mode} mode`;
  return `in ${derivative.args.join(", then ")}; ${derivative.mode} mode; incoming gradient ${derivative.incoming}`;
}

const cellLink = (cell) => el("a", { href: cellHash(cell) }, `${cell.backend}: ${[cell.dtype, cell.check, cell.name].join("/")}`);

function sightingsTable(sightings) {
  const error = ({ witness }) => (hasInput(witness) && isPresent(witness.ulp) ? ulpText(witness.ulp) : "–");
  const rows = sightings.map((each) => [cellLink(each.cell), severityChip(each.severity), `${each.cause} ${each.extent}`, el("code", { class: "call" }, callText(each.cell, each.witness)), error(each)]);
  return dataTable("Cells of this finding", ["Cell", "Severity", "Fault", "Worst input", "ULP"], rows, 4);
}

function findingBody(op, finding, sighting) {
  const { cell, cause, witness, extent } = sighting;
  const evidence = facts([
    ["Owner", finding.owner + (finding.backends.some((backend) => backend !== finding.owner) ? `; seen on ${finding.backends.join(", ")}` : "")],
    ["Cell", [cellLink(cell), cell.core && muted(" core")]],
    ["Derivative", derivativeText(cell)],
    ...witnessFacts(op, cell, witness),
    ["Extent", `${cause} ${extent}`],
    ["Remark", cell.reason],
    ["Baseline notes", cell.notes?.map((note) => el("div", {}, note))],
  ]);
  const [lead] = finding.sightings;
  const script = finding.script && snippet(sighting === lead ? "Reproducer" : `Reproducer, on ${lead.cell.backend} in ${lead.cell.dtype}`, "Copy reproducer", finding.script);
  const command = snippet("For a script and a bug report", "Copy command", `conformance repro ${cellId(cell)} --cause ${cause}`);
  const places = el("summary", {}, `Seen at ${plural(finding.sightings.length, "place")}, in ${finding.dtypes.join(", ")}`);
  const all = el("details", { class: "sightings", ontoggle: () => all.children.length > 1 || all.append(sightingsTable(finding.sightings)) }, places);
  return [el("div", { class: "fault-body" }, evidence, el("div", {}, script, command)), finding.sightings.length > 1 && all];
}

// `sighting` is the one whose witness is shown.
function findingCard(op, finding, sighting, isOpen, id) {
  const link = el("a", { href: viewHash({ op: op.name, finding: finding.number }), class: "permalink", title: "A link to this finding" }, "#");
  const summary = el("summary", {}, severityChip(finding.severity), " ", el("b", {}, finding.owner), `: ${finding.title} `, baselineTag(finding.new), link);
  return el("details", { id, class: `fault is-${finding.severity}`, open: isOpen }, summary, findingBody(op, finding, sighting));
}

function findingsSection(op, { findings, chosen, backend, dtype, cell }) {
  const isJudged = op.cells.some((each) => (!backend || each.backend === backend) && ["pass", "fixed"].includes(each.verdict));
  const heading = `Findings${backend ? ` on ${backend}` : ""} (${findings.length})`;
  const explanation = findings.length ? "One for each root cause, over all dtypes. New ones come first, and then the gravest." : isJudged ? "No fault was found." : "Nothing was judged.";
  const own = (finding) => finding.sightings.filter((each) => !backend || each.cell.backend === backend);
  const shown = (finding) => own(finding).find((each) => each.cell.dtype === dtype) ?? own(finding)[0] ?? finding.sightings[0];
  const opened = chosen ?? (backend && !cell && (findings.find((finding) => shown(finding).cell.dtype === dtype) ?? findings[0]));
  const cards = findings.map((finding) => findingCard(op, finding, shown(finding), finding === opened, `finding-${finding.number}`));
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
    [cell.check !== "distribution" && cell.failing, "failing"],
    [cell.flushed, "off only as subnormals are flushed"],
    [cell.documented?.reduce((sum, each) => sum + each.count, 0), "off as the framework documents"],
    [cell.unsettled, "not settled by the oracle"],
    [cell.unjudged, "without a defined answer"],
    [cell.not_run, "not run"],
    [cell.array?.outputs, "outputs"],
    [cell.array?.unjudged, "of them with a bound that says nothing"],
  ].filter(([count]) => count);
  const extent = [plural(cell.points, cell.check === "distribution" ? "draw" : cell.array ? "call" : "point"), ...counts.map(([count, words]) => `${countText(count)} ${words}`)].join(", ");
  const own = op.findings.map((finding) => [finding, finding.sightings.find((each) => each.cell === cell)]).filter(([, here]) => here);
  const body = own.length
    ? own.map(([finding, here], place) => findingCard(op, finding, here, !place))
    : facts([["Remark", cell.reason], ["Derivative", derivativeText(cell)], ...(cell.worst ? witnessFacts(op, cell, cell.worst) : [])]);
  const heading = [verdictChip(cell), ` ${cell.backend}, ${cell.device}, ${cell.dtype}: ${cell.check}/${cell.name}`];
  return section("cell", heading, cell.points > 0 && `${extent}.${!own.length && cell.worst ? " The worst:" : ""}`, body);
}
