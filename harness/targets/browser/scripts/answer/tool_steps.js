// Reading the steps that chats fold away: tool calls, reasoning and sources.

import { NAMES, TEXTS } from "../chat/vocabulary.js";
import { select } from "../dom/selectors.js";
import {
  comesAfter,
  contains,
  elementOf,
  isElement,
  isText,
  leavesOf,
  namesOf,
  rawText,
  squeezed,
} from "../dom/tree.js";
import { BotSide } from "./document.js";
import { toggle } from "./folds.js";
import { isButton, isCodeHeader } from "./message.js";
import { readSourceList } from "./sources.js";
import { readable } from "./text.js";
import { SOURCES_TITLE } from "./vocabulary.js";

/**
 * @typedef {import("./message.js").Selectors} Selectors
 * @typedef {object} ShownStep
 * @property {"reasoning" | "tool" | "sources"} kind
 * @property {string} title
 * @property {string | null} args
 * @property {string | null} result
 * @property {string} text
 * @property {import("./sources.js").SourceList[]} [lists] The sources in it.
 * @property {{title: string, url: string, text: string}[]} [panels] Sources that open one by one.
 */

const TOGGLES = "details:not([open]) > summary, [aria-expanded=false]";

/**
 * The parts of a step that belong to no step inside it.
 * @type {(step: Element, selector: string | null | undefined, ui: Selectors) => Element[]}
 */
function ownParts(step, selector, ui) {
  const inner = [...select(ui.tool, step), ...select(ui.reasoning, step)];
  return select(selector, step).filter((part) => !inner.some((other) => contains(other, part)));
}

/** @type {(step: Element, ui: Selectors) => Element} */
function headingOf(step, ui) {
  const [heading] = ownParts(step, ui.tool_name ?? "summary, [class*=name], [class*=title]", ui);
  return heading ?? elementOf(leavesOf(step).find(isText) ?? step);
}

/** @param {Node} node */
const isIcon = (node) =>
  isElement(node) && NAMES.icon.test(namesOf(node)) && rawText(node).length < 30;

/** @type {(step: Element, ui: Selectors) => string} */
function titleOf(step, ui) {
  const heading = headingOf(step, ui);
  // An id such as "step-search" gives the name without the words around it, in any language.
  const named = heading.id.replace(/^\w+-/, "");
  if (named && heading.textContent.trim().endsWith(` ${named}`)) return named;
  return (
    step.getAttribute("data-tool") ??
      step.getAttribute("data-name") ??
      (squeezed(readable(heading, isIcon)) || rawText(heading))
  );
}

/** @type {(step: Element, ui: Selectors) => ShownStep["kind"]} */
function kindOf(step, ui) {
  const title = titleOf(step, ui);
  if (SOURCES_TITLE.test(title)) return "sources";
  const isReasoning = select(ui.reasoning).includes(step) || TEXTS.reasoningHeader.test(title);
  return isReasoning ? "reasoning" : "tool";
}

/**
 * Whether a step that looks like a tool's shows reasoning or sources.
 * @type {(step: Element, ui: Selectors) => boolean}
 */
export const isThought = (step, ui) => kindOf(step, ui) !== "tool";

/** @type {(step: Element, ui: Selectors) => Promise<Element | null>} */
async function unfold(step, ui) {
  const [control] = ownParts(step, ui.tool_toggle ?? TOGGLES, ui);
  if (control) await toggle(control, () => readable(step));
  return control ?? null;
}

/** @type {(step: Element, ui: Selectors) => ShownStep} */
function readStep(step, ui) {
  const [args, result] = [ui.tool_args, ui.tool_result].map(
    (selector) => ownParts(step, selector, ui)[0],
  );
  const heading = headingOf(step, ui);
  /** @param {Node} node */
  const skips = (node) =>
    node === heading || (isElement(node) && (isButton(node) || isIcon(node) || isCodeHeader(node)));
  const kind = kindOf(step, ui);
  /** @param {Node} node */
  const isNoSource = (node) => node === heading || isIcon(node);
  return {
    kind,
    lists: kind === "sources" ? [{ ...readSourceList([step], isNoSource), isCard: false }] : [],
    title: titleOf(step, ui),
    args: args ? readable(args, skips) : null,
    result: result ? readable(result, skips) : null,
    text: readable(step, skips),
  };
}

/**
 * Unfolding a step may show more steps inside it. All are folded again afterwards.
 * @type {(turn: import("./document.js").ShownTurn, ui: Selectors) => Promise<ShownStep[]>}
 */
async function readToolSteps(turn, ui) {
  /** @type {(Element | null)[]} */
  const toggles = [];
  /** @type {Map<Element, ShownStep>} */
  const read = new Map();
  const unread = () =>
    [...turn.reasoningSteps, ...turn.toolSteps].filter((step) => !read.has(step));
  // An agent that was stopped may still be adding steps.
  const limit = turn.stopped ? unread().length : Infinity;
  for (let steps = unread(); steps.length && read.size < limit; steps = unread()) {
    toggles.push(...(await Promise.all(steps.map((step) => unfold(step, ui)))));
    for (const step of steps) read.set(step, readStep(step, ui));
  }
  const inOrder = [...read].sort(([a], [b]) =>
    contains(b, a) || (!contains(a, b) && comesAfter(a, b)) ? 1 : -1
  );
  for (const control of toggles.reverse()) if (control instanceof HTMLElement) control.click();
  return inOrder.map(([, step]) => step);
}

/**
 * The turn's steps, and a last one for its sources if they have to be opened.
 * @type {(turn: import("./document.js").ShownTurn, ui: Selectors) => Promise<ShownStep[]>}
 */
export async function readSteps(turn, ui) {
  const steps = await readToolSteps(turn, ui);
  const side = new BotSide(turn);
  if (turn.stopped || !side.hasFoldedSources) return steps;
  const opened = await side.openSources();
  return [...steps, { kind: "sources", title: "", args: null, result: null, text: "", ...opened }];
}
