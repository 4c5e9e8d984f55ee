// Whether a page has become a chat that can take a question.

import { composer, state } from "../state.js";
import { logDecision } from "../decisions.js";
import { contentChangedAt, haveGoneBy } from "../dom/changes.js";
import { select, selectorFor, selectShown } from "../dom/selectors.js";
import { isEnabled, now } from "../dom/tree.js";
import { framework } from "../network/framework_events.js";
import { channels } from "../network/traffic.js";
import { wakeUpButton } from "./advice.js";
import { asksForLogin, findInput, findLauncher, showsPassword, SURE_INPUT } from "./controls.js";
import { shownSpinners } from "./signs.js";

/**
 * @typedef {object} SurveyRequest
 * @property {Record<string, string>} marks The selector by which each preset is recognised.
 * @property {boolean} named Whether the user has given a selector for the input.
 * @property {HTMLElement | null} input What that selector matches.
 * @typedef {object} Sighting
 * @property {"ready" | "starting" | "closed" | "login" | "asleep" | "loading" | "idle"} state
 * @property {number} [score] How much the input looks like a chat's.
 * @property {string} [preset]
 * @property {string} [misfit] A key of the preset that does not fit this page.
 */

export const LOADED_QUIET = 300;
/** How long to wait for a page that never comes to rest. */
export const RESTLESS = 2500;

/** @type {number | null} */
let inputSeenAt = null;

/** Loaded, with no request under way and no change for `ms`. @param {number} ms */
export function isAtRest(ms) {
  const underWay = channels.some(({ closedAt, status, openedAt }) =>
    !closedAt && !status && now() - openedAt < RESTLESS
  );
  return document.readyState === "complete" && !underWay && haveGoneBy(ms, contentChangedAt);
}

/** @type {(input: Element, seenFor: number) => boolean} */
function isReady(input, seenFor) {
  if (!isEnabled(input) || (state.ui.ready && !select(state.ui.ready).length)) return false;
  // Start-up work is announced just after the connection is.
  if (framework.patterns.end) {
    return framework.endedAt > state.resetAt && !framework.working &&
      haveGoneBy(60, framework.endedAt);
  }
  return Boolean(state.ui.ready) || Boolean(state.turn) || isAtRest(LOADED_QUIET) ||
    seenFor > RESTLESS;
}

/** The preset's key that keeps us waiting for a page which shows every other sign of being ready. */
function misfit(/** @type {Element | null} */ input) {
  const { ui } = state;
  if (!ui.hints.length || framework.working || !isAtRest(RESTLESS)) return undefined;
  if (selectShown(ui.busy).length || shownSpinners().length) return undefined;
  if (!input) {
    const general = findInput({ ...ui, input: null }).score >= SURE_INPUT;
    return general && ui.hints.includes("input") ? "input" : undefined;
  }
  if (!isEnabled(input)) return undefined;
  if (ui.hints.includes("ready") && !select(ui.ready).length) return "ready";
  const hasTalked = channels.some(({ kind, receivedAt }) =>
    kind === "socket" && receivedAt && now() - receivedAt > 3 * RESTLESS
  );
  return framework.patterns.end && !framework.endedAt && hasTalked ? "traffic" : undefined;
}

/**
 * What this frame holds: a known framework, a chat, a login, or nothing yet.
 * @type {(request: SurveyRequest) => Sighting}
 */
export function sighting({ marks, named, input }) {
  const preset = Object.keys(marks).find((name) => select(marks[name]).length);
  if (preset) return { state: "loading", preset };
  const { element, score } = named
    ? { element: input, score: input ? SURE_INPUT : 0 }
    : findInput(state.ui);
  if (element && element !== composer.input) {
    logDecision("input", `${selectorFor(element)}, with the score ${score.toFixed(1)}`);
    composer.input = element;
  }
  const rested = isAtRest(1000) || performance.now() > 4 * RESTLESS;
  const sure = element && (state.ui.input || score >= SURE_INPUT);
  if (!sure && (rested ? asksForLogin() : isAtRest(LOADED_QUIET) && showsPassword())) {
    return { state: "login" };
  }
  if (!sure && (rested || state.ui.launcher) && findLauncher(state.ui)) {
    return { state: "closed", score: SURE_INPUT };
  }
  if (!element && rested && wakeUpButton()) return { state: "asleep" };
  if (!element) return { state: rested ? "idle" : "loading", misfit: misfit(null) };
  inputSeenAt ??= now();
  if (isReady(element, now() - inputSeenAt)) return { state: "ready", score };
  return { state: "starting", score, misfit: misfit(element) };
}
