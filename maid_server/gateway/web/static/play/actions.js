// From a click to a command. The page has no other way to act.

import { button, html } from "../draw/dom.js";
import { openMenu } from "./menu.js";
import { seal } from "./seal.js";

/** @typedef {import("./messages.js").Button} Button */
/** @typedef {import("./messages.js").Target} Target */

const BLANK = /\{(entry|item|person|name|place|topic)\}/;
const UNFINISHED = / $|\b[A-Z]{2,}\b|\bN\b/;
const MOST_IN_A_MENU = 5;
const ROUGH = /^(attack|search) /;
const BARE_VERBS = new Map([
  ["talk", "talk {person}"],
  ["question", "question {person} about {entry}"],
  ["confront", "confront {person} about {entry}"],
]);
const QUESTIONS = new Map([
  ["entry", ["Which story?", "Your journal is empty."]],
  ["item", ["Which thing?", "You are carrying nothing."]],
  ["person", ["Who?"]],
  ["absent", ["Nobody is here. Go and find…", "Find somebody first: nobody else is here."]],
  ["name", ["Who?"]],
  ["place", ["Where?"]],
  ["topic", ["About what?"]],
]);
const TOPICS = [
  { name: "A story…", handle: "entry {entry}" },
  { name: "A person…", handle: "{name}" },
  { name: "A place…", handle: "{place}" },
  { name: "Their work", handle: "work" },
  { name: "Me", handle: "me" },
];
/** Blanks whose menus cannot list every answer. */
const TO_BE_TYPED = new Set(["name", "place", "topic"]);
const FACE_TO_FACE = /^(?:talk|wake) (?:to )?(?!up$)(.+?)(?: about .*)?$/;
/** It does no harm to put a question, so the only person here is asked without a menu. */
const A_QUESTION = /^(ask|question) \{person\}/;
const GIVING_UP = /^abandon /;

export class Actions {
  /** @type {import("./messages.js").Scene | undefined} */
  scene;

  /**
   * @param {import("./link.js").Link} link
   * @param {(command: string) => void} send
   * @param {(start: string) => void} begin Puts the start of a command on the command line.
   */
  constructor(link, send, begin) {
    this.link = link;
    this.send = send;
    this.begin = begin;
  }

  /**
   * Send a command, once the player has filled its blanks.
   * @param {string} command
   * @param {HTMLElement} anchor
   */
  async run(command, anchor) {
    const blank = BLANK.exec(command);
    if (!blank) {
      if (UNFINISHED.test(command)) this.begin(command);
      else if (GIVING_UP.test(command)) this.#confirm(command, anchor);
      else this.send(this.#withTheWalk(command));
      return;
    }
    const kind = blank[1] === "person" && this.scene?.people.length === 0 ? "absent" : blank[1];
    const candidates = await this.#candidates(kind);
    const items = candidates.map(({ name, handle }) => {
      const walk = kind === "absent" ? `find ${handle};` : "";
      const filled = walk + command.replace(BLANK, () => handle);
      return { label: name, choose: () => this.run(filled, anchor) };
    });
    if (kind === "person" && items.length === 1 && A_QUESTION.test(command)) {
      items[0].choose();
      return;
    }
    if (TO_BE_TYPED.has(kind)) {
      const unfinished = command.replace(BLANK, kind.toUpperCase());
      items.push({ label: "Another…", choose: async () => this.begin(unfinished) });
    }
    const [question, noAnswer] = QUESTIONS.get(kind) ?? ["", ""];
    openMenu(items.length > 0 ? question : noAnswer, items, anchor);
  }

  /**
   * Run a command that a hint suggests. The player picks its first NAME, its THING and its entry N from menus.
   * @param {string} command
   * @param {HTMLElement} anchor
   */
  runSuggested(command, anchor) {
    const inFull = BARE_VERBS.get(command);
    if (inFull) {
      this.run(inFull, anchor);
      return;
    }
    const takesAPerson = /^\S+( \S+ to)? NAME\b/.test(command);
    const filled = takesAPerson ? command.replace("NAME", "{person}") : command;
    this.run(filled.replace(/^(show|give) THING\b/, "$1 {item}").replace(/\bentry N$/, "entry {entry}"), anchor);
  }

  /**
   * @param {Target} target
   * @param {HTMLElement} anchor
   */
  offer(target, anchor) {
    if (target.actions.length === 1) {
      this.run(target.actions[0].command, anchor);
      return;
    }
    const items = target.actions.map(({ label, command }) => {
      return { label, rough: ROUGH.test(command), choose: () => this.run(command, anchor) };
    });
    if (items.length > MOST_IN_A_MENU + 1) {
      const rest = items.splice(MOST_IN_A_MENU);
      items.push({ label: "More…", rough: false, choose: async () => openMenu(target.name, rest, anchor) });
    }
    openMenu(target.name, items, anchor);
  }

  /**
   * Offer what can be done with whatever a name in the story stands for.
   * @param {string} words
   * @param {HTMLElement} anchor
   */
  offerNamed(words, anchor) {
    if (!this.scene) return;
    const { people, things, exits, carried } = this.scene;
    const lower = words.toLowerCase();
    const named = [...people, ...things, ...exits, ...carried].filter(({ name }) => {
      return `${lower} `.startsWith(`${name.toLowerCase()} `);
    });
    if (named.length > 0) this.offer(named[0], anchor);
    else openMenu(`${words}: not here now`, [], anchor);
  }

  /** @param {Button[]} actions */
  chips(actions, style = "chip") {
    const buttons = actions.map(({ label, command }) => {
      const attributes = { class: GIVING_UP.test(command) ? "link note" : style, "data-key": command };
      return button(attributes, (pressed) => this.run(command, pressed), label);
    });
    return html("div", { class: "chips" }, ...buttons);
  }

  /**
   * @param {Target} target
   * @param {string} tone
   */
  chipFor(target, tone) {
    const popup = target.actions.length > 1 ? "dialog" : undefined;
    const attributes = { class: `chip ${tone}`, "data-key": `${tone} ${target.handle}`, "aria-haspopup": popup };
    const note = target.note && html("span", { class: "note" }, ` ${target.note}`);
    const mark = tone === "person" && seal(target.name);
    return button(attributes, (pressed) => this.offer(target, pressed), mark, target.name, note);
  }

  /**
   * A titled list that a feature of the game has supplied.
   * @param {import("./messages.js").Panel} panel
   * @param {(row: import("./messages.js").Row) => Node | string} textOf
   */
  panel({ title, rows }, textOf = (row) => row.text) {
    return html("section", {}, html("h3", {}, title), this.rows(rows, textOf));
  }

  /**
   * @param {import("./messages.js").Row[]} rows
   * @param {(row: import("./messages.js").Row) => Node | string} textOf
   */
  rows(rows, textOf = (row) => row.text) {
    const items = rows.map((row) => {
      const note = row.note && html("span", { class: "note" }, row.note);
      return html("li", {}, textOf(row), note, row.actions.length > 0 && this.chips(row.actions));
    });
    return html("ul", { class: "rows" }, ...items);
  }

  /**
   * @param {string} command
   * @param {HTMLElement} anchor
   */
  #confirm(command, anchor) {
    openMenu("Are you sure?", [{ label: "Give it up", rough: true, choose: () => this.send(command) }], anchor);
  }

  /** @param {string} command If it is meant for somebody who is elsewhere, they are found first. */
  #withTheWalk(command) {
    const who = FACE_TO_FACE.exec(command)?.[1];
    if (!who) return command;
    const words = who.toLowerCase().split(" ");
    const isHere = this.scene?.people.some(({ handle }) => words.every((word) => handle.split(" ").includes(word)));
    return isHere ? command : `find ${who};${command}`;
  }

  /** @param {string} kind */
  async #candidates(kind) {
    if (kind === "topic") return TOPICS;
    if (["name", "absent", "place"].includes(kind)) {
      this.link.request("Maid.Names.Get");
      const { people, places } = await this.link.next("Maid.Names");
      return (kind === "place" ? places : people).map((name) => ({ name, handle: name }));
    }
    if (kind === "person") return this.scene?.people ?? [];
    if (kind === "item") return this.scene?.carried ?? [];
    this.link.request("Maid.Journal.Get");
    const { entries } = await this.link.next("Maid.Journal");
    return entries.map(({ number, text }) => ({ name: `${number}. ${text}`, handle: String(number) }));
  }
}
