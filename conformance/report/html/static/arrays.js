// Ops of whole arrays: error against length, where the wrong outputs lie, and the arithmetic that was seen.
"use strict";

// conformance/results/arrays.py describes the format.
const readLengths = (text) =>
  [...text.matchAll(/(\d+)(\D)(\D)(!?)/g)].map(([, length, error, limit, fails]) => ({ length: Number(length), error: levelOf(error), limit: levelOf(limit), fails: Boolean(fails) }));

function lengthFigure(cells, focus) {
  const backends = backendsOf(cells);
  const all = cells.flatMap((cell) => readLengths(cell.array.lengths).map((mark) => ({ ...mark, cell }))).filter((mark) => mark.length);
  const top = 4 * Math.min(ERROR_CEILING, Math.max(1, ...all.map((mark) => mark.error).filter(Number.isFinite)));
  const height = (mark) => Math.min(Math.max(mark.error, ERROR_FLOOR), top);
  const words = (mark) => (mark.error === Infinity ? "a result of the wrong class" : `up to ${shortText(mark.error)} ULP, where the limit is about ${shortText(mark.limit)}`);
  const traces = backends.flatMap((backend) => {
    const own = all.filter((mark) => mark.cell.backend === backend);
    const look = backendLook(backend);
    const trace = {
      x: own.map((mark) => mark.length),
      text: own.map((mark) => `${inert(`${backend}, ${mark.cell.name}: length ${mark.length}`)}<br>${words(mark)}${mark.fails ? "; it fails" : ""}`),
      marker: { ...look, symbol: `${look.symbol}-open`, size: own.map((mark) => (mark.fails ? 10 : 5)), line: { width: own.map((mark) => (mark.fails ? 2 : 1)) }, opacity: 1 },
      mode: "markers",
      hoverinfo: "text",
      name: inert(backend),
      legendgroup: backend,
      opacity: backends.includes(focus) && backend !== focus ? 0.45 : 1,
    };
    const share = (mark) => Math.max(Math.min(mark.error, top) / mark.limit, ERROR_FLOOR ** 2);
    return [{ ...trace, y: own.map(height) }, { ...trace, y: own.map(share), yaxis: "y2", showlegend: false }];
  });
  const logAxis = (title, settings) => chartAxis({ type: "log", tickformat: ".4~g", title: axisTitle(title), ...settings });
  const lengths = all.map((mark) => mark.length);
  const limit = { x: [Math.min(...lengths) / 1.3, Math.max(...lengths) * 1.3], y: [1, 1], yaxis: "y2", mode: "lines", name: "limit", hoverinfo: "skip" };
  return {
    traces: [...traces, { ...limit, line: { width: 1.3, dash: "dash", color: themed("critical") } }],
    layout: {
      xaxis: logAxis("Length of the summed axis", { anchor: "y2", tickformat: "~d", tickangle: 0, dtick: 1 }),
      yaxis: logAxis("Error in ULP", { domain: [0.47, 1], nticks: 7 }),
      yaxis2: logAxis("Error / limit", { domain: [0, 0.41], nticks: 6 }),
    },
  };
}

function failureMap(cell) {
  const { call, shape, rows } = cell.array.failures;
  const patches = [...rows.join("")].map((digit) => el("i", { style: digit === "0" ? "" : `background: var(--critical); opacity: ${0.35 + (0.65 * digit) / 9}` }));
  const label = `Wrong outputs of ${cell.backend}, in a result of shape (${shape.join(", ")})`;
  const grid = el("div", { class: "failure-map", role: "img", "aria-label": label, style: `grid-template-columns: repeat(${rows[0].length}, minmax(0, 14px))` }, patches);
  return el("div", {}, el("h3", {}, verdictChip(cell, `${cell.backend}: ${cell.name}`)), el("small", { class: "muted" }, `${call} → (${shape.join(", ")})`), grid);
}

function lengthsSection(view) {
  const all = view.cells.filter((cell) => cell.array?.lengths);
  if (!all.length) return null;
  const keyOf = (cell) => `${cell.check}/${cell.name}`;
  const faulty = all.filter((cell) => isFaulty(cell) && (!view.backend || cell.backend === view.backend));
  const order = (key) => ["gradients", "edges", "values"].indexOf(key.split("/")[0]);
  const keys = distinct(all.map(keyOf)).sort((a, b) => order(b) - order(a));
  const gravest = view.sightings.map((each) => each.cell).find((cell) => faulty.includes(cell));
  const chosen = firstAmong(keys, currentView().arrays, view.cell && keyOf(view.cell), gravest && keyOf(gravest), "values/dense");
  const cells = all.filter((cell) => keyOf(cell) === chosen);
  const labelled = keys.map((key) => [key, key + (faulty.some((cell) => keyOf(cell) === key) ? " ✗" : "")]);
  const mapped = cells.filter((cell) => cell.array.failures);
  return section(
    "lengths",
    `Error against length in ${view.dtype}`,
    "Each mark is the output with the least room under its limit, at one length; large bold marks fail. Errors under 1/32 are drawn at 1/32, and infinite ones at the top.",
    el("div", { class: "controls" }, chooser("arrays", "Region", labelled, chosen, { dtype: view.dtype, zoom: "" })),
    chart("Error in ULP against the length of the summed axis", 460, () => lengthFigure(cells, view.backend), "lengths"),
    mapped.length > 0 && [
      el("h3", {}, "Where the wrong outputs lie"),
      el("p", {}, "In the largest call that fails. The last axis runs across, and the others run down. A deeper patch has more wrong outputs."),
      el("div", { class: "multiples" }, mapped.map(failureMap)),
    ],
  );
}

function arithmeticSection(cells) {
  const bits = (count, prefix) => (count ? `${prefix ? "≥ " : ""}${count}` : "–");
  const rows = backendsOf(cells)
    .flatMap((backend) => cells.filter((cell) => cell.backend === backend && cell.array?.arithmetic))
    .map(({ backend, array: { arithmetic } }) => [
      backend,
      arithmetic.shortfall ? el("b", {}, arithmetic.summary) : arithmetic.summary,
      bits(arithmetic.product_bits),
      bits(arithmetic.accumulator_bits, arithmetic.is_lower_bound),
    ]);
  const table = dataTable("Arithmetic", ["Backend", "Seen", "Bits of a factor", "Bits of a sum"], rows, 2);
  return rows.length > 0 && section("arithmetic", "Arithmetic", "Inferred from calls in which one small term must survive. What is less than the limits assume is bold.", table);
}
