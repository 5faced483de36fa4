// The WebSocket to the game: text in binary frames, GMCP in text frames.
//
// After a login the server gives a token, which is kept for this tab alone. When the link is lost, or the page is
// reloaded, the token logs the player in again. The password is never kept.

/** @typedef {import("./messages.js").Messages} Messages */

const TOKEN = "maid-token";
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 10_000;

export class Link {
  /** @type {(text: string) => void} */
  onText = () => {};
  /** Called with whether the link will be tried again. @type {(retrying: boolean) => void} */
  onClose = () => {};

  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<string, ((data: never) => void)[]>} */
  #handlers = new Map();
  /** @type {Map<string, (data: never) => void>} */
  #awaited = new Map();
  #retryMs = FIRST_RETRY_MS;

  constructor() {
    this.on("Maid.Token", ({ token }) => {
      sessionStorage.setItem(TOKEN, token);
      this.#retryMs = FIRST_RETRY_MS;
    });
  }

  get hasToken() {
    return Boolean(sessionStorage.getItem(TOKEN));
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  open() {
    const address = new URL("ws", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address, "gmcp.mudstandards.org");
    const decoder = new TextDecoder();
    this.#socket = socket;
    socket.binaryType = "arraybuffer";
    socket.addEventListener("open", () => {
      this.request("Core.Hello", { client: "maid-web", token: sessionStorage.getItem(TOKEN) ?? "" });
    });
    socket.addEventListener("message", ({ data }) => {
      if (typeof data === "string") this.#dispatch(data);
      else this.onText(decoder.decode(data, { stream: true }));
    });
    socket.addEventListener("close", () => this.#closed());
  }

  /**
   * @template {keyof Messages} P
   * @param {P} name
   * @param {(data: Messages[P]) => void} handler
   */
  on(name, handler) {
    this.#handlers.set(name, [...(this.#handlers.get(name) ?? []), handler]);
  }

  /**
   * The next message of a kind.
   * @template {keyof Messages} P
   * @param {P} name
   * @returns {Promise<Messages[P]>}
   */
  next(name) {
    return new Promise((resolve) => this.#awaited.set(name, resolve));
  }

  /** @param {string} line */
  type(line) {
    if (this.isOpen) this.#socket?.send(new TextEncoder().encode(`${line}\n`));
  }

  /**
   * @param {string} name
   * @param {object} data
   */
  request(name, data = {}) {
    if (this.isOpen) this.#socket?.send(`${name} ${JSON.stringify(data)}`);
  }

  /** @param {string} message */
  #dispatch(message) {
    const [name] = message.split(" ", 1);
    const data = /** @type {never} */ (JSON.parse(message.slice(name.length) || "null"));
    for (const handler of this.#handlers.get(name) ?? []) handler(data);
    this.#awaited.get(name)?.(data);
    this.#awaited.delete(name);
  }

  #closed() {
    this.onClose(this.hasToken);
    if (!this.hasToken) return;
    const jitter = 0.5 + Math.random();
    setTimeout(() => this.open(), this.#retryMs * jitter);
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
  }
}
