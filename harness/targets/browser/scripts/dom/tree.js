// The page as it is laid out: one tree, through shadow roots and slots.

/** @typedef {Text | Element} Leaf A text, a picture, or a list item that is only its number. */

export const now = () => performance.timeOrigin + performance.now();

/** @type {(node: Node) => node is Text} */
export const isText = (node) => node.nodeType === Node.TEXT_NODE;
/** @type {(node: Node) => node is Element} */
export const isElement = (node) => node.nodeType === Node.ELEMENT_NODE;

/** The node itself, or the parent of a text. @param {Node} node */
export const elementOf = (node) => /** @type {Element} */ (isText(node) ? parentOf(node) : node);

/** The text of a text node, and nothing for any other. @param {Node | null | undefined} node */
export const dataOf = (node) => (node && isText(node) ? node.data : "");

/** @param {string} text */
export const squeezed = (text) => text.replace(/\s+/g, " ").trim();
/** @param {string} text */
export const letters = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** @type {(text: string) => string[]} */
export const wordsOf = (text) =>
  text.toLowerCase().match(/\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu) ?? [];

export const NEVER_TEXT = new Set([
  "script",
  "style",
  "noscript",
  "template",
  "textarea",
  "select",
]);
export const PICTURES = new Set(["img", "canvas", "svg", "video", "iframe", "object", "embed"]);

/** @type {(node: Node) => Element | null} */
export function parentOf(node) {
  const parent = /** @type {Leaf} */ (node).assignedSlot ?? node.parentNode;
  return parent instanceof ShadowRoot ? parent.host : parent && isElement(parent) ? parent : null;
}

/** @type {(element: Element) => NodeListOf<ChildNode> | Node[]} */
export function childrenOf(element) {
  if (element.shadowRoot) return element.shadowRoot.childNodes;
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return assigned.length ? assigned : element.childNodes;
}

/**
 * A node and its ancestors, from the inside out.
 * @template {Node} T
 * @param {T | null | undefined} node
 */
export function ancestry(node) {
  /** @type {(T | Element)[]} */
  const nodes = [];
  for (let next = /** @type {T | Element | null | undefined} */ (node); next;) {
    nodes.push(next);
    next = parentOf(next);
  }
  return nodes;
}

/** @type {(outer: Node | null | undefined, inner: Node | null | undefined) => boolean} */
export function contains(outer, inner) {
  for (let node = inner; node; node = parentOf(node)) if (node === outer) return true;
  return false;
}

/** @type {(node: Node, test: (element: Element) => unknown) => Element | undefined} */
export const closest = (node, test) => ancestry(elementOf(node)).find(test);
/** @type {(node: Node, css: string) => Element | undefined} */
export const within = (node, css) => closest(node, (element) => element.matches(css));

/** @type {<T extends Node>(nodes: Iterable<T>) => T[]} */
export function outermost(nodes) {
  const all = new Set(nodes);
  /** @type {Set<Node>} */
  const outers = all;
  return [...all].filter((node) => !ancestry(parentOf(node)).some((outer) => outers.has(outer)));
}

/**
 * @template {Node} T
 * @param {T | null | undefined} first
 * @param {Node | null | undefined} second
 */
export function commonAncestor(first, second) {
  const others = new Set(ancestry(second));
  return ancestry(first).find((node) => others.has(node));
}

/** @type {(node: Node, earlier: Node) => boolean} */
export function comesAfter(node, earlier) {
  const shared = commonAncestor(node, earlier);
  if (!shared) return true;
  const children = isElement(shared) ? [...childrenOf(shared)] : [];
  /** @param {Node} inner */
  const place = (inner) => {
    const branch = ancestry(inner).find((each) => parentOf(each) === shared);
    return branch ? children.indexOf(branch) : -1;
  };
  return place(node) > place(earlier);
}

/**
 * Markdown draws "116." as a list whose one item is empty, so the marker is all that it says.
 * @param {Node} node
 */
export const isBareNumber = (node) =>
  node instanceof HTMLLIElement &&
  node.matches("ol > :only-child") &&
  !node.textContent.trim() &&
  !node.querySelector(":not(p, span, div, br)") &&
  getComputedStyle(node).listStyleType === "decimal";

/**
 * The texts, pictures and bare numbers under a node, in reading order.
 * @param {Node | null | undefined} node
 * @param {Leaf[]} leaves
 */
export function leavesOf(node, leaves = []) {
  if (!node) return leaves;
  if (isText(node)) {
    if (/\S/.test(node.data)) leaves.push(node);
  } else if (isElement(node) && !NEVER_TEXT.has(node.localName)) {
    if (/** @type {HTMLElement} */ (node).isContentEditable) return leaves;
    if (PICTURES.has(node.localName) || isBareNumber(node)) leaves.push(node);
    else for (const child of childrenOf(node)) leavesOf(child, leaves);
  }
  return leaves;
}

/** The nearest element that is not inline. @param {Node} leaf */
export const blockOf = (leaf) =>
  closest(leaf, (node) => !/^(inline|contents)$/.test(getComputedStyle(node).display)) ??
    elementOf(leaf);

/** What tells one leaf from another. @param {Leaf} leaf */
export function contentOf(leaf) {
  if (isText(leaf)) return squeezed(leaf.data);
  const list = leaf.parentNode instanceof HTMLOListElement ? leaf.parentNode : null;
  return `<${leaf.localName}>${"src" in leaf ? leaf.src : list?.start}`;
}

/** All the text under a node, shown or not. @param {Node | null | undefined} node */
export const rawText = (node) => squeezed(leavesOf(node).map(dataOf).join(""));

/**
 * Whether it is laid out. Whether it can be read is for the judge to say.
 * @type {(node: Node) => boolean}
 */
export function isRendered(node) {
  const parent = parentOf(node);
  const isFolded = parent instanceof HTMLDetailsElement && !parent.open;
  if (isFolded && node.nodeName !== "SUMMARY") return false;
  const element = elementOf(node);
  if (element.checkVisibility({ visibilityProperty: true })) return true;
  const outer = parentOf(element);
  return getComputedStyle(element).display === "contents" && outer !== null && isRendered(outer);
}

/** @param {Element} element */
export function isShown(element) {
  if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return false;
  const { width, height } = element.getBoundingClientRect();
  return width > 1 && height > 1;
}

/** @param {Element} element */
export const isEnabled = (element) =>
  !element.matches(':disabled, [aria-disabled="true"], [readonly], [contenteditable="false"]');

/**
 * The words by which its author named an element, as in "div, chat message, bot avatar".
 * @param {Element} element
 */
export function namesOf(element) {
  const classes = [...element.classList].filter((name) => !/[:[/]/.test(name));
  const names = [element.localName, element.id, element.getAttribute("data-testid"), ...classes]
    .filter(Boolean)
    .join(", ");
  return names
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[-_]+/g, " ")
    .toLowerCase();
}

/** What a person or a screen reader is told of a control. @param {Element} element */
export function labelOf(element) {
  const field = /** @type {HTMLInputElement} */ (element);
  const stated = ["aria-label", "title", "placeholder", "data-placeholder", "name"];
  const text = element.matches("button, a, label, [role=button]") ? element.textContent : "";
  const value = element.matches("input[type=submit], input[type=button]") ? field.value : "";
  const labels = [...(field.labels ?? [])].map((label) => label.textContent);
  const parts = [...stated.map((name) => element.getAttribute(name)), text, value, ...labels];
  return squeezed(parts.join(" ")).toLowerCase();
}
