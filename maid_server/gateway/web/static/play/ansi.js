// The game's colours, which say what a piece of text is.

/** @typedef {{text: string, tone: string}} Run */

// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code begins with ESC
const COLOUR = /\x1b\[([0-9;]*)m/;

/** As `Tone` in engine/text.py. */
const TONES = new Map([
  ["1;36", "title"],
  ["33", "person"],
  ["32", "thing"],
  ["36", "exit"],
  ["1", "speech"],
  ["1;31", "danger"],
  ["1;32", "good"],
  ["1;35", "magic"],
  ["90", "faint"],
]);

/**
 * @param {string} text
 * @param {string} tone
 */
export function paint(text, tone) {
  const code = [...TONES.keys()].find((each) => TONES.get(each) === tone);
  return `\x1b[${code}m${text}\x1b[0m`;
}

/**
 * Text as lines, each a list of runs in one tone.
 * @param {string} text
 * @returns {Run[][]}
 */
export function linesOf(text) {
  /** @type {Run[][]} */
  const lines = [[]];
  let tone = "";
  const pieces = text.replaceAll("\r", "").split(COLOUR);
  for (const [index, piece] of pieces.entries()) {
    const isCode = index % 2 === 1;
    if (isCode) {
      tone = TONES.get(piece) ?? "";
      continue;
    }
    for (const [row, part] of piece.split("\n").entries()) {
      if (row > 0) lines.push([]);
      if (part) lines[lines.length - 1].push({ text: part, tone });
    }
  }
  if (lines[lines.length - 1].length === 0) lines.pop();
  return lines;
}

/** @param {Run[]} line */
export function plainText(line) {
  return line.map((run) => run.text).join("");
}
