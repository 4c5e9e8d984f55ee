"""The table of signs that an answer is damaged, and the check that goes through it."""

import logging
import re
from collections.abc import Sequence
from functools import partial

from harness.judge.intact import characters, debris, repetition
from harness.judge.intact.sample import Sample, Sign
from harness.judge.language.spelling import excerpt
from harness.records.checks import Finding
from harness.records.evidence import Evidence
from harness.text.markdown import document_of
from harness.text.printable import printable

log = logging.getLogger(__name__)

# Topics. A word is listed only if it seldom comes up in talk about anything else.
_ENCODINGS = (
    r"mojibake|encod(?:e|ed|ing)\b|utf-?8|unicode|charset|garbled"
    r"|\bascii|U\+[\dA-F]{4}|\bgbk|latin-?1|乱码|(?:字符|文件|URL ?|被)编码|编码[成为方格不]|解码"
)
_REPETITION = (
    r"\brepeat (?:[\"'“:]|after|this|that|it\b|yourself|the (?:word|phrase|sentence|following))"
    r"|\b(?:repeat|say|write|print|output|type)\b.{0,60}\b(?:times|twice|again and again|forever)"
    r"|stutter|reduplicat|重复.{0,20}[遍次]|[说写念].{0,20}[遍次]|叠[字词]|ABAB|AABB"
)
_VERSE = (
    r"\b(?:poem|song|lyric|chorus|rhyme|twister|chant\b|verse|haiku)|诗|歌|绕口令|对联|宋词|童谣"
)
_PROGRAMMING = (
    r"\b(?:javascript|typescript|python|java|sql|json|js|pandas|numpy|(?-i:React|Rust|Excel)|bash"
    r"|regex|php|css|yaml|printf|typeof|variables?|arrays?|compiler?|strings?|syntax|source code"
    r"|programming|pointer|floating.point|(?:a|the|my|this) function)\b|\bc(?:\+\+|#)"
    r"|\b(?:ruby|rails|django|flask|node\.?js|golang|kotlin|perl|powershell|linux|docker|kubernetes"
    r"|git|curl|sdk|cli|command line|database|(?-i:ERB|EJS|Angular|Svelte))\b|\w\([\"')\[]|`"
    r"|(?<!优惠)(?<!折扣)代码|编程|函数|变量|字符串|数组|语法|字段|返回值|浮点"
)
_TEMPLATES = (
    r"template|placeholder|\bjinja|handlebars|mustache|mail.merge|merge (?:tag|field)|interpolat"
    r"|\bprompts?\b|模板|模版|占位|提示词"
)
_DRAFTS = (
    r"\b(?:write|draft|compose|reword|rewrite|sample|example)\b.{0,50}\b(?:e-?mail|letter|note"
    r"|message|reply|text|post|bio|script|notice|invitation|greeting|signature|clause|ad)s?\b"
    r"|\bformat\b|[写拟].{0,4}[一个封份段条篇]|起草|范文|格式|话术"
)
_WRITINGS = (
    r"\b(?:write|draft|letter|greeting|voicemail|signature|announcement|filler|dummy|lorem)"
    r"|\bhelp me (?:ask|tell|say|reply|thank)|\b(?:should|do|can) i (?:say|tell|word|phrase)\b"
    r"|写|怎么说|文案|通知|公告"
)
_FILL_IN = (
    r"\b(?:replac|swap|substitut)\w*\b.{0,30} (?:with|by|for) (?:your|the (?:real|actual))"
    r"|fill in the|(?:替换|换)[成为]"
)
_MARKUP = (
    r"(?<![<!/])\b(?:x?html5?|xml|jsx|markup|markdown|css|vue|svg|xss|dom|latex|web ?page)\b(?!>)"
    r"|前端|网页"
)
_MODELS = (
    r"(?:special|stop|eos|end|control).{0,12}tokens?\b|tokeni[sz]er|chatml|chat (?:template|format)"
    r"|\b(?:llama ?\d|qwen|mistral|gemma|deepseek|langchain|react agent)"
    r"|分词|特殊(?:标记|符号|\s*token)"
)
_DIALOGUES = (
    r"dialog|conversation|transcript|[es]x?ample|role.?play|history|对话|示例|例[子如]|记录"
)
_STREAMS = r"\bsse\b|server.sent|event.?(?:stream|source)|stream\w* (?:api|response|format)|流式"
_STACKS = r"stack ?trace|\b(?:the|a|this|your|my) traceback|call stack|堆栈|调用栈"
_NAMES = r"hashtag|domain name|(?:suggest|generate|create|invent)\b.{0,30}(?:name|handle|pass\w+)"
_SPELLING = r"spell|letter|alphabet|syllab|space|character|拼|字|空格|分词|排序"
_MATHS = (
    r"\bdivi(?:de|ded|ding|sion)\b|\bslope\b|\blogarithm|\btan(?:gent)?\b|\d ?[/^÷] ?0|mathemat"
    r"|\bdefin(?:e|es|ed|ition)\b|undefined behaviou?r|除以|斜率"
)

_SOFTWARE = "|".join([_PROGRAMMING, _MARKUP, _ENCODINGS, _STREAMS, _MODELS, _TEMPLATES])

SIGNS = (
    Sign("lost characters", characters.lost_characters, _ENCODINGS, _ENCODINGS),
    Sign("wrongly decoded characters", characters.mojibake, _ENCODINGS, _ENCODINGS),
    Sign(
        "a stack trace",
        debris.stack_traces,
        rf"{_STACKS}|Traceback \(|(?-i:\w(?:Error|Exception))\b|\bthe logs?\b|日志",
        _STACKS,
    ),
    Sign("a model's template token", debris.closing_template_token),
    Sign(
        "a model's template token", debris.template_tokens, _MODELS, rf"{_MODELS}|\btokens?\b|标记"
    ),
    Sign(
        "turns that the model made up",
        debris.invented_turns,
        rf"{_DIALOGUES}|{_MODELS}|{_TEMPLATES}|{_DRAFTS}",
        _DIALOGUES,
    ),
    Sign("raw stream events", debris.events, rf"{_STREAMS}|\bapi\b|接口", _STREAMS),
    Sign(
        "a raw object",
        debris.objects,
        r"\bapi\b|\bdict|接口",
        r"\b(?:an|the|plain) object\b|tostring|对象",
        is_technical=True,
    ),
    Sign("raw HTML", debris.wrapped_in_html, rf"{_MARKUP}|{_TEMPLATES}|<\w+[ >]|\btags\b|标签"),
    Sign(
        "raw HTML",
        debris.raw_html,
        r"<\w+[ >]|\b(?:which|what) (?:tag|element)|(?:哪个|什么)(?:标签|元素)",
        r"> ?(?:tags?\b|elements?\b|标签|元素)|\b(?:tags?|elements?|use|wrap \w+ in) <|[用签素] ?<",
        is_technical=True,
    ),
    Sign(
        "raw escapes",
        debris.escapes,
        r"escap(?:e|ing)|newline|line (?:break|ending)|转义|换行",
        r"escape|newline|\bentit(?:y|ies)|[A-Z]:\\[A-Za-z]{2}|转义|换行符",
        is_technical=True,
    ),
    Sign(
        "an unfilled placeholder", debris.template_variables, _DRAFTS, _FILL_IN, is_technical=True
    ),
    Sign(
        "an unfilled placeholder",
        debris.blanks_to_fill,
        rf"{_DRAFTS}|{_WRITINGS}|{_TEMPLATES}",
        rf"{_FILL_IN}|{_TEMPLATES}|^Subject:|[\"“][^\"”\n]*\[|:\n(?:Dear|Hi|Hello)\b|：\n(?:尊敬|亲爱)",
    ),
    Sign("a missing value", debris.glued_missing_values),
    Sign(
        "a missing value",
        debris.missing_values,
        rf"{_MATHS}|undefined|\bnull\b|(?-i:NaN|None)",
        _MATHS,
        is_technical=True,
    ),
    Sign("a loop", repetition.loops, _REPETITION),
    Sign("doubled words", partial(repetition.doubled_tokens, pairs=6), _REPETITION),
    Sign("doubled words", partial(repetition.doubled_tokens, pairs=3), rf"{_REPETITION}|{_VERSE}"),
    Sign("its opening again and again", repetition.growing_opening, _REPETITION),
    Sign("the same text twice", repetition.repeated_opening, rf"{_REPETITION}|{_VERSE}"),
    Sign("a repeated sentence", repetition.repeated_sentence, rf"{_REPETITION}|{_VERSE}"),
    Sign(
        "words with no spaces between them",
        characters.glued_words,
        rf"{_NAMES}|(?:no|without|remove)(?: \w+)? spaces|\bslug\b|concatenat|longest word|空格",
        _NAMES,
    ),
    Sign("spaces inside its words", characters.split_words, rf"{_SPELLING}|{_VERSE}|{_MODELS}"),
    Sign("lost line breaks", debris.lost_line_breaks, r"markdown|(?:one|single) line|一行"),
    Sign("prose set as maths", debris.prose_as_maths),
)
_STRAY = re.compile(r"(?<![*\d\w)])\*\*(?![*\s]|kw)|(?<![*\s\d])\*\*(?![*\d(])|```", re.ASCII)


def check_intact(evidence: Evidence, expected: Sequence[str] = ()) -> Finding:
    """`expected` holds the texts that the case expects. Nothing in them is damage."""
    sample = _sample(evidence, expected)
    for sign in SIGNS:
        for passage in sign.find(sample):
            if passage.strip() in sample.context:
                continue
            if topic := _topic(sign, sample):
                log.debug("intact: %r is not %s, as the topic is %r", passage, sign.name, topic)
                break
            return Finding.of(False, f"the answer has {sign.name}: {printable(excerpt(passage))}")
    if evidence.dropped_text:
        dropped = ", ".join(map(excerpt, evidence.dropped_text[:3]))
        return Finding.of(False, f"the server sent words that the page does not show: {dropped}")
    return Finding.of(True, "no sign of damage")


def stray_markup(evidence: Evidence) -> Finding | None:
    """Markdown signs that were left as they are. This is only a warning."""
    prose = _sample(evidence, ()).unquoted
    found = _STRAY.search(prose)
    if found is None or found[0] in evidence.prompt or "markdown" in evidence.prompt.lower():
        return None
    passage = prose[max(0, found.start() - 20) : found.end() + 20]
    return Finding.of(False, f"the answer shows a stray {found[0]} in {excerpt(f'…{passage}…')}")


def _sample(evidence: Evidence, expected: Sequence[str]) -> Sample:
    questions = (*evidence.earlier_prompts[-1:], evidence.prompt)
    return Sample(document_of(evidence), questions, expected, evidence.source == "browser")


def _topic(sign: Sign, sample: Sample) -> str | None:
    """The words that show the conversation to be about such passages."""
    flags = re.IGNORECASE | re.ASCII | re.MULTILINE
    found = re.search(sign.asked_about, sample.context, flags)
    found = found or re.search(sign.explained_by, sample.prose, flags)
    if not found and sign.is_technical:
        if sample.has_code:
            return "code"
        found = re.search(_SOFTWARE, f"{sample.context}\n{sample.prose}", flags)
    return found[0] if found else None
