// What a preset knows of its framework's own messages: when work starts, ends and fails.

import { wake } from "../dom/changes.js";
import { now } from "../dom/tree.js";
import { unescaped } from "./frames.js";
import { channels, trafficListeners } from "./traffic.js";

class FrameworkEvents {
  /** @type {{start?: RegExp, end?: RegExp, error?: RegExp, tools_hidden?: RegExp}} */
  patterns = {};
  working = false;
  endedAt = 0;
  /** @type {{at: number, text: string} | null} */
  failure = null;
  toolsHidden = false;

  /**
   * Start afresh, from the traffic that the page has had so far.
   * @param {Record<string, string | null>} traffic
   */
  learn(traffic) {
    const compiled = Object.entries(traffic).map((
      [name, source],
    ) => [name, source ? new RegExp(source, "g") : undefined]);
    this.patterns = Object.fromEntries(compiled);
    this.working = false;
    for (const channel of channels) this.received(channel, channel.received);
  }

  sent() {}

  /** @type {(channel: unknown, text: string) => void} */
  received(_, text) {
    /** @param {RegExp} [pattern] */
    const last = (pattern) =>
      pattern && text.search(pattern) >= 0 ? [...text.matchAll(pattern)].at(-1) : undefined;
    const { patterns } = this;
    const [start, end, error] = [patterns.start, patterns.end, patterns.error].map(last);
    if (last(patterns.tools_hidden)) this.toolsHidden = true;
    if (error) {
      this.failure = { at: now(), text: unescaped(error.length > 1 ? error[1] ?? "" : error[0]) };
    }
    if (!start && !end) return;
    this.working = (start?.index ?? -1) > (end?.index ?? -1);
    if (!this.working) this.endedAt = now();
    wake(true);
  }
}

export const framework = new FrameworkEvents();
trafficListeners.add(framework);
