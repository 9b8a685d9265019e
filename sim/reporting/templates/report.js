"use strict";
const words = new Intl.Collator("en", { numeric: true });
const asNumber = (text) => Number(text.replace(/[,%]/g, "").replace("inf", "Infinity"));

// A column of numbers sorts by value. Missing values come last either way.
function sortBy(heading) {
  const body = heading.closest("table").tBodies[0];
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of heading.parentNode.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const rows = [...body.rows].map((row) => ({ row, text: row.cells[heading.cellIndex].textContent }));
  const missing = ({ text }) => text === "-" || text === "";
  const known = rows.filter((each) => !missing(each));
  const numeric = known.every(({ text }) => !Number.isNaN(asNumber(text)));
  const compare = numeric ? (a, b) => asNumber(a) - asNumber(b) || 0 : words.compare;
  known.sort((a, b) => sign * compare(a.text, b.text));
  for (const { row } of [...known, ...rows.filter(missing)]) body.append(row);
}

for (const heading of document.querySelectorAll("table:has(tbody tr + tr) th")) {
  const button = Object.assign(document.createElement("button"), { type: "button", title: "Sort" });
  button.append(...heading.childNodes);
  heading.append(button);
  heading.addEventListener("click", () => sortBy(heading));
}

// On a phone a chart is shrunk to fit, and a tap shows it at its own size.
for (const image of document.images) {
  image.tabIndex = 0;
  image.addEventListener("click", () => image.classList.toggle("whole"));
  image.addEventListener("keydown", (event) => event.key === "Enter" && image.click());
}

function inflated(piece) {
  const bytes = Uint8Array.from(atob(piece), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
}

// A replay is unpacked when it is first opened. The frame keeps its script and styles to itself.
document.querySelectorAll("details.replay").forEach((fold, number) => {
  async function unpack() {
    const { pages, pieces } = JSON.parse(document.getElementById("replays").textContent);
    const texts = await Promise.all(pages[number].map((place) => inflated(pieces[place])));
    const frame = document.createElement("iframe");
    frame.sandbox = "allow-scripts";
    frame.title = fold.firstElementChild.textContent;
    frame.srcdoc = texts.join("");
    fold.lastElementChild.replaceWith(frame);
  }
  fold.addEventListener("toggle", unpack, { once: true });
});
