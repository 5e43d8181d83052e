// Load the cells of one op, and the chart library, when they are first needed.
"use strict";

const SETTINGS = embedded("settings");
const loadedOps = new Map();

function loadScript(src) {
  return new Promise((resolve, reject) => {
    const script = el("script", {
      src,
      onload: () => resolve(script),
      onerror: () => reject(new Error(`${src} is missing from the report’s folder.`)),
    });
    document.head.append(script);
  });
}

// Each op's script calls this.
function receiveOp(packed) {
  document.currentScript.packed = packed;
}

const cellId = (cell) => [cell.op, cell.backend, cell.device, cell.dtype, cell.check, cell.name].join("/");
const isFaulty = (cell) => cell.verdict === "fail" || cell.verdict === "known";
const backendsOf = (cells) => SETTINGS.backends.filter((backend) => cells.some((cell) => cell.backend === backend));

async function unpack(name, packed) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const [{ info, grades, findings, searches }, cells] = await new Response(stream).json();
  const sighting = (each) => ({ ...each, cell: cells[each.cell], witness: each.witness ?? cells[each.cell].faults[each.cause].witness });
  for (const severity of GRADES.severities) {
    for (const each of findings.flatMap((finding) => finding.sightings)) if (each.severity === severity) cells[each.cell].severity = severity;
  }
  return {
    ...info,
    name,
    grades: new Map(Object.entries(grades)),
    cells,
    searches,
    findings: findings.map((finding, place) => ({ ...finding, number: String(place + 1), sightings: finding.sightings.map(sighting) })),
  };
}

function loadOp(name) {
  if (!loadedOps.has(name)) {
    loadedOps.set(name, loadScript(`ops/${encodeURIComponent(name)}.js`).then((script) => unpack(name, script.packed)));
  }
  return loadedOps.get(name);
}

let chartLibrary;
const loadChartLibrary = () => (chartLibrary ??= loadScript("assets/plotly.min.js"));
