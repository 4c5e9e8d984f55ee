"""Near misses of a golden text, built from what the answer says.

An entailment model is swayed by shared words, so it often accepts an answer that has the right
words in the wrong places. A near miss shares those same words. If the answer supports it better
than it supports the golden text, the answer says something else.
"""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import combinations
from typing import NamedTuple

from harness.judge.language.spelling import UNSPACED
from harness.judge.language.value import Value
from harness.judge.language.words import Span, is_stop_word, is_unspaced, stem
from harness.judge.text.pairing import Pairing

_TOKEN = re.compile(rf"[{UNSPACED}]|\d[\d,.]*\d|[^\W{UNSPACED}]+")
_JOINT = r"(?:[,、&和与及或跟]|\band\b|\bor\b)"
_LIST_LINK = re.compile(
    rf" ?(?:[{UNSPACED}]{{0,2}}{_JOINT}(?:.*{_JOINT})? ?(?:the |an? )?)?", re.IGNORECASE
)
_VOICE = re.compile(r"\b(?:by|from|to|than|of|is|was)\b|'s|[被由从给向比是]", re.IGNORECASE)
_PASSIVE = re.compile(r"(?:ed|en|paid|bought|sold|sent|made|won|led|built) by\b|被")
_COPULA = re.compile(r" ?(?:is|was|are|were|是|为|:)(?: the| an?)? ?")
_JOINTS = ("and", "or", "和", "与", "及")
_ASKS_FOR_PARTIES = re.compile(r"\b(?:who|whom|which|compare)\b|谁|哪|关系", re.IGNORECASE)
_MUTUAL = re.compile(
    r"\b(?:married|met|same as|equals?|similar to|next to|near|borders|versus|vs)\b|等于|相当于"
    r"|\b(?:merged|tied|drew|works?|partners?|agrees?|along|together) with\b"
)
_BREAK = re.compile(r"[\n:;。(]")
_MOST_TOKENS = 150
_MOST_BLOCKS = 12
_MOST_RIVALS = 2


class Rival(NamedTuple):
    text: str
    """The golden text as it would be if the near miss were right."""
    expected: str
    instead: str


def _nearest_first(values: list[Value], mention: Value) -> list[Value]:
    return sorted(values, key=lambda value: abs(value.start - mention.start))


def substitutions(pair: Pairing) -> list[Rival]:
    """The golden text with a value or name that the answer has, replaced by another of its own."""
    found = [
        Rival(pair.golden.replacing((key.value, other.spelled)), key.value.spelled, other.spelled)
        for key in pair.key_values
        if key.same
        for other in _nearest_first(key.rivals, key.same[0])
        if key.value.is_like(other)
        if pair.question.states(key.value) or not pair.question.states(other)
    ]
    if (
        pair.golden.is_sentence
        and not pair.key_values
        and len(pair.key_names) == 1
        and pair.mentions
    ):
        name = pair.key_names[0]
        found += [
            Rival(pair.golden.replacing((name, other.text)), name.text, other.text)
            for other in pair.other_names[-1:]
            if len(pair.other_names) <= _MOST_RIVALS and not pair.golden.share_of_name(other)
        ]
    return list(dict.fromkeys(found))[:_MOST_RIVALS]


class _Block(NamedTuple):
    """A run of words that both texts have."""

    golden: Span
    answer: Span


def _tokens(text: str) -> list[Span]:
    found = list(_TOKEN.finditer(text))[:_MOST_TOKENS]
    return [Span(stem(token[0]), *token.span()) for token in found]


def _shared_blocks(pair: Pairing) -> list[_Block]:
    """Longest first, from the key sentence where it has them, then put in the golden's order."""
    golden, answer = pair.golden.text, pair.answer.text
    tokens = _tokens(golden), _tokens(answer)
    left, right = ([token.text for token in side] for side in tokens)
    key_start = answer.find(pair.key_sentence)
    low, high = (
        sum(token.start < place for token in tokens[1])
        for place in (key_start, key_start + len(pair.key_sentence))
    )
    blocks = []
    for _ in range(_MOST_BLOCKS):
        longest = SequenceMatcher(None, left, right, autojunk=False).find_longest_match
        at, other_at, size = max(longest(blo=low, bhi=high), longest(), key=lambda one: one.size)
        if not size:
            break
        left[at : at + size], right[other_at : other_at + size] = ["<"] * size, [">"] * size
        while size > 1 and tokens[0][at].text in _JOINTS:
            at, other_at, size = at + 1, other_at + 1, size - 1
        while size > 1 and tokens[0][at + size - 1].text in _JOINTS:
            size -= 1
        spans = []
        for text, side, first in ((golden, tokens[0], at), (answer, tokens[1], other_at)):
            start, end = side[first].start, side[first + size - 1].end
            spans.append(Span(text[start:end], start, end))
        blocks.append(_Block(*spans))
    return sorted(blocks, key=lambda block: block.golden.start)


def _has_content(text: str) -> bool:
    return not all(map(is_stop_word, _TOKEN.findall(text))) or text == "A"


def _shape(text: str) -> str:
    if text[-1].isdigit():
        return "number"
    return "character" if len(text) == 1 else "words"


def _transposed(pair: Pairing) -> Iterator[tuple[_Block, _Block]]:
    """Two blocks that have changed places around the words that relate them."""
    blocks = _shared_blocks(pair)
    for first, second in combinations(blocks, 2):
        between = [
            block.answer.start
            for block in blocks
            if first.golden.start < block.golden.start < second.golden.start
        ]
        inside = [start for start in between if second.answer.start < start < first.answer.start]
        are_alike = _shape(first.golden.text) == _shape(second.golden.text)
        if (
            inside
            and inside == sorted(between)
            and are_alike
            and _has_content(first.golden.text)
            and _has_content(second.golden.text)
            and (_are_peers(pair, first, second) or _is_verbatim(pair, first, second))
        ):
            yield first, second


def _parties(pair: Pairing) -> Iterator[tuple[_Block, _Block]]:
    """Two names or phrases that the answer has too, in another order or voice."""
    golden, answer = pair.golden.text, pair.answer.text
    named = [
        _Block(name, Span(name.text, at, at + len(name.text)))
        for name in pair.golden.names[:_MOST_BLOCKS]
        if (at := answer.find(name.text)) >= 0
    ]
    if len(named) < 2 and _ASKS_FOR_PARTIES.search(pair.question.text):
        named = [
            block
            for block in _shared_blocks(pair)
            if _has_content(block.golden.text)
            and len(block.golden.text) > 1
            and not any(map(str.isdigit, block.golden.text))
            and (is_unspaced(block.golden.text) or block.golden.text.count(" ") < 3)
        ]
    for first, second in combinations(named, 2):
        was_passive = _is_passive(golden, first.golden, second.golden)
        is_passive = _is_passive(answer, first.answer, second.answer)
        is_reversed = second.answer.start < first.answer.start
        if is_reversed == (was_passive == is_passive) and _are_peers(pair, first, second):
            yield first, second


def _are_peers(pair: Pairing, *blocks: _Block) -> bool:
    """A party that the question names is no match for one that it asks for."""
    return len({pair.question.share_of_name(block.golden) == 1 for block in blocks}) == 1


def _link(text: str, one: Span, other: Span) -> str:
    return text[min(one.end, other.end) : max(one.start, other.start)]


def _is_mutual(link: str) -> bool:
    """Whether the order means nothing, as in a list or a marriage."""
    return bool(_LIST_LINK.fullmatch(link) or _MUTUAL.search(link))


def _is_passive(text: str, one: Span, other: Span) -> bool:
    return bool(_PASSIVE.search(_link(text, one, other)))


def _stems(text: str) -> set[str]:
    return {token.text for token in _tokens(text)} - {"the", "a", "an"}


def _is_verbatim(pair: Pairing, first: _Block, second: _Block) -> bool:
    golden, answer = pair.golden.text, pair.answer.text
    link = _link(golden, first.golden, second.golden)
    own_link = _link(answer, first.answer, second.answer)
    if _COPULA.fullmatch(link) or len(_stems(golden) - _stems(answer)) > len(_stems(golden)) / 6:
        return False
    if first.answer.start < second.answer.start:
        return not _BREAK.search(own_link) and len(_stems(link) ^ _stems(own_link)) <= 6
    same_voice = set(_VOICE.findall(link)) == set(_VOICE.findall(own_link))
    return same_voice and bool(_stems(link)) and _stems(link) <= _stems(own_link)


class Exchange(NamedTuple):
    rival: Rival
    is_verbatim: bool
    """Whether the answer relates the two in the golden's own words, the other way round."""


def exchange(pair: Pairing) -> Exchange | None:
    """The golden text with two parties exchanged, if the answer may have done that."""
    golden = pair.golden
    found = [
        Exchange(
            Rival(
                golden.replacing((one.golden, other.golden.text), (other.golden, one.golden.text)),
                one.golden.text,
                other.golden.text,
            ),
            _is_verbatim(pair, one, other),
        )
        for one, other in (*_transposed(pair), *_parties(pair))
        if one.golden.text != other.golden.text
        and not _is_mutual(_link(golden.text, one.golden, other.golden))
    ]
    return max(found, key=lambda one: one.is_verbatim, default=None)
