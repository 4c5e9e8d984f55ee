// Scrolling a part of the page into clear view, as a person would.

import { contains } from "../dom/tree.js";
import { floatsOver, isAbove, overlaysIn } from "./overlays.js";
import { heightOf, intersection, moved, overlaps, rounded, widthOf } from "./rects.js";
import { ACROSS, AXES, DOWN, scrolledBy, scrollRange, shownThrough } from "./scrollports.js";
import { nextFrame, settleAnimations, undoing } from "./readiness.js";

/**
 * @typedef {import("./rects.js").Rect} Rect
 * @typedef {import("./rects.js").Point} Point
 * @typedef {import("./overlays.js").Overlay} Overlay
 * @typedef {import("./scrollports.js").Port} Port
 * @typedef {{element: Element, ports: Port[], origin: () => Point}} Subject
 *   Its own coordinates count from `origin()`, so they stay the same while it scrolls.
 * @typedef {{top: number, bottom: number}} Band
 * @typedef {{origin: Point, area: Rect, overlays: Overlay[]}} View
 */

const EDGE = 40; // Apps fade the edges of a scroll box with masks, which no hit test finds.
const NARROWEST_BAND = 40;
/** @type {Set<Element>} */
export const scrolledElements = new Set();

/** @type {(port: Port, axis: import("./scrollports.js").Axis, distance: number) => number} */
function scroll(port, axis, distance) {
  const { element } = port;
  if (port[axis.name] !== "scroll" || Math.abs(distance) < 1) return 0;
  if (!scrolledElements.has(element)) {
    const { scrollLeft: left, scrollTop: top } = element;
    scrolledElements.add(element);
    undoing.push(() => element.scrollTo({ left, top, behavior: "instant" }));
  }
  const before = element[axis.offset];
  element.scrollBy({ [axis.start]: Math.round(distance), behavior: "instant" });
  return element[axis.offset] - before;
}

/** @type {(subject: Subject, area: Rect) => Rect} */
export function onScreen(subject, area) {
  const { x, y } = subject.origin();
  return moved(area, x, y);
}

/**
 * Bring the top left corner of `wanted` into every port. Returns whether anything moved.
 * @type {(subject: Subject, wanted: Rect) => boolean}
 */
function bringIn(subject, wanted) {
  let distance = 0;
  subject.ports.forEach((port, index) => {
    for (const axis of AXES) {
      const box = port.box();
      const target = intersection(
        onScreen(subject, wanted),
        shownThrough(subject.ports.slice(0, index)),
      );
      const { start, end } = axis;
      if (target[start] > box[start] - 1 && target[end] < box[end] + 1) continue;
      const margin = axis === DOWN ? Math.min(EDGE, heightOf(box) / 8) : 0;
      distance += Math.abs(scroll(port, axis, target[start] - box[start] - margin));
    }
  });
  return distance > 0;
}

/**
 * The boxes that float over a subject's scroll box: headers, composers, scroll buttons.
 * @type {(subject: Subject, column: Rect, target: Rect, overlays: Overlay[]) => Rect[]}
 */
function floatingOver(subject, column, target, overlays) {
  const scrollers = subject.ports.filter((port) => port.y === "scroll");
  /** @param {Overlay} overlay */
  const inTheWay = ({ element, box }) =>
    heightOf(box) < heightOf(column) * 0.7 &&
    !contains(subject.element, element) &&
    scrollers.some((port) => floatsOver(element, port)) &&
    isAbove(element, subject.element, overlaps(box, target) ? intersection(box, target) : box);
  return overlays.filter(inTheWay).map((overlay) => overlay.box);
}

/**
 * The stretches of a column that nothing floats over.
 * @type {(column: Rect, floating: Rect[]) => Band[]}
 */
function clearBands(column, floating) {
  const bands = [];
  let top = column.top;
  const floor = { top: column.bottom, bottom: column.bottom };
  for (const box of [...floating, floor].sort((a, b) => a.top - b.top)) {
    if (box.top - top >= NARROWEST_BAND) bands.push({ top, bottom: box.top });
    top = Math.max(top, box.bottom);
  }
  return bands.length ? bands : [column];
}

/** @param {Subject} subject @param {Rect} wanted @param {Rect[]} outerFloating */
function measure(subject, wanted, outerFloating) {
  const target = onScreen(subject, wanted);
  const column = intersection(shownThrough(subject.ports), { ...target, top: -1e9, bottom: 1e9 });
  const overlays = overlaysIn(column, subject.element);
  const floating = floatingOver(subject, column, target, overlays);
  const scrollers = subject.ports.filter((port) => port.y === "scroll");
  const moreAbove = scrollers.some((port) => scrolledBy(port, DOWN) >= 1);
  const moreBelow = scrollers.some((p) => scrolledBy(p, DOWN) <= scrollRange(p.element, DOWN) - 1);
  const obstacles = [...floating, ...outerFloating.filter((box) => overlaps(box, column))];
  const bands = clearBands(column, obstacles).map((band) => {
    const edge = Math.min(EDGE, (band.bottom - band.top) / 8);
    const aim = Math.ceil(band.top + edge);
    const bottom = band.bottom - (moreBelow ? edge : 0);
    return { aim, clearFrom: band.top, top: moreAbove ? aim : band.top, bottom };
  });
  return { target, column, overlays, bands, moreBelow };
}

/** @type {(subject: Subject, measured: ReturnType<typeof measure>) => boolean} */
function moveToClearBand(subject, { target, bands }) {
  if (bands.some((band) => band.top <= target.top + 1 && target.bottom <= band.bottom + 1)) {
    return false;
  }
  const tallest = bands.reduce((a, b) => (b.bottom - b.top > a.bottom - a.top ? b : a));
  const distance = target.top - tallest.aim;
  let left = distance;
  for (const port of subject.ports) left -= scroll(port, DOWN, left);
  return left !== distance;
}

/**
 * Apps answer a scroll a frame or two later: with a button, or by scrolling on.
 * @param {Subject} subject
 */
export async function waitUntilStill(subject) {
  for (let frames = 0, still = 0, last = ""; frames < 60 && still < 2; frames++) {
    const place = JSON.stringify(subject.origin());
    await nextFrame();
    still = place === JSON.stringify(subject.origin()) && place === last ? still + 1 : 0;
    last = place;
  }
  settleAnimations([subject.element]);
}

/**
 * Wide code scrolls out from under its copy button, so a screenful of it ends before that.
 * @type {(subject: Subject, screen: Rect, overlays: Overlay[]) => number}
 */
function clearUntil(subject, screen, overlays) {
  const port = subject.ports.find(({ x }) => x === "scroll");
  if (!port || scrolledBy(port, ACROSS) > scrollRange(port.element, ACROSS) - 1) {
    return screen.right;
  }
  /** @param {Overlay} overlay */
  const inTheWay = ({ element, box }) =>
    box.left > screen.left + widthOf(screen) / 2 &&
    overlaps(box, screen) &&
    floatsOver(element, port) &&
    isAbove(element, subject.element, intersection(box, screen));
  const edges = overlays.filter(inTheWay).map(({ box }) => box.left);
  return Math.floor(Math.min(screen.right, ...edges));
}

/**
 * The part of `wanted` that is best captured from here, in the subject's coordinates.
 * @param {Subject} subject
 * @param {Rect} wanted
 * @param {Rect[]} outerFloating
 * @returns {View}
 */
export function viewOf(
  subject,
  wanted,
  outerFloating,
  found = measure(subject, wanted, outerFloating),
) {
  const screen = rounded(intersection(found.target, found.column));
  const band = found.bands.find(({ bottom }) => bottom >= screen.top + NARROWEST_BAND / 4);
  if (band && found.moreBelow && band.bottom + 1 < screen.bottom) {
    screen.bottom = Math.floor(band.bottom);
  }
  screen.right = clearUntil(subject, screen, found.overlays);
  const origin = subject.origin();
  return { origin, area: moved(screen, -origin.x, -origin.y), overlays: found.overlays };
}

/**
 * The view from where the page is now, if the top left corner of `wanted` is in the clear.
 * @type {(subject: Subject, wanted: Rect, outerFloating: Rect[]) => View | null}
 */
export function viewWithoutScrolling(subject, wanted, outerFloating) {
  const found = measure(subject, wanted, outerFloating);
  const { target, column, bands } = found;
  const reach = Math.min(target.bottom, target.top + NARROWEST_BAND);
  const isClear = bands.some(({ clearFrom, bottom }) => clearFrom <= target.top && reach <= bottom);
  const isInColumn = column.left <= target.left + 1 && target.left < column.right;
  return isClear && isInColumn ? viewOf(subject, wanted, outerFloating, found) : null;
}

/**
 * Scroll as much of `wanted` into clear view as fits, starting from its top left corner.
 * @type {(subject: Subject, wanted: Rect, outerFloating?: Rect[]) => Promise<View>}
 */
export async function scrollTo(subject, wanted, outerFloating = []) {
  let scrolled = bringIn(subject, wanted);
  for (let tries = 0;; tries++) {
    if (scrolled) await waitUntilStill(subject);
    const found = measure(subject, wanted, outerFloating);
    scrolled = tries < 3 && moveToClearBand(subject, found);
    if (!scrolled) return viewOf(subject, wanted, outerFloating, found);
  }
}
