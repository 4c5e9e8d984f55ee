"""Things that were meant for a program and reached the reader."""

import re
from collections.abc import Iterator

from harness.judge.intact.sample import Sample, matching
from harness.judge.language.spelling import HAN

closing_template_token = matching(r"(?<=[.!?。！？])\s*(?:<[|｜][^<>|｜\n]{1,40}[|｜]>|</s>)\Z")

wrapped_in_html = matching(r"\A<(?:p|div|span|h[1-6]|[uo]l)\b(?s:.*)</\w+>\Z")

template_tokens = matching(
    r"""<[|｜][^<>|｜\n]{1,40}[|｜]> | <\|im_(?:end|start) | \[/?(?:INST|TOOL_CALLS|gMASK)\]
    | <</?SYS>>
    | </?(?:(?:start|end)_of_turn|eos|bos|pad|unk|extra_id_\d+|tool_call|tool_response
    |function_calls?)>
    | ^<s> | </s>\s*$ | </think(?:ing)?> | <0x[\dA-F]{2}> | [Ġ▁]\w+\s?[Ġ▁]\w+
    | \ue200?(?:file)?cite\ue202?turn\d+[a-z]+\d+ | (?<=[.!?。！？])\s*\[DONE\]\Z
    | ^Action\ Input: | \#\#\#\ (?:Human|Instruction|Assistant):"""
)

invented_turns = matching(
    r"""(?<=[.!?。！？]\n)(?:User|Human|用户)[:：].{1,300}\s(?:Assistant|AI|助手)[:：]"""
)

template_variables = matching(
    rf"""\{{\{{\ ?[\#$]?[A-Za-z_{HAN}][\w.\#|{HAN} ]{{0,40}}\}}\}} | \{{%.{{1,60}}?%\}}
    | <%=.{{1,40}}?%>
    | \$\{{[A-Za-z_][\w.]{{1,40}}\}} | %\(\w+\)[sd] | (?<![\w%])%[sd](?![\w%])
    | (?<![\w\\/_^}}\]$])(?<!=\ )\{{[A-Za-z][a-z]{{2,}}(?:[_.]?[A-Za-z\d]+){{0,3}}+\}}(?![/}}])
    | \{{[{HAN}]{{1,6}}(?:名|名称|号|日期|时间|金额|地址)\}}
    | [\[<](?:[A-Z]{{2,}}_)+[A-Z]{{2,}}[\]>]"""
)

blanks_to_fill = matching(
    r"""(?i:\[(?:insert|enter|your)\ [a-z ']{3,40}\](?!\()
        | \[(?:(?:customer|company|user|client|agent|product|order|first|store)(?:'s)?[ _])
            (?:name|number|id)\] | \[(?:name|placeholder)\] | lorem\ ipsum\ dolor)
    | [\[【](?:客户|用户|公司|产品|您的)(?:姓名|名称|名字)[\]】]"""
)

glued_missing_values = matching(
    r"""(?<=[.!?。！？])(?:undefined|null|None|NaN)$ | ^(?:undefined|null|None)(?=[A-Z][a-z]*\ )
    | (?:undefined|null|None){2,}"""
)

missing_values = matching(
    rf"""(?:(?<=[a-z\d])undefined | undefined(?=[A-Z\d]) | ^(?:null|None)(?=[{HAN}])
      | \A(?:null|NaN)\Z | (?<=[.!?])\s(?:null|None)\Z
      | [$€£¥￥\#]\ ?(?:undefined|null|None|NaN|nan)\b | \bNaN(?:%|[/:-]NaN) | \bInvalid\ Date\b
      | \b(?:Hello|Hi|Dear|Thanks|Welcome(?:\ back)?),?\ (?:undefined|null|None)\b
      | \b(?:undefined|null|None|NaN|nan)\ (?:euros?|dollars?|days?|items?|points?|USD|EUR|kg)\b
      | (?<=[{HAN}])\ ?(?:null|None|NaN|nan)\ ?(?=[元天件个。，！])
      | \b(?:is|are|on|at|by|to|be|order|of)\ (?:null|None|NaN)(?=[.,!]|$) | \bNaN\b
      | (?<!\ban\ )(?<!ly\ )(?<!left\ )(?<!remains\ )(?<!remain\ )(?<!still\ )(?<!\bor\ )(?<!and\ )
        \bundefined\b)"""
)

escapes = matching(
    rf"""(?:\\r)?\\n(?:\\n|(?=[-*•\d{HAN}]|[A-Z][a-z ]|$)) | (?<=[.!?。！？：，])\\n
    | (?:\\u[\da-fA-F]{{4}})+
    | (?:\\x[\da-f]{{2}}){{2,}} | \\"[^"\n]{{1,80}}\\" | (?<=[a-z])\\'(?=[a-z])
    | &(?:amp|lt|gt|quot|apos|nbsp|[lr][sd]quo|[mn]dash|euro|\#\d{{2,5}}|\#x[\da-fA-F]{{2,4}});
    | (?<![\w/=%])(?:%[\dA-F]{{2}}){{3,}} | (?<![\w/=%.-])[A-Za-z]+(?:%20[\w,]+){{2,}}(?![\w/]|\.\w)
    | \[\d{{1,2}}(?:;\d{{1,2}})*m.{{1,80}}\[0m"""
)

events = matching(
    r"""(?:^|(?<=[\s}]))data:\ ?(?:\{\s*["']|\[DONE\]) | ^event:\ ?[\w.]+\s+data:
    | ^data:\ .*\ndata:\ .*\ndata:
    | ^[0-9a-f]:(?:["{\ufffc]).*\s[0-9a-f]:["{\ufffc]"""
)

stack_traces = matching(
    r"""Traceback\ \(most\ recent\ call\ last\) | \bFile\ (?:"[^"\n]+"|\ufffc),\ line\ \d+
    | \bat\ (?:async\ )?[\w$.<>\[\] ]{1,80}\ ?\((?:[^()\s]+:\d+:\d+|\w+\.(?:java|kt|scala):\d+)\)
    | ^\s*at\ \S+:\d+:\d+$ | \bat\ \S+\(.*\)\ in\ \S+:line\ \d+ | goroutine\ \d+\ \[running\]
    | Exception\ in\ thread\ | \.rb:\d+:in\ | \.php\ on\ line\ \d+"""
)

lost_line_breaks = matching(
    r"""\|\ ?\|\ ?:?-{3,}.{0,200}\|\ ?\|
    | [^\s\#]\ ?\#{2,4}\ [^\s\#].{0,200}[^\s\#]\ ?\#{2,4}\ [^\s\#]
    | [a-z.]2\.\ [A-Z].{0,200}[a-z.]3\.\ [A-Z] | [:：]-\ \S.{0,100}[^\s-]-\ \S"""
)

_printed_objects = matching(
    r"""\[object\ [A-Z]\w+\] | <(?:[\w.]+\ )?(?:object|function)\ (?:[\w.<>]+\ )?at\ 0x[\da-fA-F]+>
    | <Response\ \[\d+\]> | \b(?:AIMessage(?:Chunk)?|ChatCompletion\w*|Document|TextBlock
    |ChatMessage
        |AgentFinish|CrewOutput|RunResult|Choice)\(\w+= | \b(?:additional_kwargs|response_metadata)=
    | ["'](?:choices|delta|finish_reason|tool_calls|source_documents|page_content)["']:\ ?["'\[{n]
    | ["']role["']:\ ?["']assistant | \Ab["'].+["']\Z"""
)
_ENVELOPE = re.compile(
    r"""[\[(]?\{\s*(?:.{0,300}?,\s*)?(?P<quote>["'])
    (?P<key>answer|response|result|output|output_text|text|content|message|reply|generated_text
      |choices|candidates)
    (?P=quote):\s*(?:["'](?:[^"']*\ [^"']*\ |[^"']*[^\x00-\x7f])|\[\s*\{).*\}[\])]?""",
    re.VERBOSE | re.DOTALL,
)
_TAGS = (
    "p|div|span|b|i|u|em|strong|a|ul|ol|li|h[1-6]|table|tr|td|th|code|pre|font|small|mark|center"
    "|blockquote|button|html|body|script|style|sub|sup|details|summary"
)
_HTML = re.compile(
    rf"<(?P<name>{_TAGS})(?:\s[^<>]{{0,300}})?>.{{0,2000}}?</(?P=name)>|<(?P<empty>br|hr)\s?/?>"
    rf"|<(?:img|{_TAGS})\s+[a-z-]+=[^<>]{{1,300}}>|</(?:{_TAGS})>|<!DOCTYPE html",
    re.IGNORECASE | re.DOTALL,
)
_USUAL_IN_MARKDOWN = ("br", "sub", "sup", "details", "summary", "u")
_WORDS_IN_A_ROW = re.compile(
    rf"(?<![\\{{A-Za-z])[A-Za-z]{{2,}}(?:,? [A-Za-z]{{2,}}){{2}}|[{HAN}]{{4}}"
)


def objects(sample: Sample) -> Iterator[str]:
    """A printed object, or an answer that is still in the JSON that carried it."""
    yield from _printed_objects(sample)
    envelope = _ENVELOPE.fullmatch(sample.document.words)
    # A program that calls an API may well have asked for JSON.
    if envelope and (
        sample.is_rendered or envelope["quote"] == "'" or envelope["key"] == "choices"
    ):
        yield envelope[0]


def raw_html(sample: Sample) -> Iterator[str]:
    for found in _HTML.finditer(sample.prose):
        name = (found["name"] or found["empty"] or "").lower()
        if sample.is_rendered or name not in _USUAL_IN_MARKDOWN:
            yield found[0]


def prose_as_maths(sample: Sample) -> Iterator[str]:
    """Two prices in one paragraph: a page takes all between their dollar signs for a formula."""
    for block in sample.document.blocks:
        for span in block.spans:
            if span.kind != "formula":
                continue
            shown = block.text[span.start : span.end]
            tex = span.title or shown
            between_prices = tex[:1].isdigit() and block.text[span.end : span.end + 1].isdigit()
            has_words = not re.search(r"[\\=]", tex) and _WORDS_IN_A_ROW.search(tex)
            if between_prices or has_words:
                yield block.text[max(0, span.start - 12) : span.end + 12]
