// The text that a page shows, line by line. Python compares it before and after a control is used.

import { isSurrounding } from "../answer/new_content.js";
import { BUTTONS } from "../chat/controls.js";
import { complaints } from "../chat/errors.js";
import { childrenOf, isElement, isRendered, isText, NEVER_TEXT, squeezed } from "../dom/tree.js";
import { composer, state } from "../state.js";

/**
 * @typedef {object} ShownLine
 * @property {string} text
 * @property {"text" | "button" | "sidebar" | "error"} place
 */

/** Text for screen readers is drawn in a box of one pixel, or far to the left of the page. */
function isHidden(/** @type {Element} */ element) {
  const { display, opacity, overflow, position } = getComputedStyle(element);
  if (display === "none" || opacity === "0") return true;
  if (display === "contents" || element === document.body) return false;
  const { width, height, right } = element.getBoundingClientRect();
  if (/absolute|fixed/.test(position) && right < 0) return true;
  return overflow !== "visible" && (width <= 1 || height <= 1);
}

/** @param {Element[]} skipped */
export function shownLines(skipped = []) {
  const errors = new Set(state.ui ? complaints(state.ui).map(({ element }) => element) : []);
  /** @type {ShownLine[]} */
  const lines = [];
  /** @type {ShownLine | null} */
  let line = null;

  /** @type {(element: Element, outer: ShownLine["place"]) => ShownLine["place"]} */
  function placeOf(element, outer) {
    if (outer === "error" || errors.has(element)) return "error";
    if (outer !== "text") return outer;
    if (composer.input && isSurrounding(element, composer.input)) return "sidebar";
    return element.matches(BUTTONS) ? "button" : "text";
  }

  /** @type {(element: Element, outer: ShownLine["place"]) => void} */
  function walk(element, outer) {
    const isField = element instanceof HTMLElement && element.isContentEditable;
    if (NEVER_TEXT.has(element.localName) || isField || skipped.includes(element)) return;
    if (isHidden(element)) return;
    const place = placeOf(element, outer);
    const { display, whiteSpace } = getComputedStyle(element);
    const breaks = element.localName === "br" || place !== outer ||
      !/inline|contents/.test(display);
    if (breaks) line = null;
    for (const child of childrenOf(element)) {
      if (isElement(child)) walk(child, place);
      if (!isText(child) || !isRendered(child)) continue;
      const parts = /^(pre|break-spaces)/.test(whiteSpace) ? child.data.split("\n") : [child.data];
      for (const [index, text] of parts.entries()) {
        if (index || !line) lines.push(line = { text: "", place });
        line.text += text;
      }
    }
    if (breaks) line = null;
  }

  if (document.body) walk(document.body, "text");
  return lines.map(({ text, place }) => ({ text: squeezed(text), place })).filter((l) => l.text);
}
