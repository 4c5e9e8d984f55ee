// @ts-nocheck: types are still to be added.
// Outlining the parts that were found, for a screenshot.

import { closest, isShown } from "../dom/tree.js";

const MARK_COLOURS = { input: "#1d4ed8", send: "#15803d", upload: "#b45309", answer: "#be185d" };

function mark(name, element) {
  // A file input is usually hidden behind its button.
  const { left, top, width, height } = closest(element, isShown).getBoundingClientRect();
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

/** The names of those that are on the page. */
export function markParts(parts) {
  const found = Object.entries(parts).filter(([, elements]) => elements.some(Boolean));
  for (const [name, elements] of found) elements.forEach((element) => mark(name, element));
  return found.map(([name]) => name);
}
