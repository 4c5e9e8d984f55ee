// What a turn showed, once it is over. `read_content` in content.py turns it into records.

import { blocksOf } from "../answer/blocks.js";
import { botRowsOf, BotSide } from "../answer/document.js";
import { untilLoaded } from "../answer/folds.js";
import { isButton } from "../answer/message.js";
import { readable } from "../answer/text.js";
import { logDecision } from "../decisions.js";
import { elementOf, namesOf, PICTURES, rawText, squeezed } from "../dom/tree.js";
import { framework } from "../network/framework_events.js";

/** @typedef {import("../answer/document.js").ShownTurn} ShownTurn */

/** @param {Element} element */
function unfoldedText(element) {
  if (element.localName !== "details") return readable(element) || rawText(element);
  const body = [...element.childNodes].filter((node) => node.nodeName !== "SUMMARY");
  return squeezed(body.map((node) => node.textContent).join(" "));
}

/** @param {BotSide} side */
function logParts({ asides, sourceNodes }) {
  const parts = new Map([...asides].filter(([node, kind]) => kind !== "past" && rawText(node)));
  for (const node of sourceNodes) parts.set(node, "sources");
  const named = [...parts].map(([node, kind]) => `${kind} (${namesOf(elementOf(node))})`);
  if (named.length) logDecision("not the bot's words", [...new Set(named)].join("; "));
}

/**
 * Waits for the parts of the answer that load after its words, such as Chainlit's inline texts.
 * @param {ShownTurn} turn
 */
export const answerLoaded = (turn) => untilLoaded(() => botRowsOf(turn));

/** @param {ShownTurn} turn */
export function reportOf(turn) {
  turn.read();
  const { ui, messages, answers } = turn;
  const side = new BotSide(turn);
  const thoughts = [...side.asides].filter(([, kind]) => kind === "reasoning");
  logParts(side);
  return {
    answers: side.blocks(),
    reasoning: thoughts.map(([node]) => unfoldedText(elementOf(node))),
    sourceLists: side.sourceLists(),
    buttons: side.buttons(),
    files: side.fileLinks(),
    shownBeside: side.shownBeside(),
    pictures: answers.some(({ leaves }) =>
      leaves.some((leaf) => PICTURES.has(leaf.nodeName.toLowerCase()))
    ),
    hidden: messages.some(({ hidden }) => hidden),
    steps: turn.toolSteps.length + turn.reasoningSteps.length + Number(side.hasFoldedSources),
    showsTools: Boolean(ui.tool) && !framework.toolsHidden,
  };
}

/** An element that a step chose in place of an answer. @param {Element} element */
export const elementBlocks = (element) => blocksOf(element, { skips: isButton });

/** What to capture, or nothing if the turn has no answer. @param {ShownTurn} turn */
export function answerElements(turn) {
  if (turn.answers.some(({ leaves }) => leaves.some((leaf) => !leaf.isConnected))) turn.read();
  return turn.answers.length ? new BotSide(turn).subject() : [];
}
