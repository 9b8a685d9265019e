// The story, and what both views and the player draw it with. A page has this, a view, and the player.
// Users' text reaches the page only as text nodes.
"use strict";

const byId = (id) => document.getElementById(id);
const picture = document.querySelector("#scene > svg");
const story = JSON.parse(byId("data").textContent);

// The result is a step of its own, after the last that the match has.
const steps = [
  ...story.steps,
  { turn: -1, side: null, title: "The result", lines: [story.result], changes: [], focus: [], strokes: [], rolls: [] },
];
const last = steps.length - 1;

// Everything on the table after each step. What a step leaves alone is shared with the one before.
const frames = [];
for (const step of steps) {
  const frame = new Map(frames.at(-1));
  for (const [key, change] of step.changes) {
    if (change) frame.set(key, { ...frame.get(key), ...change });
    else frame.delete(key);
  }
  frames.push(frame);
}
const ofType = (frame, type) => [...frame].filter(([, thing]) => thing.type === type);

const isOut = ({ presence }) => presence === "fallen" || presence === "lost";

let at = 0;
let picked = null;

function roleOf(key) {
  const { focus } = steps[at];
  const sideOf = (figure) => frames[at].get(figure).side;
  const role = focus.includes(key) && (sideOf(key) === sideOf(focus[0]) ? "acting" : "target");
  return `${role || ""} ${key === picked ? "picked" : ""}`;
}

// Making elements.

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter((child) => child));
  return element;
}
const html = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS(picture.namespaceURI, tag), attributes, children);
const setClass = (element, name) => element.getAttribute("class") === name || element.setAttribute("class", name);
const icon = (reach, ...children) =>
  svg("svg", { viewBox: `${-reach} ${-reach} ${2 * reach} ${2 * reach}`, "aria-hidden": true }, ...children);

// Whether any of what a part of the page is drawn from has changed since it was last asked.
const drawnFrom = new Map();
function changed(part, ...sources) {
  const before = drawnFrom.get(part);
  drawnFrom.set(part, sources);
  return before?.length !== sources.length || sources.some((source, i) => source !== before[i]);
}

function star(points, outer, inner) {
  return Array.from({ length: 2 * points }, (_, i) => {
    const [reach, angle] = [i % 2 ? inner : outer, (Math.PI * i) / points];
    return `${reach * Math.sin(angle)},${-reach * Math.cos(angle)}`;
  }).join(" ");
}

const markerShape = ({ look, symbol }) =>
  svg("g", { class: `marker ${look}` }, svg("circle", { r: 1 }), svg("text", {}, symbol));

function line(kind, x1, y1, x2, y2) {
  return svg("line", { class: `stroke ${kind}`, x1, y1, x2, y2, "marker-end": `url(#to-${kind})` });
}

function resourceRow([, { name, amount, most }]) {
  const pips = Array.from({ length: Math.max(amount, most) }, (_, i) => html("i", { class: i < amount ? "pip full" : "pip" }));
  return html("div", { class: "resource" }, `${name} ${amount} of ${most} `, ...pips);
}

// Each entry is a group to sort by, a name, and a function that draws it. A name is listed once.
function writeLegend(entries) {
  const named = new Map();
  for (const [group, name, draw] of entries) if (!named.has(name)) named.set(name, [group, draw]);
  const ordered = [...named].sort(([one, [first]], [other, [second]]) => first - second || one.localeCompare(other));
  byId("legend").append(...ordered.map(([name, [, draw]]) => html("span", {}, draw(), name)));
}

const everyThing = () => new Set(steps.flatMap((step, i) => step.changes.map(([key]) => frames[i].get(key))));
