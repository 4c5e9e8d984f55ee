"""How well the sources that an answer shows support each of its sentences.

The text judge's alignment is used the other way round: the answer's sentences are the facts, and
the sources are searched for their evidence.
"""

import logging
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from harness.judge.language import cues
from harness.judge.language.clause_roles import ClauseRoles
from harness.judge.language.spelling import folded
from harness.judge.language.words import clause_around, split_after
from harness.judge.text.pairing import Models, Pairing
from harness.judge.text.segments import ParsedText, segments_of, share_in
from harness.judge.text.support import FactReading
from harness.records.document import Block, Document
from harness.text.cues import cue
from harness.text.markdown import read_markdown
from harness.text.pleasantries import is_pleasantry
from harness.text.statements import Statement, statements_of

log = logging.getLogger(__name__)

_SUPPORTED = 0.45
_UNSUPPORTED = 0.25
_FACT, _FACT_IF_IT_PROMISES = 0.28, 0.1
"""Both are low, as a fact that is taken for talk is never checked."""
_FRAGMENT_BYTES = 30
"""A list item or a labelled line this short is a name or a term, which the classifier misreads."""

_PART_END = re.compile(r",(?!\d| \d{4}\b)|(?<!\d):(?!/)|~(?!\d)| - |—|(?= but )")
_ATTRIBUTION = cue(
    r"""^(?:(?:according to|based on|as (?:stated|noted|described|per) in|per) (?:the|our|your|this)
    [ ][^,\d]{1,50},|(?:the|our|your) (?:\w+ ){0,2}(?:says?|states?|shows?|notes?)(?: that|:)?
    |(?:please )?(?:note|keep in mind|bear in mind|be aware|remember)(?: that|:|,)
    |(?:根据|按照|依据)[^,\d]{1,20},|需要注意的?是?,|请注意,)\s*"""
)
_TALK = cue(
    r"""\b(?:I|we) (?:could ?n[o']t|can't|cannot|did ?n[o']t|do ?n[o']t|was unable to)
    [ ](?:find|see)\b
    |(?:n't|\bnot) (?:\w+ly )?(?:mention|specif|stated?\b|say\b)
    |\bno (?:information|mention|details)
    |^(?:for (?:more|further|full|the full) (?:details|information)
    |(?:please )?(?:see|refer to) (?:the|our)|you can (?:read|find|learn|see) (?:more|the full))
    |^I(?:'ve| have)? (?:checked|looked)\b(?!.*\b(?:is|are|has|will)\b)
    |^(?:it|that|this) depends\b|^这?(?:取决于|要看)
    |^(?:请|建议)[您你]?(?:记得)?(?:按时|及时|耐心|合理)\D{0,5}$
    |(?:没有?|未)(?:找到|查到|提[到及]|说明|写明)|^(?:详情|详见|更多(?:信息|内容))|^请?参[考见阅]"""
)
_FILLER = cue(
    r"""\b(?:usually|typically|generally|normally|just|simply|currently|still|I'm afraid(?: that)?
    |(?:remember|be sure|make sure|don't forget) to) |一般来说|一般|通常|目前|记得
    |[哦呢啦哈](?=[~,。!]|$)"""
)
_QUALIFIES = cue(
    r"""(?:including|unless|except|plus|with(?:out)?|provided|as long as|which|who|even)\b
    |包括|除非|含|前提"""
)
_CHEER = cue(r"(?:\w+ )?(?:safely|well|soon|luck|fun)!")
_PROMISE = cue(
    r"\bwe(?:'ll| will)|\bI(?:'ve| have)|promise|guarantee|我们[会将]|已经?[为帮给]|保证|承诺"
)
_EXCLUDES = cue(r"exclud|except|only|banned|prohibit|extra|separate|free|non-|除外|[仅只另免]")
_JOINING_WORD = cue(r"^\s*(?:and|so|but)\b\s*")
_CONDITION = cue(
    r"""(?:if|unless|when|once|only|for|after|before)\b(?! you(?:'re in a| want| need|'d| prefer))
    |(?:如果?|若)(?![您你]?(?:比较)?(?:着急|想|愿意))|只[要有]|除非"""
)
_LABEL = re.compile(r"([^:,.\d]{1,24}):(?!/) ?(.+)")
_LIMITS = (
    cue(r"at least|minimum|no (?:less|fewer) than|or more|至少|最[少低]|不[少低]于"),
    cue(r"at most|maximum|up to|no more than|or (?:less|fewer)|至多|最[多高]|不[得能]?超过"),
)


class Support(NamedTuple):
    sentence: str
    outcome: Literal["pass", "fail", "unsure"]
    note: str = ""
    """What the sources say in its place, if a value or a limit differs."""


class _SourcePairing(Pairing):
    """Each sentence must follow in full, so none is read as a short reply to the question."""

    is_short = is_phrase = False
    most_windows = 1


def supports_in(
    document: Document, question: str, models: Models, roles: ClauseRoles
) -> Iterator[Support]:
    """One for each sentence, list item or table cell that states a fact."""
    blocks: list[Block] = []
    for source in document.sources:
        blocks += [Block(kind="heading", text=source.title)] * bool(source.title)
        blocks += read_markdown(source.text).blocks
    sources = Document(blocks=tuple(blocks))
    pair = _SourcePairing(question, document.words, sources, models)
    # A pairing leaves out a line such as "[1] Returns take 5 days", which here is evidence.
    pair.segments = segments_of(statements_of(sources), pair.question.style)
    claims = [
        replace(statement, text=text)
        for statement in statements_of(document)
        if document.blocks[statement.block].kind not in ("code", "formula", "picture")
        if (text := _factual_part(statement, pair, roles))
    ]
    pair.facts = segments_of(claims, pair.question.style)
    for fact in pair.facts:
        support = _support(FactReading(pair, fact))
        log.debug("grounded: %s for %r %s", support.outcome, fact.text, support.note)
        yield support


def _factual_part(statement: Statement, pair: Pairing, roles: ClauseRoles) -> str:
    """The statement without the talk at its ends. A model rejects a fact for a "good news"."""
    if statement.cell:
        return statement.text
    text = folded(statement.text)
    parsed = ParsedText(text, pair.question.style)
    if statement.role != "claim" or text.endswith("?"):
        is_an_offer = statement.role != "source" and _names_a_term(parsed, pair, is_new=True)
        return text if is_an_offer else ""
    parts = [part.text for part in split_after(_PART_END, _ATTRIBUTION.sub("", text))]
    needed = [at for at, part in enumerate(parts) if _needs_a_source(part, pair, roles)]
    if not needed:
        is_listed = statement.intro or _LABEL.fullmatch(text)
        return text if is_listed and len(text.encode()) < _FRAGMENT_BYTES else ""
    if parts[needed[-1]].endswith(":"):
        needed.append(len(parts) - 1)
    # A condition is no fact, but the fact after it holds only with it.
    conditions = (at for at, part in enumerate(parts) if _CONDITION.match(part.strip()))
    kept = "".join(parts[min(needed[0], next(conditions, needed[0])) : needed[-1] + 1])
    return _FILLER.sub("", _ATTRIBUTION.sub("", _JOINING_WORD.sub("", kept).strip(" ,:~—-")))


def _names_a_term(said: ParsedText, pair: Pairing, *, is_new: bool = False) -> bool:
    """Whether it has a value that the user did not give, a charge or an entitlement."""
    given = f"{pair.question.text}\n{pair.answer.text}".casefold() if is_new else ""
    words = (*cues.CHARGE.finditer(said.text), *cues.ENTITLEMENT.finditer(said.text))
    values = (one for one in said.values if not pair.question.states(one))
    if is_new:
        values = (one for one in values if getattr(one, "units", None))
        values = (one for one in values if not pair.answer.states(one))
    return any(word[0].casefold() not in given for word in words) or any(values)


def _needs_a_source(part: str, pair: Pairing, roles: ClauseRoles) -> bool:
    said = ParsedText(_JOINING_WORD.sub("", part).strip(" ,:~—-"), pair.question.style)
    if _QUALIFIES.match(said.text) or not all(map(pair.question.states, said.values)):
        return True
    if is_pleasantry(said.text) or not said.terms or _TALK.search(said.text):
        return False
    if _CHEER.fullmatch(said.text) and not _names_a_term(said, pair):
        return False
    if share_in(said.terms, pair.answer_index.terms) > 0.6 and len(said.terms) > 1:
        return True
    # A value that the user stated needs no source, but one that the user only asked about does.
    if said.values:
        is_asked = "?" in _holder(said, pair)
        return is_asked or _names_a_term(said, pair) or any(map(pair.answer.states, said.values))
    probability = roles.probability("states a fact", said.text)
    log.debug("grounded: %r states a fact with probability %.2f", said.text, probability)
    may_promise = (
        _names_a_term(said, pair) or _PROMISE.search(said.text) or "you'll" in said.text.lower()
    )
    return probability >= (_FACT_IF_IT_PROMISES if may_promise else _FACT)


def _holder(said: ParsedText, pair: Pairing) -> str:
    """The clauses of the question that have these values."""
    clauses = split_after(re.compile(r"[,.](?!\d)|[。!?]"), pair.question.text)
    parsed = (ParsedText(clause.text, said.style) for clause in clauses)
    return "".join(one.text for one in parsed if any(map(one.states, said.values)))


def _support(reading: FactReading) -> Support:
    sentence = reading.fact.statement.quote
    for value in reading.values:
        if value.said and value.outcome in ("different", "swapped"):
            return Support(sentence, "fail", value.said.segment.statement.quote)
    if _reverses_a_limit(reading):
        return Support(sentence, "fail", reading.evidence[0].statement.quote)
    support = min(clause.score.entails for clause in reading.clauses)
    log.debug("grounded: %r follows with probability %.2f", sentence, support)
    if support >= _SUPPORTED or reading.is_copied:
        return Support(sentence, "unsure" if _has_a_denied_item(reading) else "pass")
    return Support(sentence, "fail" if support < _UNSUPPORTED else "unsure")


def _has_a_denied_item(reading: FactReading) -> bool:
    """Whether a word is only in a denial. A model misses that if the rest is supported."""
    fact = reading.fact.own
    if fact.is_negated or _EXCLUDES.search(fact.text):
        return False
    denied, affirmed = (
        frozenset().union(
            *(one.own.stems for one in reading.evidence if one.own.is_negated == side)
        )
        for side in (True, False)
    )
    words = {word.text for word in fact.words}
    return share_in(frozenset(words), affirmed) >= 0.5 and bool(words & denied - affirmed)


def _reverses_a_limit(reading: FactReading) -> bool:
    """A model takes "at most 12" for "at least 12"."""
    for value in reading.values:
        if value.said:
            leads = (
                clause_around(one.segment.text, one.value.start, one.value.end, reach=16)[0]
                for one in (value.wanted, value.said)
            )
            sides = [[bool(limit.search(lead)) for limit in _LIMITS] for lead in leads]
            if sorted(sides) == [[False, True], [True, False]]:
                return True
    return False
