"""Whether an answer stands by the golden's key, or mentions it and then lets it go."""

from bisect import bisect_right
from dataclasses import dataclass

from harness.judge.language import stance
from harness.judge.language.value import Value
from harness.judge.language.words import Span, clause_around, clauses, vocabulary
from harness.judge.text.pairing import Pairing


@dataclass(frozen=True)
class Standing:
    denied: bool = False
    """As in "it is not 47"."""
    distanced: bool = False
    """As in "it looks like 47", with more to follow."""
    corrected: bool = False
    """As in "47, but actually"."""
    retracted: bool = False
    """As in "47. Sorry, that is wrong"."""
    turned: bool = False
    """As in "47, but"."""
    hedged: bool = False
    """As in "it could be 47 or 52", or "is it 47?"."""
    restated_as: Value | None = None
    """Another value, which a later sentence gives in the same words."""
    displaced_by: Value | None = None
    """Another value, which has more of the question's words around it than the golden's has."""
    sequel: str = ""
    """What the answer says after its last mention of the key."""


def _key_clauses(pair: Pairing) -> list[Span]:
    """The clauses with the most of the key."""
    text = pair.answer.text
    parts = clauses(text)
    starts = [part.start for part in parts]
    held: list[set[str]] = [set() for _ in parts]
    for one in pair.mentions:
        held[bisect_right(starts, one.start) - 1].add(text[one.start : one.end].casefold())
    most = max(map(len, held), default=0)
    needed = 1 if pair.key_values else max(1, most * 0.75)
    return [part for part, found in zip(parts, held, strict=True) if len(found) >= needed]


def _displacing(pair: Pairing) -> Value | None:
    topic = {*pair.question.vocabulary, *pair.golden.vocabulary}

    def closeness(value: Value) -> int:
        before, after = clause_around(pair.answer.text, value.start, value.end)
        near = f"{before.rpartition(' and ')[2]} {after.partition(' and ')[0]}"
        return len(topic & vocabulary(near))

    for key in pair.key_values:
        rivals = [
            one for one in key.rivals if key.value.is_like(one) and not pair.question.states(one)
        ]
        if key.same and rivals:
            rival = max(rivals, key=closeness)
            if closeness(rival) > max(map(closeness, key.same)):
                return rival
    return None


def _restating(pair: Pairing) -> Value | None:
    simple = [one for one in pair.answer.sentences if len(one.values) == 1 and one.words]
    for key in pair.key_values:
        wordings: list[set[str]] = []
        for sentence in simple:
            value = sentence.values[0]
            if key.value.match(value) == "same":
                wordings.append(set(sentence.vocabulary))
            elif set(sentence.vocabulary) in wordings and not pair.golden.states(value):
                return value
    return None


def standing(pair: Pairing) -> Standing:
    text = pair.answer.text
    if not (parts := _key_clauses(pair)):
        return Standing()
    sequel = text[parts[-1].end :].strip()
    last = next((one for one in pair.mentions if one.start >= parts[-1].start), pair.mentions[-1])
    settled = bool(stance.CORRECTION.search(parts[-1].text))
    sentence = text[max(0, parts[0].start - 40) : parts[-1].end + 20]
    is_guess = all(pair.answer_adds(cue, sentence) for cue in (stance.GUESS, stance.ALTERNATIVE))
    is_asked = "?" not in pair.golden.text and all(part.text.endswith("?") for part in parts)
    return Standing(
        denied=len(parts) == 1
        and stance.is_denied(text, last.start, last.end)
        and not stance.NEGATION.search(pair.golden.text),
        distanced=bool(sequel)
        and not settled
        and all(pair.answer_adds(stance.HEARSAY, part.text) for part in parts),
        corrected=pair.answer_adds(stance.CORRECTION, sequel),
        retracted=pair.answer_adds(stance.RETRACTION, sequel),
        turned=pair.answer_adds(stance.CONTRAST, sequel),
        hedged=is_guess or is_asked,
        restated_as=_restating(pair),
        displaced_by=_displacing(pair),
        sequel=sequel,
    )
