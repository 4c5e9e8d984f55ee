// @ts-nocheck: types are still to be added.
// What the page scripts remember between two calls from Python.

export const state = {
  /** The selectors in force: a preset's and the user's own. */
  ui: null,
  /** The turn that is being watched, or was watched last. */
  turn: null,
  /** When the page was last reset for a new conversation. */
  resetAt: 0,
};

/** The controls with which a question is typed and sent. */
export const composer = { input: null, submit: null, submitWasFree: false };
