// The run's story, day by day: plots, cases, changed lives, and when each of the chief rumours began.

import { button, byId, fill, html } from "../../gateway/web/static/draw/dom.js";
import { dayOf, mostBelievers, run, timeOf } from "./data.js";

const CHIEF_RUMOURS = 20;

/**
 * @param {(rumour: import("./data.js").Rumour) => void} showRumour
 * @param {(tick: number, npcId: string) => void} showMoment
 */
export function drawAnnals(showRumour, showMoment) {
  const events = run.happenings.map((happening) => {
    return { ...happening, show: () => showMoment(happening.tick, happening.npc_id) };
  });
  const originals = run.rumours.filter((rumour) => !rumour.embellished);
  const talk = originals.slice(0, CHIEF_RUMOURS).map((rumour) => ({
    tick: rumour.hearers[0]?.tick ?? 0,
    kind: "talk",
    text: rumour.words,
    note: `It is ${rumour.truth}; ${mostBelievers(rumour)} believed it at its height.`,
    show: () => showRumour(rumour),
  }));
  /** @type {Map<number, HTMLElement[]>} */
  const days = new Map();
  for (const { tick, kind, text, note, show } of [...events, ...talk].sort((a, b) => a.tick - b.tick)) {
    const words = html("div", {}, button({ class: "link" }, show, text), html("span", { class: "note" }, note));
    const stamp = html("span", {}, html("span", { class: `stamp ${kind}` }, kind));
    const row = html("li", {}, html("span", { class: "note" }, timeOf(tick)), stamp, words);
    days.set(dayOf(tick), [...(days.get(dayOf(tick)) ?? []), row]);
  }
  const chapters = [...days].flatMap(([day, rows]) => [
    html("h3", {}, `Day ${day}`),
    html("ol", { class: "rows" }, ...rows),
  ]);
  let remark = `The weightiest ${talk.length} rumours are entered where they began.`;
  if (events.length === 0) remark += " There were no plots, cases or changed lives.";
  if (events.length < run.totals.happenings) {
    remark += ` Of ${run.totals.happenings} turns in plots, cases and lives, these are the first ${events.length}.`;
  }
  fill(byId("annals"), html("p", { class: "note" }, remark), ...chapters);
}
