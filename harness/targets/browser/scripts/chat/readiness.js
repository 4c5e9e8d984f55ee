// @ts-nocheck: types are still to be added.
// Whether a page has become a chat that can take a question.

import { composer, state } from "../state.js";
import { contentChangedAt, haveGoneBy } from "../dom/changes.js";
import { select } from "../dom/selectors.js";
import { isEnabled, now } from "../dom/tree.js";
import { framework } from "../network/framework_events.js";
import { channels } from "../network/traffic.js";
import { asksForLogin, findInput, findLauncher, showsPassword, SURE_INPUT } from "./controls.js";

export const LOADED_QUIET = 300;
/** How long to wait for a page that never comes to rest. */
export const RESTLESS = 2500;

let inputSeenAt = null;

/** Loaded, with no request under way and no change for `ms`. */
export function isAtRest(ms) {
  const underWay = ({ closedAt, status, openedAt }) =>
    !closedAt && !status && now() - openedAt < RESTLESS;
  return (
    document.readyState === "complete" &&
    !channels.some(underWay) &&
    haveGoneBy(ms, contentChangedAt)
  );
}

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

/** What this frame holds: a known framework, a chat, a login, or nothing yet. */
export function sighting({ marks, named, input }) {
  const preset = Object.keys(marks).find((name) => select(marks[name]).length);
  if (preset) return { preset };
  const { element, score } = named
    ? { element: input, score: input ? SURE_INPUT : 0 }
    : findInput(state.ui);
  composer.input = element;
  const rested = isAtRest(1000) || performance.now() > 4 * RESTLESS;
  const sure = element && (state.ui.input || score >= SURE_INPUT);
  if (!sure && (rested ? asksForLogin() : isAtRest(LOADED_QUIET) && showsPassword())) {
    return { state: "login" };
  }
  if (!sure && (rested || state.ui.launcher) && findLauncher(state.ui)) {
    return { state: "closed", score: SURE_INPUT };
  }
  if (!element) return { state: rested ? "idle" : "loading" };
  inputSeenAt ??= now();
  return { state: isReady(element, now() - inputSeenAt) ? "ready" : "starting", score };
}
