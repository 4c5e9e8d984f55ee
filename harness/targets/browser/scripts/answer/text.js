// An element's text as a person reads it: with list numbers and table cells, and maths once.

import { isRendered } from "../dom/tree.js";
import { blocksOf } from "./blocks.js";

/** @typedef {import("./blocks.js").Block} Block */

/** @type {(block: Block, previous: Block | undefined) => string} */
function textOf({ kind, text, number, columns, depth }, previous) {
  const continues = kind === "table_row"
    ? previous?.columns === columns
    : depth > 0 && Boolean(previous?.depth);
  const header = columns?.length && !continues ? `${columns.join(" | ")}\n` : "";
  const marker = kind !== "list_item" ? "" : typeof number === "number" ? `${number}. ` : "• ";
  return `${continues ? "\n" : "\n\n"}${header}${marker}${text.trimEnd()}`;
}

/**
 * `skips` is asked of each node inside the element.
 * @type {(element: Element, skips?: import("../dom/walk.js").Skips) => string}
 */
export function readable(element, skips) {
  if (!element.checkVisibility() && !isRendered(element)) return "";
  const blocks = blocksOf(element, { skips });
  return blocks.map((block, at) => textOf(block, blocks[at - 1])).join("").trim();
}
