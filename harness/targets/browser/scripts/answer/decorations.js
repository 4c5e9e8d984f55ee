// What a page puts around an answer, known by its place and looks where nothing names it.

import { tellsOfTrouble } from "../chat/errors.js";
import { TEXTS } from "../chat/vocabulary.js";
import {
  ancestry,
  blockOf,
  childrenOf,
  commonAncestor,
  contains,
  dataOf,
  elementOf,
  isElement,
  isText,
  leavesOf,
  namesOf,
  parentOf,
  rawText,
  squeezed,
  within,
} from "../dom/tree.js";
import { opacityOf } from "../dom/walk.js";
import { furnitureIn } from "./furniture.js";
import { isButton, LABEL_LENGTH, PROSE } from "./message.js";

/**
 * @typedef {import("../dom/tree.js").Leaf} Leaf
 * @typedef {import("./message.js").Echo} Echo
 * @typedef {import("./message.js").ServerSent} ServerSent
 */

const SMALL_PRINT_LENGTH = 100;
const RULES = "hr, [role=separator], [data-orientation=horizontal]:empty";
const TOOLBAR_WORDS =
  /^\s*(edit|delete|(dis)?like|read aloud|编辑|修改|删除|撤回|点?[赞踩]|朗读)\s*$/i;

/** @param {Node} node */
const firstText = (node) => leavesOf(node).find(isText);
/** @param {Node} leaf */
const fontSizeOf = (leaf) => parseFloat(getComputedStyle(elementOf(leaf)).fontSize);
/** @param {Element | null} element */
const elementsIn = (element) => (element ? [...childrenOf(element)] : []).filter(isElement);

/** @param {Node} leaf */
const isItalic = (leaf) => getComputedStyle(elementOf(leaf)).fontStyle === "italic";

/** What follows "Your balance:" is the answer, however it is drawn. @param {Leaf} [leaf] */
const introduces = (leaf) => /[:：]\s*$/.test(dataOf(leaf));

/** @param {Node} node */
const colourOf = (node) => getComputedStyle(elementOf(node)).color;

/**
 * Whether it is drawn in a middling grey, where `other` is not.
 * @type {(leaf: Node, other: Node) => boolean}
 */
export function isGreyerThan(leaf, other) {
  const [red, green, blue, alpha = 1] = (colourOf(leaf).match(/[\d.]+/g) ?? []).map(Number);
  const grey = [red, green, blue].every((part) => part >= 96 && part <= 190);
  return colourOf(leaf) !== colourOf(other) && (grey || alpha < 0.7);
}

/**
 * The block in grey or italics under a title such as "Thinking…".
 * @type {(title: Leaf, leaf: Leaf | undefined, echo: Echo) => Element | null}
 */
export function reasoningUnder(title, leaf, echo) {
  if (!leaf || !isText(leaf) || !TEXTS.reasoningHeader.test(dataOf(title))) return null;
  const shared = commonAncestor(title, leaf) ?? title;
  const block = ancestry(leaf).find((node) => parentOf(node) === shared);
  /** @param {Node} text */
  const muted = (text) =>
    getComputedStyle(blockOf(text)).fontStyle === "italic" ||
    [shared, echo?.[0] ?? shared].every((normal) => isGreyerThan(text, normal));
  return block && isElement(block) && leavesOf(block).every(muted) ? block : null;
}

/** @param {Element} element */
export function isClickable(element) {
  if (element.matches("a[href]")) {
    return /^(#?$|javascript:)/.test(element.getAttribute("href") ?? "");
  }
  /** @param {Element} node */
  const points = (node) => getComputedStyle(node).cursor === "pointer";
  return Boolean(/** @type {HTMLElement} */ (element).onclick) ||
    (points(element) && !points(parentOf(element) ?? element));
}

/** @param {Element} element */
const namesAction = ({ textContent }) =>
  TEXTS.action.test(textContent) || TOOLBAR_WORDS.test(textContent);

/** A row of suggestions or actions that are not marked up as buttons. @param {Element} element */
function isRowOfControls(element) {
  const count = element.childElementCount;
  if (!count || count > 12 || element.textContent.length > count * SMALL_PRINT_LENGTH) return false;
  if (element.closest("p, pre, table")) return false;
  /** @param {Node} node */
  const isControl = (node) =>
    isElement(node) && !node.querySelector(`${PROSE}, img, canvas`) && isClickable(node);
  const parts = [...element.childNodes].filter((node) =>
    /[\p{L}\p{N}]/u.test(node.textContent ?? "")
  );
  const named = parts.length > 1 || namesAction(element);
  return named && parts.length > 0 && parts.every(isControl);
}

/**
 * A title such as "You might also ask", and nothing under it but controls.
 * @param {Element} element
 */
function isTitledSuggestions(element) {
  const { firstElementChild: title, textContent } = element;
  if (!title || textContent.length > 600 || !TEXTS.suggestionsTitle.test(title.textContent)) {
    return false;
  }
  const offers = leavesOf(element).filter((leaf) => !contains(title, leaf));
  /** @param {Node} leaf */
  const isOffer = (leaf) =>
    ancestry(elementOf(leaf)).some(
      (node) => contains(element, node) && (isButton(node) || isClickable(node)),
    );
  return offers.length > 0 && offers.every(isOffer);
}

/** One word such as "Edit" that can be clicked. @param {Element} element */
const isLoneControl = (element) =>
  !element.childElementCount && namesAction(element) && !element.closest(PROSE) &&
  isClickable(element);

/** @param {Element} element */
export const offersChoices = (element) =>
  isRowOfControls(element) || isTitledSuggestions(element) || isLoneControl(element);

/** @type {(first: Element, second: Element) => boolean} */
function looksAlike(first, second) {
  const [a, b] = [first, second].map(firstText);
  /** @param {Node} leaf */
  const weightOf = (leaf) => getComputedStyle(elementOf(leaf)).fontWeight;
  return a !== undefined && b !== undefined && fontSizeOf(a) === fontSizeOf(b) &&
    weightOf(a) === weightOf(b);
}

/**
 * A row that is built like the question's has its name and time where the question has them.
 * @type {(message: Element, echo: Leaf[]) => Element[]}
 */
export function labelsLikeEchos(message, echo) {
  const path = ancestry(parentOf(echo[0])).reverse();
  const row = path.findIndex((node) => parentOf(node) === parentOf(message));
  /** @param {Element} node */
  const isShort = (node) => rawText(node).length <= LABEL_LENGTH && !node.querySelector(PROSE);
  /** @type {Element[]} */
  const labels = [];
  if (row < 0 || path[row] === message) return labels;
  let twin = message;
  for (const step of path.slice(row + 1)) {
    const [models, parts] = [parentOf(step), twin].map(elementsIn);
    const place = models.indexOf(step);
    const before = parts.slice(0, place);
    if (!parts[place] || before.some((part, at) => part.localName !== models[at].localName)) break;
    labels.push(...before.filter((part, at) => looksAlike(part, models[at]) && isShort(part)));
    twin = parts[place];
  }
  return labels;
}

/**
 * A time in the corner of a bubble, or a status line that has turned to "Done".
 * @type {(leaf: Text, before: Leaf | undefined, echo: Echo, serverSent: ServerSent) => boolean}
 */
function isClosingNote(leaf, before, echo, serverSent) {
  if (/\d:\d/.test(leaf.data) && TEXTS.stamp.test(leaf.data)) {
    const larger = before ?? (serverSent(leaf.data) ? undefined : echo?.[0]);
    return larger !== undefined && fontSizeOf(leaf) < fontSizeOf(larger);
  }
  if (!before || !isText(before) || !TEXTS.done.test(leaf.data) || within(leaf, PROSE)) {
    return false;
  }
  return blockOf(leaf) !== blockOf(before) && !serverSent(leaf.data, { after: before.data });
}

/**
 * The leaves of the last block, if it is small print that the page wrote and the bot did not.
 * @type {(leaves: Leaf[], echo: Echo, serverSent: ServerSent) => Leaf[]}
 */
export function smallPrintAtEnd(leaves, echo, serverSent) {
  const last = leaves.at(-1);
  if (!last || !isText(last) || within(last, "pre, code, table, ol, sup, sub")) return [];
  if (isClosingNote(last, leaves.at(-2), echo, serverSent)) return [last];
  const block = blockOf(last);
  const start = leaves.findLastIndex((leaf) => !contains(block, leaf)) + 1;
  const [body, footer] = [leaves.slice(0, start), leaves.slice(start)];
  const text = squeezed(footer.map(dataOf).join(" "));
  if (introduces(body.at(-1)) && serverSent(text)) return [];
  if (text.length > SMALL_PRINT_LENGTH || !footer.every(isText) || tellsOfTrouble(text)) return [];
  /** @param {Node} other */
  const isSmallerThan = (other) => footer.every((leaf) => fontSizeOf(leaf) < fontSizeOf(other));
  const said = body.findLast((leaf) => isText(leaf) && isSmallerThan(leaf));
  if (TEXTS.footer.test(text) && (said || (echo && isSmallerThan(echo[0]) && !serverSent(text)))) {
    return footer;
  }
  const isProse = said && !within(said, "h1, h2, h3, h4, h5, h6");
  const wordy = !/\d|undefined|\bnull\b|NaN|\[object/.test(text);
  return isProse && wordy && serverSent(dataOf(said)) && !serverSent(text) ? footer : [];
}

/** @param {Node} leaf */
function typefaceOf(leaf) {
  const { fontSize, fontWeight, color } = getComputedStyle(elementOf(leaf));
  return String([fontSize, fontWeight, color]);
}

/**
 * The leaves of the first or the last line, if the chat put it there and set it in its own type.
 * @type {(leaves: Leaf[], edge: "first" | "last") => Leaf[]}
 */
export function furnitureAt(leaves, edge) {
  const inward = edge === "first" ? leaves : leaves.toReversed();
  if (!inward.length || within(inward[0], "pre, code, table, li, h1, h2, h3, blockquote")) {
    return [];
  }
  const row = rowOf(inward[0]);
  const inRow = inward.findIndex((leaf) => !contains(row, leaf));
  const isAtLineEnd = edge === "last" && inward.length > 1 && contains(row, inward[1]) &&
    /[.!?。！？]\s*$/.test(dataOf(inward[1])) && fontSizeOf(inward[0]) < fontSizeOf(inward[1]);
  const count = isAtLineEnd ? 1 : inRow;
  if (count < 0) return [];
  const line = edge === "first" ? leaves.slice(0, count) : leaves.slice(-count);
  const text = squeezed(line.map(dataOf).join(" "));
  if (!line.every(isText) || !furnitureIn(text, true)) return [];
  if (edge === "last" && introduces(inward[count])) return [];
  const bodies = inward.slice(count).filter((leaf) =>
    isText(leaf) && !within(leaf, "h1, h2, h3, h4, h5, h6")
  );
  /** @param {Leaf} body */
  const isMutedBeside = (body) =>
    fontSizeOf(line[0]) < fontSizeOf(blockOf(body)) || isGreyerThan(line[0], body) ||
    opacityOf(elementOf(line[0])) < 0.8 * opacityOf(elementOf(body));
  if (bodies.some(isMutedBeside)) return line;
  /** @param {Leaf} body */
  const isTitleOver = (body) =>
    !within(line[0], PROSE) && typefaceOf(line[0]) !== typefaceOf(blockOf(body));
  // An app may also append its footer to the bot's Markdown: in italics, or under a rule.
  const isSetOff = edge === "first" ? bodies.some(isTitleOver) : bodies.length > 0 &&
    (line.every(isItalic) || row.previousElementSibling?.matches(RULES));
  const kind = isSetOff && furnitureIn(text);
  return kind && (edge === "first" || !/modelName/i.test(kind)) ? line : [];
}

/** Named so, or floating text that is slanted or cannot be selected. @param {Element} element */
export function isWatermark(element) {
  if (/\bwater ?mark\b/.test(namesOf(element))) {
    return rawText(element).length <= LABEL_LENGTH && !element.querySelector(PROSE);
  }
  const { position, pointerEvents, userSelect, transform, rotate } = getComputedStyle(element);
  return pointerEvents === "none" && /absolute|fixed/.test(position) &&
    (userSelect === "none" || rotate !== "none" || /^matrix\([^,]+, (?!0,)/.test(transform));
}

/** A leaf's block, or the row in which that block is one item. @param {Node} leaf */
function rowOf(leaf) {
  const block = blockOf(leaf);
  const outer = parentOf(block);
  const style = outer && getComputedStyle(outer);
  const isItem = style?.display.includes("flex") && style.flexDirection === "row";
  return outer && isItem && !outer.querySelector(PROSE) ? outer : block;
}
