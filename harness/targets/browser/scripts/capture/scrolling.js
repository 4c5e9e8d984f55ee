// @ts-nocheck: types are still to be added.
// Scrolling a part of the page into clear view, as a person would.
//
// A subject is {element, ports, origin()}. Its own coordinates count from origin(), so they stay
// the same while it scrolls.

import { contains } from "../dom/tree.js";
import { floatsOver, isAbove, paintersIn } from "./covers.js";
import { heightOf, meet, moved, overlaps, rounded, widthOf } from "./rects.js";
import { ACROSS, AXES, DOWN, scrolledBy, shownThrough, slack } from "./scrollports.js";
import { nextFrame, stillAnimations, undoing } from "./settle.js";

const EDGE = 40; // Apps fade the edges of a scroll box with masks, which no hit test finds.
const NARROWEST_BAND = 40;
export const scrolledElements = new Set();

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

export function onScreen(subject, area) {
  const { x, y } = subject.origin();
  return moved(area, x, y);
}

// Bring the top left corner of `wanted` into every port. Returns whether anything moved.
function bringIn(subject, wanted) {
  let distance = 0;
  subject.ports.forEach((port, index) => {
    for (const axis of AXES) {
      const box = port.box();
      const target = meet(onScreen(subject, wanted), shownThrough(subject.ports.slice(0, index)));
      const { start, end } = axis;
      if (target[start] > box[start] - 1 && target[end] < box[end] + 1) continue;
      const margin = axis === DOWN ? Math.min(EDGE, heightOf(box) / 8) : 0;
      distance += Math.abs(scroll(port, axis, target[start] - box[start] - margin));
    }
  });
  return distance > 0;
}

// The boxes that float over a subject's scroll box: headers, composers, scroll buttons.
function floatersOver(subject, column, target, painters) {
  const scrollers = subject.ports.filter((port) => port.y === "scroll");
  const inTheWay = ({ element, box }) =>
    heightOf(box) < heightOf(column) * 0.7 &&
    !contains(subject.element, element) &&
    scrollers.some((port) => floatsOver(element, port)) &&
    isAbove(element, subject.element, overlaps(box, target) ? meet(box, target) : box);
  return painters.filter(inTheWay).map((painter) => painter.box);
}

// The stretches of a column that nothing floats over, each as {top, bottom}.
function clearBands(column, floaters) {
  const bands = [];
  let top = column.top;
  const floor = { top: column.bottom, bottom: column.bottom };
  for (const floater of [...floaters, floor].sort((a, b) => a.top - b.top)) {
    if (floater.top - top >= NARROWEST_BAND) bands.push({ top, bottom: floater.top });
    top = Math.max(top, floater.bottom);
  }
  return bands.length ? bands : [column];
}

function survey(subject, wanted, outerFloaters) {
  const target = onScreen(subject, wanted);
  const column = meet(shownThrough(subject.ports), { ...target, top: -1e9, bottom: 1e9 });
  const painters = paintersIn(column, subject.element);
  const floaters = floatersOver(subject, column, target, painters);
  const scrollers = subject.ports.filter((port) => port.y === "scroll");
  const moreAbove = scrollers.some((port) => scrolledBy(port, DOWN) >= 1);
  const moreBelow = scrollers.some((p) => scrolledBy(p, DOWN) <= slack(p.element, DOWN) - 1);
  const obstacles = [...floaters, ...outerFloaters.filter((box) => overlaps(box, column))];
  const bands = clearBands(column, obstacles).map((band) => {
    const edge = Math.min(EDGE, heightOf(band) / 8);
    const aim = Math.ceil(band.top + edge);
    return { aim, top: moreAbove ? aim : band.top, bottom: band.bottom - (moreBelow ? edge : 0) };
  });
  return { target, column, painters, bands, moreBelow };
}

function moveToClearBand(subject, { target, bands }) {
  if (bands.some((band) => band.top <= target.top + 1 && target.bottom <= band.bottom + 1)) {
    return false;
  }
  const tallest = bands.reduce((a, b) => (heightOf(b) > heightOf(a) ? b : a));
  const distance = target.top - tallest.aim;
  let left = distance;
  for (const port of subject.ports) left -= scroll(port, DOWN, left);
  return left !== distance;
}

// Apps answer a scroll a frame or two later: with a button, or by scrolling on.
export async function comeToRest(subject) {
  for (let frames = 0, still = 0, last = ""; frames < 60 && still < 2; frames++) {
    const place = JSON.stringify(subject.origin());
    await nextFrame();
    still = place === JSON.stringify(subject.origin()) && place === last ? still + 1 : 0;
    last = place;
  }
  stillAnimations([subject.element]);
}

// Wide code scrolls out from under its copy button, so a screenful of it ends before that.
function clearUntil(subject, screen, painters) {
  const port = subject.ports.find(({ x }) => x === "scroll");
  if (!port || scrolledBy(port, ACROSS) > slack(port.element, ACROSS) - 1) return screen.right;
  const inTheWay = ({ element, box }) =>
    box.left > screen.left + widthOf(screen) / 2 &&
    overlaps(box, screen) &&
    floatsOver(element, port) &&
    isAbove(element, subject.element, meet(box, screen));
  const edges = painters.filter(inTheWay).map(({ box }) => box.left);
  return Math.floor(Math.min(screen.right, ...edges));
}

// The part of `wanted` that is best shot from here, in the subject's coordinates.
export function viewOf(
  subject,
  wanted,
  outerFloaters,
  found = survey(subject, wanted, outerFloaters),
) {
  const screen = rounded(meet(found.target, found.column));
  const band = found.bands.find(({ bottom }) => bottom >= screen.top + NARROWEST_BAND / 4);
  if (band && found.moreBelow && band.bottom + 1 < screen.bottom) {
    screen.bottom = Math.floor(band.bottom);
  }
  screen.right = clearUntil(subject, screen, found.painters);
  const origin = subject.origin();
  return { origin, area: moved(screen, -origin.x, -origin.y), painters: found.painters };
}

// Scroll as much of `wanted` into clear view as fits, starting from its top left corner.
export async function look(subject, wanted, outerFloaters = []) {
  let scrolled = bringIn(subject, wanted);
  for (let tries = 0;; tries++) {
    if (scrolled) await comeToRest(subject);
    const found = survey(subject, wanted, outerFloaters);
    scrolled = tries < 3 && moveToClearBand(subject, found);
    if (!scrolled) return viewOf(subject, wanted, outerFloaters, found);
  }
}
