// The tables of the op page. Each covers one dtype on one device.
"use strict";

function statisticsTable(cells) {
  const bound = (error) => (error && error < Infinity ? `≤ ${shortText(error)}` : shortText(error));
  const rows = backendsOf(cells).map((backend) => {
    const own = cells.filter((cell) => cell.backend === backend);
    const { total, median, p99, max, rounded, infinite, bias } = errorStatistics(own);
    const failing = own.reduce((sum, cell) => sum + cell.failing, 0);
    return [
      backend,
      countText(total),
      total ? bound(median) : "–",
      total ? bound(p99) : "–",
      [shortText(max), !own.every((cell) => cell.exhaustive) && muted(" sampled")],
      shareText(rounded, total),
      Number.isNaN(bias) ? "–" : `${bias >= 0.005 ? "+" : ""}${(Math.abs(bias) < 0.005 ? 0 : bias).toFixed(2)}`,
      countText(infinite),
      countText(own.reduce((sum, cell) => sum + cell.not_run, 0)),
      failing ? el("span", { class: "chip critical" }, `✗ ${countText(failing)}`) : "0",
    ];
  });
  const headers = ["Backend", "Results", "Median", "99th percentile", "Maximum", "Correctly rounded", "Bias", "Infinite errors", "Not run", "Failing points"];
  return [
    el("h3", {}, "Distribution of the error, in ULP"),
    dataTable("Distribution of the error", headers, rows, 1),
    el("p", {}, `Correctly rounded means within 0.5 ULP. Bias is the mean of the signed errors up to ${SETTINGS.biasWindow} ULP, positive away from zero. A result of the wrong class, such as NaN for a number or a number for an exact zero, is an infinite error.`),
  ];
}

function edgeAnswer(cell, line) {
  if (!cell) return muted("–");
  const row = line.rows.get(cell.backend);
  if (!row) {
    // Lines that the oracle answers are recorded only where they fail or are excused, and only the first few of those.
    const listed = cell.rows?.filter((each) => each.cause || each.excuse).length;
    const excused = cell.flushed + (cell.documented ?? []).reduce((sum, each) => sum + each.count, 0);
    const isComplete = listed === cell.failing + excused && !cell.not_run && !cell.unsettled && !cell.refused;
    return muted(!cell.rows ? cell.verdict : isComplete ? "right" : "not recorded");
  }
  const { witness, cause, excuse } = row;
  const [look, mark] = cause ? ["chip critical", "✗ "] : excuse ? ["chip absent", "≠ "] : ["chip conforms", "✓ "];
  return [
    el("a", { class: look, href: cellHash(cell), title: witness.message }, mark, code(witness.got)),
    excuse && el("small", {}, `excused: ${excuse}`),
    cause && el("small", {}, cause + (cell.verdict === "known" ? ", known" : "")),
    String(row.accepts) !== String(line.first.accepts) && el("small", {}, `held to ${expectedText(row)}`),
  ];
}

const expectedText = (row) => row.accepts.map((answer) => (answer === SETTINGS.truthWord ? row.witness.want : answer)).join(" or ");

function edgesSection(allCells) {
  const cells = allCells.filter((cell) => cell.check === "edges" && !cell.array);
  const lines = new Map();
  for (const cell of cells) {
    for (const row of cell.rows ?? []) {
      const call = callText(cell, row.witness);
      const key = `${cell.name} ${call}`;
      if (!lines.has(key)) lines.set(key, { call, table: cell.name, core: cell.core, first: row, rows: new Map() });
      lines.get(key).rows.set(cell.backend, row);
    }
  }
  if (!lines.size) return null;
  const backends = backendsOf(cells);
  const fails = (line) => [...line.rows.values()].some((row) => row.cause);
  const rows = [...lines.values()]
    .sort((a, b) => fails(b) - fails(a) || b.core - a.core || b.rows.size - a.rows.size)
    .map((line) => [
      [el("code", { class: "call" }, line.call), line.first.why && el("small", {}, line.first.why)],
      el("code", { class: "call" }, expectedText(line.first)),
      ...backends.map((backend) => edgeAnswer(cells.find((cell) => cell.backend === backend && cell.name === line.table), line)),
    ]);
  const explanation = "Failing lines first. A line of the spec that covers many inputs is shown by each backend’s worst; special values appear where some backend fails or is excused.";
  return section("edges", "Edges", explanation, dataTable("Edges", ["Call", "Expected", ...backends], rows));
}

function agreementSection(allCells) {
  const rows = allCells
    .filter((cell) => cell.agreement)
    .sort((a, b) => isFaulty(b) - isFaulty(a) || a.backend.localeCompare(b.backend))
    .map((cell) => {
      const { peer, identical, nearer, peer_nearer: peerNearer } = cell.agreement;
      const figures = [countText(cell.points), shareText(identical, cell.points), ulpText(cell.max_ulp), countText(nearer), countText(peerNearer)];
      return [cell.backend, peer, cell.name, verdictChip(cell), ...figures];
    });
  const headers = ["Backend", "Peer", "Cell", "Verdict", "Points", "Same bits", "Widest gap, ULP", "Backend nearer the truth", "Peer nearer"];
  return rows.length > 0 && section("agreement", "Agreement", "Modes and targets of one framework, on the same inputs.", dataTable("Agreement", headers, rows, 4));
}

function figureOf(cell) {
  if (isPresent(cell.max_relative)) return `rel ${ulpText(cell.max_relative)}, abs ${ulpText(cell.max_absolute)}`;
  return cell.worst && hasInput(cell.worst) && isPresent(cell.worst.ulp) && cell.check !== "distribution" ? ulpText(cell.max_ulp) : cell.verdict;
}

function cellsSection(cells) {
  const backends = backendsOf(cells);
  const nameOf = (cell) => `${cell.check}/${cell.name}`;
  const order = (name) => ["gradients", "edges", "values"].indexOf(name.split("/")[0]);
  const rows = distinct(cells.map(nameOf))
    .sort((a, b) => order(b) - order(a))
    .map((name) => {
      const own = cells.filter((cell) => nameOf(cell) === name);
      const chip = (cell) => (cell ? verdictChip(cell, figureOf(cell)) : muted("–"));
      const limit = el("span", { class: "whole" }, own.find((cell) => cell.limit)?.limit);
      return [[name, own[0].core && muted(" core")], limit, ...backends.map((backend) => chip(own.find((cell) => cell.backend === backend)))];
    });
  const remarked = cells.filter((cell) => cell.reason && cell.verdict !== "fail");
  const remarks = distinct(remarked.map((cell) => cell.reason)).map((reason) => {
    const own = remarked.filter((cell) => cell.reason === reason);
    const names = distinct(own.map(nameOf));
    const where = `${backendsOf(own).join(", ")}; ${names.length > 3 ? plural(own.length, "cell") : names.join(", ")}`;
    return el("li", {}, reason, muted(` (${where})`));
  });
  const partly = distinct(cells.flatMap((cell) => cell.array?.left_out ?? [])).map((reason) => el("li", {}, reason));
  const table = dataTable("All cells", ["Check and region", "Limit", ...backends], rows);
  return section("cells", "All cells", "The gravest severity, and the largest error in ULP among the points that were tried. Open a cell for its worst input.", table, el("ul", { class: "text" }, remarks, partly));
}
