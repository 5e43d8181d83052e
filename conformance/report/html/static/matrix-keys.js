// Arrow keys move between the cells of the matrix.
"use strict";

document.getElementById("matrix").addEventListener("keydown", (event) => {
  const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
  const cell = event.target.closest("tbody :is(td, th)");
  if (!step || !cell || event.altKey || event.metaKey) return;
  const visible = [...cell.closest("tbody").rows].filter((row) => !row.hidden);
  const row = visible[visible.indexOf(cell.parentElement) + step[0]];
  row?.cells[cell.cellIndex + step[1]]?.querySelector("a").focus();
  event.preventDefault();
});
