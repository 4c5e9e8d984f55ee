"""The probability that an answer agrees with a golden text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from harness.judge.language.spelling import excerpt, plain, wording
from harness.judge.text.difference import difference
from harness.judge.text.inquiry import Inquiry
from harness.judge.text.models.network import Network
from harness.judge.text.objections import gravest_objection, refutation
from harness.judge.text.pairing import Pairing
from harness.judge.text.passage import Passage
from harness.judge.text.signals import Weights, signals_of

_LONG_GOLDEN = 600
_CONVINCING = 0.9
_REFUTED = 0.03
_HOPELESS = 0.1
_FEW_WORDS = 4
_SHORTEST_QUOTE = 8


@dataclass(frozen=True)
class Agreement:
    golden: str
    probability: float
    agrees: str
    """The reason to give if it passes."""
    differs: str
    """The reason to give if it does not."""
    missing: tuple[str, ...] = ()
    conflicting: tuple[str, ...] = ()
    floor: float = 0
    ceiling: float = 1
    """No calibration may take the score past these two."""


def _certain(golden: str, is_right: bool, reason: str) -> Agreement:
    score = float(is_right)
    return Agreement(golden, score, reason, reason, floor=score, ceiling=score)


def obvious(pair: Pairing) -> Agreement | None:
    """The verdict, where it takes no model."""
    golden, answer = pair.golden, pair.answer
    if wording(golden.text) == wording(answer.text):
        return _certain(golden.text, True, "the answer is the golden text")
    if not answer.text:
        return _certain(golden.text, False, f"expected {excerpt(golden.text)}; the answer is empty")
    if golden.only_value and answer.only_value:
        wanted, said = golden.only_value, answer.only_value
        reason = f"expected {wanted.spelled}; the answer says {said.spelled}"
        if pair.match(wanted, said) == "same":
            return _certain(golden.text, True, reason)
        if pair.match(wanted, said) == "different":
            found = _certain(golden.text, False, reason)
            return replace(found, missing=(wanted.spelled,), conflicting=(said.spelled,))
    return None


def _weighed(network: Network, weights: Weights, pair: Pairing) -> Agreement:
    inquiry = Inquiry(network, pair)
    if gravest := refutation(inquiry):
        probability = _REFUTED
    else:
        gravest = gravest_objection(inquiry)
        if not gravest.reason:
            gravest = difference(inquiry)._replace(ceiling=gravest.ceiling)
        probability = round(min(weights.probability(signals_of(inquiry)), gravest.ceiling), 4)
    return Agreement(
        golden=pair.golden.text,
        probability=probability,
        agrees=f"the answer agrees with the golden text: {excerpt(inquiry.pair.key_sentence)}",
        differs=gravest.reason,
        missing=gravest.missing,
        conflicting=gravest.conflicting,
        ceiling=gravest.ceiling,
    )


def _sections(pair: Pairing) -> Iterator[Pairing]:
    """A long golden text sentence by sentence, less those that the answer has word for word."""
    if len(pair.golden.text) <= _LONG_GOLDEN:
        yield pair
        return
    said = {wording(one.text) for one in pair.answer.sentences}
    parts = [one.text for one in pair.golden.sentences] or [pair.golden.text[:_LONG_GOLDEN]]
    # The last is always weighed, as the answer may go on to take everything back.
    for part in [one for one in parts[:-1] if wording(one) not in said] + parts[-1:]:
        yield replace(pair, golden=Passage(part))


def _weakest_section(network: Network, weights: Weights, pair: Pairing) -> Agreement:
    found = []
    for section in _sections(pair):
        found.append(_weighed(network, weights, section))
        if found[-1].probability < _HOPELESS:
            break
    weakest = min(found, key=lambda one: one.probability)
    return replace(weakest, ceiling=min(one.ceiling for one in found))


def _as_asked(question: Passage, answer: str) -> Passage:
    """Where the answer quotes a sentence of a pasted text, that text is a source and no given."""
    is_statement = answer.endswith((".", "。")) and len(answer) >= _SHORTEST_QUOTE
    if not is_statement or answer not in question.text or answer == question.text:
        return question
    asking = (one.text for one in question.sentences if one.text.endswith(("?", "？")))
    return Passage(" ".join(asking))


def pairings(question: str, goldens: Sequence[str], answer: str) -> list[tuple[str, Pairing]]:
    """Each golden text with its pairing, the likeliest first."""
    said = Passage(plain(answer) or answer.strip())
    asked = _as_asked(Passage(plain(question)), said.text)
    pairs = [(one, Pairing(asked, Passage(plain(one) or one.strip()), said)) for one in goldens]
    if len(pairs) == 1 or any(len(pair.golden.text) > _LONG_GOLDEN for _, pair in pairs):
        return pairs
    return sorted(pairs, key=lambda entry: -entry[1].recall)


def _adds_nothing(pair: Pairing) -> bool:
    """Whether an alternative is one more name for the thing, and the answer does not use it."""
    is_name = len(pair.golden.words) <= _FEW_WORDS and not pair.golden.is_sentence
    return is_name and not pair.is_translated


def agreement(
    network: Network, weights: Weights, question: str, goldens: Sequence[str], answer: str
) -> Agreement:
    """With the golden text that the answer agrees with best."""
    pairs = pairings(question, goldens, answer)
    certain = [obvious(pair) for _, pair in pairs]
    for (golden, _), found in zip(pairs, certain, strict=True):
        if found and found.probability:
            return replace(found, golden=golden)
    results: list[Agreement] = []
    for (golden, pair), found in zip(pairs, certain, strict=True):
        if results and (results[-1].probability >= _CONVINCING or _adds_nothing(pair)):
            continue
        results.append(replace(found or _weakest_section(network, weights, pair), golden=golden))
    return max(results, key=lambda one: one.probability)
