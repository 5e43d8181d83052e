// Filter and sort the matrix, from the standings of each slice.
"use strict";

const PARTS = embedded("matrix-parts");
const table = document.getElementById("matrix");
const backends = [...table.tHead.rows[0].cells].slice(1).map((cell) => cell.textContent);
const rows = [...table.tBodies[0].rows];

function combined(allParts, slices) {
  const parts = allParts.filter(([slice]) => slices[slice]);
  const [slice, rank, weight, figure] = parts.reduce((a, b) => ((b[1] - a[1] || b[2] - a[2]) > 0 ? b : a), [-1, 0, 0, ""]);
  const count = (verdict) => parts.reduce((sum, part) => sum + (part[4][DATA.verdicts.indexOf(verdict)] ?? 0), 0);
  return { rank, grade: GRADES.ranks[rank], weight, figure, dtype: figure && DATA.slices[slice].dtype, count, isEmpty: !parts.length };
}

// A square with news leaves the dtype open, so that its page opens on what is new.
function showStanding(cell, { grade, figure, dtype, count }, op, backend, view) {
  const isNew = count("fail") + count("error") > 0;
  const link = cell.firstElementChild;
  link.className = grade;
  link.title = `${op} on ${backend}: ${GRADES.words[grade]}`;
  link.href = `op.html${viewHash({ op, backend, dtype: view.dtype || (!isNew && dtype), device: view.device })}`;
  link.textContent = `${GRADES.marks[grade]} ${figure}`;
  if (isNew || count("known")) link.append(" ", !isNew && "particular" in cell.dataset ? el("span", { class: "tag" }, "this CPU") : baselineTag(isNew));
}

// Compared entry by entry: how many backends have each grade, worst grade first, and then how grave those are.
function badness(standings) {
  const ranks = [...GRADES.ranks.keys()].slice(2).reverse();
  const counts = ranks.map((rank) => standings.filter((standing) => standing.rank === rank).length);
  return [...counts, Math.max(...standings.map((standing) => standing.weight))];
}

function worstFirst(a, b) {
  const place = a.badness.findIndex((value, index) => value !== b.badness[index]);
  return place < 0 ? 0 : b.badness[place] - a.badness[place];
}

// Returns the standings of each op that the search and the family let through.
function showMatrix(view) {
  const slices = slicesOf(view);
  const sortColumn = backends.indexOf(view.sort.split("/")[1]);
  const entries = rows.map((row) => {
    const { op } = row.dataset;
    const standings = backends.map((backend, column) => {
      const standing = combined(PARTS[`${op}/${backend}`] ?? [], slices);
      showStanding(row.cells[column + 1], standing, op, backend, view);
      row.cells[column + 1].classList.toggle("unmatched", Boolean(view.verdict) && !standing.count(view.verdict));
      return standing;
    });
    row.querySelector("a").href = `op.html${viewHash({ op, dtype: view.dtype, device: view.device })}`;
    const cells = standings.reduce((sum, standing) => sum + (view.verdict ? standing.count(view.verdict) : !standing.isEmpty), 0);
    row.hidden = !matchesOp(op, view) || !cells;
    return { row, op, standings, cells, badness: badness(sortColumn < 0 ? standings : [standings[sortColumn]]) };
  });
  if (view.sort) entries.sort(worstFirst);
  table.tBodies[0].append(...entries.map(({ row }) => row));
  const shown = entries.filter(({ row }) => !row.hidden);
  const cells = view.verdict ? `${plural(shown.reduce((sum, each) => sum + each.cells, 0), "cell")} in ` : "";
  form.elements.shown.value = shown.length ? `${cells}${shown.length} of ${rows.length} ops` : "No op matches these filters";
  return entries.filter(({ op }) => matchesOp(op, view)).map(({ standings }) => standings);
}
