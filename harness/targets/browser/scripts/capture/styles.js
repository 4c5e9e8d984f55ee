// @ts-nocheck: types are still to be added.
// Computed styles, remembered for the length of one capture.

import { ancestry } from "../dom/tree.js";

export function remembered(compute) {
  const known = new Map();
  const recall = (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key);
  };
  recall.forget = () => known.clear();
  return recall;
}

export const styleOf = remembered((element) => getComputedStyle(element));

export function elementsUnder(root, found = []) {
  for (const element of root.querySelectorAll("*")) {
    found.push(element);
    if (element.shadowRoot) elementsUnder(element.shadowRoot, found);
  }
  if (root.shadowRoot) elementsUnder(root.shadowRoot, found);
  return found;
}

export function opacityOf(element) {
  let opacity = 1;
  for (const node of ancestry(element)) opacity *= Number(styleOf(node).opacity);
  return opacity;
}

export function nameOf(element) {
  const suffix = element.id ? `#${element.id}` : element.classList[0] && `.${element.classList[0]}`;
  return `<${element.localName}${suffix ?? ""}>`.slice(0, 60);
}
