// @ts-nocheck: types are still to be added.
// The two programs that Python drives. Each yields where it needs the browser's help.

import { ancestry, contains } from "../dom/tree.js";
import { contentOf } from "./content.js";
import { coversOf, isAbove, paintersIn } from "./covers.js";
import { findingsOf, markCovered, markLayoutFlaws } from "./findings.js";
import { markMissingGlyphs } from "./fonts.js";
import { layOut, masksOn, onSheet, paneAround, paneAt } from "./panes.js";
import { areaOf, boxOf, heightOf, isEmpty, meet, moved } from "./rects.js";
import { comeToRest, look, onScreen, scrolledElements, viewOf } from "./scrolling.js";
import { paddingBox, portsAround, portsOver, reachThrough, viewportPort } from "./scrollports.js";
import { makeReady, undoAll } from "./settle.js";
import { styleOf } from "./styles.js";

const TRIES = 4;

const samePlace = (a, b) => a.x === b.x && a.y === b.y;
const shapeOf = (roots) =>
  String(roots.map((root) => [root.offsetWidth, root.offsetHeight, root.textContent]));

// One screenful. It is shot again if the page moved, or a button floated in, meanwhile.
async function* shootTile(pane, wanted, job) {
  for (let tries = 1;; tries++) {
    const view = await look(pane, wanted, job.floaters);
    if (isEmpty(view.area)) return null;
    const { x, y } = view.origin;
    const zoom = visualViewport.scale;
    const shot = yield { shoot: moved(view.area, x, y), live: job.live, zoom };
    if (!shot) return null;
    const area = moved(shot.area, -x, -y);
    const steady = samePlace(view.origin, pane.origin()) &&
      (!scrolledElements.size || viewOf(pane, wanted, job.floaters).area.bottom >= area.bottom);
    if (steady || tries === TRIES) {
      markCovered(pane, { ...view, area }, shot.covers);
      pane.seen.push(area);
      return { shot: shot.number, area };
    }
    await comeToRest(pane);
  }
}

async function* shootSheet({ size, panes, masks }, job) {
  const tiles = [];
  for (const pane of panes) {
    for (let top = 0; top < pane.size.bottom;) {
      const row = { ...pane.size, top };
      while (row.left < row.right) {
        const tile = yield* shootTile(pane, row, job);
        if (!tile) break;
        tiles.push({ shot: tile.shot, box: onSheet(pane, tile.area) });
        Object.assign(row, { left: tile.area.right, bottom: tile.area.bottom });
      }
      top = row.bottom;
    }
  }
  return { size, tiles, masks };
}

// A region is looked for in the answer, then in the rest of the page, but not in other messages.
function regionAmong(matches, roots) {
  const drawn = matches.filter((element) => !isEmpty(boxOf(element)));
  const kindOf = (node) => `${node.localName}.${node.classList[0]}`;
  const isMessage = (node) => roots.some((root) => kindOf(root) === kindOf(node));
  return (
    drawn.find((element) => roots.some((root) => contains(root, element))) ??
      drawn.find((element) => roots.some((root) => contains(element, root))) ??
      drawn.find((element) => ![...ancestry(element)].some(isMessage))
  );
}

function plan(roots, { exclude, regions, mask }) {
  portsOver.forget();
  reachThrough.forget();
  const content = contentOf(roots, exclude);
  markMissingGlyphs(content.pieces);
  markLayoutFlaws(content.pieces);
  for (const picture of content.pictures) {
    picture.shown = meet(picture.box, reachThrough(picture.ports));
  }
  const answer = layOut(roots, content);
  answer.masks = masksOn(answer.panes, [...mask, ...content.excluded]);
  const named = regions.flatMap(([name, matches]) => {
    const element = regionAmong(matches, roots);
    const panes = element ? [paneAround([element])] : [];
    return panes.map(({ size }) => ({ name, size, panes, masks: masksOn(panes, mask) }));
  });
  return { content, answer, named };
}

// What a person sees in place of an answer that is nowhere to be seen.
function wholeViewport() {
  const port = viewportPort(false);
  const pane = paneAt(port.element, [port], port.box(), port.box);
  return { size: pane.size, panes: [pane], masks: [] };
}

function oversize({ size }, { maxHeight, maxPixels }) {
  return heightOf(size) > maxHeight || areaOf(size) * devicePixelRatio ** 2 > maxPixels;
}

async function* tourOfAnswer({ roots, ...options }) {
  if (!roots.length) return { empty: true };
  try {
    for (let tries = 1;; tries++) {
      if (!roots.every((root) => root.isConnected)) return { gone: true };
      await makeReady(roots);
      const outline = paneAround(roots);
      if (oversize(outline, options)) return { oversize: outline.size };
      const shape = shapeOf(roots);
      const { content, answer, named } = plan(roots, options);
      const huge = [answer, ...named].find((sheet) => oversize(sheet, options));
      if (huge) return { oversize: huge.size };

      const live = content.pictures.some(({ element }) => element.localName !== "img");
      const job = { floaters: options.floaters, live };
      let sheet = yield* shootSheet(answer, job);
      if (!sheet.tiles.length) sheet = yield* shootSheet(wholeViewport(), job);
      const regions = [];
      for (const region of named) {
        regions.push([region.name, yield* shootSheet(region, { ...job, live: true })]);
      }
      if (shape === shapeOf(roots) || tries === TRIES) {
        const scale = devicePixelRatio;
        return { sheet, regions, scale, ...findingsOf(content) };
      }
    }
  } finally {
    undoAll();
  }
}

// For a page around the answer's frame: shows the parts of the frame that it is asked for.
async function* tourOfFrame({ element }) {
  const inset = (side) => parseFloat(styleOf(element)[`padding${side}`]);
  const origin = () => {
    const { left, top } = paddingBox(element);
    return { x: Math.round(left + inset("Left")), y: Math.round(top + inset("Top")) };
  };
  const frame = { element, ports: portsAround(element), origin };
  const inFrame = (box) => moved(box, -origin().x, -origin().y);
  try {
    const box = boxOf(element);
    const floaters = paintersIn(box, element)
      .filter((painter) => heightOf(painter.box) < heightOf(box) * 0.7)
      .filter((painter) => isAbove(painter.element, element, painter.box));
    let wanted = yield { floaters: floaters.map((painter) => inFrame(painter.box)) };
    for (;;) {
      const view = await look(frame, wanted);
      const screen = onScreen(frame, view.area);
      const covers = coversOf(element, screen, view.painters);
      wanted = yield { origin: view.origin, screen, covers, zoom: visualViewport.scale };
    }
  } finally {
    undoAll();
  }
}

// The tour is kept on the window until it ends. JSON text crosses to Python fastest.
export function begin({ tour, options }) {
  const key = Symbol.for("harness.tour");
  const steps = { answer: tourOfAnswer, frame: tourOfFrame }[tour](options);
  window[key] = async (method, reply) => {
    const { value, done } = await steps[method](reply);
    if (done) delete window[key];
    return JSON.stringify({ ...value, done });
  };
  return window[key]("next");
}
