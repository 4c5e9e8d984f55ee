// Following an upload until the chat has taken the files or refused them.

import { select, selectShown } from "../dom/selectors.js";
import {
  contains,
  contentOf,
  isRendered,
  isText,
  leavesOf,
  letters,
  now,
  squeezed,
} from "../dom/tree.js";
import { channels, openedFiles } from "../network/traffic.js";
import { isAtRest, LOADED_QUIET, RESTLESS } from "./readiness.js";
import { channelFailure, complaints, failure, newComplaint } from "./errors.js";
import { shownSpinners } from "./signs.js";
import { TEXTS } from "./vocabulary.js";

/** @type {(field: HTMLInputElement, file: {name: string, type: string}) => boolean} */
export function accepts(field, { name, type }) {
  const kinds = field.accept.toLowerCase().split(",").map(squeezed).filter(Boolean);
  /** @param {string} kind */
  const fits = (kind) =>
    ["*", "*/*", type].includes(kind) ||
    name.toLowerCase().endsWith(kind) ||
    (kind.endsWith("/*") && type.startsWith(kind.slice(0, -1)));
  return !kinds.length || kinds.some(fits);
}

export class Uploading {
  /**
   * @param {import("../state.js").Ui} ui
   * @param {string[]} names
   * @param {Set<string>} background
   */
  constructor(ui, names, background) {
    names.forEach((name) => openedFiles.delete(name));
    this.ui = ui;
    this.names = names;
    this.background = background;
    this.startedAt = now();
    this.standingComplaints = complaints(ui);
    this.standingSpinners = new Set(shownSpinners());
    this.standingFiles = select(ui.uploaded).length;
    this.standingTexts = new Set(leavesOf(document.body).filter(isRendered).map(contentOf));
  }

  get requests() {
    return channels.filter(({ openedAt, method, address }) =>
      openedAt >= this.startedAt && method !== "GET" && !this.background.has(address)
    );
  }

  /**
   * A text that has appeared since the files were chosen.
   * @param {RegExp} wording
   * @param {(leaf: Text) => boolean} test
   */
  says(wording, test = () => true) {
    return leavesOf(document.body).filter(isText).find((leaf) =>
      !this.standingTexts.has(contentOf(leaf)) && wording.test(leaf.data) && isRendered(leaf) &&
      test(leaf)
    )?.data;
  }

  refusal() {
    const refused = this.requests.find(({ status, broken }) => status >= 400 || broken);
    if (refused) return channelFailure(refused);
    const replies = this.requests.map(({ received }) => received);
    const text = newComplaint(complaints(this.ui), this.standingComplaints)?.text ??
      this.says(TEXTS.refusal) ??
      replies.find((reply) => TEXTS.refusingReply.test(reply));
    return text === undefined ? null : failure(squeezed(text), "refusedFile");
  }

  /**
   * A refusal that came only after sending: beside the answer, or as one more message.
   * @param {import("../turn/turn.js").Turn} turn
   */
  lateRefusal({ messages, answers, finder, toolSteps, reasoningSteps }) {
    const spoken = messages
      .filter(({ leaves }) => answers.length < 2 || leaves.length !== 1)
      .map(({ element }) => element);
    const elsewhere = [...spoken, ...toolSteps, ...reasoningSteps, ...(finder.echo ?? [])];
    /** @param {Text} leaf */
    const refuses = (leaf) =>
      leaf.data.length < 150 &&
      TEXTS.file.test(leaf.data) &&
      !letters(finder.question).includes(letters(leaf.data)) &&
      !elsewhere.some((node) => contains(node, leaf));
    const text = this.says(TEXTS.refusal, refuses);
    return text ? failure(squeezed(text), "refusedFile") : null;
  }

  /** `{problem}` or `{}` once the upload is over. */
  outcome() {
    const { ui, requests } = this;
    if (requests.length) this.names.forEach((name) => openedFiles.add(name));
    const problem = this.refusal();
    if (problem) return { problem };
    if (requests.some(({ closedAt }) => !closedAt) || selectShown(ui.uploading).length) return null;
    if (requests.length && select(ui.uploaded).length >= this.standingFiles + this.names.length) {
      return {};
    }
    if (
      shownSpinners().some((spinner) => !this.standingSpinners.has(spinner)) ||
      this.says(TEXTS.uploading)
    ) {
      return null;
    }
    const rested = now() - Math.max(this.startedAt, ...requests.map(({ closedAt }) => closedAt));
    return rested > RESTLESS || (!ui.uploaded && rested > LOADED_QUIET && isAtRest(LOADED_QUIET))
      ? {}
      : null;
  }
}
