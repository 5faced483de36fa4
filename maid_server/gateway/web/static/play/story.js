// The story: all that the game says, with what can be acted on made into links.
//
// Links are made only in text that the server has coloured as a name, a hint or a note. Players cannot colour what
// they write, so nobody can put a command under another's finger.

import { button, html } from "../draw/dom.js";
import { linesOf, plainText } from "./ansi.js";
import { seal } from "./seal.js";

/** @typedef {import("./ansi.js").Run} Run */

const MOST_LINES = 1500;
const KEPT = "maid-story";
/** How many bursts of text outlast a reload. */
const MOST_KEPT = 200;
const MOST_IN_TRAFFIC = 12;
const LABEL_WIDTH = 14;
const NEAR_THE_END = 60;
const IN_COLUMNS = /\S {2,}\S|^ {4,}|\[.\][-\s]|^\s*\[.\]$|^[\s|/\\]+$/;
/** A row of `journal N`, whose text starts in the fifteenth column. */
const LABELLED = /^ {2}(?=.{10} {2}\S)([A-Z][\w ]*:)? {2,}/;
const JOURNAL_IN_A_CASE = "In your journal:";
const JOURNAL_ROW = /^([ !]?) *(\d+) {2}(?=\S)/;
/** A quoted command may hold an apostrophe, as in 'go to the Fisher's Hut'. */
const QUOTED_OR_ENTRY = /((?<=^|[\s(])'[a-z@](?:[^']|'(?=\w)|(?<=s)'(?= [A-Z]))*'(?!\w)|\[Journal \d+\]|Journal \d+)/;
/** These make one link, since the look would fail anywhere else. */
const WALK_AND_LOOK = /'((?:go to|find) (?:[^']|'(?=\w))*)' and '((?:look|read) [^']*|investigate)'/g;
const BETWEEN_NAMES = /(, | and )(?![^(]*\))/;
const ANSWER = /^ {2}\d+\. /;
const TOPICS = /^(You can ask about )(.+)( or any person or place\.)$/;
const PRICE_LIST = / sells\b.*:$/;
const WARE = /^ {2}(.+)(: \d+ coins? \(\d+ left\))$/;
const WHILE_AWAY = "While you were away:";
const SPEAKER = /^(\p{Lu}[\p{L}' -]{1,40}?) (?:says|asks|whispers|shouts)\b[^".]*, (?="|$)/u;
/** Of somebody with a name. The coming of a beast or a masked figure is not played down. */
const COMING_OR_GOING = /^(?!An? |The )[\p{L}' -]+ (arrives from (the )?|leaves |passes by, heading )[a-z]+\.$/u;
/** The page has a button for each answer. */
const HOW_TO_ANSWER = "Answer with a number.";
const IN_WORDS = {
  NAME: "somebody",
  SOMEONE: "somebody",
  WITNESS: "a witness",
  THING: "something",
  PLACE: "a place",
  "entry N": "a story",
  ";": " and ",
};
const WAYS_OUT = /^Exits: /;
/** A room that is left sooner than this was only on the way. */
const PASSING_MS = 2000;
/** What comes so soon after an answer's first line is part of it. */
const ANSWER_MS = 1500;
/** How a button names a quest. */
const QUEST_ID = /^(abandon|accept) #\S+$/;
const ON_THE_WAY = /^\.\.\. /;

export class Story {
  #inJournal = false;
  /** Whether all lines since the last title have been plain, as a description's are. */
  #inProse = false;
  /** Whether all lines since a price list's title have been its wares. */
  #inPriceList = false;
  #lastSpeaker = "";
  #following = true;
  /** A line to stop at, instead of following the story to its end. @type {HTMLElement | undefined} */
  #stopAt;
  /** The first line of the latest answer, which is not scrolled away unread. @type {HTMLElement | undefined} */
  #answerStart;
  #answeredAt = 0;
  #nextLineStartsAnswer = false;
  /** Whether the last command was a walk and something to do at its end. */
  #moreAfterWalk = false;
  /** Only what the game said: what was typed may hold a password. @type {string[]} */
  #said = [];
  /** The last line added, and how many times running it has come. */
  #last = { text: "", times: 0 };
  /** The lines of the room being described, from its title on. @type {HTMLElement[]} */
  #describing = [];
  /** The last room described in full, and when. @type {{lines: HTMLElement[], at: number}} */
  #room = { lines: [], at: 0 };
  #scrollIsDue = false;

  /**
   * @param {HTMLElement} log
   * @param {HTMLElement} more Shown while there is more to read below.
   * @param {object} on
   * @param {(name: string, anchor: HTMLElement) => void} on.name
   * @param {(command: string, anchor: HTMLElement) => void} on.command
   * @param {(number: number) => void} on.entry
   */
  constructor(log, more, on) {
    this.log = log;
    this.more = more;
    this.on = on;
    let lastTop = 0;
    let lastHeight = 0;
    log.addEventListener("scroll", () => {
      const atTheEnd = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END;
      const hasShrunk = log.scrollHeight < lastHeight;
      if (atTheEnd || (log.scrollTop < lastTop && !hasShrunk)) this.#following = atTheEnd;
      more.hidden = this.#following;
      lastTop = log.scrollTop;
      lastHeight = log.scrollHeight;
    });
    more.addEventListener("click", () => log.scrollBy({ top: log.clientHeight - NEAR_THE_END }));
    new ResizeObserver(() => this.#follow()).observe(log);
    window.addEventListener("pagehide", () => sessionStorage.setItem(KEPT, JSON.stringify(this.#said)));
  }

  /** Show again what this tab showed before it was reloaded. */
  restore() {
    for (const text of JSON.parse(sessionStorage.getItem(KEPT) ?? "[]")) this.add(text);
    this.#room.lines = [];
    this.#stopAt = undefined;
    this.#append(html("hr"));
  }

  forget() {
    this.#said = [];
    this.log.replaceChildren();
    sessionStorage.removeItem(KEPT);
  }

  /** @param {string} text */
  add(text) {
    this.#said = [...this.#said, text].slice(-MOST_KEPT);
    this.#inProse = false;
    this.#describing = [];
    for (const line of linesOf(text)) this.#addLine(line);
  }

  /**
   * A line that repeats is counted, and comings and goings share a paragraph.
   * @param {Run[]} line
   */
  #addLine(line) {
    const text = plainText(line);
    if (text === HOW_TO_ANSWER && line[0].tone === "faint") {
      while (ANSWER.test(this.log.lastElementChild?.textContent ?? "")) this.log.lastElementChild?.remove();
      return;
    }
    const previous = this.log.lastElementChild;
    if (previous && text === this.#last.text && /\p{L}{3}/u.test(text) && !IN_COLUMNS.test(text)) {
      this.#last.times += 1;
      previous.setAttribute("data-times", String(this.#last.times));
      return;
    }
    if (!COMING_OR_GOING.test(text)) {
      const paragraph = this.#paragraph(line);
      this.#append(paragraph);
      this.#noteAnswer(paragraph, text);
      this.#noteRoom(paragraph, text);
      if (text === WHILE_AWAY) this.#stopAt = paragraph;
      this.#last = { text, times: 1 };
    } else if (previous?.matches(".traffic") && previous.childNodes.length < MOST_IN_TRAFFIC) {
      previous.append(` ${text}`);
      this.#follow();
    } else {
      this.#append(html("p", { class: "traffic" }, text));
    }
  }

  /**
   * The answer to a walk starts where the walk ends.
   * @param {HTMLElement} paragraph
   * @param {string} text
   */
  #noteAnswer(paragraph, text) {
    const isOnTheWay = ON_THE_WAY.test(text);
    if (this.#nextLineStartsAnswer || (isOnTheWay && this.#isAnswering())) {
      this.#answerStart = paragraph;
      this.#answeredAt = performance.now();
      this.#nextLineStartsAnswer = isOnTheWay;
    }
    if (this.#moreAfterWalk && WAYS_OUT.test(text)) {
      this.#moreAfterWalk = false;
      this.#nextLineStartsAnswer = true;
    }
  }

  #isAnswering() {
    return performance.now() - this.#answeredAt < ANSWER_MS;
  }

  /**
   * Once a room has been described, from its title to its exits, fold the one before if it was only walked through.
   * @param {HTMLElement} paragraph
   * @param {string} text
   */
  #noteRoom(paragraph, text) {
    if (paragraph.matches("h2")) this.#describing = [paragraph];
    else if (this.#describing.length > 0) this.#describing.push(paragraph);
    if (this.#describing.length === 0 || !WAYS_OUT.test(text)) return;
    if (performance.now() - this.#room.at < PASSING_MS) foldRoom(this.#room.lines);
    this.#room = { lines: this.#describing, at: performance.now() };
    this.#describing = [];
  }

  /** @param {string} command */
  echo(command) {
    this.expectAnswer();
    this.#moreAfterWalk = /^(go to|find) .*;/.test(command);
    const shown = command.replace(QUEST_ID, "$1").replace(/;(?=\S)/g, "; ");
    if (!/^\d+$/.test(command)) this.#append(html("p", { class: "typed" }, shown));
  }

  /** Go to the end of the story, and show what comes next from its first line. */
  expectAnswer() {
    this.#following = true;
    this.#room.lines = [];
    this.#answerStart = undefined;
    this.#nextLineStartsAnswer = true;
  }

  /** @param {HTMLElement} paragraph */
  #append(paragraph) {
    this.#last.text = "";
    this.log.append(paragraph);
    while (this.log.childElementCount > MOST_LINES) this.log.firstElementChild?.remove();
    this.#follow();
  }

  /** Once a frame, since each scroll lays out the whole story. */
  #follow() {
    if (this.#scrollIsDue) return;
    this.#scrollIsDue = true;
    requestAnimationFrame(() => {
      this.#scrollIsDue = false;
      if (this.#following && this.#answerOverflows()) this.#stopAt ??= this.#answerStart;
      if (this.#stopAt) {
        this.#stopAt.scrollIntoView();
        this.#stopAt = undefined;
        this.#following = false;
      }
      if (this.#following) this.log.scrollTop = this.log.scrollHeight;
      this.more.hidden = this.log.scrollHeight - this.log.scrollTop - this.log.clientHeight < 1;
    });
  }

  #answerOverflows() {
    if (!this.#answerStart?.isConnected || !this.#isAnswering()) return false;
    const top = this.#answerStart.getBoundingClientRect().top - this.log.getBoundingClientRect().top;
    return this.log.scrollHeight - this.log.scrollTop - top > this.log.clientHeight;
  }

  /** @param {Run[]} line */
  #paragraph(line) {
    const text = plainText(line);
    const row = this.#inJournal && JOURNAL_ROW.exec(text);
    if (row) return this.#journalRow(Number(row[2]), row[1] === "!", text.slice(row[0].length));
    const ware = this.#inPriceList && WARE.exec(text);
    if (ware) return html("p", { class: "thing" }, this.#commandLink(ware[1], `buy ${ware[1]}`), ware[2]);
    const topics = line[0]?.tone === "faint" && TOPICS.exec(text);
    if (topics) return html("p", { class: "faint" }, topics[1], ...this.#topics(topics[2]), topics[3]);
    const isTitle = line.length === 1 && line[0].tone === "title";
    this.#inPriceList = isTitle && PRICE_LIST.test(text);
    this.#inJournal = (isTitle && text.startsWith("Your journal")) || text === JOURNAL_IN_A_CASE;
    this.#inProse = isTitle || (this.#inProse && line.every((run) => !run.tone));
    if (isTitle) return html("h2", {}, text);
    if (LABELLED.test(text)) return this.#labelledRow(line);
    const paragraph = html("p", {}, ...line.map((run) => this.#run(run)));
    const speaker = !this.#inProse && !line[0]?.tone && SPEAKER.exec(text);
    if (speaker) paragraph.prepend(seal(speaker[1]));
    if (speaker) this.#lastSpeaker = speaker[1];
    paragraph.classList.toggle("spoken", Boolean(speaker));
    paragraph.classList.toggle("prose", this.#inProse);
    paragraph.classList.toggle("columns", IN_COLUMNS.test(text));
    paragraph.classList.toggle("hint", line.length === 1 && line[0].tone === "magic");
    return paragraph;
  }

  /** @param {Run[]} line */
  #labelledRow(line) {
    let toSkip = LABEL_WIDTH;
    const rest = line.map(({ text, tone }) => {
      const kept = text.slice(Math.max(toSkip, 0));
      toSkip -= text.length;
      return this.#run({ text: kept, tone });
    });
    const label = plainText(line).slice(0, LABEL_WIDTH).trim();
    return html("p", { class: "labelled" }, html("span", { class: "note" }, label), html("span", {}, ...rest));
  }

  /**
   * @param {number} number
   * @param {boolean} disputed
   * @param {string} text
   */
  #journalRow(number, disputed, text) {
    const link = this.#link(`Entry ${number}`, () => this.on.entry(number));
    return html("p", {}, link, disputed && html("b", { class: "danger" }, " !"), ` ${text}`);
  }

  /** @param {Run} run */
  #run({ text, tone }) {
    if (!tone) return text;
    if (["person", "thing", "exit"].includes(tone)) return html("span", { class: tone }, ...this.#names(text));
    if (["magic", "faint", "good"].includes(tone)) return html("span", { class: tone }, ...this.#advice(text));
    return html("span", { class: tone }, text);
  }

  /** @param {string} text */
  #names(text) {
    return text.split(BETWEEN_NAMES).map((name, index) => {
      if (index % 2 === 1 || !name) return name;
      return this.#link(name, (anchor) => this.on.name(name, anchor));
    });
  }

  /** @param {string} text */
  #advice(text) {
    const parts = text.replace(WALK_AND_LOOK, "'$1;$2'").split(QUOTED_OR_ENTRY);
    return parts.map((part, index) => {
      if (index % 2 === 0) return part;
      if (!part.startsWith("'")) return this.#link(part, () => this.on.entry(Number(part.replace(/\D/g, ""))));
      const command = part.slice(1, -1);
      return this.#commandLink(inWords(command), command);
    });
  }

  /** @param {string} text What the last speaker can be asked about. */
  #topics(text) {
    return text.split(/(, )/).map((topic, index) => {
      if (index % 2 === 1) return topic;
      return this.#commandLink(topic, `ask ${this.#lastSpeaker} about ${topic}`);
    });
  }

  /**
   * @param {string} text
   * @param {string} command
   */
  #commandLink(text, command) {
    return this.#link(text, (anchor) => this.on.command(command, anchor), "link command");
  }

  /**
   * The keyboard passes these by, since there are hundreds: it has the same choices under the story.
   * @param {string} text
   * @param {(anchor: HTMLElement) => void} onPress
   */
  #link(text, onPress, style = "link") {
    return button({ class: style, tabindex: -1 }, onPress, text);
  }
}

/**
 * A command as its link reads: `show THING` is `show something`.
 * @param {string} command
 */
function inWords(command) {
  return Object.entries(IN_WORDS).reduce((text, [blank, words]) => text.replaceAll(blank, words), command);
}

/**
 * Leave a line with a room's name and who was there, which opens to show the rest.
 * @param {HTMLElement[]} lines
 */
function foldRoom([title, ...rest]) {
  if (!title?.isConnected) return;
  const people = rest.flatMap((line) => [...line.querySelectorAll(".person")].map((name) => name.textContent));
  const seen = people.length > 0 && html("span", { class: "note" }, ` past ${people.join(", ")}`);
  title.replaceWith(html("details", { class: "passed" }, html("summary", {}, title.textContent, seen), ...rest));
}
