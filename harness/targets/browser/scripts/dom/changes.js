// @ts-nocheck: types are still to be added.
// Waking up when the page or its traffic changes, so that nothing has to poll.

import { now } from "./tree.js";

const OBSERVED = { subtree: true, childList: true, characterData: true, attributes: true };
const HEARTBEAT_MS = 250;

const shadowRoots = new Set();
const wakers = new Set();
export const rewritten = new WeakMap();
export let contentChangedAt = now();
let lookAgainAt = Infinity;

export function wake(urgent = false) {
  for (const waker of wakers) waker(urgent);
}

const observer = new MutationObserver((records) => {
  for (const { type, target } of records) {
    if (type !== "attributes") contentChangedAt = now();
    if (type === "characterData") rewritten.set(target, now());
  }
  wake();
});

/** Endless animations cost a core and show nothing new. Those that end are left to end. */
function pauseEndlessAnimations({ target }) {
  for (const animation of target.getAnimations({ subtree: true })) {
    if (animation.effect.getTiming().iterations === Infinity) animation.pause();
  }
}

/** Every animation and transition jumps to its last frame. */
export function skipAnimations() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`*, ::before, ::after {
    animation-duration: 0s !important; animation-delay: 0s !important;
    transition-duration: 0s !important; transition-delay: 0s !important;
    scroll-behavior: auto !important; caret-color: transparent !important;
  }`);
  document.adoptedStyleSheets.push(sheet);
}

function observe(root) {
  observer.observe(root, OBSERVED);
  root.addEventListener("animationstart", pauseEndlessAnimations, true);
}

function adoptShadowRoot(root) {
  if (!shadowRoots.has(root)) observe(root);
  shadowRoots.add(root);
  return root;
}

/** Shadow roots that came in the HTML itself never pass through `attachShadow`. */
function adoptDeclaredRoots(root = document) {
  for (const { shadowRoot } of root.querySelectorAll("*")) {
    if (shadowRoot) adoptDeclaredRoots(adoptShadowRoot(shadowRoot));
  }
}

export function allRoots() {
  return [document, ...[...shadowRoots].filter((root) => root.isConnected)];
}

/** Whether `ms` have gone by since a time. If not, `until` looks again just when they have. */
export function haveGoneBy(ms, since) {
  if (now() - since >= ms) return true;
  lookAgainAt = Math.min(lookAgainAt, since + ms + 1);
  return false;
}

/**
 * The first truthy result of `look`, or null after `ms`. It looks when something has changed, but
 * never for more than a fifth of the time. The heartbeat is for other conditions on time.
 */
export function until(look, ms) {
  const deadline = now() + ms;
  return new Promise((resolve, reject) => {
    let timer, dueAt, restUntil;
    const schedule = (at) => {
      if (at >= dueAt) return;
      clearTimeout(timer);
      dueAt = at;
      timer = setTimeout(run, at - now());
    };
    const waker = (urgent) => schedule(urgent ? now() : Math.max(now(), restUntil));
    function run() {
      const began = now();
      wakers.delete(waker);
      lookAgainAt = Infinity;
      try {
        const result = look();
        if (result || began >= deadline) return resolve(result || null);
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
Element.prototype.attachShadow = function (options) {
  return adoptShadowRoot(attachShadow.call(this, { ...options, mode: "open" }));
};
