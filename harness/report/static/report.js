// Shared by the report and the review app. Every part does nothing on a page that lacks its markup.
(() => {
  "use strict";
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];

  function fillRepeatedPictures() {
    const sources = new Map(all("img[data-picture]").map((img) => [img.dataset.picture, img]));
    const fill = (within) => {
      for (const copy of all("img[data-copy]:not([src])", within)) {
        copy.src = sources.get(copy.dataset.copy).src;
      }
    };
    // In a large report, a case gets its copies when it is opened.
    all(".case").slice(0, 20).forEach(fill);
    document.addEventListener("toggle", (event) => fill(event.target), true);
  }

  // Marks are in pixels of the screenshot, whose size is known once it has loaded.
  function placeMarks() {
    for (const img of all(".frame > img")) {
      const place = () => {
        const marks = img.parentNode.querySelector(".marks");
        marks?.setAttribute("viewBox", `0 0 ${img.naturalWidth} ${img.naturalHeight}`);
        marks?.classList.add("placed");
      };
      if (img.naturalWidth) place();
      else img.addEventListener("load", place);
    }
  }

  function handleControls() {
    document.addEventListener("input", ({ target }) => {
      const wipe = target.closest(".slider")?.previousElementSibling;
      wipe?.style.setProperty("--at", `${target.value}%`);
    });
    document.addEventListener("click", ({ target }) => {
      if (target.matches(".upload img")) target.classList.toggle("enlarged");
      if (target.matches("[data-theme-switch]")) switchTheme();
    });
  }

  function switchTheme() {
    const { dataset } = document.documentElement;
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    dataset.theme = (dataset.theme ?? system) === "dark" ? "light" : "dark";
  }

  function filterCases() {
    const filters = document.querySelector(".filters:has([data-filter])");
    const texts = new Map();
    const textOf = (row) => {
      if (!texts.has(row)) {
        const parts = all("summary b, .why, .text, .brief", row).map((part) => part.textContent);
        texts.set(row, [...parts, row.dataset.tags].join(" ").toLowerCase());
      }
      return texts.get(row);
    };
    filters?.addEventListener("input", () => {
      const chosen = (name) => filters.querySelector(`[data-filter=${name}]`)?.value ?? "";
      const [status, tag] = [chosen("status"), chosen("tag")];
      const words = chosen("text").toLowerCase().split(/\s+/).filter(Boolean);
      const rows = all(".case");
      for (const row of rows) {
        row.hidden = !(
          (!status || row.dataset.status === status) &&
          (!tag || JSON.parse(row.dataset.tags).includes(tag)) &&
          words.every((word) => textOf(row).includes(word))
        );
      }
      for (const group of all("[data-holds-cases]")) {
        group.hidden = !group.querySelector(".case:not([hidden])");
      }
      const filtering = Boolean(status || tag || words.length);
      const shown = rows.filter((row) => !row.hidden).length;
      filters.querySelector("output").value = filtering ? `${shown} of ${rows.length}` : "";
      document.querySelector("#figures")?.toggleAttribute("hidden", filtering);
    });
  }

  function start() {
    placeMarks();
    fillRepeatedPictures();
    handleControls();
    filterCases();
  }

  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
  else start();
})();
