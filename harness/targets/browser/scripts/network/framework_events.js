// @ts-nocheck: types are still to be added.
// What a preset knows of its framework's own messages: when work starts, ends and fails.

import { wake } from "../dom/changes.js";
import { now } from "../dom/tree.js";
import { channels, trafficListeners } from "./traffic.js";

export const framework = {
  patterns: {},
  working: false,
  endedAt: 0,
  failure: null,
  toolsHidden: false,

  /** Start afresh, from the traffic that the page has had so far. */
  learn(traffic) {
    const stated = Object.entries(traffic ?? {}).filter(([, source]) => source);
    this.patterns = Object.fromEntries(
      stated.map(([name, source]) => [name, new RegExp(source, "g")]),
    );
    for (const channel of channels) this.received(channel, channel.received);
  },

  sent() {},

  received(_, text) {
    const last = (name) =>
      this.patterns[name] ? [...text.matchAll(this.patterns[name])].at(-1) : null;
    const [start, end, error] = ["start", "end", "error"].map(last);
    if (last("tools_hidden")) this.toolsHidden = true;
    if (error) this.failure = { at: now(), text: unescaped(error[1] ?? error[0]) };
    if (!start && !end) return;
    this.working = (start?.index ?? -1) > (end?.index ?? -1);
    if (!this.working) this.endedAt = now();
    wake();
  },
};
trafficListeners.add(framework);

/** Text from inside JSON, with its escapes undone. */
export function unescaped(text) {
  const character = (_, code, plain) =>
    code ? String.fromCharCode(parseInt(code, 16)) : "nrt".includes(plain) ? " " : plain;
  return text.replace(/\\+(?:u([0-9a-f]{4})|(.))/gi, character);
}
