// The error messages that a page shows.

import { isButton } from "../answer/message.js";
import { readable } from "../answer/text.js";
import { allElements, byNames, select } from "../dom/selectors.js";
import {
  ancestry,
  blockOf,
  closest,
  contains,
  elementOf,
  isRendered,
  isShown,
  labelOf,
  namesOf,
  outermost,
  rawText,
  squeezed,
  within,
} from "../dom/tree.js";
import { BUTTONS, FIELDS } from "./controls.js";
import { LABELS, NAMES, TEXTS } from "./vocabulary.js";

/**
 * @typedef {import("../state.js").Ui} Ui
 * @typedef {{element: Element, text: string}} Complaint
 * @typedef {object} Problem Why a turn or an upload failed. Python gives it a cause and words.
 * @property {"status" | "dropped" | "unreachable" | "shown" | "reported" | "refusedFile"
 *   | "tooLong"} kind
 * @property {string} [text] Never cut short, as secrets are masked only later.
 * @property {boolean} [overload]
 * @property {string} [address]
 * @property {number} [status]
 */

const CONTENT = "pre, code, table, .katex, .katex-error";
const STATED_NOTICE = "[role=alert], [role=alertdialog], [data-sonner-toast]";
const LONGEST_GUESSED = 600;

const isNamedNotice = byNames((names) => NAMES.notice.test(names));
const isNamedError = byNames((names) =>
  NAMES.error.test(names) && !/\bboundary\b|\bno err/.test(names)
);

/** @param {Element} element */
export const isNotice = (element) => isNamedNotice(element) || element.matches(STATED_NOTICE);

/** @param {string} text */
export const tellsOfTrouble = (text) =>
  (TEXTS.error.test(text) && !TEXTS.caution.test(text)) || TEXTS.overload.test(text);

/** A tool may fail, and a source may tell of errors, in a turn that goes well. @param {Ui} ui */
function stepsAndSources(ui) {
  return [ui.tool, ui.reasoning, ui.sources].flatMap((selector) => select(selector));
}

/** @param {Ui} ui */
function guessedComplaints(ui) {
  const named = allElements().filter((element) => isNamedError(element) || isNamedNotice(element));
  const candidates = [...new Set([...named, ...select(STATED_NOTICE)])];
  const [steps, answers] = candidates.length ? [stepsAndSources(ui), select(ui.answer)] : [[], []];
  return candidates.filter((element) => {
    if (element.matches("html, body") || element.querySelector(FIELDS)) return false;
    const isAside = (/** @type {Element} */ outer) =>
      outer.matches(CONTENT) || isButton(outer) || steps.includes(outer) ||
      NAMES.tool.test(namesOf(outer));
    const text = rawText(element);
    if (text.length > LONGEST_GUESSED || TEXTS.emptyField.test(text)) return false;
    // A bot may put a note in a box of its own, inside its answer.
    const isTroubled = () =>
      tellsOfTrouble(text) && !answers.some((answer) => contains(answer, element));
    return (isNamedError(element) || isTroubled()) && !closest(element, isAside);
  });
}

/**
 * Those that `ui.error` names, and, unless that is the user's own, those that look like errors.
 * @type {(ui: Partial<Ui>) => Complaint[]}
 */
export function complaints(given) {
  const ui = /** @type {Ui} */ (given);
  const named = select(ui.error);
  const guessed = !ui.error || ui.hints.includes("error") ? guessedComplaints(ui) : [];
  return outermost([...named, ...guessed].filter(isRendered))
    .map((element) => ({ element, text: squeezed(readable(element, isButton)) }))
    .filter(({ element, text }) => text || (named.includes(element) && isShown(element)));
}

/**
 * One that `earlier` did not have. A page may draw an old one again.
 * @type {(current: Complaint[], earlier: Complaint[]) => Complaint | undefined}
 */
export function newComplaint(current, earlier) {
  /** @type {(some: Complaint[], text: string) => number} */
  const count = (some, text) => some.filter((complaint) => complaint.text === text).length;
  const fresh = current.find(({ text }) => count(current, text) > count(earlier, text));
  // One that has gone is new if it comes back.
  earlier.splice(0, Infinity, ...earlier.filter(({ text }) => count(current, text)));
  return fresh;
}

/** @type {CanvasRenderingContext2D | null | undefined} */
let palette;

/** Drawing a colour gives its red, green and blue, in whichever notation it is written. */
function isRed(/** @type {string} */ colour) {
  palette ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!palette) return false;
  palette.clearRect(0, 0, 1, 1);
  palette.fillStyle = colour;
  palette.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = palette.getImageData(0, 0, 1, 1).data;
  const lead = red - Math.max(green, blue);
  return alpha > 5 && lead > (green > 200 ? 8 : 40) && Math.abs(green - blue) < 0.7 * lead;
}

/** The block that is in red, or the red box, around a text. @param {Text} leaf */
export function redBoxAround(leaf) {
  const block = blockOf(leaf);
  const isAllRed = isRed(getComputedStyle(elementOf(leaf)).color) &&
    rawText(elementOf(leaf)) === rawText(block);
  const isBox = (/** @type {Element} */ element) => {
    const style = getComputedStyle(element);
    return isRed(style.backgroundColor) ||
      (parseFloat(style.borderLeftWidth) > 0 && isRed(style.borderLeftColor));
  };
  if (within(leaf, `${CONTENT}, a`)) return undefined;
  return ancestry(block).slice(0, 4).find(isBox) ?? (isAllRed ? block : undefined);
}

/** Whether a button to try again stands in or beside a box. @param {Element} box */
export function offersRetry(box) {
  const near = ancestry(box).slice(0, 2).filter((outer) =>
    rawText(outer).length < rawText(box).length + 40
  );
  return near.some((outer) =>
    select(BUTTONS, outer).some((button) => LABELS.retry.test(labelOf(button)))
  );
}

/** @type {(text: string, kind?: Problem["kind"]) => Problem} */
export const failure = (text, kind = "shown") => ({
  kind,
  text,
  overload: TEXTS.overload.test(text),
});

/** @type {(channel: {status: number, address: string, broken?: boolean}) => Problem} */
export function channelFailure({ status, broken, address }) {
  if (status < 400 && broken) return { kind: status ? "dropped" : "unreachable", address };
  return { kind: "status", status, address };
}
