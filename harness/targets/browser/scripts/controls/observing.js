// What a page sends and changes while a control is used.

import { isKeepAlive } from "../network/frames.js";
import { framework } from "../network/framework_events.js";
import { trafficListeners } from "../network/traffic.js";
import { composer, state } from "../state.js";
import { shownButtons } from "./finding.js";

/** What a chat adds by itself when it is stopped: a message, or a mark at the answer's end. */
const STOPPED =
  /^.{0,40}(\b(stopped|cancell?ed|interrupted|aborted)\b|已?(停止|取消|中断)).{0,30}$/is;
const STOPPED_MARK =
  /\s*[[(（—–][^[(（]{0,20}(stopped|cancell?ed|interrupted|停止|中断)[^[(（]{0,20}$/i;

/** What has happened since `beginObserving`. */
export const observed = {
  /** The turn before the one that is observed. */
  earlier: state.turn,
  messagesSent: 0,
  changes: 0,
  /** Whether the server has said that it stopped, and had not ended the turn before that. */
  serverStopped: false,
  /** Whether the turn before used the network. A bot may also run in the page. */
  hasServer: true,
  /** The buttons that were shown. @type {Set<Element>} */
  buttons: new Set(),
};
const sentCounter = {
  /** @type {(channel: {kind: string, query: string}, text: string) => void} */
  sent({ kind, query }, text) {
    const frame = text.slice(query.length).trim();
    const isBlob = !frame;
    if (kind === "socket" && (isBlob || !isKeepAlive(frame))) observed.messagesSent += 1;
  },
  /** @type {(channel: unknown, text: string) => void} */
  received(_, text) {
    const hasEnded = !framework.working && framework.endedAt > (observedTurn()?.sentAt ?? 0);
    observed.serverStopped ||= !hasEnded && /\b(stopped|aborted)\b/i.test(text);
  },
};
const changeCounter = new MutationObserver(() => (observed.changes += 1));

export function beginObserving() {
  Object.assign(observed, { earlier: state.turn, messagesSent: 0, changes: 0 });
  observed.hasServer = !state.turn || state.turn.exchange.vital.length > 0;
  observed.buttons = new Set(shownButtons());
  trafficListeners.add(sentCounter);
  const all = { subtree: true, childList: true, characterData: true, attributes: true };
  changeCounter.observe(composer.input?.getRootNode() ?? document, all);
}

export function endObserving() {
  trafficListeners.delete(sentCounter);
  changeCounter.disconnect();
}

export const observedTurn = () => (state.turn === observed.earlier ? null : state.turn);

export const saysStopped = () =>
  observedTurn()?.answers.slice(1).some(({ text }) => STOPPED.test(text)) ?? false;

/** The characters of the observed turn's answer so far. */
export function answerLength() {
  const turn = observedTurn();
  turn?.read();
  const said = turn?.answers.filter(({ text }, index) => !index || !STOPPED.test(text)) ?? [];
  return said.reduce((sum, { text }) => sum + text.replace(STOPPED_MARK, "").length, 0);
}
