// The report: one moment, one rumour and one villager are chosen, and everything is drawn from those.

import { Chart } from "../../gateway/web/static/draw/chart.js";
import { button, byId, counted, fill, html, typedById } from "../../gateway/web/static/draw/dom.js";
import { MARK_WORDS, tally, truthStamp } from "../../gateway/web/static/draw/stances.js";
import { drawAnnals } from "./annals.js";
import { countsAt, dayOf, inFullFlow, lastMoment, momentOf, roomsById, run, stampOf, stanceAt } from "./data.js";
import { activity, drawEverybody, drawLife } from "./lives.js";
import { drawBelief, drawTree } from "./spread.js";

const PLAY_MS = 350;

const slider = typedById("time", HTMLInputElement);
const rumourPicker = typedById("rumour", HTMLSelectElement);
const villagerPicker = typedById("villager", HTMLSelectElement);
const chart = new Chart(byId("map"), "Map of the world, with a mark for each NPC");
let playTimer = 0;

/** @returns {import("./data.js").Rumour | undefined} */
function chosenRumour() {
  return run.rumours[rumourPicker.selectedIndex];
}

/**
 * @param {import("./data.js").Npc} npc
 * @param {number} moment
 * @returns {import("../../gateway/web/static/draw/stances.js").Mark}
 */
function markFor(npc, moment) {
  const rumour = chosenRumour();
  if (npc.beast) return "beast";
  if (!rumour) return "plain";
  const hearer = rumour.hearers.find(({ id }) => id === npc.id);
  return stanceAt(hearer, moment);
}

function drawAll() {
  const moment = slider.valueAsNumber;
  const rumour = chosenRumour();
  const villager = run.npcs.find(({ id }) => id === villagerPicker.value);
  byId("now").textContent = stampOf(run.ticks[moment]);
  slider.setAttribute("aria-valuetext", stampOf(run.ticks[moment]));
  chart.setPeople(run.npcs.map((npc) => ({ ...npc, room: npc.at[moment], mark: markFor(npc, moment) })));
  if (rumour) {
    fill(byId("headline"), rumour.words, " ", truthStamp(rumour.truth));
    fill(byId("tally"), tally(countsAt(rumour, moment)));
    drawBelief(rumour, moment);
    drawTree(rumour, moment, nameLink);
  }
  drawPicked(moment);
  if (villager) drawLife(villager, moment);
  drawEverybody(dayOf(run.ticks[moment]), nameLink);
}

/**
 * Say who or what was last picked on the map.
 * @param {number} moment
 */
function drawPicked(moment) {
  const npc = run.npcs.find(({ id }) => id === chart.chosenPerson);
  const room = roomsById.get(chart.chosenRoom);
  if (room) {
    const present = run.npcs.filter((each) => each.at[moment] === room.id);
    const names = present.flatMap((each) => [nameLink(each.id, each.name), ", "]).slice(0, -1);
    fill(byId("picked"), html("b", {}, room.name), ": ", ...names, present.length === 0 && "nobody is here");
  } else if (npc) {
    const stance = MARK_WORDS[markFor(npc, moment)];
    fill(byId("picked"), nameLink(npc.id, npc.name), ` ${stance} (${activity(npc, moment)})`);
  }
}

/** @param {string} id */
function chooseVillager(id) {
  villagerPicker.value = id;
  chart.chosenPerson = id;
  chart.chosenRoom = 0;
  drawAll();
}

/**
 * A name, which leads to that life if it was followed.
 * @param {string} id
 * @param {string} name
 */
function nameLink(id, name) {
  if (!run.npcs.some((npc) => npc.id === id)) return html("span", {}, name);
  const show = () => {
    chooseVillager(id);
    byId("lives").scrollIntoView();
    villagerPicker.focus({ preventScroll: true });
  };
  return button({ class: "link", "data-key": id }, show, name);
}

/** @param {import("./data.js").Rumour | undefined} rumour */
function chooseRumour(rumour) {
  if (rumour) {
    rumourPicker.selectedIndex = run.rumours.indexOf(rumour);
    slider.valueAsNumber = inFullFlow(rumour);
    const [, firstToldIn] = rumour.tellings[0] ?? [];
    chart.reveal(firstToldIn);
  }
  drawAll();
}

function togglePlaying() {
  byId("play").textContent = playTimer ? "Play" : "Pause";
  if (playTimer) {
    clearInterval(playTimer);
    playTimer = 0;
    return;
  }
  const rumour = chosenRumour();
  const isAsOpened = rumour && slider.valueAsNumber === inFullFlow(rumour);
  if (isAsOpened || slider.valueAsNumber === lastMoment) slider.valueAsNumber = rumour?.counts[0][0] ?? 0;
  playTimer = setInterval(playOneMoment, PLAY_MS);
}

function playOneMoment() {
  slider.stepUp();
  drawAll();
  for (const [moment, room, affirmed] of chosenRumour()?.tellings ?? []) {
    if (moment === slider.valueAsNumber) chart.ripple(room, affirmed);
  }
  if (slider.valueAsNumber === lastMoment) togglePlaying();
}

/** All that was left out, in words. */
function describeExtent() {
  const { npcs, rooms, rumours, rumoursLetGo } = run.totals;
  const remarks = [];
  if (run.npcs.length < npcs)
    remarks.push(`The counts are of all ${counted(npcs, "NPC")}; ${run.npcs.length} are drawn.`);
  if (run.rooms.length < rooms) remarks.push(`The map has the ${counted(run.rooms.length, "room")} nearest the start.`);
  if (run.rumours.length < rumours) {
    remarks.push(
      `The list has the weightiest ${run.rumours.length} of ${rumoursLetGo ? "over " : ""}${rumours} rumours.`,
    );
  }
  return remarks.join(" ");
}

slider.max = String(lastMoment);
fill(
  rumourPicker,
  ...run.rumours.map(({ words, truth, widest, hearers }) =>
    html("option", {}, `${words} (${truth}; ${widest} heard, from ${stampOf(hearers[0].tick)})`),
  ),
);
const npcsByName = [...run.npcs].sort((a, b) => Number(a.beast) - Number(b.beast) || a.name.localeCompare(b.name));
fill(villagerPicker, ...npcsByName.map(({ id, name }) => html("option", { value: id }, name)));
const firstWithNeeds = npcsByName.find((npc) => npc.needs[0].length > 0);
if (firstWithNeeds) villagerPicker.value = firstWithNeeds.id;
byId("extent").textContent = describeExtent();
for (const name of document.querySelectorAll("[data-npc]")) {
  fill(name, nameLink(name.getAttribute("data-npc") ?? "", name.textContent ?? ""));
}

slider.addEventListener("input", drawAll);
rumourPicker.addEventListener("change", () => chooseRumour(chosenRumour()));
villagerPicker.addEventListener("change", () => chooseVillager(villagerPicker.value));
byId("play").addEventListener("click", togglePlaying);
chart.onPerson = ({ id }) => chooseVillager(id);
chart.onRoom = ({ id }) => {
  chart.chosenRoom = id;
  drawAll();
};
drawAnnals(
  (rumour) => {
    chooseRumour(rumour);
    byId("rumours").scrollIntoView();
  },
  (tick, npcId) => {
    slider.valueAsNumber = momentOf(tick);
    if (run.npcs.some(({ id }) => id === npcId)) chooseVillager(npcId);
    drawAll();
    byId("rumours").scrollIntoView();
  },
);
chart.setRooms(roomsById);
chart.overview();
chooseRumour(run.rumours[0]);
