// The traffic of one turn: which channels took the question out, and which brought the answer in.

import { TEXTS } from "../chat/vocabulary.js";
import { letters, now, wordsOf } from "../dom/tree.js";
import { fieldsOf, isKeepAlive, unescaped, withoutTags } from "./frames.js";
import { reportedError, sentTexts } from "./sent_text.js";
import { appendRecent, channels } from "./traffic.js";

/** @typedef {import("./traffic.js").Channel} Channel */

const FRAME_FIELDS = /"(\w+)": ?"((?:\\.|[^"\\])*)"/g;
const SPEAKER_LENGTH = 20;
const SPEAKER = new RegExp(`^[^:：]{1,${SPEAKER_LENGTH}}[:：]`);
const BARE_KEEP_ALIVE = /^(\d|[a-z_-]+)$/i;
/** A channel that brings more than this in one turn is not compared with the page. */
const MOST_COMPARED = 4_000_000;

/** Traffic as text, followed by the pieces of its tokens put together. @param {string} traffic */
function searchableText(traffic) {
  const byName = Map.groupBy(traffic.matchAll(FRAME_FIELDS), (field) => field[1]);
  const pieces = [...byName.values()]
    .filter((fields) => fields.length > 1)
    .map((fields) => `"${fields.map((field) => field[2]).join("")}"`)
    .join("");
  return unescaped(`${traffic.replace(/\n*(event: .*\n|data: )/g, "")} ${pieces}`).toLowerCase();
}

/** @type {(traffic: string, text: string) => boolean} */
function hasLastWords(traffic, text) {
  const ending = wordsOf(text.slice(-200)).slice(-4);
  return ending.length > 0 && ending.every((word) => traffic.includes(word));
}

/**
 * Whether `second` follows `first` in one string, with only markup between them.
 * @type {(traffic: string, first: string, second: string) => boolean}
 */
function hasInARow(traffic, first, second) {
  const bare = traffic.replace(/<[^<>]*>|[^\p{L}\p{N}"]/gu, "");
  return Boolean(letters(first)) && bare.includes(letters(first) + letters(second).slice(0, 8));
}

/** What one channel did in a turn. Each token is only stored; it is decoded when it is needed. */
class ChannelUse {
  /** Whether it took the question out. */
  asked = false;
  /** Whether it brought words of the answer. */
  carried = false;
  /** When it said that the answer was over. */
  lastFrameAt = 0;
  afterLastFrame = "";
  /** When it last brought more than a keep-alive. */
  activeAt = 0;
  latest = "";
  #recent = "";
  #size = 0;
  /** @type {string[]} */
  #chunks = [];
  /** @type {string | null} */
  #searchable = null;
  /** @type {import("./frames.js").Field[] | null} */
  #fields = null;

  /** @param {Channel} channel */
  constructor(channel) {
    this.channel = channel;
  }

  /** @param {string} text */
  receive(text) {
    if (!isKeepAlive(text)) [this.activeAt, this.latest] = [now(), text];
    else if (this.channel.kind === "socket" && BARE_KEEP_ALIVE.test(text)) {
      // It may be a token after all, so the tokens on either side of it must not form one word.
      return void this.#chunks.push(" ");
    }
    this.#recent = appendRecent(this.#recent, text);
    this.#size += text.length;
    if (this.#size > MOST_COMPARED) this.#chunks = [];
    else this.#chunks.push(text);
    this.#searchable = this.#fields = null;
    if (this.lastFrameAt) this.afterLastFrame = appendRecent(this.afterLastFrame, text);
    // A request ends by closing; inside one, "done" may only be said of a step.
    const isLast = this.channel.kind === "request"
      ? text.includes("[DONE]")
      : TEXTS.lastFrame.test(text);
    if (isLast) [this.lastFrameAt, this.afterLastFrame] = [now(), ""];
    else if (this.lastFrameAt && TEXTS.firstFrame.test(text)) this.lastFrameAt = 0;
  }

  get searchable() {
    return (this.#searchable ??= searchableText(this.#recent));
  }

  get fields() {
    const bodies = () => this.channel.kind === "socket" ? this.#chunks : [this.#chunks.join("")];
    return (this.#fields ??= bodies().flatMap(fieldsOf));
  }
}

/** @param {ChannelUse} use */
const isOwnRequest = ({ asked, channel }) => asked && channel.kind !== "socket";

export class Exchange {
  /** @type {Map<Channel, ChannelUse>} */
  #uses = new Map();
  startedAt = now();
  /** Whether the page has sent anything that it does not send when idle. */
  spoke = false;
  /** Whether words of the answer were found in the traffic, so that a lack of others tells. */
  isReadable = false;
  /** Grows with each frame, so that what is worked out from them can be kept until the next. */
  version = 0;

  /**
   * @param {string} question
   * @param {Set<string>} background The addresses that the page calls when no question is open.
   */
  constructor(question, background) {
    this.background = background;
    this.question = letters(question);
  }

  /** @param {Channel} channel */
  #use(channel) {
    const use = this.#uses.get(channel) ?? new ChannelUse(channel);
    this.#uses.set(channel, use);
    return use;
  }

  /** @type {(channel: Channel, text: string) => void} */
  sent(channel, text) {
    const use = this.#use(channel);
    use.asked ||= Boolean(this.question) &&
      letters(unescaped(text.slice(0, 1e6))).includes(this.question.slice(0, 40));
    const routine = channel.kind === "socket"
      ? text.length - channel.query.length < 20
      : channel.method === "GET" || this.background.has(channel.address);
    this.spoke ||= use.asked || !routine;
  }

  /** @type {(channel: Channel, text: string) => void} */
  received(channel, text) {
    this.#use(channel).receive(text);
    this.version += 1;
  }

  /** @param {(use: ChannelUse) => unknown} test */
  usesWhere(test) {
    return [...this.#uses.values()].filter(test);
  }

  /** @param {(use: ChannelUse) => unknown} test */
  where(test) {
    return this.usesWhere(test).map(({ channel }) => channel);
  }

  /** The uses that brought the last words of a text. @param {string} text */
  bearers(text) {
    return this.usesWhere((use) => hasLastWords(use.searchable, text));
  }

  /**
   * `directly` rules out channels that the page had before the question, as for its history.
   * `after` is a text that must have come just before it.
   * @param {string} text
   * @param {{directly?: boolean, after?: string | null}} [options]
   */
  serverSent(text, { directly = false, after = null } = {}) {
    return this.bearers(text).some((use) =>
      (!directly || use.asked || this.isNew(use.channel)) &&
      (after === null || hasInARow(use.searchable, after, text))
    );
  }

  /** Whether a text came as the reply to the question's own request. @param {string} text */
  isReply(text) {
    return this.bearers(text).some(isOwnRequest);
  }

  /**
   * Learn from the answer so far which channels bring it. The page may have added words of its own
   * at the end, so the reply to the question also counts if it has the answer's first part.
   * @type {(text: string, firstPart: string) => void}
   */
  noteAnswer(text, firstPart) {
    const bearers = this.bearers(text);
    if (!bearers.length && wordsOf(firstPart).length > 1) {
      bearers.push(...this.bearers(firstPart).filter(isOwnRequest));
    }
    this.isReadable ||= bearers.length > 0;
    const own = bearers.filter((use) => use.asked || use.carried || this.isNew(use.channel));
    // A stream whose words we cannot read is known by the answer growing just after it spoke.
    const opaque = this.usesWhere(({ channel }) =>
      channel.streams && channel.openedAt >= this.startedAt && now() - channel.receivedAt < 1000
    );
    for (const use of [own, bearers, opaque].find((some) => some.length) ?? []) {
      use.carried = true;
      if (use.lastFrameAt && hasLastWords(searchableText(use.afterLastFrame), text.slice(-12))) {
        use.lastFrameAt = 0;
      }
    }
  }

  /** @param {Channel} channel */
  isNew(channel) {
    return channel.openedAt >= this.startedAt && !this.background.has(channel.address);
  }

  /** The channels that took the question out or brought the answer in. */
  get vital() {
    return this.where((use) => use.asked || use.carried);
  }

  /** Those of the vital channels, and of later requests to their addresses, oldest first. */
  get #answerUses() {
    const addresses = new Set(this.vital.map(({ address }) => address));
    return this
      .usesWhere(({ channel }) => addresses.has(channel.address) || this.#isNewStream(channel))
      .sort((a, b) => a.channel.receivedAt - b.channel.receivedAt);
  }

  /** @param {Channel} channel */
  #isNewStream(channel) {
    return this.isNew(channel) && (channel.streams || channel.kind !== "request");
  }

  /** What the server said, apart from the question. */
  get sentTexts() {
    const uses = this.#answerUses.filter(({ channel }) => channel.status < 400);
    const fields = uses.flatMap((use) => use.fields)
      .map((field) => (this.#isEcho(field.text) ? { ...field, text: " " } : field));
    return sentTexts(fields).filter(({ text }) => letters(text) !== this.question);
  }

  /** A server may send the question back as it sends the answer, perhaps after "You:". */
  #isEcho(/** @type {string} */ sent) {
    const text = withoutTags(sent);
    return Boolean(this.question) && text.length >= this.question.length &&
      text.length < 4 * this.question.length + SPEAKER_LENGTH &&
      [text, text.replace(SPEAKER, "")].some((said) => letters(said) === this.question);
  }

  /** The server's report of a failure. @param {string} answer What the page shows. */
  reportedError(answer) {
    const uses = this.#answerUses.filter(({ carried, channel }) =>
      carried || !this.wasCarried || channel.receivedAt < this.#carriedUntil
    );
    return reportedError(uses.flatMap(({ fields }) => fields), answer);
  }

  get wasCarried() {
    return this.usesWhere((use) => use.carried).length > 0;
  }

  get #carriedUntil() {
    return Math.max(...this.where((use) => use.carried).map(({ receivedAt }) => receivedAt));
  }

  /** When the server last sent news on the answer's channels. A poll may only repeat itself. */
  get activeAt() {
    const uses = this.#answerUses.filter(({ activeAt }) => activeAt);
    /** @param {ChannelUse} [use] */
    const gist = (use) => use?.latest.replace(/\d+/g, "");
    const isNews = (/** @type {ChannelUse} */ use, /** @type {number} */ at) =>
      use.channel.kind !== "request" || gist(use) !== gist(uses[at - 1]);
    return uses.findLast(isNews)?.activeAt ?? 0;
  }

  /** Whether the server's latest word is that it is still at work, as a poll's reply may say. */
  get saysWorking() {
    const last = this.#answerUses.findLast(({ activeAt }) => activeAt);
    const isPoll = last?.channel.kind === "request" && !last.asked && last.channel.chunks < 3;
    return Boolean(isPoll && TEXTS.working.test(last.latest) && now() - last.activeAt < 6000);
  }

  /** The streams that were opened for this answer and have not said that it is over. */
  get streaming() {
    return this.where(({ channel, lastFrameAt, asked, carried }) =>
      channel.kind !== "socket" && !channel.closedAt && channel.openedAt >= this.startedAt &&
      !lastFrameAt && (asked || (carried && (channel.streams || this.isNew(channel))))
    );
  }

  /** Whether something may yet bring more, though nothing shows that it will. */
  get isPending() {
    return this.where(({ channel, lastFrameAt }) =>
      this.isNew(channel) && !channel.closedAt && !lastFrameAt
    ).length > 0;
  }

  /** Whether the answer came on a socket or an event source, and not as the reply to a request. */
  get wasPushed() {
    return this.where(({ channel, carried }) => carried && channel.kind !== "request").length > 0;
  }

  /** Whether any channel is open, or was just now. */
  get isListening() {
    return channels.some((channel) => !channel.closedAt || now() - channel.closedAt < 3000);
  }

  /** Whether the server has finished with the question, with or without an answer. */
  get isOver() {
    const { vital } = this;
    return (vital.length > 0 && vital.every(({ closedAt }) => closedAt) && !this.isListening) ||
      this.where((use) => use.asked && use.lastFrameAt).length > 0;
  }

  /** When and how the channel that brought the answer ended it, if it did. */
  get ending() {
    const carriers = this.usesWhere((use) => use.carried);
    const last = carriers.findLast(({ channel }) => channel.openedAt >= this.startedAt) ??
      carriers.at(-1);
    if (!last) return null;
    const { channel, lastFrameAt, asked } = last;
    if (lastFrameAt) {
      return {
        at: lastFrameAt,
        signal: "last frame",
        rest: channel.kind === "socket" ? 1000 : 400,
      };
    }
    // A page that polls closes a request with each piece of the answer.
    const polled = !channel.streams &&
      this.where((other) => other.channel.address === channel.address).length > 1;
    const whole = asked || channel.kind !== "request" || channel.streams || channel.chunks > 1;
    return channel.closedAt && whole && !polled && channel.openedAt >= this.startedAt
      ? { at: channel.closedAt, signal: "stream closed", rest: 400 }
      : null;
  }

  /**
   * The channel whose failure cost the answer. One that the page repeated with success did not.
   * @param {boolean} answered
   */
  failed(answered) {
    /** @param {Channel} channel */
    const isBad = (channel) => channel.closedAt > 0 && (channel.broken || channel.status >= 400);
    const carriers = this.where((use) => use.carried);
    if (answered && !carriers.every(isBad)) return carriers.find(({ broken }) => broken) ?? null;
    const own = this.vital.length
      ? this.vital
      : this.where(({ channel }) => this.isNew(channel) && channel.method !== "GET");
    const followed = this.where(({ channel }) =>
      !answered && this.isNew(channel) && [429, 503].includes(channel.status)
    );
    return [...own.slice(-1), ...followed].find(isBad) ?? null;
  }
}
