// The run, as report.py wrote it into the page. A moment is an index into `ticks`.

import { byId } from "../../gateway/web/static/draw/dom.js";

/** @typedef {"accepted" | "contested" | "rejected"} Stance */
/** @typedef {Record<Stance, number>} Counts */

/**
 * @typedef {object} Npc Each list has an item for each moment.
 * @property {string} id
 * @property {string} name
 * @property {boolean} beast
 * @property {number[]} at
 * @property {number[]} doing
 * @property {number[][]} needs
 *
 * @typedef {object} Hearer
 * @property {string} id
 * @property {string} name
 * @property {number} tick
 * @property {string} teller
 * @property {string} how
 * @property {[number, Stance | null][]} changes
 *
 * @typedef {object} Rumour
 * @property {number} id
 * @property {string} words
 * @property {string} truth
 * @property {number} widest
 * @property {[number, Counts][]} counts
 * @property {Hearer[]} hearers
 * @property {[number, number, boolean][]} tellings The moment, the room, and whether it was affirmed.
 *
 * @typedef {{tick: number, kind: string, text: string, note: string, npc_id: string}} Happening
 *
 * @typedef {object} Run
 * @property {number[]} ticks
 * @property {number} epoch
 * @property {number} ticksPerHour
 * @property {import("../../gateway/web/static/draw/layout.js").Room[]} rooms
 * @property {string[]} doings
 * @property {string[]} needs
 * @property {Npc[]} npcs
 * @property {Rumour[]} rumours
 * @property {Happening[]} happenings
 * @property {{npcs: number, rooms: number, rumours: number, rumoursLetGo: boolean, happenings: number}} totals
 */

/** @type {Run} */
export const run = JSON.parse(byId("data").textContent ?? "");
export const roomsById = new Map(run.rooms.map((room) => [room.id, room]));
export const lastMoment = run.ticks.length - 1;

/** @param {number} tick */
export function dayOf(tick) {
  return Math.floor((tick + run.epoch) / run.ticksPerHour / 24) + 1;
}

/** @param {number} tick */
export function hourOf(tick) {
  return ((tick + run.epoch) / run.ticksPerHour) % 24;
}

/** @param {number} tick */
export function timeOf(tick) {
  const minutes = Math.floor(((tick + run.epoch) * 60) / run.ticksPerHour) % (24 * 60);
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

/** @param {number} tick */
export function stampOf(tick) {
  return `day ${dayOf(tick)}, ${timeOf(tick)}`;
}

/**
 * The first moment at or after a tick.
 * @param {number} tick
 */
export function momentOf(tick) {
  return run.ticks.findIndex((each) => each >= tick);
}

/**
 * @param {Hearer | undefined} hearer
 * @param {number} moment
 */
export function stanceAt(hearer, moment) {
  return hearer?.changes.findLast(([since]) => since <= moment)?.[1] ?? "unaware";
}

/**
 * @param {Rumour} rumour
 * @param {number} moment
 */
export function countsAt(rumour, moment) {
  return rumour.counts.findLast(([since]) => since <= moment)?.[1] ?? { accepted: 0, contested: 0, rejected: 0 };
}

/** @param {Rumour} rumour */
export function mostBelievers(rumour) {
  return Math.max(...rumour.counts.map(([, counts]) => counts.accepted));
}

/**
 * The moment by which it had reached two thirds of those whom it would.
 * @param {Rumour} rumour
 */
export function inFullFlow(rumour) {
  const reached = rumour.counts.find(([, { accepted, contested, rejected }]) => {
    return accepted + contested + rejected >= (rumour.widest * 2) / 3;
  });
  return reached?.[0] ?? 0;
}
