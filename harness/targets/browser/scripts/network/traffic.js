// What the page sends and receives. The page gets the same data, errors and timing as without us.

import { wake } from "../dom/changes.js";
import { now } from "../dom/tree.js";

export const KEPT_CHARACTERS = 30_000;
const KEPT_CHANNELS = 300;
const STREAM_TYPES = /event-stream|ndjson/;
const BINARY_TYPES = /^(image|audio|video|font)\/|wasm|zip|pdf/;

/**
 * @typedef {object} TrafficListener
 * @property {(channel: Channel, text: string) => void} sent
 * @property {(channel: Channel, text: string) => void} received
 */

/** @type {Channel[]} */
export const channels = [];
/** @type {Set<TrafficListener>} */
export const trafficListeners = new Set();
/** The names of the files that the page has read or sent. @type {Set<string>} */
export const openedFiles = new Set();

const utf8 = new TextDecoder();

/** @type {(body: unknown) => string} */
function bodyText(body) {
  if (body instanceof FormData || body instanceof URLSearchParams) {
    return [...body.values()].map(bodyText).join(" ");
  }
  if (body instanceof File) openedFiles.add(body.name);
  if (body instanceof ArrayBuffer || ArrayBuffer.isView(body)) return utf8.decode(body);
  return typeof body === "string" ? body : "";
}

/**
 * At least the last `KEPT_CHARACTERS` of both. Cutting copies the text, so it is seldom done.
 * @type {(kept: string, text: string) => string}
 */
export function appendRecent(kept, text) {
  const both = kept + text;
  return both.length > 2 * KEPT_CHARACTERS ? both.slice(-KEPT_CHARACTERS) : both;
}

/** One request, event stream or socket. */
export class Channel {
  status = 0;
  contentType = "";
  chunks = 0;
  received = "";
  openedAt = now();
  receivedAt = 0;
  closedAt = 0;
  broken = false;
  streams = false;

  /**
   * @param {"request" | "events" | "socket"} kind
   * @param {string | URL} address
   */
  constructor(kind, address, method = "GET") {
    const url = new URL(address, document.baseURI);
    this.kind = kind;
    this.method = String(method).toUpperCase();
    this.address = `${url.protocol}//${url.host}${url.pathname}`;
    this.query = [...url.searchParams.values()].join(" ");
    channels.push(this);
    const spent = channels.length > KEPT_CHANNELS ? channels.findIndex((old) => old.closedAt) : -1;
    if (spent >= 0) channels.splice(spent, 1);
  }

  /** @param {unknown} [body] */
  send(body) {
    const text = `${this.query} ${bodyText(body)}`;
    for (const listener of trafficListeners) listener.sent(this, text);
  }

  /** @type {(status: number, contentType: string | null) => void} */
  respond(status, contentType) {
    this.status = status;
    this.contentType = contentType ?? "";
    this.streams = STREAM_TYPES.test(this.contentType);
  }

  /** @param {string} text */
  receive(text) {
    this.chunks += 1;
    this.receivedAt = now();
    this.received = appendRecent(this.received, text);
    for (const listener of trafficListeners) listener.received(this, text);
  }

  close(broken = false) {
    if (this.closedAt) return;
    this.closedAt = now();
    this.broken = broken;
    wake();
  }
}

/** @type {(channel: Channel, reader: ReadableStreamDefaultReader<Uint8Array>) => Promise<void>} */
async function readToEnd(channel, reader) {
  const decoder = new TextDecoder();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    channel.receive(decoder.decode(part.value, { stream: true }));
  }
}

/**
 * A body that has been copied is cancelled only when both copies are. So the page's `body` passes
 * through a stream that cancels our copy with it.
 * @param {Response} response
 * @param {ReadableStreamDefaultReader<Uint8Array>} ours
 */
function cancelTogether(response, ours) {
  const theirs = () => Reflect.get(Response.prototype, "body", response) ?? new Blob().stream();
  /** @type {ReadableStreamDefaultReader<Uint8Array<ArrayBuffer>> | undefined} */
  let reader;
  /** @type {ReadableStream | undefined} */
  let body;
  /** @type {UnderlyingByteSource} */
  const source = {
    type: "bytes",
    async pull(page) {
      const { value } = await (reader ??= theirs().getReader()).read();
      if (value) return page.enqueue(value);
      page.close();
      page.byobRequest?.respond(0);
    },
    async cancel(reason) {
      await Promise.all([ours.cancel(reason), (reader ?? theirs()).cancel(reason)]);
    },
  };
  const get = () => (body ??= new ReadableStream(source));
  Object.defineProperty(response, "body", { get, configurable: true });
}

/** @type {(channel: Channel, error: unknown) => void} */
const closeAfterError = (channel, error) => channel.close(error instanceof TypeError);

/** @type {(channel: Channel, response: Response) => Response} */
function observeResponse(channel, response) {
  channel.respond(response.status, response.headers.get("content-type"));
  const copy = response.body && !BINARY_TYPES.test(channel.contentType) && response.clone().body;
  if (!copy) {
    channel.close();
    return response;
  }
  const reader = copy.getReader();
  cancelTogether(response, reader);
  readToEnd(channel, reader).then(
    () => channel.close(),
    (error) => closeAfterError(channel, error),
  );
  return response;
}

const nativeFetch = window.fetch;
window.fetch = function fetch(resource, options) {
  const request = resource instanceof Request ? resource : null;
  const isText = /json|text/.test(request?.headers.get("content-type") ?? "");
  const copy = isText && request?.body && !request.bodyUsed && !request.body.locked &&
    request.clone();
  const reply = nativeFetch.call(window, resource, options);
  const url = request?.url ?? String(resource);
  if (!URL.canParse(url, document.baseURI) || /^(data|blob):/.test(url)) return reply;
  const channel = new Channel("request", url, options?.method ?? request?.method);
  channel.send(options?.body);
  if (copy) copy.text().then((text) => channel.send(text), () => {});
  // The page gets this promise, so that a failure which it does not handle stays unhandled.
  return reply.then((response) => observeResponse(channel, response), (error) => {
    closeAfterError(channel, error);
    throw error;
  });
};

/**
 * Run `before` ahead of each call of a built-in method.
 * @template {object} Owner
 * @param {Owner} owner
 * @param {keyof Owner} method
 * @param {(receiver: Owner, ...values: unknown[]) => unknown} before
 */
function precede(owner, method, before) {
  const native = /** @type {Function} */ (owner[method]);
  /** @type {ProxyHandler<Function>} */
  const handler = {
    apply(target, receiver, values) {
      before(receiver, ...values);
      return Reflect.apply(target, receiver, values);
    },
  };
  Reflect.set(owner, method, new Proxy(native, handler));
}

/** @type {WeakMap<XMLHttpRequest, {url: string, method: string, channel?: Channel}>} */
const requests = new WeakMap();

precede(XMLHttpRequest.prototype, "abort", (request) => requests.get(request)?.channel?.close());
precede(XMLHttpRequest.prototype, "open", (request, method, url) => {
  requests.get(request)?.channel?.close();
  requests.set(request, { url: String(url), method: String(method) });
});
precede(XMLHttpRequest.prototype, "send", (request, body) => {
  const opened = requests.get(request);
  if (!opened || request.readyState !== XMLHttpRequest.OPENED) return;
  const channel = (opened.channel = new Channel("request", opened.url, opened.method));
  let read = 0;
  channel.send(body);
  const progress = () => {
    if (channel.closedAt) return;
    channel.respond(request.status, request.getResponseHeader("content-type"));
    if (request.responseType === "json" && request.response) {
      channel.receive(JSON.stringify(request.response));
    }
    if (!["", "text"].includes(request.responseType)) return;
    if (request.responseText.length > read) channel.receive(request.responseText.slice(read));
    read = request.responseText.length;
  };
  request.addEventListener("readystatechange", progress);
  request.addEventListener("progress", progress);
  request.addEventListener("error", () => channel.close(true));
  request.addEventListener("loadend", () => channel.close());
});

window.EventSource = class EventSource extends window.EventSource {
  #channel;
  #heard = new Set(["open"]);

  /**
   * @param {string | URL} url
   * @param {EventSourceInit} [options]
   */
  constructor(url, options) {
    super(url, options);
    this.#channel = new Channel("events", url);
    this.#channel.send();
    this.#hear("message");
    this.#hear("error");
  }

  /** An event named "error" is the server's if it has data, and else the connection's. */
  #hear(/** @type {string} */ type) {
    if (this.#heard.has(type)) return;
    this.#heard.add(type);
    super.addEventListener(type, ({ data }) => {
      if (data === undefined) return this.#channel.close();
      this.#channel.receive(`event: ${type}\ndata: ${data.replaceAll("\n", "\ndata: ")}\n\n`);
    });
  }

  /**
   * @override
   * @param {string} type
   * @param {*} listener
   * @param {boolean | AddEventListenerOptions} [options]
   */
  addEventListener(type, listener, options) {
    this.#hear(type);
    super.addEventListener(type, listener, options);
  }

  /** @override */
  close() {
    this.#channel.close();
    super.close();
  }
};

window.WebSocket = class WebSocket extends window.WebSocket {
  #channel;

  /** @param {ConstructorParameters<typeof globalThis.WebSocket>} values */
  constructor(...values) {
    super(...values);
    const channel = (this.#channel = new Channel("socket", this.url));
    let blobsRead = Promise.resolve();
    this.addEventListener("open", () => (channel.status = 101));
    this.addEventListener("close", ({ code }) => channel.close(![1000, 1005].includes(code)));
    this.addEventListener("message", ({ data }) => {
      if (!(data instanceof Blob)) return channel.receive(bodyText(data));
      blobsRead = blobsRead.then(() => data.text()).then((text) => channel.receive(text));
    });
  }

  /**
   * @override
   * @param {Parameters<globalThis.WebSocket["send"]>[0]} data
   */
  send(data) {
    this.#channel.send(data);
    super.send(data);
  }

  /**
   * @override
   * @param {Parameters<globalThis.WebSocket["close"]>} values
   */
  close(...values) {
    this.#channel.close();
    super.close(...values);
  }
};

/** @param {unknown} file */
const noteFile = (file) => file instanceof File && openedFiles.add(file.name);

for (const as of /** @type {const} */ (["ArrayBuffer", "BinaryString", "DataURL", "Text"])) {
  precede(FileReader.prototype, `readAs${as}`, (_, file) => noteFile(file));
}
for (const method of /** @type {const} */ (["arrayBuffer", "slice", "stream", "text"])) {
  precede(Blob.prototype, method, noteFile);
}
precede(URL, "createObjectURL", (_, file) => noteFile(file));
precede(FormData.prototype, "append", (_, _name, file) => noteFile(file));
