// The form of filters, which lives in the URL, and the findings that pass it.
"use strict";

const DATA = embedded("filter-data");
const form = document.getElementById("filters");
const findingList = document.getElementById("findings");
const FINDINGS = [...findingList.children].map((item) => ({ ...item.dataset, item, seen: JSON.parse(item.dataset.seen) }));

// A slice is a device, a dtype and a check.
const slicesOf = (view) => DATA.slices.map((slice) => Object.keys(slice).every((key) => !view[key] || view[key] === slice[key]));

const matchesOp = (op, view) => DATA.ops[op].names.includes(view.q.trim().toLowerCase()) && (!view.family || view.family === DATA.ops[op].family);

// Each with the severity that it has in the chosen cells, new ones first and then the gravest.
function chosenFindings(view) {
  const slices = slicesOf(view);
  return FINDINGS.filter((finding) => matchesOp(finding.op, view) && ["owner", "state"].every((key) => !view[key] || view[key] === finding[key]))
    .map((finding) => {
      const here = finding.seen.filter(([backend, slice]) => slices[slice] && (!view.backend || view.backend === backend));
      const [rank, usual] = [here, finding.seen].map((seen) => Math.max(-1, ...seen.map(([, , each]) => each)));
      return { ...finding, rank, severity: GRADES.severities[rank], isLesser: rank < usual };
    })
    .filter(({ severity }) => severity && (!view.severity || view.severity === severity))
    .sort((a, b) => (b.state === "new") - (a.state === "new") || b.rank - a.rank || a.isLesser - b.isLesser);
}

const findingLink = ({ op, number }, { backend, dtype, device }) => `op.html${viewHash({ op, finding: number, backend, dtype, device })}`;

function showFindings(findings, view) {
  for (const { item } of FINDINGS) item.hidden = true;
  for (const finding of findings) {
    const chip = severityChip(finding.severity);
    if (finding.isLesser) chip.append(el("small", {}, "under this filter"));
    finding.item.querySelector(".severity").replaceWith(chip);
    finding.item.querySelector("a").href = findingLink(finding, view);
    finding.item.hidden = false;
    findingList.append(finding.item);
  }
}

// `show` is called with the view now, and whenever it changes.
function followFilters(show) {
  const notice = document.getElementById("unknown");
  const fields = [...form.querySelectorAll("[name]")];
  const formView = () => Object.fromEntries(new FormData(form));
  function readUrl() {
    const view = currentView();
    for (const field of fields) field.value = view[field.name] ?? "";
    const unknown = fields.filter((field) => field.selectedIndex === -1);
    notice.textContent = lackText(unknown.map(({ name }) => [name, view[name]]));
    notice.hidden = !unknown.length;
    for (const field of unknown) field.value = "";
    show(formView());
  }
  form.addEventListener("input", () => {
    history.replaceState(null, "", viewHash(formView()));
    readUrl();
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  addEventListener("hashchange", readUrl);
  form.hidden = false;
  readUrl();
}

// Following a link notes its place in the URL, so that Back returns to it. `placeOf` names a link's place.
function returnToLinks(container, placeOf) {
  container.addEventListener("click", (event) => {
    const link = event.target.closest("a");
    if (link) amendView({ at: placeOf(link) });
  });
  const { at } = currentView();
  const link = at && [...container.querySelectorAll("a")].find((each) => placeOf(each) === at);
  if (!link) return;
  history.scrollRestoration = "manual";
  link.scrollIntoView({ block: "center", inline: "center" });
  link.focus({ preventScroll: true });
}
