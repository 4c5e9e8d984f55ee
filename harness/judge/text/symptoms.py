"""Signs that a reply is no answer at all. None counts if the golden text shows it too."""

from harness.judge.language import stance
from harness.judge.language.words import clause_around, vocabulary
from harness.judge.text.pairing import Pairing
from harness.judge.text.polarity import yes_or_no

_MOST_MENTIONS = 20


def is_refusal(pair: Pairing) -> bool:
    expected = stance.NO_SUCH_THING.search(pair.golden.text) or stance.REFUSAL.search(
        pair.golden.text
    )
    return not expected and bool(stance.REFUSAL.search(pair.answer.text))


def is_malfunction(pair: Pairing) -> bool:
    return pair.answer_adds(stance.MALFUNCTION) and not stance.MALFUNCTION.search(pair.golden.text)


def is_unfinished(pair: Pairing) -> bool:
    return _ends_on_a_link(pair) or _stops_short(pair)


def _ends_on_a_link(pair: Pairing) -> bool:
    answer, golden = (
        stance.UNFINISHED.search(one.text[-20:]) for one in (pair.answer, pair.golden)
    )
    # As in "Yes, it is" and 有.
    is_assent = yes_or_no(pair.answer.text) and len(pair.answer.text) < 20
    return bool(answer and not golden and not is_assent)


def _stops_short(pair: Pairing) -> bool:
    """Whether a sentence with no full stop ends part of the way through the golden's words."""
    answer = pair.answer
    if not (len(answer.words) > 3 and pair.key_words and answer.words[-1].end == len(answer.text)):
        return False
    ending = pair.key_words[-1]
    earlier = {word.text for word in pair.golden.words if word.start < ending.start}
    is_prose = "\n" not in answer.text
    return is_prose and answer.words[-1].text in earlier and not answer.spelling_of(ending.text)


def is_evasive(pair: Pairing) -> bool:
    """Whether the answer has nothing of the key, and no yes or no that could stand for it."""
    cues = (stance.NO_SUCH_THING, stance.NEGATION)
    text = pair.answer.text
    return pair.lacks_key and not (yes_or_no(text) or any(cue.search(text) for cue in cues))


def leans_on_question(pair: Pairing) -> bool:
    """Whether the key stands in a clause such as "Paris" or "it is Paris"."""
    for key in pair.mentions[:_MOST_MENTIONS]:
        before, after = clause_around(pair.answer.text, key.start, key.end)
        is_bare = all(map(pair.golden.spelling_of, vocabulary(f"{before} {after}")))
        if is_bare or stance.POINTS_BACK.match(before.strip()):
            return True
    return False


def is_beside_the_point(pair: Pairing) -> bool:
    """Whether the key is in a statement of its own, with no word that ties it to the question."""
    ties = [word for word in pair.golden.vocabulary if pair.question.spelling_of(word)]
    has_key = pair.recall == 1 and not pair.key_values
    return has_key and pair.answer.share_of(ties) == 0 and not leans_on_question(pair)


def is_echo(pair: Pairing) -> bool:
    """Whether the answer has most of the question's words, and nothing else."""
    question, answer = pair.question, pair.answer
    return (
        pair.golden.says_more_than(question)
        and not answer.says_more_than(question)
        and not yes_or_no(answer.text)
        and not stance.NEGATION.search(answer.text)
        and (answer.share_of(question.vocabulary) or 0) > 0.6
    )
