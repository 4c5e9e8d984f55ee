// The end of an answer, on a fake clock. Times are in seconds from sending.

import assert from "node:assert/strict";
import { Ending } from "../../../../harness/targets/browser/scripts/turn/ending.js";

const START = 1_000_000;
const OPTIONS = {
  quiet: 6000,
  settle: null,
  lookAgain: 2000,
  earlierPause: 0,
  deadline: START + 120_000,
  submitWasFree: false,
};

/** Plays `[seconds, ...events]` rows. Gives when the turn is served, ends and may be read. */
function play(rows, options = {}) {
  let time = START;
  const clock = { now: () => time, haveGoneBy: (ms, since) => time - since >= ms };
  const traffic = { startedAt: START, streaming: [], ending: null, activeAt: 0, isListening: true };
  const page = { answered: false, behind: false, buttons: false };
  const ending = new Ending({ ...OPTIONS, ...options }, traffic, clock);
  const events = {
    word() {
      page.answered = true;
      ending.noteChange();
    },
    frame: () => (traffic.activeAt = time),
    open: () => (traffic.streaming = [{ kind: "request" }]),
    close() {
      traffic.streaming = [];
      traffic.ending = { at: time, signal: "stream closed", rest: 400 };
    },
    declare: () => (ending.declared = true),
    working: () => (traffic.saysWorking = true),
    idle: () => (traffic.saysWorking = false),
    behind: () => (page.behind = true),
    caughtUp: () => (page.behind = false),
    buttons: () => (page.buttons = true),
  };
  const seen = {};
  for (let tick = 0; tick <= 1200; tick++, time += 100) {
    const due = rows.filter(([seconds]) => Math.round(seconds * 10) === tick);
    for (const event of due.flatMap((row) => row.slice(1))) {
      if (events[event]) events[event]();
      else ending.noteSign(event.slice(1), event[0] === "+");
    }
    const end = ending.decide({
      answered: page.answered,
      isBehind: () => page.behind,
      offersButtons: () => page.buttons,
    });
    if (ending.isServed) seen.served ??= tick / 10;
    seen.ended = end ? seen.ended ?? tick / 10 : undefined;
    if (end && ending.hasStood(end)) return { ...seen, ...end, read: tick / 10 };
  }
  return { ...seen, hold: ending.hold };
}

const EXACT = { settle: 0 };
const CASES = {
  "a stop button spans a long pause": [
    [[0, "+stop"], [1, "word"], [20, "word"], [20.1, "-stop"]],
    { signal: "stop button gone", confirmed: true, served: 20.1, ended: 20.4, read: 22.1 },
  ],
  "an open stream outlasts every other sign": [
    [[0, "+stop", "open"], [1, "word", "-stop"], [30, "word", "close"]],
    { signal: "stream closed", served: 30 },
  ],
  "dots that go at the first word say nothing": [
    [[0, "+spinner"], [1, "-spinner", "word"]],
    { signal: "quiet", confirmed: false, ended: 7 },
  ],
  "a spinner that stays is no ending": [
    [[0, "+spinner"], [1, "word"]],
    { signal: undefined, hold: "a spinner" },
  ],
  "a change after the end starts the wait again": [
    [[0, "open"], [1, "word", "close"], [2.5, "word"]],
    { signal: "stream closed", read: 4.8 },
  ],
  "words on the wire keep the turn open": [
    [[0, "+stop", "open"], [1, "word", "close", "-stop", "behind"], [5, "word", "caughtUp"]],
    { confirmed: true, served: 1, read: 7 },
  ],
  "words that never show end it after the quiet time": [
    [[0, "open"], [1, "word", "close", "behind"]],
    { signal: "stream closed", ended: 7 },
  ],
  "an answer that is drawn late is waited for": [
    [[0, "+busy"], [1, "-busy", "behind"], [5, "word", "caughtUp"]],
    { confirmed: true, read: 7 },
    EXACT,
  ],
  "a turn with no answer ends soon after an exact sign": [
    [[0, "+busy"], [1, "-busy"]],
    { signal: "busy sign gone", ended: 2.5 },
    EXACT,
  ],
  "a preset's sign that goes too early is not trusted": [
    [[0, "+busy"], [1, "-busy", "word", "frame"], [2, "word", "frame"], [6, "word", "frame"]],
    { signal: "quiet", read: 12 },
    EXACT,
  ],
  "a stop button counts beside a preset's sign": [
    [[0, "+busy", "+stop"], [1, "-busy", "word"], [9, "word", "frame"], [9.1, "-stop"]],
    { signal: "stop button gone", read: 11.1 },
    EXACT,
  ],
  "the framework's word outweighs a disabled input": [
    [[0, "+busy", "+input", "+spinner"], [1, "word", "declare", "-busy"]],
    { signal: "busy sign gone", served: 1, ended: 1 },
    EXACT,
  ],
  "buttons end a turn whose input stays disabled": [
    [[0, "+input", "open"], [1, "word", "close", "buttons"]],
    { signal: "buttons offered", ended: 7 },
  ],
  "a disabled input with no buttons is no ending": [
    [[0, "+input", "open"], [1, "word", "close"]],
    { signal: undefined, hold: "a disabled input" },
  ],
  "a pause in this answer lengthens the quiet time": [
    [[1, "word"], [6, "word"]],
    { signal: "quiet", ended: 13.5 },
  ],
  "so does a pause in an earlier answer": [
    [[1, "word"]],
    { ended: 16 },
    { earlierPause: 10_000 },
  ],
  "so does the wait for the first word": [[[8, "word"]], { ended: 20 }],
  "but not past the timeout": [[[8, "word"]], { ended: 15 }, { deadline: START + 15_000 }],
  "traffic keeps a quiet page watched": [[[1, "word"], [5, "frame"], [10, "frame"]], { ended: 16 }],
  "but not for ever": [
    [[1, "word"], ...Array.from({ length: 100 }, (_, second) => [second, "frame"])],
    { signal: "quiet", ended: 31 },
  ],
  "a server that says that it is working is believed": [
    [[1, "word", "working"], [50, "idle"]],
    { ended: 50 },
  ],
};

for (const [name, [rows, expected, options]] of Object.entries(CASES)) {
  Deno.test(name, () => {
    const seen = play(rows, options);
    const compared = Object.fromEntries(Object.keys(expected).map((key) => [key, seen[key]]));
    assert.deepEqual(compared, expected);
  });
}
