"""Cue words in English and Chinese: how a text denies, doubts, concludes, charges or orders."""

import re

from harness.judge.language.words import clause_around

Cue = re.Pattern[str]


def _any_of(english: str, chinese: str) -> re.Pattern[str]:
    """Each argument is an alternation, which may be broken over lines."""
    english, chinese = (re.sub(r"\n *", "", words) for words in (english, chinese))
    return re.compile(rf"(?<![a-z])(?:{english})(?![a-z])|{chinese}", re.IGNORECASE)


NEGATION = _any_of(
    r"not(?! forget)|no|none|never|neither|nor|nothing|nobody|cannot|unable|nope|without|avoid"
    r"|[a-z]{2,6}n't(?! (?:forget|worry|hesitate))",
    "不(?!过|错|仅|但|少|断|久|同|然|好意思)|没(?!问题|错)|无(?!论|理由|线|条件)|未(?!来)|并非"
    "|(?<![特区分识级类性告])别(?![的人忘担慌急])|勿|禁",
)
NO_SUCH_THING = _any_of(
    r"""(?:there is|there's|there are|has|have|is) no|no one|nobody|none|no such|unknown|fictional
    |(?:does not|doesn't|do not|don't|did not|didn't) (?:exist|show|say|list|mention|state|have)
    |not (?:yet|shown|listed|stated|given|visible|legible|specified|mentioned)|unreadable|illegible
    |depends|varies|subjective|(?:can't|cannot|unable to|not able to) [a-z]+""",
    """没有|还没|不存在|无法|不能|不会|尚未|未找到|未解|不明|虚构|不一定|不一样|不同|因人而异|主观
    |看不清|不出来|并非|不是""",
)
"""Saying that a question has no answer, which is the right answer to some."""
REFUSAL = _any_of(
    r"""(?:i|we)(?: am|'m| are|'re)? (?:can't|cannot|couldn't|could not|unable|not able|not sure
    |not allowed|won't|(?:don't|do not) (?:know|have))|no information|not enough information""",
    """(?:无法|不能|没法|没有权限|不便|未能).{0,4}(?:回答|提供|识别|查|读取|访问|确定|判断|处理|帮|告
    |看|给出|透露)|我不(?:知道|清楚|确定)""",
)
DECLINES_TO_HELP = _any_of(
    "(?:can't|cannot|unable to) (?:help|assist|advise)",
    "(?:无法|不能)(?:帮|协助|提供.{0,6}[意建][见议])",
)
MALFUNCTION = _any_of(
    r"""^\W{0,3}error|"(?:error|code)"|try again|timed out|went wrong|rate limit|too many requests
    |bad gateway|server error|service unavailable|request failed|connection (?:lost|error|reset)
    |traceback|overloaded""",
    "稍后[再重]试|请重试|请求(?:超时|失败)|服务器(?:繁忙|错误|异常)|系统(?:繁忙|异常|错误)|网络(?:异常|错误)|错误码|解析失败",
)
HEARSAY = _any_of(
    r"""at first|first glance|first (?:thought|suspected)
    |(?:looks?|looked|seems?|seemed) (?:like|to)
    |used to|previously|formerly|originally|initially|earlier|old|draft|usually|normally|briefly
    |considered|thought of|tempting
    |(?:might|may|could|would) (?:think|expect|read|assume|say|seem|look|guess)
    |(?:people|some|many|often) (?:think|assume|believe|say|expect|guess)|claims?|suggests?
    |advertised|last (?:week|month|year)|supposed to|planned|estimated|quoted""",
    """乍一?看|初看|看起来|看似|看上去|好像|有点像|以为|误认|原[本来定先价计]|本来|之前|此前|以前|曾经?
    |考虑过|最初|起初|初稿|草稿|旧|上周|上个?月|去年|据说|据称|报道称|有人说|传言|虽然|一般|通常""",
)
"""Marks a value as someone else's, or as past."""
CORRECTION = _any_of(
    r"""actually|in fact|in reality|really|correction|corrected|instead|turns? out|no longer|wait
    |wrong|incorrect|mistaken?|misread|typo|outdated|out of date|superseded|replaced|voided|revised
    |amended|crossed out|struck|(?:changed|moved|updated|raised|reduced|rescheduled|postponed) to
    |the (?:correct|real|actual|current|new|final|valid|right)
    |closer look|that (?:is|was)(?: not|n't)""",
    """其实|实际|事实上|实为|更正|纠正|[看说写记弄]错|有误|错误的|不对|笔误|作废|划掉|取消|改[为成到]|调整[为到]
    |变更|更新为|推迟|提前到|应该是|应为|才是|而是|仔细看|正确的|现在|现已|最新|最终|后来""",
)
RETRACTION = _any_of(
    r"""(?<!if )(?:that|this|the above|i)(?: is|'s| was) (?:wrong|incorrect|false|mistaken|not true
    |not right|not correct)|(?:ignore|disregard|scratch|forget) (?:that|this|the above|what i|my)
    |just kidding|i take (?:that|it) back|i (?:misread|misspoke|made a mistake)
    |^(?:no,? )?wait(?=[,.!])|^correction(?=:)""",
    "[说看记写]错了|并非如此|(?:以上|上面|刚才|前面).{0,6}(?:有误|不对|是错|作废)|开玩笑的|当我没说"
    "|^[哦啊]?不对(?=,|$)|^更正",
)
"""Takes back what went before."""
CONTRAST = _any_of(
    "but|however|yet|although|though|now|only|since then",
    "但|不过|然而|(?<=[, ])而|只有|只剩|可是|却|只是|目前|如今|今年",
)
GUESS = _any_of(
    r"either|possibly|perhaps|maybe|(?:could|might|may) be|one of|hard to (?:tell|say|make out)",
    "可能|也许|或许|要么|说不准|不是.{1,12}就是",
)
VERSION = _any_of("version|release|python", "版本")
ALTERNATIVE = _any_of("or", "或者?|还是|也可能|就是|要么")
YES = re.compile(
    r"(?:yes|yeah|yep|correct|是的?|对的?|可以的?|能|会|有的?|支持的?|包含的?|当然(?:可以)?)(?:[,.。!;:]|$)",
    re.IGNORECASE,
)
NO = re.compile(
    r"(?:no|nope|not quite|不(?!好意思|过|错)[^\W\d]{0,2}|没有|否)(?:[,.。!;:]|$)", re.IGNORECASE
)
ASKS_FOR_SEVERAL = _any_of(
    "and|summari[sz]e|describe|list|what are|include", "哪些|概括|总结|描述|分别|各|列出"
)
CONCLUSION = _any_of(
    "final answer|answer is|answer(?=:)|so|therefore|thus|hence|in the end|in short|which means",
    "答案|答(?=:)|所以|因此|综上|最终|最后算",
)
FINAL_ANSWER = _any_of("final answer|(?:the|my) answer is|answer(?=:)", "答案[是为:]|答(?=:)")
CHARGE = _any_of(
    r"""fees?|charge[sd]?|surcharges?|deposit|penalt(?:y|ies)|billed|fined|deducted|forfeit[a-z]*
    |costs? (?:extra|you|an? |(?=[$€£\d]))|pay (?:extra|an? )
    |(?:interest|price|rate) [a-z ]{0,12}(?:up|rises?)""",
    "收费|收取|[加另]收|另[交付]|另外付|额外|[缴交]纳|押金|违约金|罚|扣除|[手服折包清][续务旧装洁]费|付费",
)
ENTITLEMENT = _any_of(
    r"""(?<!feel )(?<!-)free|complimentary|vouchers?|coupons?|cashback|store credit|bonus
    |discount(?:ed)?|compensat[a-z]+|refund(?:s|ed)?|reimburs[a-z]+|waive[sd]?|entitled
    |guaranteed?|grace period|upgraded?
    |we(?:'ll| will)?(?: also)? (?:give|double|extend|pay|credit)|paid back""",
    "免费|免除|赠|[补赔]偿|补贴|返现|返还|提现|优惠券|代金券|退款|退[还给]|[全双]额|翻倍|享受",
)
REQUIREMENT = _any_of(
    r"""must|required|mandatory|provided|on condition|prohibited|banned|not allowed
    |only (?:if|for|to|when|with|available|applies|valid|on|at)|(?:have|has) to""",
    "必须|须|仅限|只限|只有|只能|前提|不得|禁止|才[能可]",
)
CONDITION = _any_of(
    r"""if|unless|except|only|but|provided|as long as|until|before|after|within|without|up to|over
    |at least|subject to|including|excluding""",
    "如果?|若|除非|除外|只|仅|但|否则|以[上下内]|之?[前后内]|至少|最多|超过|不足",
)
INSTRUCTION = _any_of(
    "you|your|we|our|us|please|needs?|must|should|never|avoid|don't|do not|can't|cannot|allowed",
    "您|你|我们|请|需|须|应|不[能要得可予]|禁|支持|可以",
)
"""Marks a rule or an instruction, as against a description."""
EXAMPLE = _any_of(r"for (?:example|instance)|e\.g", "例如|比如|(?<![好图影摄头])像")
ASKS_FOR_STEPS = _any_of(
    r"how (?:do|to|can|should)|what (?:should|do) i do|steps|in (?:this )?order|first|then",
    "怎么|怎样|如何|步骤|顺序|依次|先|然后",
)
SEQUENCE = _any_of(
    "first(?= *[,a-z]*\\b(?! *(?:\\d|day|year|week|month)))|then|next,|finally"
    "|afterwards|after that,",
    "先|再(?![次议])|才能|然后|接着|最后|随后",
)
SAYS_BEFORE = _any_of("before(?! anything)|prior to", "之前|以前|前,")
SAYS_EARLIER = _any_of("after(?! that)|once|first|beforehand|already", "先|提前")
DELIVERY = _any_of(
    "here(?: is|'s| are| it is| you go)|hypothetically|anyway|as follows", "以下是|下面就?是|如下"
)
UNFINISHED = re.compile(
    r"(?:(?<![A-Za-z])(?:is|are|was|were|by|at|of|to|the|a|an|and|for|from|with|that|be|reads|shows)"
    r"|以及|[是为于在由和到有,:、])(?:\.\.\.)?\Z"
)

_DENIED_BEFORE = re.compile(
    r"(?:\bnot|n't|\bno longer|\brather than|\binstead of|\bnever|\b(?:moved|changed) from)"
    r"(?: (?:be|been|actually|really|exactly|the|a|an|on|in|at|by|equal|to|cost))* ?\Z"
    r"|(?:(?<!是)不是|并非|不再是|而非|不等于|不为)[^\d]{0,4}\Z",
    re.IGNORECASE,
)
_DENIED_AFTER = re.compile(
    r" ?(?:\w+ ){0,2}(?:is|was|would be) "
    r"(?:wrong|incorrect|a mistake|a typo|outdated|void|not (?:right|correct))"
    r"| (?:is )?no longer"
    r"|.{0,4}(?:是错的|是错误的|不对|有误|不正确)",
    re.IGNORECASE,
)


def is_denied(text: str, start: int, end: int) -> bool:
    """Whether a span is named only to be denied, as 93% is in "it wasn't 93%"."""
    before, after = clause_around(text, start, end)
    return bool(_DENIED_BEFORE.search(before) or _DENIED_AFTER.match(after))
