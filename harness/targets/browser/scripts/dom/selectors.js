// Selectors that are read in the page: CSS through shadow roots, and the common part of
// Playwright's syntax (`>>`, `text=`, `xpath=`, `:has-text()`, `:text()`, `:visible`).

import { allRoots } from "./changes.js";
import {
  ancestry,
  contains,
  elementOf,
  isShown,
  isText,
  leavesOf,
  namesOf,
  parentOf,
  squeezed,
} from "./tree.js";

/** @typedef {Document | Element} Scope */

const TEXT_FILTER = /^(.*?):(?:has-text|text)\((["'])(.*)\2\)$/;

/**
 * Split at a separator that stands outside quotes and brackets.
 * @type {(selector: string, separator: string) => string[]}
 */
function splitOutside(selector, separator) {
  const parts = [""];
  let depth = 0;
  for (const [token] of selector.matchAll(/"(?:\\.|[^"])*"|'(?:\\.|[^'])*'|\\.|>>|[^]/g)) {
    depth += Number("([".includes(token)) - Number(")]".includes(token));
    if (token === separator && !depth) parts.push("");
    else parts[parts.length - 1] += token;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** @type {(scope: Scope, css: string) => Element[]} */
function cssUnder(scope, css) {
  const roots = allRoots().filter(
    (root) => root instanceof ShadowRoot && (scope === document || contains(scope, root.host)),
  );
  const found = [scope, ...roots].flatMap((root) => [...root.querySelectorAll(css)]);
  if (found.length || !roots.length) return found;
  return splitOutside(css, ",").flatMap((part) => {
    const [first, ...rest] = splitOutside(part, " ");
    if (!rest.length || /^[>+~]/.test(rest[0])) return [];
    return cssUnder(scope, first).flatMap((outer) => cssUnder(outer, rest.join(" ")));
  });
}

/** @type {(scope: Scope, path: string) => Element[]} */
function xpathUnder(scope, path) {
  const found = document.evaluate(path, scope, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  const nodes = Array.from({ length: found.snapshotLength }, (_, at) => found.snapshotItem(at));
  return nodes.flatMap((node) => (node ? [elementOf(node)] : []));
}

/** @type {(node: Node, text: string) => boolean} */
const mentions = (node, text) =>
  (node.textContent ?? "").toLowerCase().includes(text.toLowerCase());

/** @type {(scope: Scope, text: string) => Element[]} */
function textUnder(scope, text) {
  const exact = text.match(/^(["'])(.*)\1$/)?.[2];
  return leavesOf(scope instanceof Document ? scope.body : scope)
    .filter(isText)
    .filter((leaf) => (exact ? squeezed(leaf.data) === exact : mentions(leaf, text)))
    .map(elementOf);
}

/** @type {(scope: Scope, step: string) => Element[]} */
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

/** @type {(selector: string | null | undefined, scope?: Scope) => Element[]} */
export function select(selector, scope = document) {
  if (!selector) return [];
  try {
    const steps = selector.includes(">>") ? splitOutside(selector, ">>") : [selector];
    const [first, ...rest] = steps;
    const found = rest.reduce(
      (scopes, step) => scopes.flatMap((outer) => stepUnder(outer, step)),
      stepUnder(scope, first),
    );
    return [...new Set(found)];
  } catch {
    throw new Error(`Unusable selector: ${selector}`);
  }
}

/** @param {string | null | undefined} selector */
export const selectShown = (selector) => select(selector).filter(isShown);

export const allElements = () => allRoots().flatMap((root) => [...root.querySelectorAll("*")]);

/**
 * A test of an element's names that remembers its result, as a page has thousands to test.
 * @type {(test: (names: string) => boolean) => (element: Element) => boolean}
 */
export function byNames(test) {
  /** @type {WeakMap<Element, {classes: string | null, result: boolean}>} */
  const known = new WeakMap();
  return (element) => {
    const classes = element.getAttribute("class");
    const earlier = known.get(element);
    if (earlier && earlier.classes === classes) return earlier.result;
    const result = test(namesOf(element));
    known.set(element, { classes, result });
    return result;
  };
}

/**
 * A test of whether a node is inside an element that passes `test`. Each element is tested once,
 * so it is for many nodes of a page that does not change meanwhile.
 * @type {(test: (element: Element) => unknown) => (node: Node) => boolean}
 */
export function insideAny(test) {
  /** @type {Map<Element, boolean>} */
  const known = new Map();
  /** @type {(element: Element | null) => boolean} */
  const isInside = (element) => {
    if (!element) return false;
    const result = known.get(element) ?? (isInside(parentOf(element)) || Boolean(test(element)));
    known.set(element, result);
    return result;
  };
  return (node) => isInside(elementOf(node));
}

/** Names that a build or a framework makes up change from one visit to the next. */
const isStable = (/** @type {string} */ name) => /^[a-z][a-z_-]*\d?$/i.test(name);

/** A selector for this element and others of its kind. @param {Element} element */
export function selectorForKind(element) {
  const testId = element.getAttribute("data-testid");
  if (testId && isStable(testId)) return `[data-testid=${testId}]`;
  const classes = [...element.classList].filter(isStable).slice(0, 3);
  return [element.localName, ...classes].join(".");
}

/** A short selector for this element, for a person to read or to put in `ui`. */
export function selectorFor(/** @type {Element} */ element) {
  /** @param {Element} node */
  const own = (node) => {
    if (isStable(node.id)) return `#${node.id}`;
    const stated = ["name", "aria-label", "placeholder", "title"].find((name) =>
      /^[^"'\\\n]{1,40}$/.test(node.getAttribute(name) ?? "")
    );
    const kind = selectorForKind(node);
    return stated && kind === node.localName
      ? `${kind}[${stated}='${node.getAttribute(stated)}']`
      : kind;
  };
  const selector = own(element);
  if (select(selector).length === 1) return selector;
  const outer = ancestry(element).slice(1).map(own).find((each) => /[#.[]/.test(each));
  return outer ? `${outer} ${selector}` : selector;
}
