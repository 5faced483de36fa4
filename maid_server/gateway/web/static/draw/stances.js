// What somebody makes of a story. Each stance has a shape as well as a colour.

import { html, svg } from "./dom.js";

/** @typedef {"accepted" | "contested" | "rejected" | "unaware" | "plain" | "beast" | "player"} Mark */

const DISC = "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0";

/** @type {Record<Mark, string>} */
export const SHAPES = {
  accepted: DISC,
  contested: "M0-1.2L1.2 0L0 1.2L-1.2 0Z",
  rejected: "M-.88-.88h1.76v1.76h-1.76Z",
  unaware: "M-.8 0a.8 .8 0 1 0 1.6 0a.8 .8 0 1 0-1.6 0",
  plain: DISC,
  beast: "M0-.9L.9 .7H-.9Z",
  player: "M0-1.4L.4-.4L1.4 0L.4 .4L0 1.4L-.4 .4L-1.4 0L-.4-.4Z",
};

/** @type {Record<Mark, string>} */
export const MARK_WORDS = {
  accepted: "believes it",
  contested: "is unsure",
  rejected: "rejects it",
  unaware: "has not heard",
  plain: "",
  beast: "is a beast",
  player: "is a player",
};

/** @param {Mark} mark */
export function markIcon(mark) {
  const shape = svg("path", { d: SHAPES[mark], class: `mark ${mark}` });
  return svg("svg", { viewBox: "-1.5 -1.5 3 3", class: "icon", "aria-hidden": "true" }, shape);
}

/**
 * A map's key, with how many take each stance.
 * @param {{accepted: number, contested: number, rejected: number}} counts
 */
export function tally(counts) {
  /**
   * @param {"accepted" | "contested" | "rejected"} stance
   * @param {string} words
   */
  const item = (stance, words) => {
    const count = html("b", { "data-stance": stance }, counts[stance].toLocaleString("en"));
    return html("li", {}, markIcon(stance), count, ` ${words}`);
  };
  return html(
    "ul",
    { class: "key" },
    item("accepted", "believing"),
    item("contested", "unsure"),
    item("rejected", "rejecting"),
    html("li", {}, markIcon("unaware"), "not heard"),
    html("li", {}, markIcon("beast"), "beast"),
  );
}

/** @param {string} truth `true`, `false` or `exaggerated`. */
export function truthStamp(truth) {
  return html("span", { class: `stamp ${truth}` }, truth);
}
