// Deciding that an answer is over. It touches neither the page nor the real clock, so that it can
// be tested alone. Times are in milliseconds.

/**
 * @typedef {"busy" | "stop" | "input" | "submit" | "spinner" | "newButton"} SignKind
 * @typedef {{on: boolean, clearedAt: number, changes: number, firstChangeAt: number}} Sign
 *   `changes` counts how often the answer changed while the sign was on.
 * @typedef {{signal: string, confirmed: boolean, at: number}} End
 * @typedef {{now(): number, haveGoneBy(ms: number, since: number): boolean}} Clock
 * @typedef {Pick<
 *   import("../network/exchange.js").Exchange,
 *   "startedAt" | "ending" | "activeAt" | "saysWorking" | "isPending" | "wasPushed" | "isListening"
 *   | "isOver"
 * > & {streaming: {kind: string}[]}} Traffic
 * @typedef {object} EndingOptions
 * @property {number} quiet How long an answer with no sign of its end must rest.
 * @property {number | null} settle Set if the busy sign is known to last for the whole turn.
 * @property {number} lookAgain How long after the end the page is read.
 * @property {number} earlierPause The longest pause inside this bot's earlier answers.
 * @property {number} deadline
 * @property {boolean} submitWasFree Whether the send button was enabled with an empty input.
 */

/**
 * For each sign of work: what it is called when it goes, how long the answer must then rest (less
 * for a surer sign), and what it is called while it keeps the turn from ending, if it does.
 * @type {Record<SignKind, {signal: string, rest: number, hold?: string}>}
 */
export const SIGNS = {
  busy: { signal: "busy sign gone", rest: 300, hold: "its busy sign" },
  stop: { signal: "stop button gone", rest: 300, hold: "a stop button" },
  input: { signal: "input enabled", rest: 500, hold: "a disabled input" },
  spinner: { signal: "spinner gone", rest: 1000, hold: "a spinner" },
  submit: { signal: "send enabled", rest: 500 },
  newButton: { signal: "stop button gone", rest: 500 },
};
/** For how long after a sign the page may still be drawing what it had received. */
const DRAWING = 400;
const EMPTY_GRACE = 1500;
const PAUSE_MARGIN = 1.5;
/** Traffic and earlier pauses make the wait for a quiet ending at most this many times longer. */
const LONGEST_QUIET = 5;

export class Ending {
  /** @type {Map<SignKind, Sign>} */
  signs = new Map();
  changedAt = 0;
  changeCount = 0;
  longestPause = 0;
  /** Whether the framework itself has said that the turn is over. */
  declared = false;
  #firstWait = 0;
  #wasBehind = false;

  /**
   * @param {EndingOptions} options
   * @param {Traffic} traffic
   * @param {Clock} clock
   */
  constructor(options, traffic, clock) {
    this.options = options;
    this.traffic = traffic;
    this.clock = clock;
    this.activeAt = clock.now();
  }

  /** @type {(kind: SignKind, on: boolean) => void} */
  noteSign(kind, on) {
    if (on && !this.signs.has(kind)) {
      this.signs.set(kind, { on: false, clearedAt: 0, changes: 0, firstChangeAt: 0 });
    }
    const sign = this.signs.get(kind);
    if (!sign || sign.on === on) return;
    sign.on = on;
    sign.clearedAt = on ? 0 : this.clock.now();
    if (!this.#isOverruled(kind)) this.noteActivity();
  }

  /** Something other than the answer changed, such as a tool step. */
  noteActivity() {
    this.activeAt = this.clock.now();
  }

  /** The answer changed. */
  noteChange() {
    const now = this.clock.now();
    if (this.changedAt) this.longestPause = Math.max(this.longestPause, now - this.changedAt);
    else this.#firstWait = now - this.traffic.startedAt;
    this.activeAt = this.changedAt = now;
    this.changeCount += 1;
    for (const sign of this.signs.values()) {
      if (sign.on && !sign.changes++) sign.firstChangeAt = now;
    }
  }

  /** @param {SignKind} kind */
  #clearedAt(kind) {
    return this.signs.get(kind)?.clearedAt ?? 0;
  }

  /** A named sign that lasts through the answer knows better than a guess. @param {SignKind} kind */
  #isOverruled(kind) {
    const spans = this.declared || Boolean(this.signs.get("busy")?.changes);
    return spans && (kind === "spinner" || (kind === "input" && this.#busyIsExact));
  }

  /** A busy sign that went while the server kept sending is not what its preset takes it for. */
  get #busyIsExact() {
    const clearedAt = this.#clearedAt("busy");
    if (this.options.settle === null || !clearedAt) return false;
    return this.declared || Math.min(this.changedAt, this.traffic.activeAt) <= clearedAt + DRAWING;
  }

  /** What says that the chat is still working, if anything does. */
  get hold() {
    for (const [kind, { on }] of this.signs) {
      if (on && SIGNS[kind].hold && !this.#isOverruled(kind)) return SIGNS[kind].hold;
    }
    return this.#isStreaming ? "an open stream" : null;
  }

  get #isStreaming() {
    return this.traffic.streaming.some(({ kind }) => kind === "request" || !this.#isSure);
  }

  get #isSure() {
    return Boolean(this.#clearedAt("busy") || this.#clearedAt("stop"));
  }

  /**
   * A sign that goes at the first word, as typing dots do, says nothing of the last one.
   * @type {(kind: SignKind, sign: Sign) => boolean}
   */
  #marksTheEnd(kind, { clearedAt, changes, firstChangeAt }) {
    if (!clearedAt || this.#isOverruled(kind)) return false;
    if (kind === "stop" && (this.changeCount === 1 || this.#wasBehind)) return true;
    if (this.changedAt > clearedAt + DRAWING) return false;
    if (!changes && this.changeCount > 1) return kind === "stop";
    const outlastedFirstWord = changes > 0 && clearedAt - firstChangeAt > SIGNS.spinner.rest;
    if (kind === "spinner") return changes > 1 || outlastedFirstWord;
    const cameWhole = !this.traffic.wasPushed && clearedAt - this.traffic.startedAt > DRAWING;
    return kind === "busy" || kind === "stop" || changes > 0 || cameWhole;
  }

  /** The positive signs of the end that stand, each with the rest that it needs. */
  #endings() {
    const found = [...this.signs]
      .filter(([kind, sign]) => this.#marksTheEnd(kind, sign))
      .map(([kind, { clearedAt, changes }]) => ({
        signal: SIGNS[kind].signal,
        at: clearedAt,
        rest: changes ? SIGNS[kind].rest : 1000,
      }));
    const stream = this.traffic.ending;
    if (!stream) return found;
    // A page that types out what it has received needs longer than one that draws it at once.
    const types = this.changedAt > stream.at + DRAWING;
    const rest = types ? Math.max(1500, PAUSE_MARGIN * this.longestPause) : stream.rest;
    return [...found, { ...stream, rest }];
  }

  /** Many send buttons are disabled whenever the input is empty. One that was not is at work. */
  get #submitHolds() {
    return this.options.submitWasFree && Boolean(this.signs.get("submit")?.on);
  }

  /** A button that took the send button's place may be Stop, until a surer sign says otherwise. */
  get #mayShowStop() {
    const isOver = this.traffic.ending || this.declared || this.#clearedAt("stop");
    return Boolean(this.signs.get("newButton")?.on) && !isOver;
  }

  /** Whether there is a weak sign of work, which only a sure sign or a long rest outweighs. */
  get #isDoubtful() {
    const { traffic } = this;
    return this.#mayShowStop ||
      (!this.#isSure && (traffic.isPending || traffic.saysWorking || this.#submitHolds));
  }

  /** Whether the page and the server have been silent for longer than this bot would pause. */
  #isQuiet(/** @type {number} */ restingSince) {
    const { clock, options, traffic } = this;
    if (!clock.haveGoneBy(options.quiet, restingSince)) return false;
    const longest = LONGEST_QUIET * options.quiet;
    const suggested = PAUSE_MARGIN * Math.max(options.earlierPause, this.#firstWait);
    const needed = Math.max(
      options.quiet,
      PAUSE_MARGIN * this.longestPause,
      Math.min(longest, suggested),
    );
    if (traffic.saysWorking) return false;
    if (clock.haveGoneBy(Math.max(needed, longest), restingSince)) return true;
    const silentSince = Math.max(restingSince, traffic.activeAt);
    return clock.haveGoneBy(clock.now() >= options.deadline ? options.quiet : needed, silentSince);
  }

  /** Whether the bot is done, so that another question may be sent. The page may still draw. */
  get isServed() {
    if (this.declared) return true;
    if (!this.changeCount || this.hold || this.#isDoubtful) return false;
    const spanned = (this.signs.get("busy")?.changes ?? 0) > 0 && this.#clearedAt("busy");
    return Boolean(spanned || this.#clearedAt("stop") || this.traffic.ending);
  }

  /**
   * The end of the answer, or null while it goes on.
   * @param {object} page
   * @param {boolean} page.answered False while the page shows no answer.
   * @param {() => boolean} page.isBehind Whether it has yet to show words that the server sent.
   * @param {() => boolean} page.offersButtons Whether the answer has buttons to choose from.
   * @returns {End | null}
   */
  decide({ answered, isBehind, offersButtons }) {
    const restingSince = Math.max(this.activeAt, this.traffic.ending?.at ?? 0);
    const end = this.hold
      ? this.#awaitsChoice(restingSince, offersButtons)
      : answered
      ? this.#endOfAnswer(restingSince)
      : this.#endWithNoAnswer(restingSince);
    if (!end || !isBehind()) return end;
    this.#wasBehind = true;
    return this.clock.haveGoneBy(this.options.quiet, restingSince) ? end : null;
  }

  /** Whether the end has stood for long enough to read the page. @param {End} end */
  hasStood(end) {
    return this.clock.haveGoneBy(this.options.lookAgain, end.at);
  }

  /** A bot that asks the user to press a button may keep the input disabled until then. */
  #awaitsChoice(/** @type {number} */ restingSince, /** @type {() => boolean} */ offersButtons) {
    const others = [...this.signs].filter(([kind, { on }]) =>
      on && SIGNS[kind].hold && kind !== "input"
    );
    const isServed = !this.#isStreaming && (this.traffic.ending || this.#isSure);
    return !others.length && isServed && this.#isQuiet(restingSince) && offersButtons()
      ? { signal: "buttons offered", confirmed: true, at: this.changedAt || restingSince }
      : null;
  }

  #endOfAnswer(/** @type {number} */ restingSince) {
    /** @param {number} ms */
    const rested = (ms) => this.clock.haveGoneBy(ms, restingSince);
    /** @param {{signal: string, at: number}} sign */
    const endAt = ({ signal, at }) => ({
      signal,
      confirmed: true,
      at: Math.max(at, this.changedAt),
    });
    if (this.#busyIsExact && !this.#isDoubtful && rested(this.options.settle ?? 0)) {
      return endAt({ signal: SIGNS.busy.signal, at: this.#clearedAt("busy") });
    }
    const ending = this.#endings().find(({ rest }) => rested(rest));
    if (ending && !this.#isDoubtful) return endAt(ending);
    if (!this.#isQuiet(restingSince)) return null;
    if (ending && !this.#mayShowStop) return endAt(ending);
    return this.#submitHolds ? null : { signal: "quiet", confirmed: false, at: this.changedAt };
  }

  #endWithNoAnswer(/** @type {number} */ restingSince) {
    const { clock, options, traffic } = this;
    const kind = /** @type {const} */ (["busy", "stop"]).find((each) => this.#clearedAt(each));
    const isExact = options.settle !== null;
    if (kind && isExact && clock.haveGoneBy(EMPTY_GRACE, restingSince) && !traffic.isPending) {
      return { signal: SIGNS[kind].signal, confirmed: true, at: this.#clearedAt(kind) };
    }
    const isOver = traffic.isOver || traffic.ending || kind === "stop" ||
      (kind && !traffic.isListening);
    if (!isOver || !clock.haveGoneBy(options.quiet, restingSince)) return null;
    const signal = kind ? SIGNS[kind].signal : "stream closed";
    return { signal, confirmed: true, at: this.activeAt };
  }
}
