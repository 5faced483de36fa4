// The GMCP messages that the page reads. docs/browser.md says which request brings each.

/** @typedef {import("../draw/layout.js").Room} Room */
/** @typedef {import("../draw/stances.js").Mark} Mark */

/**
 * A command may hold blanks such as `{person}`, for the player to pick, or end in a space, for them to finish.
 * @typedef {{label: string, command: string}} Button
 * @typedef {{name: string, handle: string, note: string, actions: Button[]}} Target
 * @typedef {{text: string, note: string, actions: Button[], story: number, npc: string}} Row
 * @typedef {{title: string, rows: Row[]}} Panel
 */

/**
 * @typedef {object} Scene
 * @property {Room | null} room
 * @property {Button[]} choices
 * @property {Target[]} exits
 * @property {Target[]} people
 * @property {Target[]} things
 * @property {Target[]} carried
 * @property {Button[]} actions
 *
 * @typedef {object} Renown
 * @property {"fame" | "infamy"} side
 * @property {number} points
 * @property {number} goal The points of the next rank.
 * @property {string} next What that rank takes and brings.
 * @property {{text: string, believers: number, good: boolean}[]} said
 *
 * @typedef {object} Status
 * @property {string} world
 * @property {string} name
 * @property {boolean} builder
 * @property {string} time
 * @property {[number, number]} health
 * @property {[number, number]} power
 * @property {number} coins
 * @property {string[]} ranks
 * @property {Renown} renown
 * @property {Panel[]} panels
 */

/**
 * @typedef {{number: number, text: string, note: string, stance: Mark, disputed: boolean, solved: boolean}} Entry
 * @typedef {{entries: Entry[], total: number, topic: string}} Journal
 * @typedef {{name: string, note: string}} Voice
 *
 * @typedef {object} Case
 * @property {Entry} entry
 * @property {Voice[]} affirm
 * @property {Voice[]} unsure
 * @property {Voice[]} deny
 * @property {Entry[]} conflicts
 * @property {Panel[]} panels
 * @property {Button[]} actions
 * @property {Row[]} suspects
 * @property {Button[]} leads
 */

/**
 * @typedef {{id: number, text: string, truth: string, holders: number, when: string}} Story
 * @typedef {{serial: number, time: string, teller: string, hearer: string, room: number, affirmed: boolean}} Telling
 *
 * @typedef {object} Villager
 * @property {string} id
 * @property {string} name
 * @property {number} room
 * @property {Record<string, number>} needs
 * @property {Panel[]} panels
 *
 * @typedef {object} Watch
 * @property {number} layout Changes when rooms or exits do.
 * @property {import("../draw/chart.js").Person[]} people
 * @property {number} unshown
 * @property {Story | null} story
 * @property {{accepted: number, contested: number, rejected: number} | null} counts
 * @property {Telling[]} tellings
 * @property {Villager | null} villager
 */

/**
 * @typedef {{
 *   "Maid.Prompt": {text: string, secret: boolean},
 *   "Maid.Token": {token: string},
 *   "Maid.Scene": Scene,
 *   "Maid.Status": Status,
 *   "Maid.Map": {rooms: Room[]},
 *   "Maid.Names": {people: string[], places: string[]},
 *   "Maid.Verbs": string[],
 *   "Maid.Journal": Journal,
 *   "Maid.Case": Case,
 *   "Maid.Living.Rooms": {rooms: Room[], total: number},
 *   "Maid.Living.Watch": Watch,
 *   "Maid.Living.Lists": {stories: Story[], total: number, panels: Panel[]},
 *   "Maid.Living.Found": {id: string, name: string, room: number}[],
 * }} Messages
 */

export {};
