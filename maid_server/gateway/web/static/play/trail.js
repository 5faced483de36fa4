// The player's map of where they have been. A click walks there, by typing one direction after another.

import { Chart } from "../draw/chart.js";
import { byId } from "../draw/dom.js";
import { openMenu } from "./menu.js";

/** @typedef {import("../draw/layout.js").Room} Room */

export class Trail {
  #chart = new Chart(byId("trail"), "Map of where you have been");
  /** @type {Map<number, Room>} */
  #rooms = new Map();
  #here = 0;
  #destination = 0;

  /**
   * @param {(direction: string) => void} step
   * @param {(text: string) => void} remark
   * @param {() => void} askForMap
   * @param {() => void} askWhere Lets the player name a place that is not on their map.
   * @param {() => void} onArrival
   */
  constructor(step, remark, askForMap, askWhere, onArrival) {
    this.onArrival = onArrival;
    this.askWhere = askWhere;
    this.step = step;
    this.remark = remark;
    this.askForMap = askForMap;
    this.#chart.onRoom = (room) => this.#walkTo(room.id);
    byId("walk-to").addEventListener("click", () => this.#offerPlaces());
  }

  /** @param {Room[]} rooms */
  learn(rooms) {
    const fresh = rooms.filter((room) => JSON.stringify(room) !== JSON.stringify(this.#rooms.get(room.id)));
    if (fresh.length === 0) return;
    for (const room of fresh) this.#rooms.set(room.id, room);
    this.#chart.setRooms(this.#rooms);
    this.#chart.centreOn(this.#here);
  }

  /** @param {Room | null} room */
  arrive(room) {
    if (!room) return;
    const mayHaveSkipped = !Object.values(room.exits).includes(this.#here);
    this.learn([room]);
    if (room.id === this.#here) return;
    if (mayHaveSkipped) this.askForMap();
    this.#here = room.id;
    this.#chart.chosenRoom = room.id;
    this.#chart.setPeople([{ id: "you", name: "You", room: room.id, mark: "accepted" }]);
    this.#chart.centreOn(room.id);
    this.#takeStep();
  }

  stop() {
    this.#destination = 0;
  }

  /** For a new login, which may be somebody else's. */
  forget() {
    this.#rooms = new Map();
    this.#here = 0;
    this.stop();
  }

  #offerPlaces() {
    const elsewhere = [...this.#rooms.values()].filter((room) => room.id !== this.#here);
    const items = elsewhere.map((room) => ({ label: room.name, choose: () => this.#walkTo(room.id) }));
    items.sort((a, b) => a.label.localeCompare(b.label));
    openMenu("Walk to", [{ label: "Somewhere new…", choose: this.askWhere }, ...items], byId("walk-to"));
  }

  /** @param {number} roomId */
  #walkTo(roomId) {
    this.#destination = roomId;
    this.#takeStep();
  }

  /** The next is taken only on arriving, so a shut door or a fight ends the walk. */
  #takeStep() {
    if (!this.#destination) return;
    if (this.#destination === this.#here) {
      this.stop();
      this.onArrival();
      return;
    }
    const direction = this.#firstStep();
    if (direction) {
      this.step(direction);
      return;
    }
    this.remark("You know no way there from here.");
    this.stop();
  }

  #firstStep() {
    const firstSteps = new Map([[this.#here, ""]]);
    for (const [id, first] of firstSteps) {
      for (const [direction, beyond] of Object.entries(this.#rooms.get(id)?.exits ?? {})) {
        if (!firstSteps.has(beyond)) firstSteps.set(beyond, first || direction);
      }
    }
    return firstSteps.get(this.#destination);
  }
}
