// An element as the blocks of a document: see `Block` in harness/records/document.py.

import { isBareNumber, isElement, isText, squeezed } from "../dom/tree.js";
import { isStruck, walk } from "../dom/walk.js";
import { isInSentence, markKindOf, markText, markTitle } from "./citations.js";

/**
 * @typedef {{kind: string, start: number, end: number, url?: string, title?: string}} InlineSpan
 *   Offsets count code points, as Python does.
 * @typedef {object} Block
 * @property {string} kind
 * @property {string} text
 * @property {InlineSpan[]} spans
 * @property {number} depth
 * @property {boolean} quoted
 * @property {number | null} [number]
 * @property {string[]} [columns]
 * @property {string} [intro]
 *
 * @typedef {object} BlockOptions
 * @property {import("../dom/walk.js").Skips} [skips]
 * @property {Set<Node>} [cards] Elements to read as the items of a list.
 * @property {Set<Node>} [pictures] Those that get a block.
 * @property {number} [omitted] How many of the first characters to leave out, not counting spaces.
 * @property {number} [limit] The most characters to read.
 *
 * @typedef {object} Table
 * @property {Element} element
 * @property {string[]} columns
 * @property {Block | null} header Kept until a row follows it, as it may be all that there is.
 * @property {{text: string, rows: number}[]} held By column, cells that reach into later rows.
 */

const MATHS = ".katex, mjx-container, math";
const DISPLAY_MATHS = ".katex-display > *, mjx-container[display], math[display=block]";
const HEADINGS = "h1, h2, h3, h4, h5, h6, [role=heading]";
const PARAGRAPHS = `p, ul, ol, dl, hr, figure, [role=article], [role=paragraph], ${HEADINGS}`;
export const CODE_EDITORS = ".cm-content, .CodeMirror-code, .view-lines";
const TABLES = "table, [role=table], [role=grid]";
const ROWS = "tr, [role=row]";
const COLUMN_NAMES = "th, [role=columnheader]";
const CELLS = `td, [role=cell], [role=gridcell], [role=rowheader], ${COLUMN_NAMES}`;
const LONGEST_SPAN_OF_CELLS = 50;

/** Maths in one line, as in "(a+b)/2". @type {(node: Node) => string} */
function linearMaths(node) {
  if (isText(node)) return node.data.replace(/[\u2061-\u2064]/g, "").trim();
  if (!isElement(node) || /^(annotation|mphantom)/.test(node.localName)) return "";
  const parts = [...node.childNodes].map(linearMaths).filter(Boolean);
  const [a, b, c] = parts.map((part) => (/^[\p{L}\p{N}.]+$|^.$/u.test(part) ? part : `(${part})`));
  /** @type {Record<string, string>} */
  const forms = {
    mfrac: `${a}/${b}`,
    msup: `${parts[0]}^${b}`,
    msub: `${parts[0]}_${b}`,
    msubsup: `${parts[0]}_${b}^${c}`,
    msqrt: `√${parts.length === 1 ? a : `(${parts.join("")})`}`,
    mtr: `${parts.join(" ")}; `,
  };
  return forms[node.localName] ?? parts.join("");
}

/** Where a link leads. A link within the page keeps only its "#name". @param {Element} element */
export function addressOf(element) {
  if (!(element instanceof HTMLAnchorElement)) return "";
  const written = element.getAttribute("href")?.trim() ?? "";
  if (/^(#?$|javascript:)/i.test(written)) return "";
  if (written.startsWith("data:")) return written.slice(0, written.indexOf(",") + 1);
  return written.startsWith("#") ? written : element.href;
}

/** @param {string} text */
const lengthOf = (text) => (/[\ud800-\udbff]/.test(text) ? [...text].length : text.length);

/** Chainlit draws a fenced block with no language as inline code. @param {Element} element */
const isFencedCode = (element) =>
  element.localName === "code" && element.textContent.endsWith("\n") && !isInSentence(element);

/** A visitor for `walk`. */
class BlockBuilder {
  /** @type {Block[]} */
  blocks = [];
  /** @type {Block | null} */
  #block = null;
  #length = 0;
  #total = 0;
  /** What separates the next text from the last: nothing, a space or a line break. */
  #gap = "";
  /** @type {{span: Omit<InlineSpan, "start" | "end">, start: number | null}[]} */
  #openSpans = [];
  /** What the elements around the current node make of its text. */
  #context = { kind: "paragraph", depth: 0, quoted: false, inCell: false, inRow: false };
  /** @type {{number: number | null} | null} A list item that has no text yet. */
  #item = null;
  /** @type {Map<Element, number>} The last number of each list. */
  #numbers = new Map();
  /** @type {Table | null} */
  #table = null;
  /** @type {string[]} The texts of the current row's cells so far. */
  #cells = [];
  #cellStart = 0;

  /** @param {Element} root @param {BlockOptions} options */
  constructor(root, options) {
    this.root = root;
    this.options = options;
    this.omitted = options.omitted ?? 0;
  }

  /** @type {import("../dom/walk.js").Visitor["text"]} */
  text({ data }, _, style) {
    const text = data.replace(/[\u200b\ufeff]/g, "");
    if (/^(pre|break-spaces)/.test(style.whiteSpace) && !this.#context.inCell) {
      return this.#add(text);
    }
    if (/^\s/.test(text)) this.#gap ||= " ";
    this.#add(squeezed(text));
    if (/\s$/.test(text)) this.#gap ||= " ";
  }

  /** @param {Element} element */
  picture(element) {
    if (!this.options.pictures?.has(element) || this.#context.inCell) return;
    const { depth, quoted } = this.#context;
    const spans = this.#openSpans.map(({ span }) => ({ ...span, start: 0, end: 0 }));
    this.blocks.push({ kind: "picture", text: "", spans, depth, quoted });
  }

  /** @type {import("../dom/walk.js").Visitor["element"]} */
  element(element, style, descend) {
    if (element.localName === "br") {
      return this.#context.inCell ? void (this.#gap = " ") : this.#add("\n");
    }
    const isInline = /^(inline|contents|ruby|math)/.test(style.display);
    if (this.#context.kind === "code") {
      const code = isStruck(style) ? () => this.#span({ kind: "struck" }, descend) : descend;
      return this.#separated(isInline || element.matches("td") ? "" : "\n", code);
    }
    const { inRow, inCell } = this.#context;
    const isRow = /flex/.test(style.display) && style.flexDirection === "row";
    const content = () =>
      this.#within({ inRow: isRow }, () => this.#inline(element, style, descend));
    if (inCell && element.matches(CELLS) && element.closest(TABLES) === this.#table?.element) {
      this.#cell(element, content);
    } else if (this.options.cards?.has(element)) this.#listItem(null, content);
    else if (isInline && !inCell && isFencedCode(element)) this.#apart({ kind: "code" }, content);
    else if (isInline) content();
    else if (inCell || (inRow && element.matches("span, a, b, strong, em"))) {
      this.#separated(" ", content);
    } else this.#blockElement(element, style, content);
  }

  /** @param {Element} element @param {CSSStyleDeclaration} style @param {() => void} content */
  #blockElement(element, style, content) {
    // A message that is itself a list item has the number of its place in the chat.
    const hasMarker = style.display === "list-item" && style.listStyleType !== "none";
    if (element instanceof HTMLLIElement && hasMarker && element !== this.root) {
      this.#listItem(this.#numberOf(element), () => {
        content();
        if (this.#item && isBareNumber(element)) this.#begin();
      });
    } else if (this.#isCode(element)) this.#apart({ kind: "code" }, content);
    else if (element.matches(TABLES)) this.#readTable(element, content);
    else if (this.#table && element.matches(ROWS)) {
      this.#row(element, this.#table, content);
    } else if (element.localName === "blockquote") this.#apart({ quoted: true }, content);
    else if (element.matches(HEADINGS)) this.#apart({ kind: "heading" }, content);
    else if (element.matches(PARAGRAPHS)) this.#apart({}, content);
    else this.#separated("\n", content);
  }

  /** A chat with no Markdown may keep a whole message in a <pre>. @param {Element} element */
  #isCode(element) {
    if (!element.matches(`pre, code, ${CODE_EDITORS}`)) return false;
    if (element.localName !== "pre" || element.querySelector("code")) return true;
    return element.textContent.trim() !== this.root.textContent.trim();
  }

  /** @param {Element} element @param {CSSStyleDeclaration} style @param {() => void} descend */
  #inline(element, style, descend) {
    const maths = element.matches(MATHS) && (element.querySelector("math") ?? element);
    if (maths && maths.localName === "math") {
      // Its markup is read in place of what is drawn, so something must be drawn.
      if (style.visibility !== "visible" || !element.getBoundingClientRect().width) return;
      const title = maths.querySelector("annotation")?.textContent ?? "";
      const add = () => this.#span({ kind: "formula", title }, () => this.#add(linearMaths(maths)));
      const isApart = element.matches(DISPLAY_MATHS) && !this.#context.inCell;
      return isApart ? this.#apart({ kind: "formula" }, add) : add();
    }
    const mark = markKindOf(element, style);
    if (mark) return this.#mark(element, style, mark);
    const url = addressOf(element);
    /** @type {Omit<InlineSpan, "start" | "end">[]} */
    const spans = [];
    if (url) spans.push({ kind: "link", url, title: element.getAttribute("title") ?? "" });
    if (isStruck(style)) spans.push({ kind: "struck" });
    if (element.matches("code, kbd, samp") && this.#context.kind !== "code") {
      spans.push({ kind: "code" });
    }
    spans.reduce((inner, span) => () => this.#span(span, inner), descend)();
  }

  /** @param {Element} element @param {CSSStyleDeclaration} style @param {string} kind */
  #mark(element, style, kind) {
    const text = markText(element);
    const link = element.closest("a") ?? element.querySelector("a");
    const url = link ? addressOf(link) : "";
    // It must not join the number before it: 10² is not 102, and 45 with a badge 1 is not 451.
    const isRaised = element.localName === "sup" || style.verticalAlign === "super";
    const caret = isRaised && /^[-−+]?\d/.test(text) ? "^" : "";
    if (!isRaised) this.#gap ||= " ";
    const add = () =>
      this.#span({ kind, title: markTitle(element) }, () => this.#add(caret + text));
    if (url && !element.parentElement?.closest("a")) this.#span({ kind: "link", url }, add);
    else add();
  }

  /** @param {HTMLLIElement} item */
  #numberOf(item) {
    const list = item.parentElement;
    if (!(list instanceof HTMLOListElement)) return null;
    const step = list.reversed ? -1 : 1;
    const first = list.reversed && !list.hasAttribute("start")
      ? list.childElementCount
      : list.start;
    const next = (this.#numbers.get(list) ?? first - step) + step;
    this.#numbers.set(list, item.hasAttribute("value") ? item.value : next);
    return this.#numbers.get(list) ?? null;
  }

  /** @param {number | null} number @param {() => void} content */
  #listItem(number, content) {
    this.end();
    this.#item = { number };
    this.#apart({ depth: this.#context.depth + 1 }, content);
    this.#item = null;
  }

  /** @param {Element} element @param {() => void} content */
  #readTable(element, content) {
    /** @type {Table} */
    const table = { element, columns: [], header: null, held: [] };
    this.#table = table;
    this.#apart({}, content);
    if (table.header) this.blocks.push(table.header);
    this.#table = null;
  }

  /** @param {Element} row @param {Table} table @param {() => void} content */
  #row(row, table, content) {
    this.end();
    this.#cells = [];
    const intro = table.held.filter((cell) => cell?.rows > 0).map(({ text }) => text).join(", ");
    const block = this.#within({ kind: "table_row", inCell: true }, () => {
      const begun = this.#begin();
      content();
      this.end();
      return begun;
    });
    const isHeader = row.matches("thead > tr") ||
      (row === table.element.querySelector(ROWS) &&
        [...row.querySelectorAll(CELLS)].every((cell) => cell.matches(COLUMN_NAMES)));
    const isEmpty = !this.#cells.some(Boolean);
    if (isEmpty || (isHeader && !table.columns.length)) this.blocks.pop();
    if (isHeader && !table.columns.length) {
      Object.assign(table, { columns: this.#cells, header: isEmpty ? null : block });
    } else if (!isEmpty) {
      Object.assign(block, { columns: table.columns, intro });
      table.header = null;
    }
  }

  /** @param {Element} cell @param {() => void} content */
  #cell(cell, content) {
    const { rowSpan = 1, colSpan = 1 } = /** @type {Partial<HTMLTableCellElement>} */ (cell);
    const held = this.#table?.held ?? [];
    while (held[this.#cells.length]?.rows > 0) {
      held[this.#cells.length].rows--;
      this.#addCell(() => {});
    }
    const column = this.#cells.length;
    this.#addCell(content);
    held[column] = { text: this.#cells[column], rows: rowSpan - 1 };
    for (let more = Math.min(colSpan, LONGEST_SPAN_OF_CELLS); more > 1; more--) {
      this.#addCell(() => {});
    }
  }

  /** @param {() => void} content */
  #addCell(content) {
    const block = this.#block ?? this.#begin();
    if (this.#cells.length) this.#append(block, " | ");
    const [start, from] = [this.#length, block.text.length];
    this.#cellStart = start;
    content();
    this.#gap = "";
    block.spans.push({ kind: "cell", start, end: this.#length });
    this.#cells.push(block.text.slice(from));
  }

  /** @template T @param {object} changes @param {() => T} content */
  #within(changes, content) {
    const outer = this.#context;
    this.#context = { ...outer, ...changes };
    const result = content();
    this.#context = outer;
    return result;
  }

  /** @param {object} changes @param {() => void} content */
  #apart(changes, content) {
    this.end();
    this.#within(changes, content);
    this.end();
  }

  /** @param {string} gap @param {() => void} content */
  #separated(gap, content) {
    const separate = () => (this.#gap = this.#gap === "\n" ? "\n" : gap || this.#gap);
    separate();
    content();
    separate();
  }

  /** @param {Omit<InlineSpan, "start" | "end">} span @param {() => void} content */
  #span(span, content) {
    this.#openSpans.push({ span, start: null });
    content();
    const start = this.#openSpans.pop()?.start ?? null;
    if (start !== null) this.#block?.spans.push({ ...span, start, end: this.#length });
  }

  #begin() {
    const { kind, depth, quoted } = this.#context;
    const isItem = this.#item && (kind === "paragraph" || kind === "heading");
    const role = isItem ? { kind: "list_item", number: this.#item?.number } : { kind };
    /** @type {Block} */
    const block = { ...role, text: "", spans: [], depth, quoted };
    [this.#item, this.#length, this.#cellStart] = [null, 0, 0];
    this.blocks.push(block);
    return (this.#block = block);
  }

  /** @param {string} text */
  #add(text) {
    for (; this.omitted > 0 && text; text = text.slice(1)) this.omitted -= Number(/^\S/.test(text));
    const room = (this.options.limit ?? Infinity) - this.#total;
    if (room <= 0 || !text || (!this.#block && !text.trim() && this.#context.kind !== "code")) {
      return;
    }
    const block = this.#block ?? this.#begin();
    if (this.#gap && this.#length > this.#cellStart && !block.text.endsWith("\n")) {
      this.#append(block, this.#gap);
    }
    this.#gap = "";
    for (const open of this.#openSpans) open.start ??= this.#length;
    this.#append(block, text.slice(0, room).toWellFormed());
  }

  /** @param {Block} block @param {string} text */
  #append(block, text) {
    block.text += text;
    this.#length += lengthOf(text);
    this.#total += text.length;
  }

  /** Ends the current block. A span that is still open goes on in the next. */
  end() {
    for (const open of this.#openSpans) {
      if (open.start !== null) {
        this.#block?.spans.push({ ...open.span, start: open.start, end: this.#length });
      }
      open.start = null;
    }
    [this.#block, this.#gap] = [null, ""];
  }
}

/** @type {(root: Element, options?: BlockOptions) => Block[]} */
export function blocksOf(root, options = {}) {
  const builder = new BlockBuilder(root, options);
  walk(root, builder, options.skips ?? (() => false));
  builder.end();
  return builder.blocks;
}
