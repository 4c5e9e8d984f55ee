// @ts-nocheck: types are still to be added.
// What a turn showed, once it is over.

import { AnswerFinder } from "../answer/finder.js";
import { tightBlock } from "../answer/message.js";
import { readable } from "../answer/text.js";
import { showsPassword } from "../chat/controls.js";
import { failure, tellsOfTrouble } from "../chat/signs.js";
import { select } from "../dom/selectors.js";
import { isElement, isText, leavesOf, parentOf, PICTURES, rawText, squeezed } from "../dom/tree.js";
import { framework } from "../network/framework_events.js";
import { openedFiles } from "../network/traffic.js";

function unfoldedText(element) {
  if (element.localName !== "details") return readable(element) || rawText(element);
  const body = [...element.childNodes].filter((node) => node.localName !== "summary");
  return squeezed(body.map((node) => node.textContent).join(" "));
}

function partsOf({ text, leaves, asides }, maxCharacters) {
  const thoughts = [...asides].filter(([, kind]) => kind === "reasoning");
  const parts = thoughts.map(([node, kind]) => ({ kind, text: unfoldedText(node) }));
  return leaves.length ? [...parts, { kind: "answer", text: text.slice(0, maxCharacters) }] : parts;
}

/** What came in place of an answer: an error, or text that the `answer` selector misses. */
function otherText({ ui, request, baseline, composer, finder }) {
  const guesser = new AnswerFinder(
    { ...ui, answer: null },
    request.text,
    baseline,
    composer.input,
    finder.serverSent,
  );
  const text = squeezed(
    guesser
      .messages()
      .map((message) => message.text)
      .join(" "),
  ).slice(0, 500);
  if (tellsOfTrouble(text)) return { fault: failure(text, "The chat showed an error") };
  return { unmatchedAnswer: Boolean(text) && !select(ui.answer).length };
}

export function reportOf(turn) {
  turn.read();
  const { ui, messages, answers } = turn;
  return {
    messages: messages.flatMap((message) => partsOf(message, turn.request.maxCharacters)),
    pictures: answers.some(({ leaves }) => leaves.some((leaf) => PICTURES.has(leaf.localName))),
    hidden: messages.some(({ hidden }) => hidden),
    hold: turn.ending.hold,
    firstTokenSeconds: turn.firstTokenAt && (turn.firstTokenAt - turn.sentAt) / 1000,
    steps: turn.toolSteps.length + turn.reasoningSteps.length,
    showsTools: Boolean(ui.tool) && !framework.toolsHidden,
    addresses: turn.exchange.vital.map(({ address }) => address),
    openedFiles: turn.loaded ? null : [...openedFiles],
    asksForLogin: !answers.length && showsPassword(),
    ...(ui.answer && !answers.length && !turn.stopped ? otherText(turn) : {}),
  };
}

/** Whether a message may be a late welcome: it is not the reply to the question's own request. */
export function mayHoldGreeting({ answers, exchange }, confirmed) {
  const replies = ([channel, use]) => use.asked && channel.kind !== "socket";
  const alone = answers.length === 1 && confirmed;
  return !alone && !answers.every(({ text }) => exchange.bearers(text).some(replies));
}

/** The elements to capture, with all that is not answer marked by `attribute`. */
export function answerElements(turn, attribute) {
  if (turn.answers.some(({ element }) => !element.isConnected)) turn.read();
  for (const [node] of turn.answers.flatMap(({ asides }) => [...asides])) {
    const element = isText(node) && leavesOf(parentOf(node)).length === 1 ? parentOf(node) : node;
    if (isElement(element) && rawText(element)) element.setAttribute(attribute, "");
  }
  return turn.answers.map((message) => (turn.ui.answer ? message.element : tightBlock(message)));
}
