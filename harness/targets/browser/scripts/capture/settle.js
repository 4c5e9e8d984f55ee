// @ts-nocheck: types are still to be added.
// Waiting for the page to be ready for its picture, and leaving it as it was.

import { elementsUnder, styleOf } from "./styles.js";

const LOADING_MS = 10_000;
export const undoing = [];

export function undoAll() {
  while (undoing.length) undoing.pop()();
}

function atMost(milliseconds, promise) {
  let timer;
  const timeout = new Promise((resolve) => (timer = setTimeout(resolve, milliseconds)));
  return Promise.race([promise, timeout]).finally(() => clearTimeout(timer));
}

// A frame that is out of sight gets no animation frames.
export const nextFrame = () => atMost(100, new Promise(requestAnimationFrame));

// An animation sets a style without touching the DOM, which the app may be watching.
export function restyle(element, property, value) {
  const animation = element.animate({ [property]: [value, value] }, { duration: Infinity });
  animation.id = "harness";
  return () => animation.cancel();
}

export function stillAnimations(roots) {
  const scopes = new Set([document, ...roots.map((root) => root.getRootNode())]);
  for (const animation of [...scopes].flatMap((scope) => scope.getAnimations())) {
    const timed = animation.timeline === document.timeline && animation.playbackRate !== 0;
    if (!timed || animation.playState !== "running" || animation.id === "harness") continue;
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) {
      animation.finish();
    } else {
      const rate = animation.playbackRate;
      Object.assign(animation, { playbackRate: 0, currentTime: 0 });
      undoing.push(() => (animation.playbackRate = rate));
    }
  }
}

function loaded(image) {
  if (image.loading === "lazy") {
    image.loading = "eager";
    undoing.push(() => (image.loading = "lazy"));
  }
  return image.decode().catch(() => {});
}

export async function makeReady(roots) {
  const elements = roots.flatMap((root) => [root, ...elementsUnder(root)]);
  const images = elements.filter((element) => element.localName === "img" && !element.complete);
  roots[0].getBoundingClientRect(); // Layout is what starts the loading of fonts.
  await atMost(LOADING_MS, Promise.all([document.fonts.ready, ...images.map(loaded)]));
  stillAnimations(roots);
  // A sticky table head or code title would be in another place in each screenful.
  for (const element of elements) {
    if (styleOf(element).position !== "sticky") continue;
    undoing.push(restyle(element, "position", "static"));
  }
}
