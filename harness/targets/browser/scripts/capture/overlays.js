// Elements that are drawn over something else.

import { ancestry, contains, dataOf } from "../dom/tree.js";
import { opacityOf } from "../dom/walk.js";
import { intersection, overlaps } from "./rects.js";
import { isScroller, portsAround, shownThrough } from "./scrollports.js";
import { restyle } from "./readiness.js";
import { elementsUnder, nameOf, styleOf } from "./styles.js";

/**
 * @typedef {import("./rects.js").Rect} Rect
 * @typedef {{element: Element, paint: "solid" | "translucent", box: Rect}} Overlay
 * @typedef {{box: Rect, name: string}} Cover A solid overlay that is above some text.
 */

const SOLID_FROM = 0.8;

/** @param {string} colour */
function alphaOf(colour) {
  const alpha = /^rgba\(.*,\s*([\d.]+)\)$|\/\s*([\d.]+)\)$/.exec(colour);
  return alpha ? Number(alpha[1] ?? alpha[2]) : 1;
}

/** @param {CSSStyleDeclaration} style */
const isOpaqueGradient = ({ backgroundImage, backgroundSize, backgroundClip, maskImage }) =>
  backgroundImage.includes("gradient(") && !/rgba|\/|url/.test(backgroundImage) &&
  backgroundSize === "auto" && backgroundClip !== "text" && maskImage === "none";

/** @param {string} filter */
export const blurOf = (filter) => Number(/blur\(([\d.]+)px/.exec(filter)?.[1] ?? 0);
/** @param {Element} element */
const hasOwnText = (element) => [...element.childNodes].some((node) => dataOf(node).trim());

/**
 * "solid" hides what is under it. "translucent" may or may not, and the pixels will tell.
 * @param {Element} element
 */
function paintOf(element) {
  const style = styleOf(element);
  const hidesAll = blurOf(style.backdropFilter) >= 3 || isOpaqueGradient(style);
  const fill = hidesAll ? 1 : alphaOf(style.backgroundColor);
  const drawn = /^(img|svg|canvas|video|iframe|textarea|input)$/.test(element.localName);
  if (!fill && !drawn && style.backgroundImage === "none" && !hasOwnText(element)) return null;
  const opacity = style.visibility === "visible" ? opacityOf(element) : 0;
  if (opacity < 0.02) return null;
  return fill * opacity >= SOLID_FROM && style.mixBlendMode === "normal" ? "solid" : "translucent";
}

/**
 * Candidates come from geometry, since probing points would miss a small overlay.
 * @type {(area: Rect, subject: Element) => Overlay[]}
 */
export function overlaysIn(area, subject) {
  const around = new Set(ancestry(subject));
  /** @type {Overlay[]} */
  const overlays = [];
  for (const element of elementsUnder(document)) {
    if (around.has(element) || !overlaps(element.getBoundingClientRect(), area)) continue;
    const paint = paintOf(element);
    if (!paint) continue;
    const shown = intersection(area, shownThrough(portsAround(element)));
    for (const part of element.getClientRects()) {
      if (overlaps(part, shown)) overlays.push({ element, paint, box: intersection(part, shown) });
    }
  }
  return overlays;
}

/** @type {(element: Element) => Element[]} */
function selfAndHosts(element) {
  const root = element.getRootNode();
  return [element, ...(root instanceof ShadowRoot ? selfAndHosts(root.host) : [])];
}

/**
 * A hit test in the middle of `where`, which also sees elements that ignore the pointer.
 * @type {(cover: Element, subject: Element, where: Rect) => boolean}
 */
export function isAbove(cover, subject, where) {
  const [x, y] = [(where.left + where.right) / 2, (where.top + where.bottom) / 2];
  const untouchable = [cover, subject].filter((element) =>
    styleOf(element).pointerEvents === "none"
  );
  const restores = untouchable.map((element) => restyle(element, "pointerEvents", "auto"));
  const faces = selfAndHosts(cover);
  const above = [...new Set([subject.getRootNode(), cover.getRootNode()])].some((scope) => {
    const stack = /** @type {Document | ShadowRoot} */ (scope).elementsFromPoint(x, y);
    const first = stack.find((hit) => faces.includes(hit) || contains(hit, subject));
    return first !== undefined && !contains(first, subject);
  });
  restores.forEach((restore) => restore());
  return above;
}

/**
 * The solid things over `area` of an element.
 * @type {(element: Element, area: Rect, overlays: Overlay[]) => Cover[]}
 */
export function coversOf(element, area, overlays) {
  return overlays
    .filter((overlay) => overlay.paint === "solid" && overlaps(overlay.box, area))
    .filter((overlay) => !contains(overlay.element, element))
    .filter((overlay) => isAbove(overlay.element, element, intersection(overlay.box, area)))
    .map((overlay) => ({ box: overlay.box, name: nameOf(overlay.element) }));
}

/**
 * Whether an element stays put while a port scrolls, as a sticky composer does.
 * @type {(element: Element, port: import("./scrollports.js").Port) => boolean}
 */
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
