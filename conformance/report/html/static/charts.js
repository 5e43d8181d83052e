// What all charts share. A chart is drawn when it comes near the screen.
"use strict";

const SYMBOLS = ["circle", "diamond", "square", "triangle-up", "triangle-down", "star", "hexagon", "cross", "triangle-left", "triangle-right", "pentagon", "bowtie"];
const themed = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

// A log axis holds magnitudes, and Plotly drops `tickprefix` from its minor labels. The currency sign reaches them all.
const NEGATED = "$";
const LOCALE = { locale: "signed", locales: { signed: { format: { currency: ["−", ""] } } } };

// Plotly reads some tags in its labels.
const inert = (text) => String(text).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

function backendLook(backend) {
  const colours = themed("series").split(" ");
  const place = SETTINGS.backends.indexOf(backend);
  return { color: colours[place % colours.length], symbol: SYMBOLS[place % SYMBOLS.length] };
}

const axisTitle = (text) => ({ text: inert(text), standoff: 8, font: { size: 12 } });
const chartAxis = (settings) => ({ gridcolor: themed("grid"), linecolor: themed("line"), zeroline: false, automargin: true, ...settings });

let drawing = Promise.resolve(); // one at a time, so that the first shows early and the page stays responsive
const pause = () => new Promise((resolve) => setTimeout(resolve, 20));

const pendingCharts = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      pendingCharts.unobserve(target);
      drawing = drawing.then(() => drawChart(target)).catch(reportError);
    }
  },
  { rootMargin: "900px" },
);

async function drawChart(holder) {
  try {
    await loadChartLibrary();
  } catch (error) {
    holder.replaceWith(el("p", { class: "alert" }, `${error.message} Install plotly and run “conformance report”.`));
    return;
  }
  if (!holder.isConnected) return;
  const { traces, layout } = holder.figure(holder.clientWidth);
  const shared = {
    paper_bgcolor: themed("page"),
    plot_bgcolor: themed("page"),
    font: { family: getComputedStyle(document.body).fontFamily, size: 11, color: themed("text") },
    margin: { l: 10, r: 10, t: 26, b: 10 },
    modebar: { bgcolor: themed("page"), color: themed("muted"), activecolor: themed("text") },
    legend: { orientation: "h", x: 0, y: 1.01, yanchor: "bottom", font: { size: 12 } },
    hovermode: "closest",
    dragmode: matchMedia("(pointer: coarse), (max-width: 560px)").matches ? false : "zoom", // a finger must scroll the page
  };
  const config = { ...LOCALE, responsive: true, displaylogo: false, modeBarButtons: [["zoom2d", "pan2d", "resetScale2d", "toImage"]] };
  await Plotly.newPlot(holder, traces, { ...shared, ...layout }, config);
  holder.on("plotly_afterplot", () => thinLabels(holder));
  thinLabels(holder);
  if (holder.zoomKey) await keepZoom(holder);
  await pause();
}

// Plotly lets the labels of a log axis, and long ones of any axis, run into each other.
function thinLabels(holder) {
  const kept = [];
  const labels = [...holder.querySelectorAll("[class$='tick'] text")].map((label) => [label, label.getBoundingClientRect()]);
  for (const [label, box] of labels) {
    const collides = kept.some((other) => box.left < other.right + 4 && other.left < box.right + 4 && box.top < other.bottom - 2 && other.top < box.bottom - 2);
    label.style.visibility = collides ? "hidden" : "";
    if (!collides) kept.push(box);
  }
}

// The URL holds the zoom of one chart, as its key and then `axis:low:high` for each axis that was moved.
async function keepZoom(holder) {
  const [key, ...axes] = (currentView().zoom ?? "").split(" ");
  const ranges = (key === holder.zoomKey ? axes : []).map((text) => text.split(":")).map(([axis, ...ends]) => [axis, ends.map(Number)]);
  const names = ["xaxis", "xaxis2", "yaxis"].filter((axis) => holder.layout[axis]);
  const whole = new Map(names.map((axis) => [axis, String(holder.layout[axis].range)]));
  const valid = ranges.filter(([axis, ends]) => whole.has(axis) && ends.length === 2 && ends.every(Number.isFinite));
  if (valid.length) await Plotly.relayout(holder, Object.fromEntries(valid.map(([axis, ends]) => [`${axis}.range`, ends])));
  holder.on("plotly_relayout", () => {
    const moved = names.filter((axis) => !holder.layout[axis].autorange && String(holder.layout[axis].range) !== whole.get(axis));
    const texts = moved.map((axis) => [axis, ...holder.layout[axis].range.map((end) => Number(end.toPrecision(9)))].join(":"));
    amendView({ zoom: moved.length > 0 && [holder.zoomKey, ...texts].join(" ") });
  });
}

// `figure` takes the chart's width, and returns its traces and layout. With a `zoomKey`, links keep its zoom.
function chart(label, height, figure, zoomKey) {
  const holder = el("div", { class: "chart", role: "figure", "aria-label": label, style: `height: ${height}px` });
  Object.assign(holder, { figure, zoomKey });
  pendingCharts.observe(holder);
  return holder;
}

function discardCharts() {
  pendingCharts.disconnect();
  for (const holder of document.querySelectorAll(".js-plotly-plot")) Plotly.purge(holder);
}
