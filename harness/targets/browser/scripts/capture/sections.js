// The layout of the captured image. The answer is one section of it. The content of each scroll
// box inside the answer, such as wide code, is another.

import { contains } from "../dom/tree.js";
import {
  boxOf,
  coreOf,
  heightOf,
  intersection,
  isEmpty,
  moved,
  overlaps,
  rect,
  rounded,
  shareIn,
  union,
  widthOf,
} from "./rects.js";
import {
  contentBox,
  isScroller,
  portsAround,
  portsOver,
  reachableThrough,
  shownThrough,
} from "./scrollports.js";
import { cached } from "./styles.js";

/**
 * @typedef {import("./rects.js").Rect} Rect
 * @typedef {import("./scrollports.js").Port} Port
 * @typedef {import("./content.js").Placed} Placed
 *
 * @typedef {object} SectionFields
 * @property {Rect} box Where it was on the screen when the capture began.
 * @property {Rect} size
 * @property {import("./rects.js").Point} place Where it is in the image.
 * @property {import("./content.js").Fragment[]} fragments
 * @property {Rect[]} seen The parts that have been captured.
 * @typedef {import("./scrolling.js").Subject & SectionFields} Section
 *
 * @typedef {{size: Rect, sections: Section[], masks: Rect[]}} ImagePlan
 */

/** @type {(element: Element, ports: Port[], area: Rect, anchor: () => Rect) => Section} */
export function sectionAt(element, ports, area, anchor) {
  const box = rounded(area);
  const start = anchor();
  const origin = () => {
    const now = anchor();
    return {
      x: box.left + Math.round(now.left - start.left),
      y: box.top + Math.round(now.top - start.top),
    };
  };
  const size = rect(0, 0, Math.max(0, widthOf(box)), Math.max(0, heightOf(box)));
  return { element, ports, origin, box, size, place: { x: 0, y: 0 }, fragments: [], seen: [] };
}

/** @type {(elements: Element[], items?: (Placed & {element?: Element})[]) => Section} */
export function sectionAround(elements, items = []) {
  const drawn = elements.find((root) => root.getClientRects().length);
  const anchor = drawn ?? items[0]?.element ?? elements[0];
  // One of several messages may be in a box of its own, which does not clip the others.
  const ports = portsAround(anchor).filter(({ element }) =>
    elements.every((each) => contains(element, each))
  );
  const boxes = [
    ...elements.map((root) => intersection(boxOf(root), reachableThrough(portsAround(root)))),
    ...items.map((item) => intersection(item.box, reachableThrough(item.ports))),
  ].filter((box) => !isEmpty(box));
  const area = boxes.length ? boxes.reduce(union) : rect(0, 0, 0, 0);
  return sectionAt(anchor, ports, area, () => boxOf(anchor));
}

/** @param {Element} scroller */
function sectionInside(scroller) {
  const ports = portsOver(scroller);
  const area = intersection(contentBox(ports[0]), reachableThrough(ports));
  return sectionAt(scroller, ports, area, () => contentBox(ports[0]));
}

/**
 * The scroll boxes inside the answer that hold more than they show.
 * @type {(roots: Element[], items: Placed[]) => Set<Element>}
 */
function fullScrollers(roots, items) {
  /** @type {Set<Element>} */
  const full = new Set();
  const inAnswer = cached((/** @type {Element} */ element) =>
    roots.some((root) => contains(root, element))
  );
  const windowOf = cached((/** @type {Port} */ port) => port.box());
  for (const { ports, box } of items) {
    const needed = rect(box.left + 1, coreOf(box).top, box.right - 1, coreOf(box).bottom);
    for (const port of ports.filter((port) => isScroller(port) && inAnswer(port.element))) {
      if (shareIn(needed, [windowOf(port)]) < 0.999) full.add(port.element);
    }
  }
  return full;
}

/** @type {(section: Section, area: Rect) => Rect} */
export const inImage = (section, area) => moved(area, section.place.x, section.place.y);
/** @type {(section: Section, area: Rect) => Rect} */
export const inSection = (section, area) => moved(area, -section.box.left, -section.box.top);

/**
 * A scroll box is unrolled where it stands if that hides nothing, and below the answer otherwise.
 * @type {(main: Section, items: Placed[], inner: Section[]) => Rect}
 */
function arrange(main, items, inner) {
  const taken = items.map((item) => coreOf(inSection(main, item.box)));
  let image = main.size;
  for (const section of inner) {
    const { left, top } = rounded(inSection(main, shownThrough([section.ports[0]])));
    section.place = { x: Math.max(0, left), y: Math.max(0, top) };
    if (taken.some((box) => overlaps(box, inImage(section, section.size)))) {
      section.place = { x: 0, y: image.bottom + 8 };
    }
    taken.push(inImage(section, section.size));
    image = union(image, inImage(section, section.size));
  }
  return image;
}

/**
 * The answer's sections, and a function that gives the section of a fragment or a picture.
 * @param {Element[]} roots
 * @param {import("./content.js").Content} content
 */
export function layOut(roots, content) {
  const items = [...content.fragments, ...content.pictures];
  const inner = new Map([...fullScrollers(roots, items)].map((box) => [box, sectionInside(box)]));
  /** @param {Placed} item */
  const innerSectionOf = ({ ports }) => ports.map((port) => inner.get(port.element)).find(Boolean);
  /** @param {Placed} item */
  const isInMain = (item) => !innerSectionOf(item);
  const main = sectionAround(roots, [...items, ...content.markers].filter(isInMain));
  /** @param {Placed} item */
  const sectionOf = (item) => innerSectionOf(item) ?? main;
  for (const fragment of content.fragments) sectionOf(fragment).fragments.push(fragment);
  const size = arrange(main, items.filter(isInMain), [...inner.values()]);
  return { size, sections: [main, ...inner.values()], sectionOf };
}

/** @type {(sections: Section[], elements: Element[]) => Rect[]} */
export function masksOn(sections, elements) {
  return sections.flatMap((section, index) =>
    elements
      .filter((element) => index === 0 || contains(section.element, element))
      .map((element) =>
        inImage(section, intersection(inSection(section, boxOf(element)), section.size))
      )
      .filter((box) => !isEmpty(box))
  );
}
