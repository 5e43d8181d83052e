// Assemble the page of one op, for the view that the URL names.
"use strict";

const page = document.getElementById("op");
const firstAmong = (options, ...wishes) => wishes.find((wish) => options.includes(wish)) ?? options[0];

// Whatever the URL leaves open is chosen so that the first finding shows.
function resolveView(op, view) {
  const cell = op.cells.find((each) => cellId(each) === view.cell);
  const backend = backendsOf(op.cells).includes(view.backend) ? view.backend : undefined;
  const chosen = op.findings.find((finding) => finding.number === view.finding);
  const findings = op.findings.filter((finding) => !backend || finding.backends.includes(backend) || finding === chosen);
  const isWanted = (each) => ["backend", "device", "dtype"].every((key) => !view[key] || view[key] === each[key]);
  const sightings = (chosen ? [chosen] : findings).flatMap((finding) => finding.sightings);
  const lead = cell ?? (sightings.find((each) => isWanted(each.cell)) ?? sightings[0])?.cell;
  const devices = distinct(op.cells.map((each) => each.device));
  const device = firstAmong(devices, view.device, lead?.device, op.cells.find((each) => each.backend === backend)?.device);
  const dtypes = distinct(op.cells.filter((each) => each.device === device).map((each) => each.dtype));
  const dtype = firstAmong(dtypes, view.dtype, lead?.dtype, "float32");
  const cells = op.cells.filter((each) => each.device === device && each.dtype === dtype);
  const regionOf = (check, name) => (name?.startsWith("(") || cells.some((each) => each.check === check && each.name === name) ? name : undefined);
  const granted = { cell: cell && view.cell, finding: chosen?.number, backend, device, dtype, region: regionOf("values", view.region), gradient: regionOf("gradients", view.gradient) };
  const lacking = Object.keys(granted).filter((key) => view[key] && view[key] !== granted[key]);
  return { cell, chosen, backend, findings, sightings, devices, device, dtypes, dtype, cells, lacking: lacking.map((key) => [key, view[key]]) };
}

// The cells of one check, under a chooser of regions that is kept in the URL as `key`.
function errorSection(op, view, check, key, heading) {
  const all = view.cells.filter((cell) => cell.check === check && cell.profile);
  if (!all.length) return null;
  const faulty = all.filter((cell) => isFaulty(cell) && (!view.backend || cell.backend === view.backend));
  const groups = [...(all.some((cell) => cell.core) ? [["(core)", "core regions"]] : []), ["(all)", "all regions"]];
  const names = distinct(all.map((cell) => cell.name));
  const gravest = view.sightings.map((each) => each.cell).filter((cell) => faulty.includes(cell));
  const usual = gravest[0]?.name;
  const chosen = firstAmong([...groups.map(([value]) => value), ...names], currentView()[key], view.cell?.check === check && view.cell.name, usual);
  const cells = all.filter((cell) => chosen === "(all)" || (chosen === "(core)" ? cell.core : cell.name === chosen));
  const labelled = names.map((name) => [name, faulty.some((cell) => cell.name === name) ? `${name} ✗` : name]);
  const charts = errorCharts(op, cells, view.backend, key);
  const explanation =
    "Each mark is the largest error in a bin of inputs; large bold marks hold failing points. Errors under 1/32 are drawn at 1/32. " +
    "The dashed limit leaves out any atol or condition number, so points above it may pass. Drag to zoom.";
  return section(
    check,
    `${heading} in ${view.dtype}`,
    charts.length > 0 && explanation,
    el("div", { class: "controls" }, chooser(key, "Region", [...groups, ...labelled], chosen, { dtype: view.dtype, zoom: "" })),
    charts,
    heatMaps(op, cells, view.backend),
    statisticsTable(cells),
  );
}

const gradeOf = (op, view, backend) => op.grades.get(`${backend}/${view.device}/${view.dtype}`) ?? "absent";

function backendChips(op, view) {
  const chip = (backend, look, text, title) => {
    const href = changedView({ backend, cell: "", finding: "", dtype: view.dtype, device: view.devices.length > 1 && view.device });
    return el("a", { id: `backend-${backend ?? ""}`, class: `chip ${look}`, href, title, "aria-current": backend === view.backend && "true" }, text);
  };
  const graded = backendsOf(op.cells).map((backend) => {
    const grade = gradeOf(op, view, backend);
    return chip(backend, grade, `${GRADES.marks[grade]} ${backend}`, GRADES.words[grade]);
  });
  return el("nav", { class: "chips", "aria-label": "Backends" }, chip(undefined, "absent", "All backends"), graded);
}

function opContent(op, view) {
  const standing = view.backend && ` On ${view.backend} in ${view.dtype}: ${GRADES.words[gradeOf(op, view, view.backend)]}.`;
  const pinned = { cell: "", region: "", gradient: "", arrays: "", zoom: "", dtype: view.dtype, device: view.device };
  const choose = (key, label, options) => {
    const { [key]: chosen, ...others } = pinned;
    return chooser(key, label, options, chosen, others);
  };
  return [
    el("h1", {}, op.name, muted(`(${op.args.join(", ")})`)),
    el("p", { class: "lead" }, op.summary && `${op.summary}. `, `Family: ${op.family}.`, standing),
    op.oracle_covers && el("p", { class: "lead" }, `Judged only within the oracle’s domain: ${op.oracle_covers}.`),
    view.lacking.length > 0 && el("p", { class: "alert" }, lackText(view.lacking)),
    el(
      "div",
      { class: "controls" },
      choose("dtype", "Dtype", view.dtypes),
      view.devices.length > 1 && choose("device", "Device", view.devices),
      backendChips(op, view),
    ),
    view.cell && cellSection(op, view.cell),
    findingsSection(op, view),
    errorSection(op, view, "values", "region", "Error against input"),
    lengthsSection(view),
    arithmeticSection(view.cells),
    op.searches.length > 0 && section("searches", "Sweeps and hunts", null, op.searches.map((text) => el("div", { class: "snippet" }, el("pre", {}, text)))),
    frequenciesSection(view.cells),
    documentedSection(op, view.cells),
    edgesSection(view.cells),
    errorSection(op, view, "gradients", "gradient", "Gradients"),
    agreementSection(view.cells),
    cellsSection(view.cells),
  ];
}

function opList(name) {
  return [
    el("h1", {}, name ? `This report has no op “${name}”` : "Ops"),
    el("div", { class: "chips" }, SETTINGS.ops.map((op) => el("a", { href: viewHash({ op }) }, op))),
  ];
}

let shownView = {};

async function showPage() {
  const hash = location.hash;
  const view = currentView();
  const op = SETTINGS.ops.includes(view.op) && (await loadOp(view.op).catch((error) => error));
  if (hash !== location.hash) return;
  const [focused, scrolled] = [document.activeElement?.id, scrollY];
  discardCharts();
  const content = op instanceof Error ? el("p", { class: "alert" }, op.message) : op ? opContent(op, resolveView(op, view)) : opList(view.op);
  page.replaceChildren(el("div", {}, content));
  document.title = `${view.op ?? "Ops"} · Conformance`;
  const hasMoved = view.op !== shownView.op || ["cell", "finding"].some((key) => view[key] && view[key] !== shownView[key]);
  scrollTo(0, hasMoved ? 0 : scrolled);
  if (hasMoved && view.finding) document.getElementById(`finding-${view.finding}`)?.scrollIntoView({ block: "nearest" });
  document.getElementById(hasMoved ? "cell" : focused)?.focus({ preventScroll: true });
  shownView = view;
}

addEventListener("hashchange", showPage);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", showPage);
showPage();
