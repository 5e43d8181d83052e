// The largest error over two arguments in one region, as a map for each backend on one colour scale.
"use strict";

function heatAxis(extents, name) {
  const labels = extents.map(({ sign, inner }) => shortText(sign * inner));
  const every = Math.ceil(extents.length / (labels.some((label) => label.length > 6) ? 3 : 5));
  const places = [...extents.keys()].filter((place) => place % every === 0);
  const ticktext = places.map((place) => labels[place]);
  return chartAxis({ title: axisTitle(name), tickvals: places, ticktext, tickangle: 0, showgrid: false, range: [-0.5, extents.length - 0.5] });
}

function heatFigure({ first, last, bins }, names, largest) {
  const grid = () => last.map(() => first.map(() => null));
  const [z, text] = [grid(), grid()];
  const [low, high] = [Math.log2(0.25), Math.log2(largest)];
  for (const bin of bins) {
    z[bin.last][bin.first] = bin.infinite ? high : Math.log2(Math.max(bin.error, 0.25));
    text[bin.last][bin.first] = [
      inert(`${names[0]} ${extentText(first[bin.first])}`),
      inert(`${names[1]} ${extentText(last[bin.last])}`),
      (bin.infinite ? "NaN or infinite error" : `up to ${shortText(bin.error)} ULP`) + (bin.fails ? "; points here fail" : ""),
    ].join("<br>");
  }
  const step = Math.ceil((high - low) / 5);
  const tickvals = Array.from({ length: Math.floor(high / step) + 1 }, (_, place) => place * step);
  const marks = (own, marker) => ({
    x: own.map((bin) => bin.first),
    y: own.map((bin) => bin.last),
    mode: "markers",
    marker: { color: themed("text"), line: { width: 1, color: themed("page") }, ...marker },
    hoverinfo: "skip",
  });
  const map = {
    type: "heatmap",
    z,
    text,
    zmin: low,
    zmax: high,
    xgap: 1,
    ygap: 1,
    hoverinfo: "text",
    hoverongaps: false,
    colorscale: themed("heat").split(" ").map((colour, place, all) => [place / (all.length - 1), colour]),
    colorbar: { title: { text: "ULP" }, thickness: 8, outlinewidth: 0, tickvals, ticktext: tickvals.map((power) => shortText(2 ** power, 2)) },
  };
  return {
    traces: [
      map,
      marks(bins.filter((bin) => bin.fails && !bin.infinite), { size: 6 }),
      marks(bins.filter((bin) => bin.infinite), { size: 9, symbol: "x" }),
    ],
    layout: { xaxis: heatAxis(first, names[0]), yaxis: heatAxis(last, names[1]), showlegend: false },
  };
}

// Of the regions among `allCells`, the one in which most points fail.
function heatMaps(op, allCells, focus) {
  const mapped = allCells.filter((cell) => cell.profile.heat);
  if (!mapped.length) return null;
  const weight = (cell) => cell.failing / cell.points + (cell.failing && cell.backend === focus ? 1 : 0);
  const region = mapped.reduce((best, cell) => (weight(cell) > weight(best) ? cell : best)).name;
  const cells = backendsOf(mapped).flatMap((backend) => mapped.filter((cell) => cell.name === region && cell.backend === backend));
  const maps = readHeatMaps(cells.map((cell) => cell.profile));
  const largest = Math.min(ERROR_CEILING, Math.max(16, ...maps.flatMap(({ bins }) => bins.map((bin) => bin.error))));
  const names = [op.args[0] ?? "first argument", op.args.at(-1) ?? "last argument"];
  const figures = cells.map((cell, place) =>
    el("div", {}, el("h3", {}, cell.backend), chart(`Heat map of ${cell.backend}’s error`, 270, () => heatFigure(maps[place], names, largest))),
  );
  return [
    el("h3", {}, `Largest error by ${names.join(" and ")} in ${region}`),
    el("p", {}, "A dot marks a bin with failing points, and a cross one with a NaN or infinite error. Bins are labelled by their end nearer zero; empty rows and columns are left out."),
    el("div", { class: "multiples heat-maps" }, figures),
  ];
}
