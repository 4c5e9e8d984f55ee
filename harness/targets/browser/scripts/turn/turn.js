// @ts-nocheck: types are still to be added.
// Watching one turn, from the moment of sending to its end.

import { AnswerFinder } from "../answer/finder.js";
import { Baseline } from "../answer/new_content.js";
import { isThought } from "../answer/tool_steps.js";
import { showsPassword, valueOf } from "../chat/controls.js";
import { BusySigns, complaints, failure, newComplaint, tellsOfTrouble } from "../chat/signs.js";
import { contentChangedAt, wake } from "../dom/changes.js";
import { select } from "../dom/selectors.js";
import { comesAfter, contains, contentOf, isText, leavesOf, now } from "../dom/tree.js";
import { channelFailure, Exchange } from "../network/exchange.js";
import { framework } from "../network/framework_events.js";
import { channels, trafficListeners } from "../network/traffic.js";
import { Ending, SETTLE } from "./ending.js";

const FAILURE_GRACE = 1000;
const REREAD = 1000;
const STARVED = 1000;
const OPEN_REASONING =
  /(?:^|\n)\s*(<think(ing)?>|◁think▷)(?![^]*(<\/think(ing)?>|◁\/think▷))|(<\/think(ing)?>|◁\/think▷)\s*$/i;

let leaving = false;
addEventListener("beforeunload", () => (leaving = true));

export class Turn {
  messages = [];
  content = "";
  readAt = 0;
  firstTokenAt = null;
  /** Settles when the server says that it is done. The page may still have the answer to draw. */
  served = new Promise((resolve) => (this.noteServed = () => resolve("served")));
  /** The promise of the outcome, while the turn is watched. */
  watch = null;

  /** `earlier` is what `summary` gave on the page before, where sending loaded this one. */
  constructor(ui, request, composer, background, earlier) {
    Object.assign(this, { ui, request, composer });
    this.sentAt = earlier?.sentAt ?? now();
    this.loaded = Boolean(earlier);
    this.baseline = new Baseline(earlier?.contents);
    this.exchange = new Exchange(request.text, background);
    this.ending = new Ending(ui, this.exchange, composer.submitWasFree);
    const serverSent = (...values) => this.exchange.serverSent(...values);
    this.finder = new AnswerFinder(ui, request.text, this.baseline, composer.input, serverSent);
    this.signs = new BusySigns(ui, composer);
    this.standingComplaints = earlier ? [] : complaints(ui);
    this.standingSteps = new Set([...select(ui.tool), ...select(ui.reasoning)]);
    trafficListeners.add(this.exchange);
  }

  /** This turn's answer will take the place of that of an earlier one, perhaps in its elements. */
  replace(earlier) {
    earlier.read();
    this.baseline.forget(earlier.finder.echo ?? []);
    this.replaced = earlier.answers;
  }

  /** The old answer counts as new once the page has touched it, or the server has sent it again. */
  noteReplacement() {
    const leaves = this.replaced?.flatMap((message) => leavesOf(message.element)) ?? [];
    const touched = (leaf) => !leaf.isConnected || !this.baseline.isOld(leaf);
    const renewed = ({ leaves, text }) =>
      leaves.some(touched) || this.exchange.serverSent(text, { directly: true });
    if (!this.replaced?.some(renewed)) return;
    this.baseline.forget([...leaves, ...this.replaced.flatMap((message) => message.leaves)]);
    this.replaced = null;
  }

  /** End the watch at the next look, whatever the page shows. */
  endNow(signal) {
    this.stopped = true;
    this.forcedEnd = signal;
    wake(true);
  }

  get summary() {
    return { sentAt: this.sentAt, contents: this.baseline.contents };
  }

  get answers() {
    return this.messages.filter(({ leaves }) => leaves.length);
  }

  get answered() {
    return this.answers.length > 0 && !OPEN_REASONING.test(this.content);
  }

  /** Whether the page has taken the question. */
  get accepted() {
    const { input } = this.composer;
    const emptied = !input.isConnected || !valueOf(input).trim();
    const stirred = this.clicked && contentChangedAt > this.sentAt;
    return (
      this.loaded ||
      leaving ||
      emptied ||
      stirred ||
      this.exchange.spoke ||
      this.ending.signs.size > 0 ||
      this.messages.length > 0 ||
      Boolean(this.finder.echo)
    );
  }

  stepsMatching(selector) {
    const { echo } = this.finder;
    return select(selector).filter(
      (step) => !this.standingSteps.has(step) && (!echo || comesAfter(step, echo[0])),
    );
  }

  /** Those that stand apart from the messages. */
  get reasoningSteps() {
    const inMessage = (step) => this.messages.some(({ element }) => contains(element, step));
    return this.stepsMatching(this.ui.reasoning).filter((step) => !inMessage(step));
  }

  get toolSteps() {
    if (this.ui.tool) return this.stepsMatching(this.ui.tool);
    return this.messages.flatMap(({ asides }) =>
      [...asides].filter(([, kind]) => kind === "tool").map(([step]) => step)
    );
  }

  /** Some chats show reasoning in the same form as a tool step. */
  get toolCount() {
    return this.toolSteps.filter((step) => !isThought(step, this.ui)).length;
  }

  /** Whether the chat is surely still at work, so that the answer need not be read. */
  noteSigns() {
    const { ending } = this;
    const exact = this.ui.settle_seconds !== null &&
      (ending.signs.has("busy") || framework.patterns.end);
    const signs = this.signs.current(!exact);
    // A turn can be over before the page has drawn its busy sign.
    if (framework.endedAt > this.sentAt && !ending.signs.has("busy")) ending.noteSign("busy", true);
    ending.noteSign("busy", signs.busy.length > 0 || framework.working);
    // A named sign that spans the answer knows better than a guess from class names.
    if (ending.signs.get("busy")?.changes) signs.spinner = [];
    for (const kind of ["stop", "input", "submit", "spinner"]) {
      ending.noteSign(kind, signs[kind]?.length > 0);
    }
    return exact && ending.signs.get("busy")?.on;
  }

  read() {
    this.readAt = now();
    this.noteReplacement();
    this.messages = this.finder.messages();
    const text = this.answers.map((message) => message.text).join("\n");
    const pictures = this.answers.flatMap(({ leaves }) => leaves.filter((leaf) => !isText(leaf)));
    const content = pictures.map((picture) => `${contentOf(picture)}${picture.complete}`).join("") +
      text;
    const asides = this.messages.flatMap(({ asides }) =>
      [...asides].filter(([, kind]) => kind === "reasoning" || kind === "tool")
    );
    const asideLength = asides.reduce((sum, [node]) => sum + node.textContent.length, 0);
    if (asideLength !== this.asideLength) this.ending.activeAt = now();
    this.asideLength = asideLength;
    this.length = text.length;
    if (this.answers.length !== this.answerCount) this.lastMessageAt = now();
    this.answerCount = this.answers.length;
    if (content === this.content) return;
    this.content = content;
    this.firstTokenAt ??= now();
    this.ending.noteChange();
    for (const answer of this.answers) this.exchange.noteAnswer(answer.text);
  }

  trouble() {
    const shown = newComplaint(complaints(this.ui), this.standingComplaints);
    const channel = this.exchange.failed(this.answers.length > 0) ?? this.failedLoad();
    const overdue = channel && now() - channel.closedAt >= FAILURE_GRACE;
    if (overdue || (channel && shown)) return channelFailure(channel);
    if (shown) return failure(shown.text, "The chat showed an error");
    if (this.length > this.request.maxCharacters) {
      return {
        cause: "app_error",
        detail: `The answer is longer than the limit of ${this.request.maxCharacters} characters.`,
      };
    }
    return channel ? "undecided" : null;
  }

  /** Where sending loaded this page: an error page, or a login, counts as a failed request. */
  failedLoad() {
    if (!this.loaded) return null;
    const [{ responseStatus }] = performance.getEntriesByType("navigation");
    const status = !this.finder.echo && showsPassword() ? 401 : responseStatus;
    return status >= 400
      ? { status, address: location.origin + location.pathname, closedAt: 0 }
      : null;
  }

  /** The outcome, or null while the turn goes on. */
  look() {
    // Silence while the page was starved of CPU proves nothing: messages may be waiting.
    if (now() - this.lookedAt > STARVED) this.ending.activeAt = now();
    this.lookedAt = now();
    const surelyBusy = this.noteSigns();
    if (!surelyBusy || !this.firstTokenAt || now() - this.readAt > REREAD) this.read();
    if (this.forcedEnd) {
      return { endedBy: this.forcedEnd, confirmed: true, seconds: (now() - this.sentAt) / 1000 };
    }
    const limit = this.request.maxToolCalls;
    if (limit !== null && this.toolCount > limit) return this.stopAgent();
    const fault = this.trouble();
    if (fault) return fault === "undecided" ? null : { fault };
    const ended = this.loadedAnswer() ?? this.ending.decide(this.answered);
    if (!ended) return null;
    if (framework.failure?.at > this.sentAt) {
      return { fault: failure(framework.failure.text, "The chat's handler failed") };
    }
    if (this.isPagesOwnApology) return { fault: failure(this.content, "The chat showed an error") };
    return {
      endedBy: ended.signal,
      confirmed: ended.confirmed,
      seconds: (ended.at - this.sentAt) / 1000,
    };
  }

  /** An error that the page wrote itself, in the place of what the server did not send. */
  get isPagesOwnApology() {
    const { content, exchange } = this;
    const apologises = content.length < 200 && tellsOfTrouble(content);
    return (
      apologises && exchange.vital.length > 0 && !exchange.where((_, use) => use.carried).length
    );
  }

  /** A page from the server that holds the answer and does nothing more. */
  loadedAnswer() {
    const still = this.loaded && document.readyState === "complete" && !channels.length &&
      !this.ending.hold;
    const whole = still &&
      this.answered &&
      this.ending.changeCount === 1 &&
      !document.querySelector("meta[http-equiv=refresh i]");
    return whole && now() - this.ending.activeAt > SETTLE.spinner
      ? { signal: "page loaded", confirmed: true, at: this.ending.changedAt }
      : null;
  }

  stopAgent() {
    this.read();
    this.stopped = true;
    this.signs.current(true).stop[0]?.click();
    return {
      endedBy: "tool limit",
      confirmed: true,
      stoppedAtToolLimit: true,
      seconds: (now() - this.sentAt) / 1000,
    };
  }
}
