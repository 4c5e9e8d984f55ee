// Shared by the report and the review app. Every part does nothing on a page that lacks its markup.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} [within]
 * @returns {T[]}
 */
function all(selector, kind, within = document) {
  return [...within.querySelectorAll(selector)].flatMap((one) => one instanceof kind ? [one] : []);
}

function showLocalTimes() {
  const zone = new Intl.DateTimeFormat(document.documentElement.lang, { timeZoneName: "short" });
  /** @param {number} number */
  const pad = (number) => String(number).padStart(2, "0");
  for (const time of all("time[datetime]", HTMLTimeElement)) {
    const when = new Date(time.dateTime);
    const day = `${when.getFullYear()}-${pad(when.getMonth() + 1)}-${pad(when.getDate())}`;
    const name = zone.formatToParts(when).find((part) => part.type === "timeZoneName")?.value;
    time.textContent = `${day} ${pad(when.getHours())}:${pad(when.getMinutes())} ${name}`;
  }
}

function fillRepeatedPictures() {
  const originals = all("img[data-picture]", HTMLImageElement);
  const sources = new Map(originals.map((img) => [img.dataset.picture, img]));
  /** @param {ParentNode} within */
  const fill = (within) => {
    for (const copy of all("img[data-copy]:not([src])", HTMLImageElement, within)) {
      copy.src = sources.get(copy.dataset.copy)?.src ?? "";
    }
  };
  // In a large report, a case gets its copies when it is opened.
  all(".case", HTMLElement).slice(0, 20).forEach(fill);
  document.addEventListener("toggle", ({ target }) => {
    if (target instanceof Element) fill(target);
  }, true);
}

// Marks are in pixels of the screenshot, whose size is known once it has loaded.
function placeMarks() {
  for (const img of all(".frame > img", HTMLImageElement)) {
    const place = () => {
      const marks = img.parentElement?.querySelector(".marks");
      marks?.setAttribute("viewBox", `0 0 ${img.naturalWidth} ${img.naturalHeight}`);
      marks?.classList.add("placed");
    };
    if (img.naturalWidth) place();
    else img.addEventListener("load", place);
  }
}

function handleControls() {
  document.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    const wipe = target.closest(".slider")?.previousElementSibling;
    if (wipe instanceof HTMLElement) wipe.style.setProperty("--at", `${target.value}%`);
  });
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    if (target.matches(".upload img, .whole-page img")) target.classList.toggle("enlarged");
    if (target.matches("[data-theme-switch]")) switchTheme();
  });
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  dataset.theme = (dataset.theme ?? system) === "dark" ? "light" : "dark";
}

/** @type {Map<HTMLElement, string>} */
const searchTexts = new Map();

/** @param {HTMLElement} row */
function searchTextOf(row) {
  let text = searchTexts.get(row);
  if (text === undefined) {
    const parts = all("summary b, .why, .text, .brief, .parts, .copyable", HTMLElement, row);
    text = [...parts.map((part) => part.textContent), row.dataset.tags].join(" ").toLowerCase();
    searchTexts.set(row, text);
  }
  return text;
}

/** @param {HTMLFormElement} filters */
function applyFilters(filters) {
  const chosen = new FormData(filters);
  const [status, tag, text] = ["status", "tag", "text"].map((name) => `${chosen.get(name) ?? ""}`);
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  const rows = all(".case", HTMLElement);
  for (const row of rows) {
    row.hidden = !(
      (!status || row.dataset.status === status) &&
      (!tag || JSON.parse(row.dataset.tags ?? "[]").includes(tag)) &&
      words.every((word) => searchTextOf(row).includes(word))
    );
  }
  for (const group of all("[data-holds-cases]", HTMLElement)) {
    group.hidden = !group.querySelector(".case:not([hidden])");
  }
  const filtering = Boolean(status || tag || words.length);
  const shown = `${rows.filter((row) => !row.hidden).length}`;
  for (const output of all("output", HTMLOutputElement, filters)) {
    const count = output.dataset.template?.replace("#1", shown).replace("#2", `${rows.length}`);
    output.value = filtering ? count ?? "" : "";
  }
  document.querySelector("#figures")?.toggleAttribute("hidden", filtering);
}

showLocalTimes();
placeMarks();
fillRepeatedPictures();
handleControls();
for (const filters of all("form[data-case-filters]", HTMLFormElement)) {
  filters.addEventListener("input", () => applyFilters(filters));
  filters.addEventListener("submit", (event) => event.preventDefault());
}
