// What to tell a user when a part of the chat cannot be found.

import { isClickable } from "../answer/decorations.js";
import { select, selectorFor, selectShown } from "../dom/selectors.js";
import { isShown, labelOf, squeezed } from "../dom/tree.js";
import { composer } from "../state.js";
import { best, buttonDescription, BUTTONS, FIELDS, gapBetween, inputScore } from "./controls.js";
import { LABELS, TEXTS } from "./vocabulary.js";

const SHORT_PAGE = 600;

const clickables = () =>
  [...select(BUTTONS), ...select("a, div, span, i, img").filter(isClickable)].filter(isShown);

/** @param {RegExp} label */
const nearest = (label) =>
  best(
    clickables(),
    (control) =>
      1000 * Number(label.test(buttonDescription(control))) +
      1000 / (1 + gapBetween(control, composer.input) / 100),
  ).element;

const LIKELIEST = {
  input: () =>
    best(select(FIELDS), (field) => 20 + inputScore(field) + 5 * Number(isShown(field))).element,
  launcher: () => clickables().findLast((one) => LABELS.launcher.test(buttonDescription(one))),
  frame: () => selectShown("iframe")[0],
  submit: () => nearest(LABELS.send),
  upload: () =>
    select("input[type=file]")[0] ??
      clickables().find((one) => LABELS.attach.test(buttonDescription(one))),
};

/** A selector for the element that is most like one part of a chat. */
export function likeliestSelector(/** @type {keyof typeof LIKELIEST} */ key) {
  const element = LIKELIEST[key]();
  return element ? selectorFor(element) : null;
}

/** A selector for the button that wakes a hosted app, if this is its wake-up page. */
export function wakeUpButton() {
  const text = document.body?.innerText ?? "";
  if (text.length > SHORT_PAGE || !TEXTS.asleep.test(text)) return null;
  const buttons = selectShown(`${BUTTONS}, a`);
  const button = buttons.find((one) => LABELS.wake.test(labelOf(one))) ??
    buttons.find((one) => one.matches(BUTTONS));
  return button ? selectorFor(button) : null;
}

/** What a page with no chat shows. */
export function describePage() {
  const text = squeezed(document.body?.innerText ?? "");
  const input = LIKELIEST.input();
  const launcher = likeliestSelector("launcher");
  return {
    text: text.length > SHORT_PAGE ? "" : text,
    wakeUp: wakeUpButton(),
    input: input && selectorFor(input),
    launcher: input && isShown(input) ? null : launcher,
  };
}
