// Building elements, and keeping the view in the URL. Text is only ever added as text nodes.
"use strict";

const embedded = (id) => JSON.parse(document.getElementById(id).textContent);
const GRADES = embedded("grades");
const distinct = (values) => [...new Set(values)];
const isPresent = (value) => value !== undefined && value !== null && value !== false && value !== "";

function el(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (isPresent(value)) element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter(isPresent));
  return element;
}

const currentView = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

function viewHash(view) {
  const entries = Object.entries(view).filter(([, value]) => value);
  return `#${new URLSearchParams(entries).toString().replaceAll("%2F", "/")}`;
}

const parseNumber = (text) => Number(String(text).replace("inf", "Infinity"));

const baselineTag = (isNew) => el("span", { class: isNew ? "tag new" : "tag" }, isNew ? "new" : "known");

const countText = (count) => count.toLocaleString("en-US");
const plural = (count, noun) => `${countText(count)} ${noun}${count === 1 ? "" : "s"}`;
const severityChip = (severity) => el("span", { class: `chip severity ${severity}` }, `${GRADES.marks[severity]} ${severity}`);

// Without a step in the history, and without the event that draws the page again.
const amendView = (changes) => history.replaceState(null, "", viewHash({ ...currentView(), ...changes }));

// A link may come from another run. What it asks for in vain is named, and never replaced in silence.
const lackText = (pairs) => pairs.map(([key, value]) => `This report has no ${key} “${value}” here, so the link’s choice is left out.`).join(" ");
