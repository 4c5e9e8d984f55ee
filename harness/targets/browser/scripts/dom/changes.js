// Waking up when the page or its traffic changes, so that nothing has to poll.

import { now } from "./tree.js";

/** @template T @typedef {Exclude<T, false | null | undefined | 0 | "">} Truthy */

const OBSERVED = { subtree: true, childList: true, characterData: true, attributes: true };
const HEARTBEAT_MS = 250;
const SHORT_ANIMATION_MS = 1000;

/** @type {Set<ShadowRoot>} */
const shadowRoots = new Set();
/** @type {Set<(urgent: boolean) => void>} */
const wakers = new Set();
/** When each text node was last written to. @type {WeakMap<Node, number>} */
export const rewritten = new WeakMap();
export let contentChangedAt = now();
/** Grows with each change of the page, also of an attribute. */
export let pageVersion = 0;
let lookAgainAt = Infinity;
let skipsAnimations = false;

export function wake(urgent = false) {
  for (const waker of wakers) waker(urgent);
}

const observer = new MutationObserver((records) => {
  const time = now();
  pageVersion += 1;
  for (const { type, target } of records) {
    if (type !== "attributes") contentChangedAt = time;
    if (type === "characterData") rewritten.set(target, time);
  }
  wake();
});

/** For `ui.skip_animations`. One that a person would not wait for is left to run. */
function finishShortAnimations(/** @type {Event} */ { target }) {
  if (!skipsAnimations || !(target instanceof Element)) return;
  for (const animation of target.getAnimations()) {
    const { endTime } = animation.effect?.getComputedTiming() ?? {};
    if (Number(endTime) <= SHORT_ANIMATION_MS) animation.finish();
  }
}

/** @param {boolean} wanted */
export const skipAnimations = (wanted) => (skipsAnimations = wanted);

/** @param {Document | ShadowRoot} root */
function observe(root) {
  observer.observe(root, OBSERVED);
  for (const type of ["animationstart", "transitionrun"]) {
    root.addEventListener(type, finishShortAnimations, true);
  }
}

/** @param {ShadowRoot} root */
function adoptShadowRoot(root) {
  if (!shadowRoots.has(root)) observe(root);
  shadowRoots.add(root);
  return root;
}

/**
 * Shadow roots that came in the HTML itself never pass through `attachShadow`.
 * @param {Document | ShadowRoot} root
 */
function adoptDeclaredRoots(root = document) {
  for (const { shadowRoot } of root.querySelectorAll("*")) {
    if (shadowRoot) adoptDeclaredRoots(adoptShadowRoot(shadowRoot));
  }
}

export function allRoots() {
  return [document, ...[...shadowRoots].filter((root) => root.isConnected)];
}

/**
 * Whether `ms` have gone by since a time. If not, `until` looks again just when they have.
 * @type {(ms: number, since: number) => boolean}
 */
export function haveGoneBy(ms, since) {
  if (now() - since >= ms) return true;
  lookAgainAt = Math.min(lookAgainAt, since + ms + 1);
  return false;
}

/**
 * The first truthy result of `look`, or null after `ms`. It looks when something has changed, but
 * never for more than a fifth of the time. The heartbeat is for other conditions on time.
 * @template T
 * @param {() => T} look
 * @param {number} ms
 * @returns {Promise<Truthy<T> | null>}
 */
export function until(look, ms) {
  const deadline = now() + ms;
  return new Promise((resolve, reject) => {
    let [timer, dueAt, restUntil] = [0, 0, 0];
    /** @param {number} at */
    const schedule = (at) => {
      if (at >= dueAt) return;
      clearTimeout(timer);
      dueAt = at;
      timer = setTimeout(run, at - now());
    };
    /** @param {boolean} urgent */
    const waker = (urgent) => schedule(urgent ? now() : Math.max(now(), restUntil));
    function run() {
      const began = now();
      wakers.delete(waker);
      lookAgainAt = Infinity;
      try {
        const result = look();
        if (result || began >= deadline) return resolve(/** @type {Truthy<T>} */ (result) || null);
      } catch (error) {
        return reject(error);
      }
      restUntil = now() + Math.min(HEARTBEAT_MS, Math.max(20, 4 * (now() - began)));
      dueAt = Infinity;
      wakers.add(waker);
      schedule(Math.min(deadline, Math.max(lookAgainAt, restUntil), now() + HEARTBEAT_MS));
    }
    run();
  });
}

observe(document);
document.addEventListener("DOMContentLoaded", () => adoptDeclaredRoots());
addEventListener("load", () => wake());

const attachShadow = Element.prototype.attachShadow;
// Closed roots are made open, or no answer inside one could be read.
Element.prototype.attachShadow = function (/** @type {ShadowRootInit} */ options) {
  return adoptShadowRoot(attachShadow.call(this, { ...options, mode: "open" }));
};
