// What people did, and how well their needs were met: one in full, and everybody's day.

import { byId, fill, html, redraw, svg } from "../../gateway/web/static/draw/dom.js";
import { MARK_WORDS, markIcon } from "../../gateway/web/static/draw/stances.js";
import { dayOf, hourOf, roomsById, run, stampOf, stanceAt, timeOf } from "./data.js";
import { graph, timeAxis } from "./graph.js";

/** @typedef {import("./data.js").Npc} Npc */

/** Actions are coloured by their sort, since twenty colours cannot be told apart. */
const SORTS = new Map([
  ["sleep", ["sleep"]],
  ["meals", ["eat"]],
  ["work", ["work", "craft_item", "sell_item", "buy_item", "guard", "patrol", "train", "worship"]],
  ["company", ["socialize", "gossip"]],
  ["walking", ["walk", "move_to", "wander"]],
  ["rest", ["idle", "rest"]],
  ["dead", ["dead", "gone"]],
]);
const NEED_NAMES = new Map([
  ["survival", "Fed and well"],
  ["economic", "Money"],
  ["purpose", "Purpose"],
  ["comfort", "Comfort"],
]);

/** @param {string} doing */
function sortOf(doing) {
  return [...SORTS].find(([, doings]) => doings.includes(doing))?.[0] ?? "other";
}

/**
 * @param {Npc} npc
 * @param {number} moment
 */
export function activity(npc, moment) {
  const doing = run.doings[npc.doing[moment]].replaceAll("_", " ");
  if (!npc.at[moment]) return doing;
  const place = roomsById.get(npc.at[moment])?.name ?? "a room off the map";
  return `${doing}, at ${place.replace(/^The /, "the ")}`;
}

/**
 * A day as spells of one action in one place.
 * @param {Npc} npc
 * @param {number} day
 */
function spellsOf(npc, day) {
  /** @type {{moment: number, doing: string, from: number, to: number}[]} */
  const spells = [];
  for (const [moment, tick] of run.ticks.entries()) {
    if (dayOf(tick) !== day) continue;
    const doing = run.doings[npc.doing[moment]];
    const from = hourOf(tick);
    const to = from + ((run.ticks[moment + 1] ?? tick) - tick) / run.ticksPerHour;
    const last = spells.at(-1);
    if (last?.doing === doing) last.to = to;
    else spells.push({ moment, doing, from, to });
  }
  return spells;
}

/**
 * @param {Npc} npc
 * @param {number} moment
 */
export function drawLife(npc, moment) {
  const needs = run.needs.map((need, index) => {
    const name = NEED_NAMES.get(need) ?? need;
    const values = npc.needs.map((levels) => levels[index] ?? 0);
    const lowest = Math.min(...npc.needs.map((levels) => levels[index] ?? 100));
    const reading = html("span", { class: "note" }, ` ${values[moment]}% now, ${lowest}% at worst`);
    return html("div", {}, html("p", {}, name, reading), graph([{ style: "need", values }], 100, moment, name));
  });
  const hasNeeds = npc.needs.some((levels) => levels.length > 0);
  const day = dayOf(run.ticks[moment]);
  const spells = spellsOf(npc, day).filter((spell) => sortOf(spell.doing) !== "walking");
  const diary = spells.map((spell) =>
    html("li", {}, `${timeOf(run.ticks[spell.moment])} ${activity(npc, spell.moment)}`),
  );
  const beliefs = run.rumours.flatMap((rumour) => {
    const hearer = rumour.hearers.find(({ id }) => id === npc.id);
    const stance = stanceAt(hearer, moment);
    if (!hearer || stance === "unaware") return [];
    const since = html("small", {}, `${MARK_WORDS[stance]}; heard ${stampOf(hearer.tick)}`);
    return [html("li", {}, markIcon(stance), `${rumour.words} `, since)];
  });
  fill(
    byId("life"),
    html("div", {}, html("h3", {}, "Needs met"), ...(hasNeeds ? [...needs, timeAxis()] : ["They have no needs."])),
    html("div", {}, html("h3", {}, `Their day ${day}`), html("ul", { class: "rows" }, ...diary)),
    beliefs.length > 0 &&
      html("div", {}, html("h3", {}, "Rumours that they hold"), html("ul", { class: "rows" }, ...beliefs)),
  );
}

/**
 * @param {number} day
 * @param {(id: string, name: string) => Node} nameLink
 */
export function drawEverybody(day, nameLink) {
  byId("day").textContent = `Everybody’s day ${day}`;
  const swatch = (/** @type {string} */ sort) => html("li", {}, html("i", { class: `swatch ${sort}` }), sort);
  fill(byId("doings"), ...[...SORTS.keys(), "other"].map(swatch));
  const hours = ["0:00", "6:00", "12:00", "18:00", "24:00"].map((hour) => html("span", {}, hour));
  redraw(byId("everybody"), day, () => [
    html("span"),
    html("p", { class: "axis note" }, ...hours),
    ...run.npcs.flatMap((npc) => [html("p", {}, nameLink(npc.id, npc.name)), dayStrip(npc, day)]),
  ]);
}

/**
 * @param {Npc} npc
 * @param {number} day
 */
function dayStrip(npc, day) {
  const blocks = spellsOf(npc, day).map(({ moment, doing, from, to }) => {
    const title = svg("title", {}, `${timeOf(run.ticks[moment])} ${activity(npc, moment)}`);
    return svg("rect", { class: sortOf(doing), x: from, width: to - from, height: 1 }, title);
  });
  return svg("svg", { viewBox: "0 0 24 1", preserveAspectRatio: "none", "aria-hidden": "true" }, ...blocks);
}
