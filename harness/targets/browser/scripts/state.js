// What the page scripts remember between two calls from Python.

/**
 * @typedef {"input" | "submit" | "upload" | "answer" | "busy" | "error" | "frame" | "launcher"
 *   | "ready" | "uploading" | "uploaded" | "ignore" | "reasoning" | "sources" | "tool"
 *   | "tool_name" | "tool_toggle" | "tool_args" | "tool_result" | "edit" | "regenerate" | "stop"
 *   | "source_link" | "source_panel" | "source_close"
 *   | "new_chat" | "copy" | "thumbs_up" | "thumbs_down"} SelectorKey
 * @typedef {Record<SelectorKey, string | null> & UiSettings} Ui As in `harness/records/ui.py`.
 * @typedef {object} UiSettings
 * @property {string} preset
 * @property {SelectorKey[]} hints The keys whose selectors are a preset's, and so may not fit.
 * @property {number} quiet_seconds
 * @property {number} look_again_seconds
 * @property {number | null} settle_seconds
 * @property {boolean} skip_animations
 * @property {Record<string, string | null>} traffic
 */

export const state = {
  /** The selectors in force: a preset's and the user's own. Python gives them in its first call. */
  ui: /** @type {Ui} */ ({}),
  /** The turn that is being watched, or was watched last. */
  turn: /** @type {import("./turn/turn.js").Turn | null} */ (null),
  /** When the page was last reset for a new conversation. */
  resetAt: 0,
};

/** The controls with which a question is typed and sent. */
export const composer = {
  /** Until the chat is found, this is an element that is not in the page. */
  input: /** @type {HTMLElement} */ (document.createElement("input")),
  submit: /** @type {HTMLElement | null} */ (null),
  submitWasFree: false,
  /** The icons of the buttons that stand beside the input while the chat is idle. */
  idleIcons: /** @type {Set<string>} */ (new Set()),
};
