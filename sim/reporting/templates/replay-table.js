// The view of a Table, from above.

const { table } = story;

const down = (y) => table.depth - y;
const placed = ({ x, y, radius }) => `translate(${x}px, ${down(y)}px) scale(${radius})`;

const SHAPES = {
  circle: ["circle", { r: 1 }],
  square: ["rect", { x: -0.92, y: -0.92, width: 1.84, height: 1.84, rx: 0.15 }],
  star: ["polygon", { points: star(7, 1.42, 0.88) }],
  diamond: ["polygon", { points: star(2, 1.2, 1.2) }],
};

function figureParts({ shape, armed, label, presence, facing }) {
  const [tag, outline] = SHAPES[shape];
  const fallen = presence === "fallen";
  const faces = !fallen && typeof facing === "number";
  const turned = faces ? { transform: `rotate(${-facing})` } : {};
  return [
    svg("circle", { class: "ring", r: 1.7 }),
    faces && svg("path", { class: "facing", d: "M0 0L2.4 -2.4A3.4 3.4 0 0 1 2.4 2.4z", ...turned }),
    armed && !fallen && svg("path", { class: "gun", d: "M.3 -.42H1.75V-.02H1.3V.45H.3z", ...turned }),
    svg(tag, { class: "base", ...outline }),
    fallen
      ? svg("path", { class: "cross", d: "M-.6 -.6L.6 .6M-.6 .6L.6 -.6" })
      : svg("text", { "font-size": [1.4, 1.4, 1.15][label.length] ?? 0.85 }, label),
  ].filter((part) => part);
}

const figureIcon = (figure) =>
  icon(1.25, svg("g", { class: `figure ${figure.side} ${figure.presence}` }, ...figureParts(figure)));

function badge(text, x, y) {
  const box = svg("rect", { x: x - 0.8, y: y - 0.6, width: 1.6, height: 1.2, rx: 0.35 });
  return svg("g", { class: "badge" }, box, svg("text", { x, y }, text));
}

function badgesOf(figure) {
  const letters = figure.conditions.map((condition) => story.badges[condition]).filter((text) => text);
  return letters.map((text, i) => badge(text, (i - (letters.length - 1) / 2) * 1.65, -1.5));
}

const injuryShape = ({ serious }, x, y) =>
  serious
    ? svg("path", { class: "injury serious", d: `M${x - 0.17} ${y - 0.5}h.34v.33h.33v.34h-.33v.33h-.34v-.33h-.33v-.34h.33z` })
    : svg("circle", { class: "injury", cx: x, cy: y, r: 0.36 });

function injuriesOf({ injuries = [] }) {
  return injuries.map((injury, i) => injuryShape(injury, (i - (injuries.length - 1) / 2) * 0.95, 1.45));
}

// Only on a map, and only for one who is hurt.
function lifeBarOf({ life, full_life }) {
  if (!table.axes || life >= full_life) return [];
  const bar = (name, share) => svg("rect", { class: name, x: -1.1, y: 1.25, width: 2.2 * share, height: 0.4 });
  return [bar("life-lost", 1), bar("life-left", life / full_life)];
}

function pieceShape({ look, width, depth }, x, y) {
  const rx = Math.min(width, depth) * ({ hill: 0.2, woods: 0.1, water: 0.15, car: 0.3, hedge: 0.45, tree: 0.5 }[look] ?? 0);
  return svg("rect", { class: `piece ${look}`, x: x - width / 2, y: y - depth / 2, width, height: depth, rx });
}

function strokeShape({ kind, start, end }, radius) {
  const [x, y, dx, dy] = [start[0], down(start[1]), end[0] - start[0], start[1] - end[1]];
  if (kind === "blast") {
    const points = star(10, 4 * radius, 2 * radius);
    return svg("polygon", { class: "stroke blast", points, transform: `translate(${x} ${y})` });
  }
  // An arrow stops short of the centres, so that it covers no label.
  const length = Math.hypot(dx, dy) || 1;
  const from = { shot: radius, blow: 0.45 * radius }[kind] ?? 0;
  const to = Math.max(from + 0.01, length - (kind === "blow" ? 0.45 : 1) * radius);
  const along = (reach) => [x + (dx * reach) / length, y + (dy * reach) / length];
  return line(kind, ...along(from), ...along(to));
}

// The table.

const span = Math.max(table.width, table.depth);
const gridStep = [1, 2, 5, 10, 20, 50].find((size) => span / size <= 15) ?? 100;
const margin = span * 0.04;
const zoom = () => Number(byId("zoom").value);
let centre = { x: table.width / 2, y: table.depth / 2 };

// A size on the screen, in the table's units. Measuring is slow, so it waits for a change of size.
let screenWidth = picture.clientWidth;
const pixels = (count) => (count * (table.width + 1.5 * margin)) / zoom() / (screenWidth || 600);

function evenAxis(size, first) {
  const readings = Array.from({ length: Math.floor(size / gridStep) + 1 }, (_, i) => i * gridStep).slice(first);
  return { ticks: readings.map((reading) => [reading, reading]), folds: [] };
}

// A band across the map. Its words run along the top or the left, where nobody stands.
function foldShapes({ start, end, length }, upright) {
  const [x, y, width, height] = upright ? [start, 0, end - start, table.depth] : [0, down(end), table.width, end - start];
  const words = `${length} ${table.unit}, not to scale`;
  const size = Math.min(margin * 0.5, 0.9 * (end - start));
  const [at, turn] = upright ? [`${x + width / 2} ${6 * size}`, -90] : [`${6 * size} ${y + height / 2}`, 0];
  return [
    svg("rect", { class: "fold", x, y, width, height }),
    svg("text", { class: "tick", "font-size": size, transform: `translate(${at}) rotate(${turn})` }, words),
  ];
}

function drawGround() {
  const [across, up] = table.axes ?? [evenAxis(table.width, 0), evenAxis(table.depth, 1)];
  const parts = [svg("rect", { class: "cloth", width: table.width, height: table.depth })];
  const size = (number) => margin * (table.axes ? Math.min(0.5, 1.35 / String(number).length) : 0.5);
  const tick = (x, y, number) => svg("text", { class: "tick", x, y, "font-size": size(number) }, String(number));
  for (const [x, reading] of across.ticks) {
    parts.push(tick(x, table.depth + margin / 2, reading));
    if (x > 0 && x < table.width) parts.push(svg("path", { class: "grid", d: `M${x} 0V${table.depth}` }));
  }
  for (const [y, reading] of up.ticks) {
    parts.push(tick(-margin / 2, down(y), reading));
    if (y < table.depth) parts.push(svg("path", { class: "grid", d: `M0 ${down(y)}H${table.width}` }));
  }
  parts.push(...across.folds.flatMap((fold) => foldShapes(fold, true)), ...up.folds.flatMap((fold) => foldShapes(fold, false)));
  byId("ground").replaceChildren(...parts);
}

function drawView(step, frame) {
  const [width, depth] = [table.width, table.depth].map((size) => (size + 1.5 * margin) / zoom());
  const points = step.focus.map((key) => frame.get(key)).map(({ x, y }) => [x, y]);
  points.push(...step.strokes.flatMap(({ start, end }) => [start, end]));
  // The view moves only when the action leaves its middle, which is easier on the eye.
  const inView = ([x, y]) => Math.abs(x - centre.x) < width * 0.42 && Math.abs(y - centre.y) < depth * 0.42;
  if (!points.every(inView)) {
    const middle = (values) => (Math.min(...values) + Math.max(...values)) / 2;
    centre = { x: middle(points.map(([x]) => x)), y: middle(points.map(([, y]) => y)) };
  }
  const left = Math.max(-margin, Math.min(centre.x - width / 2, table.width + margin / 2 - width));
  const top = Math.max(-margin / 2, Math.min(down(centre.y) - depth / 2, table.depth + margin - depth));
  if (!changed("view", left, top, width, screenWidth)) return;
  picture.setAttribute("viewBox", `${left} ${top} ${width} ${depth}`);
  const [x, y] = [Math.max(left, 0) + pixels(8), Math.min(top + depth, table.depth) - pixels(7)];
  const caption = { class: "halo", x: x + gridStep / 2, y: y - pixels(8), "font-size": pixels(10) };
  byId("scale").replaceChildren(
    svg("path", { class: "bar", "stroke-width": pixels(1.2), d: `M${x} ${y - pixels(4)}V${y}h${gridStep}v${-pixels(4)}` }),
    svg("text", caption, `${gridStep} ${table.unit}`),
  );
}

function drawPieces(frame) {
  const pieces = ofType(frame, "piece").map(([, piece]) => piece);
  if (!changed("pieces", pixels(1), ...pieces)) return;
  pieces.sort((one, other) => other.width * other.depth - one.width * one.depth);
  byId("pieces").replaceChildren(
    ...pieces.map((piece) => {
      const about = svg("title", {}, piece.label ? `${piece.kind}: ${piece.label}` : piece.kind);
      return filled(pieceShape(piece, piece.x, down(piece.y)), {}, [about]);
    }),
  );
  const size = Math.min(pixels(10.5), span / 42);
  const labels = pieces.filter((piece) => piece.label).map(({ label, x, y, width, depth }) => {
    const half = label.length * size * 0.27;
    const inside = width > 2 * half && depth > 3 * size;
    const place = { x: Math.max(half, Math.min(x, table.width - half)), y: down(y) + depth / 2 + size * (inside ? -0.9 : 0.65) };
    return svg("text", { class: "label halo", "font-size": size, ...place }, label);
  });
  byId("labels").replaceChildren(...labels);
}

const lifeOf = ({ life, full_life }) => `${story.life}${life}${life < full_life ? `/${full_life}` : ""}`;
const woundsOf = ({ injuries = [] }) => injuries.map(({ name }) => name).join(", ");
const about = (figure) =>
  [figure.name, figure.description, figure.points && `${figure.points} points`, figure.conditions.join(", "), woundsOf(figure)]
    .filter((part) => part)
    .join("\n");

// A figure keeps its elements from step to step, so that it can glide.
const drawn = new Map();

function drawFigures(frame) {
  const visible = new Map(ofType(frame, "figure").filter(([, { presence }]) => ["standing", "fallen"].includes(presence)));
  for (const [key, { base, badges }] of drawn) {
    if (visible.has(key)) continue;
    base.remove();
    badges.remove();
    drawn.delete(key);
  }
  for (const [key, figure] of visible) {
    if (!drawn.has(key)) drawn.set(key, { base: svg("g", { "data-key": key }), badges: svg("g", { class: "badges" }) });
    const parts = drawn.get(key);
    const { base, badges } = parts;
    const standing = figure.presence === "standing";
    setClass(base, `figure ${figure.side} ${figure.presence} ${roleOf(key)}`);
    if (parts.figure === figure) continue;
    parts.figure = figure;
    base.replaceChildren(svg("title", {}, about(figure)), ...figureParts(figure));
    badges.replaceChildren(...(standing ? [...badgesOf(figure), ...injuriesOf(figure), ...lifeBarOf(figure)] : []));
    base.style.transform = badges.style.transform = placed(figure);
    const layer = byId(standing ? "figures" : "bodies");
    if (base.parentNode !== layer) layer.append(base);
    if (!badges.parentNode) byId("badges").append(badges);
  }
}

const sights = (x, y, r) =>
  svg("path", { class: "sights", d: `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0` });

// A line from each figure that aims, to a ring round its target.
function aimShapes(frame) {
  return ofType(frame, "figure").filter(([, { aim }]) => aim).map(([, from]) => {
    const to = frame.get(from.aim);
    const sightLine = svg("line", { x1: from.x, y1: down(from.y), x2: to.x, y2: down(to.y) });
    return svg("g", { class: `aim ${from.side}` }, sightLine, sights(to.x, down(to.y), 2.1 * to.radius));
  });
}

function drawMarks(step, frame) {
  byId("markers").replaceChildren(
    ...ofType(frame, "marker").map(([, marker]) =>
      filled(markerShape(marker), { style: `transform: ${placed(marker)}` }, [svg("title", {}, marker.name)]),
    ),
  );
  const { radius } = frame.get(step.focus[0]) ?? ofType(frame, "figure")[0]?.[1] ?? {};
  const isTrail = ({ kind }) => kind === "move" || kind === "push";
  const shapes = (strokes) => strokes.map((stroke) => strokeShape(stroke, radius));
  byId("trails").replaceChildren(...aimShapes(frame), ...shapes(step.strokes.filter(isTrail)));
  byId("strokes").replaceChildren(...shapes(step.strokes.filter((stroke) => !isTrail(stroke))));
}

// The panels.

const rows = new Map();

function rosterRow([key, figure]) {
  if (!rows.has(key)) rows.set(key, html("div", { "data-key": key }));
  const row = rows.get(key);
  setClass(row, `model ${isOut(figure) ? "out" : ""} ${roleOf(key)}`);
  if (changed(row, figure)) {
    const conditions = html("span", { class: "conditions" }, figure.conditions.join(", "));
    const holding = figure.holding && html("span", { class: "holding" }, figure.holding);
    const life = figure.injuries
      ? html("span", { class: "life" }, ...figure.injuries.map((injury) => icon(0.55, injuryShape(injury, 0, 0))))
      : html("span", { class: `life ${figure.life < figure.full_life ? "hurt" : ""}` }, lifeOf(figure));
    row.title = about(figure);
    row.replaceChildren(
      figureIcon({ ...figure, presence: "standing", facing: null }),
      html("span", {}, html("span", { class: "name" }, figure.name), " ", conditions, holding),
      life,
    );
  }
  return row;
}

function handRow([, { name, cards }]) {
  const faces = cards.map((card) => html("span", { class: "card" }, card));
  return html("div", { class: "hand" }, `${name}: `, ...(cards.length ? faces : ["none"]));
}

function drawRoster(frame) {
  const everyone = ofType(frame, "figure");
  everyone.forEach(rosterRow);
  const tallies = everyone.map(([, figure]) => (isOut(figure) ? -1 : 1) * figure.points);
  const hands = ofType(frame, "hand");
  if (!changed("roster", ...tallies, ...[...ofType(frame, "resource"), ...hands].map(([, thing]) => thing))) return;
  const parties = story.parties.map(([name, side]) => {
    const own = (type) => ofType(frame, type).filter(([, thing]) => thing.party === name);
    const figures = own("figure");
    const points = (counts) => figures.reduce((sum, [, figure]) => sum + (counts(figure) ? figure.points : 0), 0);
    const total = points(() => true);
    const losses = total && html("span", { class: "losses" }, `${points(isOut)} of ${total} points lost`);
    const heading = html("h2", {}, html("span", {}, name), losses);
    const stores = [...own("resource").map(resourceRow), ...own("hand").map(handRow)];
    return figures.length && html("div", { class: `party ${side}` }, heading, ...stores, ...figures.map(rosterRow));
  });
  byId("roster").replaceChildren(...hands.filter(([, { party }]) => !party).map(handRow), ...parties.filter((party) => party));
}

// It explains only what this match has.
function legend() {
  const entries = [];
  const add = (...entry) => entries.push(entry);
  const sample = { label: "", side: "neutral", shape: "circle", presence: "standing", armed: false };
  const SIDES = { hostile: "attacks both sides", neutral: "on no side" };
  const STROKES = { move: "move", push: "pushed", shot: "shot", blow: "blow" };
  const DEPTHS = { wall: 1, fence: 1, hedge: 1.5, car: 2, dumpster: 2.8 };
  for (const thing of everyThing()) {
    if (thing?.type === "piece") add(4, thing.kind, () => icon(2.2, pieceShape({ ...thing, width: 4, depth: DEPTHS[thing.look] ?? 4 }, 0, 0)));
    if (thing?.type === "marker") add(5, thing.name, () => icon(1.3, markerShape(thing)));
    if (thing?.type !== "figure" || thing.presence === "away") continue;
    const look = (changes) => () => icon(1.6, figureIcon({ ...sample, ...changes }).firstChild);
    add(0, SIDES[thing.side] ?? `side ${thing.side}`, look({ side: thing.side }));
    add(1, thing.rank, look({ shape: thing.shape }));
    if (thing.armed) add(2, "has a gun", look({ armed: true }));
    if (typeof thing.facing === "number") add(2, "facing", () => icon(2.6, svg("g", { class: "a", transform: "translate(-1.2 0)" }, ...figureParts({ ...sample, facing: 0 }))));
    if (thing.aim) add(6, "aimed at", () => icon(1.3, svg("g", { class: "aim a" }, sights(0, 0, 1))));
    for (const injury of thing.injuries ?? []) {
      add(8, injury.serious ? "serious wound" : "wound", () => icon(0.9, injuryShape(injury, 0, 0)));
    }
    if (thing.presence === "fallen") add(3, "fallen", look({ presence: "fallen" }));
    for (const condition of thing.presence === "standing" ? thing.conditions : []) {
      if (story.badges[condition]) add(7, condition, () => icon(0.95, badge(story.badges[condition], 0, 0)));
    }
  }
  for (const { kind } of steps.flatMap((step) => step.strokes)) {
    if (STROKES[kind]) add(6, STROKES[kind], () => icon(1.8, line(kind, -1.8, 0, 1.6, 0)));
  }
  return entries;
}

const view = {
  open() {
    byId("zoom").addEventListener("change", () => view.draw(steps[at], frames[at]));
    if (table.unit === "in") picture.classList.add("fine"); // widths of lines are in the table's unit
    if (table.axes) filled(picture, { class: "map", style: `--hair: ${span / 700}px` }, []); // whose size varies
    if (table.axes || ofType(frames[0], "figure").some(([, { injuries }]) => injuries)) byId("now").classList.add("many"); // each hit has dice
    drawGround();
    writeLegend(legend());
  },
  measure() {
    screenWidth = picture.clientWidth;
  },
  draw(step, frame) {
    drawView(step, frame);
    drawPieces(frame);
    drawFigures(frame);
    drawMarks(step, frame);
    drawRoster(frame);
  },
};
