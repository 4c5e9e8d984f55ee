// Finding a user's message that this attempt did not send.

import { isClickable } from "../answer/decorations.js";
import { isButton } from "../answer/message.js";
import { isSurrounding } from "../answer/new_content.js";
import { allElements, byNames, select } from "../dom/selectors.js";
import {
  ancestry,
  blockOf,
  closest,
  contains,
  contentOf,
  isRendered,
  isText,
  leavesOf,
  letters,
  parentOf,
  rawText,
} from "../dom/tree.js";
import { FIELDS } from "./controls.js";
import { NAMES } from "./vocabulary.js";

const STATED_ASKER = ["data-role", "data-author", "data-message-author-role", "data-sender"]
  .map((name) => `[${name}=user]`)
  .concat('[data-step-type=user_message], [aria-label$="message from user" i]')
  .join(", ");
const LABEL_LENGTH = 30;

const isNamedAskers = byNames((names) =>
  NAMES.askersMessage.test(names) && !NAMES.suggestion.test(names) && !NAMES.example.test(names)
);

/** The texts of the page before a step first touched it. Later ones may be that step's doing. */
let untouched = /** @type {Set<string> | null} */ (null);
let isOpeningChat = false;

for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => {
    if (!isOpeningChat) untouched ??= new Set(leavesOf(document.body).map(contentOf));
    isOpeningChat = false;
  }, { capture: true, passive: true });
}

/** The next click opens the chat, and so shows what was in it before. */
export const expectLauncherClick = () => (isOpeningChat = true);
export const forgetTouch = () => (untouched = null);

/** The foreign message that was found last. @type {{element: Element, text: string} | null} */
let lastFound = null;

/** @param {Element} element */
const quote = (element) => (lastFound = { element, text: rawText(element) }).text;

export const foreignMessageIsGone = () =>
  !lastFound || !isRendered(lastFound.element) || rawText(lastFound.element) !== lastFound.text;

/** @param {Text} leaf */
const wasThereBefore = (leaf) => !untouched || untouched.has(contentOf(leaf));

/** Starter suggestions and the titles in a sidebar take clicks, or stand apart from the chat. */
function isInConversation(/** @type {Text} */ leaf, /** @type {Element} */ input) {
  const isOffer = ancestry(blockOf(leaf)).slice(0, 3).some((node) =>
    isButton(node) || isClickable(node) || node.matches("a[href]")
  );
  return !isOffer && isRendered(leaf) && Boolean(letters(leaf.data)) &&
    !closest(leaf, (node) => isSurrounding(node, input) || node.matches("header, [role=dialog]"));
}

/** Before the first question: a message that the page itself names as a user's. */
export function namedForeignMessage(/** @type {Element} */ input) {
  const named = [...select(STATED_ASKER), ...allElements().filter((one) => isNamedAskers(one))];
  const said = named.find((message) =>
    !message.querySelector(FIELDS) && !contains(message, input) &&
    !closest(
      message,
      (outer) => outer !== message && contains(outer, input) && isComposer(outer),
    ) &&
    leavesOf(message).filter(isText).some((leaf) =>
      wasThereBefore(leaf) && isInConversation(leaf, input)
    )
  );
  return said ? quote(said) : null;
}

/** @param {Element} element */
const isComposer = (element) => element.getBoundingClientRect().height < 200;

/** What an author can use to tell one side's messages from the other's. @param {Element} element */
function marksOf(element) {
  const stated = [...element.attributes]
    .filter(({ name, value }) =>
      name === "style" || (/^(data-|aria-label)/.test(name) && /^[a-z _-]{1,30}$/i.test(value))
    )
    .map(({ name, value }) => `${name}=${value}`);
  const sided = NAMES.asker.test(element.localName.replaceAll("-", " ")) ? [element.localName] : [];
  return [...element.classList, ...stated, ...sided].filter((mark) => !/[\da-f]{8}/.test(mark));
}

/** The name before a message, as a leaf of its own or as in "You: ...". */
function speakerOf(/** @type {Element} */ row, /** @type {Node} */ leaf) {
  const first = leavesOf(row).find(isText);
  const name = first === leaf ? first.data.match(/^[^:：]{1,12}(?=[:：])/)?.[0] : first?.data;
  return name && name.length <= LABEL_LENGTH ? letters(name).replace(/\d/g, "") : "";
}

/**
 * The texts that are drawn as the question is, in a way in which the answer is not.
 * @type {(echo: Text, answer: Node) => Text[]}
 */
function drawnLikeQuestion(echo, answer) {
  /** @type {(node: Node, other: Node) => Element[]} */
  const pathApart = (node, other) =>
    ancestry(blockOf(node)).filter((outer) => !contains(outer, other));
  const [path, answerPath] = [pathApart(echo, answer), pathApart(answer, echo)];
  const [row, answerRow] = [path.at(-1), answerPath.at(-1)];
  const list = row && parentOf(row);
  if (!row || !answerRow || !list) return [];
  const answerMarks = new Set(answerPath.flatMap(marksOf));
  const telling = path.map((element) => marksOf(element).filter((mark) => !answerMarks.has(mark)));
  const speaker = speakerOf(row, echo);
  const bySpeaker = Boolean(speaker) && speaker !== speakerOf(answerRow, answer);
  if (!bySpeaker && !telling.flat().length) return [];
  const depth = ancestry(path[0]).length;
  // Some lists wrap each question and its answer together.
  return leavesOf(parentOf(list) ?? list).filter(isText).filter((leaf) => {
    if (contains(answerRow, leaf)) return false;
    const twin = ancestry(blockOf(leaf));
    const isAlike = (/** @type {Element} */ model, /** @type {number} */ at) =>
      twin[at].localName === model.localName &&
      telling[at].every((mark) => marksOf(twin[at]).includes(mark));
    if (twin.length !== depth || contains(row, leaf) || !path.every(isAlike)) return false;
    const twinRow = twin[path.length - 1];
    const isLabel = Boolean(speaker) && letters(leaf.data).replace(/\d/g, "") === speaker;
    const isLikeEcho = marksOf(path[0]).join() === marksOf(twin[0]).join();
    return isLikeEcho && !isLabel && (!bySpeaker || speakerOf(twinRow, leaf) === speaker);
  });
}

/**
 * After a turn: a message that is drawn as the question is, and that was there before a
 * conversation's first question or came during the turn.
 * @param {import("../turn/turn.js").Turn} turn
 */
export function foreignMessageIn(turn) {
  const { finder, answers, baseline, composer, exchange, request, replaces } = turn;
  const [echo, answer] = [finder.echo?.find(isText), answers.at(-1)?.leaves[0]];
  if (!echo || !answer || request.byControl || replaces) return null;
  const own = letters([request.text, ...request.uploads].join(""));
  const isForeign = (/** @type {Text} */ leaf) =>
    baseline.known.has(contentOf(leaf))
      ? request.isFirst && wasThereBefore(leaf)
      : !request.uploads.length && !own.includes(letters(leaf.data)) &&
        !exchange.isReply(leaf.data);
  const found = drawnLikeQuestion(echo, answer).find((leaf) =>
    isForeign(leaf) && isInConversation(leaf, composer.input)
  );
  return found ? quote(blockOf(found)) : null;
}
