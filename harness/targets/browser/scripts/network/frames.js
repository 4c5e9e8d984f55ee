// Reading the texts out of a server's messages, whatever its protocol: JSON, JSON lines,
// server-sent events, Socket.IO, SignalR, the AI SDK's data stream, or plain text.

import { anyOf } from "../chat/vocabulary.js";

/**
 * @typedef {object} Field One string in a frame.
 * @property {string} key Its path, and the values that tell what kind of frame it is in.
 * @property {string} name The last part of its path. Empty for a frame that is only text.
 * @property {string} id Of the message that it belongs to, if the frame gives one.
 * @property {string} text
 * @property {boolean} isError Whether the frame reports a failure with it.
 * @typedef {{path: string[], tags: string[], id: string}} Place
 */

const KIND_KEYS = /^(type|event|kind|role|object|channel|phase|msg|sender|op|path|p|msg_type)$/i;
const ID_KEYS = ["message_id", "messageId", "item_id", "id"];
const ERROR_KIND = /(^|[._:\s-])(error|failed|failure|exception)$|^3:$/i;
const DEEPEST = 24;
/** Socket.IO numbers its packets, and the AI SDK starts each line with a code for its kind. */
const PREFIX = /^(?:(?<kind>[a-z\d]:)|\d+(?:\/[\w/-]*,\d*)?)?(?=[{["])/;
const EVENT_LINE = /^(?:data|event|id|retry)?:/;
// deno-lint-ignore no-control-regex
const BINARY = /[\x00-\x08\x0e-\x1d]/;
const KEEP_ALIVE = anyOf(
  /^\W*\d*\W*$/,
  /^[^]{0,40}\b(ping|pong|heartbeat|keep.?alive)\b[^]{0,60}$/,
);

/** Whether a frame only keeps its connection open. @param {string} frame */
export const isKeepAlive = (frame) => frame.length < 120 && KEEP_ALIVE.test(frame);

/** Text from inside JSON, with its escapes undone. @param {string} text */
export function unescaped(text) {
  return text.replace(
    /\\+(?:u([0-9a-f]{4})|(.))/gi,
    (_, code, plain) =>
      code ? String.fromCharCode(parseInt(code, 16)) : "nrt".includes(plain) ? " " : plain,
  );
}

/** @type {(text: string) => unknown} */
function parsed(text) {
  try {
    return /^\s*[{["]/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** @type {(value: unknown) => value is string} */
const isTag = (value) => typeof value === "string" && /^[\w./:-]{1,60}$/.test(value);

/** Some servers escape the HTML that they send, for the page to unescape. @param {string} text */
const asHtml = (text) =>
  /^&lt;[a-z]/.test(text)
    ? text.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&")
    : text;

/** @param {string} html */
export const withoutTags = (html) => html.replace(/<\/?[a-z][^<>]*(>|$)/gi, "");

/** @type {(text: string, place: Place) => Field} */
function fieldAt(text, { path, tags, id }) {
  const names = path.filter((part) => !/^\d+$/.test(part));
  const inList = path.slice(1).some((part) => /^\d+$/.test(part));
  const isError = !inList &&
    (tags.some((tag) => ERROR_KIND.test(tag)) || /(^|\.)error(\.\w+)?$/.test(path.join(".")));
  return {
    key: [...tags, ...path].join(" "),
    name: names.at(-1) ?? "",
    id,
    text: asHtml(text),
    isError,
  };
}

/** @type {(value: unknown, place: Place) => Field[]} */
function fieldsIn(value, place) {
  if (typeof value === "string") {
    const inner = value.length > 8 && /^\{\s*"/.test(value) && parsed(value);
    return inner ? fieldsIn(inner, place) : [fieldAt(value, place)];
  }
  if (!value || typeof value !== "object" || place.path.length > DEEPEST) return [];
  const entries = Object.entries(value);
  /** @type {(entry: [string, unknown]) => boolean} */
  const tellsKind = ([key, each]) =>
    isTag(each) &&
    (Array.isArray(value)
      ? key === "0" && value.length > 1
      : KIND_KEYS.test(key) || (/^(status|state|code)$/.test(key) && ERROR_KIND.test(each)));
  const flags = entries.filter(([key, each]) => each === true && /think|reason|tool/i.test(key));
  const kinds = entries.filter(tellsKind).map(([, each]) => String(each));
  const tags = [...place.tags, ...kinds, ...flags.map(([key]) => key)];
  const id = ID_KEYS.map((key) => Reflect.get(value, key)).find(isTag) ?? place.id;
  const fields = entries
    .filter((entry) => !tellsKind(entry))
    .flatMap(([key, each]) => fieldsIn(each, { path: [...place.path, key], tags, id }));
  const isBareError = !fields.length && kinds.some((kind) => ERROR_KIND.test(kind));
  return isBareError ? [fieldAt(kinds.join(" "), { ...place, tags })] : fields;
}

/** Null if it is not JSON. @type {(frame: string, tags?: string[]) => Field[] | null} */
function jsonFields(frame, tags = []) {
  const prefix = frame.match(PREFIX);
  const value = prefix ? parsed(frame.slice(prefix[0].length)) : undefined;
  if (value === undefined) return null;
  const kind = prefix?.groups?.kind;
  return fieldsIn(value, { path: [], tags: kind ? [...tags, kind] : tags, id: "" });
}

/** @type {(text: string, tags?: string[]) => Field[]} */
const plainFields = (text, tags = []) => [fieldAt(text, { path: [], tags, id: "" })];

/** @param {string} body */
function eventFields(body) {
  return body.split(/\r?\n\r?\n/).flatMap((event) => {
    const name = event.match(/^event: ?(.*)/m)?.[1].trim();
    const lines = [...event.matchAll(/^data: ?(.*)/gm)].map(([, data]) => data);
    const tags = name ? [name] : [];
    const each = lines.map((line) => jsonFields(line, tags));
    const fields = each.every((some) => some !== null)
      ? each.flat()
      : jsonFields(lines.join("\n"), tags) ?? plainFields(lines.join("\n"), tags);
    // llama.cpp reports a failure on a line of its own.
    const error = event.match(/^error: ?(.*)/m)?.[1];
    return error ? jsonFields(error, ["error"]) ?? plainFields(error, ["error"]) : fields;
  });
}

/**
 * The texts in the body of a response, or in one message of a socket.
 * @type {(body: string) => Field[]}
 */
export function fieldsOf(body) {
  if (BINARY.test(body)) return [];
  if (EVENT_LINE.test(body) && /^data:/m.test(body)) return eventFields(body);
  const whole = jsonFields(body);
  if (whole) return whole;
  // deno-lint-ignore no-control-regex
  const lines = body.split(/[\n\x1e]|(?<=\})(?=\{")/).map((line) => jsonFields(line));
  if (lines[0] || lines[1] && lines[2]) return lines.flatMap((fields) => fields ?? []);
  return /^\s*(\d*[{[]\s*["{[]|<[a-z!][^>]*[ =][^>]*>|<(div|p|li)>)/i.test(body)
    ? []
    : plainFields(body);
}
