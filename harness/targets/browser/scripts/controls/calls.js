// What Python calls to use a chat's own controls. It clicks them itself, as a person would.

import { findSubmit, pointOn, valueOf } from "../chat/controls.js";
import { until } from "../dom/changes.js";
import { contentOf, isEnabled, isRendered, isShown, now } from "../dom/tree.js";
import { isKeepAlive } from "../network/frames.js";
import { trafficListeners } from "../network/traffic.js";
import { composer, state } from "../state.js";
import {
  findCommentField,
  findConfirmation,
  findControl,
  findEditor,
  findEditorSubmit,
  findLabelled,
  lastMessages,
  offeredFiles,
  offeredLabels,
  shownButtons,
} from "./finding.js";
import { shownLines } from "./page_text.js";

/** @typedef {import("./finding.js").LastTexts} LastTexts */
/** @typedef {keyof typeof import("./labels.js").CONTROLS} ControlName */

/** What a chat adds by itself when it is stopped. */
const STOPPED =
  /^.{0,40}(\b(stopped|cancell?ed|interrupted|aborted)\b|已?(停止|取消|中断)).{0,30}$/is;

/** What has happened since `beginObserving`. */
const observed = {
  /** The turn before the one that is observed. */
  earlier: state.turn,
  messagesSent: 0,
  changes: 0,
  /** Whether the turn before used the network. A bot may also run in the page. */
  hasServer: true,
  /** The buttons that were shown. @type {Set<Element>} */
  buttons: new Set(),
  /** @type {{at: number, length: number} | null} */
  stopPress: null,
};
const sentCounter = {
  /** @type {(channel: {kind: string, query: string}, text: string) => void} */
  sent({ kind, query }, text) {
    const frame = text.slice(query.length).trim();
    const isBinary = !frame;
    if (kind === "socket" && (isBinary || !isKeepAlive(frame))) observed.messagesSent += 1;
  },
  received() {},
};
const changeCounter = new MutationObserver(() => (observed.changes += 1));

/** @returns {import("../faults/fault.js").NetworkFault | undefined} */
const networkFault = () => Reflect.get(window, "__chatHarnessFault");
const observedTurn = () => (state.turn === observed.earlier ? null : state.turn);

function answerLength() {
  const turn = observedTurn();
  turn?.read();
  const said = turn?.answers.filter(({ text }, index) => !index || !STOPPED.test(text)) ?? [];
  return said.reduce((sum, { text }) => sum + text.length, 0);
}

export const controlCalls = {
  /** @param {{name: ControlName, texts: LastTexts, ms: number}} request */
  findControl: ({ name, texts, ms }) => until(() => findControl(name, texts), ms),

  /** @param {{label: string, texts: LastTexts, ms: number}} request */
  async findLabelled({ label, texts, ms }) {
    const enabled = (/** @type {Element | null} */ found) => found && isEnabled(found) && found;
    return (await until(() => enabled(findLabelled(label, texts)), ms)) ??
      findLabelled(label, texts);
  },

  /** @param {{opener: Element, ms: number}} request */
  findConfirmation: ({ opener, ms }) => until(() => findConfirmation(opener, observed.buttons), ms),
  findCommentField,
  /** @param {{question: string, ms: number}} request */
  findEditor: ({ question, ms }) => until(() => findEditor(question), ms),
  findEditorSubmit,
  offeredLabels,
  /** @param {LastTexts} texts */
  offeredFiles: (texts) => offeredFiles(texts).map(({ name, url }) => ({ name, url })),
  /** @param {{texts: LastTexts, index: number}} request */
  fileControl: ({ texts, index }) => offeredFiles(texts)[index]?.control,
  /** @param {LastTexts} texts */
  lastQuestion: (texts) => lastMessages(texts).question,
  /** @param {LastTexts} texts */
  lastAnswer: (texts) => lastMessages(texts).answers.at(-1),
  /** @param {{element: Element, ms: number}} request */
  awaitShown: ({ element, ms }) => until(() => isShown(element), ms),

  shownLines: () => shownLines(),
  /** @param {LastTexts} texts */
  linesBesideAnswer: (texts) => shownLines(lastMessages(texts).answers),

  /** Whether the page still shows the last question in the node in which it first did. */
  showsOwnEcho() {
    const echo = state.turn?.finder.echo?.[0];
    const spellsIt = echo && state.turn?.request.text.includes(contentOf(echo));
    return Boolean(spellsIt && echo.isConnected && isRendered(echo));
  },

  /** The state of the chat's input. Null if it has none. */
  inputState() {
    const { input } = composer;
    if (!input?.isConnected) return null;
    return {
      text: valueOf(input),
      isEnabled: isEnabled(input),
      isOneLine: input.localName === "input",
      maxLength: Number(input.getAttribute("maxlength") ?? 0),
    };
  },

  enabledSubmit() {
    const button = state.ui && composer.input && findSubmit(state.ui, composer.input);
    return button && isEnabled(button) ? button : null;
  },

  beginObserving() {
    Object.assign(observed, { earlier: state.turn, messagesSent: 0, changes: 0, stopPress: null });
    observed.hasServer = !state.turn || state.turn.exchange.vital.length > 0;
    observed.buttons = new Set(shownButtons());
    trafficListeners.add(sentCounter);
    const all = { subtree: true, childList: true, characterData: true, attributes: true };
    changeCounter.observe(composer.input?.getRootNode() ?? document, all);
  },

  observed() {
    const { messagesSent, changes, hasServer } = observed;
    return { messagesSent, changes, hasServer };
  },

  /** All that the server has said in the observed turn. */
  sentText: () => observedTurn()?.exchange.sentTexts.map(({ text }) => text).join(" ") ?? "",

  /** End the observed turn now, whatever the page shows. */
  endObservedTurn: () => observedTurn()?.endNow("ended by the harness"),

  endObserving() {
    trafficListeners.delete(sentCounter);
    changeCounter.disconnect();
  },

  /** @param {number} ms */
  awaitFirstWords: (ms) => until(() => Boolean(observedTurn()) && answerLength() > 0, ms),

  hasShownStop: () => observedTurn()?.ending.signs.has("stop"),

  async isAnswerGrowing() {
    const length = answerLength();
    return Boolean(await until(() => answerLength() > length, 500));
  },

  /**
   * Time a click on this control from the moment at which it lands. False if none can.
   * @param {Element} control
   */
  expectStopPress(control) {
    if (!pointOn(control)) control.scrollIntoView({ block: "nearest", behavior: "instant" });
    if (!isEnabled(control) || !pointOn(control)) return false;
    const note = () => {
      if (!observed.stopPress) observed.messagesSent = 0;
      observed.stopPress = { at: now(), length: answerLength() };
      const turn = observedTurn();
      if (turn) turn.stopped = true;
    };
    for (const type of ["pointerdown", "click"]) {
      control.addEventListener(type, note, { capture: true, once: true });
    }
    return true;
  },

  /**
   * How long after the press the answer last grew. Null if Stop was not pressed.
   * @param {{allowedMs: number, watchMs: number}} request
   */
  async growthAfterStop({ allowedMs, watchMs }) {
    const press = observed.stopPress;
    if (!press) return null;
    let [longest, grewMs] = [press.length, 0];
    const grewTooLate = () => {
      const length = answerLength();
      if (length > longest) [longest, grewMs] = [length, now() - press.at];
      return grewMs > allowedMs;
    };
    await until(grewTooLate, press.at + watchMs - now());
    return { grewMs, characters: longest - press.length, messagesSent: observed.messagesSent };
  },

  /** @param {{kind: import("../faults/fault.js").FaultKind, question: string}} request */
  beginFault: ({ kind, question }) => networkFault()?.begin(kind, question),

  /** Cut at the first words, and give the lines shown then. @param {number} ms */
  async cutAtFirstWords(ms) {
    const fault = networkFault();
    const hasWords = () => Boolean(observedTurn()) && answerLength() > 0;
    if (!fault || !(await until(() => fault.isDown || hasWords(), ms))) return null;
    if (fault.isDown) return [];
    fault.cut();
    return shownLines();
  },

  /** Bring the network back, and say what the fault did. */
  endFault() {
    const fault = networkFault();
    fault?.end();
    return { broken: fault?.broken ?? 0, lost: Math.min(fault?.lost ?? 0, 1000) };
  },

  /** @param {number} ms */
  awaitSocket: (ms) => until(() => !networkFault()?.lacksSocket, ms),
};
