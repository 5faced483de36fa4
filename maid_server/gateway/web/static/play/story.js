// The story: all that the game says, with what can be acted on made into links.
//
// Links are made only in text that the server has coloured as a name, a hint or a note. Players cannot colour what
// they write, so nobody can put a command under another's finger.

import { button, html } from "../draw/dom.js";
import { linesOf, plainText } from "./ansi.js";

/** @typedef {import("./ansi.js").Run} Run */

const MOST_LINES = 1500;
const KEPT = "maid-story";
/** How many bursts of text outlast a reload. */
const MOST_KEPT = 200;
const LABEL_WIDTH = 14;
const NEAR_THE_END = 60;
const IN_COLUMNS = /\S {2,}\S|^ {4,}|\[.\][-\s]|^\s*\[.\]$|^[\s|/\\]+$/;
/** A row of `journal N`, whose text starts in the fifteenth column. */
const LABELLED = /^ {2}(?=.{10} {2}\S)([A-Z][\w ]*:)? {2,}/;
const JOURNAL_ROW = /^([ !]?) *(\d+) {2}(?=\S)/;
/** A quoted command may hold an apostrophe, as in 'go to the Fisher's Hut'. */
const QUOTED_OR_ENTRY = /((?<=^|[\s(])'[a-z@](?:[^']|'(?=\w)|(?<=s)'(?= [A-Z]))*'(?!\w)|\[Journal \d+\]|Journal \d+)/;
const BETWEEN_NAMES = /(, | and )/;

export class Story {
  #inJournal = false;
  /** Whether all lines since the last title have been plain, as a description's are. */
  #inProse = false;
  #following = true;
  /** Only what the game said: what was typed may hold a password. @type {string[]} */
  #said = [];

  /**
   * @param {HTMLElement} log
   * @param {object} on
   * @param {(name: string, anchor: HTMLElement) => void} on.name
   * @param {(command: string, anchor: HTMLElement) => void} on.command
   * @param {(number: number) => void} on.entry
   */
  constructor(log, on) {
    this.log = log;
    this.on = on;
    let lastTop = 0;
    log.addEventListener("scroll", () => {
      const atTheEnd = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END;
      if (atTheEnd || log.scrollTop < lastTop) this.#following = atTheEnd;
      lastTop = log.scrollTop;
    });
    new ResizeObserver(() => this.#follow()).observe(log);
    window.addEventListener("pagehide", () => sessionStorage.setItem(KEPT, JSON.stringify(this.#said)));
  }

  /** Show again what this tab showed before it was reloaded. */
  restore() {
    for (const text of JSON.parse(sessionStorage.getItem(KEPT) ?? "[]")) this.add(text);
    this.#append([html("hr")]);
  }

  forget() {
    this.#said = [];
    this.log.replaceChildren();
    sessionStorage.removeItem(KEPT);
  }

  /** @param {string} text */
  add(text) {
    this.#said = [...this.#said, text].slice(-MOST_KEPT);
    this.#inProse = false;
    this.#append(linesOf(text).map((line) => this.#paragraph(line)));
  }

  /** @param {string} command */
  echo(command) {
    this.#following = true;
    this.#append([html("p", { class: "typed" }, command)]);
  }

  /** @param {HTMLElement[]} paragraphs */
  #append(paragraphs) {
    this.log.append(...paragraphs);
    while (this.log.childElementCount > MOST_LINES) this.log.firstElementChild?.remove();
    this.#follow();
  }

  #follow() {
    if (this.#following) this.log.scrollTop = this.log.scrollHeight;
  }

  /** @param {Run[]} line */
  #paragraph(line) {
    const text = plainText(line);
    const row = this.#inJournal && JOURNAL_ROW.exec(text);
    if (row) return this.#journalRow(Number(row[2]), row[1] === "!", text.slice(row[0].length));
    const isTitle = line.length === 1 && line[0].tone === "title";
    this.#inJournal = isTitle && text.startsWith("Your journal");
    this.#inProse = isTitle || (this.#inProse && line.every((run) => !run.tone));
    if (isTitle) return html("h2", {}, text);
    if (LABELLED.test(text)) return this.#labelledRow(line);
    const paragraph = html("p", {}, ...line.map((run) => this.#run(run)));
    paragraph.classList.toggle("prose", this.#inProse);
    paragraph.classList.toggle("columns", IN_COLUMNS.test(text));
    paragraph.classList.toggle("hint", line.length === 1 && line[0].tone === "magic");
    return paragraph;
  }

  /** @param {Run[]} line */
  #labelledRow(line) {
    let toSkip = LABEL_WIDTH;
    const rest = line.map(({ text, tone }) => {
      const kept = text.slice(Math.max(toSkip, 0));
      toSkip -= text.length;
      return this.#run({ text: kept, tone });
    });
    const label = plainText(line).slice(0, LABEL_WIDTH).trim();
    return html("p", { class: "labelled" }, html("span", { class: "note" }, label), html("span", {}, ...rest));
  }

  /**
   * @param {number} number
   * @param {boolean} disputed
   * @param {string} text
   */
  #journalRow(number, disputed, text) {
    const link = this.#link(`Entry ${number}`, () => this.on.entry(number));
    return html("p", {}, link, disputed && html("b", { class: "danger" }, " !"), ` ${text}`);
  }

  /** @param {Run} run */
  #run({ text, tone }) {
    if (!tone) return text;
    if (["person", "thing", "exit"].includes(tone)) return html("span", { class: tone }, ...this.#names(text));
    if (["magic", "faint", "good"].includes(tone)) return html("span", { class: tone }, ...this.#advice(text));
    return html("span", { class: tone }, text);
  }

  /** @param {string} text */
  #names(text) {
    return text.split(BETWEEN_NAMES).map((name, index) => {
      if (index % 2 === 1 || !name) return name;
      return this.#link(name, (anchor) => this.on.name(name, anchor));
    });
  }

  /** @param {string} text */
  #advice(text) {
    return text.split(QUOTED_OR_ENTRY).map((part, index) => {
      if (index % 2 === 0) return part;
      if (!part.startsWith("'")) return this.#link(part, () => this.on.entry(Number(part.replace(/\D/g, ""))));
      const command = part.slice(1, -1);
      return this.#link(command, (anchor) => this.on.command(command, anchor), "link command");
    });
  }

  /**
   * The keyboard passes these by, since there are hundreds: it has the same choices under the story.
   * @param {string} text
   * @param {(anchor: HTMLElement) => void} onPress
   */
  #link(text, onPress, style = "link") {
    return button({ class: style, tabindex: -1 }, onPress, text);
  }
}
