// @ts-nocheck: types are still to be added.
// Following an upload until the chat has taken the files or refused them.

import { Baseline } from "../answer/new_content.js";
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
import { channelFailure } from "../network/exchange.js";
import { channels, openedFiles } from "../network/traffic.js";
import { isAtRest, LOADED_QUIET, RESTLESS } from "./readiness.js";
import { complaints, failure, newComplaint, shownSpinners } from "./signs.js";
import { TEXTS } from "./vocabulary.js";

export function accepts(field, { name, type }) {
  const kinds = field.accept.toLowerCase().split(",").map(squeezed).filter(Boolean);
  const fits = (kind) =>
    ["*", "*/*", type].includes(kind) ||
    name.toLowerCase().endsWith(kind) ||
    (kind.endsWith("/*") && type.startsWith(kind.slice(0, -1)));
  return !kinds.length || kinds.some(fits);
}

export class Uploading {
  constructor(ui, names, background) {
    names.forEach((name) => openedFiles.delete(name));
    Object.assign(this, { ui, names, background, baseline: new Baseline() });
    this.standingComplaints = complaints(ui);
    this.standingSpinners = new Set(shownSpinners());
    this.standingFiles = select(ui.uploaded).length;
    this.standingTexts = new Set(leavesOf(document.body).filter(isRendered).map(contentOf));
  }

  get requests() {
    const own = ({ openedAt, method, address }) =>
      openedAt >= this.baseline.at && method !== "GET" && !this.background.has(address);
    return channels.filter(own);
  }

  /** A text that has appeared since the files were chosen. */
  says(wording, test = () => true) {
    const isNew = (leaf) => isText(leaf) && !this.standingTexts.has(contentOf(leaf));
    return leavesOf(document.body).find(
      (leaf) => isNew(leaf) && wording.test(leaf.data) && isRendered(leaf) && test(leaf),
    )?.data;
  }

  refusal() {
    const refused = this.requests.find(({ status, broken }) => status >= 400 || broken);
    if (refused) return channelFailure(refused);
    const replies = this.requests.map(({ received }) => received.slice(0, 300));
    const text = newComplaint(complaints(this.ui), this.standingComplaints)?.text ??
      this.says(TEXTS.refusal) ??
      replies.find((reply) => TEXTS.refusingReply.test(reply));
    return text === undefined ? null : failure(squeezed(text), "The chat refused the file");
  }

  /** A refusal that came only after sending: beside the answer, or as one more message. */
  lateRefusal({ messages, answers, finder, toolSteps, reasoningSteps }) {
    const isNote = ({ leaves }) => answers.length > 1 && leaves.length === 1;
    const spoken = messages.filter((message) => !isNote(message)).map(({ element }) => element);
    const elsewhere = [...spoken, ...toolSteps, ...reasoningSteps, ...(finder.echo ?? [])];
    const refuses = (leaf) =>
      leaf.data.length < 150 &&
      TEXTS.file.test(leaf.data) &&
      !letters(finder.question).includes(letters(leaf.data)) &&
      !elsewhere.some((node) => contains(node, leaf));
    const text = this.says(TEXTS.refusal, refuses);
    return text && failure(squeezed(text), "The chat refused the file");
  }

  /** `{fault}` or `{}` once the upload is over. */
  outcome() {
    const { ui, requests } = this;
    if (requests.length) this.names.forEach((name) => openedFiles.add(name));
    const fault = this.refusal();
    if (fault) return { fault };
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
    const rested = now() - Math.max(this.baseline.at, ...requests.map(({ closedAt }) => closedAt));
    return rested > RESTLESS || (!ui.uploaded && rested > LOADED_QUIET && isAtRest(LOADED_QUIET))
      ? {}
      : null;
  }
}
