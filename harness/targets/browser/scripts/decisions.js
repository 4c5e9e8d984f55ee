// The choices that the page scripts make, for `harness --verbose`.

/** @type {Map<string, string>} */
const latest = new Map();
/** @type {string[]} */
const unsent = [];
const MOST_UNSENT = 200;

/**
 * A choice is logged again only when it changes.
 * @param {string} topic
 * @param {string} choice
 */
export function logDecision(topic, choice) {
  if (latest.get(topic) === choice || unsent.length >= MOST_UNSENT) return;
  latest.set(topic, choice);
  unsent.push(`${topic}: ${choice}`);
}

export const takeDecisions = () => unsent.splice(0);

/** For a new turn, whose choices are logged even if they are those of the last one. */
export const forgetDecisions = () => latest.clear();
