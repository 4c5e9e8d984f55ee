// Characters that no font has, and that are drawn as boxes. This works for any script.

import { styleOf } from "./styles.js";

/** @typedef {CanvasRenderingContext2D} Canvas */

const UNASSIGNED = ["\u0378", "\u{10FFFD}"];
const EMOJI = /\p{Extended_Pictographic}|\p{RI}|\u20E3/u;
const MEANT_AS_BOX = /[\u25A0-\u25AF\u2610-\u2612]/;

/** @type {<T>(items: T[], keyOf: (item: T) => unknown) => T[][]} */
export const grouped = (items, keyOf) => [...Map.groupBy(items, keyOf).values()];

export function newCanvas() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 32, height: 32 });
  return /** @type {Canvas} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

/** @type {(element: Element, size?: string) => string} */
export function fontOf(element, size = "24px") {
  const { fontStyle, fontWeight, fontFamily } = styleOf(element);
  return `${fontStyle} ${fontWeight} ${size} ${fontFamily}`;
}

/** @type {(character: string, context: Canvas) => string} */
function metricsOf(character, context) {
  const m = context.measureText(character);
  const across = [m.width, m.actualBoundingBoxLeft, m.actualBoundingBoxRight];
  return String([...across, m.actualBoundingBoxAscent, m.actualBoundingBoxDescent]);
}

/** @type {(character: string, context: Canvas) => Uint32Array[]} */
function rowsOf(character, context) {
  context.clearRect(0, 0, 32, 32);
  context.fillText(character, 2, 24);
  const pixels = new Uint32Array(context.getImageData(0, 0, 32, 32).data.buffer);
  return Array.from({ length: 32 }, (_, y) => pixels.subarray(y * 32, y * 32 + 32));
}

/**
 * Only the outline, since Firefox writes each character's number inside its box. The top and bottom
 * rows count in full, as an "H" has a box's left and right sides.
 * @type {(character: string, context: Canvas) => string}
 */
function outlineOf(character, context) {
  const rows = rowsOf(character, context);
  const drawn = rows.filter((row) => row.some(Boolean));
  /** @param {Uint32Array} row */
  const ends = (row) =>
    [row.findIndex(Boolean), row.findLastIndex(Boolean)].map((x) => [x, row[x]]);
  return String([drawn[0], drawn.at(-1), rows.map(ends)]);
}

/**
 * Those shaped like a character that no font has, or drawn just like many of the others.
 * @type {(characters: string[], context: Canvas) => string[]}
 */
function drawnAsBoxes(characters, context) {
  /** @param {string} character */
  const pixels = (character) => String(rowsOf(character, context));
  /** @param {string} character */
  const outline = (character) => outlineOf(character, context);
  /** @param {string[]} group */
  const withProbe = (group) => group.length > 1 && UNASSIGNED.includes(group[0]);
  /** @param {string[]} group */
  const crowded = (group) => group.length >= Math.max(4, characters.length / 4);
  const alike = grouped(
    [...UNASSIGNED, ...characters],
    (character) => metricsOf(character, context),
  );
  return [
    ...alike.filter(withProbe).flatMap((group) => grouped(group, outline).filter(withProbe)),
    ...alike.filter(crowded).flatMap((group) => grouped(group, pixels).filter(crowded)),
  ].flat();
}

/** @param {import("./content.js").Fragment[]} fragments */
export function markMissingGlyphs(fragments) {
  const context = newCanvas();
  for (const group of grouped(fragments, (fragment) => fontOf(fragment.element))) {
    // An emoji that this machine lacks says little of what the chat's users see.
    const glyphs = group
      .flatMap((fragment) => fragment.glyphs)
      .filter(({ text, blank }) => !blank && !EMOJI.test(text) && !MEANT_AS_BOX.test(text));
    context.font = fontOf(group[0].element);
    const missing = new Set(drawnAsBoxes([...new Set(glyphs.map(({ text }) => text))], context));
    for (const glyph of glyphs) {
      if (missing.has(glyph.text)) glyph.flaw = "has no glyph in the font";
    }
  }
}
