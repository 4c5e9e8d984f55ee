// @ts-nocheck: types are still to be added.
// A pane is a subject (see looking.js) with a size, and a place on the sheet that is the picture.
// The answer is one pane. The content of each scroll box inside it, such as wide code, is another.

import { contains } from "../dom/tree.js";
import {
  boxOf,
  coreOf,
  heightOf,
  isEmpty,
  join,
  meet,
  moved,
  overlaps,
  rect,
  rounded,
  shareIn,
  widthOf,
} from "./rects.js";
import {
  contentBox,
  isScroller,
  portsAround,
  portsOver,
  reachThrough,
  shownThrough,
} from "./scrollports.js";
import { remembered } from "./styles.js";

export function paneAt(element, ports, area, anchor) {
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
  return { element, ports, origin, box, size, place: { x: 0, y: 0 }, items: [], seen: [] };
}

export function paneAround(elements, items = []) {
  const element = elements.find((root) => root.getClientRects().length) ?? items[0]?.element;
  const anchor = element ?? elements[0];
  const ports = portsAround(anchor);
  const boxes = [
    ...elements.map((root) => meet(boxOf(root), reachThrough(portsAround(root)))),
    ...items.map((item) => meet(item.box, reachThrough(item.ports))),
  ].filter((box) => !isEmpty(box));
  const area = boxes.length ? boxes.reduce(join) : rect(0, 0, 0, 0);
  return paneAt(anchor, ports, area, () => boxOf(anchor));
}

function paneInside(scroller) {
  const ports = portsOver(scroller);
  const area = meet(contentBox(ports[0]), reachThrough(ports));
  return paneAt(scroller, ports, area, () => contentBox(ports[0]));
}

// The scroll boxes inside the answer that hold more than they show.
function fullScrollers(roots, items) {
  const full = new Set();
  const inAnswer = remembered((element) => roots.some((root) => contains(root, element)));
  const windowOf = remembered((port) => port.box());
  for (const { ports, box } of items) {
    const needed = rect(box.left + 1, coreOf(box).top, box.right - 1, coreOf(box).bottom);
    for (const port of ports.filter((port) => isScroller(port) && inAnswer(port.element))) {
      if (shareIn(needed, [windowOf(port)]) < 0.999) full.add(port.element);
    }
  }
  return full;
}

export const onSheet = (pane, area) => moved(area, pane.place.x, pane.place.y);
export const inPane = (pane, area) => moved(area, -pane.box.left, -pane.box.top);

// A scroll box is unrolled where it stands if that hides nothing, and below the answer otherwise.
function arrange(main, inner) {
  const taken = main.items.map((item) => coreOf(inPane(main, item.box)));
  let sheet = main.size;
  for (const pane of inner) {
    const { left, top } = rounded(inPane(main, shownThrough([pane.ports[0]])));
    pane.place = { x: Math.max(0, left), y: Math.max(0, top) };
    if (taken.some((box) => overlaps(box, onSheet(pane, pane.size)))) {
      pane.place = { x: 0, y: sheet.bottom + 8 };
    }
    taken.push(onSheet(pane, pane.size));
    sheet = join(sheet, taken.at(-1));
  }
  return sheet;
}

// Gives each piece and picture its pane.
export function layOut(roots, content) {
  const items = [...content.pieces, ...content.pictures];
  const inner = new Map([...fullScrollers(roots, items)].map((box) => [box, paneInside(box)]));
  const paneOf = ({ ports }) => inner.get(ports.find((port) => inner.has(port.element))?.element);
  const main = paneAround(roots, [...items, ...content.markers].filter((item) => !paneOf(item)));
  for (const item of items) {
    item.pane = paneOf(item) ?? main;
    item.pane.items.push(item);
  }
  const size = arrange(main, [...inner.values()]);
  return { size, panes: [main, ...inner.values()] };
}

export function masksOn(panes, elements) {
  return panes.flatMap((pane, index) =>
    elements
      .filter((element) => index === 0 || contains(pane.element, element))
      .map((element) => onSheet(pane, meet(inPane(pane, boxOf(element)), pane.size)))
      .filter((box) => !isEmpty(box))
  );
}
