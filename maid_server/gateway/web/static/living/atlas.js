// The rooms of the living map. A small world comes whole. A large one comes a neighbourhood at a time, as the view
// reaches the edge of what has been sent.

/** @typedef {import("../draw/layout.js").Room} Room */

const MOST_KEPT = 6000;

export class Atlas {
  /** @type {Map<number, Room>} */
  rooms = new Map();
  total = 0;
  /** The room to centre on when it arrives. */
  #sought = 0;
  #stale = false;

  /**
   * @param {import("../play/link.js").Link} link
   * @param {import("../draw/chart.js").Chart} chart
   */
  constructor(link, chart) {
    this.link = link;
    this.chart = chart;
    link.on("Maid.Living.Rooms", ({ rooms, total }) => this.#learn(rooms, total));
  }

  /** Ask for whatever the view lacks. */
  extend() {
    const shown = this.chart.inView();
    if (this.rooms.size === 0 || this.#stale) {
      this.#ask(shown[0]?.room.id ?? 0);
      return;
    }
    const atTheEdge = shown.find(({ room }) => Object.values(room.exits).some((id) => !this.rooms.has(id)));
    if (atTheEdge) this.#ask(atTheEdge.room.id);
  }

  /** Rooms or exits have changed. */
  markStale() {
    this.#stale = true;
  }

  /** @param {number} roomId */
  goTo(roomId) {
    if (this.rooms.has(roomId)) {
      this.chart.centreOn(roomId);
      return;
    }
    this.#sought = roomId;
    this.markStale();
    this.#ask(roomId);
  }

  /** @param {number} around */
  #ask(around) {
    this.link.request("Maid.Living.Rooms.Get", { around });
  }

  /**
   * @param {Room[]} rooms
   * @param {number} total
   */
  #learn(rooms, total) {
    const isFirst = this.rooms.size === 0;
    if (this.#stale || this.rooms.size > MOST_KEPT) this.rooms = new Map();
    this.#stale = false;
    this.total = total;
    for (const room of rooms) this.rooms.set(room.id, room);
    this.chart.setRooms(this.rooms);
    if (isFirst) this.chart.overview();
    if (this.rooms.has(this.#sought)) {
      this.chart.centreOn(this.#sought);
      this.#sought = 0;
    }
  }
}
