// Pressing Stop, and timing the answer after it.
//
// The page presses it. A click from outside waits behind the tokens that a busy page has yet to
// draw, and these would then look like an answer that goes on.

import { pointOn } from "../chat/controls.js";
import { until } from "../dom/changes.js";
import { isEnabled, now } from "../dom/tree.js";
import { findStop } from "./finding.js";
import { answerLength, observed, observedTurn, saysStopped } from "./observing.js";

/** It is long, as the first words could come between two calls and be seen late. */
const FIRST_WORDS_MS = 15_000;
const LONGEST_WATCH_MS = 60_000;
const TICK_MS = 50;
/** A page whose timer is this late is still drawing tokens that came earlier. */
const LATE_MS = 50;

/** The events of a click, sent to whatever is drawn in the control's middle. */
function click(/** @type {Element} */ control) {
  if (!pointOn(control)) control.scrollIntoView({ block: "nearest", behavior: "instant" });
  const point = isEnabled(control) && pointOn(control);
  if (!point) return false;
  const root = /** @type {Document | ShadowRoot} */ (control.getRootNode());
  const target = root.elementFromPoint(point.x, point.y);
  const init = { bubbles: true, cancelable: true, composed: true, view: window, detail: 1 };
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
    const place = { clientX: point.x, clientY: point.y, pointerType: "mouse", isPrimary: true };
    target?.dispatchEvent(new PointerEvent(type, { ...init, ...place }));
  }
  return true;
}

/**
 * Time in which the page lags does not count against it, until it has said that it has stopped.
 * @type {(length: number, allowedMs: number, deadline: number) => Promise<object>}
 */
async function growthFrom(length, allowedMs, deadline) {
  const began = now();
  let [longest, grewMs, lagMs, tickedAt, hasSaidSo] = [length, 0, 0, began, false];
  const noteLag = () => {
    const waited = now() - tickedAt;
    if (waited > TICK_MS + LATE_MS && !hasSaidSo) lagMs += waited;
    tickedAt = now();
  };
  const ticker = setInterval(noteLag, TICK_MS);
  const isDecided = () => {
    noteLag();
    const current = answerLength();
    if (current > longest) [longest, grewMs] = [current, now() - began];
    hasSaidSo ||= saysStopped();
    return grewMs > allowedMs + lagMs || now() - began > 2 * allowedMs + lagMs;
  };
  await until(isDecided, deadline - began).finally(() => clearInterval(ticker));
  const { messagesSent, serverStopped } = observed;
  const isConfirmed = hasSaidSo && serverStopped;
  return { grewMs, lagMs, characters: longest - length, messagesSent, isConfirmed };
}

/**
 * Press Stop at the first words, and give the answer's growth after that. If that cannot be done
 * within `ms`, give what stood in the way.
 * @param {{own: Element | null, mayGuess: boolean, ms: number, allowedMs: number}} request
 */
export async function pressStop({ own, mayGuess, ms, allowedMs }) {
  let [obstacle, length] = ["no words", 0];
  const hasPressed = () => {
    const turn = observedTurn();
    if (!turn || turn.outcome || !(length = answerLength())) return false;
    const control = own?.isConnected ? own : mayGuess && findStop();
    obstacle = control ? "unusable" : "missing";
    Object.assign(observed, { messagesSent: 0, serverStopped: false });
    return (turn.stopped = Boolean(control && click(control)));
  };
  const hasBegun = () => observedTurn()?.outcome || answerLength();
  if (mayGuess) await until(hasBegun, FIRST_WORDS_MS);
  if (!(await until(hasPressed, ms))) return obstacle;
  return growthFrom(length, allowedMs, now() + LONGEST_WATCH_MS);
}
