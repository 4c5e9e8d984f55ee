// Which of the page's new content is the answer.

import { best } from "../chat/controls.js";
import { isNotice, tellsOfTrouble } from "../chat/errors.js";
import { anyOf, NAMES, TEXTS } from "../chat/vocabulary.js";
import { insideAny, select } from "../dom/selectors.js";
import {
  ancestry,
  blockOf,
  childrenOf,
  closest,
  comesAfter,
  commonAncestor,
  contains,
  contentOf,
  dataOf,
  elementOf,
  isText,
  leavesOf,
  letters,
  namesOf,
  outermost,
  parentOf,
  rawText,
} from "../dom/tree.js";
import { isClickable, isGreyerThan, offersChoices } from "./decorations.js";
import { furnitureIn } from "./furniture.js";
import { isButton, LABEL_LENGTH, looksOf, MessageReader } from "./message.js";
import { echoesOf, findEcho, isAskers, isSurrounding } from "./new_content.js";

/**
 * @typedef {import("../dom/tree.js").Leaf} Leaf
 * @typedef {import("./new_content.js").SortedLeaves} SortedLeaves
 * @typedef {ReturnType<MessageReader["read"]>} Message
 */

const FILE_NOTE = anyOf(
  /^\W*([\d.]+ ?[kmg]?b|png|jpe?g|pdf|image|file|preview|图片|文件|预览)\W*$/,
);
const BUTTON_LENGTH = 20;
const NOTE_LENGTH = 120;
const SPEAKER_LENGTH = 30;

/**
 * The looks of the labels that this page puts beside a question, such as "You".
 * @type {Set<string>}
 */
const labelLooks = new Set();

/**
 * The largest element around each leaf that holds nothing of `walls`.
 * @type {(leaves: Leaf[], walls: Node[]) => Element[]}
 */
function blocksAround(leaves, walls) {
  const taken = new Set(walls.flatMap((wall) => ancestry(wall)));
  /** @param {Leaf} leaf */
  const around = (leaf) => ancestry(leaf).findLast((node) => !taken.has(node)) ?? leaf;
  return outermost(leaves.map((leaf) => elementOf(around(leaf))));
}

/** The list around the question that draws its last child first, if there is one. */
const reversedListAround = (/** @type {Leaf} */ echo) =>
  closest(echo, (node) => {
    const { display, flexDirection } = getComputedStyle(node);
    return node.childElementCount > 1 && /flex/.test(display) && flexDirection === "column-reverse";
  });

/** The leaves from the top of the screen down. @type {(leaves: Leaf[], list: Element) => Leaf[]} */
function inScreenOrder(leaves, list) {
  const listed = [...childrenOf(list)].reverse().flatMap((child) => leavesOf(child));
  const start = leaves.findIndex((leaf) => contains(list, leaf));
  return [...leaves.slice(0, start), ...listed, ...leaves.slice(start + listed.length)];
}

/** The box that is drawn around a message, or that is named as the user's. @param {Leaf} leaf */
const bubbleOf = (leaf) =>
  ancestry(parentOf(leaf)).slice(0, 7).findLast(isAskers) ??
    ancestry(parentOf(leaf)).slice(0, 7).find((node) =>
      getComputedStyle(node).backgroundColor !== "rgba(0, 0, 0, 0)"
    );

/** @param {Leaf} leaf */
const isFaded = (leaf) =>
  ancestry(elementOf(leaf)).some((node) => Number(getComputedStyle(node).opacity) < 0.8);
/** @type {(first: Node, second: Node) => number} */
const sharedDepth = (first, second) => ancestry(commonAncestor(first, second)).length;

/** Finds the messages of one turn. `serverSent` says whether a text came in the turn's traffic. */
export class AnswerFinder {
  /** The question as the page shows it. @type {Leaf[] | null} */
  echo = null;
  /** The names of the files that went with the question. @type {string[]} */
  uploads = [];
  /** Texts that the page shows to every visitor. */
  greeting = new Set();

  /**
   * @param {import("../state.js").Ui} ui
   * @param {string} question
   * @param {import("./new_content.js").Baseline} baseline
   * @param {Element} input
   * @param {import("./new_content.js").ServerSent} serverSent
   */
  constructor(ui, question, baseline, input, serverSent) {
    this.ui = ui;
    this.question = question;
    this.baseline = baseline;
    this.input = input;
    this.serverSent = serverSent;
  }

  /** Each message as `MessageReader` reads it, in order. */
  messages() {
    const inDomOrder = leavesOf(document.body);
    const sorted = this.baseline.sort(inDomOrder);
    const echo = (this.echo = this.findEcho(inDomOrder, sorted));
    const reversed = echo && reversedListAround(echo[0]);
    const leaves = reversed ? inScreenOrder(inDomOrder, reversed) : inDomOrder;
    if (echo) this.learnLabels(echo[0]);
    const reader = new MessageReader(this.ui, echo, labelLooks, this.serverSent);
    const earlier = echo ? leaves.slice(0, leaves.indexOf(echo[0])) : [];
    /** @type {Message[]} */
    let found = [];
    for (const choice of this.choices(leaves, sorted).filter((some) => some.length)) {
      const chosen = new Set(choice);
      // Where messages are bare text in one element, it also holds the conversation so far.
      const past = earlier.includes(choice[0]) ? [] : earlier;
      reader.past = new Set([...(echo ?? []), ...past, ...(this.ui.answer ? [] : sorted.old)]);
      const all = this.ui.answer
        ? this.named(choice, reader)
        : this.guessed(choice, sorted, reader);
      // An old answer whose timestamp has changed is still old.
      /** @param {Message} message */
      const isNew = (message) =>
        !message.leaves.length || message.leaves.some((leaf) => chosen.has(leaf));
      const messages = all.filter((message) => isNew(message) && !this.greets(message));
      if (messages.some((message) => message.leaves.length)) return messages;
      if (!found.length) found = messages;
    }
    return found;
  }

  /**
   * What a preset takes for an answer is not the question, however alike they are.
   * @type {(leaves: Leaf[], sorted: SortedLeaves) => Leaf[] | null}
   */
  findEcho(leaves, sorted) {
    const named = this.ui.hints.includes("answer") ? select(this.ui.answer) : [];
    const spoken = new Set(named.flatMap((element) => leavesOf(element)));
    /** @param {Leaf[]} some */
    const others = (some) => some.filter((leaf) => !spoken.has(leaf));
    const unspoken = { ...sorted, fresh: others(sorted.fresh) };
    return findEcho(this.question, others(leaves), unspoken, this.input, this.serverSent);
  }

  /**
   * Where to look, in turn: after the question; before it, in a newest-first list; at copies.
   * @type {(leaves: Leaf[], sorted: SortedLeaves) => Leaf[][]}
   */
  choices(leaves, { old, fresh, copies }) {
    const { baseline } = this;
    const echo = this.echo ?? /** @type {Leaf[]} */ ([]);
    const after = new Set(leaves.slice(leaves.indexOf(echo[echo.length - 1]) + 1));
    const standing = new Map([...old].map((leaf) => [contentOf(leaf), leaf]));
    /** @param {Leaf} leaf */
    const isKnown = (leaf) => baseline.known.has(contentOf(leaf));
    /** @param {Leaf} leaf */
    const wasSent = (leaf, directly = true) => this.serverSent(dataOf(leaf), { directly });
    /** @param {Leaf} leaf */
    const isGreyed = (leaf) =>
      isText(leaf) && isGreyerThan(leaf, standing.get(contentOf(leaf)) ?? leaf) && !wasSent(leaf);
    const lively = fresh.filter((leaf) => !(isKnown(leaf) && (isFaded(leaf) || isGreyed(leaf))));
    const before = lively.filter((leaf) =>
      !after.has(leaf) &&
      blockOf(leaf) !== blockOf(echo[0]) &&
      !(isText(leaf) && TEXTS.speaker.test(letters(leaf.data))) &&
      (!isKnown(leaf) || (standing.has(contentOf(leaf)) && wasSent(leaf)))
    );
    const titles = new Set(echoesOf(this.question, before).flat());
    const isLively = new Set(lively);
    return [
      [...after].filter((leaf) => isLively.has(leaf)),
      before.filter((leaf) =>
        !titles.has(leaf) && !echo.includes(leaf) &&
        !contains(commonAncestor(leaf, echo[0]), this.input)
      ),
      [...copies].filter((leaf) =>
        after.has(leaf) && isText(leaf) && !isFaded(leaf) && wasSent(leaf, !this.echo)
      ),
    ];
  }

  /** @param {Message} message */
  greets({ leaves }) {
    return leaves.length > 0 && leaves.every((leaf) => this.greeting.has(contentOf(leaf)));
  }

  /** @param {Leaf} echo */
  learnLabels(echo) {
    const own = ancestry(parentOf(echo));
    const beside = own
      .slice(0, 5)
      .map((node) => node.previousElementSibling)
      .filter((node) => node !== null);
    for (const node of beside) {
      const [leaves, text] = [leavesOf(node), rawText(node)];
      if (
        !text || text.length > SPEAKER_LENGTH || leaves.some((leaf) => this.baseline.isOld(leaf))
      ) {
        continue;
      }
      const speaks = TEXTS.speaker.test(letters(text)) ||
        !this.baseline.known.has(contentOf(leaves[0]));
      const distinct = !own.some((other) => looksOf(other) === looksOf(node));
      if (speaks && distinct && (node.className || !node.matches("div, span, p"))) {
        labelLooks.add(looksOf(node));
      }
    }
  }

  /**
   * A page may keep its whole conversation as one text, with a line for each message.
   * @type {(message: Message) => Message}
   */
  afterTranscript(message) {
    if (this.echo || !message.text) return message;
    const lines = message.text.split("\n");
    const asked = this.question.trim().split("\n").at(-1) ?? "";
    /** @param {string} line */
    const spoken = (line) =>
      line.replace(/^[^:：]{1,12}[:：]/, (name) => (TEXTS.speaker.test(letters(name)) ? "" : name));
    const at = lines.findLastIndex(
      (line) => letters(asked) && letters(spoken(line)) === letters(asked),
    );
    if (at < 0) return message;
    const shown = lines
      .slice(at + 1)
      .join("\n")
      .trim()
      .replace(TEXTS.botPrefix, "");
    return {
      ...message,
      text: shown,
      leaves: shown && !TEXTS.status.test(shown) ? message.leaves : [],
    };
  }

  /** @type {(leaves: Leaf[], reader: MessageReader) => Message[]} */
  named(leaves, reader) {
    const touched = new Set(leaves.flatMap((leaf) => ancestry(leaf)));
    const elements = outermost(select(this.ui.answer).filter((element) => touched.has(element)));
    return elements.map((element) => this.afterTranscript(reader.read(element)));
  }

  /** @type {(leaves: Leaf[], sorted: SortedLeaves, reader: MessageReader) => Message[]} */
  guessed(leaves, sorted, reader) {
    const { echo } = this;
    const attached = this.attachments(leaves);
    const inside = this.inConversation(leaves).filter((leaf) => !attached.includes(leaf));
    const blocks = blocksAround(inside, [...this.walls(leaves, sorted), ...attached]);
    const plausible = blocks
      .map((block) => this.afterTranscript(reader.read(block)))
      .filter((message) => this.isPlausible(message));
    /** @param {Message} message */
    const isStamp = ({ text }) =>
      Boolean(text) &&
      (TEXTS.stamp.test(text) || (TEXTS.done.test(text) && !this.serverSent(text)));
    const saysMore = plausible.some((message) => message.leaves.length && !isStamp(message));
    const messages = plausible.filter((message, at) =>
      !(saysMore && isStamp(message)) && !this.isNoteUnder(plausible.slice(0, at), message)
    );
    const answers = messages.filter((message) => message.leaves.length);
    if (!answers.length) return messages;
    /** @param {Message} message */
    const weight = ({ element, text }) =>
      echo
        ? sharedDepth(element, echo[0])
        : (text.length || LABEL_LENGTH) + (this.serverSent(text) ? 1e6 : 0);
    const lead = (best(answers, weight).element ?? answers[0]).element;
    const list = echo ? commonAncestor(lead, echo[0]) : parentOf(lead);
    return messages.filter(({ element }) =>
      echo ? contains(list, element) : parentOf(element) === list
    );
  }

  /**
   * Small print that the page puts under an answer, such as a count of tokens or a disclaimer.
   * @type {(earlier: Message[], message: Message) => boolean}
   */
  isNoteUnder(earlier, { text, leaves }) {
    const isShort = leaves.length > 0 && leaves.every(isText) && text.length <= NOTE_LENGTH;
    const said = isShort && !tellsOfTrouble(text) &&
      earlier.findLast((message) => this.serverSent(message.text))?.leaves.findLast(isText);
    if (!said) return false;
    /** @param {Leaf} leaf */
    const sizeOf = (leaf) => parseFloat(getComputedStyle(elementOf(leaf)).fontSize);
    const isMuted = leaves.every((leaf) => sizeOf(leaf) < sizeOf(said) || isGreyerThan(leaf, said));
    return isMuted ? Boolean(furnitureIn(text, true)) || !this.serverSent(text) : false;
  }

  /**
   * The thumbnails and names of the user's own files, which stand beside the question.
   * @param {Leaf[]} leaves
   */
  attachments(leaves) {
    const { uploads, echo } = this;
    if (!uploads.length || !echo) return [];
    const own = bubbleOf(echo[0]);
    /** @param {Leaf} leaf */
    const isInOwnBubble = (leaf) => {
      const bubble = bubbleOf(leaf);
      const isTwin = bubble?.className && bubble.className === own?.className && !rawText(bubble);
      return !contains(own, this.input) && (contains(own, leaf) || Boolean(isTwin));
    };
    /** @param {Leaf} leaf */
    const namesFile = (leaf) =>
      uploads.some((name) =>
        isText(leaf)
          ? letters(leaf.data) === letters(name)
          : ["alt", "title"].some((key) => leaf.getAttribute(key)?.includes(name))
      );
    const firstWords = leaves.findIndex((leaf) =>
      isText(leaf) && !namesFile(leaf) && !contains(own, leaf) && this.serverSent(leaf.data)
    );
    return leaves.slice(0, firstWords < 0 ? undefined : firstWords).filter((leaf) =>
      isText(leaf) && !namesFile(leaf)
        ? FILE_NOTE.test(leaf.data) && isInOwnBubble(leaf)
        : isInOwnBubble(leaf) || (namesFile(leaf) && (!isText(leaf) || firstWords >= 0))
    );
  }

  /** A word such as "Edit" that takes clicks, and that the page wrote. @param {Element} element */
  isUnmarkedButton(element) {
    const text = element.textContent.trim();
    return text !== "" && text.length <= BUTTON_LENGTH && !element.querySelector("p, img") &&
      isClickable(element) && !tellsOfTrouble(text) && !this.serverSent(text);
  }

  /** Those of the leaves that may be in one of the bot's messages. @param {Leaf[]} leaves */
  inConversation(leaves) {
    const { input } = this;
    const [echo] = this.echo ?? [];
    const isApart = insideAny((node) =>
      isSurrounding(node, input) || isButton(node) || this.isUnmarkedButton(node) ||
      (isNotice(node) && !this.serverSent(rawText(node))) ||
      (echo && !contains(node, echo) && (isAskers(node) || offersChoices(node)))
    );
    const isAboveInput = echo && input.isConnected && comesAfter(input, echo);
    const first = isAboveInput
      ? leaves.findLastIndex((leaf) => !comesAfter(leaf, input)) + 1
      : Infinity;
    /** @param {Element} element */
    const topOf = (element) => element.getBoundingClientRect().top;
    /** What stands under the input, such as a watermark, is not in a conversation above it. */
    const isUnderInput = (/** @type {Leaf} */ leaf) =>
      topOf(elementOf(leaf)) >= topOf(input) && !this.serverSent(dataOf(leaf), { directly: true });
    return leaves.filter((leaf, at) => !isApart(leaf) && !(at >= first && isUnderInput(leaf)));
  }

  /**
   * What no message of this turn can hold. A copy next to the answer is a word that it repeats.
   * @type {(leaves: Leaf[], sorted: SortedLeaves) => Node[]}
   */
  walls(leaves, { old, copies }) {
    const { echo } = this;
    const chosen = new Set(leaves);
    /** @param {Leaf} copy */
    const depth = (copy) =>
      Math.max(sharedDepth(copy, leaves[0]), sharedDepth(copy, leaves[leaves.length - 1]));
    const floor = sharedDepth(leaves[0], echo?.[0] ?? this.input);
    const foreign = [...copies].filter((copy) => !chosen.has(copy) && depth(copy) <= floor);
    const isInButton = insideAny(isButton);
    const texts = [...old, ...foreign].filter((leaf) => isText(leaf) && !isInButton(leaf));
    return [...texts, ...(echo ?? []), this.input, document.body];
  }

  /**
   * Counters, clocks and status lines change too when a question is sent.
   * @param {Message} message
   */
  isPlausible({ element, text, leaves }) {
    if (!leaves.length || text.length >= LABEL_LENGTH) return true;
    if (labelLooks.has(looksOf(element)) || NAMES.label.test(namesOf(element))) return false;
    if (this.serverSent(text)) return true;
    const named = /\b(status|state)\b/.test(`${namesOf(element)} ${element.role}`);
    if (text && (named || TEXTS.stamp.test(text))) return false;
    const list = this.echo && commonAncestor(element, this.echo[0]);
    return (
      !list ||
      !contains(list, this.input) ||
      (parentOf(element) === list && !this.baseline.elements.has(element))
    );
  }
}
