// The command line, with history and completion.

import { byId, typedById } from "../draw/dom.js";

const MOST_HISTORY = 200;
const UNHURT = /^(\d+)\/\1 hp /;

export class CommandLine {
  /** Words that Tab can complete: the first of a line, and the others. */
  words = { verbs: /** @type {string[]} */ ([]), nouns: /** @type {string[]} */ ([]) };

  #input = typedById("line", HTMLInputElement);
  /** @type {string[]} */
  #history = [];
  #recalled = 0;
  #draft = "";
  /** @type {string[]} */
  #completions = [];

  /** @param {(line: string, secret: boolean) => boolean} send Says whether the line could be sent. */
  constructor(send) {
    byId("command").addEventListener("submit", (event) => {
      event.preventDefault();
      const line = this.#input.value;
      const secret = this.#input.type === "password";
      if (!send(line, secret)) return;
      if (!secret) this.#remember(line);
      this.#input.value = "";
    });
    this.#input.addEventListener("input", () => {
      this.#completions = [];
    });
    this.#input.addEventListener("keydown", (event) => this.#press(event));
    byId("game").addEventListener("keydown", (event) => {
      const isLetter = /^[\p{L}\d@']$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
      if (isLetter && !(event.target instanceof HTMLInputElement)) this.#input.focus();
    });
  }

  /** @param {{text: string, secret: boolean}} prompt */
  setPrompt({ text, secret }) {
    const isQuestion = !text.trimEnd().endsWith(">");
    byId("prompt").textContent = text.replace(UNHURT, "");
    this.#input.type = secret ? "password" : "text";
    this.#input.setAttribute("aria-label", isQuestion ? text : "Command");
    if (isQuestion) this.#input.focus();
  }

  /**
   * Start a line for the player to finish. A word in capitals, such as NAME, is selected to be typed over.
   * @param {string} start
   */
  begin(start) {
    this.#input.value = start;
    this.#input.focus();
    const blank = /\b[A-Z]{2,}\b|\bN\b/.exec(start);
    if (blank) this.#input.setSelectionRange(blank.index, blank.index + blank[0].length);
  }

  /** On a touch screen, focus would bring up a keyboard that nobody asked for. */
  focus() {
    if (matchMedia("(pointer: fine)").matches) this.#input.focus();
  }

  /** @param {string} line */
  #remember(line) {
    if (line.trim() && line !== this.#history.at(-1)) this.#history = [...this.#history, line].slice(-MOST_HISTORY);
    this.#recalled = this.#history.length;
    this.#completions = [];
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (this.#input.type === "password" || event.isComposing) return;
    if (event.key === "ArrowUp") this.#recall(-1);
    else if (event.key === "ArrowDown") this.#recall(1);
    else if (event.key !== "Tab" || event.shiftKey || !this.#complete()) return;
    event.preventDefault();
  }

  /** @param {number} step */
  #recall(step) {
    if (this.#recalled === this.#history.length) this.#draft = this.#input.value;
    this.#recalled = Math.min(Math.max(this.#recalled + step, 0), this.#history.length);
    this.#input.value = this.#history[this.#recalled] ?? this.#draft;
    this.#completions = [];
  }

  /** Put in the next word that fits. After the last, Tab moves on as usual, so it never traps the keyboard. */
  #complete() {
    const line = this.#input.value;
    if (!this.#completions.includes(line)) {
      const before = line.slice(0, line.lastIndexOf(" ") + 1);
      const start = line.slice(before.length).toLowerCase();
      const words = new Set(before ? this.words.nouns : [...this.words.verbs, ...this.words.nouns]);
      const fitting = [...words].filter((word) => start && word.startsWith(start));
      this.#completions = fitting.map((word) => `${before}${word} `);
    }
    const next = this.#completions[this.#completions.indexOf(line) + 1];
    if (next) this.#input.value = next;
    return Boolean(next);
  }
}
