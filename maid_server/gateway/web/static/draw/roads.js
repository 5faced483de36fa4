// The lines between rooms.

import { svg } from "./dom.js";
import { COMPASS } from "./layout.js";

const STUB = 0.42;
const LONGEST_STAIR = 1.5;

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
      const line = `${start}L${beyond.x * cell} ${beyond.y * cell}`;
      const isShort = Math.hypot(beyond.x - site.x, beyond.y - site.y) <= LONGEST_STAIR;
      const drawnFromOtherEnd = id < site.room.id && Object.values(beyond.room.exits).includes(site.room.id);
      if (step && isShort) paths.road += line;
      else if (!drawnFromOtherEnd && (step || isShort)) paths.stair += line;
    }
  }
  return [
    svg("path", { class: "road-edge", d: paths.road }),
    svg("path", { class: "road", d: paths.road }),
    svg("path", { class: "stair", d: paths.stair }),
    svg("path", { class: "stub", d: paths.stub }),
  ];
}
