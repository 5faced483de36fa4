// The lines between rooms.

import { svg } from "./dom.js";
import { COMPASS } from "./layout.js";

const STUB = 0.42;
const LONGEST_STAIR = 1.8;

/**
 * Roads for compass exits, dotted lines for stairs, and stubs toward rooms that are not on the map.
 * @param {import("./layout.js").Site[]} shown
 * @param {Map<number, import("./layout.js").Site>} sites
 * @param {number} cell
 */
export function drawRoads(shown, sites, cell) {
  const paths = { road: "", stair: "", stub: "" };
  for (const site of shown) {
    const start = `M${site.x * cell} ${site.y * cell}`;
    for (const [direction, id] of Object.entries(site.room.exits)) {
      const step = COMPASS.get(direction);
      const beyond = sites.get(id);
      if (!beyond) {
        const [dx, dy] = step ?? [0.6, -0.4];
        paths.stub += `${start}l${dx * STUB * cell} ${dy * STUB * cell}`;
        continue;
      }
      const across = beyond.x - site.x;
      const down = beyond.y - site.y;
      const end = `${beyond.x * cell} ${beyond.y * cell}`;
      const isShort = Math.hypot(across, down) <= LONGEST_STAIR;
      const runsTrue = step && Math.sign(across) === step[0] && Math.sign(down) === step[1];
      if (step && (runsTrue || isShort)) paths.road += `${start}L${end}`;
      else if (isShort) paths.stair += `${start}L${end}`;
      else if (step) paths.stair += bow(site, beyond, cell);
      else paths.stub += `${start}l${0.25 * cell} ${-0.2 * cell}`;
    }
  }
  return [
    svg("path", { class: "road-edge", d: paths.road }),
    svg("path", { class: "road", d: paths.road }),
    svg("path", { class: "stair", d: paths.stair }),
    svg("path", { class: "stub", d: paths.stub }),
  ];
}

/**
 * A way that the grid cannot show truly is curved, so that it does not seem to call at the rooms between.
 * @param {{x: number, y: number}} one
 * @param {{x: number, y: number}} other
 * @param {number} cell
 */
function bow(one, other, cell) {
  const [from, to] = [one, other].sort((a, b) => a.x - b.x || a.y - b.y);
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const x = (from.x + to.x) / 2 + (to.y - from.y) / length;
  const y = (from.y + to.y) / 2 - (to.x - from.x) / length;
  return `M${from.x * cell} ${from.y * cell}Q${x * cell} ${y * cell} ${to.x * cell} ${to.y * cell}`;
}
