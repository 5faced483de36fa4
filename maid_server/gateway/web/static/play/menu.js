// The menu of what can be done with something. It is a modal dialog, so the browser keeps and restores the focus.

import { button, fill, html, typedById } from "../draw/dom.js";

/** @typedef {{label: string, rough?: boolean, choose: () => void}} Item */

const MARGIN = 8;
const dialog = typedById("menu", HTMLDialogElement);

dialog.addEventListener("click", (event) => {
  if (event.target === dialog) dialog.close();
});

dialog.addEventListener("keydown", (event) => {
  const items = [...dialog.querySelectorAll("button")];
  const at = items.findIndex((item) => item.matches(":focus"));
  if (event.key === "ArrowDown") items[(at + 1) % items.length].focus();
  else if (event.key === "ArrowUp") items.at(at - 1)?.focus();
  else return;
  event.preventDefault();
});

/**
 * @param {string} title
 * @param {Item[]} items
 * @param {HTMLElement} anchor
 */
export function openMenu(title, items, anchor) {
  const buttons = items.map(({ label, rough, choose }) => {
    const press = () => {
      dialog.close();
      choose();
    };
    return button({ class: rough ? "rough" : undefined }, press, label);
  });
  const close = button({ class: "note" }, () => dialog.close(), "Never mind");
  fill(dialog, html("div", {}, html("h2", { id: "menu-title" }, title), ...buttons, close));
  dialog.showModal();
  if (anchor.isConnected) placeBeside(anchor.getBoundingClientRect());
}

/** @param {DOMRect} anchor */
function placeBeside(anchor) {
  const left = Math.min(anchor.left, window.innerWidth - dialog.offsetWidth - MARGIN);
  let top = anchor.bottom + MARGIN;
  if (top + dialog.offsetHeight > window.innerHeight) top = anchor.top - dialog.offsetHeight - MARGIN;
  dialog.style.setProperty("--left", `${Math.max(left, MARGIN)}px`);
  dialog.style.setProperty("--top", `${Math.max(top, MARGIN)}px`);
}
