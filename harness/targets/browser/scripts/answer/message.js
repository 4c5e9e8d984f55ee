// Telling a message's answer from its reasoning, its tool steps and the decorations around them.

import { BUTTONS } from "../chat/controls.js";
import { NAMES, TEXTS } from "../chat/vocabulary.js";
import { select } from "../dom/selectors.js";
import {
  ancestry,
  blockOf,
  childrenOf,
  closest,
  commonAncestor,
  contains,
  dataOf,
  elementOf,
  isBareNumber,
  isElement,
  isRendered,
  isText,
  leavesOf,
  letters,
  namesOf,
  PICTURES,
  rawText,
  squeezed,
  within,
} from "../dom/tree.js";
import { CODE_EDITORS } from "./blocks.js";
import { markKindOf } from "./citations.js";
import {
  furnitureAt,
  isClickable,
  isWatermark,
  labelsLikeEchos,
  offersChoices,
  reasoningUnder,
  smallPrintAtEnd,
} from "./decorations.js";
import { citedElements, isSources, titledSourcesIn } from "./sources.js";
import { readable } from "./text.js";

/**
 * @typedef {import("../dom/tree.js").Leaf} Leaf
 * @typedef {Leaf[] | null} Echo The leaves in which the chat shows the question back.
 * @typedef {(text: string, how?: {after?: string, directly?: boolean}) => boolean} ServerSent
 *   Whether a text came in the turn's traffic.
 * @typedef {"answer" | "ignore" | "reasoning" | "sources" | "source_link" | "source_panel"
 *   | "source_close" | "tool" | "tool_name" | "tool_toggle" | "tool_args" | "tool_result"} Part
 * @typedef {{[name in Part]?: string | null}} Selectors
 * @typedef {"reasoning" | "tool" | "sources" | "decoration" | "label" | "status" | "ignored"
 *   | "past"} AsideKind `past` is the question, or what came before it.
 *
 * @typedef {object} Message
 * @property {Element} element
 * @property {string} text The answer in it.
 * @property {Leaf[]} leaves Those of the answer. A message that only has asides has none.
 * @property {Map<Node, AsideKind>} asides The parts that are not the answer.
 * @property {boolean} hidden Whether it has an answer that is not displayed.
 */

export const PROSE = "p, pre, code, table, blockquote, h1, h2, h3, h4, h5, h6, ol, ul";
export const LABEL_LENGTH = 60;

const LANGUAGES =
  /^(python|py|(java|type)script|[jt]sx?|json|ya?ml|toml|xml|html|css|sql|bash|sh|zsh|shell|powershell|java|kotlin|swift|go|rust|ruby|php|c|cpp|c\+\+|c#|csharp|markdown|text|plaintext|code|代码)$/i;

/**
 * Some chats wrap a whole message in a button, and Streamlit sets a label as a paragraph.
 * @param {Node} node
 */
export const isButton = (node) =>
  isElement(node) && node.matches(BUTTONS) &&
  (node.matches("[data-testid*=Button]") || !node.querySelector("p, img, canvas"));

/** @param {Leaf} leaf */
function isPicture(leaf) {
  if (
    isText(leaf) ||
    ancestry(leaf)
      .slice(0, 3)
      .some((node) => /\b(avatar|logo)\b/.test(namesOf(node)))
  ) {
    return false;
  }
  const { width, height } = leaf.getBoundingClientRect();
  return (Math.max(width, height) > 64 && Math.min(width, height) >= 16) ||
    (leaf instanceof HTMLImageElement && !leaf.complete);
}

/**
 * The bar over a code block that names its language and offers to copy it.
 * @param {Element} element
 */
export function isCodeHeader(element) {
  const code = element.nextElementSibling;
  if (code?.querySelector(CODE_EDITORS) && element.querySelector(BUTTONS)) {
    return /^\S{0,20}$/.test(readable(element, isButton));
  }
  if (!code?.matches("pre, code, :has(pre, code)") || code.matches("p, ul, ol")) return false;
  if (element.matches(`${PROSE}, :has(pre, code, table, img, canvas)`)) return false;
  const title = readable(
    element,
    (node) => isButton(node) || (isElement(node) && isClickable(node)),
  );
  const language = code.outerHTML.match(/\blang(?:uage)?-([\w+#-]+)/)?.[1];
  if (title.toLowerCase() === language?.toLowerCase()) return true;
  const isInFrame = element.parentElement?.localName === "pre" ||
    getComputedStyle(element).fontSize !==
      getComputedStyle(element.parentElement ?? element).fontSize;
  if (isInFrame && LANGUAGES.test(title)) return true;
  const framed = element.parentElement?.children.length === 2 &&
    leavesOf(code).every((leaf) => within(leaf, "pre, code"));
  const name = framed ? /^\S{0,20}( \p{L}{1,12})?$/u : /^\S{0,20}$/;
  return Boolean(element.querySelector(BUTTONS)) && name.test(title);
}

/** @type {(element: Element, message: Element) => boolean} */
function isLabel(element, message) {
  const prose = within(element, PROSE);
  const inProse = prose && prose !== element && prose !== message && contains(message, prose);
  const text = inProse || element.querySelector(PROSE) ? null : rawText(element);
  if (text === null || text.length > LABEL_LENGTH) return false;
  if (element.localName === "time" || NAMES.label.test(namesOf(element))) return true;
  const apart = element.matches("small") || blockOf(element) === element;
  return apart && !element.matches(PROSE) && /\d:\d/.test(text) && TEXTS.stamp.test(text);
}

/** @param {Element} element */
function isReasoning(element) {
  if (
    element.localName === "details" &&
    TEXTS.reasoningHeader.test(element.querySelector("summary")?.textContent ?? "")
  ) {
    return true;
  }
  const names = namesOf(element);
  return (
    NAMES.reasoning.test(names) &&
    !/\b(has|with|no|is|after|post) (think|thought|reason)/.test(names)
  );
}

/** Markdown gives the heading "Status" the id "status". @param {Element} element */
const isNamedAfterItsText = (element) =>
  /^h\d$/.test(element.localName) && element.id !== "" &&
  letters(element.id).startsWith(letters(rawText(element)));

/** Sorts the nodes inside messages. */
export class MessageReader {
  /** @type {Set<Node>} Leaves that belong to the question or came before it. */
  past = new Set();

  /**
   * @param {Selectors} ui
   * @param {Echo} echo
   * @param {Set<string>} labelLooks The looks of the labels beside the question.
   * @param {ServerSent} serverSent
   */
  constructor(ui, echo, labelLooks, serverSent) {
    this.echo = echo;
    this.labelLooks = labelLooks;
    this.serverSent = serverSent;
    this.guessesTools = !ui.tool;
    this.guessesSpeaker = !ui.answer;
    this.bodyLooks = echo && blockOf(echo[0]).className ? looksOf(blockOf(echo[0])) : null;
    this.echoHasSpeaker = /^[^:：]{1,12}[:：]/.test(dataOf(echo?.[0]));
    /** @type {Map<Element, AsideKind>} */
    this.named = new Map();
    for (const kind of /** @type {const} */ (["ignored", "reasoning", "tool", "sources"])) {
      const selector = ui[kind === "ignored" ? "ignore" : kind];
      for (const element of select(selector)) this.named.set(element, kind);
    }
  }

  /** @type {(node: Leaf, message: Element) => AsideKind | null} */
  kindOf(node, message) {
    if (isText(node)) return this.past.has(node) ? "past" : null;
    const named = this.named.get(node);
    if (named) return named;
    if (node.parentElement?.closest("pre code")) return null;
    if (isNamedAfterItsText(node)) return null;
    if (isReasoning(node)) return "reasoning";
    if (this.guessesTools && NAMES.tool.test(namesOf(node))) return "tool";
    if (isSources(node)) return "sources";
    if (node === message || looksOf(node) === this.bodyLooks) return null;
    if (isButton(node) || isCodeHeader(node) || NAMES.suggestion.test(namesOf(node))) {
      return "decoration";
    }
    if (offersChoices(node) || isWatermark(node)) return "decoration";
    const twin = this.labelLooks.has(looksOf(node)) &&
      rawText(node).length < LABEL_LENGTH &&
      (blockOf(node) === node ||
        contains(
          node,
          leavesOf(message).find((leaf) => isText(leaf) && !this.past.has(leaf)),
        ));
    return twin || isLabel(node, message) ? "label" : null;
  }

  /** The parts of a message that are not its answer, by kind. @param {Element} message */
  asidesIn(message) {
    /** @type {Message["asides"]} */
    const asides = new Map(this.labelsByPlace(message).map((label) => [label, "decoration"]));
    const cited = new Set(/** @type {Node[]} */ (citedElements(message)));
    /** @param {Node} node */
    const visit = (node) => {
      if (asides.has(node) || !(isText(node) || isElement(node))) return;
      if (isElement(node) && !this.named.has(node) && markKindOf(node)) return;
      const kind = this.kindOf(node, message) ?? (cited.has(node) ? "sources" : null);
      if (kind) return void asides.set(node, kind);
      if (!isElement(node) || PICTURES.has(node.localName)) return;
      for (const part of titledSourcesIn(node, message)) {
        const own = isText(part) || isElement(part) ? this.kindOf(part, message) : null;
        const isOther = own && own !== "decoration" && own !== "label";
        asides.set(part, isOther ? own : "sources");
      }
      childrenOf(node).forEach(visit);
    };
    const outer = closest(message, (element) => this.named.has(element));
    const outerKind = outer && this.named.get(outer);
    if (outerKind) asides.set(message, outerKind);
    else visit(message);
    return asides;
  }

  /** @param {Element} message */
  labelsByPlace(message) {
    if (!this.echo) return [];
    const texts = leavesOf(message).filter(isText);
    return labelsLikeEchos(message, this.echo).filter((label) => {
      const last = texts.findLastIndex((leaf) => contains(label, leaf));
      return !this.runsOn(texts[last], texts[last + 1]);
    });
  }

  /**
   * Whether two leaves came from the server as one text, so that the first is no label.
   * @type {(leaf: Leaf, next: Leaf | undefined) => boolean}
   */
  runsOn(leaf, next) {
    return dataOf(next) !== "" && this.serverSent(dataOf(next), { after: dataOf(leaf) });
  }

  /** @type {(message: Element) => Message} */
  read(message) {
    const asides = this.asidesIn(message);
    /** @param {Leaf} leaf */
    const isAnswer = (leaf) =>
      !ancestry(leaf).some((node) => asides.has(node)) &&
      (isText(leaf) || isBareNumber(leaf) || isPicture(leaf));
    let leaves = leavesOf(message).filter(isAnswer);
    const mistaken = !leaves.length && this.mistakenLabel(asides);
    if (mistaken && asides.delete(mistaken)) leaves = leavesOf(message).filter(isAnswer);
    const hidden = leaves.length > 0 && !leaves.some(isRendered);
    leaves = leaves.filter(isRendered);
    this.trimFurniture(leaves, asides);
    if (this.guessesSpeaker) this.trim(leaves, asides);
    while (leaves.length && isStatusLine(leaves[0], leaves[1])) {
      const thought = reasoningUnder(leaves[0], leaves[1], this.echo);
      moveAside(leaves.splice(0, 1), asides, "status");
      if (!thought) continue;
      asides.set(thought, "reasoning");
      leaves = leaves.filter((leaf) => !contains(thought, leaf));
    }
    if (leaves.length > 1 && isCaret(leaves[leaves.length - 1])) {
      moveAside(leaves.splice(-1), asides, "status");
    }
    let text = leaves.length ? readable(message, (node) => asides.has(node)) : "";
    if (this.guessesSpeaker && this.echoHasSpeaker) text = text.replace(TEXTS.botPrefix, "");
    return { element: message, text, leaves, asides, hidden };
  }

  /** @type {(leaves: Leaf[], asides: Message["asides"]) => void} */
  trimFurniture(leaves, asides) {
    for (let line; (line = furnitureAt(leaves, "last")).length;) {
      moveAside(leaves.splice(-line.length), asides, "decoration");
    }
    moveAside(leaves.splice(0, furnitureAt(leaves, "first").length), asides, "label");
  }

  /**
   * Moves a name at the start of `leaves`, and small print at their end, to `asides`.
   * @type {(leaves: Leaf[], asides: Message["asides"]) => void}
   */
  trim(leaves, asides) {
    for (let footer; (footer = smallPrintAtEnd(leaves, this.echo, this.serverSent)).length;) {
      moveAside(leaves.splice(-footer.length), asides, "decoration");
      this.trimFurniture(leaves, asides);
    }
    const [first, next] = leaves;
    const named = namesSpeaker(first, next) &&
      (TEXTS.botTitle.test(dataOf(first)) || !this.runsOn(first, next));
    if (named || this.isPagesPrefix(first, next)) moveAside(leaves.splice(0, 1), asides, "label");
  }

  /**
   * A bold "Nova:" that the page put before what the server sent.
   * @type {(leaf: Leaf, next: Leaf | undefined) => boolean}
   */
  isPagesPrefix(leaf, next) {
    if (!/^[^:：]{1,20}[:：]\s*$/.test(dataOf(leaf)) || within(leaf, PROSE)) return false;
    const sent = !next || this.serverSent(dataOf(next));
    return elementOf(leaf).matches("b, strong") && sent && !this.serverSent(dataOf(leaf));
  }

  /**
   * An answer such as "10:30" looks like a timestamp, but it came from the server.
   * @param {Message["asides"]} asides
   */
  mistakenLabel(asides) {
    /** @param {Node} node */
    const unnamed = (node) =>
      isElement(node) &&
      !NAMES.label.test(namesOf(node)) &&
      !node.matches("time, small") &&
      !this.labelLooks.has(looksOf(node));
    return [...asides].find(
      ([node, kind]) => kind === "label" && unnamed(node) && this.serverSent(rawText(node)),
    )?.[0];
  }
}

/** @type {(leaves: Leaf[], asides: Message["asides"], kind: AsideKind) => void} */
const moveAside = (leaves, asides, kind) => leaves.forEach((leaf) => asides.set(leaf, kind));

/** @param {Element} element */
export const looksOf = (element) => `${element.localName}.${element.classList[0] ?? ""}`;
/** @param {Leaf} leaf */
const isCaret = (leaf) => isText(leaf) && /^\s*[▌▍▋█●]\s*$/.test(leaf.data);

/**
 * A short heading outside the rendered Markdown, or a bot's title before any other text.
 * @type {(leaf: Leaf, next: Leaf | undefined) => boolean}
 */
function namesSpeaker(leaf, next) {
  if (!next || !isText(leaf) || leaf.data.trim().length > 30) return false;
  const apart = blockOf(next) !== blockOf(leaf) && !within(leaf, PROSE);
  if (TEXTS.botTitle.test(leaf.data)) return apart || /[:：]\s*$/.test(leaf.data);
  return apart && Boolean(within(next, "p")) && !/[.!?:。！？：…]|^[\s\d,]+$/.test(leaf.data);
}

/** @type {(leaf: Leaf, next: Leaf | undefined) => boolean} */
function isStatusLine(leaf, next) {
  if (!isText(leaf) || within(leaf, "pre, code")) return false;
  const alone = !next || blockOf(next) !== blockOf(leaf) || /^[.…\s]+$/.test(dataOf(next));
  const dots = alone && next && /^[.…\s]+$/.test(dataOf(next)) ? "…" : "";
  return alone && TEXTS.status.test(squeezed(leaf.data).replace(TEXTS.botPrefix, "") + dots || "…");
}

/**
 * The smallest block that holds all of a message's answer, and the markers of its lists.
 * @type {(message: Pick<Message, "element" | "leaves">) => Element}
 */
export function tightBlock({ element, leaves }) {
  const shared = commonAncestor(leaves[0], leaves.at(-1)) ?? element;
  const inner = ancestry(elementOf(shared)).filter((node) => contains(element, node));
  const block = inner.findLast((node) => node.matches("ol, ul, table, pre")) ?? blockOf(shared);
  return contains(element, block) ? block : element;
}
