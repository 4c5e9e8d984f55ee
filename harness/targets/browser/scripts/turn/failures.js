// The ways in which a turn can be seen to have failed.

import { isButton } from "../answer/message.js";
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
import { selectorFor } from "../dom/selectors.js";
import {
  blockOf,
  contains,
  insideAny,
  isRendered,
  isText,
  leavesOf,
  letters,
  now,
  rawText,
  squeezed,
} from "../dom/tree.js";
import { framework } from "../network/framework_events.js";

/** @typedef {import("../chat/errors.js").Problem} Problem */

/** A page may repeat a failed request, or explain it. */
const FAILURE_GRACE = 1000;
const LONGEST_NOTICE = 200;

export class Failures {
  /** @type {ReturnType<typeof newComplaint>} */
  #shown;

  /** @param {import("./turn.js").Turn} turn */
  constructor(turn) {
    this.turn = turn;
    this.standing = turn.loaded ? [] : complaints(turn.ui);
  }

  /** Look for an error message that is new on the page. */
  read() {
    this.#shown = newComplaint(complaints(this.turn.ui), this.standing);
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
    const shown = this.#errorBox() ?? this.#ownApology();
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
      isButton(node) || node.matches("pre, code, table") ||
      isSurrounding(node, turn.composer.input);
    const isInAside = insideAny(isAside);
    const asked = letters(turn.request.text);
    return turn.baseline.sort(leavesOf(document.body)).fresh.filter(isText).filter((leaf) =>
      !asked.includes(letters(leaf.data)) && isRendered(leaf) && !isInAside(leaf) &&
      !apart.some((node) => contains(node, leaf))
    );
  }

  /** An error that nothing names as one: it is known by its red colour or by its title. */
  #errorBox() {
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
    for (const leaf of this.#newTexts().filter((one) => !isBots(one))) {
      const isTitle = leaf.data.length < LONGEST_NOTICE && TEXTS.failureTitle.test(leaf.data);
      const box = isTitle && isPages(leaf) ? blockOf(leaf) : this.#redError(leaf, isPages);
      if (!box) continue;
      logDecision("error message", `${selectorFor(box)}, by its ${isTitle ? "words" : "colour"}`);
      const whole = answers.find(({ element }) => contains(element, box))?.element;
      return squeezed(readable(isTitle && whole ? whole : box, isButton));
    }
    return null;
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
    const tellsOfError = TEXTS.technicalError.test(text) || (isApart && tellsOfTrouble(text));
    return tellsOfError || (isApart && offersRetry(box)) ? box : null;
  }
}
