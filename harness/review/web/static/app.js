// The keyboard, and selecting items in the queue.
// An element with data-key answers to that key, and j and k move through the data-row ones.

const TAKES_TEXT = "textarea, select, input:not([type=radio], [type=checkbox], [type=range])";
const ITEM_BOX = "input[name=items]";

/** @type {HTMLFormElement | null} */
const selection = document.querySelector("form[data-selection]");

/**
 * @param {ParentNode | null | undefined} within
 * @returns {HTMLInputElement[]}
 */
function boxesIn(within) {
  return [...within?.querySelectorAll(ITEM_BOX) ?? []].filter((box) =>
    box instanceof HTMLInputElement
  );
}

/** The row that has the focus, or else the first that can be selected. */
function currentRow() {
  return document.activeElement?.closest(".row") ?? boxesIn(selection)[0]?.closest(".row");
}

/** @param {Element | null | undefined} row */
function focusRow(row) {
  const link = row?.querySelector("[data-row]");
  if (link instanceof HTMLElement) link.focus();
}

/** @param {number} step */
function moveAmongRows(step) {
  const rows = [...document.querySelectorAll(".row:has([data-row])")];
  const focused = document.activeElement?.closest(".row");
  const here = rows.findIndex((row) => row === focused);
  // A group's header has no link, so the row after it comes next.
  const from = here < 0 && focused
    ? rows.findIndex((r) => r === focused.nextElementSibling) - 1
    : here;
  focusRow(rows[Math.max(0, Math.min(rows.length - 1, from + step))]);
}

function showSelection() {
  for (const header of selection?.querySelectorAll("input[data-group]") ?? []) {
    if (!(header instanceof HTMLInputElement)) continue;
    const boxes = boxesIn(header.closest(".group"));
    header.checked = boxes.every((box) => box.checked);
    header.indeterminate = !header.checked && boxes.some((box) => box.checked);
  }
  const checked = boxesIn(selection).filter((box) => box.checked);
  const count = checked.reduce((sum, box) => sum + Number(box.dataset.count), 0);
  const output = selection?.querySelector("output");
  if (output) output.value = output.dataset.template?.replace("#", count.toLocaleString()) ?? "";
}

/**
 * @param {ParentNode | null | undefined} within
 * @param {boolean} [checked] By default, all are selected, unless all are already.
 */
function select(within, checked = boxesIn(within).some((box) => !box.checked)) {
  for (const box of boxesIn(within)) box.checked = checked;
  showSelection();
}

/** @param {(row: Element | null | undefined) => ParentNode | null | undefined} scopeOf */
function toggleAroundRow(scopeOf) {
  const row = currentRow();
  focusRow(row);
  select(scopeOf(row));
}

/** @param {number} step */
function extendSelection(step) {
  focusRow(currentRow());
  select(currentRow(), true);
  moveAmongRows(step);
  select(currentRow(), true);
}

/** @type {Record<string, () => void>} */
const COMMANDS = {
  j: () => moveAmongRows(1),
  k: () => moveAmongRows(-1),
  J: () => extendSelection(1),
  K: () => extendSelection(-1),
  x: () => toggleAroundRow((row) => row),
  g: () => toggleAroundRow((row) => row?.closest(".group")),
  "*": () => select(selection),
};

/** @param {HTMLInputElement} decision */
function chooseDecision(decision) {
  if (decision.form === selection && !boxesIn(selection).some((box) => box.checked)) {
    const row = document.activeElement?.closest(".row");
    if (!boxesIn(row).length) return;
    select(row, true);
  }
  decision.focus({ preventScroll: true });
  decision.click();
  const field = decision.value === "bug" ? "[name=note]" : `[data-for~=${decision.value}] textarea`;
  const first = decision.form?.querySelector(field);
  if (first instanceof HTMLElement) first.focus({ preventScroll: decision.form === selection });
}

/** @param {KeyboardEvent} event */
function handleShortcut(event) {
  const keyed = document.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
  if (Object.hasOwn(COMMANDS, event.key)) COMMANDS[event.key]();
  else if (!(keyed instanceof HTMLElement) || event.repeat) return;
  else if (keyed instanceof HTMLInputElement && keyed.type === "radio") chooseDecision(keyed);
  else {
    keyed.focus();
    keyed.click();
  }
  event.preventDefault();
}

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (event.isComposing || event.altKey || !(target instanceof HTMLElement)) return;
  if (event.ctrlKey || event.metaKey) {
    if (key === "Enter") target.closest("form")?.requestSubmit();
  } else if (target.matches(TAKES_TEXT)) {
    if (key === "Escape") target.blur();
  } else if (key === "Escape") {
    if (!document.querySelector(":popover-open")) select(selection, false);
  } else {
    handleShortcut(event);
  }
});

document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement && target.form?.matches("[data-submit-on-change]")) {
    target.form.requestSubmit();
  } else if (target instanceof HTMLInputElement && target.matches("[data-group]")) {
    select(target.closest(".group"), target.checked);
  } else {
    showSelection();
  }
});

// After Back, the browser restores the boxes only once this script has run.
addEventListener("pageshow", showSelection);
