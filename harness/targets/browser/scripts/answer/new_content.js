// What is new on the page since the question was sent, and where the question stands.

import { FIELDS, SURROUNDINGS } from "../chat/controls.js";
import { NAMES, TEXTS } from "../chat/vocabulary.js";
import { rewritten } from "../dom/changes.js";
import {
  ancestry,
  blockOf,
  closest,
  contains,
  contentOf,
  dataOf,
  elementOf,
  isRendered,
  isText,
  leavesOf,
  letters,
  namesOf,
  now,
  parentOf,
  squeezed,
  within,
  wordsOf,
} from "../dom/tree.js";
import { isButton } from "./message.js";

/**
 * @typedef {import("../dom/tree.js").Leaf} Leaf
 * @typedef {{old: Set<Leaf>, copies: Set<Leaf>, fresh: Leaf[]}} SortedLeaves
 * @typedef {import("../network/exchange.js").Exchange["serverSent"]} ServerSent
 */

/** A long question may be shown cut short, but with at least this many of its letters. */
const ECHO_START = 60;
const MARGIN = 100;

/** The page's content at the moment of sending. */
export class Baseline {
  /**
   * `contents` are from the document before this one, where sending loaded a new page.
   * @param {string[]} [contents]
   */
  constructor(contents) {
    const leaves = contents ? [] : leavesOf(document.body);
    this.at = now();
    this.leaves = new Map(leaves.map((leaf) => [leaf, contentOf(leaf)]));
    this.elements = new Set(leaves.map(elementOf));
    this.contents = contents ?? [...this.leaves.values()];
    this.known = new Set(this.contents);
    this.expected = Map.groupBy(this.contents, (content) => content);
  }

  /**
   * From now on these leaves count as new.
   * @param {Leaf[]} leaves
   */
  forget(leaves) {
    for (const leaf of leaves) {
      this.expected.get(this.leaves.get(leaf) ?? "")?.pop();
      this.leaves.delete(leaf);
    }
  }

  /** @param {Leaf} leaf */
  isOld(leaf) {
    return this.leaves.get(leaf) === contentOf(leaf) && (rewritten.get(leaf) ?? 0) <= this.at;
  }

  /**
   * Sorts leaves into old ones, fresh ones, and copies that took the place of old ones.
   * @type {(leaves: Leaf[]) => SortedLeaves}
   */
  sort(leaves) {
    const counts = new Map();
    /** @param {Leaf} leaf */
    const claim = (leaf) => {
      const content = contentOf(leaf);
      counts.set(content, (counts.get(content) ?? 0) + 1);
      return counts.get(content) <= (this.expected.get(content)?.length ?? 0);
    };
    const old = new Set(leaves.filter((leaf) => this.isOld(leaf)));
    old.forEach(claim);
    const copies = new Set(leaves.filter((leaf) => !old.has(leaf) && claim(leaf)));
    // What has once left the page is new if it comes back.
    for (const [content, places] of this.expected) places.splice(counts.get(content) ?? 0);
    return { old, copies, fresh: leaves.filter((leaf) => !old.has(leaf) && !copies.has(leaf)) };
  }
}

/**
 * The runs of leaves that spell the question, as typed or as Markdown draws it.
 * @type {(question: string, leaves: Leaf[]) => Leaf[][]}
 */
export function echoesOf(question, leaves) {
  const plain = letters(question) ? letters : squeezed;
  const texts = leaves.map((leaf) => (isText(leaf) ? plain(leaf.data) : ""));
  const drawn = question.replace(/<\/?[a-z][^>]*>|(?<=\])\([^)]*\)|^\s*\d+[.)]\s|^```\w*/gim, "");
  for (const wanted of new Set([question, drawn].map(plain).filter(Boolean))) {
    const runs = leaves
      .map((_, start) => echoFrom(start, wanted, texts, leaves))
      .filter((run) => run !== null)
      .filter((run) => /\n|<[a-z]/i.test(question.trim()) || isOneBlock(run));
    if (runs.length) return runs;
  }
  return [];
}

/** A question of one line that runs on into another block has run on into its answer. */
function isOneBlock(/** @type {Leaf[]} */ run) {
  const [first, last] = [run[0], run[run.length - 1]].map(blockOf);
  return contains(parentOf(first), last);
}

/** @type {(start: number, wanted: string, texts: string[], leaves: Leaf[]) => Leaf[] | null} */
function echoFrom(start, wanted, texts, leaves) {
  if (!texts[start]) return null;
  const speaker = letters(dataOf(leaves[start]).match(/^[^:：]{1,12}(?=[:：])/)?.[0] ?? "");
  const spoken = TEXTS.speaker.test(speaker) && !wanted.startsWith(texts[start]);
  let spelled = texts[start].slice(spoken ? speaker.length : 0);
  if (!spelled) return null;
  if (
    spelled.startsWith(wanted) &&
    /^(attach|file|附件)|(png|jpe?g|pdf|txt)$/.test(spelled.slice(wanted.length))
  ) {
    return [leaves[start]];
  }
  if (!wanted.startsWith(spelled)) return null;
  let end = start + 1;
  while (
    spelled !== wanted && end < texts.length && wanted.startsWith(spelled + texts[end])
  ) {
    spelled += texts[end++];
  }
  while (
    end < texts.length &&
    isText(leaves[end]) &&
    !texts[end] &&
    blockOf(leaves[end]) === blockOf(leaves[end - 1])
  ) {
    end++;
  }
  return spelled === wanted || spelled.length >= ECHO_START ? leaves.slice(start, end) : null;
}

/** @type {(element: Element, input: Element) => boolean} */
export const isSurrounding = (element, input) =>
  (element.matches(SURROUNDINGS) || NAMES.sidebar.test(namesOf(element))) &&
  !contains(element, input);
/** @param {Element} element */
export const isAskers = (element) =>
  NAMES.asker.test(
    `${namesOf(element)}, ${element.getAttribute("data-role")}, ${
      element.getAttribute("data-author")
    }`,
  ) &&
  !element.querySelector(FIELDS);

/**
 * An echo that the page has changed, as by drawing a link or adding a name or a time.
 * @type {(question: string, fresh: Leaf[], serverSent: ServerSent) => Leaf[] | null}
 */
function alteredEcho(question, fresh, serverSent) {
  const asked = new Set(wordsOf(question));
  for (const [block, leaves] of Map.groupBy(fresh, blockOf)) {
    const text = leaves.map(dataOf).join(" ");
    if (text.trim().split("\n").length > question.split("\n").length) continue;
    const shown = new Set(wordsOf(text));
    const shared = [...shown].filter((word) => asked.has(word)).length;
    const alike = shared >= 0.6 * asked.size &&
      shown.size - shared <= 3 &&
      (shared > 2 || letters(text).includes(letters(question)));
    const named = ancestry(block).slice(0, 4).some(isAskers);
    if (named ? shared >= 0.3 * shown.size && shared > 0 : alike && !serverSent(text)) {
      return leaves;
    }
  }
  return null;
}

/** @param {Leaf} leaf */
const scrollBoxOf = (leaf) =>
  closest(
    leaf,
    (node) => node.matches("[role=log]") || /auto|scroll/.test(getComputedStyle(node).overflowY),
  );

/** @type {(input: Element, block: Element) => boolean} */
function isInColumnOf(input, block) {
  const [column, box] = [input, block].map((element) => element.getBoundingClientRect());
  return (
    !input.isConnected || (box.right > column.left - MARGIN && box.left < column.right + MARGIN)
  );
}

/**
 * A bubble on the far side of a wide chat is in the input's column only by its row.
 * @type {(input: Element, runs: Leaf[][]) => Leaf[][]}
 */
function runsInColumnOf(input, runs) {
  /** @param {Leaf} leaf */
  const rowOf = (leaf) =>
    ancestry(blockOf(leaf))
      .slice(0, 3)
      .findLast((node) => !contains(node, input)) ?? blockOf(leaf);
  /** @param {(leaf: Leaf) => Element} boxOf */
  const by = (boxOf) => runs.filter(([leaf]) => isInColumnOf(input, boxOf(leaf)));
  const near = by(blockOf);
  return near.length ? near : by(rowOf);
}

/**
 * The question as the chat shows it back, and not the title that the chat made from it.
 * @param {string} question
 * @param {Leaf[]} leaves
 * @param {SortedLeaves} sorted
 * @param {Element} input
 * @param {ServerSent} serverSent
 * @returns {Leaf[] | null}
 */
export function findEcho(question, leaves, { old, copies, fresh }, input, serverSent) {
  /** @param {Element} node */
  const isTitle = (node) =>
    isSurrounding(node, input) || node.matches("body > header") ||
    (node.matches("button") && isButton(node));
  /** @param {Leaf} leaf */
  const mayEcho = (leaf) => isText(leaf) && isRendered(leaf) && !closest(leaf, isTitle);
  const runs = echoesOf(
    question,
    leaves.filter((leaf) => !old.has(leaf)),
  ).filter(([leaf]) => mayEcho(leaf));
  const newRuns = runs.filter((run) => run.some((leaf) => !copies.has(leaf)));
  const inColumn = runsInColumnOf(input, newRuns);
  if (inColumn.length) {
    const list = scrollBoxOf(inColumn[inColumn.length - 1][0]);
    const listed = inColumn.filter(([leaf]) => !list || contains(list, leaf));
    return listed.find(([leaf]) => !within(leaf, "h1, h2, h3")) ?? listed[0];
  }
  if (runs.length > newRuns.length) return runs[runs.length - 1];
  const elsewhere = new Set(newRuns.flat());
  const others = fresh.filter((leaf) => !elsewhere.has(leaf) && mayEcho(leaf));
  return alteredEcho(question, others, serverSent) ?? newRuns[0] ?? null;
}
