// The case board: the journal, and one story laid out with all who speak for and against it.

import { button, byId, counted, html, redraw, typedById } from "../draw/dom.js";
import { markIcon } from "../draw/stances.js";

/** @typedef {import("./messages.js").Entry} Entry */

export class Board {
  #topic = typedById("journal-topic", HTMLInputElement);
  /** The number of the entry that the player has chosen. With 0, the server chooses. */
  #open = 0;
  #laidOut = 0;
  /** @type {import("./messages.js").Journal} */
  #journal = { entries: [], total: 0, topic: "" };

  /**
   * @param {import("./link.js").Link} link
   * @param {import("./actions.js").Actions} actions
   * @param {() => void} refreshSoon
   */
  constructor(link, actions, refreshSoon) {
    this.actions = actions;
    this.refreshSoon = refreshSoon;
    this.#topic.addEventListener("input", refreshSoon);
    link.on("Maid.Case", (story) => {
      this.#laidOut = story.entry.number;
      this.#drawCase(story);
      this.#drawEntries();
    });
    link.on("Maid.Journal", (journal) => {
      this.#journal = journal;
      this.#drawEntries();
    });
  }

  /** What to ask the server for while the board is in view. */
  get wants() {
    return { board: true, topic: this.#topic.value, entry: this.#open };
  }

  /** @param {number} number */
  open(number) {
    this.#open = number;
    this.#laidOut = number;
    this.refreshSoon();
    this.#drawEntries();
    byId("board-view").classList.add("reading");
    byId("case").focus();
  }

  forget() {
    this.#open = 0;
    this.#topic.value = "";
    byId("board-view").classList.remove("reading");
    redraw(byId("case"), null, () => []);
  }

  #drawEntries() {
    const { entries, total, topic } = this.#journal;
    let footer = "";
    if (total === 0) footer = "Nothing yet. Ask somebody for the news: all that you see and hear is written here.";
    if (total === 0 && topic) footer = "Your journal has nothing on that.";
    if (total > entries.length) footer = `The latest ${entries.length} of ${total}. Search for older ones.`;
    redraw(byId("entries"), [this.#journal, this.#laidOut], () => [
      html("ul", { class: "rows" }, ...entries.map((entry) => this.#entryRow(entry))),
      html("p", { class: "note" }, footer),
    ]);
  }

  /** @param {Entry} entry */
  #entryRow(entry) {
    const attributes = {
      class: "entry",
      "data-key": entry.number,
      "aria-current": String(entry.number === this.#laidOut),
    };
    const note = html("span", { class: "note" }, markIcon(entry.stance), entry.note);
    const words = html("span", {}, entry.text, " ", stampOn(entry), note);
    const open = button(attributes, () => this.open(entry.number), html("b", {}, String(entry.number)), words);
    return html("li", {}, open);
  }

  /** @param {import("./messages.js").Case} story */
  #drawCase(story) {
    const { entry, affirm, unsure, deny, conflicts, panels, suspects, leads } = story;
    const hasVoices = affirm.length + unsure.length + deny.length > 0;
    const cards = this.actions.panel({ title: entry.solved ? "The doer, and the rest" : "Suspects", rows: suspects });
    const back = () => {
      byId("board-view").classList.remove("reading");
      this.#topic.focus();
    };
    redraw(byId("case"), story, () => [
      button({ class: "link back" }, back, "‹ All entries"),
      html(
        "div",
        { class: "pinned" },
        html("p", { class: "note" }, `Entry ${entry.number} `, stampOn(entry)),
        html("h2", {}, entry.text),
        html("p", { class: "note" }, markIcon(entry.stance), entry.note),
      ),
      leads.length > 0 && html("h3", {}, "Leads"),
      leads.length > 0 && this.actions.chips(leads),
      suspects.length > 0 && html("div", { class: entry.solved ? "suspects solved" : "suspects" }, cards),
      html("div", { class: "particulars" }, ...panels.map((panel) => this.actions.panel(panel))),
      hasVoices &&
        html(
          "div",
          { class: "sides" },
          side("accepted", "Say so", affirm),
          unsure.length > 0 && side("contested", "Unsure", unsure),
          side("rejected", "Deny it", deny),
        ),
      conflicts.length > 0 && html("h3", {}, `Conflicts with ${counted(conflicts.length, "entry", "entries")}`),
      html("ul", { class: "rows" }, ...conflicts.map((other) => this.#entryRow(other))),
      html("h3", {}, "What will you do?"),
      this.actions.chips(story.actions),
    ]);
  }
}

/** @param {Entry} entry */
function stampOn({ solved, disputed }) {
  if (solved) return html("span", { class: "stamp true" }, "solved");
  return disputed && html("span", { class: "stamp false" }, "disputed");
}

/**
 * @param {import("../draw/stances.js").Mark} stance
 * @param {string} title
 * @param {import("./messages.js").Voice[]} voices
 */
function side(stance, title, voices) {
  const cards = voices.map(({ name, note }) => html("li", {}, name, html("span", { class: "note" }, note)));
  return html(
    "section",
    { class: `side ${stance}` },
    html("h3", {}, `${title} · ${voices.length}`),
    html("ul", {}, ...cards),
    voices.length === 0 && html("p", { class: "note" }, "Nobody that you know of."),
  );
}
