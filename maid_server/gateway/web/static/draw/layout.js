// Where rooms go on a map.
//
// Rooms joined by compass exits form an island, laid on a grid outward from its first room. Where a room's cell is
// taken, the island is stretched by a row or a column, which keeps its streets straight. A maze would stretch for ever,
// so in the end a room just gets the nearest free cell. An island of one room, such as a loft or a cellar, is tucked
// beside the room that leads to it. Larger islands, such as sewers, are set in rows beside the first.

import { cellsAlong, stretch, tighten } from "./stretching.js";

/** @typedef {{id: number, name: string, exits: Record<string, number>}} Room */
/** @typedef {{room: Room, x: number, y: number, tucked: boolean}} Site */

/** @type {Map<string, [number, number]>} */
export const COMPASS = new Map([
  ["north", [0, -1]],
  ["east", [1, 0]],
  ["south", [0, 1]],
  ["west", [-1, 0]],
  ["northeast", [1, -1]],
  ["southeast", [1, 1]],
  ["southwest", [-1, 1]],
  ["northwest", [-1, -1]],
]);

const NOOKS = [
  [0.4, -0.27],
  [-0.4, -0.27],
  [0.5, 0.2],
  [-0.5, 0.2],
];
/** Where lone rooms are most of the map, as a city's houses are, the grid is opened out to give them space. */
const OPEN_SPACING = 3.6;
const OPEN_FROM = 30;
const OPEN_NOOKS = [
  [0.45, 1.35],
  [1.35, 0.45],
  [1.25, 1.25],
  [0.65, 0.65],
].flatMap(([x, y]) => [
  [x, -y],
  [-x, -y],
  [x, y],
  [-x, y],
]);
const GAP = 2;
const MOST_STRETCHES = 30;

/**
 * @param {Map<number, Room>} rooms The first is the origin.
 * @returns {Map<number, Site>}
 */
export function layOut(rooms) {
  const neighbours = compassNeighbours(rooms);
  /** @type {Map<number, Site>} */
  const sites = new Map();
  /** @type {Site[][]} */
  const islands = [];
  for (const room of rooms.values()) {
    if (!sites.has(room.id)) islands.push(growIsland(room, neighbours, sites));
  }
  const isOpenedOut = islands.length > Math.max(OPEN_FROM, sites.size / 2);
  const nooks = isOpenedOut ? OPEN_NOOKS : NOOKS;
  const hosts = hostsOfLoneRooms(islands, nooks.length);
  arrangeInRows(islands.filter((island) => !hosts.has(island[0])));
  for (const site of isOpenedOut ? sites.values() : []) {
    site.x *= OPEN_SPACING;
    site.y *= OPEN_SPACING;
  }
  for (const [site, { host, nook }] of hosts) {
    site.x = host.x + nooks[nook][0];
    site.y = host.y + nooks[nook][1];
    site.tucked = true;
  }
  return sites;
}

/** @param {Iterable<{x: number, y: number}>} sites */
export function boundsOf(sites) {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of sites) {
    bounds.left = Math.min(bounds.left, x);
    bounds.right = Math.max(bounds.right, x);
    bounds.top = Math.min(bounds.top, y);
    bounds.bottom = Math.max(bounds.bottom, y);
  }
  return bounds;
}

/** @typedef {Map<number, {room: Room, dx: number, dy: number}[]>} Neighbours */

/**
 * A one-way exit places its rooms as well as any other, so each is counted from both ends.
 * @param {Map<number, Room>} rooms
 */
function compassNeighbours(rooms) {
  /** @type {Neighbours} */
  const neighbours = new Map([...rooms.keys()].map((id) => [id, []]));
  for (const room of rooms.values()) {
    for (const [direction, [dx, dy]] of COMPASS) {
      const beyond = rooms.get(room.exits[direction]);
      if (!beyond) continue;
      neighbours.get(room.id)?.push({ room: beyond, dx, dy });
      neighbours.get(beyond.id)?.push({ room, dx: -dx, dy: -dy });
    }
  }
  return neighbours;
}

/**
 * @param {Room} first
 * @param {Neighbours} neighbours
 * @param {Map<number, Site>} sites Gains the island's rooms.
 */
function growIsland(first, neighbours, sites) {
  const island = [{ room: first, x: 0, y: 0, tucked: false }];
  /** @type {[Site, Site][]} */
  const roads = [];
  let taken = new Set(["0,0"]);
  let stretches = 0;
  sites.set(first.id, island[0]);
  for (const from of island) {
    for (const { room, dx, dy } of neighbours.get(from.room.id) ?? []) {
      const placed = sites.get(room.id);
      if (placed) {
        const closesALoop = Math.sign(placed.x - from.x) === dx && Math.sign(placed.y - from.y) === dy;
        if (closesALoop) roads.push([from, placed]);
        continue;
      }
      if (taken.has(`${from.x + dx},${from.y + dy}`) && stretches < MOST_STRETCHES) {
        stretch(island, from, dx, dy);
        stretches++;
        taken = new Set(roads.flatMap(cellsAlong));
      }
      const site = { room, ...freeCellNear(from.x + dx, from.y + dy, taken), tucked: false };
      taken.add(`${site.x},${site.y}`);
      sites.set(room.id, site);
      island.push(site);
      roads.push([from, site]);
    }
  }
  if (stretches > 0) tighten(island, roads);
  return island;
}

/**
 * @param {number} x
 * @param {number} y
 * @param {Set<string>} taken
 */
function freeCellNear(x, y, taken) {
  for (let distance = 0; ; distance++) {
    for (const [dx, dy] of COMPASS.values()) {
      const cell = { x: x + dx * distance, y: y + dy * distance };
      if (!taken.has(`${cell.x},${cell.y}`)) return cell;
    }
  }
}

/**
 * @param {Site[][]} islands
 * @param {number} most How many can be tucked beside one room.
 */
function hostsOfLoneRooms(islands, most) {
  const lone = new Map();
  for (const island of islands.slice(1)) {
    if (island.length === 1) lone.set(island[0].room.id, island[0]);
  }
  /** @type {Map<Site, {host: Site, nook: number}>} */
  const hosts = new Map();
  for (const host of islands.flat()) {
    if (lone.has(host.room.id)) continue;
    const guests = Object.values(host.room.exits).map((id) => lone.get(id));
    const unhoused = new Set(guests.filter((guest) => guest && !hosts.has(guest)));
    for (const [nook, guest] of [...unhoused].slice(0, most).entries()) hosts.set(guest, { host, nook });
  }
  return hosts;
}

/** @param {Site[][]} islands */
function arrangeInRows(islands) {
  const boxes = islands.map(boundsOf);
  let area = 0;
  for (const box of boxes) area += (box.right - box.left + GAP) * (box.bottom - box.top + GAP);
  const rowWidth = 1.2 * Math.sqrt(area);
  let left = 0;
  let top = 0;
  let nextTop = 0;
  for (const [index, box] of boxes.entries()) {
    if (left > rowWidth) {
      left = 0;
      top = nextTop;
    }
    for (const site of islands[index]) {
      site.x += left - box.left + boxes[0].left;
      site.y += top - box.top + boxes[0].top;
    }
    left += box.right - box.left + GAP;
    nextTop = Math.max(nextTop, top + box.bottom - box.top + GAP);
  }
}
