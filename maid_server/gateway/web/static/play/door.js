// The login form. It types `connect NAME PASSWORD` or `create NAME PASSWORD`, as a player on telnet would.

import { byId, html, typedById } from "../draw/dom.js";
import { linesOf, plainText } from "./ansi.js";

const HAS_PLAYED = "maid-has-played";
const OUTLOOK_TITLE = "Ahead of you:";
const OUTLOOK_ITEM = " - ";
/** Nothing can be typed into the game from the door. */
const WHAT_TO_TYPE = / Type '[^']*'[^.]*\.$/;

export class Door {
  #name = typedById("name", HTMLInputElement);
  #password = typedById("password", HTMLInputElement);
  #notice = byId("door-notice");
  /** The login that waits for the server's first prompt. */
  #waiting = "";
  /** All that the server has said since the login was sent, or null if none has been. @type {string | null} */
  #reply = null;

  /** @param {import("./link.js").Link} link */
  constructor(link) {
    this.link = link;
    typedById("login", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit(event.submitter?.getAttribute("value") ?? "connect");
    });
    link.on("Maid.Prompt", () => {
      if (this.#waiting) this.#send();
      else if (this.#reply) this.#say(this.#reply);
    });
    this.#nameTheWorld();
    this.#leadWith(localStorage.getItem(HAS_PLAYED) ? "connect" : "create");
  }

  /**
   * Mark the button that this visitor is likelier to want. Enter always logs in, so a slip makes no new character.
   * @param {string} verb
   */
  #leadWith(verb) {
    for (const way of byId("ways-in").querySelectorAll("button")) way.classList.toggle("primary", way.value === verb);
  }

  async #nameTheWorld() {
    const answer = await fetch("world");
    const { name } = await answer.json();
    if (!name) return;
    document.title = name;
    byId("door-title").textContent = name;
  }

  get isShown() {
    return !byId("door").hidden;
  }

  /** @param {string} farewell */
  show(farewell) {
    const lines = linesOf(farewell).map(plainText);
    const outlook = lines.includes(OUTLOOK_TITLE) ? lines.filter((line) => line.startsWith(OUTLOOK_ITEM)) : [];
    const items = outlook.map((line) => html("li", {}, line.slice(OUTLOOK_ITEM.length).replace(WHAT_TO_TYPE, "")));
    byId("outlook-lines").replaceChildren(...items);
    byId("outlook").hidden = items.length === 0;
    if (items.length > 0) this.#say("");
    else this.#say(this.#reply || farewell || "The game cannot be reached. Try again in a moment.");
    this.#waiting = "";
    this.#reply = null;
    byId("game").hidden = true;
    byId("door").hidden = false;
    this.#name.focus();
  }

  /** @returns {string} What the server said while the door was still shown, such as its welcome. */
  hide() {
    const welcome = this.#reply ?? "";
    this.#reply = null;
    this.#password.value = "";
    localStorage.setItem(HAS_PLAYED, "yes");
    this.#leadWith("connect");
    byId("door").hidden = true;
    byId("game").hidden = false;
    return welcome;
  }

  /** @param {string} text */
  hear(text) {
    if (this.#reply !== null) this.#reply += text;
  }

  /**
   * The socket opens only now, so that the server's time limit for logging in does not run while somebody thinks.
   * @param {string} verb
   */
  #submit(verb) {
    const name = this.#name.value.trim();
    if (/\s/.test(name)) {
      this.#say("A name is one word.");
      return;
    }
    const isConnecting = Boolean(this.#waiting);
    this.#say("");
    this.#waiting = `${verb} ${name} ${this.#password.value}`;
    if (this.link.isOpen) this.#send();
    else if (!isConnecting) this.link.open();
  }

  #send() {
    this.link.type(this.#waiting);
    this.#waiting = "";
    this.#reply = "";
  }

  /** @param {string} text */
  #say(text) {
    const words = linesOf(text).map(plainText).join(" ");
    this.#notice.textContent = words.replace("type: create NAME PASSWORD", "choose New character");
  }
}
