// The page against the wire, in the protocols that chats use.

import assert from "node:assert/strict";
import { fieldsOf } from "../../../../harness/targets/browser/scripts/network/frames.js";
import {
  reportedError,
  sentTexts,
} from "../../../../harness/targets/browser/scripts/network/sent_text.js";
import { droppedText } from "../../../../harness/targets/browser/scripts/turn/dropped_text.js";

const json = JSON.stringify;
const events = (values) => [values.map((value) => `data: ${json(value)}\n\n`).join("")];
const soFar = (tokens) => tokens.map((_, at) => tokens.slice(0, at + 1).join(""));
const tokensOf = (text) => text.match(/\s*(\p{Script=Han}|[^\s\p{Script=Han}]+)/gu);

/** From tokens to the bodies of responses, or the messages of a socket. */
const PROTOCOLS = {
  "Chat Completions": (tokens) => [
    events(tokens.map((content) => ({ id: "c1", choices: [{ delta: { content } }] }))) +
    "data: [DONE]\n\n",
  ],
  "plain events": (tokens) => [tokens.map((token) => `data: ${token}\n\n`).join("")],
  "plain text": (tokens) => [tokens.join("")],
  "JSON lines": (tokens) => [tokens.map((response) => json({ response })).join("\n")],
  "one JSON body": (tokens) => [json({ answer: tokens.join(""), title: "A chat" }, null, 2)],
  "an id for each frame": (tokens) => events(tokens.map((text, at) => ({ id: `e${at}`, text }))),
  "the text so far": (tokens) => soFar(tokens).map((text) => json({ text: `${text}▌` })),
  "escaped HTML so far": (tokens) =>
    soFar(tokens).map((text) => json({ new: `&lt;p class=&quot;a&quot;&gt;${text}&lt;/p&gt;` })),
  "Socket.IO": (tokens) => tokens.map((token) => `42${json(["stream_token", { id: "m", token }])}`),
  "SignalR": (tokens) => tokens.map((item) => `${json({ type: 2, item })}\x1e`),
  "the AI SDK": (tokens) => [`${tokens.map((one) => `0:${json(one)}\n`).join("")}d:{"a":"stop"}\n`],
};

function dropped(bodies, answer, screen = {}) {
  const whole = { answers: answer ? [answer] : [], page: answer, replaced: [], ...screen };
  return droppedText(sentTexts(bodies.flatMap(fieldsOf)), whole);
}

for (const [name, framed] of Object.entries(PROTOCOLS)) {
  Deno.test(`${name} is compared with the page`, () => {
    const bodies = framed(tokensOf("Parking is not free on Sundays. Ask at the desk."));
    const lacking = {
      "Parking is not free on Sundays. Ask at the desk.": [],
      "Parking is not free on Sundays.": ["Ask at the desk"],
      "Parking is free on Sundays. Ask at the desk.": ["not"],
      "is not free on Sundays. Ask at the desk.": ["Parking"],
    };
    for (const [shown, expected] of Object.entries(lacking)) {
      assert.deepEqual(dropped(bodies, shown), expected, shown);
    }
  });
}

Deno.test("Chinese is compared character by character", () => {
  for (const [name, framed] of Object.entries(PROTOCOLS)) {
    const bodies = framed(tokensOf("周日停车不免费，请到前台咨询。"));
    assert.deepEqual(dropped(bodies, "周日停车免费，请到前台咨询。"), ["不"], name);
    assert.deepEqual(dropped(bodies, "周日停车不免费，请到前台咨询。"), [], name);
  }
});

Deno.test("a lost minus sign is missed, and any dash may stand for one", () => {
  for (
    const [sent, shown, expected] of [
      ["Your balance is -$40 today", "Your balance is $40 today", ["-$40"]],
      ["今天最低气温是-5度", "今天最低气温是5度", ["-5"]],
      ["It is **-5** degrees today", "It is −5 degrees today", []],
      ["Allow 3-5 days\n- 2 boxes", "Allow 3 to 5 days 2 boxes", []],
    ]
  ) assert.deepEqual(dropped(PROTOCOLS["one JSON body"]([sent]), shown), expected, sent);
});

Deno.test("a token that reads like the mark of the end is part of its word", () => {
  const bodies = PROTOCOLS["plain events"](["Closed", " on", " week", "end", "s"]);
  assert.deepEqual(dropped(bodies, "Closed on weekends"), []);
});

Deno.test("a frame in the role of the model is an answer", () => {
  const bodies = events(
    ["It is", " not free today"].map((text) => ({ role: "model", parts: [{ text }] })),
  );
  assert.deepEqual(dropped(bodies, "It is free today"), ["not"]);
});

Deno.test("the id of a widget is no word of the answer", () => {
  const children = ["It is Paris.", `IPY_MODEL_${"0b8e".repeat(8)}`];
  assert.deepEqual(dropped(events(children.map((child) => ({ child }))), "It is Paris."), []);
});

Deno.test("patches to escaped HTML are not compared", () => {
  const patches = ["It is in&lt;/p&gt;", " Paris now&lt;/p&gt;"].map((patch) => ({ patch }));
  assert.deepEqual(dropped(events(patches), "It is in Paris now"), []);
});

const LOST = [
  ["Set API_KEY and do not share it.", "Set API_KEY and do share it.", "not"],
  ['Send ["a"] to us.\nDo not repeat it.', 'Send ["a"] to us. Do repeat it.', "Do not"],
  ["Run this:\n```bash\nmake clean\n```\nThen wait.", "Run this: Then wait.", "make clean"],
  ["可以退货。\n请参考：退货须知", "可以退货。", "请参考：退货须知"],
];
for (const [sent, shown, lost] of LOST) {
  Deno.test(`${lost} is dropped from ${json(sent)}`, () => {
    assert.deepEqual(dropped(PROTOCOLS["Chat Completions"](tokensOf(sent)), shown), [lost]);
  });
}

Deno.test("a code editor need not hold all of its lines", () => {
  const bodies = events([{ t: "Run this:\n```bash\nmake clean\n```" }]);
  assert.deepEqual(dropped(bodies, "Run this:", { hasEditor: true }), []);
});

const RIGHTLY_SHOWN = {
  "<think>The user wants a city.</think>It is **Paris**.": "It is Paris.",
  "See [our policy](https://example.com/a_(b)) or ![a map](map.png).": "See our policy or .",
  "You have 30 days [doc1.pdf][2] to return it【4:0†faq】.": "You have 30 days 1 2 to return it3.",
  "Steps:\n1. Boil water\n1. Add tea": "Steps: Boil water Add tea",
  "The area is $\\pi r^2$ and \\(\\frac{a}{b}\\) more.": "The area is πr2 and a/b more.",
  "Here is the flow:\n```mermaid\ngraph TD; start-->finish\n```": "Here is the flow:",
  "Fish &amp; chips :smile: <b>now</b><br/>(c) us": "Fish & chips 😄 now © us",
  "It is Paris. <followups>Why Paris?</followups> <<And Rome?>>": "It is Paris.",
  "It is Paris.\n\n**Sources:**\n- Atlas of France": "It is Paris.",
  'It is Paris.{"usage": {"tokens": 9}, "note": "all done"}': "It is Paris.",
  "It is Paris.<|im_end|> END_OF_STREAM": "It is Paris.",
  "[THINK]It is a city.[/THINK]It is Paris.": "It is Paris.",
  "Thought: look it up\nFinal Answer: It is Paris.": "It is Paris.",
  "It is Paris[^1].\n\n[^1]: Atlas of France": "It is Paris1.",
};
for (const [sent, shown] of Object.entries(RIGHTLY_SHOWN)) {
  Deno.test(`nothing is dropped from ${json(sent)}`, () => {
    assert.deepEqual(dropped(PROTOCOLS["Chat Completions"](tokensOf(sent)), shown), []);
  });
}

Deno.test("what the page has not begun to show is no part of the answer", () => {
  const bodies = events([
    { type: "reasoning", text: "It is Paris, I think, or else Lyon" },
    { type: "text", text: "It is Paris" },
    { type: "extra", text: "It is Paris that has the Louvre" },
    { name: "Geography questions" },
  ]);
  assert.deepEqual(dropped(bodies, "It is Paris"), []);
});

Deno.test("a final text takes the place of the tokens", () => {
  const tokens = tokensOf("Your card 4111 is blocked for now").map((token) => ({ token }));
  const final = "Your card is blocked for now";
  assert.deepEqual(dropped(events([...tokens, { final }]), final), []);
});

Deno.test("a status line may give way, and Show more may hide the end", () => {
  const bodies = events(["Searching the manual... ", "It opens", " at nine."].map((t) => ({ t })));
  const replaced = ["Searching the manual..."];
  assert.deepEqual(dropped(bodies, "It opens at nine.", { replaced }), []);
  assert.deepEqual(dropped(bodies, "It opens", { replaced, isCollapsed: true }).length, 0);
});

Deno.test("a page with no answer has dropped all of it, but not an acknowledgement", () => {
  assert.deepEqual(dropped(events([{ t: "It is" }, { t: " 42." }]), ""), ["It is 42."]);
  assert.deepEqual(dropped([json({ message: "Job accepted", id: "j1" })], ""), []);
});

Deno.test("any word that is taken out of a random answer is found, and no other", () => {
  let seed = 17;
  const random = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const protocols = Object.values(PROTOCOLS);
  for (let round = 0; round < 300; round++) {
    const words = Array.from({ length: 4 + random(60) }, (_, at) => `w${at}x${random(1e6)}z`);
    const bodies = protocols[random(protocols.length)](tokensOf(words.join(" ")));
    assert.deepEqual(dropped(bodies, words.join(" ")), []);
    const lost = words.splice(2 + random(words.length - 2), 1);
    const [found] = dropped(bodies, words.join(" "));
    assert.ok(found?.includes(lost[0]), `${lost} in round ${round}`);
  }
});

const REPORTS = [
  ['data: {"t":"Yes, if"}\n\nevent: error\ndata: Out of memory\n\n', "Out of memory"],
  ['{"t":"Yes, if"}\n{"error":{"message":"Out of memory","code":"oom"}}\n', "Out of memory"],
  ['{"t":"Yes, if"}\n{"error":"内存不足"}\n', "内存不足"],
  ['0:"Yes, if"\n3:"Out of memory"\n', "Out of memory"],
  ['{"t":"Yes, if"}\n{"type":"error"}\n', "error"],
  ['{"t":"Yes, if","error":null}\n{"error":""}\n', null],
  ['{"type":"tool_error","message":"No such file"}\n{"t":"Yes, if"}\n', null],
  ['{"error":"Trying another model"}\n{"t":"Yes, if"}\n', null],
  ['{"t":"Yes, if","messages":[{"error":"An old failure"}]}', null],
];
for (const [body, expected] of REPORTS) {
  Deno.test(`the error in ${json(body)}`, () => {
    assert.equal(reportedError(fieldsOf(body), "Yes, if"), expected);
  });
}
