// Finding a chat's controls from their roles, labels and places.

import { isClickable } from "../answer/decorations.js";
import { select, selectShown } from "../dom/selectors.js";
import {
  ancestry,
  closest,
  commonAncestor,
  contains,
  isEnabled,
  isShown,
  labelOf,
  namesOf,
  within,
} from "../dom/tree.js";
import { LABELS } from "./vocabulary.js";

/** @typedef {import("../state.js").Ui} Ui */

export const FIELDS =
  `textarea, input:not([type]), input[type=text], input[type=search], [role=textbox],
  [contenteditable]:not([contenteditable=false])`;
export const BUTTONS =
  "button, [role=button], input[type=submit], input[type=button], input[type=image]";
const DIALOGS = "dialog, [role=dialog], [role=alertdialog], [class*=cookie], [id*=cookie]";
export const PASSWORD = "input[type=password]";
export const SURE_INPUT = 4;
const SURE_SUBMIT = 2;
export const SURROUNDINGS =
  "nav, aside, [role=navigation], [role=search], [role=banner], [role=tooltip]";

/** @param {Element} element */
const described = (element) => `${labelOf(element)} ${namesOf(element)}`;
/** @param {Element} input */
export const valueOf = (input) =>
  "value" in input ? String(input.value) : /** @type {HTMLElement} */ (input).innerText;

/**
 * The last of the items with the highest score, or none if no score reaches zero.
 * @type {<T>(elements: T[], score: (element: T) => number) => {element: T | null, score: number}}
 */
export function best(elements, score) {
  const none = { element: /** @type {typeof elements[number] | null} */ (null), score: 0 };
  const ranked = elements.map((element) => ({ element, score: score(element) }));
  return ranked.reduce((top, next) => (next.score >= top.score ? next : top), none);
}

/** @param {string | null} selector */
const shownControls = (selector) => /** @type {HTMLElement[]} */ (selectShown(selector));

/** @type {(first: Element, second: Element) => number} */
export function gapBetween(first, second) {
  const [a, b] = [first, second].map((element) => element.getBoundingClientRect());
  return Math.hypot(
    Math.max(0, a.left - b.right, b.left - a.right),
    Math.max(0, a.top - b.bottom, b.top - a.bottom),
  );
}

/** How much a field looks like a chat's input. @param {Element} field */
export function inputScore(field) {
  const description = described(field);
  const { width, bottom } = field.getBoundingClientRect();
  const asks = LABELS.question.test(description);
  const isNearPassword = selectShown(PASSWORD).some((other) => gapBetween(other, field) < 150);
  /** @type {[unknown, number][]} */
  const traits = [
    [field.localName !== "input", 2],
    [asks, 3],
    [LABELS.otherField.test(description), asks ? -3 : -6],
    [field.matches("[type=search]") || within(field, SURROUNDINGS), -4],
    [!isEnabled(field), -2],
    [!asks && isNearPassword, -9],
  ];
  const place = Math.min(1, width / innerWidth) + Math.min(1, bottom / innerHeight);
  return traits.reduce((sum, [has, weight]) => sum + (has ? weight : 0), 2 + place);
}

/** @param {Ui} ui */
export function findInput(ui) {
  return best(
    shownControls(ui.input ?? FIELDS),
    (field) => ui.input ? SURE_INPUT + Math.max(0, inputScore(field)) : inputScore(field),
  );
}

/** Some pages draw their input anew after a question. */
export const currentInput = (/** @type {Ui} */ ui, /** @type {{input: HTMLElement}} */ { input }) =>
  (!input.isConnected && findInput(ui).element) || input;

/** The buttons in and around the input's box. @param {Element} input */
export const buttonsBeside = (input) =>
  select(BUTTONS, ancestry(input).slice(0, 7).at(-1)).filter((button) => {
    const [box, field] = [button, input].map((element) => element.getBoundingClientRect());
    return box.bottom > field.top && gapBetween(button, input) < 100 && isShown(button);
  });

/** What a button shows, so that it is known again after the page has drawn it anew. */
export const iconOf = (/** @type {Element} */ button) =>
  button.textContent.trim() + (button.querySelector("svg")?.innerHTML ?? "") +
  (button.querySelector("i")?.className ?? "");

/** @param {Element} button */
export function buttonDescription(button) {
  const icons = [...button.querySelectorAll("svg, i, img, span")];
  return [
    described(button),
    ...icons.map((icon) => `${namesOf(icon)} ${icon.getAttribute("alt") ?? ""}`),
  ].join(
    " ",
  );
}

/** @type {(button: Element, input: Element) => number} */
function submitScore(button, input) {
  const description = buttonDescription(button);
  const gap = gapBetween(button, input);
  const sends = LABELS.send.test(description);
  const form = Reflect.get(button, "form");
  const submits = Reflect.get(button, "type") === "submit" && form && contains(form, input);
  if (LABELS.otherButton.test(labelOf(button)) && !/^(send|发送)/.test(labelOf(button))) return -1;
  if (!sends && LABELS.otherButton.test(description)) return -1;
  const toTheRight = button.getBoundingClientRect().left > input.getBoundingClientRect().left + 50;
  return (sends ? 4 : 0) + (submits ? 3 : 0) + (toTheRight ? 0.5 : -0.5) - gap / 80;
}

/** @type {(ui: Ui, input: Element) => HTMLElement | null} */
export function findSubmit(ui, input) {
  const named = best(
    shownControls(ui.submit),
    (button) => 1 / (1 + gapBetween(button, input)),
  ).element;
  if (named) return named;
  const button = best(shownControls(BUTTONS), (each) => submitScore(each, input));
  const isUnsure = button.score < SURE_SUBMIT && !ui.submit;
  return (isUnsure && findUnmarkedControl(input, LABELS.plainSend)) || button.element;
}

/**
 * A link or a plain element beside the input that has such a label and takes clicks.
 * @type {(input: Element, label: RegExp) => HTMLElement | undefined}
 */
function findUnmarkedControl(input, label) {
  const near = select("a, div, span, i, img, label", ancestry(input).slice(0, 5).at(-1));
  return /** @type {HTMLElement[]} */ (near).find((element) =>
    element.textContent.length < 20 && !contains(element, input) &&
    label.test(`${element.textContent.toLowerCase()} ${buttonDescription(element)}`) &&
    isClickable(element) && isShown(element) && gapBetween(element, input) < 100
  );
}

/** @type {(ui: Ui, input: Element) => Element | null} */
export function findUpload(ui, input) {
  /** @param {Element} field */
  const nearness = (field) => ancestry(commonAncestor(field, input)).length;
  const buttons = selectShown(BUTTONS).filter((one) => LABELS.attach.test(buttonDescription(one)));
  return select(ui.upload)[0] ??
    best(select("input[type=file]"), nearness).element ??
    best(buttons, nearness).element ??
    findUnmarkedControl(input, LABELS.attach) ?? null;
}

/**
 * The floating button that opens a chat widget.
 * @param {Ui} ui
 */
export function findLauncher(ui) {
  if (ui.launcher) return selectShown(ui.launcher)[0] ?? null;
  /** @param {Element} button */
  const opensChat = (button) =>
    LABELS.launcher.test(buttonDescription(button)) && !LABELS.otherButton.test(labelOf(button));
  /** @param {Element} button */
  const floatsInCorner = (button) =>
    closest(button, (node) => getComputedStyle(node).position === "fixed") &&
    (pointOn(button)?.y ?? 0) > innerHeight / 2 && !within(button, SURROUNDINGS);
  return selectShown(BUTTONS).find((button) => opensChat(button) && floatsInCorner(button)) ?? null;
}

/** The layer that lies over the input, and those beside it, such as a pop-up and its backdrop. */
function layersOver(/** @type {Element} */ input) {
  const { x, y, width, height } = input.getBoundingClientRect();
  const cover = document.elementFromPoint(x + width / 2, y + height / 2);
  /** @param {Element} node */
  const floats = (node) =>
    /fixed|absolute/.test(getComputedStyle(node).position) && !contains(node, input);
  const layer = ancestry(cover).findLast(floats);
  const isPopUp = layer && layer.getBoundingClientRect().height > 2 * height;
  return isPopUp ? [...(layer.parentElement?.children ?? [])].filter(floats) : [];
}

/**
 * The control that closes a dialog, such as a cookie notice, which is in the way of the input.
 * @param {Element} input
 */
export function findDismissal(input) {
  if (pointOn(input)) return null;
  // One that is fading in is transparent, but in the way already.
  /** @param {Element} element */
  const isOpen = (element) => element.checkVisibility({ visibilityProperty: true });
  const dialogs = select(DIALOGS).filter((dialog) => isOpen(dialog) && !contains(dialog, input));
  const controls = [...dialogs, ...layersOver(input)].flatMap((dialog) => [
    ...select(BUTTONS, dialog),
    ...select("a, div, span, i", dialog).filter(isClickable),
  ]);
  const closes = (/** @type {Element} */ control) =>
    LABELS.dismiss.test(labelOf(control) || control.textContent.trim().toLowerCase()) ||
    /\bclose\b/.test(namesOf(control));
  return /** @type {HTMLElement[]} */ (controls).filter(isOpen).find(closes) ?? null;
}

export const showsPassword = () => selectShown(PASSWORD).length > 0;

export function asksForLogin() {
  return showsPassword() || selectShown(BUTTONS).some((one) => LABELS.login.test(labelOf(one)));
}

/**
 * The middle of a control, if a click there would reach it.
 * @param {Element} control
 */
export function pointOn(control) {
  const { x, y, width, height } = control.getBoundingClientRect();
  const point = { x: x + width / 2, y: y + height / 2 };
  const root = /** @type {Document | ShadowRoot} */ (control.getRootNode());
  const hit = control.isConnected && root.elementFromPoint(point.x, point.y);
  return hit && contains(control, hit) ? point : null;
}
