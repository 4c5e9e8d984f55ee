// Sockets and event streams that can break. Their first listeners are ours, so they can keep the
// browser's events from the page, and hand them on later or never.

import { fault } from "./fault.js";

const CONNECTION_LOST = 1006;
const SERVER_ERROR = 1011;
/** A broken connection stays open underneath for this long, to count what the page has lost. */
const LINGER_MS = 1000;

/** @param {Event} event */
function copyOf(event) {
  if (event instanceof CloseEvent) return new CloseEvent(event.type, event);
  if (!(event instanceof MessageEvent)) return new Event(event.type);
  const { data, origin, lastEventId } = event;
  return new MessageEvent(event.type, { data, origin, lastEventId });
}

/**
 * Keeps an event from a broken connection's page, and delays it while the answer is paced.
 * @param {EventTarget} connection
 * @param {Event} event
 * @param {() => boolean} isBroken
 */
async function intercept(connection, event, isBroken) {
  if (!event.isTrusted || !(isBroken() || fault.isPacing)) return;
  event.stopImmediatePropagation();
  if (!isBroken()) await fault.nextTurn();
  if (!isBroken()) connection.dispatchEvent(copyOf(event));
  else if (event instanceof MessageEvent) fault.lost += 1;
}

export function breakWebSocket() {
  window.WebSocket = class WebSocket extends window.WebSocket {
    #isBroken = false;

    /** @param {ConstructorParameters<typeof window.WebSocket>} values */
    constructor(...values) {
      super(...values);
      for (const type of ["open", "message", "error", "close"]) {
        this.addEventListener(type, (event) => intercept(this, event, () => this.#isBroken));
      }
      this.addEventListener("open", () => (fault.lacksSocket = false));
      this.addEventListener("close", () => fault.open.delete(this.#break));
      if (fault.isDown) this.#break();
      else fault.open.add(this.#break);
    }

    /** @override @param {Parameters<globalThis.WebSocket["send"]>[0]} data */
    send(data) {
      const isHeartbeat = typeof data === "string" && /^(\d|ping|pong)$/.test(data);
      if (fault.kind === "http_500" && !isHeartbeat) this.#break(SERVER_ERROR);
      if (!this.#isBroken) super.send(data);
    }

    /** @override @param {Parameters<globalThis.WebSocket["close"]>} values */
    close(...values) {
      if (!this.#isBroken) super.close(...values);
    }

    #break = (code = CONNECTION_LOST) => {
      if (this.#isBroken) return;
      this.#isBroken = fault.lacksSocket = true;
      fault.broken += 1;
      fault.open.delete(this.#break);
      setTimeout(() => super.close(), this.readyState === this.OPEN ? LINGER_MS : 0);
      setTimeout(() => {
        Object.defineProperty(this, "readyState", { value: this.CLOSED });
        if (code === CONNECTION_LOST) this.dispatchEvent(new Event("error"));
        this.dispatchEvent(new CloseEvent("close", { code, wasClean: code !== CONNECTION_LOST }));
      });
    };
  };
}

export function breakEventSource() {
  window.EventSource = class EventSource extends window.EventSource {
    #isBroken = false;
    #intercepted = new Set();

    /** @param {ConstructorParameters<typeof window.EventSource>} values */
    constructor(...values) {
      super(...values);
      for (const type of ["open", "message", "error"]) this.#intercept(type);
      if (fault.isDown) this.#break();
      else fault.open.add(this.#break);
    }

    /**
     * @override
     * @param {string} type
     * @param {((event: MessageEvent) => unknown) | EventListenerOrEventListenerObject | null} listener
     * @param {boolean | AddEventListenerOptions} [options]
     */
    addEventListener(type, listener, options) {
      this.#intercept(type);
      super.addEventListener(type, /** @type {EventListener} */ (listener), options);
    }

    /** @override */
    close() {
      fault.open.delete(this.#break);
      if (this.#isBroken && fault.kind === "cut_stream") setTimeout(() => super.close(), LINGER_MS);
      else super.close();
      Object.defineProperty(this, "readyState", { value: this.CLOSED, configurable: true });
      this.#isBroken = true;
    }

    /** @param {string} type */
    #intercept(type) {
      if (this.#intercepted.has(type)) return;
      this.#intercepted.add(type);
      super.addEventListener(type, (event) => intercept(this, event, () => this.#isBroken));
    }

    /** A browser reports the error, and connects again by itself once it can. */
    #break = () => {
      fault.open.delete(this.#break);
      if (this.readyState === this.CLOSED) return;
      this.#isBroken = true;
      fault.broken += 1;
      Object.defineProperty(this, "readyState", { value: this.CONNECTING, configurable: true });
      setTimeout(() => this.dispatchEvent(new Event("error")));
      fault.onEnd.push(() => {
        if (this.readyState === this.CLOSED) return;
        Reflect.deleteProperty(this, "readyState");
        if (this.readyState === this.CLOSED) return;
        this.#isBroken = false;
        fault.open.add(this.#break);
        if (this.readyState === this.OPEN) this.dispatchEvent(new Event("open"));
      });
    };
  };
}
