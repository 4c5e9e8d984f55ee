// @ts-nocheck: types are still to be added.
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
  elementOf,
  isBareNumber,
  isElement,
  isRendered,
  isText,
  leavesOf,
  namesOf,
  parentOf,
  PICTURES,
  rawText,
  squeezed,
  within,
} from "../dom/tree.js";
import { labelsLikeEchos, offersChoices, reasoningUnder, smallPrintAtEnd } from "./decorations.js";
import { readable } from "./text.js";

export const PROSE = "p, pre, code, table, blockquote, h1, h2, h3, h4, h5, h6, ol, ul";
export const LABEL_LENGTH = 60;

export const isButton = (node) =>
  isElement(node) && node.matches(BUTTONS) && !node.querySelector("p, img, canvas");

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
  return (Math.max(width, height) > 64 && Math.min(width, height) >= 16) || leaf.complete === false;
}

/** The bar over a code block that names its language and offers to copy it. */
export function isCodeHeader(element) {
  const code = element.nextElementSibling;
  if (!code?.matches("pre, code, :has(pre, code)") || code.matches("p, ul, ol")) return false;
  if (element.matches(`${PROSE}, :has(pre, code, table, img, canvas)`)) return false;
  const title = readable(element, isButton);
  const language = code.outerHTML.match(/\blang(?:uage)?-([\w+#-]+)/)?.[1];
  if (title.toLowerCase() === language?.toLowerCase()) return true;
  const framed = element.parentElement.children.length === 2 &&
    leavesOf(code).every((leaf) => within(leaf, "pre, code"));
  const name = framed ? /^\S{0,20}( \p{L}{1,12})?$/u : /^\S{0,20}$/;
  return Boolean(element.querySelector(BUTTONS)) && name.test(title);
}

function isLabel(element, message) {
  const prose = within(element, PROSE);
  const inProse = prose && prose !== element && prose !== message && contains(message, prose);
  const text = inProse || element.querySelector(PROSE) ? null : rawText(element);
  if (text === null || text.length > LABEL_LENGTH) return false;
  if (element.localName === "time" || NAMES.label.test(namesOf(element))) return true;
  const apart = element.matches("small") || blockOf(element) === element;
  return apart && !element.matches(PROSE) && /\d:\d/.test(text) && TEXTS.stamp.test(text);
}

function isReasoning(element) {
  if (
    element.localName === "details" &&
    TEXTS.reasoningHeader.test(element.querySelector("summary")?.textContent)
  ) {
    return true;
  }
  const names = namesOf(element);
  return (
    NAMES.reasoning.test(names) &&
    !/\b(has|with|no|is|after|post) (think|thought|reason)/.test(names)
  );
}

/** Sorts the nodes inside messages. */
export class MessageReader {
  /** Leaves that belong to the question or came before it. */
  past = new Set();

  /**
   * `echo` is the question's leaves. `labelLooks` are the looks of the labels beside it, which an
   * answer has too. `serverSent` says whether a text came in the turn's traffic.
   */
  constructor(ui, echo, labelLooks, serverSent) {
    Object.assign(this, {
      echo,
      labelLooks,
      serverSent,
      guessesTools: !ui.tool,
      guessesSpeaker: !ui.answer,
    });
    this.bodyLooks = echo && blockOf(echo[0]).className ? looksOf(blockOf(echo[0])) : null;
    this.echoHasSpeaker = /^[^:：]{1,12}[:：]/.test(echo?.[0].data ?? "");
    this.named = new Map([
      ...select(ui.ignore).map((element) => [element, "decoration"]),
      ...select(ui.reasoning).map((element) => [element, "reasoning"]),
      ...select(ui.tool).map((element) => [element, "tool"]),
    ]);
  }

  kindOf(node, message) {
    if (isText(node)) return this.past.has(node) ? "decoration" : null;
    if (this.named.has(node)) return this.named.get(node);
    if (node.parentElement?.closest("pre code")) return null;
    if (isReasoning(node)) return "reasoning";
    if (this.guessesTools && NAMES.tool.test(namesOf(node))) return "tool";
    if (node === message || looksOf(node) === this.bodyLooks) return null;
    if (isButton(node) || isCodeHeader(node) || NAMES.suggestion.test(namesOf(node))) {
      return "decoration";
    }
    if (offersChoices(node)) return "decoration";
    const twin = this.labelLooks.has(looksOf(node)) &&
      rawText(node).length < LABEL_LENGTH &&
      (blockOf(node) === node ||
        contains(
          node,
          leavesOf(message).find((leaf) => isText(leaf) && !this.past.has(leaf)),
        ));
    return twin || isLabel(node, message) ? "label" : null;
  }

  /** The parts of a message that are not its answer, by kind. */
  asidesIn(message) {
    const asides = new Map(this.labelsByPlace(message).map((label) => [label, "decoration"]));
    const visit = (node) => {
      if (asides.has(node)) return;
      const kind = (isText(node) || isElement(node)) && this.kindOf(node, message);
      if (kind) asides.set(node, kind);
      else if (isElement(node) && !PICTURES.has(node.localName)) childrenOf(node).forEach(visit);
    };
    const outer = closest(message, (element) => this.named.has(element));
    if (outer) asides.set(message, this.named.get(outer));
    else visit(message);
    return asides;
  }

  labelsByPlace(message) {
    if (!this.echo) return [];
    const texts = leavesOf(message).filter(isText);
    return labelsLikeEchos(message, this.echo).filter((label) => {
      const last = texts.findLastIndex((leaf) => contains(label, leaf));
      return !this.runsOn(texts[last], texts[last + 1]);
    });
  }

  /** Whether two leaves came from the server as one text, so that the first is no label. */
  runsOn(leaf, next) {
    return Boolean(next?.data) && this.serverSent(next.data, { after: leaf.data });
  }

  read(message) {
    const asides = this.asidesIn(message);
    const isAnswer = (leaf) =>
      !ancestry(leaf).some((node) => asides.has(node)) &&
      (isText(leaf) || isBareNumber(leaf) || isPicture(leaf));
    if (!leavesOf(message).some(isAnswer)) asides.delete(this.mistakenLabel(asides));
    let leaves = leavesOf(message).filter(isAnswer);
    const hidden = leaves.length > 0 && !leaves.some(isRendered);
    leaves = leaves.filter(isRendered);
    if (this.guessesSpeaker) this.trim(leaves, asides);
    while (leaves.length && isStatusLine(leaves[0], leaves[1])) {
      const thought = reasoningUnder(leaves[0], leaves[1], this.echo);
      asides.set(leaves.shift(), "status");
      if (!thought) continue;
      asides.set(thought, "reasoning");
      leaves = leaves.filter((leaf) => !contains(thought, leaf));
    }
    if (leaves.length > 1 && isCaret(leaves.at(-1))) asides.set(leaves.pop(), "status");
    let text = leaves.length ? readable(message, (node) => asides.has(node)) : "";
    if (this.guessesSpeaker && this.echoHasSpeaker) text = text.replace(TEXTS.botPrefix, "");
    return { element: message, text, leaves, asides, hidden };
  }

  /** Moves a name at the start of `leaves`, and small print at their end, to `asides`. */
  trim(leaves, asides) {
    for (let footer; (footer = smallPrintAtEnd(leaves, this.echo, this.serverSent)).length;) {
      for (const leaf of leaves.splice(-footer.length)) asides.set(leaf, "decoration");
    }
    const [first, next] = leaves;
    const named = namesSpeaker(first, next) &&
      (TEXTS.botTitle.test(first.data) || !this.runsOn(first, next));
    if (named || this.isPagesPrefix(first, next)) asides.set(leaves.shift(), "label");
  }

  /** A bold "Nova:" that the page put before what the server sent. */
  isPagesPrefix(leaf, next) {
    if (!/^[^:：]{1,20}[:：]\s*$/.test(leaf?.data ?? "") || within(leaf, PROSE)) return false;
    const sent = !next || this.serverSent(next.data ?? "");
    return parentOf(leaf).matches("b, strong") && sent && !this.serverSent(leaf.data);
  }

  /** An answer such as "10:30" looks like a timestamp, but it came from the server. */
  mistakenLabel(asides) {
    const unnamed = (node) =>
      !NAMES.label.test(namesOf(node)) &&
      !node.matches("time, small") &&
      !this.labelLooks.has(looksOf(node));
    return [...asides].find(
      ([node, kind]) => kind === "label" && unnamed(node) && this.serverSent(rawText(node)),
    )?.[0];
  }
}

export const looksOf = (element) => `${element.localName}.${element.classList[0] ?? ""}`;
const isCaret = (leaf) => isText(leaf) && /^\s*[▌▍▋█●]\s*$/.test(leaf.data);

/** A short heading outside the rendered Markdown, or a bot's title before any other text. */
function namesSpeaker(leaf, next) {
  if (!next || !isText(leaf) || leaf.data.trim().length > 30) return false;
  const apart = blockOf(next) !== blockOf(leaf) && !within(leaf, PROSE);
  if (TEXTS.botTitle.test(leaf.data)) return apart || /[:：]\s*$/.test(leaf.data);
  return apart && Boolean(within(next, "p")) && !/[.!?:。！？：…]|^[\s\d,]+$/.test(leaf.data);
}

function isStatusLine(leaf, next) {
  if (!isText(leaf) || within(leaf, "pre, code")) return false;
  const alone = !next || blockOf(next) !== blockOf(leaf) || /^[.…\s]+$/.test(next.data);
  const dots = alone && next && /^[.…\s]+$/.test(next.data) ? "…" : "";
  return alone && TEXTS.status.test(squeezed(leaf.data).replace(TEXTS.botPrefix, "") + dots || "…");
}

/** The smallest block that holds all of a message's answer, and the markers of its lists. */
export function tightBlock({ element, leaves }) {
  const shared = commonAncestor(leaves[0], leaves.at(-1));
  const inner = ancestry(elementOf(shared)).filter((node) => contains(element, node));
  const block = inner.findLast((node) => node.matches("ol, ul, table, pre")) ?? blockOf(shared);
  return contains(element, block) ? block : element;
}
