"""The questions put to the entailment model about one answer and one golden text."""

from functools import cached_property
from typing import NamedTuple

from harness.judge.calibration.scaling import logit
from harness.judge.text import rivals, roles, symptoms
from harness.judge.text.facts import facts_of
from harness.judge.text.focus import focused
from harness.judge.text.models.entailment import Relation, relation
from harness.judge.text.models.network import Network
from harness.judge.text.pairing import Pairing
from harness.judge.text.second_account import second_accounts
from harness.judge.text.standing import Standing, standing

_UNSUPPORTED = 0.1
_MOST_WORDS = 0.75
_CLEAR = 0.95


class Contest(NamedTuple):
    """The golden text against a near miss."""

    rival: rivals.Rival
    support: float
    """The probability that the near miss follows from the answer."""
    lead: float
    """By how much that beats the golden text, in log-odds."""

    @property
    def is_lost(self) -> bool:
        return self.lead > 0 and self.support > 0.5


class Fact(NamedTuple):
    support: float
    text: str


class Inquiry:
    """Each is asked once, and only where it could change the verdict. Otherwise it is None."""

    def __init__(self, network: Network, whole: Pairing) -> None:
        self._network = network
        self.whole = whole
        text = focused(whole)
        self.pair = whole if text == whole.answer.text else whole.with_answer(text)

    def _relation(self, premise: str, hypothesis: str) -> Relation:
        return relation(self._network, self.pair.question.text, premise, hypothesis)

    @cached_property
    def standing(self) -> Standing:
        return standing(self.pair)

    @cached_property
    def _premise(self) -> str:
        is_restated = self.converse > 0 and roles.has_same_terms(self.pair)
        return self.pair.golden.text if is_restated else self.pair.respelled

    @cached_property
    def _forward(self) -> Relation:
        return self._relation(self._premise, self.pair.golden.text)

    @cached_property
    def forward(self) -> Relation:
        """Whether the golden text follows from the answer, or from its key sentence alone."""
        if self._forward.entails > 0.7 or not self.pair.mentions:
            return self._forward
        if self.last_word and (self.last_word.contradicts > 0.5 or self.standing.corrected):
            return self._forward
        sentence = self.pair.with_answer(self.pair.key_sentence).respelled
        return max(self._forward, self._relation(sentence, self.pair.golden.text))

    @cached_property
    def unprompted(self) -> Relation | None:
        """The same with no question, whose words can stand in for what the answer lacks."""
        if not (self.pair.golden.is_sentence and self.pair.golden.is_short):
            return None
        golden = self.pair.golden.text
        # The whole has been read once. If it held up, one sentence is enough to show the words.
        if self._forward.entails > _CLEAR and not self.last_word:
            sentence = self.pair.with_answer(self.pair.key_sentence).respelled
            if len(sentence) < len(self._premise) / 2:
                alone = relation(self._network, "", sentence, golden)
                if alone.entails > _CLEAR:
                    return alone
        return relation(self._network, "", self._premise, golden)

    @cached_property
    def backward(self) -> Relation | None:
        """Whether a short answer follows from the golden text."""
        golden, answer = self.pair.golden.text, self._premise
        if len(answer.encode()) > 1.5 * len(golden.encode()) + 30:
            return None
        # "OK" follows from anything.
        if self.forward.entails < _UNSUPPORTED and symptoms.is_evasive(self.pair):
            return None
        return self._relation(golden, answer)

    @cached_property
    def last_word(self) -> Relation | None:
        """How the golden text stands to what the answer says after it has turned."""
        found = self.standing
        if not (found.distanced or found.corrected or found.turned):
            return None
        return self._relation(found.sequel, self.pair.golden.text)

    @cached_property
    def second_accounts(self) -> list["Inquiry"]:
        """The same questions about each later sentence that may take the right one back."""
        sentences = second_accounts(self.whole) if self.forward.entails > _UNSUPPORTED else []
        return [Inquiry(self._network, self.whole.with_answer(one)) for one in sentences]

    def _contest(self, rival: rivals.Rival) -> Contest:
        support = self._relation(self._premise, rival.text).entails
        return Contest(rival, support, logit(support) - logit(self._forward.entails))

    @cached_property
    def substitution(self) -> Contest | None:
        contests = map(self._contest, rivals.substitutions(self.pair))
        return max(contests, key=lambda one: one.lead, default=None)

    @cached_property
    def converse(self) -> int:
        return roles.converse(self.pair)

    @cached_property
    def _exchange(self) -> rivals.Exchange | None:
        return None if self.converse else rivals.exchange(self.pair)

    @cached_property
    def verbatim_exchange(self) -> rivals.Rival | None:
        return self._exchange.rival if self._exchange and self._exchange.is_verbatim else None

    @cached_property
    def exchange(self) -> Contest | None:
        if self._exchange is None or not self.pair.golden.is_short:
            return None
        return self._contest(self._exchange.rival)

    @cached_property
    def weakest_fact(self) -> Fact | None:
        """Of several facts, one that the answer does not support, or else the least supported."""
        facts = facts_of(self.whole)
        pairs = [Pairing(self.whole.question, fact, self.whole.answer) for fact in facts]
        asked = []
        for pair in sorted(pairs, key=lambda one: one.recall) if len(pairs) > 1 else ():
            is_unsupported = self.forward.entails < _UNSUPPORTED
            enough = 1 if is_unsupported else 0.5 if self.forward.entails > 0.9 else _MOST_WORDS
            if _is_spelled_out(pair, enough):
                continue
            if is_unsupported and not _is_spelled_out(pair, _MOST_WORDS):
                # Some fact is missing, and the words point to this one.
                return Fact(self.forward.entails, pair.golden.text)
            premise = pair.with_answer(focused(pair)) if self.pair is not self.whole else self.pair
            support = self._relation(premise.respelled, pair.golden.text).entails
            if support < 0.5 and not self.pair.golden.is_short:
                # The model loses a fact among many, and a long golden text gets a long answer.
                sentence = pair.with_answer(pair.key_sentence).respelled
                support = max(support, self._relation(sentence, pair.golden.text).entails)
            asked.append(Fact(support, pair.golden.text))
            if support < 0.5:
                break
        return min(asked, default=None)


def _is_spelled_out(pair: Pairing, enough: float) -> bool:
    return not pair.missing_values and (pair.word_recall is None or pair.word_recall >= enough)
