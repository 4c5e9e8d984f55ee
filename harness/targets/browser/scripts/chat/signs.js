// @ts-nocheck: types are still to be added.
// Signs on the page that the chat is working, or that it has failed.

import { isButton } from "../answer/message.js";
import { readable } from "../answer/text.js";
import { allRoots } from "../dom/changes.js";
import { select } from "../dom/selectors.js";
import {
  ancestry,
  isEnabled,
  isRendered,
  isShown,
  labelOf,
  letters,
  namesOf,
  outermost,
  rawText,
  squeezed,
  within,
  wordsOf,
} from "../dom/tree.js";
import { buttonDescription, BUTTONS, FIELDS, findInput, gapBetween } from "./controls.js";
import { LABELS, NAMES, TEXTS } from "./vocabulary.js";

const CONTENT = "pre, code, table, .katex, .katex-error";

const STATED_BUSY =
  `[aria-busy=true], [role=progressbar]:not([aria-valuenow]), progress:not([value]),
  [streaming=""], [data-streaming=true], [data-is-streaming=true], [data-loading=true]`;

function isSpinner(element) {
  if (
    element.matches(STATED_BUSY) ||
    /^(pending|streaming|generating|loading|busy)$/.test(
      element.dataset?.state ?? element.dataset?.status,
    )
  ) {
    return true;
  }
  const names = namesOf(element);
  return NAMES.spinner.test(names) && !NAMES.settled.test(names) && !within(element, CONTENT);
}

/** An animation may have it transparent just now. */
const isDisplayed = (element) =>
  element.checkVisibility({
    visibilityProperty: true,
    opacityProperty: !element.getAnimations().length,
  });

function hasSize(element) {
  const { width, height } = element.getBoundingClientRect();
  return (width > 1 && height > 1) || [...element.children].some(hasSize);
}

function isStopButton(button, input) {
  if (!isEnabled(button) || wordsOf(button.textContent).length > 4) return false;
  const cancels = LABELS.cancel.test(labelOf(button)) && gapBetween(button, input) < 150;
  return cancels || LABELS.stop.test(buttonDescription(button));
}

/** Tells which kinds of busy sign have come on since it was made. */
export class BusySigns {
  /** Named signs that come and go by their size. Others count even if they are empty. */
  #sized = new WeakSet();

  constructor(ui, composer) {
    Object.assign(this, { ui, composer });
    for (const element of select(ui.busy).filter(isDisplayed)) this.#sized.add(element);
    this.standing = this.#all(true);
  }

  /** For each kind, its elements. With `guess` false, only those that `ui.busy` names. */
  current(guess) {
    const signs = this.#all(guess);
    for (const [kind, elements] of Object.entries(signs)) {
      this.standing[kind] = this.standing[kind].filter((element) => elements.includes(element));
      signs[kind] = elements.filter((element) => !this.standing[kind].includes(element));
    }
    return signs;
  }

  #all(guess) {
    const { ui, composer } = this;
    const present = (element) =>
      hasSize(element) ? this.#sized.add(element) : !this.#sized.has(element);
    const busy = select(ui.busy).filter(isDisplayed).filter(present);
    if (!guess) return { busy };
    const input = (!composer.input.isConnected && findInput(ui).element) || composer.input;
    const locked = (control) => control?.isConnected && !isEnabled(control);
    const looksLocked = (control) =>
      locked(control) ||
      ancestry(control)
        .slice(0, 4)
        .some((node) => node.matches(".disabled"));
    return {
      busy,
      stop: select(BUTTONS).filter((button) => isStopButton(button, input) && isDisplayed(button)),
      input: [input].filter(looksLocked),
      submit: [composer.submit].filter(locked),
      spinner: shownSpinners(),
    };
  }
}

/** A wheel that turns for ever, or one of three dots that never rest, whatever they are called. */
function showsWork({ effect }) {
  if (effect?.getTiming().iterations !== Infinity) return false;
  const { target } = effect;
  const turns = ({ transform, rotate }) => /rotate/.test(transform) || rotate;
  const row = target.parentElement;
  const isDot = row?.childElementCount === 3 && !letters(row.textContent);
  const working = isDot || (effect.getKeyframes().some(turns) && !letters(target.textContent));
  return working && !within(target, "[class*=avatar], [class*=logo]");
}

export function shownSpinners() {
  const animations = allRoots().flatMap((root) => root.getAnimations());
  const moving = new Set(animations.filter(showsWork).map(({ effect }) => effect.target));
  return select("*").filter(
    (element) =>
      (moving.has(element) || isSpinner(element)) && isDisplayed(element) && hasSize(element),
  );
}

export const isNotice = (element) =>
  element.matches("[role=alert], [role=alertdialog], [data-sonner-toast]") ||
  NAMES.notice.test(namesOf(element));

export const tellsOfTrouble = (text) => TEXTS.error.test(text) || TEXTS.overload.test(text);

function isComplaint(element) {
  const named = NAMES.error.test(namesOf(element)) &&
    !/\bboundary\b|\bno err/.test(namesOf(element));
  if (!(named || isNotice(element)) || within(element, CONTENT) || element.querySelector(FIELDS)) {
    return false;
  }
  const text = rawText(element);
  return text.length < 600 && !TEXTS.emptyField.test(text) && (named || tellsOfTrouble(text));
}

/** The error messages that the page shows, each with its element. */
export function complaints(ui) {
  const guessed = () => select(":not(html, body)").filter(isComplaint);
  const found = (ui.error ? select(ui.error) : guessed()).filter((element) => isRendered(element));
  const read = (element) => ({
    element,
    text: squeezed(readable(element, isButton)).slice(0, 500),
  });
  return outermost(found)
    .map(read)
    .filter(({ element, text }) => text || (ui.error && isShown(element)));
}

/** One that `earlier` did not have. A page may draw an old one again. */
export function newComplaint(current, earlier) {
  const count = (some, text) => some.filter((complaint) => complaint.text === text).length;
  const fresh = current.find(({ text }) => count(current, text) > count(earlier, text));
  // One that has gone is new if it comes back.
  earlier.splice(0, Infinity, ...earlier.filter(({ text }) => count(current, text)));
  return fresh;
}

export function failure(text, summary) {
  const cause = TEXTS.overload.test(text) ? "overload" : "app_error";
  return { cause, detail: text ? `${summary}: ${text}` : `${summary}.` };
}
