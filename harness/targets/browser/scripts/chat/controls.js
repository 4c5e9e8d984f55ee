// @ts-nocheck: types are still to be added.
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

const described = (element) => `${labelOf(element)} ${namesOf(element)}`;
export const valueOf = (input) => input.value ?? input.innerText;

export function best(elements, score) {
  const ranked = elements.map((element) => ({ element, score: score(element) }));
  return ranked.reduce((top, next) => (next.score >= top.score ? next : top), {
    element: null,
    score: 0,
  });
}

export function gapBetween(first, second) {
  const [a, b] = [first, second].map((element) => element.getBoundingClientRect());
  return Math.hypot(
    Math.max(0, a.left - b.right, b.left - a.right),
    Math.max(0, a.top - b.bottom, b.top - a.bottom),
  );
}

function inputScore(field) {
  const description = described(field);
  const { width, bottom } = field.getBoundingClientRect();
  const asks = LABELS.question.test(description);
  return (
    2 +
    2 * (field.localName !== "input") +
    3 * asks +
    Math.min(1, width / innerWidth) +
    Math.min(1, bottom / innerHeight) -
    (asks ? 3 : 6) * LABELS.otherField.test(description) -
    4 * Boolean(field.type === "search" || within(field, SURROUNDINGS)) -
    2 * !isEnabled(field) -
    9 * (!asks && selectShown(PASSWORD).some((password) => gapBetween(password, field) < 150))
  );
}

export function findInput(ui) {
  return best(
    selectShown(ui.input ?? FIELDS),
    (field) => ui.input ? SURE_INPUT + Math.max(0, inputScore(field)) : inputScore(field),
  );
}

export function buttonDescription(button) {
  const icons = [...button.querySelectorAll("svg, i, img, span")];
  return [described(button), ...icons.map((icon) => `${namesOf(icon)} ${icon.alt ?? ""}`)].join(
    " ",
  );
}

function submitScore(button, input) {
  const description = buttonDescription(button);
  const gap = gapBetween(button, input);
  const sends = LABELS.send.test(description);
  const submits = button.type === "submit" && Boolean(button.form) && button.form === input.form;
  if (LABELS.otherButton.test(labelOf(button)) && !/^(send|发送)/.test(labelOf(button))) return -1;
  if (!sends && LABELS.otherButton.test(description)) return -1;
  const toTheRight = button.getBoundingClientRect().left > input.getBoundingClientRect().left + 50;
  return 4 * sends + 3 * submits + toTheRight - 0.5 - gap / 80;
}

export function findSubmit(ui, input) {
  const named = best(
    selectShown(ui.submit),
    (button) => 1 / (1 + gapBetween(button, input)),
  ).element;
  if (named) return named;
  const button = best(selectShown(BUTTONS), (each) => submitScore(each, input));
  return (button.score < SURE_SUBMIT && !ui.submit && findUnmarkedSubmit(input)) || button.element;
}

/** A link or a plain element beside the input that says "Send" and takes clicks. */
function findUnmarkedSubmit(input) {
  const says = (element) =>
    element.textContent.length < 20 &&
    LABELS.plainSend.test(`${element.textContent} ${described(element)}`);
  return select("a, div, span, i, img", ancestry(input).slice(0, 4).at(-1)).find(
    (element) =>
      says(element) && isClickable(element) && isShown(element) && gapBetween(element, input) < 100,
  );
}

export function findUpload(ui, input) {
  const nearness = (field) => ancestry(commonAncestor(field, input)).length;
  const attaches = (button) => LABELS.attach.test(buttonDescription(button));
  return (
    select(ui.upload)[0] ??
      best(select("input[type=file]"), nearness).element ??
      best(selectShown(BUTTONS).filter(attaches), nearness).element
  );
}

/** The floating button that opens a chat widget. */
export function findLauncher(ui) {
  if (ui.launcher) return selectShown(ui.launcher)[0] ?? null;
  const floats = (button) => closest(button, (node) => getComputedStyle(node).position === "fixed");
  const opensChat = (button) =>
    LABELS.launcher.test(buttonDescription(button)) && !LABELS.otherButton.test(labelOf(button));
  const inCorner = (button) =>
    pointOn(button)?.y > innerHeight / 2 && !within(button, SURROUNDINGS);
  return (
    selectShown(BUTTONS).find(
      (button) => opensChat(button) && floats(button) && inCorner(button),
    ) ?? null
  );
}

/** The button that closes a dialog, such as a cookie notice, which is in the way of the input. */
export function findDismissal(input) {
  // One that is fading in is transparent, but in the way already.
  const isOpen = (element) => element.checkVisibility({ visibilityProperty: true });
  const inTheWay = select(DIALOGS).filter((dialog) => isOpen(dialog) && !contains(dialog, input));
  if (!inTheWay.length || pointOn(input)) return null;
  const buttons = inTheWay.flatMap((dialog) => select(BUTTONS, dialog)).filter(isOpen);
  return buttons.find((button) => LABELS.dismiss.test(labelOf(button))) ?? null;
}

export const showsPassword = () => selectShown(PASSWORD).length > 0;

export function asksForLogin() {
  const logsIn = (control) => LABELS.login.test(labelOf(control));
  return showsPassword() || selectShown(BUTTONS).some(logsIn);
}

/** The middle of a control, if a click there would reach it. */
export function pointOn(control) {
  const { x, y, width, height } = control.getBoundingClientRect();
  const point = { x: x + width / 2, y: y + height / 2 };
  const hit = control.getRootNode().elementFromPoint(point.x, point.y);
  return hit && contains(control, hit) ? point : null;
}
