// How one rumour spread: how many believed it, and who told whom.

import { byId, fill, html, redraw } from "../../gateway/web/static/draw/dom.js";
import { MARK_WORDS, markIcon } from "../../gateway/web/static/draw/stances.js";
import { countsAt, mostBelievers, run, stampOf, stanceAt } from "./data.js";
import { graph, timeAxis } from "./graph.js";

/** @typedef {import("./data.js").Hearer} Hearer */
/** @typedef {import("./data.js").Rumour} Rumour */

/**
 * @param {Rumour} rumour
 * @param {number} moment
 */
export function drawBelief(rumour, moment) {
  const counts = run.ticks.map((_, each) => countsAt(rumour, each));
  const stacked = [
    { style: "rejected", values: counts.map((each) => each.accepted + each.contested + each.rejected) },
    { style: "contested", values: counts.map((each) => each.accepted + each.contested) },
    { style: "accepted", values: counts.map((each) => each.accepted) },
  ];
  const summary = `at most ${mostBelievers(rumour)} believing`;
  fill(byId("belief"), graph(stacked, rumour.widest, moment, `Belief over time: ${summary}`), timeAxis(summary));
}

/**
 * Each hearer hangs under whoever first told them, marked with what they believe at this moment.
 * @param {Rumour} rumour
 * @param {number} moment
 * @param {(id: string, name: string) => Node} nameLink
 */
export function drawTree(rumour, moment, nameLink) {
  /** @type {Map<string, Hearer[]>} */
  const toldBy = new Map([["", []]]);
  for (const hearer of rumour.hearers) {
    (toldBy.get(hearer.teller) ?? toldBy.get(""))?.push(hearer);
    toldBy.set(hearer.id, []);
  }
  /**
   * @param {string} tellerId
   * @returns {HTMLElement}
   */
  const branch = (tellerId) => {
    const items = (toldBy.get(tellerId) ?? []).map((hearer) => {
      const stance = stanceAt(hearer, moment);
      const when = hearer.tick > 0 ? stampOf(hearer.tick) : "from the start";
      const note = html("span", { class: "note" }, [hearer.how, when].filter(Boolean).join(", "));
      const inWords = html("span", { class: "unseen" }, ` ${MARK_WORDS[stance]} at this moment; first hearing:`);
      const row = html("p", {}, markIcon(stance), nameLink(hearer.id, hearer.name), inWords, " ", note);
      return html("li", {}, row, Boolean(toldBy.get(hearer.id)?.length) && branch(hearer.id));
    });
    return html("ul", {}, ...items);
  };
  const isCut = rumour.hearers.length < rumour.widest;
  redraw(byId("tree"), [rumour.id, rumour.hearers.map((hearer) => stanceAt(hearer, moment))], () => [
    isCut && html("p", { class: "note" }, `These are ${rumour.hearers.length} of at least ${rumour.widest} who heard.`),
    branch(""),
  ]);
}
