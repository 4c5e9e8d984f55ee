// How a turn went, as `TurnReport` in Python reads it.

import { showsPassword } from "../chat/controls.js";
import { failure, tellsOfTrouble } from "../chat/errors.js";
import { foreignMessageIn } from "../chat/foreign_messages.js";
import { logDecision, takeDecisions } from "../decisions.js";
import { select, selectorFor, selectorForKind } from "../dom/selectors.js";
import { elementOf, now } from "../dom/tree.js";
import { openedFiles } from "../network/traffic.js";
import { state } from "../state.js";

/** @typedef {import("./turn.js").Turn} Turn */

/** An answer that changed this shortly before the timeout was still growing. */
const STILL_GROWING = 3000;

/** Whether a message may be a late welcome: it is not the reply to the question's own request. */
function mayHoldGreeting(/** @type {Turn} */ { answers, exchange }, /** @type {boolean} */ sure) {
  return !(sure && answers.length === 1) && !answers.every(({ text }) => exchange.isReply(text));
}

/** What came in place of an answer: an error, or a message that `ui.answer` misses. */
function unmatchedMessage(/** @type {Turn} */ turn) {
  const { ui } = turn;
  if (!ui.answer || turn.answers.length || turn.stopped) return {};
  const guessed = turn.finderFor({ ...ui, answer: null }).messages().filter(({ text }) => text);
  const text = guessed.map((message) => message.text).join(" ");
  if (tellsOfTrouble(text)) return { problem: failure(text) };
  const isMissed = guessed.length > 0 && !select(ui.answer).length;
  return isMissed ? { likeliestAnswer: selectorForKind(guessed[0].element) } : {};
}

/** @param {Turn} turn */
function logChoices({ finder, answers, outcome, ending, ui }) {
  const [echo] = finder.echo ?? [];
  const how = ui.answer ? "by ui.answer" : "by its place";
  const places = answers.map(({ element }) => selectorFor(element)).join(", ");
  logDecision("question", echo ? `shown in ${selectorFor(elementOf(echo))}` : "not shown");
  logDecision("answer", places ? `${places}, found ${how}` : "none found");
  const pause = `the longest pause was ${(ending.longestPause / 1000).toFixed(1)} s`;
  const why = outcome?.end?.signal ?? outcome?.problem?.kind ?? "timeout";
  logDecision("end", `${why}; ${pause}; still on: ${ending.hold ?? "nothing"}`);
}

/** @type {(turn: Turn, outcome: import("./turn.js").Outcome) => object} */
export function describeOutcome(turn, { end, problem, stoppedAtToolLimit }) {
  const { answers, ending, exchange, sentAt } = turn;
  const unmatched = unmatchedMessage(turn);
  /** @param {number} time */
  const secondsTo = (time) => Math.max(0, time - sentAt) / 1000;
  logChoices(turn);
  return {
    endedBy: end?.signal,
    confirmed: end?.confirmed,
    seconds: end && secondsTo(end.at),
    firstTokenSeconds: turn.firstTokenAt ? secondsTo(turn.firstTokenAt) : null,
    longestPauseSeconds: ending.longestPause / 1000,
    problem: problem ?? unmatched.problem ?? (end ? null : turn.failures.atEnd()),
    likeliestAnswer: unmatched.likeliestAnswer,
    stopped: turn.stopped,
    stoppedAtToolLimit,
    hold: ending.hold,
    stillGrowing: answers.length > 0 && now() - ending.changedAt < STILL_GROWING,
    dropped: turn.dropped,
    foreignMessage: foreignMessageIn(turn),
    guessedAnswer: !problem && turn.ui !== turn.givenUi,
    addresses: exchange.vital.map(({ address }) => address),
    openedFiles: turn.loaded ? null : [...openedFiles],
    asksForLogin: !answers.length && showsPassword(),
    mayHoldGreeting: Boolean(end && mayHoldGreeting(turn, end.confirmed)),
    pageAgeSeconds: (turn.lastMessageAt - (state.resetAt || performance.timeOrigin)) / 1000,
    decisions: takeDecisions(),
  };
}
