// @ts-nocheck: types are still to be added.
// Elements that are drawn over something else.

import { ancestry, contains } from "../dom/tree.js";
import { meet, overlaps } from "./rects.js";
import { isScroller, portsAround, shownThrough } from "./scrollports.js";
import { restyle } from "./settle.js";
import { elementsUnder, nameOf, opacityOf, styleOf } from "./styles.js";

const SOLID_FROM = 0.8;

function alphaOf(colour) {
  const alpha = /^rgba\(.*,\s*([\d.]+)\)$|\/\s*([\d.]+)\)$/.exec(colour);
  return alpha ? Number(alpha[1] ?? alpha[2]) : 1;
}

export const blurOf = (filter) => Number(/blur\(([\d.]+)px/.exec(filter)?.[1] ?? 0);
const hasOwnText = (element) =>
  [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());

// "solid" hides what is under it. "sheer" may or may not, and the pixels will tell.
function paintOf(element) {
  const style = styleOf(element);
  const fill = blurOf(style.backdropFilter) >= 3 ? 1 : alphaOf(style.backgroundColor);
  const drawn = /^(img|svg|canvas|video|iframe|textarea|input)$/.test(element.localName);
  if (!fill && !drawn && style.backgroundImage === "none" && !hasOwnText(element)) return null;
  const opacity = style.visibility === "visible" ? opacityOf(element) : 0;
  if (opacity < 0.02) return null;
  return fill * opacity >= SOLID_FROM && style.mixBlendMode === "normal" ? "solid" : "sheer";
}

// Candidates come from geometry, since probing points would miss a small overlay.
export function paintersIn(area, subject) {
  const around = new Set(ancestry(subject));
  const painters = [];
  for (const element of elementsUnder(document)) {
    if (around.has(element) || !overlaps(element.getBoundingClientRect(), area)) continue;
    const paint = paintOf(element);
    if (!paint) continue;
    const shown = meet(area, shownThrough(portsAround(element)));
    for (const part of element.getClientRects()) {
      if (overlaps(part, shown)) painters.push({ element, paint, box: meet(part, shown) });
    }
  }
  return painters;
}

function* selfAndHosts(element) {
  for (let next = element; next; next = next.getRootNode().host) yield next;
}

// A hit test in the middle of `where`, which also sees elements that ignore the pointer.
export function isAbove(cover, subject, where) {
  const [x, y] = [(where.left + where.right) / 2, (where.top + where.bottom) / 2];
  const deaf = [cover, subject].filter((element) => styleOf(element).pointerEvents === "none");
  const restores = deaf.map((element) => restyle(element, "pointerEvents", "auto"));
  const faces = [...selfAndHosts(cover)];
  const above = [...new Set([subject.getRootNode(), cover.getRootNode()])].some((scope) => {
    const stack = scope.elementsFromPoint(x, y);
    const first = stack.find((hit) => faces.includes(hit) || contains(hit, subject));
    return first !== undefined && !contains(first, subject);
  });
  restores.forEach((restore) => restore());
  return above;
}

// The solid things over `area` of an element, each as {box, name}.
export function coversOf(element, area, painters) {
  return painters
    .filter((painter) => painter.paint === "solid" && overlaps(painter.box, area))
    .filter((painter) => !contains(painter.element, element))
    .filter((painter) => isAbove(painter.element, element, meet(painter.box, area)))
    .map((painter) => ({ box: painter.box, name: nameOf(painter.element) }));
}

// Whether an element stays put while a port scrolls, as a sticky composer does.
export function floatsOver(element, port) {
  if (!portsAround(element).some((other) => other.element === port.element && isScroller(other))) {
    return true;
  }
  for (const node of ancestry(element)) {
    if (node === port.element) break;
    if (styleOf(node).position === "sticky") return true;
  }
  return false;
}
