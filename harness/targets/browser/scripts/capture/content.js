// Where an answer's characters and pictures are drawn.

import { markKindOf } from "../answer/citations.js";
import { ancestry, isBareNumber, isElement, parentOf } from "../dom/tree.js";
import { isStruck, walk } from "../dom/walk.js";
import { fontOf, newCanvas } from "./fonts.js";
import { blurOf } from "./overlays.js";
import { boxOf, heightOf, plain, union, widthOf } from "./rects.js";
import { portsAround, portsOver } from "./scrollports.js";
import { styleOf } from "./styles.js";

/**
 * @typedef {import("./rects.js").Rect} Rect
 * @typedef {{box: Rect, ports: import("./scrollports.js").Port[]}} Placed
 * @typedef {{text: string, box: Rect, blank?: boolean, flaw?: string}} Glyph
 *
 * @typedef {object} Setting What the elements around a text do to it.
 * @property {Element} block
 * @property {number} blur
 * @property {Element | null} irregular The maths, or raised or struck-out text, that it is in.
 *
 * @typedef {Placed & Setting & {element: Element, glyphs: Glyph[], endsLine?: boolean}} Fragment
 *   The part of one text node that is on one line.
 * @typedef {Placed & {element: Element, broken: boolean}} Picture
 * @typedef {{fragments: Fragment[], pictures: Picture[], markers: Placed[]}} Content
 */

const IRREGULAR = "sup, sub, math, .katex, .MathJax, mjx-container";
const DECORATION = /avatar|icon|emoji|logo/i;
const INKLESS = /^[\s\p{Cf}\p{Cc}\p{Default_Ignorable_Code_Point}\u2800]+$/u;
const ICON_SIZE = 40;

const graphemes = new Intl.Segmenter();

/** @type {(element: Element, box: Rect) => boolean} */
function isDecoration(element, box) {
  const size = Math.max(widthOf(box), heightOf(box));
  if (element.localName === "canvas") return false;
  const labels = [element, parentOf(element)].flatMap((node) =>
    ["class", "alt", "data-testid"].map((name) => node?.getAttribute(name))
  );
  return size <= ICON_SIZE || (size <= ICON_SIZE * 3 && DECORATION.test(labels.join(" ")));
}

/** @type {(element: Element) => Picture | null} */
function pictureOf(element) {
  const box = boxOf(element);
  if (Math.min(widthOf(box), heightOf(box)) < 8 || isDecoration(element, box)) return null;
  const broken = element instanceof HTMLImageElement && !element.naturalWidth;
  return { element, box, broken, ports: portsAround(element) };
}

/**
 * Each character of a text node with its box. Spaces that the layout dropped have no box.
 * @param {Text} node
 */
function glyphsOf(node) {
  const range = document.createRange();
  /** @type {Glyph[]} */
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

/** @type {(a: Rect, b: Rect) => boolean} */
export function sameRow(a, b) {
  const shared = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return shared >= Math.min(heightOf(a), heightOf(b)) * 0.55;
}

/** @type {(node: Text, element: Element, setting: Setting) => Fragment[]} */
function fragmentsOf(node, element, setting) {
  /** @type {Fragment[]} */
  const fragments = [];
  for (const glyph of glyphsOf(node)) {
    const last = fragments.at(-1);
    if (last && sameRow(last.box, glyph.box)) {
      last.glyphs.push(glyph);
      last.box = union(last.box, glyph.box);
    } else {
      const ports = portsOver(element);
      fragments.push({ ...setting, element, ports, box: glyph.box, glyphs: [glyph] });
    }
  }
  return fragments;
}

/**
 * List markers hang outside their item, and may be outside the answer's element too.
 * @type {(item: Element, style: CSSStyleDeclaration) => Placed | null}
 */
function markerOf(item, style) {
  if (style.listStyleType === "none" || style.listStylePosition === "inside") return null;
  const box = boxOf(item);
  const list = item.parentElement;
  const start = list instanceof HTMLOListElement ? list.start : 0;
  const digits = String(start + (list?.childElementCount ?? 0));
  const room = parseFloat(style.fontSize) * (0.7 + 0.65 * digits.length);
  const wider = style.direction === "rtl" ? { right: box.right + room } : { left: box.left - room };
  return { box: { ...box, ...wider }, ports: portsAround(item) };
}

/**
 * Markdown draws "116." as an empty list item. Its marker has no node, so its box is estimated,
 * and OCR need not agree with it.
 * @type {(item: Element, style: CSSStyleDeclaration, setting: Setting) => Fragment[]}
 */
function bareNumberOf(item, style, setting) {
  const list = item.parentElement;
  if (!isBareNumber(item) || !(list instanceof HTMLOListElement) || style.direction === "rtl") {
    return [];
  }
  const text = `${list.start}.`;
  const context = newCanvas();
  context.font = fontOf(item, getComputedStyle(item, "::marker").fontSize);
  // A marker's digits are all of one width.
  const drawn = context.measureText(`${text.replace(/\d/g, "0")} `);
  const height = drawn.fontBoundingBoxAscent + drawn.fontBoundingBoxDescent;
  const { left: edge, top: lineTop } = boxOf(item);
  const left = style.listStylePosition === "inside" ? edge : edge - drawn.width;
  const top = lineTop + ((parseFloat(style.lineHeight) || height) - height) / 2;
  const box = { left, top, right: left + drawn.width, bottom: top + height };
  const fragment = { element: item, ports: portsAround(item), box, glyphs: [{ text, box }] };
  return [{ ...setting, ...fragment, irregular: item }];
}

/** @type {(element: Element, style: CSSStyleDeclaration, outer: Setting) => Setting} */
function settingOf(element, style, outer) {
  const raised = style.verticalAlign === "super" || style.verticalAlign === "sub";
  const isIrregular = isStruck(style) || raised || element.matches(IRREGULAR) ||
    markKindOf(element, style);
  const irregular = outer.irregular ?? (isIrregular ? element : null);
  const inline = /^(inline|contents|ruby)/.test(style.display) || irregular;
  return {
    block: inline ? outer.block : element,
    blur: outer.blur + blurOf(style.filter),
    irregular,
  };
}

/**
 * `unchecked` are the nodes in the roots that are not the bot's words. Some are also `masked`.
 * @type {(roots: Element[], unchecked: Set<Node>, masked: Set<Node>) => Content}
 */
export function contentOf(roots, unchecked, masked) {
  /** @type {Content} */
  const content = { fragments: [], pictures: [], markers: [] };
  /** @type {Setting} */
  let setting;

  // OCR would take an icon inside a line for a character, so the line ends before it.
  const endLine = () => Object.assign(content.fragments.at(-1) ?? {}, { endsLine: true });

  /** @type {import("../dom/walk.js").Visitor} */
  const visitor = {
    text: (node, parent) => void content.fragments.push(...fragmentsOf(node, parent, setting)),

    picture(element, style) {
      endLine();
      const isRootSign = setting.irregular && element.localName === "svg";
      const picture = style.visibility === "visible" && !isRootSign && pictureOf(element);
      if (picture) content.pictures.push(picture);
    },

    element(element, style, descend) {
      if (markKindOf(element, style) === "citation") return void endLine();
      const outer = setting;
      setting = settingOf(element, style, outer);
      const isBackdrop = style.backgroundImage.includes("url(") && !element.textContent.trim();
      if (isBackdrop) visitor.picture(element, style);
      if (style.display === "list-item") {
        const marker = markerOf(element, style);
        if (marker) content.markers.push(marker);
        if (style.visibility === "visible") {
          content.fragments.push(...bareNumberOf(element, style, setting));
        }
      }
      descend();
      setting = outer;
    },
  };

  /** @param {Node} node */
  const skips = (node) => {
    if (!unchecked.has(node)) return false;
    endLine();
    // Sources are not checked, but their numbers belong in the picture.
    const items = isElement(node) && !masked.has(node) ? node.querySelectorAll("ol > li") : [];
    const shown = [...items].filter((item) => item.checkVisibility());
    content.markers.push(...shown.flatMap((item) => markerOf(item, styleOf(item)) ?? []));
    return true;
  };
  for (const root of roots.filter((each) => !unchecked.has(each))) {
    const blurs = ancestry(parentOf(root)).map((node) => blurOf(styleOf(node).filter));
    setting = { block: root, blur: Math.max(0, ...blurs), irregular: null };
    walk(root, visitor, skips);
  }
  return content;
}
