// Names on a map. They keep one readable size at any zoom, so one that would cover another is left out.

import { svg } from "./dom.js";

const LINE_HEIGHT = 12;
const LETTER_WIDTH = 5.3;

export class Labels {
  /** @type {{left: number, right: number, top: number, bottom: number}[]} */
  #taken = [];

  /**
   * Keep labels off a round thing.
   * @param {number} x
   * @param {number} y
   * @param {number} radius
   */
  keepClear(x, y, radius) {
    this.#taken.push({ left: x - radius, right: x + radius, top: y - radius, bottom: y + radius });
  }

  /**
   * A label that hangs from a point, or null if there is no room for it.
   * @param {string[]} lines
   * @param {number} x
   * @param {number} top
   * @param {string} style
   */
  place(lines, x, top, style, insist = false) {
    const halfWidth = widthOf(lines) / 2;
    const box = { left: x - halfWidth, right: x + halfWidth, top, bottom: top + lines.length * LINE_HEIGHT };
    const collides = this.#taken.some(
      (other) => box.left < other.right && other.left < box.right && box.top < other.bottom && other.top < box.bottom,
    );
    if (collides && !insist) return null;
    this.#taken.push(box);
    const rows = lines.map((line, row) => svg("tspan", { x, y: top + (row + 0.85) * LINE_HEIGHT }, line));
    return svg("text", { class: style }, ...rows);
  }
}

/** @param {string[]} lines */
export function heightOf(lines) {
  return lines.length * LINE_HEIGHT;
}

/**
 * A room's name in one or two lines of about `width` pixels.
 * @param {string} name
 * @param {number} width
 */
export function wrapName(name, width) {
  const letters = Math.max(width / LETTER_WIDTH, 9);
  const words = name.replace(/^the /i, "").split(" ");
  let lines = [words.join(" ")];
  const needsTwo = lines[0].length > letters;
  for (let split = 1; needsTwo && split < words.length; split++) {
    const halves = [words.slice(0, split).join(" "), words.slice(split).join(" ")];
    if (widthOf(halves) < widthOf(lines)) lines = halves;
  }
  const longest = Math.floor(letters) + 5;
  return lines.map((line) => (line.length > longest ? `${line.slice(0, longest - 1).trimEnd()}…` : line));
}

/** @param {string[]} lines */
function widthOf(lines) {
  return Math.max(...lines.map((line) => line.length)) * LETTER_WIDTH;
}
