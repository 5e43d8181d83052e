// The overview: the gravest findings, a card for each backend, and the matrix, all under one set of filters.
"use strict";

const findingsLink = ({ q, dtype, device, check, family, backend, state }) => `findings.html${viewHash({ q, dtype, device, check, family, backend, state })}`;

function showCard(card, grades, view) {
  const findings = chosenFindings(view);
  const count = (grade) => grades.filter((each) => each === grade).length;
  const share = (grade) =>
    el("span", { class: grade, style: `flex: ${count(grade)}`, title: `${GRADES.words[grade]}: ${count(grade)}` }, `${GRADES.marks[grade]} ${Math.round((100 * count(grade)) / grades.length)}%`);
  card.querySelector(".bar").replaceChildren(...GRADES.ranks.filter(count).reverse().map(share));
  card.querySelector(".judged").textContent = grades.length > count("error") ? `Of ${plural(grades.length, "op")}.` : "Nothing was judged.";
  Object.assign(card.querySelector("p a"), { href: findingsLink(view), textContent: plural(findings.length, "finding"), hidden: !findings.length });
  const line = (finding) => {
    const title = finding.item.querySelector("a").textContent;
    const mark = el("span", { class: `chip ${finding.severity}`, title: finding.severity }, GRADES.marks[finding.severity]);
    return el("li", {}, mark, " ", el("a", { href: findingLink(finding, view), title }, title));
  };
  card.querySelector("ol").replaceChildren(...findings.slice(0, findingList.dataset.mostOnACard).map(line));
}

function showOverview(filters) {
  const view = { ...filters, state: { fail: "new", known: "known" }[filters.verdict] };
  const standings = showMatrix(view);
  const findings = chosenFindings(view);
  showFindings(findings.slice(0, findingList.dataset.most), view);
  Object.assign(document.getElementById("all-findings") ?? {}, { href: findingsLink(view), textContent: `All ${plural(findings.length, "finding")}` });
  document.querySelectorAll(".card").forEach((card, column) => {
    const grades = standings.map((row) => row[column].grade).filter((grade) => grade !== "absent");
    showCard(card, grades, { ...view, backend: backends[column] });
  });
}

function goToMatrix() {
  const heading = document.getElementById("matrix-heading");
  heading.scrollIntoView();
  heading.focus();
}

document.getElementById("to-matrix").addEventListener("click", (event) => {
  event.preventDefault(); // the fragment holds the filters
  goToMatrix();
});
for (const link of document.querySelectorAll("[data-to-matrix]")) link.addEventListener("click", () => addEventListener("hashchange", goToMatrix, { once: true }));
followFilters(showOverview);
returnToLinks(table, (link) => `${link.closest("tr").dataset.op}/${backends[link.closest("td, th").cellIndex - 1] ?? ""}`);
