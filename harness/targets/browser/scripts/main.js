// @ts-nocheck: types are still to be added.
// What the harness calls. Each method is one round trip, and waits in the page.

import { composer, state } from "./state.js";
import { isButton, tightBlock } from "./answer/message.js";
import { readable } from "./answer/text.js";
import { readSteps } from "./answer/tool_steps.js";
import {
  findDismissal,
  findInput,
  findLauncher,
  findSubmit,
  findUpload,
  PASSWORD,
  pointOn,
  valueOf,
} from "./chat/controls.js";
import { markParts } from "./chat/outlines.js";
import { isAtRest, LOADED_QUIET, RESTLESS, sighting } from "./chat/readiness.js";
import { complaints } from "./chat/signs.js";
import { accepts, Uploading } from "./chat/uploads.js";
import { controlCalls } from "./controls/calls.js";
import { skipAnimations, until } from "./dom/changes.js";
import { select, selectShown } from "./dom/selectors.js";
import { contentOf, isEnabled, isRendered, leavesOf, now } from "./dom/tree.js";
import { framework } from "./network/framework_events.js";
import { channels, trafficListeners } from "./network/traffic.js";
import { answerElements, mayHoldGreeting, reportOf } from "./turn/report.js";
import { Turn } from "./turn/turn.js";

const turnChannels = new WeakSet();
let uploading = null;

function configure(selectors) {
  if (JSON.stringify(selectors) === JSON.stringify(state.ui)) return;
  state.ui = selectors;
  framework.learn(state.ui.traffic);
  if (state.ui.skip_animations) skipAnimations();
}

function backgroundAddresses() {
  for (
    const channel of state.turn?.exchange.where((each) => state.turn.exchange.isNew(each)) ?? []
  ) {
    turnChannels.add(channel);
  }
  const answering = new Set(
    channels.filter((channel) => turnChannels.has(channel)).map(({ address }) => address),
  );
  return new Set(
    channels.map(({ address }) => address).filter((address) => !answering.has(address)),
  );
}

const agent = {
  ...controlCalls,

  async survey(request) {
    configure(request.selectors);
    const settled = (seen) => !["loading", "starting", "idle"].includes(seen.state) && seen;
    return (await until(() => settled(sighting(request)), request.ms)) ?? sighting(request);
  },

  async awaitLogin(ms) {
    const began = now();
    const rested = () =>
      now() - began > LOADED_QUIET && (isAtRest(LOADED_QUIET) || now() - began > RESTLESS);
    const waiting = () => selectShown(PASSWORD).some(({ value }) => value);
    const refused = () =>
      complaints({}).length > 0 ||
      channels.some(({ status, openedAt }) => status === 401 && openedAt > began - 500);
    await until(() => rested() && (!waiting() || refused()), ms);
  },

  /** All that the page shows once it is `ms` old. */
  async textsAfter(ms) {
    await until(() => false, ms - performance.now());
    return leavesOf(document.body).filter(isRendered).map(contentOf);
  },

  launcher: () => findLauncher(state.ui),
  input: () => composer.input,
  focusInput: () => composer.input.focus(),
  submit: () => composer.submit,
  upload: () => findUpload(state.ui, composer.input),
  text: (element) => readable(element, isButton),

  /** Get ready to type. Null without an input; `selected` if typing now would replace its text. */
  async compose() {
    const dismissal = composer.input?.isConnected && findDismissal(composer.input);
    if (dismissal) {
      dismissal.click();
      await until(() => pointOn(composer.input), RESTLESS);
    }
    if (!composer.input?.isConnected) return null;
    const button = findSubmit(state.ui, composer.input);
    composer.submitWasFree = Boolean(button) && isEnabled(button) &&
      !valueOf(composer.input).trim();
    const { input } = composer;
    const plain = ["textarea", "text"].includes(input.type) && isEnabled(input);
    if (plain) {
      input.focus();
      input.select();
    }
    return { selected: plain && input.matches(":focus") };
  },

  /** The names of the files that the field would not let a person choose. */
  beginUpload({ selectors, field, files }) {
    configure(selectors);
    uploading = new Uploading(
      state.ui,
      files.map(({ name }) => name),
      backgroundAddresses(),
    );
    return files.filter((file) => !accepts(field, file)).map(({ name }) => name);
  },

  async finishUpload(ms) {
    const outcome = await until(() => uploading.outcome(), ms);
    // Or the next upload's request would be taken for the page's background traffic.
    for (const channel of uploading.requests) turnChannels.add(channel);
    return outcome;
  },

  /** Wait for the send button to be free. Gives what is typed, or null if the page dropped it. */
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

  /** Start the turn's clock. With `press`, send as well; else say where a click would. */
  arm({ request, press }) {
    if (!composer.input.isConnected || !valueOf(composer.input).trim()) return null;
    if (!composer.submit?.isConnected) composer.submit = findSubmit(state.ui, composer.input);
    const button = composer.submit && isEnabled(composer.submit) ? composer.submit : null;
    if (button && !pointOn(button)) {
      button.scrollIntoView({ block: "nearest", behavior: "instant" });
    }
    const point = button && pointOn(button);
    if (!point && findDismissal(composer.input)) return null;
    state.turn = new Turn(state.ui, request, composer, backgroundAddresses());
    const pressed = Boolean(press && point);
    if (pressed) button.click();
    return {
      pressed,
      button: Boolean(button),
      covered: !point,
      point: window === top ? point : null,
      summary: state.turn.summary,
    };
  },

  /** Start the clock of a turn that the use of a control will begin. */
  armAction({ selectors, request, replaces }) {
    configure(selectors);
    const earlier = state.turn;
    composer.submitWasFree = false;
    state.turn = new Turn(state.ui, request, composer, backgroundAddresses());
    if (replaces && earlier) state.turn.replace(earlier);
    return state.turn.summary;
  },

  /**
   * The turn's report, or null if the page has not taken the question within `acceptMs`.
   * With `inFlight` it may give `{served}` first, so that the next question need not wait.
   */
  async watch({ timeoutMs, acceptMs, inFlight, clicked, selectors, request, summary }) {
    if (!state.turn) {
      await until(() => document.readyState !== "loading", timeoutMs);
      configure(selectors);
      composer.input = findInput(state.ui).element ?? document.createElement("input");
      state.turn = new Turn(state.ui, request, composer, new Set(), summary);
    }
    const began = now();
    state.turn.clicked = clicked;
    const ignored = () =>
      acceptMs !== null && now() - began > acceptMs && !state.turn.accepted && "ignored";
    // It goes on between two calls, so that the time of the end does not wait for the harness.
    state.turn.watch ??= until(
      () => state.turn.look() ?? ignored(),
      state.turn.sentAt + timeoutMs - now(),
    );
    const outcome =
      await (inFlight ? Promise.race([state.turn.watch, state.turn.served]) : state.turn.watch);
    if (outcome === "served") return { served: true };
    state.turn.watch = null;
    if (outcome === "ignored") return null;
    trafficListeners.delete(state.turn.exchange);
    const refusal = outcome?.endedBy && uploading?.lateRefusal(state.turn);
    uploading = null;
    return {
      ...reportOf(state.turn),
      ...outcome,
      ...(refusal ? { fault: refusal } : {}),
      mayHoldGreeting: Boolean(outcome?.endedBy) && mayHoldGreeting(state.turn, outcome.confirmed),
      pageAgeSeconds: (state.turn.lastMessageAt - (state.resetAt || performance.timeOrigin)) / 1000,
    };
  },

  disregard(greeting) {
    state.turn.finder.greeting = new Set(greeting);
    return reportOf(state.turn);
  },

  restartClock() {
    state.turn.sentAt = now();
  },

  steps: () => readSteps(state.turn, state.ui),

  answerElements: (attribute) => (state.turn ? answerElements(state.turn, attribute) : []),

  markParts() {
    const input = composer.input.isConnected ? composer.input : findInput(state.ui).element;
    const answer = state.turn.answers.map(tightBlock);
    return markParts({
      input: [input],
      send: [findSubmit(state.ui, input)],
      upload: [findUpload(state.ui, input)],
      answer,
    });
  },

  async storage() {
    const databases = (await indexedDB.databases()).map(({ name }) => [name, ""]);
    return Object.fromEntries([
      ...Object.entries(localStorage),
      ...Object.entries(sessionStorage),
      ...databases,
    ]);
  },

  /** False if any of these names is still stored, as that of a database would be. */
  async forget(names) {
    for (const name of names) {
      [localStorage, sessionStorage].forEach((store) => store.removeItem(name));
    }
    const stored = await agent.storage();
    return !names.some((name) => name in stored);
  },

  /** Press a preset's buttons for a new chat. True if the old conversation has left the page. */
  async reset({ clicks, ms }) {
    const traces = [
      ...(state.turn?.answers.map(({ element }) => element) ?? []),
      ...(state.turn?.finder.echo ?? []),
    ];
    const gone = () => traces.every((node) => !node.isConnected);
    state.resetAt = now();
    for (const selector of clicks) {
      const control = await until(() => select(selector)[0] ?? gone(), ms);
      if (!control) return false;
      if (control !== true) control.click();
    }
    state.turn = null;
    return Boolean(await until(gone, ms));
  },
};

Object.defineProperty(window, "__chatHarness", { value: agent });
