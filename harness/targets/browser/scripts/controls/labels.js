// What a control's label or icon says that it does, in English and Chinese.

import { select } from "../dom/selectors.js";
import { dataOf, leavesOf, letters, namesOf, parentOf, rawText, squeezed } from "../dom/tree.js";

/**
 * @typedef {object} ControlKind
 * @property {RegExp} named Its label, or else the names of the element and its icon.
 * @property {RegExp} [unless]
 * @property {"answer" | "question" | "page"} of What it belongs to.
 */

/** @satisfies {Record<string, ControlKind>} */
export const CONTROLS = {
  regenerate: {
    of: "answer",
    named:
      /\b(re-?generate|regen|retry|redo|(try|answer|generate) again|(try )?another (answer|response)|re-?run|rewrite|refresh|reload|replay|repeat|rotate|autorenew|arrow clockwise)\b|重新(生成|回答|作答)|重[试答写]|再试|再[答来]一[次遍]|换一?个(回答|答案|说法)|刷新|[↻↺⟳⟲🔄🔁🔃]/u,
    unless: /\b(page|undo)\b|页面/,
  },
  copy: {
    of: "answer",
    named: /\b(copy|clipboard)\b|复制|複製|拷贝|[📋⧉⎘❐🗐]/u,
    unless: /\b(code|link|url|conversation|chat(?! message)|all|table)\b|代码|链接|对话|表格/,
  },
  thumbs_up: {
    of: "answer",
    named:
      /\b(thumbs? ?(o )?up|up ?vote|(vote|rate) up|liked?|help(ful|ed)|useful|good|positive)\b|^up$|👍|赞|讚|好评|有帮助|有用|喜欢|满意|已解决/u,
    unless: /\b(not|bad|dislike|thumbs? ?down)\b|n[’']t|[没无不]|👎/u,
  },
  thumbs_down: {
    of: "answer",
    named:
      /\b(thumbs? ?(o )?down|down ?vote|(vote|rate) down|disliked?|(not|\w+n[’']t) (help(ful)?|useful|good|like)|unhelpful|bad|poor|negative)\b|^down$|👎|踩|差评|[没无]有?(帮助|用)|不(喜欢|满意)|[未没]解决/u,
  },
  edit: {
    of: "question",
    named: /\b(edit|pencil|pen)\b|编辑|編輯|修改|[✏✎✐✍🖉🖊📝]/u,
    unless: /\b(title|new chat|profile)\b|标题/,
  },
  stop: {
    of: "page",
    named: /\b(stop|abort|interrupt|halt|cancel)\b|[停中终]止|中断|取消|[■⏹◼🛑]/u,
    unless: /\b(record(ing)?|voice|audio|speaking|upload|order)\b|录音|朗读|上传|订单/,
  },
  new_chat: {
    of: "page",
    named:
      /\b(new|fresh|clear|reset|restart) ?(the |this )?(chat|conversation|session|thread|topic|history|messages)\b|\bstart (over|again|anew|a?fresh)\b|\b(add comment|message (square|circle) plus)\b|^\W*(new|clear|reset|restart)\W*$|新(的|建|开)?(对话|会话|聊天|话题)|清[空除]|重置|重新开始/u,
    unless: /\b(search|filter|cache|input|all (chats|conversations))\b|搜索|输入|缓存|所有|全部/,
  },
};

/** The words that a control's label may have beside its name. "Copy my invoice" has others. */
const FILLER =
  /\b(a|an|the|this|that|it|i|my|your|last|is|was|as|to|and|yes|no|mark|rate|start|resend|answer(ing)?|respon(se|ding)|reply|message|question|prompt|query|text|content|output|result|markdown|feedback|chat|history|generat\w+|stream\w*|typing|request|task|run)\b|回[答复]|答案|消息|问题|提问|内容|文[本字]|全文|生成|输出|响应|对话|会话|聊天|记录|历史|当前|开[启始]|发起|创建|剪[贴切]板|一[下个次键]|[此该这本条个点到很]|\d/g;
/** The name of a letter in an icon font, as in "thumb_up_off_alt". */
const LIGATURE = /\b[a-z]+(_[a-z]+)+\b/g;
const ASKS_FOR_A_VOTE =
  /\b(help(ful)?|useful)\?|(帮助|有用|解决.{0,6}|满意)吗|是否(有帮助|有用|解决)/i;
const VOTES = { yes: "helpful", 是: "helpful", no: "not helpful", 否: "not helpful" };
const TOOLTIP =
  /^(aria-label|title|tooltip|data-((bs-)?(original-)?title|(tool)?tip(py)?(-content)?))$/;
const NAMING =
  /^(name|value|icon|(xlink:)?href|src|onclick|data-(act|do|op|cmd|name|role|type|kind|icon|lucide|vote|value|rating|feedback)\w*)$/;
const LONGEST_LABEL = 60;

/** @type {(element: Element, names: RegExp) => string[]} */
const valuesOf = (element, names) =>
  [...element.attributes].filter(({ name }) => names.test(name)).map(({ value }) => value);

/** The words on a control. Those of an icon font stay apart from the label beside them. */
const wordsOn = (/** @type {Element} */ control) =>
  squeezed(
    control instanceof HTMLInputElement ? control.value : leavesOf(control).map(dataOf).join(" "),
  );

/** What a person reads on a control, then its tooltips and what a screen reader is told. */
export function labelsOf(/** @type {Element} */ control) {
  const words = wordsOn(control);
  const icons = select("[alt], [aria-label], [title], svg title", control).map((icon) =>
    icon.getAttribute("alt") ?? valuesOf(icon, TOOLTIP)[0] ?? icon.textContent
  );
  const referred = control.ariaLabelledByElements?.map(({ textContent }) => textContent) ?? [];
  const labels = [words, words.replace(LIGATURE, ""), ...valuesOf(control, TOOLTIP)];
  return [...new Set([...labels, ...referred, ...icons].map(squeezed))].filter(Boolean);
}

/** What "Yes" and "No" mean beside "Was this helpful?". @param {Element} control */
function voteOf(control) {
  /** @type {string | undefined} */
  const vote = Reflect.get(VOTES, letters(wordsOn(control)));
  const around = vote ? rawText(parentOf(control)) : "";
  return vote && around.length < LONGEST_LABEL && ASKS_FOR_A_VOTE.test(around) ? [vote] : [];
}

/** The names that the page's author gave a control and its icon, each as lower-case words. */
function authorsNames(/** @type {Element} */ control) {
  return [control, ...select("*", control)].flatMap((part) => [
    ...namesOf(part).split(", "),
    ...valuesOf(part, NAMING).filter((value) => value.length < 2 * LONGEST_LABEL).map((value) =>
      value.replace(/^.*\//, "").replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[\W_]+/g, " ")
    ),
  ]).map((name) => squeezed(name.toLowerCase().replace(/\b(btn|button|icon)\b/g, "")));
}

/** 2 if its label says so, 1 if only its class names or its icon's do, else 0. */
export function fit(/** @type {Element} */ control, /** @type {ControlKind} */ { named, unless }) {
  const words = wordsOn(control).toLowerCase();
  if (words.length > LONGEST_LABEL) return 0;
  const labels = [...labelsOf(control), ...voteOf(control)].map((label) =>
    label.toLowerCase().replaceAll("_", " ")
  );
  if (labels.some((label) => unless?.test(label))) return 0;
  const own = words.replace(LIGATURE, "");
  const otherWords = letters(own.replace(new RegExp(named, "gu"), "").replace(FILLER, ""));
  // A bot's quick reply may hold a control's name, as "I'd like a refund" does.
  const isQuickReply = (/** @type {string} */ label) =>
    otherWords && letters(label).includes(letters(own));
  if (labels.some((label) => named.test(label) && !isQuickReply(label))) return 2;
  const isIcon = !otherWords || /^[a-z]{1,3}$/.test(otherWords);
  return Number(isIcon && authorsNames(control).some((name) => named.test(name)));
}
