// @ts-nocheck: types are still to be added.
// What the page sends and receives. A channel is one request, event stream or socket.

import { wake } from "../dom/changes.js";
import { now } from "../dom/tree.js";

export const KEPT_CHARACTERS = 30_000;
const KEPT_CHANNELS = 300;
export const STREAM_TYPES = /event-stream|ndjson/;

export const channels = [];
export const trafficListeners = new Set();
export const openedFiles = new Set();

const decoded = (data) => (typeof data === "string" ? data : new TextDecoder().decode(data));

function bodyText(body) {
  if (body instanceof FormData || body instanceof URLSearchParams) {
    return [...body.values()].map(bodyText).join(" ");
  }
  if (body instanceof File) openedFiles.add(body.name);
  const readable = typeof body === "string" || body instanceof ArrayBuffer ||
    ArrayBuffer.isView(body);
  return readable ? decoded(body) : "";
}

class Channel {
  status = 0;
  chunks = 0;
  received = "";
  closedAt = null;
  broken = false;
  streams = false;

  constructor(kind, address, method = "GET") {
    const url = new URL(address, document.baseURI);
    Object.assign(this, { kind, method: method.toUpperCase(), openedAt: now() });
    this.address = `${url.protocol}//${url.host}${url.pathname}`;
    this.query = [...url.searchParams.values()].join(" ");
    channels.push(this);
    const spent = channels.length > KEPT_CHANNELS ? channels.findIndex((old) => old.closedAt) : -1;
    if (spent >= 0) channels.splice(spent, 1);
  }

  send(body) {
    const text = `${this.query} ${bodyText(body)}`;
    for (const listener of trafficListeners) listener.sent(this, text);
  }

  receive(text) {
    this.chunks += 1;
    this.receivedAt = now();
    this.received += text;
    if (this.received.length > 2 * KEPT_CHARACTERS) {
      this.received = this.received.slice(-KEPT_CHARACTERS);
    }
    for (const listener of trafficListeners) listener.received(this, text);
  }

  close(broken = false) {
    if (this.closedAt) return;
    Object.assign(this, { closedAt: now(), broken });
    wake();
  }
}

async function follow(channel, body) {
  const decoder = new TextDecoder();
  const reader = body.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    channel.receive(decoder.decode(part.value, { stream: true }));
  }
}

const nativeFetch = window.fetch;
window.fetch = function (resource, options) {
  const reply = nativeFetch.apply(this, arguments);
  const request = resource instanceof Request ? resource : { url: String(resource) };
  if (!URL.canParse(request.url, document.baseURI)) return reply;
  const channel = new Channel("request", request.url, options?.method ?? request.method);
  channel.send(options?.body);
  const read = async (response) => {
    channel.status = response.status;
    const type = response.headers.get("content-type");
    const binary = /^(image|audio|video|font)\/|wasm/.test(type);
    channel.streams = STREAM_TYPES.test(type);
    if (response.body && !binary) await follow(channel, response.clone().body);
  };
  reply.then(read).then(
    () => channel.close(),
    (error) => channel.close(error.name !== "AbortError"),
  );
  return reply;
};

/** Run `before` ahead of each call of a built-in method. */
function precede(owner, method, before) {
  const native = owner[method];
  owner[method] = function (...values) {
    before.apply(this, values);
    return native.apply(this, values);
  };
}

const requestLines = new WeakMap();
const requestChannels = new WeakMap();
precede(XMLHttpRequest.prototype, "abort", function () {
  requestChannels.get(this)?.close();
});
precede(XMLHttpRequest.prototype, "open", function (method, url) {
  requestLines.set(this, [url, method]);
});
precede(XMLHttpRequest.prototype, "send", function (body) {
  const channel = new Channel("request", ...requestLines.get(this));
  let read = 0;
  requestChannels.set(this, channel);
  channel.send(body);
  const progress = () => {
    if (channel.closedAt) return;
    channel.status = this.status;
    channel.streams = STREAM_TYPES.test(this.getResponseHeader("content-type"));
    if (this.responseType === "json" && this.response) {
      channel.receive(JSON.stringify(this.response));
    }
    if (!["", "text"].includes(this.responseType) || this.responseText.length === read) return;
    channel.receive(this.responseText.slice(read));
    read = this.responseText.length;
  };
  this.addEventListener("readystatechange", progress);
  this.addEventListener("error", () => channel.close(true));
  this.addEventListener("loadend", () => channel.close());
});

window.EventSource = class EventSource extends window.EventSource {
  #channel;
  #heard = new Set(["open", "error"]);

  constructor(url, options) {
    super(url, options);
    this.#channel = new Channel("events", url);
    this.#channel.send();
    super.addEventListener("error", () => this.#channel.close());
    this.#hear("message");
  }

  #hear(type) {
    if (this.#heard.has(type)) return;
    this.#heard.add(type);
    super.addEventListener(type, ({ data }) => this.#channel.receive(`event: ${type}\n${data}\n`));
  }

  addEventListener(type, ...rest) {
    this.#hear(type);
    super.addEventListener(type, ...rest);
  }

  close() {
    this.#channel.close();
    super.close();
  }
};

window.WebSocket = class WebSocket extends window.WebSocket {
  #channel;

  constructor(...values) {
    super(...values);
    const channel = (this.#channel = new Channel("socket", this.url));
    this.addEventListener("open", () => (channel.status = 101));
    this.addEventListener("close", ({ code }) => channel.close(![1000, 1005].includes(code)));
    this.addEventListener("message", ({ data }) => {
      if (data instanceof Blob) data.text().then((text) => channel.receive(text));
      else channel.receive(decoded(data));
    });
  }

  send(data) {
    this.#channel.send(data);
    super.send(data);
  }

  close(...values) {
    this.#channel.close();
    super.close(...values);
  }
};

for (const method of ["readAsArrayBuffer", "readAsBinaryString", "readAsDataURL", "readAsText"]) {
  precede(FileReader.prototype, method, bodyText);
}
for (const method of ["arrayBuffer", "slice", "stream", "text"]) {
  precede(Blob.prototype, method, function () {
    bodyText(this);
  });
}
precede(URL, "createObjectURL", bodyText);
precede(FormData.prototype, "append", (_, value) => value instanceof File && bodyText(value));
