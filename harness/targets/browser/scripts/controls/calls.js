// What Python calls to use a chat's own controls. It clicks all but Stop itself.

import { findSubmit, valueOf } from "../chat/controls.js";
import { until } from "../dom/changes.js";
import { contentOf, isEnabled, isRendered, isShown } from "../dom/tree.js";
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
} from "./finding.js";
import { answerLength, beginObserving, endObserving, observed, observedTurn } from "./observing.js";
import { shownLines } from "./page_text.js";
import { pressStop } from "./stopping.js";

/** @typedef {import("./finding.js").LastTexts} LastTexts */
/** @typedef {keyof typeof import("./labels.js").CONTROLS} ControlName */

/** @returns {import("../faults/fault.js").NetworkFault | undefined} */
const networkFault = () => Reflect.get(window, "__chatHarnessFault");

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

  beginObserving,
  endObserving,

  observed() {
    const { messagesSent, changes, hasServer } = observed;
    return { messagesSent, changes, hasServer };
  },

  /** All that the server has said in the observed turn. */
  sentText: () => observedTurn()?.exchange.sentTexts.map(({ text }) => text).join(" ") ?? "",

  /** End the observed turn now, whatever the page shows. */
  endObservedTurn: () => observedTurn()?.endNow("ended by the harness"),

  pressStop,
  hasShownStop: () => observedTurn()?.ending.signs.has("stop"),

  async isAnswerGrowing() {
    const length = answerLength();
    return Boolean(await until(() => answerLength() > length, 500));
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
    if (!fault?.kind) return null; // The page has been loaded again.
    fault.end();
    return { broken: fault.broken, lost: Math.min(fault.lost, 1000) };
  },

  /** @param {number} ms */
  awaitSocket: (ms) => until(() => !networkFault()?.lacksSocket, ms),
};
