// What is here to be clicked, and how the character stands.

import { byId, counted, gauge, html, redraw } from "../draw/dom.js";

/** @typedef {import("./actions.js").Actions} Actions */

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
  const { name, health, power, coins, ranks, panels } = status;
  document.title = status.world;
  byId("world").textContent = status.world;
  byId("door-title").textContent = status.world;
  byId("clock").textContent = status.time;
  byId("living-tab").hidden = !status.builder;
  redraw(byId("status"), [name, health, power, coins, ranks, panels], () => [
    html("h2", {}, name, html("span", { class: "note" }, [...ranks, counted(coins, "coin")].join(" · "))),
    gauge("Health", ...health, health.join("/")),
    power[1] > 0 && gauge("Power", ...power, power.join("/")),
    ...panels.map((panel) => actions.panel(panel)),
  ]);
}
