// Making space on a map's grid where a world's exits do not add up, and taking back what was not needed.

/** @typedef {import("./layout.js").Site} Site */

const TIGHTENING_ROUNDS = 4;
/** In rooms. Tightening takes time by the square of their number. */
const LARGEST_TIGHTENED = 1000;

/**
 * Open an empty column or row beside a room, by moving all that lies beyond it.
 * @param {Site[]} island
 * @param {Site} from
 * @param {number} dx
 * @param {number} dy
 */
export function stretch(island, from, dx, dy) {
  for (const site of island) {
    if (dx !== 0 && Math.sign(site.x - from.x) === dx) site.x += dx;
    if (dx === 0 && Math.sign(site.y - from.y) === dy) site.y += dy;
  }
}

/** @param {[Site, Site]} road */
export function cellsAlong([from, to]) {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const x = Math.round(from.x + ((to.x - from.x) * step) / steps);
    const y = Math.round(from.y + ((to.y - from.y) * step) / steps);
    return `${x},${y}`;
  });
}

/**
 * Slide each street toward the island's first room, until it meets another.
 * @param {Site[]} island
 * @param {[Site, Site][]} roads
 */
export function tighten(island, roads) {
  if (island.length > LARGEST_TIGHTENED) return;
  for (let round = 0; round < TIGHTENING_ROUNDS; round++) {
    slideStreets(island, roads, "x", "y");
    slideStreets(island, roads, "y", "x");
  }
}

/**
 * @param {Site[]} island
 * @param {[Site, Site][]} roads
 * @param {"x" | "y"} axis The one to slide on.
 * @param {"x" | "y"} lengthwise The one that the streets run on.
 */
function slideStreets(island, roads, axis, lengthwise) {
  const centre = island[0][axis];
  const streets = streetsOf(island, roads, axis).map((sites) => {
    const places = sites.map((site) => site[lengthwise]);
    return { sites, at: sites[0][axis], from: Math.min(...places), to: Math.max(...places) };
  });
  streets.sort((a, b) => Math.abs(a.at - centre) - Math.abs(b.at - centre));
  for (const street of streets) {
    const step = Math.sign(centre - street.at);
    const leaving = roads.filter(([a, b]) => street.sites.includes(a) !== street.sites.includes(b));
    const joined = leaving.flat().filter((site) => !street.sites.includes(site));
    const ahead = joined.filter((site) => Math.sign(site[axis] - street.at) === step);
    const wouldLengthenRoads = ahead.length * 2 < joined.length;
    if (wouldLengthenRoads) continue;
    const abreast = streets.filter((other) => other.from <= street.to && street.from <= other.to);
    const barred = new Set([...abreast.map((other) => other.at), ...joined.map((site) => site[axis])]);
    while (street.at !== centre && !barred.has(street.at + step)) street.at += step;
    for (const site of street.sites) site[axis] = street.at;
  }
}

/**
 * Rooms that roads join in a line, and that must move together.
 * @param {Site[]} island
 * @param {[Site, Site][]} roads
 * @param {"x" | "y"} axis
 */
function streetsOf(island, roads, axis) {
  const streetOf = new Map(island.map((site) => [site, [site]]));
  for (const [from, to] of roads) {
    const street = streetOf.get(from) ?? [];
    if (from[axis] !== to[axis] || street.includes(to)) continue;
    for (const site of streetOf.get(to) ?? []) {
      street.push(site);
      streetOf.set(site, street);
    }
  }
  return [...new Set(streetOf.values())];
}
