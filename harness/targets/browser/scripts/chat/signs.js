// Signs on the page that the chat is working.

import { allRoots } from "../dom/changes.js";
import { allElements, byNames, select } from "../dom/selectors.js";
import { ancestry, isEnabled, labelOf, letters, namesOf, within } from "../dom/tree.js";
import {
  buttonDescription,
  BUTTONS,
  buttonsBeside,
  currentInput,
  gapBetween,
  iconOf,
} from "./controls.js";
import { LABELS, NAMES } from "./vocabulary.js";

/**
 * @typedef {import("../state.js").Ui} Ui
 * @typedef {import("../turn/ending.js").SignKind} SignKind
 * @typedef {Record<SignKind, Element[]>} ShownSigns
 */

const CONTENT = "pre, code, table, .katex";
const STATED_BUSY = [
  "[aria-busy=true], [role=progressbar]:not([aria-valuenow]), progress:not([value])",
  '[streaming=""], [data-streaming=true], [data-is-streaming=true], [data-loading=true]',
  ...["pending", "streaming", "generating", "loading", "busy"].map((state) =>
    `[data-state=${state}], [data-status=${state}]`
  ),
].join(", ");

const isNamedSpinner = byNames((names) => NAMES.spinner.test(names) && !NAMES.settled.test(names));

/** An animation may have it transparent just now. @param {Element} element */
const isDisplayed = (element) =>
  element.checkVisibility({ visibilityProperty: true }) &&
  (element.checkVisibility({ opacityProperty: true }) || element.getAnimations().length > 0);

/** @type {(element: Element) => boolean} */
function hasSize(element) {
  const { width, height } = element.getBoundingClientRect();
  return (width > 1 && height > 1) || [...element.children].some(hasSize);
}

/** A square, alone or in a circle, is the icon for Stop in any language. @param {Element} button */
function showsSquare(button) {
  const icon = button.querySelector("svg");
  const shapes = [...(icon?.children ?? [])].map(({ localName }) => localName).sort().join(" ");
  return /^(circle )?rect$/.test(shapes) || Boolean(icon && /\bsquare(,|$)/.test(namesOf(icon)));
}

/** @type {(button: Element, input: Element) => boolean} */
function isStopButton(button, input) {
  const text = button.textContent.trim();
  if (text.length > 40 || !isEnabled(button)) return false;
  const label = labelOf(button);
  if (LABELS.otherStop.test(label)) return false;
  const isNear = () => gapBetween(button, input) < 150;
  if (LABELS.cancel.test(label) || (!text && showsSquare(button))) return isNear();
  // A bot may offer a button such as "Stop my subscription".
  const isOffer = LABELS.stop.test(text.toLowerCase()) && !LABELS.onlyStop.test(text);
  return LABELS.stop.test(buttonDescription(button)) && !isOffer;
}

/** Tells which kinds of busy sign have come on since it was made. */
export class BusySigns {
  /** Named signs that come and go by their size. Others count even if they are empty. */
  #sized = new WeakSet();
  #standing;
  #sendIcon;

  /**
   * @param {Ui} ui
   * @param {typeof import("../state.js").composer} composer
   */
  constructor(ui, composer) {
    this.ui = ui;
    this.composer = composer;
    this.#sendIcon = composer.submit && iconOf(composer.submit);
    for (const element of select(ui.busy).filter(isDisplayed)) this.#sized.add(element);
    this.#standing = this.#all();
  }

  /** For each kind, its elements. */
  current() {
    const signs = this.#all();
    for (const kind of /** @type {SignKind[]} */ (Object.keys(signs))) {
      const standing = this.#standing[kind].filter((element) => signs[kind].includes(element));
      this.#standing[kind] = standing;
      signs[kind] = signs[kind].filter((element) => !standing.includes(element));
    }
    return signs;
  }

  /** Whether a sign that `ui` names, or a stop button, is still on. @param {ShownSigns} signs */
  stillOn({ busy, stop }) {
    const named = busy.length ? this.#named() : [];
    return named.some((element) => busy.includes(element)) ||
      stop.some((button) => isDisplayed(button) && isStopButton(button, this.composer.input));
  }

  #named() {
    /** @param {Element} element */
    const isPresent = (element) =>
      hasSize(element) ? this.#sized.add(element) : !this.#sized.has(element);
    return select(this.ui.busy).filter(isDisplayed).filter(isPresent);
  }

  /** A button with no label that has taken the send button's place may be Stop. */
  #newButtons(/** @type {Element} */ input) {
    const { idleIcons } = this.composer;
    const buttons = this.#sendIcon ? buttonsBeside(input) : [];
    if (buttons.some((button) => iconOf(button) === this.#sendIcon)) return [];
    return buttons.filter((button) => !idleIcons.has(iconOf(button)) && isEnabled(button));
  }

  /** @returns {ShownSigns} */
  #all() {
    const { ui, composer } = this;
    const input = currentInput(ui, composer);
    /** @param {Element} control */
    const isLocked = (control) => control.isConnected && !isEnabled(control);
    const looksLocked = isLocked(input) ||
      ancestry(input).slice(0, 4).some((node) => node.matches(".disabled"));
    const stops = select(BUTTONS).filter((button) => isStopButton(button, input));
    return {
      busy: this.#named(),
      stop: [...select(ui.stop).filter(isEnabled), ...stops].filter(isDisplayed),
      input: looksLocked ? [input] : [],
      submit: composer.submit && isLocked(composer.submit) ? [composer.submit] : [],
      spinner: shownSpinners(),
      newButton: this.#newButtons(input),
    };
  }
}

/**
 * A wheel that turns for ever, or one of three dots that never rest, whatever they are called.
 * @type {(animation: Animation) => Element[]}
 */
function workShownBy({ effect }) {
  if (!(effect instanceof KeyframeEffect) || effect.getTiming().iterations !== Infinity) return [];
  const { target } = effect;
  if (!target || within(target, "[class*=avatar], [class*=logo]")) return [];
  const turns = effect.getKeyframes().some((frame) =>
    frame.rotate || /rotate/.test(String(frame.transform))
  );
  const row = target.parentElement;
  const isDot = row?.childElementCount === 3 && !letters(row.textContent);
  return isDot || (turns && !letters(target.textContent)) ? [target] : [];
}

export function shownSpinners() {
  const moving = allRoots().flatMap((root) => root.getAnimations()).flatMap(workShownBy);
  const named = allElements().filter((element) => isNamedSpinner(element));
  const all = [...moving, ...select(STATED_BUSY), ...named.filter((one) => !within(one, CONTENT))];
  return [...new Set(all)].filter((element) => isDisplayed(element) && hasSize(element));
}
