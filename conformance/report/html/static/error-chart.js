// Error against one argument. Negative and positive inputs each get a log axis; the regions run below them.
"use strict";

const ERROR_FLOOR = 1 / 32;
const ERROR_CEILING = 2 ** 66;
const PLOT_HEIGHT = 330;
const REGION_HEIGHT = 15;
const MOST_JOINED_REGIONS = 2; // with more, lines hide the marks

// A relative limit spans a factor of two in ULP, and this is its upper end.
function limitInUlp(cell) {
  const ulp = /^(\S+) ULP/.exec(cell.limit)?.[1];
  const rtol = /^rtol ([^,]+)/.exec(cell.limit)?.[1];
  if (cell.limit === "exact") return 0.5;
  return ulp ? Number(ulp) : Number(rtol ?? 0) * 2 ** SETTINGS.formats[cell.dtype]?.precision;
}

// Each bin with its cell, its panel, and its place and ends there.
function placedBins(cells, argument, isLinear) {
  const read = (cell, curves, traits) => (curves ? readCurve(curves[argument]).map((bin) => ({ ...bin, cell, ...traits })) : []);
  const bins = cells.flatMap((cell) => [...read(cell, cell.profile.curves), ...read(cell, cell.profile.missing, { missing: true, infinite: true })]);
  const backends = backendsOf(cells);
  // Zero has no place on a log axis, so its bin is drawn just inside all others.
  const innermost = bins.reduce((least, bin) => Math.min(least, bin.inner || Infinity), Infinity);
  const nearZero = innermost === Infinity ? 1 : Math.max(innermost / 2, Number.MIN_VALUE);
  return bins.map((bin) => {
    const ends = isLinear ? [bin.sign * bin.inner, bin.sign * bin.outer] : [bin.inner || nearZero, bin.inner ? bin.outer : nearZero];
    const share = (backends.indexOf(bin.cell.backend) + 1) / (backends.length + 1); // side by side within the bin
    const x = isLinear ? ends[0] + 0.6 * (share - 0.5) : ends[0] ** (1 - share) * ends[1] ** share;
    return { ...bin, ends, x, panel: isLinear ? 1 : bin.sign };
  });
}

const spanOf = (bins) => bins.reduce(([low, high], { ends }) => [Math.min(low, ...ends), Math.max(high, ...ends)], [Infinity, -Infinity]);

function inputAxis(bins, sign, isLinear, width) {
  const [low, high] = spanOf(bins).map((end) => (isLinear ? end : Math.log10(end)));
  const room = Math.max((high - low) * 0.02, isLinear ? 0.5 : 1e-3);
  const range = [low - room, high + room];
  if (isLinear) return { range };
  range.splice(0, 2, Math.max(range[0], -323.3), Math.min(range[1], 308.25));
  return {
    type: "log",
    range: sign < 0 ? range.reverse() : range,
    tickformat: `${sign < 0 ? NEGATED : ""}${high - low > 1 ? ".3" : ""}~g`,
    nticks: Math.max(3, Math.round(width / 90)),
    tickangle: 0,
  };
}

function noResultText({ cell }) {
  const cause = ["hang", "crash"].find((each) => each in cell.faults);
  return cause ? `no result: a ${cause}, or not run after one` : "no result: too slow to run";
}

function backendTraces(bins, backend, name, isFaded, infiniteRow) {
  const look = backendLook(backend);
  const trace = (own, y, marker, describe) => ({
    x: own.map((bin) => bin.x),
    y: own.map(y),
    text: own.map((bin) => inert(`${backend}, ${bin.cell.name}: ${name} ${extentText(bin)}`) + `<br>${describe(bin)}`),
    marker: { ...look, symbol: `${look.symbol}-open`, ...marker }, // open, so that no backend hides another
    mode: "markers",
    hoverinfo: "text",
    legendgroup: backend,
    name: inert(backend),
    opacity: isFaded ? 0.45 : 1,
  });
  const height = (bin) => Math.min(Math.max(bin.error, ERROR_FLOOR), ERROR_CEILING);
  const describe = (bin) => `${bin.error > ERROR_CEILING ? "over 2⁶⁴" : `up to ${shortText(bin.error)}`} ULP${bin.fails ? "; points here fail" : ""}`;
  const finite = bins.filter((bin) => bin.error || !bin.infinite);
  // Where an infinite error explains the failure, a finite one within the limit is not marked too.
  const fails = (bin) => bin.fails && (!bin.infinite || bin.error > limitInUlp(bin.cell));
  const cells = distinct(finite.map((bin) => bin.cell));
  const joined = cells.length > MOST_JOINED_REGIONS ? [] : cells.map((cell) => finite.filter((bin) => bin.cell === cell));
  const failing = { size: 9, line: { width: 2 } };
  return [
    ...joined.map((own) => ({ ...trace(own, height, {}, describe), mode: "lines", line: { width: 1, color: look.color }, opacity: 0.35, hoverinfo: "skip" })),
    trace(finite.filter((bin) => !fails(bin)), height, { size: 5 }, describe),
    trace(finite.filter(fails), height, failing, describe),
    { ...trace(bins.filter((bin) => bin.infinite && !bin.missing), () => infiniteRow, { size: 7, symbol: look.symbol }, () => "infinite error: a result of the wrong class, such as NaN"), yaxis: "y2" },
    { ...trace(bins.filter((bin) => bin.missing), () => infiniteRow, { size: 7, symbol: "x-thin-open" }, noResultText), yaxis: "y2" },
  ].filter((each) => each.x.length);
}

function regionTraces(bins, row, top) {
  const { cell } = bins[0];
  const x = spanOf(bins);
  const limit = limitInUlp(cell);
  const line = { x, mode: "lines", hoverinfo: "text", text: inert(`${cell.name}: limit ${cell.limit}`) };
  const color = themed(cell.core ? "muted" : "line");
  return [
    { ...line, y: [row, row], yaxis: "y3", mode: "lines+markers", line: { width: 6, color }, marker: { size: 6, symbol: "square", color } },
    limit > 0 && limit <= top && { ...line, y: [limit, limit], line: { width: 1.3, dash: "dash", color: themed("critical") } },
  ].filter(Boolean);
}

function errorFigure(bins, regions, name, isLinear, focus, width) {
  const backends = backendsOf(bins.map((bin) => bin.cell));
  const withInfinite = backends.filter((backend) => bins.some((bin) => bin.infinite && bin.cell.backend === backend));
  const largest = Math.min(ERROR_CEILING, bins.reduce((most, bin) => Math.max(most, bin.error), 1));
  // A limit far above every error would flatten the plot. The region's label still gives it.
  const top = Math.max(largest, ...regions.map(limitInUlp).filter((limit) => limit <= 64 * largest));
  const panels = [-1, 1].filter((sign) => bins.some((bin) => bin.panel === sign));
  const total = PLOT_HEIGHT + REGION_HEIGHT * regions.length;
  const regionsEnd = (REGION_HEIGHT * regions.length) / total;
  const errorsEnd = withInfinite.length ? 1 - (20 + 8 * withInfinite.length) / total : 1;
  const label = (cell) => inert(cell.name) + (width < 700 ? "" : inert(` · ${cell.limit}`));
  const layout = {
    yaxis: chartAxis({
      type: "log",
      domain: [regionsEnd + 0.03, errorsEnd],
      range: [Math.log10(ERROR_FLOOR) - 0.1 - Math.log10(top) / 50, Math.log10(top) * 1.04 + 0.2],
      tickformat: ".4~g",
      ...(top < 100 && { dtick: "D2" }),
    }),
    yaxis2: chartAxis({
      visible: withInfinite.length > 0,
      domain: [Math.min(errorsEnd + 0.01, 0.99), 1],
      range: [withInfinite.length, -1],
      tickvals: [(withInfinite.length - 1) / 2],
      ticktext: [bins.some((bin) => bin.missing) ? "infinite error,<br>× no result" : "infinite error"],
      showgrid: false,
      fixedrange: true,
    }),
    yaxis3: chartAxis({
      domain: [0, regionsEnd],
      range: [regions.length - 0.3, -0.5],
      tickvals: [...regions.keys()],
      ticktext: regions.map(label),
      tickfont: { size: 10, color: themed("muted") },
      showgrid: false,
      fixedrange: true,
    }),
    annotations: [{ text: "Error in ULP", textangle: -90, xref: "paper", x: 0, xshift: -58, yref: "y domain", y: 0.5, showarrow: false, font: { size: 12 } }],
    shapes: withInfinite.length
      ? [{ type: "rect", xref: "paper", x0: 0, x1: 1, yref: "y2 domain", y0: 0, y1: 1, fillcolor: themed("critical-fill"), line: { width: 0 }, layer: "below" }]
      : [],
    margin: { l: 70, r: 14, t: 30, b: 10 },
  };
  const traces = [];
  const stacked = [...backends].sort((a, b) => (a === focus) - (b === focus));
  panels.forEach((sign, place) => {
    const own = bins.filter((bin) => bin.panel === sign);
    const suffix = place ? "2" : "";
    layout[`xaxis${suffix}`] = chartAxis({
      ...inputAxis(own, sign, isLinear, (width - 200) / panels.length),
      domain: panels.length === 1 ? [0, 1] : place ? [0.52, 1] : [0, 0.48],
      anchor: "y3",
      showline: true,
      title: axisTitle(isLinear ? name : `${name} ${sign < 0 ? "<" : "≥"} 0`),
    });
    const drawn = [
      ...regions.flatMap((region, row) => {
        const inside = own.filter((bin) => bin.cell.name === region.name);
        return inside.length ? regionTraces(inside, row, top) : [];
      }),
      ...stacked.flatMap((backend) => {
        const isFaded = backends.includes(focus) && backend !== focus;
        return backendTraces(own.filter((bin) => bin.cell.backend === backend), backend, name, isFaded, withInfinite.indexOf(backend));
      }),
    ];
    drawn.sort((a, b) => Boolean(a.marker?.line) - Boolean(b.marker?.line)); // failing marks lie on top
    traces.push(...drawn.map((trace) => ({ ...trace, xaxis: `x${suffix}`, showlegend: false })));
  });
  const key = { x: [null], y: [null], hoverinfo: "skip" };
  traces.push(
    ...backends.map((backend) => ({ ...key, mode: "markers", name: inert(backend), legendgroup: backend, marker: backendLook(backend) })),
    { ...key, mode: "lines", name: "limit", line: { width: 1.3, dash: "dash", color: themed("critical") } },
  );
  return { traces, layout };
}

// One chart for each argument.
function errorCharts(op, allCells, focus, key) {
  const curvesOf = (cell) => cell?.profile.curves ?? cell?.profile.missing;
  const cells = allCells.filter(curvesOf);
  const regions = distinct(cells.map((cell) => cell.name)).map((name) => cells.find((cell) => cell.name === name));
  return (curvesOf(cells[0]) ?? []).map((_, argument) => {
    const name = op.args[argument] ?? `argument ${argument + 1}`;
    const isLinear = op.integers.includes(name);
    const figure = (width) => errorFigure(placedBins(cells, argument, isLinear), regions, name, isLinear, focus, width);
    return chart(`Error in ULP against ${name}`, PLOT_HEIGHT + 80 + REGION_HEIGHT * regions.length, figure, `${key}-${argument}`);
  });
}
