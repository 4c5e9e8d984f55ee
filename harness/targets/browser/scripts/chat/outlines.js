// Outlining the parts that were found, for a screenshot.

import { closest, isShown } from "../dom/tree.js";

const MARK_COLOURS = { input: "#1d4ed8", send: "#15803d", upload: "#b45309", answer: "#be185d" };

/** @typedef {keyof typeof MARK_COLOURS} Part */

/** @type {(name: Part, element: Element) => void} */
function mark(name, element) {
  // A file input is usually hidden behind its button.
  const { left, top, width, height } = (closest(element, isShown) ?? element)
    .getBoundingClientRect();
  const box = document.createElement("div");
  const label = box.appendChild(document.createElement("span"));
  box.style.cssText =
    `all: initial; position: fixed; z-index: 2147483647; left: ${left}px; top: ${top}px;
    width: ${width}px; height: ${height}px; outline: 2px solid ${MARK_COLOURS[name]}`;
  label.style.cssText = `all: initial; position: absolute; ${
    name === "upload" ? "top" : "bottom"
  }: 100%; left: -2px;
    padding: 1px 5px; font: bold 12px sans-serif; color: white; background: ${MARK_COLOURS[name]}`;
  label.textContent = name;
  document.documentElement.append(box);
}

/**
 * The names of those that are on the page.
 * @param {Record<Part, (Element | null)[]>} parts
 */
export function markParts(parts) {
  const names = /** @type {Part[]} */ (Object.keys(parts));
  for (const name of names) parts[name].forEach((element) => element && mark(name, element));
  return names.filter((name) => parts[name].some(Boolean));
}
