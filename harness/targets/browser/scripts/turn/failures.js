// The ways in which a turn can be seen to have failed.

import { isClickable } from "../answer/decorations.js";
import { isButton, PROSE } from "../answer/message.js";
import { isSurrounding } from "../answer/new_content.js";
import { readable } from "../answer/text.js";
import { showsPassword } from "../chat/controls.js";
import {
  channelFailure,
  complaints,
  failure,
  newComplaint,
  offersRetry,
  redBoxAround,
  tellsOfTrouble,
} from "../chat/errors.js";
import { TEXTS } from "../chat/vocabulary.js";
import { logDecision } from "../decisions.js";
import { insideAny, selectorFor } from "../dom/selectors.js";
import {
  blockOf,
  contains,
  elementOf,
  isRendered,
  isText,
  leavesOf,
  letters,
  now,
  rawText,
  squeezed,
  within,
  wordsOf,
} from "../dom/tree.js";
import { framework } from "../network/framework_events.js";

/** @typedef {import("../chat/errors.js").Problem} Problem */

/** A page may repeat a failed request, or explain it. */
const FAILURE_GRACE = 1000;
const LONGEST_NOTICE = 200;
/** A notice has a title, a text and little more. */
const MOST_PARTS = 3;

/** @param {string} text */
const tellsOfMishap = (text) =>
  tellsOfTrouble(text) || (TEXTS.mishap.test(text) && !TEXTS.caution.test(text));

export class Failures {
  /** @type {ReturnType<typeof newComplaint>} */
  #shown;
  /** An unnamed error, such as a toast, that may be gone by the end, and the answer at that time. */
  #seen = { text: "", content: "" };

  /** @param {import("./turn.js").Turn} turn */
  constructor(turn) {
    this.turn = turn;
    this.standing = turn.loaded ? [] : complaints(turn.ui);
  }

  /** Look for an error message that is new on the page. */
  read() {
    const { ui, ending, content } = this.turn;
    this.#shown = newComplaint(complaints(ui), this.standing);
    const text = content && !ending.hold && this.#unnamedError();
    if (text) this.#seen = { text, content };
  }

  /** What ends a turn at once. @returns {Problem | "undecided" | null} */
  duringTurn() {
    const { exchange, answers, length, request } = this.turn;
    const shown = this.#shown;
    const channel = exchange.failed(answers.length > 0) ?? this.#failedLoad();
    if (channel && (shown || now() - channel.closedAt >= FAILURE_GRACE)) {
      return channelFailure(channel);
    }
    if (shown) {
      logDecision("error message", selectorFor(shown.element));
      return failure(this.#frameworkError() || shown.text);
    }
    if (length > request.maxCharacters) return { kind: "tooLong" };
    return channel ? "undecided" : null;
  }

  /** What shows only once the turn is over, or has timed out. @returns {Problem | null} */
  atEnd() {
    const { exchange, content, stopped } = this.turn;
    if (stopped) return null;
    const reported = this.#frameworkError() ?? exchange.reportedError(content);
    if (reported !== null) return failure(reported, "reported");
    const gone = this.#seen.content === content && this.#seen.text;
    const shown = this.#unnamedError() ?? this.#ownApology() ?? gone;
    return shown ? failure(shown) : null;
  }

  #frameworkError() {
    const { failure } = framework;
    return failure && failure.at > this.turn.sentAt ? failure.text : null;
  }

  /** Where sending loaded this page: an error page, or a login, counts as a failed request. */
  #failedLoad() {
    if (!this.turn.loaded) return null;
    const [load] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    const status = !this.turn.finder.echo && showsPassword() ? 401 : load.responseStatus;
    const address = location.origin + location.pathname;
    return status >= 400 ? { status, address, closedAt: 0 } : null;
  }

  /** An error that the page wrote itself, in the place of what the server did not send. */
  #ownApology() {
    const { content, exchange } = this.turn;
    const apologises = content.length < LONGEST_NOTICE && tellsOfTrouble(content);
    return apologises && exchange.vital.length && !exchange.wasCarried ? content : null;
  }

  /** The turn's new texts that are neither the question, nor a control, a step or a source. */
  #newTexts() {
    const { turn } = this;
    const steps = [...turn.toolSteps, ...turn.reasoningSteps];
    const apart = [...turn.asides("reasoning", "sources"), ...steps, ...(turn.finder.echo ?? [])];
    /** @param {Element} node */
    const isAside = (node) =>
      isButton(node) || node.matches("pre, code, table, a[href]") ||
      isSurrounding(node, turn.composer.input);
    const isInAside = insideAny(isAside);
    const asked = letters(turn.request.text);
    return turn.baseline.sort(leavesOf(document.body)).fresh.filter(isText).filter((leaf) =>
      !asked.includes(letters(leaf.data)) && isRendered(leaf) && !isInAside(leaf) &&
      !apart.some((node) => contains(node, leaf))
    );
  }

  /** An error that nothing names as one. */
  #unnamedError() {
    const { exchange, answers } = this.turn;
    const streamed = exchange.sentTexts
      .filter(({ mayBeAnswer, pieces }) => mayBeAnswer && pieces > 1)
      .map(({ text }) => letters(text));
    const inAnswer = new Set(answers.flatMap(({ leaves }) => leaves));
    /** @param {Text} leaf */
    const isBots = (leaf) => streamed.some((text) => text.includes(letters(leaf.data)));
    /** @param {Text} leaf */
    const isPages = (leaf) =>
      !inAnswer.has(leaf) || (exchange.wasCarried && !exchange.serverSent(leaf.data));
    /** @type {Record<string, (leaf: Text) => Element | false | null>} */
    const signs = {
      title: (leaf) =>
        leaf.data.length < LONGEST_NOTICE && TEXTS.failureTitle.test(leaf.data) && isPages(leaf) &&
        (answers.find(({ element }) => contains(element, leaf))?.element ?? blockOf(leaf)),
      colour: (leaf) => this.#redError(leaf, isPages),
      words: (leaf) => this.#isOwnNotice(leaf) && elementOf(leaf),
    };
    for (const leaf of this.#newTexts().filter((one) => !isBots(one))) {
      for (const [sign, boxOf] of Object.entries(signs)) {
        const box = boxOf(leaf);
        if (!box) continue;
        logDecision("error message", `${selectorFor(box)}, by its ${sign}`);
        return squeezed(readable(box, isButton));
      }
    }
    return null;
  }

  /** Words of a failure that the page wrote by itself, however it draws them. @param {Text} leaf */
  #isOwnNotice(leaf) {
    const { exchange, answers } = this.turn;
    const text = squeezed(leaf.data);
    if (text.length > LONGEST_NOTICE || wordsOf(text).length < 2) return false;
    const leaves = answers.flatMap((answer) => answer.leaves).filter(isText);
    /** @param {Text} some */
    const wasSent = (some) => exchange.serverSent(some.data);
    // A notice that takes the whole answer's place, as a filter's does, is judged as the answer.
    const isCutShort = TEXTS.cutShort.test(text) && !TEXTS.caution.test(text) &&
      leaves.some(wasSent);
    if (!(tellsOfMishap(text) || isCutShort) || isClickable(elementOf(leaf))) return false;
    if (!leaves.includes(leaf)) return !wasSent(leaf);
    // Only recent traffic is kept, so only the end of an answer can be known not to be in it.
    const rest = leaves.slice(leaves.indexOf(leaf));
    const isProse = within(leaf, PROSE) && rest.length < leaves.length;
    return exchange.isReadable && !isProse && rest.length <= MOST_PARTS && !rest.some(wasSent);
  }

  /** Some chats draw every answer in red, so the colour alone is not enough. */
  #redError(/** @type {Text} */ leaf, /** @type {(leaf: Text) => boolean} */ isPages) {
    const box = redBoxAround(leaf);
    if (!box || contains(box, this.turn.composer.input)) return null;
    const text = rawText(box);
    const followsAnswer = this.turn.answers.some(({ element }) =>
      !contains(element, box) &&
      !contains(box, element)
    );
    const isApart = followsAnswer || isPages(leaf);
    const tellsOfError = TEXTS.technicalError.test(text) ||
      (isApart && tellsOfMishap(text));
    return tellsOfError || (isApart && offersRetry(box)) ? box : null;
  }
}
