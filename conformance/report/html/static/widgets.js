// Small parts that the sections of the op page share.
"use strict";

const VERDICT_LOOKS = {
  pass: ["conforms", "✓"],
  fixed: ["conforms", "✓"],
  error: ["error", "?"],
  skipped: ["absent", "·"],
  unsupported: ["absent", "·"],
};

const changedView = (changes) => viewHash({ ...currentView(), ...changes });
const cellHash = (cell) => viewHash({ op: cell.op, backend: cell.backend, cell: cellId(cell) });
const code = (text) => el("code", {}, text);
const muted = (text) => el("span", { class: "muted" }, text);

function section(id, heading, explanation, ...children) {
  return el("section", { id, tabindex: -1 }, el("h2", {}, heading), explanation && el("p", {}, explanation), children);
}

function verdictChip(cell, text = cell.verdict) {
  const [look, mark] = cell.severity ? [cell.severity, GRADES.marks[cell.severity]] : (VERDICT_LOOKS[cell.verdict] ?? VERDICT_LOOKS.error);
  const suffix = ["known", "fixed"].includes(cell.verdict) && text !== cell.verdict ? ` ${cell.verdict}` : "";
  const title = [cell.verdict, cell.severity, ...Object.keys(cell.faults), cell.reason].filter(Boolean).join("; ");
  return el("a", { class: `chip ${look}`, href: cellHash(cell), title }, `${mark} ${text}${suffix}`);
}

// The first entry of a row heads it. Columns from `numbersFrom` on are aligned as numbers.
function dataTable(label, headers, rows, numbersFrom = Infinity) {
  const look = (column) => (column >= numbersFrom ? "number" : "");
  const line = (row) => row.map((entry, column) => el(column ? "td" : "th", { class: look(column), scope: !column && "row" }, entry));
  const head = el("tr", {}, headers.map((header, column) => el("th", { class: look(column), scope: "col" }, header)));
  const table = el("table", {}, el("thead", {}, head), el("tbody", {}, rows.map((row) => el("tr", {}, line(row)))));
  return el("div", { class: "frame tall", tabindex: 0, role: "region", "aria-label": label }, table);
}

function facts(entries) {
  const shown = entries.filter(([, value]) => isPresent(value));
  return el("dl", { class: "facts" }, shown.map(([term, value]) => [el("dt", {}, term), el("dd", {}, value)]));
}

// `options` are values, or pairs of a value and its label. `alsoSet` holds further changes to the view.
function chooser(key, label, options, chosen, alsoSet = {}) {
  const entries = options.map((option) => (Array.isArray(option) ? option : [option, option]));
  const select = el(
    "select",
    { id: `choose-${key}`, onchange: () => (location.hash = changedView({ [key]: select.value, ...alsoSet })) },
    entries.map(([value, text]) => new Option(text, value, false, value === chosen)),
  );
  return el("label", {}, label, select);
}

function snippet(title, buttonLabel, text) {
  const pre = el("pre", { tabindex: 0 }, text);
  const button = el("button", { type: "button", "aria-live": "polite", onclick: copy }, buttonLabel);
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(pre); // pages served over plain HTTP have no clipboard
      button.textContent = document.execCommand("copy") ? "Copied" : "Selected: copy it by hand";
    }
    setTimeout(() => (button.textContent = buttonLabel), 2000);
  }
  return el("div", { class: "snippet" }, el("header", {}, title, button), pre);
}
