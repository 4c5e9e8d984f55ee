// How a page draws a number or a chip that may be a citation mark. Python decides whether it is
// one, by the same rules as for Markdown (harness/text/citations.py).

import { closest, dataOf, isRendered, leavesOf, namesOf, rawText, squeezed } from "../dom/tree.js";

/** @typedef {"citation" | "raised" | "badge"} MarkKind */

const NUMBERS = /^[[【(]?\^?\d{1,3}( ?[-–,，] ?\d{1,3})*[\]】)]?$/;
const NAMED = /\b(cit(e|ed|ations?)|footnotes?|noteref|fnref)\b/;
const NAMED_AS_SOURCE = /\b(sources?|refs?|references?)\b(?! (code|number|id|no)\b)/;
const LONGEST_CHIP = 80;

/** @param {Element} element */
function allNamesOf(element) {
  const data = element.getAttributeNames().filter((name) => name.startsWith("data-"));
  const stated = [...data, element.getAttribute("role"), element.getAttribute("aria-label")];
  // The <cite> element names a work, and is a part of its sentence.
  const own = namesOf(element).replace(/^cite\b/, "");
  return `${own}, ${stated.join(", ").replace(/[-_]/g, " ").toLowerCase()}`;
}

/** The nearest element that does not flow in a line, as a badge does. @param {Node} node */
export const lineOf = (node) =>
  closest(node, (element) => !/^(inline|contents)/.test(getComputedStyle(element).display));

/**
 * Whether it stands in a line of other text, and not by itself or in a row of chips.
 * @param {Element} element
 */
export function isInSentence(element) {
  const line = lineOf(element);
  return line !== element &&
    leavesOf(line).some((leaf) =>
      /[\p{L}\p{N}]/u.test(dataOf(leaf)) && lineOf(leaf) === line &&
      !leaf.parentElement?.closest("a, button") && !element.contains(leaf)
    );
}

/** A source's card may begin with the number by which it is cited. @param {Element} badge */
const labelsLink = (badge) =>
  !badge.previousElementSibling && Boolean(badge.nextElementSibling?.matches("a")) &&
  !NUMBERS.test(rawText(badge.nextElementSibling));

/** @param {CSSStyleDeclaration} style */
const hasBox = (style) =>
  style.backgroundColor !== "rgba(0, 0, 0, 0)" || parseFloat(style.borderTopWidth) > 0;

/** What it shows, without the card that it may open under the pointer. @param {Element} mark */
export const markText = (mark) =>
  squeezed(
    leavesOf(mark)
      .filter((leaf) => isRendered(leaf) && !floatsIn(mark, leaf))
      .map(dataOf)
      .join(""),
  );

/** @type {(mark: Element, leaf: Node) => boolean} */
function floatsIn(mark, leaf) {
  for (let node = leaf.parentElement; node && node !== mark; node = node.parentElement) {
    if (/absolute|fixed/.test(getComputedStyle(node).position)) return true;
  }
  return false;
}

/** @type {(element: Element, style?: CSSStyleDeclaration) => MarkKind | null} */
export function markKindOf(element, style = getComputedStyle(element)) {
  if (!style.display.startsWith("inline") || !element.parentElement) return null;
  if (element.matches("b, strong, em, i, code, kbd, mark, sub, del, s, pre *, code *, .katex *")) {
    return null;
  }
  // A library may wrap a chip in the control that opens its card.
  const inner = element.matches("[role=button]") && element.querySelector(":scope > button");
  if (inner && rawText(inner) === rawText(element)) return markKindOf(inner);
  const names = allNamesOf(element);
  const isNamed = NAMED.test(names) || NAMED_AS_SOURCE.test(names);
  if (!isNamed && !/^\s*[[【(]?\^?[-−+]?\d/.test(element.textContent)) return null;
  const text = markText(element);
  const size = parseFloat(style.fontSize);
  const isSmall = size < 0.9 * parseFloat(getComputedStyle(element.parentElement).fontSize);
  const isRaised = element.localName === "sup" || style.verticalAlign === "super";
  if (!NUMBERS.test(text)) {
    if (isRaised && /^[-−+]\d+$/.test(text)) return "raised";
    const isChip = isRaised || (isSmall && (hasBox(style) || element.matches("a, button")));
    const isShort = text !== "" && text.length <= LONGEST_CHIP;
    return isNamed && isChip && isShort && isInSentence(element) ? "citation" : null;
  }
  if (NAMED.test(names) || (isRaised && /^\D/.test(text))) {
    return isInSentence(element) ? "citation" : null;
  }
  if (isRaised) return "raised";
  const touchesWord = /\S$/.test(element.previousSibling?.textContent ?? "");
  const isControl = element.matches("a, button, [role=button]") || style.cursor === "pointer";
  const isBadge = isSmall
    ? hasBox(style) || isControl || isNamed || style.position === "relative"
    : (hasBox(style) || isNamed) && touchesWord;
  return isBadge && (isInSentence(element) || labelsLink(element)) ? "badge" : null;
}

/** The name of its source: a tooltip, a hidden card, or its own words. @param {Element} mark */
export function markTitle(mark) {
  const shown = markText(mark);
  const tooltip = mark.getAttribute("title") ??
    mark.querySelector("[title]")?.getAttribute("title");
  const words = NUMBERS.test(shown) ? "" : shown.replace(/\s*\+\d+$/, "");
  return squeezed(tooltip || words || rawText(mark).replace(shown, ""));
}
