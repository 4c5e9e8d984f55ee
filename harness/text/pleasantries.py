"""Sentences that are polite and say nothing: greetings, thanks, good wishes and offers of help."""

import re

_REST = r"[^,;:，；：]{0,90}"
"""The rest of one clause. A second clause could hold a fact."""

_KINDS = {
    "greeting": r"(?:hi|hello|hey|good (?:morning|afternoon|evening)|dear|welcome)"
    r"(?: there| back| again| customer)?|(?:您|你|大家)好[呀啊]?|亲爱?的?|嗨|尊敬的[客用]户"
    r"|welcome to [\w' ]{1,30}|(?:这里|我)是[^，；：]{0,12}(?:客服|助手)",
    "readiness": r"sure(?: thing)?|certainly|of course|absolutely|okay|ok|alright|got it|no problem"
    r"|no worries|don't worry|good news|here you go|that's (?:it|all(?: there is to it)?)"
    rf"|(?:i'm |i am |i'd be |we're |always )?(?:happy|glad) to (?:help|assist|explain){_REST}"
    r"|i can help(?: you)? with that"
    rf"|(?:let me|let's) (?:check|look|see|explain|go|walk|break){_REST}"
    r"|好的|好嘞|当然|没问题|收到|别担心|不用担心|请放心|别着急|很高兴[为能].{0,12}"
    r"|(?:让?我来?|这就|马上)[帮为][您你].{0,10}",
    "search": rf"i(?:'ve| have)? (?:looked|checked|searched|reviewed|found the relevant){_REST}"
    r"|我已?经?(?:帮[您你])?(?:查看|查阅|查询|查|看)了[^，；：]{0,12}",
    "praise": r"(?:that's |that is |what )?(?:an? )?(?:great|good|excellent|fair) question"
    r"|(?:great|good|excellent) choice(?: for \w+)?"
    r"|(?:we're|i'm) (?:so )?glad to have you[\w ]{0,12}"
    rf"|congratulations{_REST}|(?:这是个|这是一个)?好问题|问得好|恭喜.{{0,10}}",
    "thanks": rf"(?:many )?(?:thanks|thank you)(?: (?:so|very) much| again)?(?: for{_REST})?"
    r"|you're welcome|(?:非常|再次)?(?:感谢|谢谢|多谢)[^，；：]{0,16}|不客气",
    "sympathy": rf"(?:i'm |i am |we're )?(?:so |very |really )?sorry (?:to hear|for|about){_REST}"
    rf"|(?:i|we) apologi[sz]e for{_REST}|i (?:completely )?understand (?:how|your){_REST}"
    r"|(?:[很非]常?)?抱歉给?[您你].{0,12}(?:不便|影响|困扰|麻烦)|给[您你]带来.{0,10}|敬?请谅解"
    r"|我?(?:非常|很)?理解[您你].{0,10}",
    "wish": rf"(?:i |we )?hope{_REST}|enjoy{_REST}|(?:good|best of) luck{_REST}|take care"
    r"|have an? \w+ \w+|have fun(?: \w+)?"
    r"|see you soon|stay safe|drive safely|get well soon"
    r"|(?:we|i) look forward to \w+ you\w*(?: \w+){0,2}"
    r"|期待[^，；：]{1,10}|注意安全|欢迎[您你]?[^，；：]{0,8}(?:光临|来.{0,2}|加入|使用)"
    r"|safe travels|happy \w+ing|(?:best|kind) (?:regards|wishes)|cheers"
    r"|希望[^，；：]{0,20}(?:帮助|帮到[您你]|有用|解答.{0,6})|祝[^，；：]{1,16}",
    "offer": rf"(?:please |just )?(?:let (?:me|us) know (?:if|whether|how){_REST}"
    rf"|(?:feel free|(?:don't|do not) hesitate) to "
    rf"(?:ask|reach out|contact|get in touch|let){_REST}"
    r"|ask(?: away| me)?|let (?:me|us) know|reach out|get in touch)|i'm (?:always )?here to help"
    r"|(?:if|should) (?:you (?:have|need) (?:any|more|further|other|anything)|there's anything)"
    rf"{_REST}|(?:is there )?anything else{_REST}"
    rf"|(?:would you like|do you want|shall i|want me){_REST}"
    rf"|(?:how|what else) (?:else )?(?:can|may) i (?:help|assist|do){_REST}"
    r"|does (?:that|this) help"
    rf"|(?:i'm here|(?:just )?(?:say the word|ask(?: me)?)) (?:if|any ?time){_REST}"
    rf"|tell me if you'd like{_REST}"
    rf"|i can (?:also )?(?:go into|explain|give you) (?:more|further){_REST}"
    r"|(?:(?:如果?|若)[您你]?还?(?:有|需要?)|还?有(?=.*随时))(?:任何|其[他它]|更多|别的|什么)?"
    r"(?:疑问|问题|需要|帮助|了解更多)[^，；：]{0,14}"
    r"|(?:欢迎|请|可以)?随时[^，；：]{0,10}(?:问|联系|咨询|告诉|告知|找)[^，；：]{0,6}"
    r"|(?:请问)?[您你]?还有(?:什么|其[他它]|别的)[^，；：]{0,14}[吗么呢]|需要我[^，；：]{0,20}吗",
}
_PLEASANTRY = re.compile("|".join(f"(?:{pattern})" for pattern in _KINDS.values()), re.IGNORECASE)
_OFFER_IF_WANTED = re.compile(
    r"如果?[您你]?有?需要[^，；：]{0,16}，(?:请?随时告诉我|我可以[帮为][您你][^，；：]{0,16})"
)
_CLAUSE_BREAK = re.compile(
    r"[,，;；](?: and\b)?| [-–—] |—| and (?=(?:i|have|enjoy|let|thank)\b)", re.IGNORECASE
)
_DECORATION = re.compile(r"^\W+|[\W哦呢哈]+$")
_TURNS_TO_FACT = re.compile(
    r"\d|\bbut\b|\bbecause\b|\bthat (?:the|your?|it|we)\b|\band (?:the|your?|it|found|there)\b|但",
    re.IGNORECASE,
)


def is_pleasantry(sentence: str) -> bool:
    """Whether every clause is one. A sentence with a digit never is."""
    if _TURNS_TO_FACT.search(sentence):
        return False
    if _OFFER_IF_WANTED.fullmatch(_DECORATION.sub("", sentence)):
        return True
    clauses = (
        _DECORATION.sub("", part) for part in _CLAUSE_BREAK.split(sentence.replace("’", "'"))
    )
    return all(_PLEASANTRY.fullmatch(clause) for clause in clauses if clause)
