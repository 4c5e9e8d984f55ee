// @ts-nocheck: types are still to be added.
// Deciding that an answer is over. Times are in milliseconds.

import { haveGoneBy } from "../dom/changes.js";
import { now } from "../dom/tree.js";

/** How long the text must rest after each sign of the end, which is less for a surer sign. */
export const SETTLE = { busy: 300, stop: 300, input: 500, submit: 500, spinner: 1000 };
/** For how long after a sign the page may still be drawing what it had received. */
const DRAWING = 400;
const EMPTY_GRACE = 1500;
const SIGNALS = {
  busy: "busy sign gone",
  stop: "stop button gone",
  input: "input enabled",
  submit: "send enabled",
  spinner: "spinner gone",
};

export class Ending {
  /** For each kind of busy sign seen: `{on, clearedAt, changes}`. */
  signs = new Map();
  changedAt = null;
  changeCount = 0;
  longestPause = 0;

  constructor(ui, exchange, submitWasFree) {
    Object.assign(this, { ui, exchange, submitWasFree, activeAt: now() });
  }

  noteSign(kind, on) {
    if (on && !this.signs.has(kind)) this.signs.set(kind, { changes: 0 });
    const sign = this.signs.get(kind);
    if (!sign || sign.on === on) return;
    Object.assign(sign, { on, clearedAt: on ? null : now() });
    this.activeAt = now();
  }

  noteChange() {
    if (this.changedAt) this.longestPause = Math.max(this.longestPause, now() - this.changedAt);
    this.activeAt = this.changedAt = now();
    this.changeCount += 1;
    for (const sign of this.signs.values()) {
      if (sign.on && !sign.changes++) sign.firstChangeAt = now();
    }
  }

  /** What says that the chat is still working, if anything does. */
  get hold() {
    const [kind] = [...this.signs].find(([name, { on }]) => on && name !== "submit") ?? [];
    if (kind) {
      return {
        busy: "its busy sign",
        stop: "a stop button",
        input: "a disabled input",
        spinner: "a spinner",
      }[kind];
    }
    const overruled = this.cleared("busy") || this.cleared("stop");
    const streams = this.exchange.streaming.filter(({ kind }) => kind === "request" || !overruled);
    return streams.length ? "an open stream" : null;
  }

  cleared(kind) {
    return this.signs.get(kind)?.clearedAt;
  }

  /** A sign that goes at the first word, as typing dots do, says nothing of the last one. */
  marksTheEnd(kind, { clearedAt, changes, firstChangeAt }) {
    if (!clearedAt) return false;
    if (!changes && this.changeCount > 1) {
      return kind === "stop" && this.changedAt <= clearedAt + DRAWING;
    }
    if (kind === "stop" && this.changeCount === 1) return true;
    if (this.changedAt > clearedAt + DRAWING) return false;
    if (kind === "spinner") return changes > 1 || clearedAt - firstChangeAt > SETTLE.spinner;
    return kind === "busy" || kind === "stop" || changes > 0 || this.cameWhole(clearedAt);
  }

  cameWhole(clearedAt) {
    const pushed = this.exchange.where((channel, use) => use.carried && channel.kind !== "request");
    return !pushed.length && clearedAt - this.exchange.startedAt > DRAWING;
  }

  get quietNeeded() {
    return Math.max(1000 * this.ui.quiet_seconds, 1.5 * this.longestPause);
  }

  /** The positive signs of the end that stand, each with the rest that it needs. */
  endings() {
    const found = [...this.signs]
      .filter(([kind, sign]) => this.marksTheEnd(kind, sign))
      .map(([kind, { clearedAt, changes }]) => ({
        signal: SIGNALS[kind],
        at: clearedAt,
        rest: changes ? SETTLE[kind] : 1000,
      }));
    const stream = this.exchange.ending;
    // A page that types out what it has received needs longer than one that draws it at once.
    if (stream) {
      found.push({
        ...stream,
        rest: this.changedAt > stream.at + DRAWING
          ? Math.max(1500, 1.5 * this.longestPause)
          : stream.rest,
      });
    }
    return found;
  }

  /** `{signal, confirmed, at}` once the turn is over. `answered` is false while it shows nothing. */
  decide(answered) {
    if (this.hold) return null;
    const restingSince = Math.max(this.activeAt, this.exchange.ending?.at ?? 0);
    const rested = (ms) => haveGoneBy(ms, restingSince);
    const quiet = rested(this.quietNeeded);
    if (!answered) return this.decideEmpty(rested, quiet);
    if (
      this.ui.settle_seconds !== null &&
      this.cleared("busy") &&
      rested(1000 * this.ui.settle_seconds)
    ) {
      return {
        signal: SIGNALS.busy,
        confirmed: true,
        at: Math.max(this.cleared("busy"), this.changedAt),
      };
    }
    const sure = this.cleared("busy") || this.cleared("stop");
    const ending = this.endings().find(({ rest }) => rested(rest));
    if (ending && (sure || quiet || !(this.exchange.pending.length || this.submitHolds))) {
      return { signal: ending.signal, confirmed: true, at: Math.max(ending.at, this.changedAt) };
    }
    return quiet && !this.submitHolds
      ? { signal: "quiet", confirmed: false, at: this.changedAt }
      : null;
  }

  /** Many send buttons are disabled whenever the input is empty. One that was not is at work. */
  get submitHolds() {
    return this.submitWasFree && this.signs.get("submit")?.on;
  }

  decideEmpty(rested, quiet) {
    const kind = ["busy", "stop"].find((name) => this.cleared(name));
    const { vital, pending, isListening } = this.exchange;
    const exact = kind && (this.ui.settle_seconds !== null || !isListening);
    if (exact && rested(EMPTY_GRACE) && !pending.length) {
      return { signal: SIGNALS[kind], confirmed: true, at: this.cleared(kind) };
    }
    const closed = vital.length && vital.every(({ closedAt }) => closedAt) && !isListening;
    const said = this.exchange.where((_, use) => use.asked && use.lastFrameAt).length;
    if (quiet && (closed || said || kind === "stop")) {
      return { signal: kind ? SIGNALS[kind] : "stream closed", confirmed: true, at: this.activeAt };
    }
    return null;
  }
}
