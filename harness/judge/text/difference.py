"""Saying in plain words how an answer differs, where no objection has said it."""

from collections.abc import Sequence

from harness.judge.language.spelling import excerpt
from harness.judge.language.words import Span
from harness.judge.text.inquiry import Inquiry
from harness.judge.text.objections import Objection

_MOST_PHRASES = 3


def _phrases(text: str, words: Sequence[Span]) -> tuple[str, ...]:
    """Neighbouring words joined, as the text spells them."""
    spans: list[list[int]] = []
    for word in words:
        if spans and not text[spans[-1][1] : word.start].strip(" "):
            spans[-1][1] = word.end
        else:
            spans.append([word.start, word.end])
    return tuple(dict.fromkeys(text[start:end] for start, end in spans))


def difference(inquiry: Inquiry) -> Objection:
    pair = inquiry.pair
    reason = f"expected {excerpt(pair.golden.text)}; the answer says {excerpt(pair.key_sentence)}"
    if pair.is_translated:
        return Objection(1, reason)
    lacking = [word for word in pair.key_words if not pair.answer.spelling_of(word.text)]
    added = [word for word in pair.new_words if not pair.golden.spelling_of(word.text)]
    others = _phrases(pair.answer.text, pair.other_names if pair.key_names else added)
    is_replaced = lacking and inquiry.forward.contradicts > 0.5 and len(others) <= _MOST_PHRASES
    return Objection(1, reason, _phrases(pair.golden.text, lacking), others if is_replaced else ())
