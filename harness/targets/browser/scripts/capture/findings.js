// From fragments of text to lines, and to what is wrong with them.

import { sameRow } from "./content.js";
import { coversOf } from "./overlays.js";
import { grouped } from "./fonts.js";
import { inImage, inSection } from "./sections.js";
import {
  coreOf,
  heightOf,
  intersection,
  isEmpty,
  moved,
  overlaps,
  shareIn,
  union,
  widthOf,
} from "./rects.js";
import { reachableThrough } from "./scrollports.js";

/**
 * @typedef {import("./content.js").Fragment} Fragment
 * @typedef {import("./content.js").Glyph} Glyph
 * @typedef {import("./rects.js").Rect} Rect
 * @typedef {import("./sections.js").Section} Section
 * @typedef {(item: import("./content.js").Placed) => Section} SectionOf
 * @typedef {{glyphs: Glyph[], irregular: boolean}} Line
 */

const SMALLEST_TEXT = 6;
const NARROWEST_TEXT = 1.5;
const MOSTLY = 0.75;
const CUT_OFF = "is cut off";

/** @param {Fragment} fragment */
const drawn = (fragment) => fragment.glyphs.filter((glyph) => !glyph.blank);

/** What can be told before any scrolling. @param {Fragment[]} fragments */
export function markLayoutFlaws(fragments) {
  for (const fragment of fragments) {
    const reach = reachableThrough(fragment.ports);
    const letters = fragment.glyphs.filter(({ text }) => /[\p{Nd}\p{Lu}\p{Ll}\p{Lo}]/u.test(text));
    const isSquashed = widthOf(fragment.box) < letters.length * NARROWEST_TEXT;
    for (const glyph of drawn(fragment)) {
      const height = heightOf(glyph.box);
      const isTiny = isSquashed || (height < SMALLEST_TEXT && !fragment.irregular);
      if (isTiny) glyph.flaw = "is too small to read";
      else if (shareIn(coreOf(glyph.box), [reach]) < MOSTLY) glyph.flaw = CUT_OFF;
      else if (fragment.blur > height / 9) glyph.flaw = "is blurred";
    }
  }
}

/**
 * Hit tests for the text in one screenful. `outerCovers` are those of the pages around a frame.
 * @type {(section: Section, view: import("./scrolling.js").View, outerCovers: import("./overlays.js").Cover[]) => void}
 */
export function markCovered(section, view, outerCovers) {
  /** @param {Rect} box */
  const now = (box) => moved(inSection(section, box), view.origin.x, view.origin.y);
  const screen = moved(view.area, view.origin.x, view.origin.y);
  for (const fragment of section.fragments) {
    const { top, bottom } = coreOf(fragment.box);
    const area = intersection(now({ ...fragment.box, top, bottom }), screen);
    if (isEmpty(area)) continue;
    for (
      const { box, name } of [...coversOf(fragment.element, area, view.overlays), ...outerCovers]
    ) {
      for (const glyph of drawn(fragment)) {
        const hidden = shareIn(coreOf(now(glyph.box)), [intersection(box, screen)]) > 1 - MOSTLY;
        if (hidden) glyph.flaw ??= `is covered by ${name}`;
      }
    }
  }
}

/**
 * Text that no scrolling brought into view.
 * @type {(fragments: Fragment[], sectionOf: SectionOf) => void}
 */
function markUnseen(fragments, sectionOf) {
  for (const fragment of fragments) {
    const section = sectionOf(fragment);
    const near = section.seen.filter((area) => overlaps(area, inSection(section, fragment.box)));
    for (const glyph of drawn(fragment)) {
      if (shareIn(coreOf(inSection(section, glyph.box)), near) < MOSTLY) glyph.flaw ??= CUT_OFF;
    }
  }
}

/** @type {(line: Fragment, fragment: Fragment) => boolean} */
function continues(line, fragment) {
  if (line.endsLine || line.irregular !== fragment.irregular) return false;
  const gap = Math.max(fragment.box.left - line.box.right, line.box.left - fragment.box.right);
  const beside = sameRow(line.box, fragment.box) && gap < heightOf(line.box);
  return beside && (line.block === fragment.block || Boolean(fragment.irregular));
}

/** @type {(fragments: Fragment[], sectionOf: SectionOf) => Line[]} */
function linesOf(fragments, sectionOf) {
  /** @type {(Fragment & {section: Section})[]} */
  const lines = [];
  for (const fragment of fragments) {
    const line = lines.at(-1);
    const section = sectionOf(fragment);
    if (line?.section === section && continues(line, fragment)) {
      line.glyphs.push(...fragment.glyphs);
      line.box = union(line.box, fragment.box);
      line.endsLine = fragment.endsLine;
    } else {
      lines.push({ ...fragment, section, glyphs: [...fragment.glyphs] });
    }
  }
  /** @param {Glyph} glyph */
  const isInk = (glyph) => !glyph.blank;
  return lines.flatMap(({ section, irregular, glyphs }) => {
    if (!glyphs.some(isInk)) return [];
    const trimmed = glyphs.slice(glyphs.findIndex(isInk), glyphs.findLastIndex(isInk) + 1);
    /** @param {Glyph} glyph */
    const place = (glyph) => ({ ...glyph, box: inImage(section, inSection(section, glyph.box)) });
    return { irregular: Boolean(irregular), glyphs: trimmed.map(place) };
  });
}

/** @param {Glyph[]} glyphs */
const boxAround = (glyphs) => glyphs.map((glyph) => glyph.box).reduce(union);

/** @param {Line} line */
function describeLine({ glyphs, irregular }) {
  return {
    text: glyphs.map((glyph) => glyph.text).join(""),
    box: boxAround(glyphs),
    spans: glyphs.flatMap(({ text, box }) => [...text].map(() => [box.left, box.right])),
    irregular,
  };
}

/** @param {Line} line */
function flawsOf({ glyphs }) {
  const flawed = glyphs.filter((glyph) => glyph.flaw);
  return grouped(flawed, (glyph) => glyph.flaw).map((group) => {
    const stretch = glyphs.slice(
      glyphs.indexOf(group[0]),
      glyphs.indexOf(group[group.length - 1]) + 1,
    );
    const text = stretch.map((glyph) => glyph.text);
    const quote = text.length > 60 ? `${text.slice(0, 60).join("")}...` : text.join("");
    return { box: boxAround(group), detail: `"${quote}" ${group[0].flaw}` };
  });
}

/** @param {import("./content.js").Content} content @param {SectionOf} sectionOf */
export function findingsOf({ fragments, pictures }, sectionOf) {
  markUnseen(fragments, sectionOf);
  const lines = linesOf(fragments, sectionOf);
  const placed = pictures.map((picture) => {
    const section = sectionOf(picture);
    const shown = intersection(picture.box, reachableThrough(picture.ports));
    return { box: inImage(section, inSection(section, shown)), broken: picture.broken };
  });
  const broken = placed.filter((picture) => picture.broken);
  return {
    lines: lines.map(describeLine),
    pictures: placed.filter(({ box, broken }) => !broken && !isEmpty(box)).map(({ box }) => box),
    flaws: [
      ...lines.flatMap(flawsOf),
      ...broken.map(({ box }) => ({ box, detail: "an image did not load" })),
    ],
  };
}
