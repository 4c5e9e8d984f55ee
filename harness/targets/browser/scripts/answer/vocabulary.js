// The patterns that the page scripts share with Python.

import patterns from "../../../../text/vocabulary.js";

const { reasoningOpens: opens, reasoningCloses: closes, sourcesTitle } = patterns;

/** A text that ends inside its reasoning, or just after it. */
export const OPEN_REASONING = new RegExp(
  `(?:^|\\n)\\s*(?:${opens})(?![^]*(?:${closes}))|(?:${closes})\\s*$`,
  "i",
);

export const DOCUMENT_NAME = new RegExp(patterns.documentName, "i");

export const SOURCES_TITLE = new RegExp(
  `^[^\\p{L}\\p{N}]{0,6}(?:${sourcesTitle})[^\\p{L}\\p{N}]{0,6}$`,
  "iu",
);
