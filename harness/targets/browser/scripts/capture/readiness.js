// Waiting for the page to be ready for its picture, and leaving it as it was.

import { elementsUnder, styleOf } from "./styles.js";

const LOADING_MS = 10_000;
/** A person waits for an animation that ends within this time, and not for a longer one. */
const LONGEST_ANIMATION_MS = 5000;

/** @type {(() => unknown)[]} */
export const undoing = [];

export function undoAll() {
  while (undoing.length) undoing.pop()?.();
}

/** @type {(milliseconds: number, promise: Promise<unknown>) => Promise<unknown>} */
function atMost(milliseconds, promise) {
  /** @type {ReturnType<typeof setTimeout>} */
  let timer;
  const timeout = new Promise((resolve) => (timer = setTimeout(resolve, milliseconds)));
  return Promise.race([promise, timeout]).finally(() => clearTimeout(timer));
}

// A frame that is out of sight gets no animation frames.
export const nextFrame = () => atMost(100, new Promise(requestAnimationFrame));

/**
 * An animation sets a style without touching the DOM, which the app may be watching.
 * @type {(element: Element, property: string, value: string) => () => void}
 */
export function restyle(element, property, value) {
  const animation = element.animate({ [property]: [value, value] }, { duration: Infinity });
  animation.id = "harness";
  return () => animation.cancel();
}

/** @param {Element[]} roots */
export function settleAnimations(roots) {
  const scopes = new Set([
    document,
    ...roots.map((root) => /** @type {Document | ShadowRoot} */ (root.getRootNode())),
  ]);
  for (const animation of [...scopes].flatMap((scope) => scope.getAnimations())) {
    const timed = animation.timeline === document.timeline && animation.playbackRate !== 0;
    if (!timed || animation.playState !== "running" || animation.id === "harness") continue;
    const end = Number(animation.effect?.getComputedTiming().endTime);
    if (Number.isFinite(end)) {
      const at = Number(animation.currentTime);
      const left = (animation.playbackRate > 0 ? end - at : at) / Math.abs(animation.playbackRate);
      if (left <= LONGEST_ANIMATION_MS) animation.finish();
    } else {
      const rate = animation.playbackRate;
      Object.assign(animation, { playbackRate: 0, currentTime: 0 });
      undoing.push(() => (animation.playbackRate = rate));
    }
  }
}

/** @param {HTMLImageElement} image */
function loaded(image) {
  if (image.loading === "lazy") {
    image.loading = "eager";
    undoing.push(() => (image.loading = "lazy"));
  }
  return image.decode().catch(() => {});
}

/** @param {Element[]} roots */
export async function makeReady(roots) {
  const elements = roots.flatMap((root) => [root, ...elementsUnder(root)]);
  const images = elements.filter((element) => element instanceof HTMLImageElement).filter((
    { complete },
  ) => !complete);
  roots[0].getBoundingClientRect(); // Layout is what starts the loading of fonts.
  await atMost(LOADING_MS, Promise.all([document.fonts.ready, ...images.map(loaded)]));
  settleAnimations(roots);
  // A sticky table head or code title would be in another place in each screenful.
  for (const element of elements) {
    if (styleOf(element).position !== "sticky") continue;
    undoing.push(restyle(element, "position", "static"));
  }
}
