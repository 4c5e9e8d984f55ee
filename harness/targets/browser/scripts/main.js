// What Python calls. Each method is one round trip, and waits in the page.

import { composer, state } from "./state.js";
import { tightBlock } from "./answer/message.js";
import { readSteps } from "./answer/tool_steps.js";
import { describePage, likeliestSelector } from "./chat/advice.js";
import {
  buttonsBeside,
  currentInput,
  findDismissal,
  findLauncher,
  findSubmit,
  findUpload,
  iconOf,
  PASSWORD,
  pointOn,
  valueOf,
} from "./chat/controls.js";
import { complaints } from "./chat/errors.js";
import {
  expectLauncherClick,
  foreignMessageIsGone,
  forgetTouch,
  namedForeignMessage,
} from "./chat/foreign_messages.js";
import { markParts } from "./chat/outlines.js";
import { isAtRest, LOADED_QUIET, RESTLESS, sighting } from "./chat/readiness.js";
import { accepts, Uploading } from "./chat/uploads.js";
import { controlCalls } from "./controls/calls.js";
import { logDecision, takeDecisions } from "./decisions.js";
import { skipAnimations, until } from "./dom/changes.js";
import { select, selectorFor, selectShown } from "./dom/selectors.js";
import { contentOf, isEnabled, isRendered, leavesOf, now } from "./dom/tree.js";
import { framework } from "./network/framework_events.js";
import { channels, trafficListeners } from "./network/traffic.js";
import { describeOutcome } from "./turn/outcome.js";
import { answerElements, answerLoaded, elementBlocks, reportOf } from "./turn/report.js";
import { Turn } from "./turn/turn.js";

/**
 * @typedef {import("./state.js").Ui} Ui
 * @typedef {import("./turn/turn.js").TurnRequest} TurnRequest
 */

const MOST_DIALOGS = 3;

/** The channels that a turn or an upload opened. */
const turnChannels = new WeakSet();
/** @type {Uploading | null} */
let uploading = null;

/** @param {Ui} selectors */
function configure(selectors) {
  if (JSON.stringify(selectors) === JSON.stringify(state.ui)) return;
  state.ui = selectors;
  framework.learn(selectors.traffic);
  skipAnimations(selectors.skip_animations);
}

/** The addresses that the page calls when no question is open. */
function backgroundAddresses() {
  const exchange = state.turn?.exchange;
  exchange?.where((use) => exchange.isNew(use.channel)).forEach((one) => turnChannels.add(one));
  const answering = new Set(
    channels.filter((channel) => turnChannels.has(channel)).map(({ address }) => address),
  );
  return new Set(
    channels.map(({ address }) => address).filter((address) => !answering.has(address)),
  );
}

/** @type {(request: TurnRequest, earlier?: import("./turn/turn.js").TurnSummary) => Turn} */
function beginTurn(request, earlier) {
  const background = earlier ? new Set() : backgroundAddresses();
  if (state.turn) trafficListeners.delete(state.turn.exchange);
  return (state.turn = new Turn(state.ui, request, composer, background, earlier));
}

function currentTurn() {
  if (!state.turn) throw new Error("No turn has begun on this page.");
  return state.turn;
}

function noteIdleButtons() {
  for (const button of buttonsBeside(composer.input)) composer.idleIcons.add(iconOf(button));
}

async function dismissDialogs() {
  for (let count = 0; count < MOST_DIALOGS && composer.input.isConnected; count++) {
    const dismissal = findDismissal(composer.input);
    if (!dismissal) return;
    logDecision("dialog in the way", `closed with ${selectorFor(dismissal)}`);
    dismissal.click();
    const isGone = () => (findDismissal(composer.input) ?? dismissal) !== dismissal;
    await until(() => pointOn(composer.input) || isGone(), RESTLESS);
  }
}

const findingCalls = {
  /** @param {import("./chat/readiness.js").SurveyRequest & {selectors: Ui, ms: number}} request */
  async survey(request) {
    configure(request.selectors);
    const settled = () => {
      const seen = sighting(request);
      const mayChange = ["loading", "starting", "idle"].includes(seen.state);
      return (seen.preset || seen.misfit || !mayChange) && seen;
    };
    const seen = (await until(settled, request.ms)) ?? sighting(request);
    return { ...seen, decisions: takeDecisions() };
  },

  /** @param {number} ms */
  async awaitLogin(ms) {
    const began = now();
    const rested = () =>
      now() - began > LOADED_QUIET && (isAtRest(LOADED_QUIET) || now() - began > RESTLESS);
    const waiting = () => selectShown(PASSWORD).some((field) => Reflect.get(field, "value"));
    const refused = () =>
      complaints({}).length > 0 ||
      channels.some(({ status, openedAt }) => status === 401 && openedAt > began - 500);
    await until(() => rested() && (!waiting() || refused()), ms);
  },

  /** All that the page shows once it is `ms` old. @param {number} ms */
  async textsAfter(ms) {
    await until(() => false, ms - performance.now());
    return leavesOf(document.body).filter(isRendered).map(contentOf);
  },

  launcher() {
    expectLauncherClick();
    return findLauncher(state.ui);
  },
  input: () => composer.input,
  submit: () => composer.submit,
  upload: () => findUpload(state.ui, composer.input),
  elementBlocks,
  describePage,
  likeliestSelector,

  markParts() {
    const input = currentInput(state.ui, composer);
    return markParts({
      input: [input],
      send: [findSubmit(state.ui, input)],
      upload: [findUpload(state.ui, input)],
      answer: currentTurn().answers.map(tightBlock),
    });
  },
};

const sendingCalls = {
  focusInput: () => composer.input.focus(),

  /**
   * Get ready to type. Null without an input; `selected` if typing now would replace its text.
   * @param {{isFirst?: boolean} | null} request
   */
  async compose(request) {
    await dismissDialogs();
    const { input } = composer;
    if (!input.isConnected) return null;
    const foreignMessage = request?.isFirst ? namedForeignMessage(input) : null;
    const button = findSubmit(state.ui, input);
    composer.submitWasFree = button !== null && isEnabled(button) && !valueOf(input).trim();
    noteIdleButtons();
    const isField = input instanceof HTMLTextAreaElement ||
      (input instanceof HTMLInputElement && input.type === "text");
    if (!isField || !isEnabled(input)) return { selected: false, foreignMessage };
    input.focus();
    input.select();
    return { selected: input.matches(":focus"), foreignMessage };
  },

  /**
   * The names of the files that the field would not let a person choose.
   * @param {{selectors: Ui, field: HTMLInputElement, files: {name: string, type: string}[]}} upload
   */
  beginUpload({ selectors, field, files }) {
    configure(selectors);
    uploading = new Uploading(state.ui, files.map(({ name }) => name), backgroundAddresses());
    return files.filter((file) => !accepts(field, file)).map(({ name }) => name);
  },

  /** @param {number} ms */
  async finishUpload(ms) {
    const outcome = await until(() => uploading?.outcome(), ms);
    // Or the next upload's request would be taken for the page's background traffic.
    uploading?.requests.forEach((channel) => turnChannels.add(channel));
    return outcome;
  },

  /**
   * Wait for the send button to be free. Gives what is typed, or null if the page dropped it.
   * @param {{submit: HTMLElement | null, ms: number}} request
   */
  async awaitSubmit({ submit, ms }) {
    const typed = () => (composer.input.isConnected && valueOf(composer.input).trim()) || null;
    const began = now();
    const free = () => {
      composer.submit = submit ?? findSubmit(state.ui, composer.input);
      return !typed() || (composer.submit ? isEnabled(composer.submit) : now() - began > 100);
    };
    await until(free, ms);
    return typed();
  },

  /**
   * Start the turn's clock. With `press`, send as well; else say where a click would.
   * @param {{request: TurnRequest, press: boolean}} arming
   */
  arm({ request, press }) {
    if (!composer.input.isConnected || !valueOf(composer.input).trim()) return null;
    if (!composer.submit?.isConnected) composer.submit = findSubmit(state.ui, composer.input);
    const button = composer.submit && isEnabled(composer.submit) ? composer.submit : null;
    if (button && !pointOn(button)) {
      button.scrollIntoView({ block: "nearest", behavior: "instant" });
    }
    const point = button && pointOn(button);
    if (!point && findDismissal(composer.input)) return null;
    noteIdleButtons();
    const { summary } = beginTurn(request);
    logDecision("send button", button ? selectorFor(button) : "none found");
    const pressed = Boolean(press && point && button?.matches("button") && isPresets(button));
    if (pressed) button?.click();
    const where = window === top ? point : null;
    return { pressed, button: Boolean(button), covered: !point, point: where, summary };
  },

  /**
   * Start the clock of a turn that the use of a control will begin.
   * @param {{selectors: Ui, request: TurnRequest, replaces: boolean}} arming
   */
  armAction({ selectors, request, replaces }) {
    configure(selectors);
    const earlier = state.turn;
    composer.submitWasFree = false;
    const turn = beginTurn(request);
    if (replaces && earlier) turn.replace(earlier);
    return turn.summary;
  },

  restartClock: () => currentTurn().restartClock(),
};

/** @param {Element} button */
const isPresets = (button) => select(state.ui.submit).includes(button);

const watchingCalls = {
  /**
   * The turn's report, or null if the page has not taken the question within `acceptMs`.
   * With `inFlight` it may give "served" first, so that the next question need not wait.
   * @param {object} watching
   * @param {number | null} watching.acceptMs
   * @param {boolean} watching.inFlight
   * @param {boolean} watching.clicked
   * @param {Ui} watching.selectors
   * @param {TurnRequest} watching.request
   * @param {import("./turn/turn.js").TurnSummary} watching.summary
   */
  async watch({ acceptMs, inFlight, clicked, selectors, request, summary }) {
    if (!state.turn) {
      await until(() => document.readyState !== "loading", request.timeoutMs);
      configure(selectors);
      composer.input = currentInput(state.ui, composer);
      beginTurn(request, summary);
    }
    const [turn, began] = [currentTurn(), now()];
    turn.clicked = clicked;
    const isIgnored = () => acceptMs !== null && now() - began > acceptMs && !turn.accepted;
    // It goes on between two calls, so that the time of the end does not wait for the harness.
    turn.watch ??= until(() => turn.look() ?? (isIgnored() && "ignored"), Infinity);
    const outcome = await (inFlight ? Promise.race([turn.watch, turn.served]) : turn.watch);
    if (outcome === "served") return outcome;
    turn.watch = null;
    if (outcome === "ignored" || !outcome) return null;
    trafficListeners.delete(turn.exchange);
    const refusal = outcome.end && uploading?.lateRefusal(turn);
    uploading = null;
    const described = describeOutcome(turn, refusal ? { ...outcome, problem: refusal } : outcome);
    if (outcome.end) await answerLoaded(turn);
    return { ...described, content: reportOf(turn) };
  },

  /** The turn's content without the texts that every visitor gets. @param {string[]} greeting */
  disregard(greeting) {
    currentTurn().finder.greeting = new Set(greeting);
    return reportOf(currentTurn());
  },

  steps: () => readSteps(currentTurn(), state.ui),

  answerElements: () => (state.turn ? answerElements(state.turn) : []),
};

async function storage() {
  const databases = (await indexedDB.databases()).map(({ name }) => [name, ""]);
  return Object.fromEntries([
    ...Object.entries(localStorage),
    ...Object.entries(sessionStorage),
    ...databases,
  ]);
}

/** The page now shows a new conversation. */
function forgetConversation() {
  backgroundAddresses();
  if (state.turn) trafficListeners.delete(state.turn.exchange);
  state.turn = null;
  forgetTouch();
}

const resettingCalls = {
  storage,
  forgetConversation,
  /** @param {number} ms */
  awaitNoForeignMessage: (ms) => until(foreignMessageIsGone, ms),

  /**
   * False if any of these names is still stored, as that of a database would be.
   * @param {string[]} names
   */
  async forget(names) {
    for (const name of names) {
      [localStorage, sessionStorage].forEach((store) => store.removeItem(name));
    }
    const stored = await storage();
    return !names.some((name) => name in stored);
  },

  /**
   * Press a preset's buttons for a new chat. True if the old conversation has left the page.
   * @param {{clicks: string[], ms: number}} request
   */
  async reset({ clicks, ms }) {
    const traces = [
      ...(state.turn?.answers.map(({ element }) => element) ?? []),
      ...(state.turn?.finder.echo ?? []),
    ];
    const gone = () => traces.every((node) => !node.isConnected);
    state.resetAt = now();
    for (const selector of clicks) {
      const control = await until(() => select(selector).at(0) ?? gone(), ms);
      if (!control) return false;
      if (control instanceof HTMLElement) control.click();
    }
    forgetConversation();
    return Boolean(await until(gone, ms));
  },
};

Object.defineProperty(window, "__chatHarness", {
  value: { ...findingCalls, ...sendingCalls, ...watchingCalls, ...resettingCalls, ...controlCalls },
});
