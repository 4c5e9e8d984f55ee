// A port (a scrollport, in CSS) is a box that cuts off its content. Along each axis it may let a person scroll.

import { ancestry, parentOf } from "../dom/tree.js";
import { boxOf, EVERYWHERE, rect, widthOf } from "./rects.js";
import { cached, styleOf } from "./styles.js";

/**
 * @typedef {import("./rects.js").Rect} Rect
 * @typedef {"scroll" | "clip" | null} Overflow
 * @typedef {{element: Element, x: Overflow, y: Overflow, box: () => Rect}} Port
 * @typedef {typeof AXES[number]} Axis
 */

export const AXES = /** @type {const} */ ([
  { name: "x", start: "left", end: "right", size: "Width", offset: "scrollLeft" },
  { name: "y", start: "top", end: "bottom", size: "Height", offset: "scrollTop" },
]);
export const [ACROSS, DOWN] = AXES;
const NARROWEST_PORT = 16; // Nobody reads through less than a line.

const page = () => document.scrollingElement ?? document.documentElement;
/** @type {(element: Element, axis: Axis) => number} */
export const scrollRange = (element, axis) =>
  element[`scroll${axis.size}`] - element[`client${axis.size}`];

/** @type {(element: Element, overflow: string, axis: Axis) => Overflow} */
function modeOf(element, overflow, axis) {
  if (overflow === "visible") return null;
  const locked = overflow === "hidden" || overflow === "clip";
  const slit = element[`client${axis.size}`] < NARROWEST_PORT;
  return locked || slit || scrollRange(element, axis) <= 0 ? "clip" : "scroll";
}

// The viewport takes its overflow from <html> or, where that has none, from <body>.
const viewportSource = () =>
  styleOf(document.documentElement).overflow === "visible" && document.body
    ? document.body
    : document.documentElement;

/** @type {(scrolls: boolean) => Port} */
export function viewportPort(scrolls) {
  const { overflowX, overflowY } = styleOf(viewportSource());
  const [x, y] = [overflowX, overflowY].map((overflow, index) =>
    scrolls ? modeOf(page(), overflow.replace("visible", "auto"), AXES[index]) : "clip"
  );
  const sized = document.compatMode === "BackCompat" ? document.body : document.documentElement;
  return { element: page(), x, y, box: () => rect(0, 0, sized.clientWidth, sized.clientHeight) };
}

/** @param {Element} element */
export function paddingBox(element) {
  const box = boxOf(element);
  const unscaled = element instanceof HTMLElement ? element.offsetWidth : widthOf(box);
  const zoom = Math.abs(widthOf(box) - unscaled) > 1 ? widthOf(box) / unscaled : 1;
  const [left, top] = [box.left + element.clientLeft * zoom, box.top + element.clientTop * zoom];
  return rect(left, top, left + element.clientWidth * zoom, top + element.clientHeight * zoom);
}

/** @type {(element: Element) => Port | null} */
function portOf(element) {
  const style = styleOf(element);
  const boxless = /^(inline|contents|table-(row|header|footer).*)$/.test(style.display);
  if (boxless || element === viewportSource()) return null;
  const contained = /paint|strict|content/.test(style.contain) ? "clip" : null;
  const x = modeOf(element, style.overflowX, ACROSS) ?? contained;
  const y = modeOf(element, style.overflowY, DOWN) ?? contained;
  return x || y ? { element, x, y, box: () => paddingBox(element) } : null;
}

/** @param {CSSStyleDeclaration} style */
const trapsFixed = (style) =>
  [style.transform, style.translate, style.filter, style.perspective].some((v) => v !== "none") ||
  /paint|layout|strict|content/.test(style.contain) ||
  style.willChange.includes("transform");

/**
 * Positioned elements escape the ancestors that are not their containing block.
 * @param {Element} element
 */
function containerOf(element) {
  const { position } = styleOf(element);
  if (position !== "absolute" && position !== "fixed") return parentOf(element);
  if (element.matches(":modal")) return null;
  for (const ancestor of ancestry(parentOf(element))) {
    const style = styleOf(ancestor);
    if (trapsFixed(style) || (position === "absolute" && style.position !== "static")) {
      return ancestor;
    }
  }
  return position === "absolute" ? document.documentElement : null;
}

/**
 * The ports through which an element's content is seen, innermost first.
 * @type {((element: Element | null) => Port[]) & {clear: () => void}}
 */
export const portsOver = cached((element) => {
  if (!element || element === document.documentElement) return [viewportPort(Boolean(element))];
  const [own, outer] = [portOf(element), portsAround(element)];
  return own ? [own, ...outer] : outer;
});
/** @param {Element} element */
export const portsAround = (element) => portsOver(containerOf(element));
/** @param {Port} port */
export const isScroller = (port) => port.x === "scroll" || port.y === "scroll";

/**
 * How far a port is from the start of its content. Reversed boxes count back from the end.
 * @type {(port: Port, axis: Axis) => number}
 */
export function scrolledBy(port, axis) {
  const style = styleOf(port.element);
  const flow = style.display.includes("flex") ? style.flexDirection : "";
  const reversed = axis === DOWN
    ? flow === "column-reverse"
    : (style.direction === "rtl") !== (flow === "row-reverse");
  return port.element[axis.offset] + (reversed ? scrollRange(port.element, axis) : 0);
}

/** @param {Port} port */
export function contentBox(port) {
  const box = port.box();
  for (const axis of AXES.filter(({ name }) => port[name] === "scroll")) {
    box[axis.start] -= scrolledBy(port, axis);
    box[axis.end] = box[axis.start] + port.element[`scroll${axis.size}`];
  }
  return box;
}

/** @type {(area: Rect, box: Rect, axis: Axis) => void} */
function cut(area, box, axis) {
  area[axis.start] = Math.max(area[axis.start], box[axis.start]);
  area[axis.end] = Math.min(area[axis.end], box[axis.end]);
}

/** What shows through these ports now. @param {Port[]} ports */
export function shownThrough(ports) {
  const area = { ...EVERYWHERE };
  for (const port of ports) {
    const box = port.box();
    for (const axis of AXES) if (port[axis.name]) cut(area, box, axis);
  }
  return area;
}

// What a person can bring into these ports by scrolling.
export const reachableThrough = cached((/** @type {Port[]} */ ports) => {
  const area = { ...EVERYWHERE };
  for (const axis of AXES) {
    for (const port of ports.filter((port) => port[axis.name])) {
      cut(area, contentBox(port), axis);
      if (port[axis.name] === "scroll") break;
    }
  }
  return area;
});
