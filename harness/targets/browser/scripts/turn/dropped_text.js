// Comparing what the page shows with what the server sent.

import { letters, squeezed, wordsOf } from "../dom/tree.js";

/**
 * @typedef {import("../network/sent_text.js").SentText} SentText
 * @typedef {object} Screen
 * @property {string[]} answers The text of each message of the answer.
 * @property {string} page All of the turn's text that is in the page, displayed or not.
 * @property {string[]} replaced Texts that stood in the answer's place before it.
 * @property {boolean} isCollapsed Whether the answer has a control such as "Show more".
 * @property {boolean} hasEditor Whether it has a code editor, which only holds the lines in view.
 */

const HTML_TAGS = "a|b|blockquote|br|center|code|del|div|em|font|h[1-6]|hr|i|img|ins|kbd|li|" +
  "mark|ol|p|pre|s|section|small|span|strong|sub|table|tbody|td|th|thead|tr|u|ul";

/** Code in another language, such as Mermaid or HTML, may be drawn as what it describes. */
const PROGRAM = new RegExp(
  "^(?:```|~~~)(?:py(?:thon)?|[jt]s|(?:java|type)script|(?:ba|z)?sh|shell|powershell|sql|java|" +
    "kotlin|swift|go|rust|ruby|php|c|cpp|csharp|r)[ \\t]*\\n",
  "i",
);

/** From such a mark on, a text is meant for the page's script, unless the page shows the mark. */
const TRAILER_MARKS = {
  data: /[{[]\s*["{]["\w\s]{0,8}/g,
  sentinel: /\b_*[A-Z]+(?:_+[A-Z]+)+_*\b|__[A-Z]+__|[-#=|]{3}[A-Z ]+[-#=|]{3}/g,
};

/** What a page may rightly leave out, or draw as something else. Applied in this order. */
const NOT_SHOWN_AS_SENT = {
  reasoning: /^[^]*(?:<\/think(?:ing)?>|◁\/think▷|<\|message\|>|\bFinal Answer:)/gi,
  openReasoning: /(?:<think(?:ing)?>|◁think▷)[^]*/gi,
  otherReasoning: /\[(\w+)\][^]*?\[\/\1\]|^[^]*<[|｜](?:end|\/)[^<>]*(?:think|thought)[^<>]*>/gi,
  codeBlock: /(```|~~~)[^]*?(?:\1|$)/g,
  comment: /<!--[^]*?(?:-->|$)/g,
  ownElement: new RegExp(`<(?!(?:${HTML_TAGS})\\b)([\\w:-]+)[^<>]*>[^]*</\\1>`, "gi"),
  htmlTag: new RegExp(`</?(?:${HTML_TAGS})(?:\\s[^<>]*)?/?>`, "gi"),
  marker: /<<[^<>]*>>|<[^<>\s][^<>]*[=|/:\d][^<>]*>|<[/|][^<>]*>|<[^<>]*>\s*$|<[A-Z_]+>/g,
  sourcesAndSuggestions:
    /\n[^\p{L}\p{N}]*(?:sources?|references?|citations?|(?:follow.?up|related|suggested|next) questions?|来源|参考(?:资料|文献|来源)?|引用|相关问题)[*_\s]*(?:[:：]|\n)[^]*/giu,
  formula: /\$\$[^]*?\$\$|\$[^$\n]+\$|\\\([^]*?\\\)|\\\[[^]*?\\\]|\\[a-z]+/gi,
  definition: /^ {0,3}\[[^\]\n]+\]:.*$/gm,
  directive: /^:::.*$|:[\w/+-]+:|:[a-z][\w-]*(?=\[)/gm,
  linkOrCitation: /!?\[[^\]\n]*\]+(?:\((?:[^()]|\([^()]*\))*\))?|【[^】]*】|\{[^{}\n]*\}/g,
  otherCitation: /[(（](?:sources?\W|来源)[^)）]*[)）]|\ue200[^\ue201]*\ue201|##\d+\$\$|\^\d+\^?/gi,
  address: /\b(?:https?:\/\/|www\.|data:)\S+/g,
  entity: /&#?\w+;/g,
  listNumber: /^[\s>*#-]*\d+[.)]\s/gm,
  speaker: /^\s*(?:assistant|bot|ai|answer|助手|答)[:：]/gi,
};

/** The share of an answer's words that a text must have, to be where the answer came from. */
const SOURCE_SHARE = 0.6;
const ANSWER_NAMES = /^(answer|reply|response|content|text|output|completion)$/i;
const TOKEN_NAMES = /^(|t|v|value|token|delta|chunk|data|message)$/i;

/** @param {string} text */
const plain = (text) => letters(text.normalize("NFKC"));
/** A lone Latin letter may be drawn as a symbol, as in "(c)". @param {string} text */
const comparedWords = (text) =>
  wordsOf(text.normalize("NFKC")).filter((word) => !/^[a-z]$/.test(word));

/** @type {(text: string, screen: Screen) => string} */
function withoutTrailer(text, screen) {
  /** @param {string} spaced */
  const unspaced = (spaced) => spaced.replace(/\s/g, "");
  const marks = Object.values(TRAILER_MARKS).flatMap((mark) => [...text.matchAll(mark)]);
  const page = marks.length ? unspaced(screen.page) : "";
  const unshown = marks.filter(([mark]) => !page.includes(unspaced(mark)));
  return text.slice(0, unshown.reduce((first, { index }) => Math.min(first, index), text.length));
}

/** The lines of a sent text that the page must show. @type {(sent: string, screen: Screen) => string[]} */
function linesToShow(sent, screen) {
  const showsPrograms = !screen.hasEditor && !screen.isCollapsed;
  /** @param {string} part */
  const whatShows = (
    part,
  ) => (showsPrograms && PROGRAM.test(part) ? part.replace(PROGRAM, "") : " ");
  const kept = Object.values(NOT_SHOWN_AS_SENT).reduce(
    (text, part) => text.replace(part, whatShows),
    sent.replaceAll("\\n", "\n"),
  );
  const lines = withoutTrailer(kept, screen).split("\n").map(squeezed);
  return lines.filter((line) => comparedWords(line).length);
}

/**
 * Where in `page` the last of the words ends, if all follow `start` in order. Else -1.
 * The page may put anything between them, such as a citation mark.
 * @type {(words: string[], page: string, start: number) => number}
 */
function endOfWords(words, page, start) {
  let position = start;
  for (const word of words) {
    const found = page.indexOf(word, position);
    if (found < 0) return -1;
    position = found + word.length;
  }
  return position;
}

/** The part of a line from the first word that the page lacks to the last one. */
function missingPart(/** @type {string} */ line, /** @type {string} */ page) {
  const words = [...line.matchAll(/\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu)];
  const spelled = words.map(([word]) => plain(word));
  /** @type {(first: number) => boolean} */
  const pairShows = (first) =>
    first >= 0 && first + 1 < words.length && page.includes(spelled[first] + spelled[first + 1]);
  const lacking = words.filter((_, at) => !pairShows(at - 1) && !pairShows(at));
  const last = lacking.at(-1);
  return last ? line.slice(lacking[0].index, last.index + last[0].length) : line;
}

/** Words are compared without punctuation, but a minus sign is part of its number. */
function lostMinusSigns(/** @type {string} */ line, /** @type {string} */ page) {
  const negative = line.match(/(?<=[\s(:：=|*\p{Script=Han}])[-−][$€£¥]?\d+/gu) ?? [];
  const shown = negative.length ? page.replace(/\s/g, "").replace(/[\p{Pd}−]/gu, "-") : "";
  return negative.filter((number) => !shown.includes(`-${number.slice(1)}`));
}

/** @type {(sent: string, screen: Screen, page: string) => string[]} */
function missingFrom(sent, screen, page) {
  const { replaced, isCollapsed } = screen;
  /** @type {{text: string, isFirst: boolean, isLast: boolean}[]} */
  const passages = [];
  const lines = linesToShow(sent, screen);
  let [position, continues] = [0, false];
  for (const [index, line] of lines.entries()) {
    const end = endOfWords(comparedWords(line), page, position);
    const isMoved = end < 0 && plain(line).length > 20 && page.includes(plain(line));
    if (end < 0 && !isMoved) {
      const text = continues ? `${passages.pop()?.text} ${line}` : missingPart(line, page);
      const isFirst = position === 0 && plain(lines[0]).startsWith(plain(text).slice(0, 8));
      passages.push({ text, isFirst, isLast: index === lines.length - 1 });
    }
    for (const text of end < 0 ? [] : lostMinusSigns(line, screen.page)) {
      passages.push({ text, isFirst: false, isLast: false });
    }
    continues = end < 0 && !isMoved;
    position = Math.max(position, end);
  }
  // A status line may come in the answer's own stream, and give way to the answer.
  /** @param {string} text */
  const gaveWay = (text) => replaced.some((earlier) => plain(earlier).includes(plain(text)));
  return passages
    .filter(({ text, isFirst, isLast }) => !(isFirst && gaveWay(text)) && !(isLast && isCollapsed))
    .map(({ text }) => text);
}

/** How much of a shown answer is in a sent text. @type {(answer: string, sent: string) => number} */
function shareSent(answer, sent) {
  if (sent.length < answer.length / 3) return 0;
  if (plain(sent).startsWith(plain(answer))) return 1;
  const [words, known] = [comparedWords(answer), new Set(comparedWords(sent))];
  return words.filter((word) => known.has(word)).length / (words.length || 1);
}

/** @type {(answer: string, texts: SentText[], screen: Screen, page: string) => string[]} */
function droppedFrom(answer, texts, screen, page) {
  const origins = texts
    .map((sent) => ({ ...sent, share: shareSent(answer, sent.text) }))
    .filter(({ share }) => share >= SOURCE_SHARE)
    .sort((a, b) => b.share - a.share || b.pieces - a.pieces || b.order - a.order);
  const origin = origins.find(({ mayBeAnswer }) => mayBeAnswer);
  if (!origin) return [];
  // The server may also send a final, edited text, and an answer may quote a longer source.
  const isShownWhole = origins.some(({ text, share, order }) =>
    share >= origin.share - 0.05 &&
    (order >= origin.order || comparedWords(text).length > 2) &&
    linesToShow(text, screen).length > 0 &&
    !missingFrom(text, screen, page).length
  );
  return isShownWhole ? [] : missingFrom(origin.text, screen, page);
}

/**
 * The text that is most like an answer, for a page that shows none.
 * @type {(texts: SentText[], screen: Screen, page: string) => string[]}
 */
function unshownAnswer(texts, screen, page) {
  const likely = texts.filter(({ mayBeAnswer, name, pieces }) =>
    mayBeAnswer && (ANSWER_NAMES.test(name) || (pieces > 1 && TOKEN_NAMES.test(name)))
  );
  const [longest = ""] = likely
    .map(({ text }) => linesToShow(text, screen).join(" "))
    .filter((text) => !page.includes(plain(text)))
    .sort((a, b) => b.length - a.length);
  return longest ? [longest] : [];
}

/**
 * The passages of the answer that the server sent and the page does not have. A text that the page
 * has not begun to show, such as a title or a source, is no part of the answer.
 * @type {(texts: SentText[], screen: Screen) => string[]}
 */
export function droppedText(texts, screen) {
  const page = plain(screen.page);
  const answers = screen.answers.filter(plain);
  if (!screen.answers.length) return unshownAnswer(texts, screen, page);
  return [...new Set(answers.flatMap((answer) => droppedFrom(answer, texts, screen, page)))];
}
