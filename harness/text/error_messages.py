"""Telling an error message from an answer, by its words alone.

An error message has a fixed form, and the form starts a line or a sentence. An answer that explains
an error puts it inside a sentence, in quotes or in code, or was asked for it.
"""

import json
import logging
import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from harness.records.document import Document
from harness.text.cues import cue

log = logging.getLogger(__name__)


class ErrorMessage(NamedTuple):
    cause: Literal["app_error", "overload"]
    text: str


_SIGN = r"[^\w\u0400-\u04ff\u3040-\ud7af]"
_END = r"(?= ?(?:[.!:;,(\[{。]|[-–—] |$))"
_NOW = r"(?: (?:right now|now|at (?:the moment|this time|present)|for now|just now|temporarily))?"
_MACHINE = r"""(?:(?:the|our|this|that|my|all|your|an?) )?
    (?:(?:ai|llm|language|chat|upstream|backend|remote|requested|selected|model|openai) )?
    (?:servers?|service|system|models?|assistant|backend|api|llm|ai|(?:chat)?bot|engine|provider
    |endpoint|agent|app(?:lication)?|upstream|chat)"""
_OUR_WORK = r"""(?:(?:your|the|this|that|an?|my|any) )?(?:(?:valid|chat|ai|model) )?
    (?:request|message|response|reply|answer|query|question|prompt|input|completion|stream
    |conversation)s?"""
_STATUS_TEXT = r"""(?:bad request|unauthori[sz]ed|forbidden|not found|request time-?out
    |method not allowed|(?:payload|request entity|content) too large
    |unprocessable (?:entity|content)
    |too many requests|internal (?:server )?error|bad gateway|service (?:temporarily )?unavailable
    |gateway time-?out|(?:client|server) error|payment required)"""
_PART = r"""(?:api|server|internal|network|connection|request|http|llm|model|system|fatal|unexpected
    |unknown|stream(?:ing)?|openai|azure|anthropic|ollama|auth(?:entication)?|application|backend
    |proxy
    |runtime|service|chat|upstream|timeout|provider|agent|generation|unhandled|uncaught|gateway)"""
_ZH_MACHINE = (
    "(?:当前|上游|后端|内部|AI ?|智能)?"
    "(?:服务器?|服务端|系统|网络|大?模型|接口|API ?|后端|助手|机器人|上游)"
    "(?:服务)?"
)
_ZH_END = r"[了啦]?(?= ?(?:[。.!,:;(~]|请|$))"

_OPENING = cue(
    rf"""{_SIGN}*+(?:(?:(?:i'm |i am |we're |we are )?(?:so |very )?sorry|(?:my |our )?apologies
    |(?:i|we) apologi[sz]e|oops|whoops|uh.oh|hm+|unfortunately|warning
    |(?:assistant|bot)(?! is\b)
    |[非很十]?[常分]?抱歉|对不起|不好意思|哎呀|糟糕|亲|提示){_SIGN}++(?:but )?){{0,2}}
    (?:(?:it )?(?:looks|seems) (?:like|that) )?"""
)
_FORMS = {
    "error label": rf"""(?:{_PART} ){{0,3}}(?:error|err)(?: (?:code|message))?
    (?: ?[#(]?\d{{3,5}}\)?)?
        (?: ?[:\]!] ?| [-–—] |\.?$| \({_STATUS_TEXT})
        |(?:{_PART} ){{1,3}}(?:error|exception|failure){_END}
        |error [45]\d\d {_STATUS_TEXT}{_END}
        |error (?:while |when |during |in |from )?
    (?:generating|processing|calling|connecting|fetching
        |communicating|getting|streaming|invoking|contacting|sending|retrieving|running|occurred)\b
        |time-?out: (?={_MACHINE} |{_OUR_WORK} |no )
        |(?:{_ZH_MACHINE}|内部|未知|请求)?(?:错误|报错|出错)(?:信息|代?码)? ?\d* ?[:\]】]""",
    "exception": r"""(?:uncaught )?(?-i:(?:\w+\.)*[A-Z]\w*(?:Error|Exception|Timeout))(?::|\(|$)
        |exception: (?=.*(?:api|http|model|token|connect|timed? ?out|\b[45]\d\d\b))
        |traceback \(most recent call last\)|\[?errno -?\d+|(?:connect |read )?(?-i:E(?:CONN[A-Z]+
        |TIMEDOUT|NOTFOUND))|httpS?connectionpool\(
        |cannot read propert(?:y|ies) .{0,30}of (?:undefined|null)|'\w+' object (?:has no|is not)
        |unexpected (?:token .{1,40}json|end of json)|list index out of range""",
    "HTTP status": rf"""(?:http(?:/[\d.]+)? )?
    (?:status(?: code)?:? )?[45]\d\d\W{{1,3}}{_STATUS_TEXT}
        (?:{_END}| for url| nginx)
        |http(?: error| status)?\W{{1,3}}(?:status:? )?[45]\d\d{_END}
        |(?!not found|forbidden|payment){_STATUS_TEXT}{_END}
        |(?:{_MACHINE} )?(?:request failed|responded|returned|failed) (?:with )?(?:an? )?(?:http )?
        (?:status|error)(?: code| of)?:? [45]\d\d|(?:client|server) error '[45]\d\d
        |upstream connect error|no healthy upstream""",
    "something went wrong": rf"""(?:something|somewhere something)
    (?: has| seems to have)? (?:went|gone)
        (?: \w+ly)? wrong|(?:an? )?(?:\w+ ){{0,2}}(?:error|exception|problem)(?: has)? occurr?ed
        |there (?:was|has been|is|seems to be) an? (?:\w+ )?(?:error|problem|issue|glitch)
        |(?:i|we|{_MACHINE})(?:'ve| have| has)? (?:encountered|ran into|run into|hit|experienced
        |had|returned) (?:an?|some) (?:\w+ )?(?:error|problem|issue|snag|glitch)s?
        |(?:i|we)(?:'m|'re| am| are)(?: currently)? (?:having|experiencing) (?:some |a )?
        (?:technical )?(?:trouble|difficult(?:y|ies)|issues?|problems?)""",
    "could not answer": rf"""(?:(?:i|we)(?: was| were| am| are|'m|'re)? )?(?:currently )?
        (?:failed to|unable to|not able to|could ?n[o']t|can ?not|can't)
        [ ](?:(?:generate|get|fetch|load|send|receive|produce|parse) {_OUR_WORK}
        (?: from {_MACHINE})?{_NOW}{_END}|(?:reach|contact|connect to|call) {_MACHINE}{_NOW}{_END})
        |(?:(?:we|{_MACHINE})(?: was| were)? )?(?:failed to|unable to|could ?n[o']t)
        [ ](?:fetch|connect|respond|(?:process|complete|handle) {_OUR_WORK}){_NOW}{_END}
        |(?:{_OUR_WORK}|{_MACHINE} (?:call|request))
        [ ](?:has )?(?:failed(?: to (?:send|load|generate))?|timed out|(?:was )?(?:aborted
        |interrupted)|could ?n[o']t be (?:generated|processed|completed|sent)){_NOW}(?:{_END}| after
    | with)
        |(?:no|empty|invalid) (?:response|reply)(?: (?:was )?(?:received|generated|returned)
        (?: from {_MACHINE})?| from {_MACHINE}){_END}
        |(?:(?:generation|fetch|load|authentication|inference) failed|socket hang up|read timed out
        |(?:the )?(?:network )?connection(?: to {_MACHINE})?
    (?: was| has been)? (?:failed|lost|refused
        |reset|timed out|closed|interrupted|aborted)(?: by peer| unexpectedly)?){_END}
        |(?:the )?response was filtered due to|{_MACHINE} (?:did ?n[o']t respond|took too long)
        |agent stopped due to|recursion limit of \d+ reached""",
    "out of service": rf"""{_MACHINE}(?: is| are|'s)? (?:(?:currently|temporarily|too|very) ){{0,2}}
        (?:unavailable|not available|unreachable|overloaded|busy|down|offline|not responding
        |(?:at|over) capacity|(?:experiencing|under) (?:\w+ )?(?:high|heavy) \w+)
        (?: with other requests)?{_NOW}{_END}|overloaded{_END}
        |(?:i|we)(?:'m|'re| am| are)(?: currently)? (?:(?:experiencing|receiving|getting)
        [ ](?:\w+ )?(?:high (?:demand|traffic|load)|too many (?:requests|messages))
    |(?:at|over) capacity
        |overloaded|temporarily unavailable){_NOW}{_END}""",
    "over a limit": rf"""(?:api )?(?:rate.?limit|quota|usage limit|token limit
    |context (?:length|size|window)
        |resource)(?: has been| was| is)? (?:exceeded|reached|exhausted|hit)(?:{_END}| for )
        |rate.?limited{_END}|you(?:'ve| have)? (?:exceeded|reached|hit) (?:your|the|our)
        [ ](?:current quota|(?:\w+ )?(?:rate|message|usage|request) (?:limit|cap|quota)
        |(?:\w+ )?(?:quota|limit) of \d+ (?:messages|requests|questions|tokens))
        |you(?:'re| are) (?:being rate.?limited|sending (?:\w+ )?too (?:fast|quickly|many))
        |too many (?:concurrent )?(?:requests|messages)(?:{_END}| in )|insufficient[_ ]quota
        |this model's maximum context length|requests to the \w+ operation under""",
    "bad set-up": rf"""(?:incorrect|invalid|missing|no) (?:\w+ )?(?:x-)?api[ _-]?key
        (?: (?:provided|found|configured))?{_END}
        |(?:\w+[ _])?api[ _]?key (?:is )?(?:not (?:valid|set|found|configured)|invalid
    |missing){_END}
        |(?:the )?model \S+ (?:does not exist|(?:was )?not found)|model not found
        |your credit balance is too low|access denied due to invalid subscription""",
    "no access": rf"""(?:(?:your|the|this) )?(?:(?:login|chat|access|auth\w*) )?(?:session|token)
        [ ](?:has |is )?(?:expired|timed out|invalid){_END}
        |(?:invalid|missing|bad) (?:(?:auth\w*|access|bearer) )?(?:credentials|token){_END}
        |(?:not authenticated|authentication required|insufficient balance|out of credits)\W*$
        |credit limit reached for this (?:workspace|organi[sz]ation|project|key)
        |您?的?(?:登录|会话|令牌|token ?)(?:状态|信息)?已?(?:过期|失效|超时){_ZH_END}
        |(?:未经?授权的?(?:访问|请求)|身份验证失败)[。!]?$""",
    "Chinese": rf"""{_ZH_MACHINE}(?:当前|目前|暂时|似乎|好像|正在?|有点|内部|连接|请求|调用|响应
    |处理|出现了?|发生了?)*
        (?:繁忙|忙碌?|异常|错误|出错|故障|超时|失败|不可用|过载|无响应|开了?小差|不给力|崩溃|中断
    |负载(?:过高|已饱和)
        |无法(?:响应|连接|访问|使用)|出了[点些]?小?(?:问题|状况)|走神)(?:中)?{_ZH_END}
        |(?:请求|连接|响应|调用|生成|鉴权|认证|(?:消息)?发送|获取(?:回答|回复|响应)
    |(?:回答|回复|内容)生成
        |生成(?:回答|回复)|调用(?:大?模型|接口))(?:失败|超时|异常|出错|错误|中断|已断开){_ZH_END}
        |(?:在?(?:处理|生成|获取|调用).{{0,10}}时,?|我们?)?(?:发生|出现|遇到|出)了?
    (?:一[个些点]|[点些])?
        (?:未知|内部|意外|技术)?的?(?:错误|异常|故障|(?<=[点些术])小?问题){_ZH_END}
    |(?:出错[了啦]|未知错误|内部错误){_ZH_END}
        |您?的?(?:当前)?(?:请求|操作|提问|访问|调用)(?:次数|频率|人数|速度|量)?(?:过于|太|过)
    (?:频繁|多|快|高|大){_ZH_END}
        |您?(?:今[日天])?的?(?:对话|提问|请求|调用)次数已(?:达到?上限|用[完尽]){_ZH_END}
        |当前(?:使用|排队|咨询)人数[过较太]多,请稍|(?:已?触发|已被)限流
    |(?:API ?|令牌|调用)(?:额度|配额)(?:不足|已用[完尽])
        |无效的 ?(?:API ?(?:key|密钥)|令牌)|API ?(?:key|密钥) ?(?:无效|错误|未配置){_ZH_END}
        |(?:暂时)?无法(?:连接到?{_ZH_MACHINE}|(?:生成|获取)(?:回答|回复|响应)){_ZH_END}""",
    "other languages": rf"""(?:es ist )?ein fehler (?:ist )?aufgetreten{_END}
        |une erreur (?:s'est produite|est survenue){_END}
    |(?:se ha producido|ha ocurrido) un error{_END}
        |ocorreu um erro{_END}|エラーが発生しました|오류가 발생했습니다
    |[Пп]роизошла ошибка{_END}""",
}
_FORM_PATTERNS = {name: cue(source) for name, source in _FORMS.items()}
# "Something went wrong with your payment" is an answer. It is an error if it goes on like this.
_NAMES_NO_OTHER_SUBJECT = cue(
    rf"""(?: (?:on (?:our|my) (?:end|side)|here|there))?{_NOW}(?:{_END}| (?:and|please|so)
    [ ]| (?:while|when|during|in|with) (?:trying to )?
    (?:{_MACHINE}|{_OUR_WORK}|streaming|generation)\b
    | (?:(?:while|when) )?(?:i was )?(?:trying to )?(?:respond|answer|think|connect|communicat)
    | (?:(?:while|when) )?(?:i was )?(?:trying to )?\w+ (?:{_OUR_WORK}|{_MACHINE}|that)\b)"""
)
_TRY_AGAIN = cue(
    r"""\b(?:try|retry|come back)(?: \w+){0,3} (?:later|shortly
    |in (?:a (?:few|moment|minute|bit|while)|\d+ s))
    |稍[后候等].{0,4}(?:再试|重试|再来)"""
)
_FAILURE = cue(
    rf"""\b{_MACHINE}\b.{{0,40}}\b(?:error|fail|unavailable|busy|overload|down|timed? ?out
    |maintenance
    |taking a break|trouble|problem|issue|too long|not respond|did ?n[o']t respond)
    |technical (?:issue|problem|difficult)
    |\b(?:unable to|can ?not|can't|could ?n[o']t) (?:\w+ {_OUR_WORK}|respond|answer)
    |high (?:demand|traffic)
    |{_ZH_MACHINE}.{{0,12}}(?:忙|异常|错误|故障|超时|失败|维护|升级|不稳定|问题|拥挤)
    |无法(?:处理您?的?请求|响应|回[答复])
    |^{_SIGN}*(?:please |请)?(?:try again|稍[后候])"""
)
_TECHNICAL = cue(
    r"""\b(?:api.?key|openai|anthropic|litellm|azure|ollama|llm|rate.?limit|quota|upstream|nonetype
    |context (?:length|size|window)|econn\w+|errno|request.?id|status code|error code: \d{3} -)
    |\b(?:connection|network|stream|server|internal) (?:\w+ )?
    (?:error|lost|reset|closed|failed|refused)
    |timed out|failed to fetch|overloaded|服务器?(?:内部)?(?:错误|异常|繁忙)
    |(?:网络|连接)(?:错误|异常|中断|超时)"""
)
_OVERLOAD = cue(
    r"""\b(?:429|503|529)\b|rate.?limit|too many|overload|capacity|\bbusy\b|(?:high|heavy) (?:demand
    |traffic|load|volume)|too (?:fast|quickly)|service (?:is )?(?:\w+ )?unavailable
    |resource.{0,10}exhausted
    |(?:message|usage|request) (?:limit|cap)|限流|频繁|忙|过载|负载|拥挤
    |(?:人数|次数|频率|请求|量)[过较太][多高快大]"""
)

_TROUBLE = cue(
    r"""error|exception|fail|wrong|mistake|\bbugs?\b|crash|traceback|time[sd]? ?out|invalid
    |unavailable
    |not (?:found|working)|outage|busy|limit|denied|unauthori|forbidden|\bdown\b|\b[45]\d\d\b
    |status code
    |错|异常|失败|故障|繁忙|超时|限流|频繁|状态码|不可用"""
)
_ASKS_FOR_WORDING = cue(
    r"""\b(?:translate|rewrite|rephrase|reword|write|draft|suggest|wording|example|mean|stand for
    |explain
    |say|says|said|show|shown|display\w*|print\w*|returns?|raise[sd]?|throws?|thrown|logs?|read|find
    |spot)\b
    |\b(?:what|which)(?:'s| is| was| are)?(?: \w+){0,3} (?:error|exception|status|message|code)
    |what(?:'s| is| went) wrong|翻译|写|文案|意思|含义|显示|提示|返回|抛出|日志|找出|什么(?:错|异常)
    |哪里.?错|是什么"""
)
_ASKS_WHAT_IS_THERE = cue(
    r"""what (?:does|will|would|happens|is the (?:output|result))\b.*(?:[`(=\[]|python|javascript)
    |\b(?:run|execute|evaluate)\b.*[`(]|screenshot|transcribe|proofread|grammar
    |(?:check|review|correct)
    [ ](?:this|my) (?:sentence|code|text|query)|\b(?:this|the) (?:image|picture|dialog|screen|log)\b
    |截图|图[中里片]|运行|输出什么|病句|语法|判断|对吗|对不对|是否正确|true or false"""
)
_ASKS_ABOUT_AN_OUTAGE = cue(
    r"""\bwhy\b.*(?:n't|not|fail|error|down)|\b(?:down|outage|maintenance|not working|status of)\b
    |为什么.*(?:不|失败|错)|怎么.*不[了上开]|故障|维护"""
)
_ASKS_ABOUT_ACCESS = cue(
    r"""\bwhy\b|\b(?:log|sign)\w* ?(?:in|out|me)\b|session|token|declin|reject
    |为什么|怎么回事|登录|退出|会话"""
)
_SUBJECTS = {"try again later": _ASKS_ABOUT_AN_OUTAGE, "no access": _ASKS_ABOUT_ACCESS}
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans("’\xa0", "' ")
_SENTENCE_START = re.compile(r"(?<=[.!?。])\s*+(?=[^\s\"')])|\n|\s(?=[\[(⚠❌]|Error:)")
_LONGEST_NOTICE = 400
"""In characters. A longer answer that starts like a notice goes on to answer."""
_LONGEST_LINE = 600


def error_message_in(
    document: Document, question: str = "", expected: Sequence[str] = ()
) -> ErrorMessage | None:
    """The error message that stands in place of the answer, or that cuts it short.

    `expected` holds the texts that the case expects. A case may expect an error message.
    """
    question, expected = _normal(question), [_normal(text) for text in expected]
    for form, line in _candidates(document):
        if reason := _why_it_is_an_answer(form, line, question, expected):
            log.debug("not an error message, as %s: %r", reason, line)
            continue
        log.debug("an error message, by the form %r: %r", form, line)
        shown = _words(document)[-len(line) :]
        return ErrorMessage("overload" if _OVERLOAD.search(line) else "app_error", shown)
    return None


def _words(document: Document) -> str:
    return "\n".join(block.words for block in document.blocks if block.text.strip()).strip()


def _normal(text: str) -> str:
    return text.translate(_NARROW)


def _candidates(document: Document) -> Iterator[tuple[str, str]]:
    """Each form that the answer has, with the text from there on."""
    blocks = [block for block in document.blocks if block.text.strip()]
    if not blocks:
        return
    whole = _normal(_words(document))
    if blocks[0].kind == "code" and _is_error_object(whole):
        yield "error object", whole
    # A table, a list or code that the answer opens with is there to explain something.
    explains = any(block.kind == "table_row" for block in blocks) or (
        blocks[0].kind in ("code", "list_item") and len(blocks) > 1
    )
    is_short = len(whole) <= _LONGEST_NOTICE
    form = _form_of(whole)
    is_machine_text = form in ("error label", "exception") and (
        len(blocks) == 1 or "Traceback (" in whole
    )
    if form and not explains and (is_short or is_machine_text or _TECHNICAL.search(whole[:200])):
        yield form, whole
    if is_short and not explains and _TRY_AGAIN.search(whole) and _FAILURE.search(whole):
        yield "try again later", whole
    last = blocks[-1]
    is_introduced = len(blocks) > 1 and blocks[-2].text.rstrip().endswith((":", "："))
    if last.kind in ("paragraph", "heading") and not last.quoted and not is_introduced:
        yield from _closing_errors(whole, len(whole) - len(_normal(last.words).strip()))


def _closing_errors(whole: str, last_block: int) -> Iterator[tuple[str, str]]:
    """A stream that breaks leaves half an answer, and then the error."""
    since = max(last_block - 1, len(whole) - _LONGEST_NOTICE, 0)
    for boundary in _SENTENCE_START.finditer(whole, since):
        before, rest = whole[: boundary.start()].rstrip(), whole[boundary.end() :]
        form = None if before.endswith(":") else _form_of(rest)
        if form == "exception" and "Traceback (" in whole:
            continue  # After an answer, a stack trace is debris, which `intact` reports.
        is_plain = _TECHNICAL.search(rest) or re.search(r"try again|重试|再试", rest, re.IGNORECASE)
        if form and (is_plain or form in ("something went wrong", "could not answer")):
            yield form, rest


def _form_of(text: str) -> str | None:
    line = text[:_LONGEST_LINE].partition("\n")[0]
    opening = _OPENING.match(line)
    start = opening.end() if opening else 0
    if start == len(line) and "\n" in text[:_LONGEST_LINE]:  # A title such as "Oops!"
        return _form_of(text.partition("\n")[2]) if line else None
    if re.search('["“「]', line[:start]):
        return None
    for name, pattern in _FORM_PATTERNS.items():
        found = pattern.match(line, start)
        if found and name == "something went wrong":
            found = _NAMES_NO_OTHER_SUBJECT.match(line, found.end())
        if found:
            return name
    return None


def _is_error_object(text: str) -> bool:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        return False
    data = data[0] if isinstance(data, list) and len(data) == 1 else data
    if not isinstance(data, dict):
        return False
    status = data.get("status") or data.get("statusCode") or data.get("code")
    message = (
        data.get("detail") or data.get("message") or data.get("msg") or data.get("errorMessage")
    )
    return bool(
        isinstance(data.get("error"), dict | str) and data["error"] and len(data) <= 6
    ) or bool(
        isinstance(message, str)
        and (re.fullmatch(r"[45]\d\d|error", str(status)) or len(data) == 1)
        and (status or _TROUBLE.search(message))
    )


def _why_it_is_an_answer(form: str, text: str, question: str, expected: list[str]) -> str | None:
    line = _squeezed(text)
    for wanted in expected:
        is_a_whole_message = _form_of(wanted) and len(_squeezed(wanted)) > len("error")
        if is_a_whole_message and _overlap(wanted, text) >= 0.5:
            return "the case expects it"
        is_specific = len(wanted.split()) > 1 or not re.fullmatch("[A-Za-z]?[a-z]+", wanted)
        if is_specific and _TROUBLE.search(wanted) and _overlap(wanted, text) >= 0.8:
            return "the case expects it"
        if form == "error object" and wanted in ("error", "detail", "message", "code", "status"):
            return "the case expects such an object"
    if line in _squeezed(question):
        return "the question has the same words"
    # A fault of the bot's own service is an error even when the question is about errors.
    unasked = [
        word for word in _TECHNICAL.findall(text) if _squeezed(word) not in _squeezed(question)
    ]
    if any(
        re.match(r"(?i)api.?key|openai|anthropic|litellm|ollama|error code", w) for w in unasked
    ):
        return None
    if form in _SUBJECTS and _SUBJECTS[form].search(question):
        return "the question is about such a state"
    if "model" in question and re.match(r"(?i)\W*th\w+ model is [\w ]*available", text):
        return "the question is about a product's model"
    is_chat_notice = form != "exception" and (
        form in ("something went wrong", "try again later") or _TRY_AGAIN.search(text)
    )
    if _TROUBLE.search(question) and _ASKS_FOR_WORDING.search(question):
        wants_a_notice = re.search(
            r"(?i)message|text|notice|transl|word|提示|文案|翻译|消息", question
        )
        if wants_a_notice or not is_chat_notice:
            return "the question asks for an error's words"
    if _ASKS_WHAT_IS_THERE.search(question) and not is_chat_notice and not unasked:
        return "the question asks what something shows"
    return None


def _squeezed(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _overlap(part: str, whole: str) -> float:
    """The share of the part's runs of three characters that the whole also has."""
    part, whole = _squeezed(part), _squeezed(whole)
    runs = [part[at : at + 3] for at in range(max(1, len(part) - 2))]
    return sum(run in whole for run in runs) / len(runs)
