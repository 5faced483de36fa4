// A map of rooms and the people in them: the player's own, the builders' living map, and the report's.
//
// Only what is in view is drawn. A room is a ring that grows to hold its crowd. Each person keeps one element from
// frame to frame, so that the style sheet can slide it to its next room.

import { Camera, ZOOM_STEP } from "./camera.js";
import { button, fill, html, svg } from "./dom.js";
import { heightOf, Labels, wrapName } from "./labels.js";
import { boundsOf, layOut } from "./layout.js";
import { drawRoads } from "./roads.js";
import { SHAPES } from "./stances.js";

/** @typedef {import("./layout.js").Room} Room */
/** @typedef {import("./layout.js").Site} Site */
/** @typedef {{id: string, name: string, room: number, mark: import("./stances.js").Mark}} Person */
/** @typedef {{x: number, y: number, size: number}} Spot */

const GOLDEN_ANGLE = 2.39996;
const NAMES_FROM_CELL = 100;
const LABELS_FROM_CELL = 34;
const READABLE_CELL = 46;
const LONG_ROAD = 12;
const FINGER = 20;

export class Chart {
  /** @type {Map<number, Site>} */
  sites = new Map();
  /** The room to ring, and the person to ring and name. */
  chosenRoom = 0;
  chosenPerson = "";
  /** @type {(room: Room) => void} */
  onRoom = () => {};
  /** @type {(person: Person) => void} */
  onPerson = () => {};
  onMove = () => {};

  /** @type {Map<number, Person[]>} */
  #crowds = new Map();
  /** @type {Map<Person, Spot>} */
  #spots = new Map();
  /** @type {Map<string, SVGPathElement>} */
  #marks = new Map();
  #ground = svg("g");
  #people = svg("g");
  #tellings = svg("g");
  #names = svg("g");
  #sheet = svg("g", {}, this.#ground, this.#people, this.#names, this.#tellings);
  #drawnCell = 0;
  #drawIsDue = false;
  #wantsOverview = false;

  /**
   * @param {HTMLElement} holder
   * @param {string} label
   */
  constructor(holder, label) {
    const described = `${label}. Arrow keys move it, and plus and minus zoom.`;
    const drawing = svg("svg", { "aria-hidden": "true" }, this.#sheet);
    this.frame = html("div", { class: "frame", tabindex: 0, role: "img", "aria-label": described }, drawing);
    const moved = () => {
      this.draw();
      this.onMove();
    };
    this.camera = new Camera(this.frame, moved, (x, y) => this.#tap(x, y));
    const controls = html(
      "div",
      { class: "zoom" },
      button({ "aria-label": "Zoom in" }, () => this.camera.zoom(ZOOM_STEP), "+"),
      button({ "aria-label": "Zoom out" }, () => this.camera.zoom(1 / ZOOM_STEP), "−"),
      button({ "aria-label": "Show the whole map" }, () => this.#showAll(), "all"),
    );
    holder.classList.add("chart");
    fill(holder, this.frame, compassRose(), controls);
    new ResizeObserver(moved).observe(this.frame);
  }

  /**
   * Lay the map out afresh. The room nearest the middle of the view stays where it is.
   * @param {Map<number, Room>} rooms
   */
  setRooms(rooms) {
    const anchor = this.#nearestSite(this.camera.x, this.camera.y);
    this.sites = layOut(rooms);
    const moved = anchor && this.sites.get(anchor.room.id);
    if (anchor && moved) {
      this.camera.x += moved.x - anchor.x;
      this.camera.y += moved.y - anchor.y;
    }
    this.draw();
  }

  /** @param {Person[]} people */
  setPeople(people) {
    this.#crowds = new Map();
    for (const person of people) {
      const crowd = this.#crowds.get(person.room) ?? [];
      crowd.push(person);
      this.#crowds.set(person.room, crowd);
    }
    this.draw();
  }

  /** Show the whole map if its names could be read, and otherwise the part around its first room. */
  overview() {
    this.#wantsOverview = true;
    this.draw();
  }

  /** @param {number} roomId */
  centreOn(roomId) {
    const site = this.sites.get(roomId);
    if (site) this.camera.centreOn(site);
  }

  /**
   * Go to a room, unless it is in view already.
   * @param {number} roomId
   */
  reveal(roomId) {
    requestAnimationFrame(() => {
      const site = this.sites.get(roomId);
      if (site && !this.camera.sees(site, -0.5)) this.camera.centreOn(site);
    });
  }

  /** The rooms in view, from the middle outward. */
  inView() {
    const { x, y } = this.camera;
    const shown = [...this.sites.values()].filter((site) => this.camera.sees(site));
    return shown.sort((a, b) => Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y));
  }

  /**
   * Show a telling, as a ripple.
   * @param {number} roomId
   * @param {boolean} affirmed
   */
  ripple(roomId, affirmed) {
    const site = this.sites.get(roomId);
    if (!site || !this.camera.sees(site)) return;
    const { cell } = this.camera;
    const side = affirmed ? "accepted" : "rejected";
    const ring = svg("circle", { class: `ripple ${side}`, cx: site.x * cell, cy: site.y * cell, r: cell / 2 });
    this.#tellings.append(ring);
    setTimeout(() => ring.remove(), 1600);
  }

  draw() {
    if (this.#drawIsDue) return;
    this.#drawIsDue = true;
    requestAnimationFrame(() => {
      if (this.frame.clientWidth > 0) this.#drawNow();
      this.#drawIsDue = false;
    });
  }

  #showAll() {
    if (this.sites.size > 0) this.camera.fit(boundsOf(this.sites.values()));
  }

  #drawNow() {
    if (this.#wantsOverview && this.sites.size > 0) {
      this.#wantsOverview = false;
      const [first] = this.sites.values();
      if (!this.camera.fit(boundsOf(this.sites.values()), READABLE_CELL)) this.camera.centreOn(first);
    }
    const { x, y, cell } = this.camera;
    const left = this.frame.clientWidth / 2 - x * cell;
    const top = this.frame.clientHeight / 2 - y * cell;
    this.#sheet.setAttribute("transform", `translate(${left} ${top})`);
    this.#people.classList.toggle("walking", cell === this.#drawnCell);
    this.#drawnCell = cell;
    this.frame.style.setProperty("--road", `${Math.min(cell / 16, 6)}px`);
    const shown = this.inView();
    const roadEnds = [...this.sites.values()].filter((site) => this.camera.sees(site, LONG_ROAD));
    fill(this.#ground, ...drawRoads(roadEnds, this.sites, cell), ...shown.map((site) => this.#ring(site)));
    this.#drawPeople(shown);
    this.#drawNames(shown);
  }

  /** @param {Site} site */
  #crowdAt(site) {
    return this.#crowds.get(site.room.id) ?? [];
  }

  /**
   * The radius of a room's ring, and of each person in it.
   * @param {Site} site
   */
  #sizes(site) {
    const { cell } = this.camera;
    const count = this.#crowdAt(site).length;
    const usual = Math.min(Math.max(cell / 14, 2), 7);
    const spread = count > 1 ? 1.35 * Math.sqrt(count) + 0.9 : 1.9;
    const person = Math.min(usual, (cell * 0.4) / spread);
    if (count > 0) return { room: person * spread, person };
    return { room: usual * (site.tucked ? 0.8 : 1.3), person };
  }

  /** @param {Site} site */
  #ring(site) {
    const { cell } = this.camera;
    const place = { cx: site.x * cell, cy: site.y * cell, r: this.#sizes(site).room };
    const ring = svg("circle", { ...place, class: "room", "data-room": site.room.name });
    ring.classList.toggle("chosen", site.room.id === this.chosenRoom);
    ring.append(svg("title", {}, site.room.name));
    return ring;
  }

  /**
   * A crowd is set out like the seeds of a sunflower, which fills a circle evenly whatever their number.
   * @param {Site[]} shown
   */
  #drawPeople(shown) {
    const { cell } = this.camera;
    const departed = new Map(this.#marks);
    this.#spots.clear();
    for (const site of shown) {
      const crowd = this.#crowdAt(site);
      const size = this.#sizes(site).person;
      for (const [index, person] of crowd.entries()) {
        const distance = crowd.length > 1 ? 1.35 * size * Math.sqrt(index + 0.4) : 0;
        const x = site.x * cell + distance * Math.cos(index * GOLDEN_ANGLE);
        const y = site.y * cell + distance * Math.sin(index * GOLDEN_ANGLE);
        this.#drawPerson(person, { x, y, size });
        departed.delete(person.id);
      }
    }
    for (const [id, mark] of departed) {
      mark.remove();
      this.#marks.delete(id);
    }
  }

  /**
   * @param {Person} person
   * @param {Spot} spot
   */
  #drawPerson(person, spot) {
    let mark = this.#marks.get(person.id);
    if (!mark) {
      mark = svg("path", { "data-person": person.id }, svg("title", {}, person.name));
      this.#marks.set(person.id, mark);
      this.#people.append(mark);
    }
    mark.setAttribute("d", SHAPES[person.mark]);
    mark.setAttribute("class", `mark ${person.mark}`);
    mark.classList.toggle("chosen", person.id === this.chosenPerson);
    mark.style.transform = `translate(${spot.x}px, ${spot.y}px) scale(${spot.size})`;
    this.#spots.set(person, spot);
  }

  /** @param {Site[]} shown */
  #drawNames(shown) {
    const { cell } = this.camera;
    const labels = new Labels();
    const drawn = [];
    for (const site of shown) {
      if (!site.tucked) labels.keepClear(site.x * cell, site.y * cell, this.#sizes(site).room * 0.7);
    }
    for (const site of [...shown].sort((a, b) => this.#interest(b) - this.#interest(a))) {
      const x = site.x * cell;
      const { room: radius } = this.#sizes(site);
      const crowd = this.#crowdAt(site);
      const chosen = crowd.find((person) => person.id === this.chosenPerson);
      if (chosen) drawn.push(labels.place([chosen.name], x, site.y * cell - radius - 15, "person chosen", true));
      const isChosen = site.room.id === this.chosenRoom;
      if (cell < LABELS_FROM_CELL && !isChosen && crowd.length < 3) continue;
      const lines = wrapName(site.room.name, cell * 0.85);
      const top = site.y * cell + radius + 1;
      drawn.push(labels.place(lines, x, top, isChosen ? "place chosen" : "place", isChosen));
      if (cell >= NAMES_FROM_CELL && crowd.length > 0) {
        drawn.push(labels.place(rollCall(crowd, Math.floor(cell / 50)), x, top + heightOf(lines) + 1, "person"));
      }
    }
    fill(this.#names, ...drawn);
  }

  /**
   * Which room's name matters more, when there is space for only one.
   * @param {Site} site
   */
  #interest(site) {
    const crowd = this.#crowdAt(site);
    if (site.room.id === this.chosenRoom || crowd.some((person) => person.id === this.chosenPerson)) return 1e6;
    if (site.tucked) return -1;
    return crowd.length + Object.keys(site.room.exits).length;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #nearestSite(x, y) {
    let nearest;
    let least = Infinity;
    for (const site of this.sites.values()) {
      const distance = Math.hypot(site.x - x, site.y - y);
      if (distance >= least) continue;
      nearest = site;
      least = distance;
    }
    return nearest;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #tap(x, y) {
    const { cell } = this.camera;
    for (const [person, spot] of this.#spots) {
      if (Math.hypot(spot.x - x * cell, spot.y - y * cell) > spot.size * 1.25) continue;
      this.onPerson(person);
      return;
    }
    const site = this.#nearestSite(x, y);
    if (site && Math.hypot(site.x - x, site.y - y) * cell <= this.#sizes(site).room + FINGER) this.onRoom(site.room);
  }
}

/**
 * @param {Person[]} crowd
 * @param {number} most How many lines there may be.
 */
function rollCall(crowd, most) {
  const names = crowd.map((person) => person.name);
  if (names.length <= most) return names;
  return [...names.slice(0, most - 1), `and ${names.length - most + 1} more`];
}

function compassRose() {
  return svg(
    "svg",
    { class: "rose", viewBox: "-24 -36 48 60", "aria-hidden": "true" },
    svg("circle", { r: 13 }),
    svg("path", { d: "M0-22L4-4L22 0L4 4L0 22L-4 4L-22 0L-4-4Z" }),
    svg("path", { class: "shade", d: "M0-22L4-4L0 0ZM22 0L4 4L0 0ZM0 22L-4 4L0 0ZM-22 0L-4-4L0 0Z" }),
    svg("text", { y: -25 }, "N"),
  );
}
