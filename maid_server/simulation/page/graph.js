// A graph over the whole run. It stretches to any width, so its labels are set beside it as ordinary text.

import { html, svg } from "../../gateway/web/static/draw/dom.js";
import { lastMoment, run, stampOf } from "./data.js";

/**
 * @param {{style: string, values: number[]}[]} areas A value for each moment. Later areas are drawn over earlier.
 * @param {number} top
 * @param {number} moment Where the cursor stands.
 * @param {string} label
 */
export function graph(areas, top, moment, label) {
  const shapes = areas.map(({ style, values }) => {
    const points = values.map((value, index) => `${index} ${top - value}`);
    return svg("path", { class: style, d: `M0 ${top}L${points.join("L")}V${top}Z` });
  });
  const box = { viewBox: `0 0 ${lastMoment || 1} ${top}`, preserveAspectRatio: "none" };
  const cursor = svg("path", { class: "cursor", d: `M${moment} 0V${top}` });
  return svg("svg", { ...box, class: "graph", role: "img", "aria-label": label }, ...shapes, cursor);
}

export function timeAxis(middle = "") {
  const labels = [stampOf(0), middle, stampOf(run.ticks[lastMoment])];
  return html("p", { class: "axis note" }, ...labels.map((label) => html("span", {}, label)));
}
