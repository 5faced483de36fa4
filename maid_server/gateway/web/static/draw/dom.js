// Making elements. Strings become text nodes and never markup, so what players and builders write stays text.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | undefined>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function assemble(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Replace what an element holds, leaving out empty children.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return assemble(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return assemble(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Attributes} attributes
 * @param {(pressed: HTMLButtonElement) => void} onPress
 * @param {Child[]} children
 */
export function button(attributes, onPress, ...children) {
  const made = html("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", () => onPress(made));
  return made;
}

/**
 * An element that the page is known to have.
 * @template {Element} E
 * @param {string} id
 * @param {new () => E} kind
 */
export function typedById(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${kind.name} called ${id}.`);
  return found;
}

/** @param {string} id */
export function byId(id) {
  return typedById(id, HTMLElement);
}

/** @type {WeakMap<Element, string>} */
const lastDrawn = new WeakMap();

/**
 * Refill an element if its data has changed. The keyboard stays on the control with the same `data-key`, or
 * failing that goes to the first.
 * @param {HTMLElement} element
 * @param {unknown} data
 * @param {() => Child[]} draw
 */
export function redraw(element, data, draw) {
  const fingerprint = JSON.stringify(data);
  if (lastDrawn.get(element) === fingerprint) return;
  lastDrawn.set(element, fingerprint);
  const focusedKey = element.querySelector(":focus")?.getAttribute("data-key");
  fill(element, ...draw());
  if (!focusedKey) return;
  const successor = element.querySelector(`[data-key="${CSS.escape(focusedKey)}"]`);
  const next = successor ?? element.querySelector("button");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/**
 * "1 room", "1,200 rooms".
 * @param {number} count
 * @param {string} one
 */
export function counted(count, one, many = `${one}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/**
 * A labelled bar.
 * @param {string} label
 * @param {number} value
 * @param {number} most
 * @param {string} reading
 */
export function gauge(label, value, most, reading) {
  const meter = html("meter", { max: most || 1, low: most / 4, optimum: most, value, "aria-label": label });
  return html("div", { class: "gauge" }, html("span", {}, label), meter, html("span", {}, reading));
}
