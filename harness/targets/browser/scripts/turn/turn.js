// Watching one turn, from the moment of sending until its end has stood.

import { AnswerFinder } from "../answer/finder.js";
import { isButton } from "../answer/message.js";
import { Baseline, isSurrounding } from "../answer/new_content.js";
import { isThought } from "../answer/tool_steps.js";
import { BUTTONS, currentInput, valueOf } from "../chat/controls.js";
import { BusySigns } from "../chat/signs.js";
import { LABELS } from "../chat/vocabulary.js";
import { forgetDecisions, logDecision } from "../decisions.js";
import { contentChangedAt, haveGoneBy, pageVersion, wake } from "../dom/changes.js";
import { insideAny, select, selectorFor, selectShown } from "../dom/selectors.js";
import {
  comesAfter,
  contains,
  contentOf,
  dataOf,
  isEnabled,
  isText,
  labelOf,
  leavesOf,
  now,
} from "../dom/tree.js";
import { Exchange } from "../network/exchange.js";
import { framework } from "../network/framework_events.js";
import { channels, trafficListeners } from "../network/traffic.js";
import { droppedText } from "./dropped_text.js";
import { Ending, SIGNS } from "./ending.js";
import { Failures } from "./failures.js";

/**
 * @typedef {import("../state.js").Ui} Ui
 * @typedef {ReturnType<AnswerFinder["messages"]>[number]} Message
 * @typedef {object} TurnRequest As `Sender` in Python gives it.
 * @property {string} text
 * @property {string[]} uploads The names of the attached files.
 * @property {number | null} maxToolCalls
 * @property {number} maxCharacters
 * @property {number} timeoutMs
 * @property {number} lookAgainMs
 * @property {number} earlierPauseMs
 * @property {boolean} isFirst Whether it is the first turn of its conversation.
 * @property {boolean} byControl Whether a control begins it, and not a typed question.
 * @typedef {{sentAt: number, contents: string[]}} TurnSummary What outlives a page load.
 * @typedef {object} Outcome With neither `end` nor `problem`, the turn timed out.
 * @property {import("./ending.js").End} [end]
 * @property {import("../chat/errors.js").Problem} [problem]
 * @property {boolean} [stoppedAtToolLimit]
 */

/** While the chat is surely at work, an answer is read only this often, and a long one less so. */
const READ_WHILE_WORKING = 300;
const READ_SELDOM = 1000;
const LONG_ANSWER = 200;
const STARVED = 1000;
const KEPT_VERSIONS = 5;
const EDITORS = "[contenteditable], textarea, iframe, canvas, .cm-editor, .monaco-editor";
const OPEN_REASONING =
  /(?:^|\n)\s*(<think(ing)?>|◁think▷)(?![^]*(<\/think(ing)?>|◁\/think▷))|(<\/think(ing)?>|◁\/think▷)\s*$/i;

let leaving = false;
addEventListener("beforeunload", () => (leaving = true));

export class Turn {
  /** @type {Message[]} */
  messages = [];
  /** The answer's pictures and text, as one string that changes when they do. */
  content = "";
  length = 0;
  firstTokenAt = 0;
  lastMessageAt = 0;
  /** Whether the answer was stopped on purpose, so that it need not be whole. */
  stopped = false;
  /** Whether it was sent by a click. */
  clicked = false;
  /** Whether its answer takes the place of the last one. */
  replaces = false;
  /** The promise of the outcome. @type {Promise<Outcome | "ignored" | null> | null} */
  watch = null;
  /** @type {Outcome | null} */
  outcome = null;
  #served = Promise.withResolvers();
  #readAt = 0;
  #readVersion = "";
  #lookedAt = 0;
  #asideLength = 0;
  #hasEnded = false;
  #forcedEnd = "";
  /** @type {Message[]} */
  #oldAnswers = [];
  /** Texts that stood in the answer's place, and did not grow into it. @type {string[]} */
  #replacedTexts = [];
  /** @type {import("../chat/signs.js").ShownSigns | null} */
  #shownSigns = null;
  #compared = { key: "", dropped: /** @type {string[]} */ ([]) };

  /**
   * @param {Ui} ui
   * @param {TurnRequest} request
   * @param {typeof import("../state.js").composer} composer
   * @param {Set<string>} background The addresses that the page calls when no question is open.
   * @param {TurnSummary} [earlier] From the page before, where sending loaded this one.
   */
  constructor(ui, request, composer, background, earlier) {
    forgetDecisions();
    this.ui = this.givenUi = ui;
    this.request = request;
    this.composer = composer;
    this.sentAt = earlier?.sentAt ?? now();
    this.loaded = Boolean(earlier);
    this.baseline = new Baseline(earlier?.contents);
    this.exchange = new Exchange(request.text, background);
    const options = {
      quiet: 1000 * ui.quiet_seconds,
      settle: ui.settle_seconds === null ? null : 1000 * ui.settle_seconds,
      lookAgain: request.lookAgainMs,
      earlierPause: request.earlierPauseMs,
      deadline: this.sentAt + request.timeoutMs,
      submitWasFree: composer.submitWasFree,
    };
    this.ending = new Ending(options, this.exchange, { now, haveGoneBy });
    this.finder = this.finderFor(ui);
    this.signs = new BusySigns(ui, composer);
    this.failures = new Failures(this);
    this.standingSteps = new Set([...select(ui.tool), ...select(ui.reasoning)]);
    this.standingButtons = new Set(select(BUTTONS));
    trafficListeners.add(this.exchange);
  }

  /** @param {Ui} ui */
  finderFor(ui) {
    const { request, baseline, composer, exchange } = this;
    const serverSent = exchange.serverSent.bind(exchange);
    const finder = new AnswerFinder(ui, request.text, baseline, composer.input, serverSent);
    finder.uploads = request.uploads;
    return finder;
  }

  /** Settles when the bot is done. The page may still have the answer to draw. */
  get served() {
    return this.#served.promise.then(() => /** @type {const} */ ("served"));
  }

  /** @returns {TurnSummary} */
  get summary() {
    return { sentAt: this.sentAt, contents: this.baseline.contents };
  }

  get answers() {
    return this.messages.filter(({ leaves }) => leaves.length);
  }

  get answered() {
    return this.answers.length > 0 && !OPEN_REASONING.test(this.content);
  }

  /** Whether the page has taken the question, or reacted to the control. */
  get accepted() {
    const { input } = this.composer;
    const works = [...this.ending.signs.keys()].some((kind) => kind !== "submit");
    if (this.loaded || leaving || works || this.exchange.spoke || this.messages.length) return true;
    if (this.request.byControl) return false;
    const emptied = !input.isConnected || !valueOf(input).trim();
    const changed = this.clicked && contentChangedAt > this.sentAt;
    return emptied || changed || this.ending.signs.size > 0 || Boolean(this.finder.echo);
  }

  /** Start the clock again, for another way of sending. */
  restartClock() {
    this.sentAt = now();
    this.ending.options.deadline = this.sentAt + this.request.timeoutMs;
  }

  /** This turn's answer will take an earlier turn's place, perhaps in the same elements. */
  replace(/** @type {Turn} */ earlier) {
    earlier.read();
    this.replaces = true;
    this.baseline.forget(earlier.finder.echo ?? []);
    this.#oldAnswers = earlier.answers;
  }

  /** The old answer counts as new once the page has touched it, or the server has sent it again. */
  #noteReplacement() {
    /** @param {Message} message */
    const isRenewed = ({ leaves, text }) =>
      leaves.some((leaf) => !leaf.isConnected || !this.baseline.isOld(leaf)) ||
      this.exchange.serverSent(text, { directly: true });
    if (!this.#oldAnswers.some(isRenewed)) return;
    const old = this.#oldAnswers.splice(0);
    this.baseline.forget(old.flatMap(({ element, leaves }) => [...leaves, ...leavesOf(element)]));
  }

  /** End the watch at the next look, whatever the page shows. @param {string} signal */
  endNow(signal) {
    this.stopped = true;
    this.#forcedEnd = signal;
    wake(true);
  }

  /** @param {string | null} selector */
  stepsMatching(selector) {
    const { echo } = this.finder;
    return select(selector).filter(
      (step) => !this.standingSteps.has(step) && (!echo || comesAfter(step, echo[0])),
    );
  }

  /** Those that stand apart from the messages. */
  get reasoningSteps() {
    return this.stepsMatching(this.ui.reasoning).filter((step) =>
      !this.messages.some(({ element }) => contains(element, step))
    );
  }

  get toolSteps() {
    if (this.ui.tool) return this.stepsMatching(this.ui.tool);
    return /** @type {Element[]} */ (this.asides("tool"));
  }

  /** The parts of this turn's messages that are of these kinds. @param {string[]} kinds */
  asides(...kinds) {
    return this.messages.flatMap(({ asides }) =>
      [...asides].filter(([, kind]) => kinds.includes(kind)).map(([node]) => node)
    );
  }

  /** The enabled buttons that the turn has brought. */
  get newButtons() {
    return selectShown(BUTTONS).filter((one) => !this.standingButtons.has(one) && isEnabled(one));
  }

  /** The passages that the server sent and the page does not have. */
  get dropped() {
    const key = `${this.exchange.version} ${contentChangedAt} ${this.content}`;
    if (this.stopped || this.messages.some(({ hidden }) => hidden)) return [];
    if (key === this.#compared.key) return this.#compared.dropped;
    const { baseline, answers } = this;
    const { echo, input } = this.finder;
    const isAround = insideAny((node) => isSurrounding(node, input));
    /** The question, or a preview in a sidebar, may have words that the answer lacks. */
    const isElsewhere = (/** @type {import("../dom/tree.js").Leaf} */ leaf) =>
      baseline.isOld(leaf) || echo?.includes(leaf) || isAround(leaf);
    const own = new Set(answers.flatMap(({ element }) => leavesOf(element)));
    const fresh = leavesOf(document.body).filter((leaf) => own.has(leaf) || !isElsewhere(leaf));
    const isInExpander = insideAny((node) => isButton(node) && LABELS.showMore.test(labelOf(node)));
    const dropped = droppedText(this.exchange.sentTexts, {
      answers: answers.map(({ text }) => text),
      page: fresh.map(dataOf).join(" "),
      replaced: this.#replacedTexts,
      isCollapsed: fresh.some((leaf) => LABELS.showMore.test(dataOf(leaf)) || isInExpander(leaf)),
      hasEditor: answers.some(({ element }) => select(EDITORS, element).length > 0),
    });
    if (dropped.length) logDecision("wire", "the page has yet to show words that the server sent");
    this.#compared = { key, dropped };
    return dropped;
  }

  /** A preset's `answer` that matches nothing gives way to the general search. */
  #findMessages() {
    const { givenUi, finder, exchange, ending } = this;
    finder.input = currentInput(givenUi, this.composer);
    const fits = !givenUi.hints.includes("answer") || select(givenUi.answer).length > 0;
    const mayGuess = this.ui !== givenUi || (!ending.hold && now() - this.sentAt > 500);
    if (!fits && mayGuess) {
      finder.ui = { ...givenUi, answer: null };
      const guessed = finder.messages();
      this.ui = finder.ui;
      if (guessed.some(({ text }) => exchange.serverSent(text))) return guessed;
    }
    this.ui = finder.ui = givenUi;
    return finder.messages();
  }

  read() {
    this.#readAt = now();
    this.#noteReplacement();
    const answersBefore = this.answers.length;
    this.messages = this.#findMessages();
    const { answers } = this;
    const text = answers.map((message) => message.text).join("\n");
    const pictures = answers.flatMap(({ leaves }) => leaves.filter((leaf) => !isText(leaf)));
    const drawn = pictures.map((one) => `${contentOf(one)}${Reflect.get(one, "complete")}`);
    const asideLength = this.asides("reasoning", "tool")
      .reduce((sum, node) => sum + (node.textContent?.length ?? 0), 0);
    if (asideLength !== this.#asideLength) this.ending.noteActivity();
    this.#asideLength = asideLength;
    this.length = text.length;
    if (answers.length !== answersBefore) this.lastMessageAt = now();
    this.#noteContent(drawn.join("") + text);
  }

  /** @param {string} content */
  #noteContent(content) {
    const before = this.content;
    if (content === before) return;
    this.content = content;
    if (!content.startsWith(before.slice(0, 8)) && this.#replacedTexts.length < KEPT_VERSIONS) {
      this.#replacedTexts.push(before);
    }
    // A clock or a countdown in a finished answer would keep the turn open for ever.
    const [shape, shapeBefore] = [content, before].map((text) => text.replace(/\d+/g, "0"));
    if (shape === shapeBefore && (this.#hasEnded || this.ending.isServed)) return;
    this.firstTokenAt ||= now();
    this.ending.noteChange();
    for (const { text, leaves } of this.answers) this.exchange.noteAnswer(text, dataOf(leaves[0]));
  }

  #noteSigns() {
    const { ending } = this;
    const signs = (this.#shownSigns = this.signs.current());
    ending.declared = framework.endedAt > this.sentAt && !framework.working;
    // A turn can be over before the page has drawn its busy sign.
    if (ending.declared && !ending.signs.has("busy")) ending.noteSign("busy", true);
    for (const kind of /** @type {(keyof typeof SIGNS)[]} */ (Object.keys(SIGNS))) {
      const [sign] = signs[kind];
      if (sign && !ending.signs.has(kind)) logDecision(`sign of work (${kind})`, selectorFor(sign));
      ending.noteSign(kind, Boolean(sign) || (kind === "busy" && framework.working));
    }
  }

  /** An animation or a picture changes the page without telling, so it is still read at times. */
  #readIfChanged() {
    const version = `${pageVersion} ${this.exchange.version}`;
    if (version === this.#readVersion && now() - this.#readAt < READ_SELDOM) return;
    this.#readVersion = version;
    this.#noteSigns();
    this.read();
    this.failures.read();
  }

  /** Most looks come with a token. They cost next to nothing while a sure sign of work stays on. */
  get #canSkipLook() {
    const canWait = (framework.working || this.length > LONG_ANSWER) &&
      this.request.maxToolCalls === null;
    const interval = canWait ? READ_SELDOM : READ_WHILE_WORKING;
    if (!this.firstTokenAt || this.#forcedEnd || now() - this.#readAt > interval) return false;
    return framework.working || this.exchange.streaming.length > 0 ||
      Boolean(this.#shownSigns && this.signs.stillOn(this.#shownSigns));
  }

  /** The outcome, or null while the turn goes on. */
  look() {
    // Silence while the page was starved of CPU proves nothing: messages may be waiting.
    if (this.#lookedAt && now() - this.#lookedAt > STARVED) this.ending.noteActivity();
    if (framework.endedAt > this.sentAt && !framework.working) this.#served.resolve(null);
    this.outcome = this.#canSkipLook ? null : this.#decide();
    this.#lookedAt = now();
    return this.outcome;
  }

  /** @returns {Outcome | null} */
  #decide() {
    const { ending } = this;
    this.#readIfChanged();
    if (this.#forcedEnd) return { end: { signal: this.#forcedEnd, confirmed: true, at: now() } };
    if (this.#isPastToolLimit) return this.#stopAgent();
    const problem = this.failures.duringTurn();
    if (problem) return problem === "undecided" ? null : { problem };
    const end = this.#loadedAnswer() ?? ending.decide({
      answered: this.answered,
      isBehind: () => this.dropped.length > 0,
      offersButtons: () => this.newButtons.some(({ textContent }) => textContent.trim()),
    });
    if (end || ending.isServed) this.#served.resolve(null);
    const grace = this.#hasEnded ? ending.options.lookAgain : 0;
    if (!end) return now() >= ending.options.deadline + grace ? {} : null;
    this.#hasEnded = true;
    const lastProblem = ending.hasStood(end) && this.failures.atEnd();
    if (lastProblem === false) return null;
    return lastProblem ? { problem: lastProblem } : { end };
  }

  /** Some chats show reasoning in the same form as a tool step. */
  get #isPastToolLimit() {
    const limit = this.request.maxToolCalls;
    return limit !== null &&
      this.toolSteps.filter((step) => !isThought(step, this.ui)).length > limit;
  }

  /** A page from the server that has the answer and does nothing more. */
  #loadedAnswer() {
    const { ending } = this;
    const isWhole = this.loaded && document.readyState === "complete" && !channels.length &&
      !ending.hold && this.answered && ending.changeCount === 1 &&
      !document.querySelector("meta[http-equiv=refresh i]");
    return isWhole && now() - ending.activeAt > SIGNS.spinner.rest
      ? { signal: "page loaded", confirmed: true, at: ending.changedAt }
      : null;
  }

  #stopAgent() {
    this.stopped = true;
    const [stop] = this.#shownSigns?.stop ?? [];
    if (stop instanceof HTMLElement) stop.click();
    return { end: { signal: "tool limit", confirmed: true, at: now() }, stoppedAtToolLimit: true };
  }
}
