// The one walk over what an element draws. An answer's words and their boxes both come from it,
// so no word can be judged and yet be left out of the picture.

import {
  ancestry,
  childrenOf,
  isElement,
  isText,
  leavesOf,
  namesOf,
  NEVER_TEXT,
  PICTURES,
  squeezed,
} from "./tree.js";

/**
 * @typedef {object} Visitor
 * @property {(element: Element, style: CSSStyleDeclaration, descend: () => void) => void} element
 * @property {(node: Text, parent: Element, style: CSSStyleDeclaration) => void} text
 * @property {(element: Element, style: CSSStyleDeclaration) => void} picture Also an icon.
 *
 * @typedef {(node: Node) => boolean} Skips
 */

const SHOWN_ON_HOVER = "button, [role=button], [role=tooltip], [role=toolbar], [role=menu]";
const ICON_FONT = /^[^,]*(icon|material symbols|awesome)/i;
const LINE_NUMBER_NAMES = /\b(line ?(numbers?|nos?|num)|gutters?|ln)\b/;

/** @param {Element} element */
export const opacityOf = (element) =>
  ancestry(element).reduce((opacity, node) => opacity * Number(getComputedStyle(node).opacity), 1);

/** @param {CSSStyleDeclaration} style */
export const isStruck = (style) => style.textDecorationLine.includes("line-through");

/** @param {CSSStyleDeclaration} style */
const floats = ({ position }) => position === "absolute" || position === "fixed";

/** @type {(element: Element, style: CSSStyleDeclaration) => boolean} */
function isForScreenReaders(element, style) {
  if (!floats(style) || (style.overflow === "visible" && style.clip === "auto")) return false;
  return element instanceof HTMLElement && element.offsetWidth <= 1 && element.offsetHeight <= 1;
}

/** @type {(element: Element, style: CSSStyleDeclaration) => boolean} */
function appearsOnHover(element, style) {
  const isPopUp = floats(style) && /\b(tool ?tip|tip|pop ?(over|up)|hover)/.test(namesOf(element));
  return (isPopUp || element.matches(SHOWN_ON_HOVER)) && opacityOf(element) < 0.1;
}

/** @type {(element: Element, style: CSSStyleDeclaration) => boolean} */
function isLineNumbers(element, style) {
  if (element.classList.contains("cm-gutters")) return true;
  if (!/^\s*\d[\d\s]*$/.test(element.textContent)) return false;
  if (LINE_NUMBER_NAMES.test(namesOf(element))) return true;
  if (style.userSelect === "none" && element.closest("pre, code")) return true;
  const numbers = squeezed(leavesOf(element).map((leaf) => leaf.textContent).join(" ")).split(" ");
  const counts = numbers.length > 1 && numbers.every((number, at) => Number(number) === at + 1);
  const next = element.nextElementSibling;
  const isBesideCode = counts && next?.matches("pre, code, :has(> pre, > code)");
  return Boolean(isBesideCode) &&
    element.getBoundingClientRect().right <= Number(next?.getBoundingClientRect().left) + 1;
}

/** Elements that are no part of what is read, by the reason for it. */
const NOT_READ = { isForScreenReaders, appearsOnHover, isLineNumbers };
const reasonsNotToRead = Object.values(NOT_READ);

/** @type {(element: Element, style: CSSStyleDeclaration) => Iterable<Node>} */
function drawnChildren(element, style) {
  if (style.contentVisibility === "hidden") return [];
  const isFolded = element instanceof HTMLDetailsElement && !element.open;
  return isFolded ? element.querySelectorAll(":scope > summary") : childrenOf(element);
}

/**
 * Visits what `root` draws, in reading order. `skips` is asked of each node inside it.
 * @type {(root: Element, visitor: Visitor, skips: Skips) => void}
 */
export function walk(root, visitor, skips) {
  const style = getComputedStyle(root);
  if (style.display === "none" || reasonsNotToRead.some((holds) => holds(root, style))) return;
  if (PICTURES.has(root.localName) || root.localName === "textarea") {
    return visitor.picture(root, style);
  }
  if (NEVER_TEXT.has(root.localName) || root.localName === "annotation") return;
  visitor.element(root, style, () => {
    for (const child of drawnChildren(root, style)) {
      if (isElement(child) && !skips(child)) walk(child, visitor, skips);
      if (!isText(child) || style.visibility !== "visible" || skips(child)) continue;
      if (ICON_FONT.test(style.fontFamily)) visitor.picture(root, style);
      else visitor.text(child, root, style);
    }
  });
}
