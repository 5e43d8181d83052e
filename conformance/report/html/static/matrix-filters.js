// Filter and sort the matrix, from the standings of each slice: a device, a dtype and a check.
"use strict";

const DATA = embedded("filter-data");
const form = document.getElementById("filters");
const table = document.getElementById("matrix");
const backends = [...table.tHead.rows[0].cells].slice(1).map((cell) => cell.textContent);
const rows = [...table.tBodies[0].rows];
const verdictBit = (verdict) => 1 << DATA.verdicts.indexOf(verdict);

function combined(allParts, chosenSlices) {
  const parts = allParts.filter(([slice]) => chosenSlices[slice]);
  const measured = parts.filter(([, , , error]) => error);
  const direct = measured.filter(([slice]) => DATA.ulpChecks.includes(DATA.slices[slice].check));
  const errors = (direct.length ? direct : measured).map(([, , , error]) => error);
  return {
    rank: Math.max(0, ...parts.map(([, rank]) => rank)),
    verdicts: parts.reduce((all, [, , verdicts]) => all | verdicts, 0),
    error: errors.sort((a, b) => parseNumber(b) - parseNumber(a) || 0)[0] ?? "",
  };
}

function showStanding(cell, standing, op, backend, view) {
  const grade = DATA.grades[standing.rank];
  const isNew = standing.verdicts & (verdictBit("fail") | verdictBit("error"));
  const link = cell.firstElementChild;
  link.className = grade;
  link.title = `${op} on ${backend}: ${GRADES.words[grade]}`;
  link.href = `op.html${viewHash({ op, backend, dtype: view.dtype, device: view.device })}`;
  link.textContent = `${GRADES.marks[grade]} ${standing.error}`;
  if (isNew || standing.verdicts & verdictBit("known")) link.append(" ", baselineTag(isNew));
}

// Compared entry by entry: how many backends have each grade, worst grade first, and then the largest error.
function badness(standings) {
  const ranks = [...DATA.grades.keys()].slice(2).reverse();
  const counts = ranks.map((rank) => standings.filter((standing) => standing.rank === rank).length);
  return [...counts, Math.max(...standings.map((standing) => parseNumber(standing.error || -1)))];
}

function worstFirst(a, b) {
  const place = a.badness.findIndex((value, index) => value !== b.badness[index]);
  return place < 0 ? 0 : b.badness[place] - a.badness[place];
}

function applyFilters() {
  const view = Object.fromEntries(new FormData(form));
  const chosenSlices = DATA.slices.map((slice) => Object.keys(slice).every((key) => !view[key] || view[key] === slice[key]));
  const wanted = view.verdict ? verdictBit(view.verdict) : -1;
  const sortColumn = backends.indexOf(view.sort.split("/")[1]);
  const entries = rows.map((row) => {
    const { op, family, aliases } = row.dataset;
    const standings = backends.map((backend, column) => {
      const standing = combined(DATA.parts[`${op}/${backend}`] ?? [], chosenSlices);
      showStanding(row.cells[column + 1], standing, op, backend, view);
      row.cells[column + 1].classList.toggle("unmatched", Boolean(view.verdict) && !(standing.verdicts & wanted));
      return standing;
    });
    row.hidden = !(
      `${row.cells[0].textContent} ${aliases}`.toLowerCase().includes(view.q.trim().toLowerCase()) &&
      (!view.family || view.family === family) &&
      standings.some((standing) => standing.verdicts & wanted)
    );
    return { row, badness: badness(sortColumn < 0 ? standings : [standings[sortColumn]]) };
  });
  if (view.sort) entries.sort(worstFirst);
  table.tBodies[0].append(...entries.map(({ row }) => row));
  const shown = rows.filter((row) => !row.hidden).length;
  form.elements.shown.value = shown ? `${shown} of ${rows.length} ops` : "No op matches these filters";
  return view;
}

function readUrl() {
  const view = currentView();
  for (const field of form.querySelectorAll("[name]")) {
    field.value = view[field.name] ?? "";
    if (field.selectedIndex === -1) field.value = "";
  }
  applyFilters();
}

form.addEventListener("input", () => history.replaceState(null, "", viewHash(applyFilters())));
form.addEventListener("submit", (event) => event.preventDefault());
document.getElementById("to-matrix").addEventListener("click", (event) => {
  event.preventDefault(); // the fragment holds the filters
  const heading = document.getElementById("matrix-heading");
  heading.scrollIntoView();
  heading.focus();
});
addEventListener("hashchange", readUrl);
form.hidden = false;
if (location.hash) readUrl(); // without filters, the matrix is right as it was written
