// @ts-nocheck: types are still to be added.
// Characters that no font has, and that are drawn as boxes. This works for any script.

import { styleOf } from "./styles.js";

const UNASSIGNED = ["\u0378", "\u{10FFFD}"];
const EMOJI = /\p{Extended_Pictographic}|\p{RI}|\u20E3/u;
const MEANT_AS_BOX = /[\u25A0-\u25AF\u2610-\u2612]/;

export function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return [...groups.values()];
}

export function fontOf(element, size = "24px") {
  const { fontStyle, fontWeight, fontFamily } = styleOf(element);
  return `${fontStyle} ${fontWeight} ${size} ${fontFamily}`;
}

function metricsOf(character, pen) {
  const m = pen.measureText(character);
  const across = [m.width, m.actualBoundingBoxLeft, m.actualBoundingBoxRight];
  return String([...across, m.actualBoundingBoxAscent, m.actualBoundingBoxDescent]);
}

function rowsOf(character, pen) {
  pen.clearRect(0, 0, 32, 32);
  pen.fillText(character, 2, 24);
  const pixels = new Uint32Array(pen.getImageData(0, 0, 32, 32).data.buffer);
  return Array.from({ length: 32 }, (_, y) => pixels.subarray(y * 32, y * 32 + 32));
}

// Only the rim, since Firefox writes each character's number inside its box. The top and bottom
// rows count in full, as an "H" has a box's left and right sides.
function rimOf(character, pen) {
  const rows = rowsOf(character, pen);
  const inked = rows.filter((row) => row.some(Boolean));
  const ends = (row) =>
    [row.findIndex(Boolean), row.findLastIndex(Boolean)].map((x) => [x, row[x]]);
  return String([inked[0], inked.at(-1), rows.map(ends)]);
}

// Those shaped like a character that no font has, or drawn just like many of the others.
function drawnAsBoxes(characters, pen) {
  const pixels = (character) => String(rowsOf(character, pen));
  const rim = (character) => rimOf(character, pen);
  const withProbe = (group) => group.length > 1 && UNASSIGNED.includes(group[0]);
  const crowded = (group) => group.length >= Math.max(4, characters.length / 4);
  const alike = grouped([...UNASSIGNED, ...characters], (character) => metricsOf(character, pen));
  return [
    ...alike.filter(withProbe).flatMap((group) => grouped(group, rim).filter(withProbe)),
    ...alike.filter(crowded).flatMap((group) => grouped(group, pixels).filter(crowded)),
  ].flat();
}

export function markMissingGlyphs(pieces) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 32, height: 32 });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  for (const group of grouped(pieces, (piece) => fontOf(piece.element))) {
    // An emoji that this machine lacks says little of what the chat's users see.
    const glyphs = group
      .flatMap((piece) => piece.glyphs)
      .filter(({ text, blank }) => !blank && !EMOJI.test(text) && !MEANT_AS_BOX.test(text));
    pen.font = fontOf(group[0].element);
    const missing = new Set(drawnAsBoxes([...new Set(glyphs.map(({ text }) => text))], pen));
    for (const glyph of glyphs) {
      if (missing.has(glyph.text)) glyph.flaw = "has no glyph in the font";
    }
  }
}
