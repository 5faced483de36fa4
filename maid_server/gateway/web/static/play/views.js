// Which view is shown, and in which light. The style sheet does the showing.

import { byId } from "../draw/dom.js";

const THEME = "maid-theme";
const tabs = [...byId("views").querySelectorAll("button")];

/** @type {(view: string) => void} */
let onShow = () => {};

/** @param {(view: string) => void} listener */
export function startViews(listener) {
  onShow = listener;
  for (const tab of tabs) tab.addEventListener("click", () => showView(tab.dataset.view ?? "story"));
  byId("close-answers").addEventListener("click", () => showView(currentView() ?? "story"));
  showView("story");
  document.documentElement.dataset.theme = localStorage.getItem(THEME) ?? "";
  byId("theme").addEventListener("click", switchTheme);
}

export function currentView() {
  return byId("game").dataset.view;
}

/** @param {string} view */
export function showView(view) {
  byId("game").dataset.view = view;
  byId("game").classList.remove("answering");
  for (const tab of tabs) tab.setAttribute("aria-pressed", String(tab.dataset.view === view));
  onShow(view);
}

/** Bring the story into view for a command's answer. It opens under the case board or living map, if not beside. */
export function showAnswers() {
  byId("game").classList.add("answering");
  if (byId("story").offsetParent === null) showView("story");
}

function switchTheme() {
  const root = document.documentElement;
  const usual = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const wasDark = (root.dataset.theme || usual) === "dark";
  root.dataset.theme = wasDark ? "light" : "dark";
  localStorage.setItem(THEME, root.dataset.theme);
}
