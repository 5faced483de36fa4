// The run's story, day by day: plots, cases, changed lives, and when each of the chief rumours began.

import { button, byId, fill, html } from "../../gateway/web/static/draw/dom.js";
import { dayOf, mostBelievers, run, timeOf } from "./data.js";

const UNTRUE_RUMOURS = 15;
const TRUE_RUMOURS = 5;

/**
 * @param {(rumour: import("./data.js").Rumour) => void} showRumour
 * @param {(tick: number, npcId: string) => void} showMoment
 */
export function drawAnnals(showRumour, showMoment) {
  const events = run.happenings.map((happening) => {
    return { ...happening, show: () => showMoment(happening.tick, happening.npc_id) };
  });
  const caseTicks = new Set(events.filter(({ kind }) => kind === "case").map(({ tick }) => tick));
  const believed = run.rumours.filter((rumour) => mostBelievers(rumour) > 0);
  // The news of a verdict or an arrest would only repeat the case's own line.
  const fresh = believed.filter(({ truth, hearers }) => truth !== "true" || !caseTicks.has(hearers[0]?.tick));
  const untrue = fresh.filter(({ truth }) => truth !== "true").slice(0, UNTRUE_RUMOURS);
  const sound = fresh.filter(({ truth }) => truth === "true").slice(0, TRUE_RUMOURS);
  const talk = [...untrue, ...sound].map((rumour) => ({
    tick: rumour.hearers[0]?.tick ?? 0,
    kind: "talk",
    text: `“${rumour.words}”`,
    note: `It is ${rumour.truth}. ${rumour.widest} heard it, and at most ${mostBelievers(rumour)} believed it.`,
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
  let remark = `The chief ${talk.length} rumours are entered where they began, ${untrue.length} of them untrue.`;
  if (events.length === 0) remark += " There were no plots, cases or changed lives.";
  if (events.length < run.totals.happenings) {
    remark += ` Of ${run.totals.happenings} turns in plots, cases and lives, these are the first ${events.length}.`;
  }
  fill(byId("annals"), html("p", { class: "note" }, remark), ...chapters);
}
