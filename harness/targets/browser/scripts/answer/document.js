// The bot's side of a turn, sorted into the parts of a document.

import { SURROUNDINGS } from "../chat/controls.js";
import { TEXTS } from "../chat/vocabulary.js";
import { select, selectShown } from "../dom/selectors.js";
import {
  ancestry,
  childrenOf,
  closest,
  comesAfter,
  commonAncestor,
  contains,
  contentOf,
  elementOf,
  isElement,
  isRendered,
  isShown,
  isText,
  leavesOf,
  outermost,
  parentOf,
  rawText,
  squeezed,
} from "../dom/tree.js";
import { addressOf, blocksOf } from "./blocks.js";
import { lineOf, markKindOf } from "./citations.js";
import { isClickable, offersChoices } from "./decorations.js";
import { isCloseButton, readSourcePanels, sourcesAround, whileOpen } from "./folds.js";
import { isButton, isCodeHeader, tightBlock } from "./message.js";
import { isAskers } from "./new_content.js";
import {
  citedElements,
  closedTogglesOf,
  isSources,
  readSourceList,
  titledSourcesIn,
} from "./sources.js";
import { readable } from "./text.js";

/**
 * @typedef {import("./message.js").Message} Message
 * @typedef {import("../dom/tree.js").Leaf} Leaf
 *
 * @typedef {object} ShownTurn What is needed of a `Turn` to read what it shows.
 * @property {import("./message.js").Selectors} ui
 * @property {Message[]} messages
 * @property {Message[]} answers
 * @property {Element[]} toolSteps
 * @property {Element[]} reasoningSteps
 * @property {boolean} [stopped]
 * @property {{maxCharacters: number}} request
 * @property {{echo: Leaf[] | null}} finder
 * @property {{input: Element | null}} composer
 * @property {{isOld: (leaf: Leaf) => boolean, known: Set<string>}} baseline
 * @property {() => void} read
 */

/** How far above an answer its row may begin, where no question marks the row's edge. */
const DEEPEST_ROW = 4;
const MOST_SOURCES_OPENED = 20;
const FILE_DETAILS = /^([\s\d.,·•()-]|[kmg]?b\b|bytes|pdf|csv|txt|zip|json|docx?|xlsx?|pptx?)*$/i;
const FIELDS =
  "textarea, input:is(:not([type]), [type=text], [type=url], [type=email], [type=tel])";
const FILES = "a[download], a[href^='blob:']";

/** The rows of the conversation that are the bot's in this turn. @param {ShownTurn} turn */
export function botRowsOf({ messages, finder: { echo }, composer, baseline }) {
  const walls = new Set([echo?.[0], composer.input, document.body].flatMap(ancestry));
  /** @param {Element} element */
  const isForeign = (element) =>
    walls.has(element) || leavesOf(element).some((leaf) => isText(leaf) && baseline.isOld(leaf));
  const rows = outermost(messages.map(({ element }) => {
    const around = ancestry(element).slice(0, echo ? undefined : DEEPEST_ROW);
    const edge = around.findIndex(isForeign);
    return (edge < 0 ? around.at(-1) : around[edge - 1]) ?? element;
  }));
  if (!echo || !rows.length) return rows;
  /** @param {Element} row @param {"previousElementSibling" | "nextElementSibling"} side */
  const neighbours = (row, side) => {
    const found = [];
    let next = row[side];
    for (; next && !isForeign(next) && !isAskers(next); next = next[side]) found.push(next);
    // With the newest turn on top, the rows on the far side of the answer are not between the two.
    const reachesQuestion = Boolean(next && contains(next, echo[0]));
    return reachesQuestion || side === "nextElementSibling" ? found : [];
  };
  const beside = [
    ...neighbours(rows[0], "previousElementSibling").reverse(),
    ...rows.flatMap((row) => [row, ...neighbours(row, "nextElementSibling")]),
  ];
  /** @param {Element} element */
  const isInList = (element) =>
    !element.matches(SURROUNDINGS) && !/fixed|absolute/.test(getComputedStyle(element).position);
  return [...new Set(beside)].filter((row) => rows.includes(row) || isInList(row));
}

/** Whether it takes up no room, as a closed accordion, or is transparent. @param {Node} node */
function isCollapsed(node) {
  if (!isElement(node)) return false;
  const style = getComputedStyle(node);
  return style.opacity === "0" ||
    (style.overflowY !== "visible" && style.display !== "inline" && node.clientHeight <= 1 &&
      style.display !== "contents");
}

/** @param {Element} link */
const fileNameOf = (link) =>
  link.getAttribute("download") || squeezed(readable(link)) || addressOf(link).split("/").at(-1);

/** The largest element around a file's link that says little more than its name. */
const fileCardOf = (/** @type {Element} */ link, /** @type {Element} */ message) =>
  ancestry(link).findLast((node) =>
    contains(message, node) && !node.querySelector("p, img") &&
    FILE_DETAILS.test(
      rawText(node).replace(rawText(link), ""),
    )
  );

/** One turn's messages and the rows around them. */
export class BotSide {
  /** @param {ShownTurn} turn */
  constructor(turn) {
    this.turn = turn;
    this.rows = botRowsOf(turn);
    this.asides = new Map(turn.messages.flatMap(({ asides }) => [...asides]));
    /** @type {Set<Node>} */
    this.messageElements = new Set(turn.messages.map(({ element }) => element));
    this.files = this.#matching(FILES).filter(isRendered);
    this.fileCards = this.#fileCards();
    this.sourceNodes = this.#sourceNodes();
  }

  /** Whether a node in an answer's message is not among the bot's words. @param {Node} node */
  isAside = (node) =>
    this.asides.has(node) || this.fileCards.has(node) || this.sourceNodes.includes(node);

  /** The messages that have some of the bot's words. */
  get answers() {
    return this.turn.answers.filter(({ leaves }) =>
      leaves.some((leaf) => !ancestry(leaf).some(this.isAside))
    );
  }

  /** @param {string | null | undefined} selector @returns {Element[]} */
  #matching(selector) {
    const isOwn = (/** @type {Element} */ element) =>
      this.rows.some((row) => contains(row, element)) &&
      !closest(element, (node) => this.asides.get(node) === "ignored") &&
      !leavesOf(element).some((leaf) => this.asides.get(leaf) === "past");
    return select(selector).filter(isOwn);
  }

  /** A file that is the whole answer stays in its words. @returns {Set<Node>} */
  #fileCards() {
    const cards = this.turn.answers.flatMap(({ element }) =>
      this.files.filter((link) => contains(element, link)).flatMap((link) => {
        const card = fileCardOf(link, element);
        return card && contains(card, lineOf(link)) ? card : [];
      })
    );
    const saysMore = this.turn.answers.some(({ leaves }) =>
      leaves.some((leaf) => !cards.some((card) => contains(card, leaf)))
    );
    return new Set(saysMore ? cards : []);
  }

  /** @returns {Node[]} */
  #sourceNodes() {
    const { ui, messages, answers, baseline, finder } = this.turn;
    const found = [...this.asides].filter(([, kind]) => kind === "sources").map(([node]) => node);
    const steps = new Set(
      /** @type {Node[]} */ ([...this.turn.toolSteps, ...this.turn.reasoningSteps]),
    );
    /** @param {Node} node */
    const search = (node) => {
      if (!isElement(node) || this.messageElements.has(node) || steps.has(node)) return;
      const holdsAnswer = messages.some(({ element }) => contains(node, element));
      if (!holdsAnswer && isSources(node)) return void found.push(node);
      found.push(...titledSourcesIn(node, node));
      childrenOf(node).forEach(search);
    };
    this.rows.forEach(search);
    // A panel beside the conversation counts if this turn filled it.
    const list = commonAncestor(messages[0]?.element, finder.echo?.[0]);
    /** @param {Element} element */
    const isThisTurns = (element) =>
      this.rows.some((row) => contains(row, element)) ||
      leavesOf(element).some((leaf) =>
        !baseline.isOld(leaf) && (!contains(list, leaf) || !baseline.known.has(contentOf(leaf)))
      );
    const cited = answers.flatMap(({ element }) => citedElements(element));
    found.push(...[...select(ui.sources), ...cited].filter(isThisTurns));
    /** @param {Node} node */
    const isAllOfAnswer = (node) =>
      answers.every(({ leaves }) => leaves.every((leaf) => contains(node, leaf)));
    return outermost(found.filter((node) => !answers.length || !isAllOfAnswer(node)))
      .sort((a, b) => (comesAfter(a, b) ? 1 : -1));
  }

  /** The bot's words in each message. */
  blocks() {
    return this.answers.map(({ element, leaves, asides, text }) => {
      // The finder may have cut a speaker's name, or earlier lines, from the start of the text.
      const whole = readable(element, (node) => asides.has(node));
      const cut = whole.endsWith(text) ? whole.slice(0, whole.length - text.length) : "";
      return blocksOf(element, {
        skips: this.isAside,
        pictures: new Set(leaves),
        omitted: cut.replace(/\s|^• /gm, "").length,
        limit: this.turn.request.maxCharacters,
      });
    });
  }

  /** Nodes that stand side by side are one list. */
  sourceLists() {
    const shown = this.sourceNodes.filter((node) => node.isConnected && isRendered(node));
    return [...Map.groupBy(shown, parentOf).values()].map((nodes) =>
      readSourceList(
        nodes,
        (node) => isButton(node) && (TEXTS.action.test(rawText(node)) || isCloseButton(node)),
      )
    );
  }

  get sourceLinks() {
    return this.#matching(this.turn.ui.source_link).filter(isRendered);
  }

  get hasFoldedSources() {
    return closedTogglesOf(this.sourceNodes).length + this.sourceLinks.length > 0;
  }

  /** All sources, with those that are folded away or shown one by one in a panel. */
  async openSources() {
    const { turn } = this;
    const toggles = closedTogglesOf(this.sourceNodes).slice(0, MOST_SOURCES_OPENED);
    /** @param {Node[]} opened */
    const read = async (opened) => {
      turn.read();
      const side = new BotSide(turn);
      const elsewhere = opened.filter((leaf) =>
        !side.sourceNodes.some((node) => contains(node, leaf))
      );
      const lists = [
        ...side.sourceLists(),
        ...(elsewhere.length ? [sourcesAround(elsewhere)] : []),
      ];
      const links = side.sourceLinks.slice(0, MOST_SOURCES_OPENED);
      return { lists, panels: await readSourcePanels(links, turn.ui) };
    };
    return await (toggles.length ? whileOpen(toggles, read) : read([]));
  }

  /** The labels of the buttons that the bot offers. The chat's own controls are left out. */
  buttons() {
    const { toolSteps, reasoningSteps } = this.turn;
    const others = new Set([...this.sourceNodes, ...toolSteps, ...reasoningSteps]);
    /** @type {string[]} */
    const labels = [];
    /** @param {Node} node @param {boolean} isOffered */
    const search = (node, isOffered) => {
      if (!isElement(node) || others.has(node) || node.matches("pre, summary")) return;
      if (/^(reasoning|tool|ignored)$/.test(this.asides.get(node) ?? "")) return;
      if (isCodeHeader(node) || markKindOf(node) || !isRendered(node)) return;
      if (!isButton(node) && !(isOffered && isClickable(node))) {
        const offers = isOffered || offersChoices(node);
        return childrenOf(node).forEach((child) => search(child, offers));
      }
      const label = node instanceof HTMLInputElement ? node.value : squeezed(readable(node));
      const isOwn = isShown(node) &&
        leavesOf(node).every((leaf) => this.asides.get(leaf) !== "past");
      if (isOwn && /[\p{L}\p{N}]/u.test(label) && !TEXTS.action.test(label)) labels.push(label);
    };
    this.rows.forEach((row) => search(row, false));
    return [...new Set(labels)];
  }

  fileLinks() {
    return this.files.map((link) => ({ text: fileNameOf(link) ?? "", url: addressOf(link) }));
  }

  /** What the bot's side displays without a click, other than the bot's words. */
  shownBeside() {
    const { ui, baseline } = this.turn;
    const ignored = new Set(/** @type {Node[]} */ (select(ui.ignore)));
    /** @param {Node} node */
    const isOut = (node) =>
      ignored.has(node) || this.asides.get(node) === "past" || isCollapsed(node) ||
      (isText(node) && baseline.isOld(node));
    const parts = outermost([...this.asides.keys(), ...this.fileCards, ...this.sourceNodes]);
    const own = new Set(parts);
    /** @type {Element[]} */
    const panels = this.sourceLinks.length ? selectShown(ui.source_panel) : [];
    const rows = this.rows.filter((row) => !this.messageElements.has(row));
    /** @param {Node} part */
    const textOf = (part) => {
      if (!isRendered(part) || ancestry(part).some(isOut)) return "";
      const skips = (/** @type {Node} */ node) =>
        isOut(node) || this.messageElements.has(node) || own.has(node);
      return isText(part) ? squeezed(part.data) : readable(elementOf(part), skips);
    };
    const values = this.#matching(FIELDS)
      .filter((field) => isShown(field) && !ancestry(field).some(isOut))
      .map((field) => /** @type {HTMLInputElement} */ (field).value);
    return [...[...new Set([...parts, ...rows, ...panels])].map(textOf), ...values].filter(Boolean);
  }

  /** What the capture takes: the answer with the sources under it. Only the answer is checked. */
  subject() {
    const { ui, messages } = this.turn;
    const roots = messages.flatMap(({ element, leaves, asides }) => {
      const sources = [...asides].filter(([, kind]) => kind === "sources");
      const shown = new Set([...leaves, ...sources.flatMap(([node]) => leavesOf(node))]);
      const all = leavesOf(element).filter((leaf) => shown.has(leaf) && isRendered(leaf));
      return !all.length ? [] : ui.answer ? element : tightBlock({ element, leaves: all });
    });
    const masked = [...this.asides].flatMap(([node, kind]) => {
      const outer = elementOf(node);
      const isWhole = outer === node || leavesOf(outer).length === 1;
      return kind !== "sources" && isWhole && rawText(outer) ? outer : [];
    });
    const unchecked = [...this.asides.keys(), ...this.fileCards, ...this.sourceNodes];
    return { roots, masked, unchecked };
  }
}
