// @ts-nocheck: types are still to be added.
// The traffic of one turn: which channels took the question out, and which brought the answer in.

import { TEXTS } from "../chat/vocabulary.js";
import { letters, now, wordsOf } from "../dom/tree.js";
import { unescaped } from "./framework_events.js";
import { channels, KEPT_CHARACTERS } from "./traffic.js";

const FRAME_FIELDS = /"(\w+)": ?"((?:\\.|[^"\\])*)"/g;

/** Traffic as text, followed by the pieces of its tokens put together. */
function decodedText(traffic) {
  const byName = Map.groupBy(traffic.matchAll(FRAME_FIELDS), (field) => field[1]);
  const pieces = [...byName.values()]
    .filter((fields) => fields.length > 1)
    .map((fields) => `"${fields.map((field) => field[2]).join("")}"`)
    .join("");
  return unescaped(`${traffic.replace(/\n*(event: .*\n|data: )/g, "")} ${pieces}`).toLowerCase();
}

function holdsLastWords(heard, text) {
  const ending = wordsOf(text.slice(-200)).slice(-4);
  return ending.length > 0 && ending.every((word) => heard.includes(word));
}

/** Whether `second` follows `first` in one string, with only markup between them. */
function holdsInARow(heard, first, second) {
  const bare = heard.replace(/<[^<>]*>|[^\p{L}\p{N}"]/gu, "");
  return Boolean(letters(first)) && bare.includes(letters(first) + letters(second).slice(0, 8));
}

export class Exchange {
  /** For each channel with traffic in this turn: what it sent and brought. */
  uses = new Map();

  /** `background` holds the addresses that the page calls when no question is open. */
  constructor(question, background) {
    this.startedAt = now();
    this.background = background;
    this.wanted = letters(question).slice(0, 40);
    this.spoke = false;
  }

  use(channel) {
    if (!this.uses.has(channel)) {
      this.uses.set(channel, {
        asked: false,
        carried: false,
        text: "",
        lastFrameAt: 0,
        afterLast: "",
      });
    }
    return this.uses.get(channel);
  }

  sent(channel, text) {
    const use = this.use(channel);
    use.asked ||= Boolean(this.wanted) &&
      letters(unescaped(text.slice(0, 1e6))).includes(this.wanted);
    const routine = channel.kind === "socket"
      ? text.length < 20
      : channel.method === "GET" || this.background.has(channel.address);
    this.spoke ||= use.asked || !routine;
  }

  received(channel, text) {
    const use = this.use(channel);
    use.text = (use.text + text).slice(-KEPT_CHARACTERS);
    use.heard = null;
    use.afterLast = (use.afterLast + text).slice(-KEPT_CHARACTERS);
    // A request ends by closing; inside one, "done" may only be said of a step.
    const isLast = channel.kind === "request"
      ? text.includes("[DONE]")
      : TEXTS.lastFrame.test(text);
    if (isLast) Object.assign(use, { lastFrameAt: now(), afterLast: "" });
    else if (TEXTS.firstFrame.test(text)) use.lastFrameAt = 0;
  }

  /** The channels that brought the last words of a text. */
  bearers(text) {
    return [...this.uses].filter(([, use]) =>
      holdsLastWords(use.heard ??= decodedText(use.text), text)
    );
  }

  /**
   * `directly` rules out channels that the page had before the question, as for its history.
   * `after` is a text that must have come just before it.
   */
  serverSent(text, { directly = false, after = null } = {}) {
    return this.bearers(text).some(
      ([channel, use]) =>
        (!directly || use.asked || this.isNew(channel)) &&
        (after === null || holdsInARow(use.heard, after, text)),
    );
  }

  noteAnswer(text) {
    const bearers = this.bearers(text);
    const own = bearers.filter(([channel, use]) => use.asked || use.carried || this.isNew(channel));
    // A stream whose words we cannot read is known by the answer growing just after it spoke.
    const opaque = ([channel]) =>
      channel.streams && channel.openedAt >= this.startedAt && now() - channel.receivedAt < 1000;
    const carriers = [own, bearers, [...this.uses].filter(opaque)].find((some) => some.length) ??
      [];
    for (const [, use] of carriers) {
      use.carried = true;
      if (use.lastFrameAt && holdsLastWords(decodedText(use.afterLast), text.slice(-12))) {
        use.lastFrameAt = 0;
      }
    }
  }

  isNew(channel) {
    return channel.openedAt >= this.startedAt && !this.background.has(channel.address);
  }

  where(test) {
    return [...this.uses]
      .filter(([channel, use]) => test(channel, use))
      .map(([channel]) => channel);
  }

  get vital() {
    return this.where((_, use) => use.asked || use.carried);
  }

  /** A stream that was opened for this answer and has not said that it is over. */
  get streaming() {
    const open = (channel) =>
      channel.kind !== "socket" && !channel.closedAt && channel.openedAt >= this.startedAt;
    return this.where(
      (channel, use) =>
        open(channel) &&
        !use.lastFrameAt &&
        (use.asked || (use.carried && (channel.streams || this.isNew(channel)))),
    );
  }

  /** Something that may yet bring more, though nothing shows that it will. */
  get pending() {
    return this.where(
      (channel, use) => this.isNew(channel) && !channel.closedAt && !use.lastFrameAt,
    );
  }

  get isListening() {
    return channels.some((channel) => !channel.closedAt || now() - channel.closedAt < 3000);
  }

  /** When and how the channel that brought the answer ended it, if it did. */
  get ending() {
    const carriers = this.where((_, use) => use.carried);
    const last = carriers.findLast(({ openedAt }) => openedAt >= this.startedAt) ?? carriers.at(-1);
    if (!last) return null;
    const { lastFrameAt, asked } = this.uses.get(last);
    if (lastFrameAt) {
      return { at: lastFrameAt, signal: "last frame", rest: last.kind === "socket" ? 1000 : 400 };
    }
    // A page that polls closes a request with each piece of the answer.
    const polled = !last.streams &&
      this.where((channel) => channel.address === last.address).length > 1;
    const whole = asked || last.kind !== "request" || last.streams || last.chunks > 1;
    return last.closedAt && whole && !polled && last.openedAt >= this.startedAt
      ? { at: last.closedAt, signal: "stream closed", rest: 400 }
      : null;
  }

  /** The channel whose failure cost the answer. One that the page repeated with success did not. */
  failed(answered) {
    const bad = (channel) => channel.closedAt && (channel.broken || channel.status >= 400);
    const carriers = this.where((_, use) => use.carried);
    const good = carriers.filter((channel) => !bad(channel));
    if (answered && good.length) return carriers.find((channel) => channel.broken) ?? null;
    const own = this.vital.length
      ? this.vital
      : this.where((channel) => this.isNew(channel) && channel.method !== "GET");
    const followed = this.where(
      (channel) =>
        !answered && this.isNew(channel) && bad(channel) && [429, 503].includes(channel.status),
    );
    return [own.at(-1), ...followed].find((channel) => channel && bad(channel)) ?? null;
  }
}

export function channelFailure({ status, broken, address, kind }) {
  if (status < 400 && broken) {
    const what = kind === "socket" || status ? "dropped before the answer ended" : "failed";
    return { cause: "network", detail: `The connection to ${address} ${what}.` };
  }
  const cause = [429, 503, 529].includes(status)
    ? "overload"
    : status === 401
    ? "setup"
    : "app_error";
  return { cause, status, detail: `${address} answered with HTTP ${status}.` };
}
