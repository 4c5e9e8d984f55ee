// @ts-nocheck: types are still to be added.
// From pieces of text to lines, and to what is wrong with them.

import { sameRow } from "./content.js";
import { coversOf } from "./covers.js";
import { grouped } from "./fonts.js";
import { inPane, onSheet } from "./panes.js";
import { coreOf, heightOf, isEmpty, join, meet, moved, overlaps, shareIn } from "./rects.js";
import { reachThrough } from "./scrollports.js";

const SMALLEST_TEXT = 6;
const MOSTLY = 0.75;
const CUT_OFF = "is cut off";

const inked = (piece) => piece.glyphs.filter((glyph) => !glyph.blank);

// What can be told before any scrolling.
export function markLayoutFlaws(pieces) {
  for (const piece of pieces) {
    const reach = reachThrough(piece.ports);
    for (const glyph of inked(piece)) {
      const height = heightOf(glyph.box);
      if (height < SMALLEST_TEXT && !piece.irregular) glyph.flaw = "is too small to read";
      else if (shareIn(coreOf(glyph.box), [reach]) < MOSTLY) glyph.flaw = CUT_OFF;
      else if (piece.blur > height / 9) glyph.flaw = "is blurred";
    }
  }
}

// Hit tests for the text in one screenful. `outerCovers` are those of the pages around a frame.
export function markCovered(pane, view, outerCovers) {
  const now = (box) => moved(inPane(pane, box), view.origin.x, view.origin.y);
  const screen = moved(view.area, view.origin.x, view.origin.y);
  for (const piece of pane.items.filter((item) => item.glyphs)) {
    const { top, bottom } = coreOf(piece.box);
    const area = meet(now({ ...piece.box, top, bottom }), screen);
    if (isEmpty(area)) continue;
    for (const { box, name } of [...coversOf(piece.element, area, view.painters), ...outerCovers]) {
      for (const glyph of inked(piece)) {
        const hidden = shareIn(coreOf(now(glyph.box)), [meet(box, screen)]) > 1 - MOSTLY;
        if (hidden) glyph.flaw ??= `is covered by ${name}`;
      }
    }
  }
}

// Text that no scrolling brought into view.
function markUnseen(pieces) {
  for (const piece of pieces) {
    const { pane } = piece;
    const near = pane.seen.filter((area) => overlaps(area, inPane(pane, piece.box)));
    for (const glyph of inked(piece)) {
      if (shareIn(coreOf(inPane(pane, glyph.box)), near) < MOSTLY) glyph.flaw ??= CUT_OFF;
    }
  }
}

function continues(line, piece) {
  if (line.endsLine || line.pane !== piece.pane || line.irregular !== piece.irregular) return false;
  const gap = Math.max(piece.box.left - line.box.right, line.box.left - piece.box.right);
  const beside = sameRow(line.box, piece.box) && gap < heightOf(line.box);
  return beside && (line.block === piece.block || Boolean(piece.irregular));
}

function linesOf(pieces) {
  const lines = [];
  for (const piece of pieces) {
    const line = lines.at(-1);
    if (line && continues(line, piece)) {
      line.glyphs.push(...piece.glyphs);
      line.box = join(line.box, piece.box);
      line.endsLine = piece.endsLine;
    } else {
      lines.push({ ...piece, glyphs: [...piece.glyphs] });
    }
  }
  const isInk = (glyph) => !glyph.blank;
  return lines.flatMap(({ pane, irregular, glyphs }) => {
    if (!glyphs.some(isInk)) return [];
    const trimmed = glyphs.slice(glyphs.findIndex(isInk), glyphs.findLastIndex(isInk) + 1);
    const place = (glyph) => ({ ...glyph, box: onSheet(pane, inPane(pane, glyph.box)) });
    return { irregular: Boolean(irregular), glyphs: trimmed.map(place) };
  });
}

const boxAround = (glyphs) => glyphs.map((glyph) => glyph.box).reduce(join);

function describeLine({ glyphs, irregular }) {
  return {
    text: glyphs.map((glyph) => glyph.text).join(""),
    box: boxAround(glyphs),
    spans: glyphs.flatMap(({ text, box }) => [...text].map(() => [box.left, box.right])),
    irregular,
  };
}

function flawsOf({ glyphs }) {
  const flawed = glyphs.filter((glyph) => glyph.flaw);
  return grouped(flawed, (glyph) => glyph.flaw).map((group) => {
    const stretch = glyphs.slice(glyphs.indexOf(group[0]), glyphs.indexOf(group.at(-1)) + 1);
    const text = stretch.map((glyph) => glyph.text);
    const quote = text.length > 60 ? `${text.slice(0, 60).join("")}...` : text.join("");
    return { box: boxAround(group), detail: `"${quote}" ${group[0].flaw}` };
  });
}

export function findingsOf({ pieces, pictures }) {
  markUnseen(pieces);
  const lines = linesOf(pieces);
  const place = ({ pane, shown }) => onSheet(pane, inPane(pane, shown));
  const broken = pictures.filter((picture) => picture.broken);
  return {
    lines: lines.map(describeLine),
    pictures: pictures.filter((p) => !p.broken && !isEmpty(p.shown)).map(place),
    flaws: [
      ...lines.flatMap(flawsOf),
      ...broken.map((picture) => ({ box: place(picture), detail: "an image did not load" })),
    ],
  };
}
