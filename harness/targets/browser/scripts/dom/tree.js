// @ts-nocheck: types are still to be added.
// The page as it is laid out: one tree, through shadow roots and slots.

export const now = () => performance.timeOrigin + performance.now();
export const isText = (node) => node.nodeType === Node.TEXT_NODE;
export const isElement = (node) => node.nodeType === Node.ELEMENT_NODE;
export const elementOf = (node) => (isText(node) ? parentOf(node) : node);
export const squeezed = (text) => text.replace(/\s+/g, " ").trim();
export const letters = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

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

export function parentOf(node) {
  const parent = node.assignedSlot ?? node.parentNode;
  return parent instanceof ShadowRoot ? parent.host : parent && isElement(parent) ? parent : null;
}

export function childrenOf(element) {
  if (element.shadowRoot) return element.shadowRoot.childNodes;
  const assigned = element.localName === "slot" ? element.assignedNodes() : [];
  return assigned.length ? assigned : element.childNodes;
}

/** A node and its ancestors, from the inside out. */
export function ancestry(node) {
  const nodes = [];
  for (; node; node = parentOf(node)) nodes.push(node);
  return nodes;
}

export const contains = (outer, inner) => ancestry(inner).includes(outer);
export const closest = (node, test) => ancestry(elementOf(node)).find(test);
export const within = (node, css) => closest(node, (element) => element.matches(css));

export function outermost(nodes) {
  const all = new Set(nodes);
  return [...all].filter((node) => !ancestry(parentOf(node)).some((outer) => all.has(outer)));
}

export function commonAncestor(first, second) {
  const others = new Set(ancestry(second));
  return ancestry(first).find((node) => others.has(node));
}

export function comesAfter(node, earlier) {
  const shared = commonAncestor(node, earlier);
  if (!shared) return true;
  const branch = (inner) => ancestry(inner).find((each) => parentOf(each) === shared);
  const children = [...childrenOf(shared)];
  return children.indexOf(branch(node)) > children.indexOf(branch(earlier));
}

/** Markdown draws "116." as a list whose one item is empty, so the marker is all that it says. */
export const isBareNumber = (node) =>
  node.localName === "li" &&
  node.matches("ol > :only-child") &&
  !node.textContent.trim() &&
  !node.querySelector(":not(p, span, div, br)") &&
  getComputedStyle(node).listStyleType === "decimal";

/** The texts, pictures and bare numbers under a node, in reading order. */
export function leavesOf(node, leaves = []) {
  if (!node) return leaves;
  if (isText(node)) {
    if (/\S/.test(node.data)) leaves.push(node);
  } else if (isElement(node) && !NEVER_TEXT.has(node.localName) && !node.isContentEditable) {
    if (PICTURES.has(node.localName) || isBareNumber(node)) leaves.push(node);
    else for (const child of childrenOf(node)) leavesOf(child, leaves);
  }
  return leaves;
}

export const blockOf = (leaf) =>
  closest(leaf, (node) => !/^(inline|contents)$/.test(getComputedStyle(node).display));
export const contentOf = (leaf) =>
  isText(leaf) ? squeezed(leaf.data) : `<${leaf.localName}>${leaf.src ?? leaf.parentNode?.start}`;
export const rawText = (node) =>
  squeezed(
    leavesOf(node)
      .map((leaf) => leaf.data ?? "")
      .join(""),
  );

/** Whether it is laid out. Whether it can be read is for the judge to say. */
export function isRendered(node) {
  const parent = parentOf(node);
  if (parent?.localName === "details" && !parent.open && node.localName !== "summary") return false;
  const element = elementOf(node);
  if (element.checkVisibility({ visibilityProperty: true })) return true;
  return getComputedStyle(element).display === "contents" && isRendered(parentOf(element));
}

export function isShown(element) {
  if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return false;
  const { width, height } = element.getBoundingClientRect();
  return width > 1 && height > 1;
}

export const isEnabled = (element) =>
  !element.matches(':disabled, [aria-disabled="true"], [readonly], [contenteditable="false"]');

/** The words by which its author named an element, as in "div, chat message, bot avatar". */
export function namesOf(element) {
  const classes = [...element.classList].filter((name) => !/[:[/]/.test(name));
  const names = [element.localName, element.id, element.dataset?.testid, ...classes]
    .filter(Boolean)
    .join(", ");
  return names
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[-_]+/g, " ")
    .toLowerCase();
}

/** What a person or a screen reader is told of a control. */
export function labelOf(element) {
  const stated = ["aria-label", "title", "placeholder", "data-placeholder", "name"];
  const text = element.matches("button, a, label, [role=button]") ? element.textContent : "";
  const value = element.matches("input[type=submit], input[type=button]") ? element.value : "";
  const labels = [...(element.labels ?? [])].map((label) => label.textContent);
  const parts = [...stated.map((name) => element.getAttribute(name)), text, value, ...labels];
  return squeezed(parts.join(" ")).toLowerCase();
}
