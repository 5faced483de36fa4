// The builders' living map. While it is shown, it asks once a second for those in the rooms in view.

import { Chart } from "../draw/chart.js";
import { button, byId, counted, gauge, html, redraw, typedById } from "../draw/dom.js";
import { MARK_WORDS, markIcon, tally, truthStamp } from "../draw/stances.js";
import { Atlas } from "./atlas.js";

/** @typedef {import("../play/messages.js").Watch} Watch */
/** @typedef {import("../play/messages.js").Row} Row */

const POLL_MS = 1000;
const POLLS_PER_LISTING = 5;
/** As in story/browser/living/watching.py. */
const MOST_ROOMS = 400;

export class LivingMap {
  #chart = new Chart(byId("atlas"), "Living map of the world");
  #shown = false;
  #polls = 0;
  #storyId = 0;
  #lastTelling = Infinity;
  /** @type {Watch | undefined} */
  #latest;
  /** The titles of the lists that the builder has opened. @type {Set<string>} */
  #unfolded = new Set();

  /**
   * @param {import("../play/link.js").Link} link
   * @param {import("../play/actions.js").Actions} actions
   */
  constructor(link, actions) {
    this.link = link;
    this.actions = actions;
    this.atlas = new Atlas(link, this.#chart);
    this.#chart.onPerson = (person) => this.#chooseVillager(person.id);
    this.#chart.onRoom = (room) => this.#chooseRoom(room.id);
    link.on("Maid.Living.Watch", (watch) => this.#draw(watch));
    link.on("Maid.Living.Lists", (lists) => this.#drawLists(lists));
    link.on("Maid.Living.Found", (found) => this.#drawFound(found));
    link.on("Maid.Living.Rooms", () => requestAnimationFrame(() => this.#watch()));
    byId("find").addEventListener("submit", (event) => {
      event.preventDefault();
      link.request("Maid.Living.Find", { name: typedById("find-name", HTMLInputElement).value });
    });
    setInterval(() => this.#poll(), POLL_MS);
  }

  /** @param {boolean} shown */
  setShown(shown) {
    this.#shown = shown;
    this.#polls = 0;
    this.#poll();
  }

  /** Leave nothing on the page for whoever logs in next. */
  forget() {
    this.#storyId = 0;
    this.#latest = undefined;
    this.#chart.chosenPerson = "";
    this.#chart.setPeople([]);
    this.atlas.markStale();
    for (const id of ["living-story", "living-key", "found", "villager", "living-room", "tellings", "living-lists"]) {
      redraw(byId(id), null, () => []);
    }
  }

  #poll() {
    if (!this.#shown || document.hidden) return;
    this.atlas.extend();
    this.#watch();
  }

  #watch() {
    if (!this.#shown || this.atlas.rooms.size === 0) return;
    const nearest = this.#chart.inView().slice(0, MOST_ROOMS);
    const rooms = nearest.map((site) => site.room.id);
    const lists = this.#polls++ % POLLS_PER_LISTING === 0;
    this.link.request("Maid.Living.Watch.Get", { rooms, story: this.#storyId, npc: this.#chart.chosenPerson, lists });
  }

  /** @param {number} id */
  #chooseStory(id) {
    this.#storyId = id;
    this.#lastTelling = Infinity;
    this.#polls = 0;
    this.#watch();
    byId("living-side").scrollTop = 0;
    byId("living-story").scrollIntoView({ block: "nearest" });
  }

  /** @param {string} id */
  #chooseVillager(id) {
    this.#chart.chosenPerson = id;
    this.#chart.chosenRoom = 0;
    byId("living-side").scrollTop = 0;
    this.#watch();
  }

  /** @param {number} id */
  #chooseRoom(id) {
    this.#chooseVillager("");
    this.#chart.chosenRoom = id;
  }

  /** @param {Watch} watch */
  #draw(watch) {
    if (this.#latest && watch.layout !== this.#latest.layout) this.atlas.markStale();
    const isNewChoice = watch.villager?.id !== this.#latest?.villager?.id;
    const site = this.#chart.sites.get(watch.villager?.room ?? 0);
    if (isNewChoice && watch.villager?.room && !(site && this.#chart.camera.sees(site))) {
      this.atlas.goTo(watch.villager.room);
    }
    this.#latest = watch;
    this.#chart.setPeople(watch.people);
    this.#drawStory(watch);
    this.#drawVillager(watch.villager);
    this.#drawRoom(watch);
    this.#drawTellings(watch);
  }

  /** @param {Watch} watch */
  #drawStory({ story, counts, people, unshown }) {
    redraw(byId("living-story"), [story?.id, story?.text, story?.truth], () => {
      if (!story) return [html("p", { class: "note" }, "Choose a story to see who believes it, or choose anybody.")];
      const clear = button({ class: "link note" }, () => this.#chooseStory(0), "put away");
      const trace = button({ class: "link note" }, () => this.actions.send(`@trace #${story.id}`), "who began it");
      return [html("h2", {}, story.text, " ", truthStamp(story.truth), " ", trace, " ", clear)];
    });
    let extent = `${people.length.toLocaleString("en")} in view`;
    if (unshown > 0) extent += `, and ${unshown.toLocaleString("en")} more not drawn`;
    if (this.#chart.inView().length > MOST_ROOMS) extent += `; only the middle ${MOST_ROOMS} rooms are followed`;
    if (this.atlas.total > this.atlas.rooms.size) extent += `; the world has ${counted(this.atlas.total, "room")}`;
    redraw(byId("living-key"), [counts, extent], () => [counts && tally(counts), html("p", { class: "note" }, extent)]);
  }

  /** @param {import("../play/messages.js").Villager | null} villager */
  #drawVillager(villager) {
    redraw(byId("villager"), villager, () => {
      if (!villager) return [];
      const clear = button({ class: "link note", "data-key": "clear" }, () => this.#chooseVillager(""), "put away");
      return [
        html("h2", {}, villager.name, " ", html("code", {}, villager.id), " ", clear),
        ...Object.entries(villager.needs).map(([need, percent]) => gauge(need, percent, 100, `${percent}%`)),
        ...villager.panels.map((panel) => this.actions.panel(panel, (row) => this.#rowText(row))),
      ];
    });
  }

  /** @param {Watch} watch */
  #drawRoom({ people }) {
    const room = this.atlas.rooms.get(this.#chart.chosenRoom);
    const present = people.filter((person) => person.room === room?.id);
    redraw(byId("living-room"), [room, present], () => {
      if (!room) return [];
      const chips = present.map(({ id, name, mark }) => {
        const stance = html("span", { class: "unseen" }, ` ${MARK_WORDS[mark]}`);
        return button({ class: "chip", "data-key": id }, () => this.#chooseVillager(id), markIcon(mark), name, stance);
      });
      const nobody = chips.length === 0 && html("p", { class: "note" }, "Nobody is here.");
      return [html("h2", {}, room.name), html("div", { class: "chips" }, ...chips), nobody];
    });
  }

  /** @param {Watch} watch */
  #drawTellings({ story, tellings }) {
    for (const telling of tellings) {
      if (telling.serial > this.#lastTelling) this.#chart.ripple(telling.room, telling.affirmed);
    }
    this.#lastTelling = tellings.at(-1)?.serial ?? 0;
    const rows = tellings.slice(-6).map(({ time, teller, hearer, affirmed }) => {
      const words = affirmed ? `${teller} tells ${hearer} ` : `${teller} denies it to ${hearer} `;
      return html("li", {}, markIcon(affirmed ? "accepted" : "rejected"), words, html("small", {}, time));
    });
    redraw(byId("tellings"), [story?.id, tellings], () => {
      if (!story) return [];
      const none = rows.length === 0 && html("p", { class: "note" }, "Nobody has passed it on since you chose it.");
      return [html("h3", {}, "Tellings"), html("ul", { class: "rows" }, ...rows.reverse()), none];
    });
  }

  /** @param {import("../play/messages.js").Messages["Maid.Living.Lists"]} lists */
  #drawLists({ stories, total, panels }) {
    const rows = stories.map(({ id, text, truth, holders, when }) => {
      const attributes = { class: "entry", "data-key": id, "aria-current": String(id === this.#storyId) };
      const count = html("b", {}, holders.toLocaleString("en"), html("span", { class: "unseen" }, " have heard: "));
      const words = html("span", {}, text, " ", truthStamp(truth), " ", html("small", {}, when));
      const choose = button(attributes, () => this.#chooseStory(id), count, words);
      return html("li", {}, choose);
    });
    let footer = "The number is how many have heard it.";
    if (total > stories.length) footer += ` These are the weightiest ${stories.length} of ${total}.`;
    if (total === 0) footer = "Those in view have nothing to tell.";
    redraw(byId("living-lists"), [stories, panels, this.#storyId], () => [
      ...panels.map((panel) => this.#folded(panel)),
      html("h3", {}, "Stories in view"),
      html("p", { class: "note" }, footer),
      html("ul", { class: "rows" }, ...rows),
    ]);
  }

  /** @param {import("../play/messages.js").Panel} panel */
  #folded({ title, rows }) {
    const summary = html("summary", { "data-key": title }, title, html("span", { class: "note" }, ` ${rows.length}`));
    const list = this.actions.rows(rows, (row) => this.#rowText(row));
    const details = html("details", {}, summary, list);
    details.open = this.#unfolded.has(title);
    details.addEventListener("toggle", () => {
      if (details.open) this.#unfolded.add(title);
      else this.#unfolded.delete(title);
    });
    return details;
  }

  /** @param {{id: string, room: number}} match */
  #goTo({ id, room }) {
    redraw(byId("found"), null, () => []);
    this.atlas.goTo(room);
    if (id) this.#chooseVillager(id);
    else this.#chooseRoom(room);
  }

  /** @param {import("../play/messages.js").Messages["Maid.Living.Found"]} found */
  #drawFound(found) {
    if (found.length === 1) {
      this.#goTo(found[0]);
      return;
    }
    const chips = found.map((match) => button({ class: "chip" }, () => this.#goTo(match), match.name));
    const none = found.length === 0 && html("p", { class: "note" }, "Nothing has that name.");
    redraw(byId("found"), found, () => [html("div", { class: "chips" }, ...chips), none]);
  }

  /**
   * A row that names a story or a villager chooses it.
   * @param {Row} row
   */
  #rowText({ text, story, npc }) {
    if (!story && !npc) return text;
    const choose = () => {
      if (story) this.#chooseStory(story);
      if (npc) this.#chooseVillager(npc);
    };
    return button({ class: "link", "data-key": `${story} ${npc}` }, choose, text);
  }
}
