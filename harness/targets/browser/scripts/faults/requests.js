// Responses to `fetch` and `XMLHttpRequest` that can break off in the middle.

import { fault } from "./fault.js";

const EVENTS = /event-stream|ndjson|jsonl/;
const NOT_AN_ANSWER = /^(image|audio|video|font)\/|wasm|css|javascript/;
const PIECE_BYTES = 16;
/** How long a page gets to draw the last piece of a stream before the cut. */
const DRAWING_MS = 300;

export function breakFetch() {
  const nativeFetch = window.fetch;
  window.fetch = async function (...values) {
    if (fault.isDown) {
      fault.broken += 1;
      throw new TypeError("Failed to fetch");
    }
    const response = await nativeFetch.apply(this, values);
    const type = response.headers.get("content-type") ?? "";
    const mayAnswer = EVENTS.test(type) || (fault.isPacing && !NOT_AN_ANSWER.test(type));
    if (!response.body || !response.ok || !mayAnswer) return response;
    const isWhole = /json/.test(type) && !EVENTS.test(type);
    if (isWhole && !fault.holdsAnswer(await response.clone().text())) return response;
    const pieces = isWhole ? firstHalf(response) : piecesOf(response.body, EVENTS.test(type));
    return Object.defineProperty(new Response(breakable(pieces), response), "url", {
      value: response.url,
    });
  };
}

/** An answer that comes whole shows no first words, so it is cut in the middle of its bytes. */
async function* firstHalf(/** @type {Response} */ response) {
  const bytes = new Uint8Array(await response.arrayBuffer());
  yield bytes.slice(0, bytes.length / 2);
  fault.lost = Infinity;
}

/** A stream's chunks. While it is paced, they are single events, or a few letters of plain text. */
async function* piecesOf(
  /** @type {ReadableStream<Uint8Array>} */ body,
  /** @type {boolean} */ hasEvents,
) {
  const reader = body.getReader();
  try {
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      for (let rest = part.value; rest.length;) {
        let end = hasEvents ? rest.indexOf(10) + 1 || rest.length : PIECE_BYTES;
        while (rest[end] === 10 || rest[end] === 13) end++;
        if (!fault.isPacing) end = rest.length;
        yield rest.slice(0, end);
        rest = rest.subarray(end);
      }
    }
  } finally {
    reader.cancel().catch(() => {});
  }
}

/** @param {AsyncGenerator<Uint8Array, void>} pieces */
function breakable(pieces) {
  let [isOver, isBroken, wasPaced] = [false, false, false];
  let breakIt = () => {};
  const finish = () => {
    isOver = true;
    fault.open.delete(breakIt);
  };
  /** @param {ReadableStreamDefaultController<Uint8Array>} controller */
  async function pump(controller) {
    for await (const piece of pieces) {
      wasPaced ||= fault.isPacing;
      if (fault.isPacing) await fault.nextTurn();
      if (!isOver) controller.enqueue(piece);
      else if (!isBroken || ++fault.lost > 2) return;
    }
    if (wasPaced && fault.isPacing) await new Promise((done) => setTimeout(done, DRAWING_MS));
    if (isOver) return;
    if (wasPaced && fault.isPacing) return fault.cut();
    finish();
    controller.close();
  }
  return new ReadableStream({
    start(controller) {
      breakIt = () => {
        finish();
        isBroken = true;
        fault.broken += 1;
        controller.error(new TypeError("network error"));
      };
      fault.open.add(breakIt);
      pump(controller).catch((error) => {
        finish();
        controller.error(error);
      });
    },
    cancel: finish,
  });
}

export function breakXhr() {
  window.XMLHttpRequest = class XMLHttpRequest extends window.XMLHttpRequest {
    #isBroken = false;

    constructor() {
      super();
      for (const type of ["readystatechange", "progress", "load", "abort", "error", "loadend"]) {
        this.addEventListener(type, (event) => this.#intercept(event));
      }
    }

    /** @override @param {Document | XMLHttpRequestBodyInit | null} [body] */
    send(body) {
      if (fault.isDown) return void setTimeout(this.#break);
      fault.open.add(this.#break);
      super.send(body);
    }

    /** @param {Event} event */
    #intercept(event) {
      if (!event.isTrusted) return;
      if (this.readyState === this.DONE && fault.open.has(this.#break)) {
        if (fault.isPacing && this.#holdsAnswer) {
          fault.lost = Infinity;
          fault.cut();
        }
        fault.open.delete(this.#break);
      }
      if (this.#isBroken) event.stopImmediatePropagation();
    }

    get #holdsAnswer() {
      const body = typeof this.response === "string"
        ? this.response
        : JSON.stringify(this.response);
      return this.status === 200 && fault.holdsAnswer(body);
    }

    #break = () => {
      fault.open.delete(this.#break);
      fault.broken += 1;
      if (this.readyState === this.LOADING) fault.lost = Infinity;
      this.#isBroken = true;
      super.abort();
      Object.defineProperty(this, "readyState", { value: this.DONE, configurable: true });
      for (const type of ["readystatechange", "error", "loadend"]) {
        this.dispatchEvent(new ProgressEvent(type));
      }
    };
  };
}
