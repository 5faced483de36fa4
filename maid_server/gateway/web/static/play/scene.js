// What is here to be clicked, and how the character stands.

import { button, byId, counted, gauge, html, redraw } from "../draw/dom.js";

/** @typedef {import("./actions.js").Actions} Actions */

/** The titles of the lists that the player has folded away. @type {Set<string>} */
const folded = new Set();
let topmostRow = "";

/**
 * @param {import("./messages.js").Scene} scene
 * @param {Actions} actions
 */
export function drawScene(scene, actions) {
  /**
   * @param {string} label
   * @param {HTMLElement} chips
   */
  const shelf = (label, chips) => {
    if (chips.childElementCount === 0) return null;
    return html("div", { class: "shelf", role: "group", "aria-label": label }, html("span", {}, label), chips);
  };
  /**
   * @param {import("./messages.js").Target[]} targets
   * @param {string} tone
   */
  const chips = (targets, tone) => {
    return html("div", { class: "chips" }, ...targets.map((target) => actions.chipFor(target, tone)));
  };
  redraw(byId("scene"), scene, () => [
    shelf("Choose", actions.chips(scene.choices, "chip primary")),
    shelf("People", chips(scene.people, "person")),
    shelf("Things", chips(scene.things, "thing")),
    shelf("Yours", chips(scene.carried, "thing")),
    shelf("Ways", chips(scene.exits, "exit")),
    shelf("Do", actions.chips(scene.actions)),
  ]);
}

/**
 * @param {import("./messages.js").Status} status
 * @param {Actions} actions
 */
export function drawStatus(status, actions) {
  const { name, health, power, coins, ranks, renown, panels } = status;
  document.title = status.world;
  byId("world").textContent = status.world;
  byId("door-title").textContent = status.world;
  byId("clock").textContent = status.time;
  byId("living-tab").hidden = !status.builder;
  redraw(byId("character"), [name, health, power, coins, ranks, renown], () => [
    html("h2", {}, name, html("span", { class: "note" }, [...ranks, counted(coins, "coin")].join(" · "))),
    health[0] < health[1] && gauge("Health", ...health, health.join("/")),
    power[0] < power[1] && gauge("Power", ...power, power.join("/")),
    ...renownOf(renown, actions),
  ]);
  redraw(byId("status"), panels, () => panels.map((panel) => foldingList(panel, actions)));
  const topmost = panels[0]?.rows[0]?.text ?? "";
  if (topmost !== topmostRow) byId("status").scrollTop = 0;
  topmostRow = topmost;
}

/**
 * How near the next rank is, and what is being said.
 * @param {import("./messages.js").Renown} renown
 * @param {Actions} actions
 */
function renownOf({ side, points, goal, next, said }, actions) {
  const ladder = gauge(side, points, goal, `${Math.floor(points)}/${Math.floor(goal)}`);
  ladder.classList.add(side);
  const stories = said.map(({ text, believers, good }) => {
    const count = html("span", { class: "note" }, `${counted(believers, "believes", "believe")} it`);
    const attributes = { class: good ? "said well" : "said ill", "data-key": text };
    return button(attributes, (pressed) => actions.run("notoriety", pressed), html("span", {}, text), count);
  });
  if (points === 0 && said.length === 0) {
    return [goal > 0 && ladder, html("p", { class: "note" }, "Nobody is talking about you yet.")];
  }
  return [goal > 0 && ladder, html("p", { class: "note" }, next), ...stories];
}

/**
 * @param {import("./messages.js").Panel} panel
 * @param {Actions} actions
 */
function foldingList({ title, rows }, actions) {
  const count = html("span", { class: "count" }, String(rows.length));
  const summary = html("summary", { "data-key": title }, html("h3", {}, title, count));
  const list = html("details", {}, summary, actions.rows(rows));
  list.open = !folded.has(title);
  summary.addEventListener("click", () => {
    if (list.open) folded.add(title);
    else folded.delete(title);
  });
  return list;
}
