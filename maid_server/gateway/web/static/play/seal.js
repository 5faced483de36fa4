// A person's seal: their initial, in a colour that is always theirs, so that the eye can follow who is speaking.

import { html } from "../draw/dom.js";

const ARTICLE = /^(an?|the|old|\d+) /i;

/** @param {string} name */
export function seal(name) {
  const bare = name.replace(ARTICLE, "").toUpperCase();
  let hue = 0;
  for (const letter of bare) hue = (hue * 31 + letter.charCodeAt(0)) % 359;
  const made = html("span", { class: "seal", "data-initial": [...bare][0], "aria-hidden": "true" });
  made.style.setProperty("--hue", String(hue));
  return made;
}
