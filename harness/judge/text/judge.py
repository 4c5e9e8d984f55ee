"""Comparing an answer with golden texts, under the user's settings and calibration."""

from collections.abc import Collection, Sequence
from functools import cached_property
from pathlib import Path
from typing import Literal

from harness.judge.calibration import Calibration
from harness.judge.text.agreement import agreement
from harness.judge.text.consensus import Consensus
from harness.judge.text.models import embedding
from harness.judge.text.models.cache import OutputCache
from harness.judge.text.models.entailment import Relation, relation
from harness.judge.text.models.folder import Role, is_prepared, prepared
from harness.judge.text.models.network import Network
from harness.judge.text.signals import shipped_weights
from harness.records.checks import Need
from harness.records.document import Document
from harness.records.settings import Settings
from harness.records.verdict import TextComparison
from harness.text.golden import edited
from harness.text.statements import claims_of, statements_of


def _roles(settings: Settings) -> tuple[Role, ...]:
    return ("embedding",) if settings.scoring.text == "cosine" else ("entailment", "embedding")


def models_in_use(settings: Settings) -> list[tuple[Role, str]]:
    """The role and the source of each model that these settings call for."""
    return [(role, getattr(settings.models, role)) for role in _roles(settings)]


def models_are_ready(settings: Settings) -> bool:
    return all(is_prepared(role, getattr(settings.models, role)) for role in _roles(settings))


def prepare_models(settings: Settings) -> None:
    """Download and convert the models if that has not been done. Judging then needs no network."""
    for role in _roles(settings):
        prepared(role, getattr(settings.models, role))


class TextJudge:
    """Cheap to make, as a model loads when it is first needed. Threads may share one."""

    def __init__(self, settings: Settings, home: Path, *, threads: int = 1) -> None:
        """Several `threads` make one verdict come sooner, for a little more CPU."""
        self._scoring = settings.scoring
        self._home = home
        self._roles = _roles(settings)
        self.models: dict[str, str] = {role: getattr(settings.models, role) for role in self._roles}
        cache = OutputCache(home)
        self._entailment = Network("entailment", settings.models, cache, threads)
        self._embedding = Network("embedding", settings.models, cache)

    @cached_property
    def _calibration(self) -> Calibration:
        return Calibration.load(self._home)

    def warm(self, needs: Collection[Need]) -> None:
        """Load now the models that these needs will call for."""
        if "entailment" in needs and "entailment" in self._roles:
            self._entailment.load()
        if "embedding" in needs:
            self._embedding.load()

    def embed(self, text: str) -> tuple[float, ...]:
        return embedding.embed(self._embedding, text)

    def cosine(self, answer: str, goldens: Sequence[str]) -> float:
        """The similarity of the whole answer to the nearest golden text."""
        vector = self.embed(answer)
        return max(embedding.cosine(vector, self.embed(golden)) for golden in goldens)

    def compare(self, question: str, goldens: Sequence[str], answer: str) -> TextComparison:
        """The answer against the golden text that it agrees with best."""
        if self._scoring.text == "cosine":
            return self._compare_by_cosine(goldens, answer)
        found = agreement(self._entailment, shipped_weights(), question, goldens, answer)
        calibrated = self._calibration.apply("text", found.probability)
        score = round(min(max(calibrated, found.floor), found.ceiling), 4)
        outcome = self._outcome(score)
        passed = outcome == "pass"
        return TextComparison(
            golden=found.golden,
            outcome=outcome,
            score=score,
            raw_score=found.probability,
            reason=found.agrees if passed else found.differs,
            missing=() if passed else found.missing,
            conflicting=() if passed else found.conflicting,
        )

    def consensus(self, question: str, samples: Sequence[Document]) -> Consensus:
        """The facts that every sample has, as a golden text, and those that varied."""
        claims = claims_of(samples[0])
        varied = [
            claim
            for claim in claims
            if any(
                self.compare(question, [claim.text], one.words).outcome != "pass"
                for one in samples[1:]
            )
        ]
        idle = [
            one
            for one in statements_of(samples[0])
            if one.role in ("pleasantry", "source") and one not in claims
        ]
        golden = edited(samples[0], dict.fromkeys([*varied, *idle], ""))
        return Consensus(golden, tuple(claim.text for claim in varied))

    def relation(self, premise: str, hypothesis: str) -> Relation:
        """The probabilities that the premise entails the hypothesis, and that it contradicts it."""
        return relation(self._entailment, "", premise, hypothesis)

    def _outcome(self, score: float) -> Literal["pass", "fail", "unsure"]:
        if score >= self._scoring.pass_from:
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
