// A sampler's observed counts against the expected ones.
"use strict";

function frequencyFigure(cells, width) {
  const { labels, expected } = cells[0].frequencies;
  const places = [...labels.keys()];
  const ticks = places.filter((place) => place % Math.ceil(labels.length / Math.max(1, Math.floor(width / 190))) === 0);
  const series = (name, counts) => ({
    x: places,
    y: counts,
    name: inert(name),
    hovertext: labels.map((label, place) => inert(`${name}, ${label}: ${shortText(counts[place], 5)}`)),
    hoverinfo: "text",
  });
  const observed = cells.map((cell) => ({
    ...series(cell.backend, cell.frequencies.observed),
    mode: "markers",
    marker: { size: 6, ...backendLook(cell.backend) },
    legendgroup: cell.backend,
  }));
  const deviation = (count, place) => (expected[place] ? (count - expected[place]) / Math.sqrt(expected[place]) : null);
  return {
    traces: [
      { ...series("expected", expected), type: "bar", marker: { color: themed("line") } },
      ...observed,
      ...observed.map((trace) => ({ ...trace, y: trace.y.map(deviation), yaxis: "y2", showlegend: false })),
    ],
    layout: {
      xaxis: chartAxis({ anchor: "y2", tickangle: 0, tickvals: ticks, ticktext: ticks.map((place) => inert(labels[place])) }),
      yaxis: chartAxis({ title: axisTitle("Draws"), rangemode: "tozero", domain: [0.42, 1] }),
      yaxis2: chartAxis({ title: axisTitle("Deviation"), domain: [0, 0.35], zeroline: true, zerolinecolor: themed("muted") }),
    },
  };
}

function frequenciesSection(allCells) {
  const groups = new Map(); // backends share a chart only if they share its bins
  for (const cell of allCells.filter((each) => each.frequencies)) {
    const key = JSON.stringify([cell.name, cell.frequencies.labels, cell.frequencies.expected]);
    groups.set(key, [...(groups.get(key) ?? []), cell]);
  }
  const figures = [...groups.values()].map((cells) => {
    const fit = (cell) => verdictChip(cell, `${cell.backend}, p = ${shortText(cell.frequencies.p_value, 2)}`);
    const figure = chart(`Observed and expected frequencies in ${cells[0].name}`, 400, (width) => frequencyFigure(cells, width));
    return el("div", {}, el("h3", {}, cells[0].name), figure, el("div", { class: "links" }, cells.map(fit)));
  });
  const explanation = "Bars are the counts that the true distribution expects, and marks are those observed. The deviation is (observed − expected) / √expected, which chance alone seldom takes beyond ±4.";
  return groups.size > 0 && section("frequencies", "Frequencies", explanation, el("div", { class: "multiples" }, figures));
}
