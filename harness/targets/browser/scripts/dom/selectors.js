// @ts-nocheck: types are still to be added.
// Selectors that are read in the page: CSS through shadow roots, and the common part of
// Playwright's syntax (`>>`, `text=`, `xpath=`, `:has-text()`, `:text()`, `:visible`).

import { allRoots } from "./changes.js";
import { contains, isShown, isText, leavesOf, parentOf, squeezed } from "./tree.js";

const TEXT_FILTER = /^(.*?):(?:has-text|text)\((["'])(.*)\2\)$/;

/** Split at a separator that stands outside quotes and brackets. */
function splitOutside(selector, separator) {
  const parts = [""];
  let depth = 0;
  for (const [token] of selector.matchAll(/"(?:\\.|[^"])*"|'(?:\\.|[^'])*'|\\.|>>|[^]/g)) {
    depth += "([".includes(token) - ")]".includes(token);
    if (token === separator && !depth) parts.push("");
    else parts[parts.length - 1] += token;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

function cssUnder(scope, css) {
  const roots = allRoots().filter(
    (root) => root.host && (scope === document || contains(scope, root.host)),
  );
  const found = [scope, ...roots].flatMap((root) => [...root.querySelectorAll(css)]);
  if (found.length || !roots.length) return found;
  return splitOutside(css, ",").flatMap((part) => {
    const [first, ...rest] = splitOutside(part, " ");
    if (!rest.length || /^[>+~]/.test(rest[0])) return [];
    return cssUnder(scope, first).flatMap((outer) => cssUnder(outer, rest.join(" ")));
  });
}

function xpathUnder(scope, path) {
  const found = document.evaluate(path, scope, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  return Array.from({ length: found.snapshotLength }, (_, index) => found.snapshotItem(index));
}

const mentions = (node, text) => node.textContent.toLowerCase().includes(text.toLowerCase());

function textUnder(scope, text) {
  const exact = text.match(/^(["'])(.*)\1$/)?.[2];
  const matches = (leaf) => (exact ? squeezed(leaf.data) === exact : mentions(leaf, text));
  return leavesOf(scope.body ?? scope)
    .filter((leaf) => isText(leaf) && matches(leaf))
    .map(parentOf);
}

function stepUnder(scope, step) {
  if (step.startsWith("text=")) return textUnder(scope, step.slice(5));
  if (/^(xpath=|\/\/)/.test(step)) return xpathUnder(scope, step.replace(/^xpath=/, ""));
  const css = step.replace(/^css=|:visible\b/g, "");
  if (!/:(has-text|text)\(/.test(css)) return cssUnder(scope, css);
  return splitOutside(css, ",").flatMap((part) => {
    const [, plain, , text] = part.match(TEXT_FILTER) ?? [part, part, "", ""];
    return cssUnder(scope, plain || "*").filter((element) => mentions(element, text));
  });
}

export function select(selector, scope = document) {
  if (!selector) return [];
  try {
    const steps = selector.includes(">>") ? splitOutside(selector, ">>") : [selector];
    const step = (scopes, part) => scopes.flatMap((outer) => stepUnder(outer, part));
    return [...new Set(steps.reduce(step, [scope]))];
  } catch {
    throw new Error(`Unusable selector: ${selector}`);
  }
}

export const selectShown = (selector) => select(selector).filter(isShown);
