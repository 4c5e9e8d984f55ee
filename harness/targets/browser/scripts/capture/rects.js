// @ts-nocheck: types are still to be added.
// Rectangles, as {left, top, right, bottom} in CSS pixels.

export const EVERYWHERE = { left: -1e9, top: -1e9, right: 1e9, bottom: 1e9 };

export const rect = (left, top, right, bottom) => ({ left, top, right, bottom });
export const plain = (r) => rect(r.left, r.top, r.right, r.bottom);
export const widthOf = (r) => r.right - r.left;
export const heightOf = (r) => r.bottom - r.top;
export const isEmpty = (r) => widthOf(r) <= 0 || heightOf(r) <= 0;
export const areaOf = (r) => (isEmpty(r) ? 0 : widthOf(r) * heightOf(r));
export const moved = (r, x, y) => rect(r.left + x, r.top + y, r.right + x, r.bottom + y);
export const rounded = (r) => rect(...[r.left, r.top, r.right, r.bottom].map(Math.round));
export const boxOf = (element) => plain(element.getBoundingClientRect());

export const meet = (a, b) =>
  rect(
    Math.max(a.left, b.left),
    Math.max(a.top, b.top),
    Math.min(a.right, b.right),
    Math.min(a.bottom, b.bottom),
  );

export const join = (a, b) =>
  rect(
    Math.min(a.left, b.left),
    Math.min(a.top, b.top),
    Math.max(a.right, b.right),
    Math.max(a.bottom, b.bottom),
  );

export const overlaps = (a, b) => !isEmpty(meet(a, b));
export const shareIn = (r, others) =>
  others.reduce((sum, other) => sum + areaOf(meet(r, other)), 0) / areaOf(r);

// A character's box is as tall as its font. This is the part where its ink is sure to be.
export function coreOf(r) {
  const [x, y] = [widthOf(r) * 0.15, heightOf(r) * 0.24];
  return rect(r.left + x, r.top + y, r.right - x, r.bottom - y);
}
