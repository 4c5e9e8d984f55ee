// @ts-nocheck: types are still to be added.
// Reading tool and reasoning steps, which chats fold away.

import { NAMES, TEXTS } from "../chat/vocabulary.js";
import { contentChangedAt, until } from "../dom/changes.js";
import { select } from "../dom/selectors.js";
import {
  comesAfter,
  contains,
  elementOf,
  isElement,
  isText,
  leavesOf,
  namesOf,
  now,
  rawText,
  squeezed,
} from "../dom/tree.js";
import { isButton, isCodeHeader } from "./message.js";
import { readable } from "./text.js";

const UNFOLD_MS = 1500;
const TOGGLES = "details:not([open]) > summary, [aria-expanded=false]";

/** The parts of a step that belong to no step inside it. */
function ownParts(step, selector, ui) {
  const inner = [...select(ui.tool, step), ...select(ui.reasoning, step)];
  return select(selector, step).filter((part) => !inner.some((other) => contains(other, part)));
}

function headingOf(step, ui) {
  const [heading] = ownParts(step, ui.tool_name ?? "summary, [class*=name], [class*=title]", ui);
  return heading ?? elementOf(leavesOf(step).find(isText) ?? step);
}

const isIcon = (node) =>
  isElement(node) && NAMES.icon.test(namesOf(node)) && rawText(node).length < 30;

function titleOf(step, ui) {
  const heading = headingOf(step, ui);
  // An id such as "step-search" gives the name without the words around it, in any language.
  const named = heading.id.replace(/^\w+-/, "");
  if (named && heading.textContent.trim().endsWith(` ${named}`)) return named;
  return (
    step.dataset.tool ??
      step.dataset.name ??
      (squeezed(readable(heading, isIcon)) || rawText(heading))
  );
}

export const isThought = (step, ui) =>
  select(ui.reasoning).includes(step) ||
  [TEXTS.reasoningHeader, TEXTS.sourcesHeader].some((header) => header.test(titleOf(step, ui)));

async function unfold(step, ui) {
  const [toggle] = ownParts(step, ui.tool_toggle ?? TOGGLES, ui);
  if (!toggle) return null;
  const before = readable(step);
  toggle.click();
  await until(() => readable(step) !== before, UNFOLD_MS);
  await until(() => now() - contentChangedAt > 50, UNFOLD_MS);
  return toggle;
}

function readStep(step, ui) {
  const [args, result] = [ui.tool_args, ui.tool_result].map(
    (selector) => ownParts(step, selector, ui)[0],
  );
  const heading = headingOf(step, ui);
  const skips = (node) =>
    node === heading || (isElement(node) && (isButton(node) || isIcon(node) || isCodeHeader(node)));
  return {
    kind: isThought(step, ui) ? "reasoning" : "tool",
    title: titleOf(step, ui),
    args: args ? readable(args, skips) : null,
    result: result ? readable(result, skips) : null,
    text: readable(step, skips),
  };
}

/** Unfolding a step may show more steps inside it. All are folded again afterwards. */
export async function readSteps(turn, ui) {
  const toggles = [];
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
  toggles.reverse().forEach((toggle) => toggle?.click());
  return inOrder.map(([, step]) => step);
}
