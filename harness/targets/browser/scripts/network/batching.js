// @ts-nocheck: types are still to be added.
// Drawing each token is most of a page's work. After the first, tokens reach the page together, as
// they may on any network. Any other message brings those before it along at once.

import { state } from "../state.js";
import { now } from "../dom/tree.js";
import { framework } from "./framework_events.js";
import { STREAM_TYPES } from "./traffic.js";

const BATCH_MS = 1000;
/** How long a stream's closing messages wait for the one that says that the bot is done. */
const CLOSING_MS = 20;

/** One character for each byte, so that a pattern can describe binary messages too. */
const bytewise = new TextDecoder("latin1");

function isOfKind(kind, message) {
  if (!framework.patterns[kind] || message instanceof Blob) return false;
  const text = typeof message === "string" ? message : bytewise.decode(message);
  return text.search(framework.patterns[kind]) >= 0;
}

/** The batches that hold messages. While there are any, the page lacks some of the answer. */
export const waitingBatches = new Set();

class TokenBatch {
  #held = [];
  #streaming = false;
  #dueAt = Infinity;
  #timer;

  constructor(deliver) {
    this.deliver = deliver;
  }

  /** Whether the message is kept for later. If not, the caller delivers it now. */
  contains(message) {
    const token = isOfKind("token", message);
    const follows = this.#streaming || this.#held.length > 0;
    this.#streaming = token;
    if (!follows || !state.turn?.firstTokenAt || !(token || framework.patterns.end)) {
      this.release();
      return false;
    }
    const isLast = !token && isOfKind("end", message);
    if (isLast) state.turn.noteServed();
    this.#held.push(message);
    waitingBatches.add(this);
    this.#releaseWithin(token ? BATCH_MS : isLast ? 0 : CLOSING_MS);
    return true;
  }

  #releaseWithin(ms) {
    if (now() + ms >= this.#dueAt) return;
    this.#dueAt = now() + ms;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.release(), ms);
  }

  release() {
    this.#dueAt = Infinity;
    clearTimeout(this.#timer);
    if (waitingBatches.delete(this) && state.turn) state.turn.ending.activeAt = now();
    for (const message of this.#held.splice(0)) this.deliver(message);
  }
}

export function batchSocket(socket) {
  const batch = new TokenBatch((data) =>
    socket.dispatchEvent(new MessageEvent("message", { data }))
  );
  socket.addEventListener("close", () => batch.release());
  socket.addEventListener("message", (event) => {
    if (event.isTrusted && batch.contains(event.data)) event.stopImmediatePropagation();
  });
}

/** A reply to `fetch`, with its tokens in batches if it is a stream of them. */
export function batchedReply(response) {
  const streams = response.body && STREAM_TYPES.test(response.headers.get("content-type"));
  if (!streams || !framework.patterns.token) return response;
  let batch;
  const batching = new TransformStream({
    start(page) {
      batch = new TokenBatch((chunk) => page.desiredSize !== null && page.enqueue(chunk));
    },
    transform: (chunk) => batch.contains(chunk) || batch.deliver(chunk),
    flush: () => batch.release(),
  });
  const batched = new Response(response.body.pipeThrough(batching), response);
  for (const name of ["url", "redirected", "type"]) {
    Object.defineProperty(batched, name, { value: response[name] });
  }
  return batched;
}
