"""Comparing an answer with golden texts, under the user's settings and calibration."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Literal

from harness.judge.calibration import Calibration
from harness.judge.text.assessment import Assessment, assess, obvious
from harness.judge.text.consensus import Consensus, consensus_of
from harness.judge.text.doubts import Findings
from harness.judge.text.models import embedding
from harness.judge.text.models.cache import OutputCache
from harness.judge.text.models.entailment import EntailmentModel
from harness.judge.text.models.folder import Role
from harness.judge.text.models.network import Network
from harness.judge.text.pairing import Models, Pairing
from harness.judge.text.readers import PairReader
from harness.judge.text.scorer import FileScorer, Relation, Scorer
from harness.judge.text.segments import share_in
from harness.judge.text.weights import shipped_weights
from harness.records.checks import Need
from harness.records.document import Document
from harness.records.settings import Settings
from harness.records.verdict import TextComparison
from harness.text.golden import without_pleasantries
from harness.text.markdown import read_markdown

_CONVINCING = 0.9
_WORDS_OF_A_NAME = 4


def models_in_use(settings: Settings) -> list[tuple[Role, str]]:
    """The role and the source of each model that these settings call for."""
    models, scoring = settings.models, settings.scoring
    found: list[tuple[Role, str]] = [("embedding", models.embedding)]
    if scoring.text == "entailment" and not scoring.scorer:
        found[:0] = [
            ("entailment", one) for one in dict.fromkeys((models.entailment, models.for_english))
        ]
    return found


class TextJudge:
    """Cheap to make, as a model loads when it is first needed. Threads may share one."""

    def __init__(
        self,
        settings: Settings,
        home: Path,
        *,
        threads: int = 1,
        scorer: Scorer | None = None,
    ) -> None:
        """Several `threads` make one verdict come sooner, for a little more CPU."""
        self._scoring, self._home = settings.scoring, home
        self.weights = shipped_weights()
        models, cache = settings.models, OutputCache(home)
        self.models: dict[str, str] = {"embedding": models.embedding}
        self._embedding = Network("embedding", models, cache)
        self._entailment = Network("entailment", models, cache, threads)
        self._english = self._entailment
        if models.for_english != models.entailment:
            for_english = models.model_copy(update={"entailment": models.for_english})
            self._english = Network("entailment", for_english, cache, threads)
        self.embed = lru_cache(maxsize=4096)(self._embed)
        if self._scoring.scorer and not scorer:
            scorer = FileScorer(self._scoring.scorer)
        if self._scoring.text == "entailment" and not scorer:
            self.models = {
                "entailment": models.entailment,
                "english_entailment": models.for_english,
                **self.models,
            }
        self._scorers = [
            scorer or EntailmentModel(one) for one in (self._entailment, self._english)
        ]
        first, english = (
            one if isinstance(one, EntailmentModel) and one.network.is_tuned else PairReader(one)
            for one in self._scorers
        )
        self.readers = Models(first, english, self._similarity)

    @cached_property
    def _calibration(self) -> Calibration:
        return Calibration.load(self._home)

    def warm(self, needs: Collection[Need]) -> None:
        """Load now what these needs call for. The model for other languages is only fetched."""
        if "entailment" in needs and "entailment" in self.models:
            self._entailment.prepare()
            self._english.load()
        if "embedding" in needs:
            self._embedding.load()

    def _embed(self, text: str) -> tuple[float, ...]:
        return embedding.embed(self._embedding, text)

    def _similarity(self, one: str, other: str) -> float:
        return 1 if one == other else embedding.cosine(self.embed(one), self.embed(other))

    def cosine(self, answer: str, goldens: Sequence[str]) -> float:
        """The similarity of the whole answer to the nearest golden text."""
        vector = self.embed(answer)
        return max(embedding.cosine(vector, self.embed(golden)) for golden in goldens)

    def relation(self, premise: str, hypothesis: str) -> Relation:
        return Relation(*self._scorers[0].score(premise, hypothesis))

    def consensus(self, question: str, samples: Sequence[Document]) -> Consensus:
        """The facts that every sample has, as a golden text, and those that varied.

        A sample that would not pass, as it names a fee that the others omit, gives an alternative.
        """
        found = consensus_of(question, samples, self.readers, self.weights)
        goldens = [found.golden]
        for sample in samples if found.golden else ():
            verdict = self.compare(question, goldens, sample)
            if verdict.outcome != "pass":
                extended = "\n\n".join([verdict.golden, *verdict.conflicting])
                is_enough = self.compare(question, [extended], sample).outcome == "pass"
                goldens.append(extended if is_enough else without_pleasantries(sample))
        return replace(found, alternatives=tuple(dict.fromkeys(goldens))[1:])

    def compare(
        self, question: str, goldens: Sequence[str], answer: Document | str
    ) -> TextComparison:
        """The answer against the golden text that it agrees with best. A string is Markdown."""
        if self._scoring.text == "cosine":
            return self._compare_by_cosine(
                goldens, answer if isinstance(answer, str) else answer.words
            )
        golden, found = self._best(self.pairings(question, goldens, answer))
        calibrated = self._calibration.apply("text", found.probability)
        score = round(min(max(calibrated, found.floor), found.ceiling), 4)
        outcome = self._outcome(score, found)
        passed = outcome == "pass"
        return TextComparison(
            golden=golden,
            outcome=outcome,
            score=score,
            raw_score=found.probability,
            reason=found.agrees if passed else found.differs,
            missing=() if passed else found.missing,
            conflicting=() if passed else found.conflicting,
            facts=found.facts,
        )

    def pairings(
        self, question: str, goldens: Sequence[str], answer: Document | str
    ) -> dict[str, Pairing]:
        """For each golden text, the likeliest first."""
        said = read_markdown(answer) if isinstance(answer, str) else answer
        pairs = [(golden, Pairing(question, golden, said, self.readers)) for golden in goldens]
        if len(pairs) > 1:
            pairs.sort(key=lambda entry: -share_in(entry[1].golden.terms, entry[1].answer.terms))
        return dict(pairs)

    def _best(self, pairs: dict[str, Pairing]) -> tuple[str, Assessment]:
        certain = {golden: found for golden, pair in pairs.items() if (found := obvious(pair))}
        results = {golden: found for golden, found in certain.items() if found.probability == 1}
        for golden, pair in pairs.items():
            is_settled = any(one.probability >= _CONVINCING for one in results.values())
            # One more name for the thing cannot help, as the likeliest name has been tried.
            is_name = pair.is_phrase and len(pair.golden.words) <= _WORDS_OF_A_NAME
            if not (is_settled or (results and is_name and not pair.is_translated)):
                results[golden] = certain.get(golden) or assess(Findings(pair), self.weights)
        return max(results.items(), key=lambda entry: entry[1].probability)

    def _outcome(self, score: float, found: Assessment) -> Literal["pass", "fail", "unsure"]:
        """No threshold lets an answer with a doubt pass."""
        if score >= self._scoring.pass_from and found.ceiling == 1:
            return "pass"
        return "fail" if score < self._scoring.fail_below else "unsure"

    def _compare_by_cosine(self, goldens: Sequence[str], answer: str) -> TextComparison:
        similarity = {golden: self.cosine(answer, [golden]) for golden in goldens}
        golden = max(similarity, key=similarity.__getitem__)
        score = max(0.0, similarity[golden]) if answer.strip() else 0.0
        threshold = self._scoring.cosine_threshold
        return TextComparison(
            golden=golden,
            outcome="pass" if score >= threshold else "fail",
            score=score,
            reason=f"cosine similarity {score:.2f}; {threshold:g} is needed",
        )
