// Wires the page together.
//
// The server keeps nothing for the page. Text arrives as it would on telnet, and since text means that something has
// happened, the page then asks for the data behind its buttons and panels.

import { byId } from "../draw/dom.js";
import { LivingMap } from "../living/living-map.js";
import { Actions } from "./actions.js";
import { Board } from "./board.js";
import { CommandLine } from "./command-line.js";
import { Door } from "./door.js";
import { GUIDE } from "./guide.js";
import { Link } from "./link.js";
import { drawScene, drawStatus } from "./scene.js";
import { Story } from "./story.js";
import { Trail } from "./trail.js";
import { currentView, showAnswers, showView, startViews } from "./views.js";

const LEAST_REFRESH_MS = 300;
const QUIET_REFRESH_MS = 5000;

const link = new Link();
const door = new Door(link);
const commandLine = new CommandLine(send);
const actions = new Actions(link, sendClicked, (start) => commandLine.begin(start));
const board = new Board(link, actions, refreshSoon);
const living = new LivingMap(link, actions);
const story = new Story(byId("story"), byId("more-below"), {
  name: (name, anchor) => actions.offerNamed(name, anchor),
  command: (command, anchor) => actions.runSuggested(command, anchor),
  entry: showEntry,
});
const trail = new Trail(
  (direction) => {
    story.echo(direction);
    link.type(`go ${direction}`);
  },
  (text) => story.add(text),
  () => link.request("Maid.Map.Get"),
  () => actions.run("go to {place}", byId("walk-to")),
  showAnswers,
);

let playing = false;
let lastText = "";
let lastRefresh = 0;
let refreshIsDue = false;

/**
 * @param {string} line
 * @param {boolean} secret
 */
function send(line, secret) {
  if (!playing) return false;
  trail.stop();
  showAnswers();
  if (!secret) story.echo(line);
  link.type(line);
  return true;
}

/** @param {string} command */
function sendClicked(command) {
  const entry = /^journal (\d+)$/.exec(command);
  if (entry) showEntry(Number(entry[1]));
  else if (command === "help") showGuide();
  else send(command, false);
}

function showGuide() {
  showAnswers();
  story.expectAnswer();
  story.add(GUIDE);
}

/** @param {number} number */
function showEntry(number) {
  showView("board");
  board.open(number);
}

function refreshSoon() {
  if (refreshIsDue) return;
  refreshIsDue = true;
  const wait = Math.max(lastRefresh + LEAST_REFRESH_MS - performance.now(), 0);
  setTimeout(() => {
    refreshIsDue = false;
    lastRefresh = performance.now();
    if (playing && !document.hidden) link.request("Maid.Scene.Get", currentView() === "board" ? board.wants : {});
  }, wait);
}

function beginPlaying() {
  playing = true;
  byId("link-notice").textContent = "";
  if (door.isShown) story.add(door.hide());
  trail.forget();
  commandLine.focus();
  link.request("Maid.Verbs.Get");
  refreshSoon();
}

link.onText = (text) => {
  lastText = text;
  if (door.isShown) door.hear(text);
  if (!playing) return;
  story.add(text);
  refreshSoon();
};

link.onClose = (retrying) => {
  playing = false;
  if (retrying) byId("link-notice").textContent = "The link is lost. Trying again…";
  else leave();
  lastText = "";
};

function leave() {
  story.forget();
  board.forget();
  living.forget();
  showView("story");
  door.show(lastText);
}

link.on("Maid.Token", ({ token }) => {
  if (token && !playing) beginPlaying();
  if (!token && !playing) {
    lastText = "You have been away a while. Please log in again.";
    leave();
  }
});
link.on("Maid.Prompt", (prompt) => {
  if (playing) commandLine.setPrompt(prompt);
});
link.on("Maid.Status", (status) => {
  drawStatus(status, actions);
  if (!status.builder && currentView() === "living") showView("story");
});
link.on("Maid.Map", ({ rooms }) => trail.learn(rooms));
link.on("Maid.Verbs", (verbs) => {
  commandLine.words.verbs = verbs;
});
link.on("Maid.Scene", (scene) => {
  const targets = [...scene.people, ...scene.things, ...scene.carried, ...scene.exits];
  commandLine.words.nouns = targets.flatMap(({ name }) => name.toLowerCase().match(/[\p{L}\d'-]{3,}/gu) ?? []);
  actions.scene = scene;
  drawScene(scene, actions);
  trail.arrive(scene.room);
});

startViews((view) => {
  living.setShown(view === "living");
  refreshSoon();
});
byId("log-out").addEventListener("click", () => send("quit", false));
setInterval(refreshSoon, QUIET_REFRESH_MS);
document.addEventListener("visibilitychange", refreshSoon);
if (link.hasToken) {
  door.hide();
  story.restore();
  link.open();
}
