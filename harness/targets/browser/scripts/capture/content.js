// @ts-nocheck: types are still to be added.
// What an answer consists of: pieces of text, and pictures.

import { ancestry, childrenOf, parentOf } from "../dom/tree.js";
import { blurOf } from "./covers.js";
import { fontOf } from "./fonts.js";
import { boxOf, heightOf, join, plain, widthOf } from "./rects.js";
import { portsAround, portsOver } from "./scrollports.js";
import { opacityOf, styleOf } from "./styles.js";

const IRREGULAR = "sup, sub, math, .katex, .MathJax, mjx-container";
const CONTROL = "button, [role=button], [role=tooltip], [role=toolbar], [role=menu]";
const NOT_TEXT = /^(script|style|template|noscript|select|annotation)$/;
const PICTURE = /^(img|canvas|svg|video|iframe|object|embed|textarea)$/;
const ICON_FONT = /^[^,]*(icon|material symbols|awesome)/i;
const DECORATION = /avatar|icon|emoji|logo/i;
const INKLESS = /^[\s\p{Cf}\p{Cc}\p{Default_Ignorable_Code_Point}\u2800]+$/u;
const ICON_SIZE = 40;

const graphemes = new Intl.Segmenter();

function isForScreenReaders(element, style) {
  if (style.position !== "absolute" && style.position !== "fixed") return false;
  const tiny = element.offsetWidth <= 1 && element.offsetHeight <= 1;
  return tiny && (style.overflow !== "visible" || style.clip !== "auto");
}

function isNoPartOfAnswer(element, style) {
  return (
    style.display === "none" ||
    NOT_TEXT.test(element.localName) ||
    isForScreenReaders(element, style) ||
    (element.matches(CONTROL) && opacityOf(element) < 0.1) // It appears under the pointer.
  );
}

function isDecoration(element, box) {
  const size = Math.max(widthOf(box), heightOf(box));
  if (element.localName === "canvas") return false;
  const labels = [element, parentOf(element)].flatMap((node) =>
    ["class", "alt", "data-testid"].map((name) => node?.getAttribute(name))
  );
  return size <= ICON_SIZE || (size <= ICON_SIZE * 3 && DECORATION.test(labels.join(" ")));
}

function pictureOf(element) {
  const box = boxOf(element);
  if (Math.min(widthOf(box), heightOf(box)) < 8 || isDecoration(element, box)) return null;
  const broken = element.localName === "img" && !element.naturalWidth;
  return { element, box, broken, ports: portsAround(element) };
}

// Each character of a text node with its box. Spaces that the layout dropped have no box.
function glyphsOf(node) {
  const range = document.createRange();
  const glyphs = [];
  for (const { segment: text, index } of graphemes.segment(node.data)) {
    range.setStart(node, index);
    range.setEnd(node, index + text.length);
    const boxes = range.getClientRects();
    if (!boxes.length) continue;
    // After a line break, the first box is an empty one at the end of the line before.
    const box = plain([...boxes].findLast((part) => part.width > 0) ?? boxes[0]);
    if (!INKLESS.test(text)) glyphs.push({ text, box });
    else if (/\s/.test(text) && widthOf(box) > 0) glyphs.push({ text: " ", box, blank: true });
  }
  return glyphs;
}

export function sameRow(a, b) {
  const shared = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return shared >= Math.min(heightOf(a), heightOf(b)) * 0.55;
}

// A piece is the part of one text node that is on one line.
function piecesOf(node, element, context) {
  const pieces = [];
  for (const glyph of glyphsOf(node)) {
    const last = pieces.at(-1);
    if (last && sameRow(last.box, glyph.box)) {
      last.glyphs.push(glyph);
      last.box = join(last.box, glyph.box);
    } else {
      const ports = portsOver(element);
      pieces.push({ ...context, element, ports, box: glyph.box, glyphs: [glyph] });
    }
  }
  return pieces;
}

// List markers hang outside their item, and may be outside the answer's element too.
function markerOf(item, style) {
  if (style.listStyleType === "none" || style.listStylePosition === "inside") return null;
  const box = boxOf(item);
  const digits = String((item.parentElement?.start ?? 0) + item.parentElement?.childElementCount);
  const room = parseFloat(style.fontSize) * (0.7 + 0.65 * digits.length);
  const wider = style.direction === "rtl" ? { right: box.right + room } : { left: box.left - room };
  return { box: { ...box, ...wider }, ports: portsAround(item) };
}

// Markdown draws "116." as an empty list item. Its marker has no node, so its box is estimated,
// and OCR is not held to it.
function bareNumberOf(item, style, context) {
  const list = item.parentElement;
  const bare = !item.textContent.trim() && list?.localName === "ol" && list.children.length === 1;
  if (!bare || style.listStyleType !== "decimal" || style.direction === "rtl") return [];
  const text = `${list.start}.`;
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = fontOf(item, getComputedStyle(item, "::marker").fontSize);
  // A marker's digits are all of one width.
  const drawn = pen.measureText(`${text.replace(/\d/g, "0")} `);
  const height = drawn.fontBoundingBoxAscent + drawn.fontBoundingBoxDescent;
  const { left: edge, top: lineTop } = boxOf(item);
  const left = style.listStylePosition === "inside" ? edge : edge - drawn.width;
  const top = lineTop + ((parseFloat(style.lineHeight) || height) - height) / 2;
  const box = { left, top, right: left + drawn.width, bottom: top + height };
  const piece = { element: item, ports: portsAround(item), box, glyphs: [{ text, box }] };
  return [{ ...context, ...piece, irregular: item }];
}

function drawnChildren(element, style) {
  if (style.contentVisibility === "hidden") return [];
  const folded = element.localName === "details" && !element.open;
  return folded ? element.querySelectorAll(":scope > summary") : childrenOf(element);
}

export function contentOf(roots, exclude) {
  const content = { pieces: [], pictures: [], markers: [], excluded: [] };

  function visit(element, outer) {
    const style = styleOf(element);
    if (isNoPartOfAnswer(element, style)) return;
    if (exclude && element.matches(exclude)) return void content.excluded.push(element);
    const shown = style.visibility === "visible";
    const struck = style.textDecorationLine.includes("line-through");
    const raised = style.verticalAlign === "super" || style.verticalAlign === "sub";
    const irregular = outer.irregular ??
      (struck || raised || element.matches(IRREGULAR) ? element : null);
    const backdrop = style.backgroundImage.includes("url(") && !element.textContent.trim();
    const icon = ICON_FONT.test(style.fontFamily);
    // OCR would take an icon inside a line for a character, so the line ends before it.
    if (content.pieces.length && (icon || backdrop || PICTURE.test(element.localName))) {
      content.pieces.at(-1).endsLine = true;
    }
    if (PICTURE.test(element.localName) || backdrop) {
      const rootSign = irregular && element.localName === "svg";
      if (shown && !rootSign) content.pictures.push(pictureOf(element));
      if (!backdrop) return;
    }
    if (style.display === "list-item") content.markers.push(markerOf(element, style));
    const inline = /^(inline|contents|ruby)/.test(style.display) || irregular;
    const context = {
      block: (inline && outer.block) || element,
      blur: outer.blur + blurOf(style.filter),
      irregular,
    };
    const written = shown && !icon;
    if (written && style.display === "list-item") {
      content.pieces.push(...bareNumberOf(element, style, context));
    }
    for (const child of drawnChildren(element, style)) {
      if (child.nodeType === Node.ELEMENT_NODE) visit(child, context);
      if (child.nodeType !== Node.TEXT_NODE || !written) continue;
      content.pieces.push(...piecesOf(child, element, context));
    }
  }

  for (const root of roots) {
    const blurs = [...ancestry(parentOf(root))].map((node) => blurOf(styleOf(node).filter));
    visit(root, { blur: Math.max(0, ...blurs) });
  }
  content.pictures = content.pictures.filter(Boolean);
  content.markers = content.markers.filter(Boolean);
  return content;
}
