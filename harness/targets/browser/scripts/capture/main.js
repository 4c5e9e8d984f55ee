// The two generators that Python drives. Each yields where it needs a screenshot, or a request.

import { ancestry, contains } from "../dom/tree.js";
import { contentOf } from "./content.js";
import { coversOf, isAbove, overlaysIn } from "./overlays.js";
import { findingsOf, markCovered, markLayoutFlaws } from "./findings.js";
import { markMissingGlyphs } from "./fonts.js";
import { inImage, layOut, masksOn, sectionAround, sectionAt } from "./sections.js";
import { areaOf, boxOf, heightOf, isEmpty, moved } from "./rects.js";
import {
  onScreen,
  scrolledElements,
  scrollTo,
  viewOf,
  viewWithoutScrolling,
  waitUntilStill,
} from "./scrolling.js";
import {
  paddingBox,
  portsAround,
  portsOver,
  reachableThrough,
  viewportPort,
} from "./scrollports.js";
import { makeReady, undoAll } from "./readiness.js";
import { styleOf } from "./styles.js";

/**
 * @typedef {import("./rects.js").Rect} Rect
 * @typedef {import("./rects.js").Point} Point
 * @typedef {import("./sections.js").Section} Section
 * @typedef {import("./sections.js").ImagePlan} ImagePlan
 *
 * @typedef {object} Subject What to capture.
 * @property {Element[]} roots
 * @property {Node[]} unchecked Parts of the roots that are not the bot's words.
 * @property {Element[]} masked Parts that a golden image does not compare.
 *
 * @typedef {object} Options
 * @property {Subject | Element[]} subject
 * @property {[string, Element[]][]} regions Each name, with what its selector matches.
 * @property {Element[]} mask
 * @property {Rect[]} floating What floats over this frame in the page around it.
 * @property {number} maxHeight
 * @property {number} maxPixels
 *
 * @typedef {{floating: Rect[], live: boolean}} Job `live` content may still be drawing itself.
 * @typedef {{screenshot: Rect, live: boolean, zoom: number}} Request
 * @typedef {{number: number, area: Rect, covers: import("./overlays.js").Cover[]} | null} Reply
 * @typedef {{size: Rect, tiles: {shot: number, box: Rect}[], masks: Rect[]}} TiledImage
 */

const TRIES = 4;
const PAUSE_MS = 150;

/** @type {(a: Point, b: Point) => boolean} */
const samePlace = (a, b) => a.x === b.x && a.y === b.y;
/** @param {Element[]} roots */
const shapeOf = (roots) =>
  String(roots.map((root) => [root.clientWidth, root.clientHeight, root.textContent]));

/**
 * One screenful. It is taken again if the page moved, or a button floated in, meanwhile.
 * @type {(section: Section, wanted: Rect, job: Job) => AsyncGenerator<Request, {shot: number, area: Rect} | null, Reply>}
 */
async function* captureTile(section, wanted, job) {
  for (let tries = 1;; tries++) {
    // A chat that sticks to its end, as Streamlit does, undoes a small scroll each time.
    const asItIs = tries > 1 && viewWithoutScrolling(section, wanted, job.floating);
    const view = asItIs || await scrollTo(section, wanted, job.floating);
    if (isEmpty(view.area)) return null;
    const { x, y } = view.origin;
    const zoom = visualViewport?.scale ?? 1;
    const shot = yield { screenshot: moved(view.area, x, y), live: job.live, zoom };
    if (!shot) return null;
    const area = moved(shot.area, -x, -y);
    const steady = samePlace(view.origin, section.origin()) &&
      (!scrolledElements.size || viewOf(section, wanted, job.floating).area.bottom >= area.bottom);
    if (steady || tries === TRIES) {
      markCovered(section, { ...view, area }, shot.covers);
      section.seen.push(area);
      return { shot: shot.number, area };
    }
    await waitUntilStill(section);
    // Streamlit only lets go of the end if a scroll comes over 100 ms after its own.
    await new Promise((resolve) => setTimeout(resolve, tries * PAUSE_MS));
  }
}

/** @type {(plan: ImagePlan, job: Job) => AsyncGenerator<Request, TiledImage, Reply>} */
async function* captureImage({ size, sections, masks }, job) {
  const tiles = [];
  for (const section of sections) {
    for (let top = 0; top < section.size.bottom;) {
      const row = { ...section.size, top };
      while (row.left < row.right) {
        const tile = yield* captureTile(section, row, job);
        if (!tile) break;
        tiles.push({ shot: tile.shot, box: inImage(section, tile.area) });
        Object.assign(row, { left: tile.area.right, bottom: tile.area.bottom });
      }
      top = row.bottom;
    }
  }
  return { size, tiles, masks };
}

/**
 * A region is looked for in the answer, then in the rest of the page, but not in other messages.
 * @type {(matches: Element[], roots: Element[]) => Element | undefined}
 */
function regionAmong(matches, roots) {
  const drawn = matches.filter((element) => !isEmpty(boxOf(element)));
  /** @param {Element} node */
  const kindOf = (node) => `${node.localName}.${node.classList[0]}`;
  /** @param {Element} node */
  const isMessage = (node) => roots.some((root) => kindOf(root) === kindOf(node));
  return (
    drawn.find((element) => roots.some((root) => contains(root, element))) ??
      drawn.find((element) => roots.some((root) => contains(element, root))) ??
      drawn.find((element) => ![...ancestry(element)].some(isMessage))
  );
}

/** @param {Subject} subject @param {Options} options */
function plan({ roots, unchecked, masked }, { regions, mask }) {
  portsOver.clear();
  reachableThrough.clear();
  const content = contentOf(roots, new Set(unchecked), new Set(masked));
  markMissingGlyphs(content.fragments);
  markLayoutFlaws(content.fragments);
  const layout = layOut(roots, content);
  const inRoots = masked.filter((element) => roots.some((root) => contains(root, element)));
  const answer = { ...layout, masks: masksOn(layout.sections, [...mask, ...inRoots]) };
  const named = regions.flatMap(([name, matches]) => {
    const element = regionAmong(matches, roots);
    const sections = element ? [sectionAround([element])] : [];
    return sections.map(({ size }) => ({ name, size, sections, masks: masksOn(sections, mask) }));
  });
  return { content, answer, named };
}

// What a person sees in place of an answer that is nowhere to be seen.
function wholeViewport() {
  const port = viewportPort(false);
  const section = sectionAt(port.element, [port], port.box(), port.box);
  return { size: section.size, sections: [section], masks: [] };
}

/** @type {(image: {size: Rect}, limits: Options) => boolean} */
function oversize({ size }, { maxHeight, maxPixels }) {
  return heightOf(size) > maxHeight || areaOf(size) * devicePixelRatio ** 2 > maxPixels;
}

/** @type {(options: Options) => AsyncGenerator<Request, object, Reply>} */
async function* captureAnswer(options) {
  const subject = Array.isArray(options.subject)
    ? { roots: options.subject, unchecked: [], masked: [] }
    : options.subject;
  const { roots } = subject;
  if (!roots.length) return { empty: true };
  try {
    for (let tries = 1;; tries++) {
      if (!roots.every((root) => root.isConnected)) return { gone: true };
      await makeReady(roots);
      const outline = sectionAround(roots);
      if (oversize(outline, options)) return { oversize: outline.size };
      const shape = shapeOf(roots);
      const { content, answer, named } = plan(subject, options);
      const huge = [answer, ...named].find((image) => oversize(image, options));
      if (huge) return { oversize: huge.size };

      const live = content.pictures.some(({ element }) => element.localName !== "img");
      const job = { floating: options.floating, live };
      let image = yield* captureImage(answer, job);
      if (!image.tiles.length) image = yield* captureImage(wholeViewport(), job);
      const regions = [];
      for (const region of named) {
        regions.push([region.name, yield* captureImage(region, { ...job, live: true })]);
      }
      if (shape === shapeOf(roots) || tries === TRIES) {
        const scale = devicePixelRatio;
        return { image, regions, scale, ...findingsOf(content, answer.sectionOf) };
      }
    }
  } finally {
    undoAll();
  }
}

/**
 * For a page around the answer's frame: shows the parts of the frame that it is asked for.
 * @type {(element: Element) => AsyncGenerator<object, void, Rect>}
 */
async function* showFrame(element) {
  /** @param {"Left" | "Top"} side */
  const inset = (side) => parseFloat(styleOf(element)[`padding${side}`]);
  const origin = () => {
    const { left, top } = paddingBox(element);
    return { x: Math.round(left + inset("Left")), y: Math.round(top + inset("Top")) };
  };
  const frame = { element, ports: portsAround(element), origin };
  /** @param {Rect} box */
  const inFrame = (box) => moved(box, -origin().x, -origin().y);
  try {
    const box = boxOf(element);
    const floating = overlaysIn(box, element)
      .filter((overlay) => heightOf(overlay.box) < heightOf(box) * 0.7)
      .filter((overlay) => isAbove(overlay.element, element, overlay.box));
    let wanted = yield { floating: floating.map((overlay) => inFrame(overlay.box)) };
    for (;;) {
      const view = await scrollTo(frame, wanted);
      const screen = onScreen(frame, view.area);
      const covers = coversOf(element, screen, view.overlays);
      wanted = yield { origin: view.origin, screen, covers, zoom: visualViewport?.scale ?? 1 };
    }
  } finally {
    undoAll();
  }
}

/**
 * The generator is kept on the window until it ends. JSON text crosses to Python fastest.
 * @param {{answer: Options} | {frame: Element}} request
 */
export function begin(request) {
  const key = Symbol.for("harness.capture");
  /** @type {AsyncGenerator<object, object | void, unknown>} */
  const steps = "answer" in request ? captureAnswer(request.answer) : showFrame(request.frame);
  /** @type {(method: "next" | "return", reply?: object) => Promise<string>} */
  const resume = async (method, reply) => {
    const { value, done } = await (method === "next" ? steps.next(reply) : steps.return());
    if (done) Reflect.deleteProperty(window, key);
    return JSON.stringify({ ...value, done });
  };
  Reflect.set(window, key, resume);
  return resume("next");
}
