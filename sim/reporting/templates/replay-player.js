// The dice, the log and the controls. `view` draws the rest.

const SECONDS_A_STEP = 0.9;
let timer = null;

// The dice.

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
// By its sides. Any other die is round.
const OUTLINES = {
  4: ["polygon", { points: "0,-1.95 1.95,1.5 -1.95,1.5" }],
  6: ["rect", { x: -1.85, y: -1.85, width: 3.7, height: 3.7, rx: 0.6 }],
  8: ["polygon", { points: star(2, 1.95, 1.95) }],
  10: ["polygon", { points: "0,-1.95 1.95,0.55 0,1.95 -1.95,0.55" }],
  12: ["polygon", { points: "0,-1.95 1.95,-0.5 1.2,1.8 -1.2,1.8 -1.95,-0.5" }],
};

function die(face, sides) {
  const pips = sides === 6 ? PIPS[face - 1] : null;
  const marks = pips?.map((pip) => svg("circle", { cx: (pip % 3) - 1, cy: Math.floor(pip / 3) - 1, r: 0.36 }));
  const outline = svg(...(OUTLINES[sides] ?? ["rect", { ...OUTLINES[6][1], rx: 1.85 }]));
  const attributes = { class: "die", viewBox: "-2 -2 4 4", role: "img", "aria-label": sides === 6 ? face : `${face} on d${sides}` };
  return svg("svg", attributes, outline, ...(marks ?? [svg("text", { y: sides === 4 ? 0.35 : 0.1 }, String(face))]));
}

function drawDice(step) {
  byId("dice").replaceChildren(
    ...step.rolls.map(({ who, side, faces, sides, result }) => {
      const dice = faces.map((face) => die(face, sides));
      return html("div", { class: `roll ${side}` }, ...dice, html("span", {}, html("b", {}, result), ` ${who}`));
    }),
  );
  byId("result").hidden = at !== last;
  byId("no-dice").hidden = at === last || step.rolls.length > 0;
}

// The log.

const opensATurn = (number) => number === 0 || steps[number].turn !== steps[number - 1].turn;

function writeLog() {
  for (const [number, step] of steps.entries()) {
    const lines = step.lines.map((text) => {
      const indent = Math.min(text.length - text.trimStart().length, 8);
      return html("div", { style: `padding-left: ${indent * 0.4}em` }, text.trim());
    });
    const opens = number > 0 && opensATurn(number);
    byId("log").append(html("div", { class: opens ? "step opens" : "step", "data-step": number }, ...lines));
  }
}

function followInLog() {
  const log = byId("log");
  const current = log.children[at];
  for (const [number, step] of [...log.children].entries()) {
    step.classList.toggle("current", number === at);
    step.classList.toggle("later", number > at);
  }
  // Not scrollIntoView, which would also scroll the page, or the notebook around it.
  const top = current.offsetTop - log.scrollTop;
  if (log.clientHeight < 300) {
    log.scrollTop = current.offsetTop; // on a phone, only the top of the log is on the screen
  } else if (top < 0 || top + current.offsetHeight > log.clientHeight) {
    log.scrollTop = current.offsetTop - Math.max(0, (log.clientHeight - current.offsetHeight) / 3);
  }
}

// Moving through the match.

function draw() {
  const [step, frame] = [steps[at], frames[at]];
  view.draw(step, frame);
  drawDice(step);
  setClass(byId("turn"), step.side ?? "");
  byId("turn").textContent = step.title;
  byId("circumstances").textContent = ofType(frame, "circumstance").map(([, { name }]) => name).join(", ");
  byId("count").textContent = `Step ${at} of ${last}`;
  byId("slider").value = at;
  for (const id of ["start", "previous-turn", "previous"]) byId(id).setAttribute("aria-disabled", at === 0);
  for (const id of ["next", "next-turn", "end"]) byId(id).setAttribute("aria-disabled", at === last);
}

const pause = () => (SECONDS_A_STEP / Number(byId("speed").value)) * (steps[at].rolls.length ? 1.6 : 1);
let addressTimer = null;

function show(number) {
  const wanted = Math.max(0, Math.min(number, last));
  picture.classList.toggle("gliding", wanted === at + 1 && Number(byId("speed").value) <= 4);
  at = wanted;
  draw();
  followInLog();
  // Browsers refuse a flood of changes to the address, and a notebook's frame has none.
  clearTimeout(addressTimer);
  if (location.protocol !== "about:") addressTimer = setTimeout(() => history.replaceState(null, "", `#${at}`), 350);
}

function setPlaying(playing) {
  clearTimeout(timer);
  timer = playing && at < last ? setTimeout(() => (show(at + 1), setPlaying(true)), pause() * 1000) : null;
  byId("play").textContent = timer === null ? "Play" : "Pause";
}

function go(number) {
  setPlaying(false);
  show(number);
}

function nearestTurn(direction) {
  let number = at + direction;
  while (number > 0 && number < last && !opensATurn(number)) number += direction;
  return number;
}

const ACTIONS = {
  start: () => go(0),
  "previous-turn": () => go(nearestTurn(-1)),
  previous: () => go(at - 1),
  next: () => go(at + 1),
  "next-turn": () => go(nearestTurn(1)),
  end: () => go(last),
  play() {
    if (timer !== null) return setPlaying(false);
    show(at === last ? 0 : at + 1);
    setPlaying(true);
  },
};

function onKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches("select")) return;
  if (event.key === " " && event.target.matches("button:focus-visible")) return;
  const turn = event.shiftKey ? "-turn" : "";
  const action = { ArrowLeft: `previous${turn}`, ArrowRight: `next${turn}`, Home: "start", End: "end", " ": "play" }[event.key];
  if (!action) return;
  event.preventDefault();
  ACTIONS[action]();
}

function pick(event) {
  const key = event.target.closest("[data-key]")?.dataset.key ?? null;
  picked = key === picked ? null : key;
  draw();
}

const stepInAddress = () => Number(/^#(\d+)$/.exec(location.hash)?.[1] ?? 0);

for (const [id, action] of Object.entries(ACTIONS)) {
  byId(id).addEventListener("click", (event) => {
    if (event.detail) byId(id).blur(); // after a click with the mouse, space plays
    action();
  });
}
byId("slider").max = last;
byId("slider").addEventListener("input", (event) => go(Number(event.target.value)));
byId("speed").addEventListener("change", () => setPlaying(timer !== null));
byId("log").addEventListener("click", (event) => {
  const step = event.target.closest(".step");
  if (step) go(Number(step.dataset.step));
});
picture.addEventListener("click", pick);
byId("roster").addEventListener("click", pick);
document.addEventListener("keydown", onKey);
window.addEventListener("hashchange", () => go(stepInAddress()));
window.addEventListener("resize", () => {
  view.measure();
  draw();
});

byId("result").textContent = story.result;
writeLog();
view.open();
show(stepInAddress());
