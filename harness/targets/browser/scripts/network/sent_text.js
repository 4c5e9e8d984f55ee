// What the server said in a turn, put together from its frames, and what of it a page must show.

import { anyOf } from "../chat/vocabulary.js";
import { letters } from "../dom/tree.js";
import { withoutTags } from "./frames.js";

/**
 * @typedef {import("./frames.js").Field} Field
 * @typedef {object} SentText The strings that came in one place of one kind of frame, joined.
 * @property {string} key
 * @property {string} name
 * @property {string} text
 * @property {number} pieces
 * @property {number} order The place of its last piece among all of the turn's fields.
 * @property {boolean} mayBeAnswer False if it is something else, or cannot be put together.
 */

/** The words by which protocols name what is not the answer. */
const OTHER_KINDS = [
  "think(ing)?|thoughts?|reason(ing)?|analysis",
  "tools?|functions?|arguments?|args|observation",
  "sources?|citations?|references?|retriev\\w+|docs?|documents?|context|snippets?|excerpts?",
  "passages?|hits|annotations?",
  "titles?|summary|suggest\\w+|follow ?ups?|related|label",
  "prompt|inputs?|question|query|user|human|system|history",
  "meta(data)?|debug|trace|logs?|status|progress|errors?|usage",
  "(id|url|name|model|version|time(stamp)?|created|at)$",
];
const OTHER_KIND = new RegExp(`\\b(${OTHER_KINDS.join("|")})\\b`);
const AT_A_TOOL = /tool|function|title|suggest|source|retriev|history|meta/i;
const END_MARK = anyOf(/^\W*(done|end|eos|eof|start|stop|ping|pong)\W*$/);
const NO_ERROR = anyOf(/^\W*(none|null|ok|false|success|0|无|成功)?\W*$/);
const PART_OF_A_TEXT = /^ \S|^\p{Script=Han}{1,2}$|^[，。]/u;
/** A widget framework sends the ids of its widgets in the same places as their texts. */
const IDENTIFIER = /^[\w:-]{0,20}[\da-f]{8}(-?[\da-f]{4}){4}[\da-f]{8}$/;
/** Pieces from the middle of escaped HTML overlap, so joining them gives no text to compare. */
const HTML_PATCH = /&lt;\/[a-z\d]+&gt;/;
const SNAPSHOT_START = 12;

/** @param {string} key */
const wordsOfKey = (key) =>
  key.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[\W_]+/g, " ").toLowerCase();

/**
 * Some servers send each token, and others the whole text so far.
 * @param {string[]} pieces
 */
function joined(pieces) {
  /** @type {string[]} */
  let kept = [];
  let [opening, previous] = ["", ""];
  for (const piece of pieces) {
    const start = letters(withoutTags(piece.slice(0, 400))).slice(0, SNAPSHOT_START);
    if (opening && start.startsWith(opening)) [kept, opening] = [[], ""];
    else if (previous && start.startsWith(previous) && /^\S/.test(piece)) kept.pop();
    kept.push(piece);
    if (opening.length < SNAPSHOT_START) opening = (opening + start).slice(0, SNAPSHOT_START);
    previous = start;
  }
  return kept.join("");
}

/** @type {(fields: Field[]) => SentText[]} */
export function sentTexts(fields) {
  // A mark such as "end" may be a token, as in "weekends", so a space takes its place.
  /** @param {Field} field */
  const unmarked = (
    { text, name },
  ) => ((!name && END_MARK.test(text)) || IDENTIFIER.test(text) ? " " : text);
  const numbered = fields
    .map((field, order) => ({ ...field, text: unmarked(field), order }))
    .filter(({ text }) => text);
  return [...Map.groupBy(numbered, ({ key }) => key)].flatMap(([key, all]) => {
    const byId = [...Map.groupBy(all, ({ id }) => id).values()];
    const mayBeAnswer = !OTHER_KIND.test(wordsOfKey(key)) && !all[0].isError;
    // An id that differs in each frame is that of the frame, or of a message that came whole.
    const areTokens = byId.length === all.length &&
      all.some(({ text }) => PART_OF_A_TEXT.test(text));
    return (areTokens ? [all] : byId).map((group) => ({
      key,
      name: group[0].name,
      text: joined(group.map(({ text }) => text)),
      pieces: group.length,
      order: group[group.length - 1].order,
      mayBeAnswer: mayBeAnswer && !group.some(({ text }) => HTML_PATCH.test(text)),
    }));
  });
}

/**
 * The server's own report that the answer failed, unless the answer went on after it.
 * @type {(fields: Field[], answer: string) => string | null}
 */
export function reportedError(fields, answer) {
  /** @param {Field} field */
  const reports = ({ isError, key, text }) =>
    isError && !AT_A_TOOL.test(key) && !NO_ERROR.test(text);
  const last = fields.findLastIndex(reports);
  if (last < 0) return null;
  const shown = letters(answer);
  const earlier = sentTexts(fields.slice(0, last)).map(({ text }) => letters(text));
  const goesOn = sentTexts(fields.slice(last + 1)).some(({ text, mayBeAnswer }) => {
    const later = letters(text).slice(-SNAPSHOT_START);
    return mayBeAnswer && later && shown.includes(later) &&
      !earlier.some((some) => some.includes(later));
  });
  if (goesOn) return null;
  const first = fields.slice(0, last).findLastIndex(({ isError }) => !isError) + 1;
  const texts = fields.slice(first, last + 1).map(({ text }) => text);
  return texts.findLast((text) => /\s|\p{Script=Han}/u.test(text)) ?? fields[last].text;
}
