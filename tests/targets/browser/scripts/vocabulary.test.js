// A bot's sentence is not one of the page's labels just because it has that label's words.

import assert from "node:assert/strict";
import { LABELS, TEXTS } from "../../../../harness/targets/browser/scripts/chat/vocabulary.js";
import { isKeepAlive } from "../../../../harness/targets/browser/scripts/network/frames.js";

const WORDINGS = {
  stamp: [TEXTS.stamp, ["10:30", "· 今天 下午 3:05"], ["会议在10:30开始"]],
  action: [TEXTS.action, ["📋 复制", "Copy"], ["请复制下面的链接"]],
  botTitle: [TEXTS.botTitle, ["AI", "智能助手："], ["我是一个AI模型，可以帮你："]],
  failureTitle: [TEXTS.failureTitle, ["⚠ 请求失败", "无法处理您的请求"], ["如果请求失败，请重试"]],
  showMore: [
    LABELS.showMore,
    ["… Show more", "Read the full answer", "展开全文 ▾"],
    ["调查将于明天展开。", "See all of our stores on the map below.", "Expanding abroad is next."],
  ],
};

for (const [name, [pattern, labels, sentences]] of Object.entries(WORDINGS)) {
  Deno.test(name, () => {
    assert.deepEqual([...labels, ...sentences].filter((text) => pattern.test(text)), labels);
  });
}

Deno.test("a Chinese token is no keep-alive", () => {
  assert.deepEqual(["2", ": ping\n\n", "你好"].map(isKeepAlive), [true, true, false]);
});
