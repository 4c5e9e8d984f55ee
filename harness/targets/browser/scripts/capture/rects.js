// Rectangles and points, in CSS pixels.

/**
 * @typedef {{left: number, top: number, right: number, bottom: number}} Rect
 * @typedef {{x: number, y: number}} Point
 */

export const EVERYWHERE = { left: -1e9, top: -1e9, right: 1e9, bottom: 1e9 };

/** @type {(left: number, top: number, right: number, bottom: number) => Rect} */
export const rect = (left, top, right, bottom) => ({ left, top, right, bottom });
/** @param {Rect} r */
export const plain = (r) => rect(r.left, r.top, r.right, r.bottom);
/** @param {Rect} r */
export const widthOf = (r) => r.right - r.left;
/** @param {Rect} r */
export const heightOf = (r) => r.bottom - r.top;
/** @param {Rect} r */
export const isEmpty = (r) => widthOf(r) <= 0 || heightOf(r) <= 0;
/** @param {Rect} r */
export const areaOf = (r) => (isEmpty(r) ? 0 : widthOf(r) * heightOf(r));
/** @type {(r: Rect, x: number, y: number) => Rect} */
export const moved = (r, x, y) => rect(r.left + x, r.top + y, r.right + x, r.bottom + y);
/** @param {Rect} r */
export const rounded = (r) =>
  rect(Math.round(r.left), Math.round(r.top), Math.round(r.right), Math.round(r.bottom));
/** @param {Element} element */
export const boxOf = (element) => plain(element.getBoundingClientRect());

/** @type {(a: Rect, b: Rect) => Rect} */
export const intersection = (a, b) =>
  rect(
    Math.max(a.left, b.left),
    Math.max(a.top, b.top),
    Math.min(a.right, b.right),
    Math.min(a.bottom, b.bottom),
  );

/** @type {(a: Rect, b: Rect) => Rect} */
export const union = (a, b) =>
  rect(
    Math.min(a.left, b.left),
    Math.min(a.top, b.top),
    Math.max(a.right, b.right),
    Math.max(a.bottom, b.bottom),
  );

/** @type {(a: Rect, b: Rect) => boolean} */
export const overlaps = (a, b) => !isEmpty(intersection(a, b));
/** @type {(r: Rect, others: Rect[]) => number} */
export const shareIn = (r, others) =>
  others.reduce((sum, other) => sum + areaOf(intersection(r, other)), 0) / areaOf(r);

/**
 * A character's box is as tall as its font. This is the part where its ink is sure to be.
 * @param {Rect} r
 */
export function coreOf(r) {
  const [x, y] = [widthOf(r) * 0.15, heightOf(r) * 0.24];
  return rect(r.left + x, r.top + y, r.right - x, r.bottom - y);
}
