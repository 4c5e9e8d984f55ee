// Opening what a chat folds away or shows in a panel, and closing it again.

import { contentChangedAt, until } from "../dom/changes.js";
import { selectShown } from "../dom/selectors.js";
import {
  commonAncestor,
  elementOf,
  isElement,
  isRendered,
  isText,
  leavesOf,
  now,
  rawText,
  squeezed,
} from "../dom/tree.js";
import { readSourceList } from "./sources.js";
import { readable } from "./text.js";

const OPENING_MS = 1500;
const LOADING_MS = 5000;
const QUIET_MS = 50;
const PLACEHOLDERS =
  "[aria-busy=true], [role=progressbar], [class*=skeleton i], [class*=shimmer i], .animate-pulse";
const CLOSE = /^(close|dismiss)\b|^(关闭|[×✕✖x])$/i;

/** Blank shapes that stand in for content until it has loaded. @param {Element} area */
export const placeholdersIn = (area) =>
  [...area.querySelectorAll(PLACEHOLDERS)].filter((element) =>
    !rawText(element) && element.checkVisibility() && element.getBoundingClientRect().width > 40
  );

/** @param {() => Element[]} areas */
export const untilLoaded = (areas) =>
  until(() => !areas().some((area) => placeholdersIn(area).length), LOADING_MS);

/**
 * Clicks a control, and waits for what `look` gives to change and the page to be quiet.
 * @type {(control: Element, look: () => unknown) => Promise<void>}
 */
export async function toggle(control, look) {
  if (!(control instanceof HTMLElement)) return;
  const before = look();
  control.click();
  await until(() => look() !== before, OPENING_MS);
  await until(() => now() - contentChangedAt > QUIET_MS, OPENING_MS);
}

const shownTexts = () => leavesOf(document.body).filter((leaf) => isText(leaf) && isRendered(leaf));

/** @param {Node} node */
export const isCloseButton = (node) =>
  isElement(node) && node.matches("button, [role=button]") &&
  CLOSE.test(node.getAttribute("aria-label") ?? squeezed(node.textContent));

/**
 * Opens folded sources, calls `read` with the texts that this shows, and folds them again.
 * @template T
 * @param {Element[]} controls
 * @param {(opened: Node[]) => Promise<T>} read
 */
export async function whileOpen(controls, read) {
  const before = new Set(shownTexts());
  const opened = () => shownTexts().filter((leaf) => !before.has(leaf));
  await Promise.all(controls.map((control) => toggle(control, () => opened().length)));
  const texts = opened();
  const result = await read(texts);
  const dialog = texts[0]?.parentElement?.closest("dialog, [role=dialog], aside");
  const close = [...dialog?.querySelectorAll("button, [role=button]") ?? []].find(isCloseButton);
  for (const control of close ? [close] : controls) {
    if (control instanceof HTMLElement) control.click();
  }
  if (dialog && !close) pressEscape();
  return result;
}

function pressEscape() {
  const key = { key: "Escape", code: "Escape", bubbles: true };
  (document.activeElement ?? document.body).dispatchEvent(new KeyboardEvent("keydown", key));
}

/** Sources that appeared away from their control, as in a dialog. @param {Node[]} texts */
export function sourcesAround(texts) {
  const shared = elementOf(commonAncestor(texts[0], texts.at(-1)) ?? texts[0]);
  const opened = new Set(texts);
  /** @param {Node} node */
  const skips = (node) =>
    isCloseButton(node) || (isText(node) && /\S/.test(node.data) && !opened.has(node));
  return readSourceList([shared], skips);
}

/**
 * Opens each of the links that show one source in a panel, and reads it there.
 * @param {Element[]} links
 * @param {import("./message.js").Selectors} ui
 * @returns {Promise<{title: string, url: string, text: string}[]>}
 */
export async function readSourcePanels(links, ui) {
  const panels = () => selectShown(ui.source_panel);
  const text = () => panels().map((/** @type {Element} */ panel) => readable(panel)).join("\n");
  const wasOpen = panels().length > 0;
  const sources = [];
  for (const link of new Map(links.map((each) => [rawText(each), each])).values()) {
    if (!(link instanceof HTMLElement)) continue;
    link.click();
    await until(() => panels().length && now() - contentChangedAt > QUIET_MS, OPENING_MS);
    // The panel may have been open already, so the page gets a frame to redraw it.
    await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
    await untilLoaded(panels);
    const title = squeezed(readable(link).replace(/^\d+\n/, ""));
    sources.push({ title, url: /^https?:/.test(title) ? title : "", text: text() });
    if (wasOpen) continue;
    const [close] = selectShown(ui.source_close);
    if (close instanceof HTMLElement) close.click();
    else pressEscape();
    await until(() => !panels().length, OPENING_MS);
  }
  return sources;
}
