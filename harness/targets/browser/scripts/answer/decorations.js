// @ts-nocheck: types are still to be added.
// What a page puts around an answer, known by its place and looks where nothing names it.

import { tellsOfTrouble } from "../chat/signs.js";
import { TEXTS } from "../chat/vocabulary.js";
import {
  ancestry,
  blockOf,
  childrenOf,
  commonAncestor,
  contains,
  elementOf,
  isElement,
  isText,
  leavesOf,
  parentOf,
  rawText,
  squeezed,
  within,
} from "../dom/tree.js";
import { isButton, LABEL_LENGTH, PROSE } from "./message.js";

const SMALL_PRINT_LENGTH = 100;

const firstText = (node) => leavesOf(node).find(isText);
const fontSizeOf = (leaf) => parseFloat(getComputedStyle(elementOf(leaf)).fontSize);
const elementsIn = (element) => [...childrenOf(element)].filter(isElement);

const colourOf = (node) => getComputedStyle(elementOf(node)).color;

/** Whether it is drawn in a middling grey, where `other` is not. */
export function isGreyerThan(leaf, other) {
  const [red, green, blue, alpha = 1] = (colourOf(leaf).match(/[\d.]+/g) ?? []).map(Number);
  const grey = [red, green, blue].every((part) => part >= 96 && part <= 190);
  return colourOf(leaf) !== colourOf(other) && (grey || alpha < 0.7);
}

/** The block in grey or italics under a title such as "Thinking…". */
export function reasoningUnder(title, leaf, echo) {
  if (!leaf || !isText(leaf) || !TEXTS.reasoningHeader.test(title.data)) return null;
  const shared = commonAncestor(title, leaf);
  const block = ancestry(leaf).find((node) => parentOf(node) === shared);
  const muted = (text) =>
    getComputedStyle(blockOf(text)).fontStyle === "italic" ||
    [shared, echo?.[0] ?? shared].every((normal) => isGreyerThan(text, normal));
  return isElement(block) && leavesOf(block).every(muted) ? block : null;
}

export function isClickable(element) {
  if (element.matches("a[href]")) return /^(#?$|javascript:)/.test(element.getAttribute("href"));
  const points = (node) => getComputedStyle(node).cursor === "pointer";
  return Boolean(element.onclick) || (points(element) && !points(parentOf(element) ?? element));
}

/** A row of suggestions or actions that are not marked up as buttons. */
function isRowOfControls(element) {
  const count = element.childElementCount;
  if (!count || count > 12 || element.textContent.length > count * SMALL_PRINT_LENGTH) return false;
  if (element.closest("p, pre, table")) return false;
  const isControl = (node) =>
    isElement(node) && !node.querySelector(`${PROSE}, img, canvas`) && isClickable(node);
  const parts = [...element.childNodes].filter((node) => /[\p{L}\p{N}]/u.test(node.textContent));
  const named = parts.length > 1 || TEXTS.action.test(element.textContent);
  return named && parts.length > 0 && parts.every(isControl);
}

/** A title such as "You might also ask", and nothing under it but controls. */
function isTitledSuggestions(element) {
  const { firstElementChild: title, textContent } = element;
  if (!title || textContent.length > 600 || !TEXTS.suggestionsTitle.test(title.textContent)) {
    return false;
  }
  const offers = leavesOf(element).filter((leaf) => !contains(title, leaf));
  const isOffer = (leaf) =>
    ancestry(elementOf(leaf)).some(
      (node) => contains(element, node) && (isButton(node) || isClickable(node)),
    );
  return offers.length > 0 && offers.every(isOffer);
}

export const offersChoices = (element) => isRowOfControls(element) || isTitledSuggestions(element);

function looksAlike(first, second) {
  const [a, b] = [first, second].map(firstText);
  const weightOf = (leaf) => getComputedStyle(elementOf(leaf)).fontWeight;
  return a && b && fontSizeOf(a) === fontSizeOf(b) && weightOf(a) === weightOf(b);
}

/** A row that is built like the question's has its name and time where the question has them. */
export function labelsLikeEchos(message, echo) {
  const path = ancestry(parentOf(echo[0])).reverse();
  const row = path.findIndex((node) => parentOf(node) === parentOf(message));
  const isShort = (node) => rawText(node).length <= LABEL_LENGTH && !node.querySelector(PROSE);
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

/** A time in the corner of a bubble, or a status line that has turned to "Done". */
function isClosingNote(leaf, before, echo, serverSent) {
  if (/\d:\d/.test(leaf.data) && TEXTS.stamp.test(leaf.data)) {
    const larger = before ?? (!serverSent(leaf.data) && echo?.[0]);
    return Boolean(larger) && fontSizeOf(leaf) < fontSizeOf(larger);
  }
  if (!before?.data || !TEXTS.done.test(leaf.data) || within(leaf, PROSE)) return false;
  return blockOf(leaf) !== blockOf(before) && !serverSent(leaf.data, { after: before.data });
}

/** The leaves of the last block, if it is small print that the page wrote and the bot did not. */
export function smallPrintAtEnd(leaves, echo, serverSent) {
  const last = leaves.at(-1);
  if (!last || !isText(last) || within(last, "pre, code, table, ol, sup, sub")) return [];
  if (isClosingNote(last, leaves.at(-2), echo, serverSent)) return [last];
  const block = blockOf(last);
  const start = leaves.findLastIndex((leaf) => !contains(block, leaf)) + 1;
  const [body, footer] = [leaves.slice(0, start), leaves.slice(start)];
  const text = squeezed(footer.map((leaf) => leaf.data).join(" "));
  if (text.length > SMALL_PRINT_LENGTH || !footer.every(isText) || tellsOfTrouble(text)) return [];
  const isSmallerThan = (other) => footer.every((leaf) => fontSizeOf(leaf) < fontSizeOf(other));
  const said = body.findLast((leaf) => isText(leaf) && isSmallerThan(leaf));
  if (TEXTS.footer.test(text) && (said || (echo && isSmallerThan(echo[0]) && !serverSent(text)))) {
    return footer;
  }
  const isProse = said && !within(said, "h1, h2, h3, h4, h5, h6");
  const wordy = !/\d|undefined|\bnull\b|NaN|\[object/.test(text);
  return isProse && wordy && serverSent(said.data) && !serverSent(text) ? footer : [];
}
