// The elements that show an answer's sources. A list of sources in plain Markdown has no element
// of its own, and is found in Python (harness/text/sources.py).

import {
  blockOf,
  childrenOf,
  commonAncestor,
  contains,
  dataOf,
  elementOf,
  isElement,
  isRendered,
  isText,
  leavesOf,
  namesOf,
  rawText,
  within,
} from "../dom/tree.js";
import { blocksOf } from "./blocks.js";
import { isInSentence, markKindOf } from "./citations.js";
import { DOCUMENT_NAME, SOURCES_TITLE } from "./vocabulary.js";

/**
 * @typedef {object} SourceList
 * @property {import("./blocks.js").Block[]} blocks
 * @property {boolean} isCard Whether the blocks are all one source.
 */

const MARKDOWN = "p, ul, ol, table, blockquote, h1, h2, h3, h4, h5, h6, [role=article]";
const TOGGLES = "summary, [aria-expanded], button, [role=button]";
const STATED_TOGGLES = "summary, [aria-expanded], [aria-controls], [aria-haspopup]";
const PARTS = "list|cards?|items?|container|section|panel|block|box|wrap(per)?|docs?|documents?" +
  "|chips?|area|group|row|grid|footer|preview|snippets?|excerpts?";
const NAMED = new RegExp(
  "(^|, )((?!(has|with|no|open|data|show|code|event|highlight|image|img|from)\\b)\\w+ ){0,2}" +
    `((sources|references|citations|footnotes|refs)( (${PARTS}))*` +
    `|(source|reference|citation|footnote|cite|ref)( (${PARTS}))+|source|citation|footnote` +
    `|(retrieved|retrieval|rag) (chunks?|passages?|context|results?|${PARTS}))(,|$)`,
);
const LABELS = ["aria-label", "data-role", "data-type", "data-slot", "data-part"];
const LONGEST_TITLE = 60;

/** @param {Node} node */
const hasText = (node) => (isText(node) || isElement(node)) && leavesOf(node).some(isText);
/** @param {Element} element */
const partsOf = (element) => [...childrenOf(element)].filter(hasText);
/** @param {Node} node */
const isMarkdown = (node) =>
  isElement(node) && leavesOf(node).every((leaf) => contains(node, within(leaf, MARKDOWN)));
/** @param {Node} node */
const looksOf = (node) => (isElement(node) ? `${node.localName}.${node.classList[0]}` : "");

/** A toggle may show icons and a count before its words. @param {Node} node */
export function isSourcesTitle(node) {
  const length = node.textContent?.trim().length ?? 0;
  if (!length || length > LONGEST_TITLE) return false;
  const last = leavesOf(node).findLast(isText);
  return SOURCES_TITLE.test(rawText(node)) ||
    Boolean(last && toggleIn(node) && SOURCES_TITLE.test(last.data.trim()));
}

/** The control that holds all of a title's text. @type {(title: Node) => Element | undefined} */
function toggleIn(title) {
  const toggle = isElement(title) &&
    (title.matches(TOGGLES) ? title : title.querySelector(TOGGLES));
  return toggle && rawText(toggle) === rawText(title) ? toggle : undefined;
}

/** @type {Record<string, (element: Element) => boolean>} */
const SIGNS_OF_SOURCES = {
  isNamed: (element) => NAMED.test(namesOf(element)),
  hasRole: (element) =>
    element.matches("[data-footnotes], [role=doc-endnotes], [role=doc-bibliography]"),
  isLabelled: (element) =>
    !element.matches(`a, ${TOGGLES}`) &&
    LABELS.some((name) => SOURCES_TITLE.test(element.getAttribute(name) ?? "")),
  beginsWithCitedWork: (element) =>
    element.firstElementChild?.localName === "cite" && !element.matches(MARKDOWN + ", li") &&
    contains(element.firstElementChild, leavesOf(element)[0]) &&
    Boolean(element.querySelector("q, blockquote, p, div")),
};
const signsOfSources = Object.values(SIGNS_OF_SOURCES);

/** As in "Sources", "[1] Returns policy" and "returns.pdf, page 3". @param {Element} summary */
function namesSource(summary) {
  const text = rawText(summary);
  const isName = DOCUMENT_NAME.test(text) && !summary.parentElement?.querySelector("pre");
  return isSourcesTitle(summary) || /^[[【]\d{1,3}[\]】]/.test(text) || isName;
}

/**
 * Whether its author named it as sources, or it is a fold with such a title.
 * @param {Element} element
 */
export function isSources(element) {
  const summary = element instanceof HTMLDetailsElement && element.querySelector("summary");
  if (summary && namesSource(summary)) return true;
  if (!signsOfSources.some((shows) => shows(element))) return false;
  if (!hasText(element) || element.matches("pre, code, td, th, tr")) return false;
  return !isInSentence(element) && !isSourcesTitle(element);
}

/**
 * The children of an element from a title such as "Sources" to the last entry under it.
 * @type {(parent: Element, message: Element) => Node[]}
 */
export function titledSourcesIn(parent, message) {
  if (parent.childNodes.length > 200 || parent.matches(`${MARKDOWN}, tr, dl, pre, code`)) return [];
  const title = [...childrenOf(parent)].find(isSourcesTitle);
  if (!title) return [];
  const parts = partsOf(parent);
  const following = parts.slice(parts.indexOf(title) + 1);
  const toggle = toggleIn(title);
  if (toggle && toggle.getAttribute("aria-expanded") === "false") return [title];
  // A button that only says "Sources" may be a suggested question, which must not be pressed.
  const opensList = toggle?.matches(STATED_TOGGLES) || /\d/.test(rawText(title)) ||
    following.some((node) => isElement(node) && !toggleIn(node));
  if (toggle && !opensList) return [];
  // "Source" is also the name of a field, beside "Destination".
  const hasLink = following.some((node) => isElement(node) && node.matches("a, :has(a)"));
  if (/^source$/i.test(rawText(title)) && !hasLink) return [];
  const [first] = following;
  if (!toggle && (!first || !isElement(first) || !/^\s*$/.test(dataOf(title.nextSibling)))) {
    return [];
  }
  // Python reads a line such as "Sources: a.pdf, b.pdf" as it reads Markdown.
  if (!toggle && /[:：]$/.test(rawText(title)) && following.some(isText)) return [];
  if (!toggle && isMarkdown(title) && isMarkdown(first)) return [];
  // Above the answer, and in one element with it, only their looks tell the entries from it.
  const texts = leavesOf(message).filter(isText);
  const mayHoldAnswer = contains(title, texts[0]) && contains(parent, texts.at(-1));
  const end = following.findIndex((node, at) =>
    at > 0 && looksOf(node) !== looksOf(first) &&
    (mayHoldAnswer || isText(node) || isMarkdown(node))
  );
  return [title, ...following.slice(0, end < 0 ? undefined : end)];
}

/** The cards and footnotes that a message's citation marks link to. @param {Element} message */
export function citedElements(message) {
  return [...message.querySelectorAll("a[href^='#']")].flatMap((link) => {
    const name = link.getAttribute("href")?.slice(1) ?? "";
    if (!name || !/^\s*[[【]?\^?\d{1,3}[\]】]?\s*$/.test(link.textContent)) return [];
    // Each turn may use the same names again, so the nearest after the mark is taken.
    const root = /** @type {ParentNode} */ (message.getRootNode());
    const target = [...root.querySelectorAll(`[id="${CSS.escape(name)}"]`)].find((element) =>
      link.compareDocumentPosition(element) === Node.DOCUMENT_POSITION_FOLLOWING
    );
    const card = target && (hasText(target) ? target : blockOf(target));
    return card && !contains(card, link) && !markKindOf(card) ? [card] : [];
  });
}

/** The controls that would show more of these sources. @param {Node[]} nodes */
export function closedTogglesOf(nodes) {
  const closed = "details:not([open]) > summary, [aria-expanded=false]";
  const elements = nodes.filter(isElement);
  const stated = elements.flatMap((element) => [
    ...(element.matches(closed) ? [element] : []),
    ...element.querySelectorAll(closed),
  ]).filter((toggle) => !toggle.matches("[aria-haspopup=menu], a[href]:not([href^='#'])"));
  if (stated.length) return stated.filter(isRendered);
  const shown = nodes.flatMap((node) => leavesOf(node)).filter((leaf) =>
    isText(leaf) && isRendered(leaf)
  );
  const toggle = shown.length ? within(shown[0], TOGGLES) : undefined;
  const isAlone = toggle && shown.every((leaf) => contains(toggle, leaf)) && isSourcesTitle(toggle);
  return isAlone ? [toggle] : [];
}

/**
 * The children that each show one source, if a list is made of such.
 * @type {(nodes: Node[], skips: import("../dom/walk.js").Skips) => Node[]}
 */
function cardsIn(nodes, skips) {
  /** @param {Node} node */
  const isEntry = (node) => hasText(node) && !isSourcesTitle(node) && !skips(node);
  let parts = nodes.filter(isEntry);
  while (parts.length === 1 && isElement(parts[0])) parts = partsOf(parts[0]).filter(isEntry);
  /** @param {Node} node */
  const isCard = (node) =>
    isElement(node) && looksOf(node) === looksOf(parts[0]) && !node.matches("p, td, tr, tbody") &&
    (node.matches("li, a, button, details") ||
      new Set(leavesOf(node).map((leaf) => within(leaf, "a") ?? blockOf(leaf))).size > 1);
  return parts.length > 1 && parts.every(isCard) ? parts : [];
}

/**
 * Reads neighbouring nodes as one list of sources.
 * @type {(nodes: Node[], skips: import("../dom/walk.js").Skips) => SourceList}
 */
export function readSourceList(nodes, skips) {
  const root = elementOf(commonAncestor(nodes[0], nodes.at(-1)) ?? nodes[0]);
  const cards = cardsIn(nodes, skips);
  /** @param {Node} node */
  const isOutside = (node) => !nodes.some((own) => contains(own, node) || contains(node, own));
  const blocks = blocksOf(root, {
    cards: new Set(cards.filter((card) => !(card instanceof HTMLLIElement && isNumbered(card)))),
    skips: (node) => isOutside(node) || skips(node),
  });
  const isTitled = SOURCES_TITLE.test(blocks[0]?.text.trim().split(/[\n:：]/)[0] ?? "");
  return { blocks, isCard: !cards.length && !isTitled && blocks[0]?.kind !== "list_item" };
}

/** @param {HTMLLIElement} item */
const isNumbered = (item) => getComputedStyle(item).listStyleType === "decimal";
