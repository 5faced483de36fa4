// What the Help button shows: how to play by clicking. The game's own help is about typing.

import { paint } from "./ansi.js";

export const GUIDE = [
  paint("How to play", "title"),
  "Villagers see what you do, and tell each other. What they believe of you, true or not, is your fame.",
  "Press a person or a thing to see what you can do. Any underlined word can be pressed too.",
  "Under the map are your errands and who wants help, with a button for each next step.",
  "The case board keeps every story that you hear, and the clues and suspects of each crime.",
  paint("If you are stuck, try 'hint' or 'errands'.", "good"),
  paint("You can do more by typing: see 'help start' and 'commands'.", "faint"),
].join("\n");
