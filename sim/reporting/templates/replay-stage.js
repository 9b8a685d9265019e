// The view of a Stage, from the side. It is drawn in pixels, so that words keep their size.

const LINE = 19;
const MOST_BODIES = 5; // that are drawn for a group. Its number says the rest.

const isOnStage = ({ presence }) => presence === "standing" || presence === "fallen";
const onStage = (frame) => ofType(frame, "combatant").filter(([, combatant]) => isOnStage(combatant));
const placesIn = (frame) => onStage(frame).map(([, { x }]) => x);

// The camera. It moves only when somebody nears an edge, and is the same however a step is reached.

const spreadOf = (places) => (places.length ? Math.max(...places) - Math.min(...places) : 0);
const span = frames.reduce((widest, frame) => Math.max(widest, spreadOf(placesIn(frame))), 4) + 2;
const lefts = [];
for (const frame of frames) {
  const [places, left] = [placesIn(frame), lefts.at(-1)];
  const stays = places.every((x) => x >= left + 1 && x <= left + span - 1);
  lefts.push(stays ? (left ?? 0) : Math.min(...places) - Math.floor((span - spreadOf(places)) / 2));
}

let width = 600;
const unit = () => width / span;
const tall = () => Math.min(105, unit() * 1.45);
const floor = () => Math.round(tall() + 4.5 * LINE);
const across = (x) => (x - lefts[at]) * unit();
const within = (x, margin) => Math.max(margin, Math.min(x, width - margin));

// Where each is drawn. Those who share a place stand face to face, or one behind another.
function spotsOf(frame) {
  const everyone = onStage(frame);
  return new Map(
    everyone.map(([key, { x, facing }], number) => {
      const here = (some) => some.filter(([, other]) => other.x === x);
      const ahead = here(everyone.slice(0, number)).filter(([, other]) => other.facing === facing).length;
      const back = here(everyone).length > 1 ? 0.24 + 0.3 * ahead : 0;
      return [key, across(x) - facing * back * tall()];
    }),
  );
}

// Figures. One is 1 tall, with its feet at 0, and faces right.

const POSES = {
  guard: "M-.2 0L-.13 -.22L-.02 -.42L.13 -.24L.15 0M-.02 -.42L.01 -.72M.01 -.68L.14 -.56L.24 -.7",
  strike: "M-.26 0L-.02 -.42L.17 -.25L.19 0M-.02 -.42L.04 -.72M.04 -.68L.4 -.69M.03 -.66L-.12 -.56L.02 -.52",
  down: "M.42 -.05L.26 -.2L.08 -.06L-.22 -.06M-.18 -.06L-.06 -.24",
};

function body(pose, behind) {
  const [cx, cy] = pose === "down" ? [-0.36, -0.11] : [0.04, -0.87];
  const limbs = ["edge", "limbs"].map((name) => svg("path", { class: name, d: POSES[pose] }));
  const transform = `translate(${-0.13 * behind} ${-0.02 * behind})`;
  return svg("g", { class: `body ${pose}`, transform }, ...limbs, svg("circle", { cx, cy, r: 0.11 }));
}

function bodiesOf({ bodies, prone, presence }, strikes) {
  const pose = prone || presence === "fallen" ? "down" : strikes ? "strike" : "guard";
  const count = Math.max(1, Math.min(bodies, MOST_BODIES));
  return Array.from({ length: count }, (_, i) => body(pose, count - 1 - i));
}

const about = ({ name, description, conditions }) => [name, description, conditions.join(", ")].filter((part) => part).join("\n");

// Where a side has several on the stage at once, a number ties each to its bar.
const mostOf = (side) => frames.reduce((most, frame) => Math.max(most, onStage(frame).filter(([, one]) => one.side === side).length), 1);
const crowds = { a: mostOf("a"), b: mostOf("b") };

function numberOf(key, frame) {
  const { side } = frame.get(key);
  const own = ofType(frame, "combatant").filter(([, other]) => other.side === side);
  return crowds[side] > 1 ? `#${own.findIndex(([other]) => other === key) + 1}` : "";
}

// A figure keeps its element from step to step, so that it can glide.
const drawn = new Map();

// Who stood at its start as the step began or ended. A Bomb's blast or an Ally's blow has nobody.
function ownerOf({ kind, start, side }, frame) {
  const stoodThere = (key) => [frame, frames[at - 1]].some((some) => some?.get(key)?.x === start[0]);
  return onStage(frame).find(([key, one]) => kind !== "blast" && one.side === side && stoodThere(key))?.[0];
}

function drawFigures(step, frame, spots) {
  for (const [key, element] of drawn) if (!spots.has(key)) drawn.delete(key), element.remove();
  for (const [key, combatant] of onStage(frame)) {
    const { side, presence, facing } = combatant;
    if (!drawn.has(key)) drawn.set(key, byId("figures").appendChild(svg("g", { "data-key": key })));
    const element = drawn.get(key);
    const strikes = step.strokes.some((stroke) => isAttack(stroke) && ownerOf(stroke, frame) === key);
    setClass(element, `combatant ${side} ${presence} ${roleOf(key)}`);
    element.style.transform = `translate(${spots.get(key)}px, ${floor()}px)`;
    element.replaceChildren(
      svg("title", {}, about(combatant)),
      svg("ellipse", { class: "spot", rx: 0.36 * tall(), ry: 5 }),
      svg("g", { class: "bodies", transform: `scale(${facing * tall()} ${tall()})` }, ...bodiesOf(combatant, strikes)),
    );
  }
}

// Over the legs, and clear of those of others at the same place.
function drawTags(frame, spots) {
  const stacked = new Map();
  const tags = onStage(frame).map(([key, { bodies, x }]) => {
    const tag = [numberOf(key, frame), bodies > 1 && `×${bodies}`].filter((part) => part).join(" ");
    if (!tag) return "";
    stacked.set(x, (stacked.get(x) ?? 0) + 1);
    return svg("text", { class: "tag halo", x: within(spots.get(key), 22), y: floor() + 5 - 15 * stacked.get(x) }, tag);
  });
  byId("tags").replaceChildren(...tags.filter((tag) => tag));
}

// The floor, and the Range on it.

function drawGround() {
  if (!changed("ground", width, lefts[at])) return;
  filled(picture, { viewBox: `0 0 ${width} ${floor() + 45}`, height: floor() + 45 }, []);
  // A flagstone is one step long. They alternate, so that it shows when the camera moves.
  const stones = Array.from({ length: span + 1 }, (_, i) => {
    const x = Math.round(lefts[at]) + i;
    return svg("rect", { class: x % 2 ? "stone odd" : "stone", x: across(x - 0.5), y: floor(), width: unit(), height: 12 });
  });
  byId("ground").replaceChildren(svg("rect", { class: "backdrop", width, height: floor() }), ...stones);
}

// Between the one who acts and the one acted on, or else the nearest enemy.
function pairOf(step, frame) {
  const everyone = new Map(onStage(frame));
  const focus = step.focus.map((key) => everyone.get(key)).filter((one) => one);
  const one = focus[0] ?? [...everyone.values()][0];
  const isEnemy = (other) => other.side !== one.side;
  const away = (other) => Math.abs(other.x - one.x);
  const other = focus.find(isEnemy) ?? [...everyone.values()].filter(isEnemy).sort((p, q) => away(p) - away(q))[0];
  return other ? [one.x, other.x] : null;
}

function drawRange(step, frame) {
  const pair = pairOf(step, frame);
  if (!pair) return byId("range").replaceChildren();
  const [from, to] = pair.map(across);
  byId("range").replaceChildren(
    svg("path", { d: `M${from} ${floor() + 14}v8H${to}v-8` }),
    svg("text", { x: (from + to) / 2, y: floor() + 34 }, `${story.table.unit} ${spreadOf(pair)}`),
  );
}

// Markers, strokes and their words.

function drawMarkers(frame) {
  const heights = new Map();
  const shapes = ofType(frame, "marker").map(([, marker]) => {
    const x = within(across(marker.x), 14);
    heights.set(x, (heights.get(x) ?? 0) + 1);
    const [y, beyond] = [floor() + 10 - 22 * heights.get(x), Math.sign(across(marker.x) - x)];
    const pointer = beyond && svg("path", { class: "beyond", d: `M${1.35 * beyond} 0L${0.8 * beyond} -.7v1.4z` });
    const shape = filled(markerShape(marker), {}, [pointer, svg("title", {}, marker.name)]);
    return svg("g", { class: marker.side, transform: `translate(${x} ${y}) scale(10)` }, shape);
  });
  byId("markers").replaceChildren(...shapes);
}

const isAttack = ({ kind }) => kind === "blow" || kind === "shot";
const burst = (kind, x, y, reach) =>
  svg("polygon", { class: `stroke burst ${kind}`, points: star(9, reach, reach / 2), transform: `translate(${x} ${y})` });

function strokeShape(stroke, frame) {
  const { kind, start, end, side } = stroke;
  const [from, to] = [across(start[0]), across(end[0])];
  if (kind === "blast") return burst(kind, within(from, 0), floor() - 0.3 * tall(), 0.45 * tall());
  if (kind === "move" || kind === "push") return from !== to && line(kind, from, floor() + 6, to, floor() + 6);
  const y = floor() - (side === "b" ? 0.55 : 0.69) * tall(); // so that blows which cross both show
  const [short, towards] = [0.22 * tall(), Math.sign(to - from)];
  if (from === to) return burst(kind, to + (frame.get(ownerOf(stroke, frame))?.facing ?? 0) * 1.4 * short, y, 0.13 * tall());
  if (Math.abs(to - from) < 4 * short) return burst(kind, to - towards * short, y, 0.13 * tall());
  return line(kind, from + 2 * towards * short, y, to - towards * short, y);
}

// Each goes over the owner of its stroke, on the lowest line that has room.
function drawLabels(step, frame, spots) {
  const taken = [];
  byId("labels").replaceChildren();
  for (const stroke of step.strokes.filter(({ label }) => label)) {
    const { kind, label, start, side } = stroke;
    const words = label.length > 30 ? `${label.slice(0, 29)}…` : label;
    const text = byId("labels").appendChild(svg("text", { class: `halo ${kind} ${side}` }, words));
    const half = text.getComputedTextLength() / 2 + 5;
    const x = within(spots.get(ownerOf(stroke, frame)) ?? across(start[0]), half);
    let row = 0;
    while (taken.some((other) => other.row === row && Math.abs(other.x - x) < other.half + half)) row += 1;
    taken.push({ row, x, half });
    filled(text, { x, y: floor() - tall() - 14 - row * LINE }, []);
  }
}

// The bars above the stage, and the roster.

const share = (amount, most) => `width: ${most > 0 ? 100 * Math.max(0, Math.min(amount / most, 1)) : 0}%`;

// What the step has taken off stays in red.
function meter(kind, name, amount, most, before = amount) {
  const attributes = { class: `meter ${kind}`, role: "meter", "aria-label": name, "aria-valuenow": amount, "aria-valuemax": most };
  const lost = html("i", { class: "lost", style: share(before - amount, most) });
  return html("div", attributes, html("i", { class: "left", style: share(amount, most) }), lost);
}

const lifeBar = (key, { life, full_life }) => meter("life", story.life, life, full_life, frames[at - 1]?.get(key)?.life);
const entry = (name, amount) => html("div", { class: "entry" }, html("span", { class: "name" }, name), html("span", { class: "amount" }, amount));

function plate([key, combatant], frame) {
  const { name, side, life, full_life, gauges, numbers, conditions } = combatant;
  const gauge = ({ name, amount, most }) => html("div", { class: "gauge" }, entry(name, `${amount}/${most}`), meter("", name, amount, most));
  return html(
    "div",
    { class: `plate ${side} ${roleOf(key)}`, "data-key": key, title: about(combatant) },
    entry(`${numberOf(key, frame)} ${name}`.trim(), `${life}/${full_life}`),
    lifeBar(key, combatant),
    ...gauges.map(gauge),
    html("div", { class: "numbers" }, numbers),
    html("div", { class: "conditions" }, conditions.join(", ")),
  );
}

// One who is on neither side, such as a yardstick, has the half that his opponents leave free.
function halvesOf(frame) {
  const everyone = onStage(frame);
  const free = everyone.some(([, { side }]) => side === "a") ? "b" : "a";
  const half = ({ side }) => (side === "a" || side === "b" ? side : free);
  return ["a", "b"].map((name) => [name, everyone.filter(([, one]) => half(one) === name)]);
}

function drawBars(frame) {
  for (const [half, own] of halvesOf(frame)) byId(`bars-${half}`).replaceChildren(...own.map((one) => plate(one, frame)));
  byId("clock").textContent = ofType(frame, "clock")[0]?.[1].left ?? "";
}

// The bars get the room of their fullest step, so that the controls stay under the pointer.
function makeRoomForBars() {
  const linesOf = (frame) => halvesOf(frame).map(([, own]) => own.map(([, one]) => one.gauges.length));
  const kinds = new Map(frames.map((frame) => [JSON.stringify(linesOf(frame)), frame]));
  const bars = byId("bars");
  bars.style.minHeight = "";
  const heights = [...kinds.values()].map((frame) => (drawBars(frame), bars.offsetHeight));
  bars.style.minHeight = `${Math.max(...heights) + 1}px`;
}

function rosterRow([key, combatant], frame) {
  const { name, life, full_life, presence, description, conditions } = combatant;
  return html(
    "div",
    { class: `member ${isOut(combatant) ? "out" : ""} ${roleOf(key)}`, "data-key": key },
    entry(`${numberOf(key, frame)} ${name}`.trim(), `${life}/${full_life}`),
    lifeBar(key, combatant),
    html("div", { class: "conditions" }, presence === "away" ? "waiting" : conditions.join(", ")),
    html("div", { class: "description" }, description),
  );
}

function drawRoster(frame) {
  const parties = story.parties.map(([name, side]) => {
    const own = (type) => ofType(frame, type).filter(([, thing]) => thing.party === name);
    const members = own("combatant").map((one) => rosterRow(one, frame));
    const heading = html("h2", {}, html("span", {}, name));
    return members.length && html("div", { class: `party ${side}` }, heading, ...own("resource").map(resourceRow), ...members);
  });
  byId("roster").replaceChildren(...parties.filter((party) => party));
}

// It explains only what this match has.
function legend() {
  const entries = [];
  const figure = (side, pose) => () => icon(0.55, svg("g", { class: side, transform: "translate(0 .5)" }, body(pose, 0)));
  for (const thing of everyThing()) {
    if (thing?.type === "marker") entries.push([2, thing.name, () => icon(1.3, svg("g", { class: "neutral" }, markerShape(thing)))]);
    if (thing?.type !== "combatant") continue;
    entries.push([0, thing.side in crowds ? `side ${thing.side}` : "on neither side", figure(thing.side, "guard")]);
    if (thing.prone) entries.push([1, "on the ground", figure("a", "down")]);
  }
  const STROKES = { move: "move", push: "pushed", shot: "shot", blow: "blow", blast: "blast" };
  for (const { kind } of steps.flatMap((step) => step.strokes)) {
    const draw = () => icon(12, kind === "blast" ? burst(kind, 0, 0, 11) : line(kind, -12, 0, 11, 0));
    if (STROKES[kind]) entries.push([3, STROKES[kind], draw]);
  }
  return entries;
}

const view = {
  open() {
    byId("bars").addEventListener("click", pick);
    writeLegend(legend());
    view.measure();
  },
  measure() {
    width = picture.clientWidth || width;
    makeRoomForBars();
  },
  draw(step, frame) {
    const spots = spotsOf(frame);
    drawGround();
    drawRange(step, frame);
    drawFigures(step, frame, spots);
    drawTags(frame, spots);
    drawMarkers(frame);
    const shapes = step.strokes.filter(({ kind }) => kind !== "caption").map((stroke) => strokeShape(stroke, frame));
    byId("strokes").replaceChildren(...shapes.filter((shape) => shape));
    drawLabels(step, frame, spots);
    drawBars(frame);
    drawRoster(frame);
  },
};
