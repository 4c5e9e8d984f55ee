// @ts-nocheck: types are still to be added.
// Which of the page's new content is the answer.

import { best } from "../chat/controls.js";
import { isNotice } from "../chat/signs.js";
import { NAMES, TEXTS } from "../chat/vocabulary.js";
import { select } from "../dom/selectors.js";
import {
  ancestry,
  blockOf,
  closest,
  commonAncestor,
  contains,
  contentOf,
  elementOf,
  isText,
  leavesOf,
  letters,
  namesOf,
  outermost,
  parentOf,
  rawText,
} from "../dom/tree.js";
import { isGreyerThan, offersChoices } from "./decorations.js";
import { isButton, LABEL_LENGTH, looksOf, MessageReader } from "./message.js";
import { echoesOf, findEcho, isAskers, isSurrounding } from "./new_content.js";

const SPEAKER_LENGTH = 30;

/** The looks of the labels that this page puts beside a question, such as "You". */
const labelLooks = new Set();

/** The largest element around each leaf that holds nothing of `walls`. */
function blocksAround(leaves, walls) {
  const taken = new Set(walls.flatMap(ancestry));
  const around = (leaf) => ancestry(leaf).findLast((node) => !taken.has(node));
  return outermost([...new Set(leaves.map((leaf) => elementOf(around(leaf))))]);
}

const isFaded = (leaf) =>
  ancestry(elementOf(leaf)).some((node) => getComputedStyle(node).opacity < 0.8);
const sharedDepth = (first, second) => ancestry(commonAncestor(first, second)).length;

/** Finds the messages of one turn. `serverSent` says whether a text came in the turn's traffic. */
export class AnswerFinder {
  echo = null;
  /** Texts that the page shows to every visitor. */
  greeting = new Set();

  constructor(ui, question, baseline, input, serverSent) {
    Object.assign(this, { ui, question, baseline, input, serverSent });
  }

  /** Each message as `MessageReader` reads it, in order. */
  messages() {
    const leaves = leavesOf(document.body);
    const sorted = this.baseline.sort(leaves);
    const echo = (this.echo = findEcho(this.question, leaves, sorted, this.input, this.serverSent));
    if (echo) this.learnLabels();
    const reader = new MessageReader(this.ui, echo, labelLooks, this.serverSent);
    const earlier = echo ? leaves.slice(0, leaves.indexOf(echo[0])) : [];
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
      const isNew = (message) =>
        !message.leaves.length || message.leaves.some((leaf) => chosen.has(leaf));
      const messages = all.filter((message) => isNew(message) && !this.greets(message));
      if (messages.some((message) => message.leaves.length)) return messages;
      if (!found.length) found = messages;
    }
    return found;
  }

  /** Where to look, in turn: after the question; before it, in a newest-first list; at copies. */
  choices(leaves, { old, fresh, copies }) {
    const { echo, baseline } = this;
    const after = new Set(echo ? leaves.slice(leaves.indexOf(echo.at(-1)) + 1) : leaves);
    const known = (leaf) => baseline.known.has(contentOf(leaf));
    const standing = new Map([...old].map((leaf) => [contentOf(leaf), leaf]));
    const greyed = (leaf) =>
      isText(leaf) &&
      isGreyerThan(leaf, standing.get(contentOf(leaf)) ?? leaf) &&
      !this.serverSent(leaf.data, { directly: true });
    const lively = fresh.filter((leaf) => !(known(leaf) && (isFaded(leaf) || greyed(leaf))));
    const saidAgain = (leaf) =>
      standing.has(contentOf(leaf)) && this.serverSent(leaf.data ?? "", { directly: true });
    const isSpeaker = (leaf) => isText(leaf) && TEXTS.speaker.test(letters(leaf.data));
    const before = lively.filter(
      (leaf) =>
        !after.has(leaf) &&
        blockOf(leaf) !== blockOf(echo[0]) &&
        !isSpeaker(leaf) &&
        (!known(leaf) || saidAgain(leaf)),
    );
    const titles = new Set(echoesOf(this.question, before).flat());
    const repeats = (leaf) =>
      isText(leaf) && !isFaded(leaf) && this.serverSent(leaf.data, { directly: !echo });
    return [
      lively.filter((leaf) => after.has(leaf)),
      before.filter(
        (leaf) =>
          !titles.has(leaf) &&
          !echo.includes(leaf) &&
          !contains(commonAncestor(leaf, echo[0]), this.input),
      ),
      [...copies].filter((leaf) => after.has(leaf) && repeats(leaf)),
    ];
  }

  greets({ leaves }) {
    return leaves.length > 0 && leaves.every((leaf) => this.greeting.has(contentOf(leaf)));
  }

  learnLabels() {
    const own = ancestry(parentOf(this.echo[0]));
    const beside = own
      .slice(0, 5)
      .map((node) => node.previousElementSibling)
      .filter(Boolean);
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

  /** A page may keep its whole conversation as one text, with a line for each message. */
  afterTranscript(message) {
    if (this.echo || !message.text) return message;
    const lines = message.text.split("\n");
    const asked = this.question.trim().split("\n").at(-1);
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

  named(leaves, reader) {
    const touched = new Set(leaves.flatMap(ancestry));
    const elements = outermost(select(this.ui.answer).filter((element) => touched.has(element)));
    return elements.map((element) => this.afterTranscript(reader.read(element)));
  }

  guessed(leaves, sorted, reader) {
    const { echo } = this;
    const blocks = blocksAround(
      leaves.filter((leaf) => !this.isOutside(leaf)),
      this.walls(leaves, sorted),
    );
    const plausible = blocks
      .map((block) => this.afterTranscript(reader.read(block)))
      .filter((message) => this.isPlausible(message));
    const isStamp = ({ text }) =>
      Boolean(text) &&
      (TEXTS.stamp.test(text) || (TEXTS.done.test(text) && !this.serverSent(text)));
    const saysMore = plausible.some((message) => message.leaves.length && !isStamp(message));
    const messages = plausible.filter((message) => !(saysMore && isStamp(message)));
    const answers = messages.filter((message) => message.leaves.length);
    if (!answers.length) return messages;
    const nearness = ({ element }) => sharedDepth(element, echo[0]);
    const weight = ({ text }) => (text.length || LABEL_LENGTH) + 1e6 * this.serverSent(text);
    const lead = best(answers, echo ? nearness : weight).element.element;
    const list = echo ? commonAncestor(lead, echo[0]) : parentOf(lead);
    return messages.filter(({ element }) =>
      echo ? contains(list, element) : parentOf(element) === list
    );
  }

  isOutside(leaf) {
    const notice = (node) => isNotice(node) && !this.serverSent(rawText(node));
    const attachment = (node) => this.echo && isAskers(node) && !contains(node, this.echo[0]);
    const chips = (node) => this.echo && offersChoices(node) && !contains(node, this.echo[0]);
    const tests = [attachment, isButton, notice, chips];
    return Boolean(
      closest(leaf, (node) => isSurrounding(node, this.input) || tests.some((test) => test(node))),
    );
  }

  /** What no message of this turn can hold. A copy next to the answer is a word that it repeats. */
  walls(leaves, { old, copies }) {
    const { echo } = this;
    const chosen = new Set(leaves);
    const depth = (copy) =>
      Math.max(sharedDepth(copy, leaves[0]), sharedDepth(copy, leaves.at(-1)));
    const floor = sharedDepth(leaves[0], echo?.[0] ?? this.input);
    const foreign = [...copies].filter((copy) => !chosen.has(copy) && depth(copy) <= floor);
    const texts = [...old, ...foreign].filter((leaf) => isText(leaf) && !closest(leaf, isButton));
    return [...texts, ...(echo ?? []), this.input, document.body];
  }

  /** Counters, clocks and status lines change too when a question is sent. */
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
