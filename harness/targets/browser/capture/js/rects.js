// Rectangles, as {left, top, right, bottom} in CSS pixels.

const EVERYWHERE = { left: -1e9, top: -1e9, right: 1e9, bottom: 1e9 };

const rect = (left, top, right, bottom) => ({ left, top, right, bottom });
const plain = (r) => rect(r.left, r.top, r.right, r.bottom);
const widthOf = (r) => r.right - r.left;
const heightOf = (r) => r.bottom - r.top;
const isEmpty = (r) => widthOf(r) <= 0 || heightOf(r) <= 0;
const areaOf = (r) => (isEmpty(r) ? 0 : widthOf(r) * heightOf(r));
const moved = (r, x, y) => rect(r.left + x, r.top + y, r.right + x, r.bottom + y);
const rounded = (r) => rect(...[r.left, r.top, r.right, r.bottom].map(Math.round));
const boxOf = (element) => plain(element.getBoundingClientRect());

const meet = (a, b) =>
  rect(
    Math.max(a.left, b.left),
    Math.max(a.top, b.top),
    Math.min(a.right, b.right),
    Math.min(a.bottom, b.bottom),
  );

const join = (a, b) =>
  rect(
    Math.min(a.left, b.left),
    Math.min(a.top, b.top),
    Math.max(a.right, b.right),
    Math.max(a.bottom, b.bottom),
  );

const overlaps = (a, b) => !isEmpty(meet(a, b));
const shareIn = (r, others) =>
  others.reduce((sum, other) => sum + areaOf(meet(r, other)), 0) / areaOf(r);

// A character's box is as tall as its font. This is the part where its ink is sure to be.
function coreOf(r) {
  const [x, y] = [widthOf(r) * 0.15, heightOf(r) * 0.24];
  return rect(r.left + x, r.top + y, r.right - x, r.bottom - y);
}
