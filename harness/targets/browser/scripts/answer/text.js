// @ts-nocheck: types are still to be added.
// An element's text as a person reads it: with list numbers and table cells, and maths once.

import {
  childrenOf,
  isElement,
  isRendered,
  isText,
  NEVER_TEXT,
  parentOf,
  PICTURES,
  squeezed,
} from "../dom/tree.js";

const MATHS = ".katex, mjx-container, math";

function linearMaths(node) {
  if (isText(node)) return node.data.replace(/[\u2061-\u2064]/g, "").trim();
  if (!isElement(node) || node.localName.startsWith("annotation")) return "";
  const parts = [...node.childNodes].map(linearMaths).filter(Boolean);
  const [a, b, c] = parts.map((part) => (/^[\p{L}\p{N}.]+$|^.$/u.test(part) ? part : `(${part})`));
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

function listMarker(item, style) {
  if (style.display !== "list-item" || style.listStyleType === "none" || item.localName !== "li") {
    return "";
  }
  const list = item.parentElement;
  if (list?.localName !== "ol") return "• ";
  const items = [...list.children].filter((child) => child.localName === "li");
  const step = list.reversed ? -1 : 1;
  let number = (list.reversed && !list.hasAttribute("start") ? items.length : list.start) - step;
  for (const each of items.slice(0, items.indexOf(item) + 1)) {
    number = each.hasAttribute("value") ? each.value : number + step;
  }
  return `${number}. `;
}

function isForScreenReaders(element, style) {
  if (style.position !== "absolute" || (style.overflow === "visible" && style.clip === "auto")) {
    return false;
  }
  return element.offsetWidth <= 1 && element.offsetHeight <= 1;
}

class TextBuilder {
  #text = [];
  #breaks = 0;
  #gap = "";
  #atMarker = false;

  constructor(root) {
    this.root = root;
  }

  add(text) {
    if (!text) return;
    if (this.#text.length) this.#text.push(this.#breaks ? "\n".repeat(this.#breaks) : this.#gap);
    this.#text.push(text);
    this.#breaks = 0;
    this.#gap = "";
    this.#atMarker = false;
  }

  addFlowing(text) {
    if (/^\s/.test(text)) this.separate(" ");
    this.add(squeezed(text));
    if (/\s$/.test(text)) this.separate(" ");
  }

  addMarker(marker) {
    this.add(marker);
    this.#atMarker ||= Boolean(marker);
  }

  separate(gap) {
    if (!this.#atMarker && gap.length > this.#gap.length) this.#gap = gap;
  }

  breakLine(count) {
    if (!this.#atMarker) this.#breaks = Math.max(this.#breaks, count);
  }

  toString() {
    return this.#text
      .join("")
      .replace(/[\u200b\ufeff]/g, "")
      .trim();
  }
}

function writeElement(element, builder, skips, inRow = false) {
  const style = getComputedStyle(element);
  if (NEVER_TEXT.has(element.localName) || PICTURES.has(element.localName)) return;
  if (style.display === "none" || isForScreenReaders(element, style)) return;
  if (element.localName === "br") return builder.add("\n");
  const maths = element.matches(MATHS) && (element.querySelector("math") ?? element);
  const inLine = Boolean(element.closest("td, th")) ||
    (inRow && element.matches("span, a, b, strong, em"));
  const block = !inLine && !/^(inline|contents|ruby|math)/.test(style.display);
  const breaks = block *
    (element.matches("p, pre, table, h1, h2, h3, h4, h5, h6") && !element.closest("li") ? 2 : 1);
  builder.breakLine(breaks);
  const spaced = inLine && style.display === "block";
  if (spaced) builder.separate(" ");
  if (element.matches("td, th") && element.previousElementSibling) builder.separate(" | ");
  // A raised digit after a number would otherwise join it: 10² is not 102.
  if (element.localName === "sup" && /^[-−+]?\d+$/.test(element.textContent)) builder.add("^");
  // A message that is itself a list item has the number of its place in the chat.
  if (element !== builder.root) builder.addMarker(listMarker(element, style));
  if (maths?.localName === "math") builder.add(linearMaths(maths));
  else for (const child of childrenOf(element)) writeNode(child, style, builder, skips);
  if (spaced) builder.separate(" ");
  builder.breakLine(breaks);
}

function writeNode(node, parentStyle, builder, skips) {
  if (!(isText(node) || isElement(node)) || skips(node)) return;
  const parent = parentOf(node);
  if (parent.localName === "details" && !parent.open && node.localName !== "summary") return;
  if (isElement(node)) {
    writeElement(
      node,
      builder,
      skips,
      /flex/.test(parentStyle.display) && parentStyle.flexDirection === "row",
    );
  } else if (parentStyle.visibility !== "visible") return;
  else if (/^(pre|break-spaces)/.test(parentStyle.whiteSpace)) builder.add(node.data);
  else builder.addFlowing(node.data);
}

/** `skips` is asked of each node inside the element. */
export function readable(element, skips = () => false) {
  const builder = new TextBuilder(element);
  if (element.checkVisibility() || isRendered(element)) writeElement(element, builder, skips);
  return builder.toString();
}
