// Finding the controls of a conversation from their labels, their icons and their places.

import { isSurrounding } from "../answer/new_content.js";
import {
  BUTTONS,
  buttonsBeside,
  FIELDS,
  findInput,
  gapBetween,
  valueOf,
} from "../chat/controls.js";
import { select } from "../dom/selectors.js";
import {
  ancestry,
  blockOf,
  comesAfter,
  commonAncestor,
  contains,
  dataOf,
  elementOf,
  isEnabled,
  isRendered,
  isShown,
  leavesOf,
  letters,
  namesOf,
  parentOf,
  rawText,
  squeezed,
  within,
} from "../dom/tree.js";
import { composer, state } from "../state.js";
import { CONTROLS, fit, labelsOf } from "./labels.js";

/**
 * @typedef {object} LastTexts What Python knows of the last question and its answer.
 * @property {string} question
 * @property {string} answer
 *
 * @typedef {object} LastMessages
 * @property {Element | undefined} question
 * @property {Element[]} answers
 */

const CLICKABLE =
  `${BUTTONS}, a, summary, label, [onclick], [tabindex="0"], [role=link], [role=menuitem], [role=option], [role=radio]`;
const DIALOGS =
  "dialog[open], [role=dialog], [role=alertdialog], [aria-modal=true], .modal, .dialog, [class*=popconfirm]";
const CONFIRMS =
  /\b(confirm|submit|send|save|update|ok|yes|continue|clear|delete|reset|check|done|new chat)\b|确[定认]|提交|发送|保存|清[空除]|是|[✓✔]/u;
/** Outside a dialog, only such a label sets a confirmation apart from a bot's quick reply. */
const ONLY_CONFIRMS = /^(confirm|submit|send|save|ok|确[定认]|提交|发送)(feedback|反馈|评价)?$/;
const CANCELS = /\b(cancel|close|no|keep|back|dismiss|discard)\b|取消|关闭/;
const FILE_NAME =
  /[^\s/\\:"]+\.(csv|tsv|xlsx?|docx?|pptx?|pdf|txt|md|json|xml|zip|ics|png|jpe?g)\b/i;
const NEAR_INPUT = 150;
const DOWNLOADS = /\b(download|export|save as)\b|下载|导出|[⬇⤓]/u;

/** An element that only a pointer cursor marks as a control. @param {Element} element */
function looksClickable(element) {
  /** @param {Element | null} each */
  const points = (each) => each !== null && getComputedStyle(each).cursor === "pointer";
  return points(element) && !points(parentOf(element));
}

/** All that a person could click, were the pointer in the right place. */
function clickables() {
  return select("body *").filter(
    (element) => (element.matches(CLICKABLE) || looksClickable(element)) && isRendered(element),
  );
}

/** The last block that spells the start or the end of a text. After a reload, no node is known. */
function lastBlockOf(/** @type {string} */ text) {
  const wanted = letters(text);
  const blocks = Map.groupBy(leavesOf(document.body).filter(isRendered), blockOf);
  return [...blocks].findLast(([block, leaves]) => {
    const shown = letters(leaves.map(dataOf).join(""));
    const isPart = shown.length >= Math.min(8, wanted.length) && wanted.includes(shown);
    const isElsewhere = (/** @type {Element} */ outer) =>
      outer.matches(BUTTONS) || (composer.input && isSurrounding(outer, composer.input));
    return shown && isPart && !ancestry(block).some(isElsewhere);
  })?.[0];
}

/** @type {(texts: LastTexts) => LastMessages} */
export function lastMessages(texts) {
  const { turn } = state;
  if (turn?.answers.some(({ element }) => !element.isConnected)) turn.read();
  const answers = turn?.answers.map(({ element }) => element) ?? [];
  const echo = turn?.finder.echo?.[0];
  return {
    question: echo?.isConnected ? elementOf(echo) : lastBlockOf(texts.question),
    answers: answers.length ? answers : [lastBlockOf(texts.answer) ?? []].flat(),
  };
}

/** @type {(first: Node, second: Node | undefined) => number} */
const sharedDepth = (first, second) => ancestry(commonAncestor(first, second)).length;

/** Whether a control is in the list of messages, but belongs to another message than `own`. */
function isAnothers(
  /** @type {Element} */ control,
  /** @type {Element} */ own,
  /** @type {Element | undefined} */ other,
) {
  const list = other && commonAncestor(own, other);
  if (!other || !contains(list, control) || contains(own, control)) return false;
  if (sharedDepth(control, other) > sharedDepth(control, own)) return true;
  const isBeyondOther = comesAfter(control, other) !== comesAfter(own, other);
  return isBeyondOther && sharedDepth(control, own) === ancestry(list).length;
}

/** @type {(candidates: Element[], rank: (element: Element) => (number | boolean)[]) => Element | null} */
function highest(candidates, rank) {
  const ranked = candidates.map((element) => ({ element, rank: rank(element).map(Number) }));
  ranked.sort((a, b) => a.rank.map((value, at) => value - b.rank[at]).find(Boolean) ?? 0);
  return ranked.at(-1)?.element ?? null;
}

/** The innermost of these: a row of buttons may look clickable too. @param {Element[]} elements */
const innermost = (elements) =>
  elements.filter((outer) =>
    outer.matches(BUTTONS) || !elements.some((inner) => inner !== outer && contains(outer, inner))
  );

/** The turn knows a Stop button by its icon, or by its taking the send button's place. */
export function findStop() {
  const signs = state.turn?.signs.current();
  const named = innermost(clickables().filter((one) => fit(one, CONTROLS.stop) && isShown(one)));
  const isNear = (/** @type {Element} */ control) =>
    composer.input && gapBetween(control, composer.input) < NEAR_INPUT;
  // Further away, a bare "Cancel" may be one of the bot's buttons.
  const sure = named.filter((one) => isNear(one) || !/^(cancel|取消)$/i.test(rawText(one)));
  const unnamed = signs?.newButton.filter((button) => !labelsOf(button).some(letters)) ?? [];
  return highest(
    [...(signs?.stop ?? []), ...sure],
    (one) => [isEnabled(one), Boolean(isNear(one))],
  ) ??
    (unnamed.length === 1 ? unnamed[0] : null);
}

/** @type {(name: keyof typeof CONTROLS, texts: LastTexts) => Element | null} */
export function findControl(name, texts) {
  if (name === "stop") return findStop();
  /** @type {import("./labels.js").ControlKind} */
  const kind = CONTROLS[name];
  const candidates = innermost(clickables().filter((control) => fit(control, kind)));
  const { question, answers } = lastMessages(texts);
  if (kind.of === "page") {
    const inAnswer = (/** @type {Element} */ control) => answers.some((a) => contains(a, control));
    const described = (/** @type {Element} */ control) =>
      `${labelsOf(control)} ${namesOf(control)}`.toLowerCase();
    return highest(candidates, (control) => [
      isEnabled(control),
      !inAnswer(control),
      /\bnew\b|新/.test(described(control)), // "Clear" may delete what "New" keeps.
      fit(control, kind),
      /chat|conversation|对话|会话/.test(described(control)),
      composer.input ? -gapBetween(control, composer.input) : 0,
    ]);
  }
  const [own, other] = kind.of === "answer" ? [answers.at(-1), question] : [question, answers[0]];
  if (!own) return null;
  const list = other && commonAncestor(own, other);
  const isInPlace = (/** @type {Element} */ control) =>
    !isAnothers(control, own, other) && !isOnCode(control, own) &&
    // One that is offered for the whole chat, as beside its input, must have a clear label.
    (!list || contains(list, control) || fit(control, kind) === 2) &&
    !(composer.input && ancestry(control).some((outer) => isSurrounding(outer, composer.input)));
  return highest(candidates.filter(isInPlace), (control) => [
    sharedDepth(control, own),
    comesAfter(control, own) || contains(own, control),
    -Math.round(gapBetween(control, own) / 40),
    fit(control, kind),
  ]);
}

/** The button of a code block, which copies only that block. */
function isOnCode(/** @type {Element} */ control, /** @type {Element} */ message) {
  const near = ancestry(control).slice(1, 4).filter((outer) => !contains(outer, message));
  const holdsOnlyCode = (/** @type {Element} */ outer) =>
    select("pre", outer).length > 0 && !select("p", outer).length;
  return Boolean(within(control, "pre")) || near.some(holdsOnlyCode);
}

/** Emoji, punctuation and letter case make no difference. @param {string} label */
const plain = (label) => letters(label) || squeezed(label);

/** The newest control with this label. @type {(label: string, texts: LastTexts) => Element | null} */
export function findLabelled(label, texts) {
  const says = (/** @type {Element} */ control) =>
    labelsOf(control).map(plain).includes(plain(label));
  const { question, answers } = lastMessages(texts);
  const answer = answers.at(-1);
  return highest(innermost(clickables().filter(says)), (control) => [
    isEnabled(control),
    Boolean(within(control, DIALOGS)),
    !answer || !isAnothers(control, answer, question),
    answer ? sharedDepth(control, answer) : 0,
  ]);
}

/** The labels of the buttons that came with the last answer. */
export function offeredLabels(/** @type {LastTexts} */ texts) {
  const { question, answers: [answer] } = lastMessages(texts);
  const list = answer && question ? commonAncestor(answer, question) : answer;
  const offered = innermost(shownButtons()).filter((button) =>
    contains(list, button) && !isAnothers(button, answer, question)
  );
  return [...new Set(offered.map(rawText).filter(letters))];
}

/** @param {Element} button */
function confirms(button) {
  const described = `${labelsOf(button).join(" ").toLowerCase()} ${
    [button, ...select("svg", button)].map(namesOf)
  }`;
  return isShown(button) && CONFIRMS.test(described) &&
    !CANCELS.test(labelsOf(button).join(" ").toLowerCase());
}

/** The buttons that a person can see now. */
export const shownButtons = () => clickables().filter(isShown);

/**
 * The button that confirms a dialog or a form, where a click on `opener` has opened one.
 * @param {Element} opener
 * @param {Set<Element>} standing The buttons from before the click.
 */
export function findConfirmation(opener, standing) {
  const input = findInput(state.ui).element;
  const isOwn = (/** @type {Element} */ dialog) =>
    isShown(dialog) && !contains(dialog, opener) && !contains(dialog, composer.input);
  const dialogs = select(DIALOGS).filter(isOwn);
  const fresh = innermost(shownButtons().filter((button) => !standing.has(button)));
  const chatsOwn = [composer.input, composer.input?.isConnected ? null : input]
    .flatMap((field) => (field?.isConnected ? buttonsBeside(field) : []));
  return fresh.findLast((one) =>
    dialogs.some((dialog) => contains(dialog, one)) && confirms(one)
  ) ??
    fresh.findLast((one) =>
      ONLY_CONFIRMS.test(letters(labelsOf(one)[0] ?? "")) && !chatsOwn.includes(one)
    ) ??
    null;
}

/** The field for a comment, in the form that this button sends. @param {Element} button */
export function findCommentField(button) {
  const form = ancestry(button).find((outer) => select(FIELDS, outer).some(isShown));
  return contains(form, composer.input) ? null : select(FIELDS, form).find(isShown);
}

/** The field in which the page offers the question for editing. It may be the chat's own input. */
export function findEditor(/** @type {string} */ question) {
  const holdsIt = (/** @type {Element} */ field) => plain(valueOf(field)) === plain(question);
  const fields = select(FIELDS).filter((field) => isShown(field) && isEnabled(field));
  const isFocused = (/** @type {Element} */ f) => f !== composer.input && f.matches(":focus");
  return fields.findLast(holdsIt) ?? fields.find(isFocused) ?? null;
}

/** The button that sends an edited question, if the editor has one. */
export function findEditorSubmit(/** @type {Element} */ editor) {
  const isChatsOwn = (/** @type {Element} */ button) =>
    composer.input && editor !== composer.input &&
    sharedDepth(button, composer.input) > sharedDepth(button, editor);
  const near = innermost(shownButtons()).filter(
    (button) => confirms(button) && gapBetween(button, editor) < 120 && !isChatsOwn(button),
  );
  return highest(near, (button) => [sharedDepth(button, editor), -gapBetween(button, editor)]);
}

/** The files that the last answer offers. `url` is empty where only a click can get one. */
export function offeredFiles(/** @type {LastTexts} */ texts) {
  const { question, answers } = lastMessages(texts);
  const [first] = answers;
  const list = first && question ? commonAncestor(first, question) : first && parentOf(first);
  const isOffered = (/** @type {Element} */ control) =>
    answers.some((answer) => contains(answer, control)) ||
    (contains(list, control) && !isAnothers(control, first, question) &&
      !contains(commonAncestor(control, first), question ? null : list) &&
      !contains(commonAncestor(control, first), composer.input));
  return innermost(clickables().filter(isOffered)).flatMap((control) => {
    const link = /** @type {HTMLAnchorElement | undefined} */ (within(control, "a[href]"));
    const isAddress = /^https?:/.test(link?.href ?? "") &&
      !/^#/.test(link?.getAttribute("href") ?? "");
    const labels = labelsOf(control).join(" ");
    const inAddress = link && isAddress ? link.pathname.split("/").at(-1) : "";
    const name = link?.download || (`${labels} ${inAddress}`.match(FILE_NAME)?.[0] ?? "");
    const isFile = name || link?.hasAttribute("download") ||
      DOWNLOADS.test(`${labels} ${isAddress ? link?.pathname : ""}`.toLowerCase());
    return isFile ? [{ control, name, url: link && isAddress ? link.href : "" }] : [];
  });
}
