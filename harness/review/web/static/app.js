// The keyboard. An element with data-key answers to that key, and j and k walk the data-row ones.
"use strict";

const TAKES_TEXT = "textarea, select, input:not([type=radio], [type=checkbox], [type=range])";

function moveAmongRows(step) {
  const rows = [...document.querySelectorAll("[data-row]")];
  const here = document.activeElement.closest(".row")?.querySelector("[data-row]");
  rows[Math.max(0, Math.min(rows.length - 1, rows.indexOf(here) + step))]?.focus();
}

function activate(element) {
  element.focus();
  element.click();
  if (element.type === "radio") {
    const fields = element.form.querySelectorAll(`[data-for~=${element.value}] textarea`);
    const wantsNote = element.value === "bug";
    (wantsNote ? element.form.elements.note : fields[0])?.focus();
  }
}

function handleShortcut(event) {
  const keyed = document.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
  const step = { j: 1, k: -1 }[event.key];
  if (step) moveAmongRows(step);
  else if (keyed && !event.repeat) activate(keyed);
  else return;
  event.preventDefault();
}

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (event.isComposing || event.altKey) return;
  if (event.ctrlKey || event.metaKey) {
    if (key === "Enter") target.form?.requestSubmit();
  } else if (!target.matches(TAKES_TEXT)) {
    handleShortcut(event);
  } else if (key === "Escape") {
    target.blur();
  }
});
