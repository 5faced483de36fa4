// Every name and phrase is set as text, never as markup.
const CELL = 100;
const DAY = 24 * data.ticksPerHour;
const NEED_COLOURS = ["#c2361b", "#b8860b", "#2b62b8", "#2e7d4f"];
const DOING_COLOURS = { sleep: "#d5d9ea", walk: "#e4dfd3", idle: "#faf6ee", dead: "#55504a", gone: "#55504a" };
const SVG_TAGS = new Set(["svg", "g", "line", "rect", "circle", "text", "title", "path", "polyline"]);
const byId = (id) => document.getElementById(id);
const rooms = new Map(data.rooms.map((room) => [room.id, room]));
let shownDay = null;

function add(parent, tag, attributes = {}, text = "") {
  const made = SVG_TAGS.has(tag) ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.textContent = text;
  return parent.appendChild(made);
}

function emptied(id) {
  byId(id).replaceChildren();
  return byId(id);
}

const dayOf = (tick) => Math.floor((tick + data.epoch) / DAY);
const stance = (confidence) => (confidence >= 0.5 ? "accepts" : confidence <= -0.5 ? "rejects" : "doubts");
const colourOf = (doing) => DOING_COLOURS[data.doings[doing]] ?? `hsl(${(doing * 67 + 20) % 360} 55% 82%)`;

function stamp(tick) {
  const minutes = Math.floor((((tick + data.epoch) % DAY) * 60) / data.ticksPerHour);
  const two = (number) => String(number).padStart(2, "0");
  return `day ${dayOf(tick) + 1}, ${two(Math.floor(minutes / 60))}:${two(minutes % 60)}`;
}

function drawMap(heard, step) {
  const map = emptied("map");
  const [xs, ys] = [data.rooms.map((room) => room.x), data.rooms.map((room) => room.y)];
  const [left, top] = [Math.min(...xs) - 0.6, Math.min(...ys) - 0.5];
  map.setAttribute("viewBox", [left, top, Math.max(...xs) + 0.6 - left, Math.max(...ys) + 0.6 - top].map((n) => n * CELL).join(" "));
  for (const room of data.rooms) {
    for (const to of room.exits.map((id) => rooms.get(id)).filter(Boolean)) {
      add(map, "line", { x1: room.x * CELL, y1: room.y * CELL, x2: to.x * CELL, y2: to.y * CELL });
    }
  }
  const told = new Set([...heard.values()].map((hearing) => hearing.room));
  for (const room of data.rooms) {
    const half = room.aside ? 15 : 26;
    const box = { x: room.x * CELL - half, y: room.y * CELL - half, width: 2 * half, height: 2 * half, rx: 8 };
    add(add(map, "rect", { ...box, class: told.has(room.id) ? "heard" : "" }), "title", {}, room.name);
    if (!room.aside) add(map, "text", { x: room.x * CELL, y: room.y * CELL + 42 }, room.name.replace(/^The /, "").slice(0, 16));
  }
  const crowds = new Map();
  for (const npc of data.npcs) {
    const room = rooms.get(data.places[npc.at[step]][0]);
    if (!room) continue;
    const nth = crowds.get(room) ?? 0;
    crowds.set(room, nth + 1);
    const [radius, angle] = [9 * Math.sqrt(nth), nth * 2.4];
    const at = { cx: room.x * CELL + radius * Math.cos(angle), cy: room.y * CELL + radius * Math.sin(angle), r: 8 };
    const dot = add(map, "circle", { ...at, class: heard.has(npc.id) ? stance(heard.get(npc.id).confidence) : "unaware" });
    add(dot, "title", {}, `${npc.name}: ${data.doings[npc.doing[step]]}`);
  }
}

function drawReach(rumour, step) {
  const chart = emptied("reach");
  const x = (at) => (460 * at) / Math.max(1, data.steps - 1);
  const y = (count) => 94 - (76 * count) / Math.max(1, rumour.reach.at(-1));
  add(chart, "path", { d: `M0,94 ${rumour.reach.map((count, at) => `L${x(at)},${y(count)}`).join(" ")} V94 Z` });
  add(chart, "line", { x1: x(step), x2: x(step), y1: 14, y2: 94 });
  add(chart, "text", { x: 0, y: 10 }, `${rumour.reach[step]} so far, ${rumour.reach.at(-1)} in all`);
  add(chart, "text", { x: 0, y: 107 }, stamp(0));
  add(chart, "text", { x: 460, y: 107, "text-anchor": "end" }, stamp((data.steps - 1) * data.step));
}

function drawTree(rumour, tick) {
  const roots = add(emptied("tree"), "ul");
  const branches = new Map();
  for (const hearing of rumour.hearings) {
    const item = add(branches.get(hearing.teller) ?? roots, "li");
    const line = add(item, "span", { class: hearing.tick > tick ? "later" : "" });
    add(line, "i", { class: stance(hearing.confidence) });
    line.append(`${hearing.name} `);
    const how = !hearing.teller ? "at first hand, " : branches.has(hearing.teller) ? "" : "from one not shown, ";
    add(line, "small", {}, `${how}${hearing.confidence}, ${stamp(hearing.tick)}`);
    branches.set(hearing.id, add(item, "ul"));
  }
}

function drawLife(chart, npc, steps, start) {
  const x = (step) => step * data.step - start;
  for (const step of steps) {
    const box = { x: x(step), y: 0, width: data.step + 4, height: 100, fill: colourOf(npc.doing[step]) };
    const words = `${stamp(step * data.step)}: ${data.doings[npc.doing[step]]}, ${data.places[npc.at[step]][1]}`;
    add(add(chart, "rect", box), "title", {}, words);
  }
  NEED_COLOURS.forEach((stroke, need) => {
    const points = steps.filter((step) => npc.needs[step].length).map((step) => `${x(step)},${98 - 0.96 * npc.needs[step][need]}`);
    add(chart, "polyline", { points: points.join(" "), stroke });
  });
}

function drawLives(day) {
  const lives = emptied("lives");
  const steps = [...Array(data.steps).keys()].filter((step) => dayOf(step * data.step) === day);
  byId("day").textContent = `day ${day + 1}`;
  add(lives, "span");
  const hours = add(lives, "div", { class: "hours" });
  for (let hour = 0; hour <= 24; hour += 3) add(hours, "small", {}, `${hour}:00`);
  for (const npc of data.npcs) {
    add(lives, "span", {}, npc.name);
    drawLife(add(lives, "svg", { viewBox: `0 0 ${DAY} 100`, preserveAspectRatio: "none" }), npc, steps, day * DAY - data.epoch);
  }
}

function draw() {
  const step = Number(byId("time").value);
  const tick = step * data.step;
  const rumour = data.rumours[byId("rumour").selectedIndex] ?? { reach: Array(data.steps).fill(0), hearings: [] };
  byId("now").textContent = stamp(tick);
  drawMap(new Map(rumour.hearings.filter((each) => each.tick <= tick).map((each) => [each.id, each])), step);
  drawReach(rumour, step);
  drawTree(rumour, tick);
  if (shownDay !== dayOf(tick)) drawLives((shownDay = dayOf(tick)));
}

function chooseRumour() {
  const reach = data.rumours[byId("rumour").selectedIndex]?.reach ?? [0];
  byId("time").value = reach.findIndex((count) => count >= 0.6 * reach.at(-1));
  draw();
}

let playing = null;
function togglePlay() {
  playing = playing ? clearInterval(playing) : setInterval(() => {
    byId("time").value = (Number(byId("time").value) + 1) % data.steps;
    draw();
  }, 100);
  byId("play").textContent = playing ? "Pause" : "Play";
}

for (const rumour of data.rumours) add(byId("rumour"), "option", {}, `${rumour.words} (${rumour.reach.at(-1)} heard)`);
if (!data.rumours.length) add(byId("rumour"), "option", {}, "Nothing worth telling happened");
for (const [colours, names] of [[data.doings.map((_, n) => colourOf(n)), data.doings], [NEED_COLOURS, data.needs.map((need) => `${need} need (line)`)]]) {
  names.forEach((name, n) => {
    add(byId("legend"), "i", { style: `background: ${colours[n]}` });
    byId("legend").append(name.replaceAll("_", " "));
  });
}
byId("time").max = data.steps - 1;
byId("time").addEventListener("input", draw);
byId("rumour").addEventListener("change", chooseRumour);
byId("play").addEventListener("click", togglePlay);
chooseRumour();
