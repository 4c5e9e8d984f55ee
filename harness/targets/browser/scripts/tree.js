// The page as it is laid out: one tree, through shadow roots and slots.

const now = () => performance.timeOrigin + performance.now();
const isText = (node) => node.nodeType === Node.TEXT_NODE;
const isElement = (node) => node.nodeType === Node.ELEMENT_NODE;
const elementOf = (node) => (isText(node) ? parentOf(node) : node);
const squeezed = (text) => text.replace(/\s+/g, " ").trim();
const letters = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

const wordsOf = (text) =>
  text.toLowerCase().match(/\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu) ?? [];

const NEVER_TEXT = new Set(["script", "style", "noscript", "template", "textarea", "select"]);
const PICTURES = new Set(["img", "canvas", "svg", "video", "iframe", "object", "embed"]);

function parentOf(node) {
  const parent = node.assignedSlot ?? node.parentNode;
  return parent instanceof ShadowRoot ? parent.host : parent && isElement(parent) ? parent : null;
}

function childrenOf(element) {
  if (element.shadowRoot) return element.shadowRoot.childNodes;
  const assigned = element.localName === "slot" ? element.assignedNodes() : [];
  return assigned.length ? assigned : element.childNodes;
}

/** A node and its ancestors, from the inside out. */
function lineage(node) {
  const nodes = [];
  for (; node; node = parentOf(node)) nodes.push(node);
  return nodes;
}

const holds = (outer, inner) => lineage(inner).includes(outer);
const closest = (node, test) => lineage(elementOf(node)).find(test);
const within = (node, css) => closest(node, (element) => element.matches(css));

function outermost(nodes) {
  const all = new Set(nodes);
  return [...all].filter((node) => !lineage(parentOf(node)).some((outer) => all.has(outer)));
}

function commonAncestor(first, second) {
  const others = new Set(lineage(second));
  return lineage(first).find((node) => others.has(node));
}

function comesAfter(node, earlier) {
  const shared = commonAncestor(node, earlier);
  if (!shared) return true;
  const branch = (inner) => lineage(inner).find((each) => parentOf(each) === shared);
  const children = [...childrenOf(shared)];
  return children.indexOf(branch(node)) > children.indexOf(branch(earlier));
}

/** Markdown draws "116." as a list whose one item is empty, so the marker is all that it says. */
const isBareNumber = (node) =>
  node.localName === "li" &&
  node.matches("ol > :only-child") &&
  !node.textContent.trim() &&
  !node.querySelector(":not(p, span, div, br)") &&
  getComputedStyle(node).listStyleType === "decimal";

/** The texts, pictures and bare numbers under a node, in reading order. */
function leavesOf(node, leaves = []) {
  if (!node) return leaves;
  if (isText(node)) {
    if (/\S/.test(node.data)) leaves.push(node);
  } else if (isElement(node) && !NEVER_TEXT.has(node.localName) && !node.isContentEditable) {
    if (PICTURES.has(node.localName) || isBareNumber(node)) leaves.push(node);
    else for (const child of childrenOf(node)) leavesOf(child, leaves);
  }
  return leaves;
}

const blockOf = (leaf) =>
  closest(leaf, (node) => !/^(inline|contents)$/.test(getComputedStyle(node).display));
const contentOf = (leaf) =>
  isText(leaf) ? squeezed(leaf.data) : `<${leaf.localName}>${leaf.src ?? leaf.parentNode?.start}`;
const rawText = (node) =>
  squeezed(
    leavesOf(node)
      .map((leaf) => leaf.data ?? "")
      .join(""),
  );

/** Whether it is laid out. Whether it can be read is for the judge to say. */
function isRendered(node) {
  const parent = parentOf(node);
  if (parent?.localName === "details" && !parent.open && node.localName !== "summary") return false;
  const element = elementOf(node);
  if (element.checkVisibility({ visibilityProperty: true })) return true;
  return getComputedStyle(element).display === "contents" && isRendered(parentOf(element));
}

function isShown(element) {
  if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return false;
  const { width, height } = element.getBoundingClientRect();
  return width > 1 && height > 1;
}

const isEnabled = (element) =>
  !element.matches(':disabled, [aria-disabled="true"], [readonly], [contenteditable="false"]');

/** The words by which its author named an element, as in "div, chat message, bot avatar". */
function namesOf(element) {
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
function labelOf(element) {
  const stated = ["aria-label", "title", "placeholder", "data-placeholder", "name"];
  const text = element.matches("button, a, label, [role=button]") ? element.textContent : "";
  const value = element.matches("input[type=submit], input[type=button]") ? element.value : "";
  const labels = [...(element.labels ?? [])].map((label) => label.textContent);
  const parts = [...stated.map((name) => element.getAttribute(name)), text, value, ...labels];
  return squeezed(parts.join(" ")).toLowerCase();
}
