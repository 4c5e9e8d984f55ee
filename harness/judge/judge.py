"""The verdict on one turn."""

from collections.abc import Collection, Mapping
from importlib import import_module
from pathlib import Path

from pydantic import JsonValue

from harness.judge.answer import Answer, ShownAnswer
from harness.judge.checks.privacy import personal_data_in
from harness.judge.decision import Conclusion, Point, decide
from harness.judge.echo import doubt_about_echo
from harness.judge.ending import doubt_about_end, lack_of_answer
from harness.judge.expected import expected_texts
from harness.judge.intact import check_intact, stray_markup
from harness.judge.lazy_models import LazyModels
from harness.judge.looks import Looks, judge_looks
from harness.judge.meaning import compare_meaning, second_opinion
from harness.records.blob import Blob
from harness.records.checks import CHECKS, Finding, Need
from harness.records.errors import HarnessError
from harness.records.evidence import Evidence
from harness.records.expectation import Expectation, Level
from harness.records.secrets import Secrets
from harness.records.settings import Settings
from harness.records.verdict import Scores, TextComparison, Verdict

_NOT_ASKED = Finding(outcome="unsure", detail="not asked, as the answer could no longer pass")


class Judge:
    def __init__(self, settings: Settings, home: Path) -> None:
        self._settings = settings
        self._lazy_models = LazyModels(settings, home)

    def warm(self, needs: Collection[Need], captures: bool = False) -> None:
        """Load models and libraries ahead of the first verdict that needs them."""
        if captures:
            import_module("harness.judge.visual")
        self._lazy_models.warm(needs)

    @property
    def models(self) -> dict[str, str]:
        """The models in use so far, by role."""
        return self._lazy_models.models

    def judge(
        self, evidence: Evidence, expectation: Expectation, goldens: Mapping[str, Blob]
    ) -> Verdict:
        verdict = self._verdict(evidence, expectation, goldens)
        personal_data = personal_data_in(evidence, expectation)
        return (
            Secrets(personal_data).mask(verdict).model_copy(update={"personal_data": personal_data})
        )

    def _verdict(
        self, evidence: Evidence, expectation: Expectation, goldens: Mapping[str, Blob]
    ) -> Verdict:
        answer = Answer(evidence, expectation.golden_texts, self._lazy_models)
        control = _control(evidence)
        if evidence.action and evidence.action.outcome != "pass" and not evidence.action.has_answer:
            return _unscored(decide(control), control)
        if evidence.action and not evidence.action.has_answer:
            # There is no whole answer. Only what the case wrote for this turn is checked.
            has_goldens = expectation.golden_images
            looks = self._looks(evidence, expectation, goldens) if has_goldens else Looks()
            always, doubts = [], []
        elif failure := lack_of_answer(evidence, expectation):
            checks = _run_checks(answer, expectation, without={"llm", "embedding", "entailment"})
            is_broken = any(point.is_final for point in control)
            return _unscored(decide(control) if is_broken else failure, [*control, *checks])
        else:
            looks = self._looks(evidence, expectation, goldens)
            always = [*looks.visibility, *_intact(evidence, expectation, looks)]
            doubts = _doubts(answer, expectation)
        checks = [*control, *_run_checks(answer, expectation, without={"llm"})]
        comparison, text = _compare_text(answer)

        # A language model is asked last, and only while the attempt can still pass.
        found = [*checks, *always, *text, *looks.likeness]
        can_pass = not any(point.is_final for point in found)
        checks += _ask_rubrics(answer, expectation, can_pass)
        in_doubt = comparison is not None and comparison.outcome == "unsure"
        if comparison and in_doubt and can_pass and self._settings.llm_judge:
            text = [Point("text", second_opinion(answer, comparison))]

        points = [*checks, *always, *text, *looks.likeness, *doubts]
        decision = decide(points)
        scores = self._scores(comparison, answer.cosine() if comparison else None, looks.ssim)
        wants_embedding = comparison is not None and decision.outcome != "pass"
        return Verdict(
            outcome=decision.outcome,
            cause=decision.cause,
            reason=decision.reason,
            scores=scores,
            thresholds=self._thresholds(scores, expectation),
            checks=tuple(point.result for point in points),
            text=comparison,
            marks=looks.marks,
            images=tuple(looks.images),
            claim_steps=tuple(step for point in points for step in point.finding.claim_steps),
            embedding=self._lazy_models.text.embed(answer.text) if wants_embedding else None,
        )

    def _looks(
        self, evidence: Evidence, expectation: Expectation, goldens: Mapping[str, Blob]
    ) -> Looks:
        return judge_looks(evidence, expectation, goldens, self._settings.scoring.ssim_threshold)

    def _scores(
        self, comparison: TextComparison | None, cosine: float | None, ssim: float | None
    ) -> Scores:
        text = comparison.score if comparison else None
        if text is None or ssim is None:
            blended = ssim if text is None else text
        else:
            scoring = self._settings.scoring
            share = scoring.text_weight / (scoring.text_weight + scoring.ssim_weight)
            blended = share * text + (1 - share) * ssim
        return Scores(text=text, cosine=cosine, ssim=ssim, blended=blended)

    def _thresholds(self, scores: Scores, expectation: Expectation) -> Scores:
        """Only those that decide something: the blend has none, as each side must pass alone."""
        scoring = self._settings.scoring
        text = scoring.cosine_threshold if scoring.text == "cosine" else scoring.pass_from
        similarity = expectation.must.get("similarity")
        return Scores(
            text=None if scores.text is None else text,
            cosine=None if similarity is None else CHECKS["similarity"].parse(similarity),
            ssim=None if scores.ssim is None else scoring.ssim_threshold,
        )


def _unscored(conclusion: Conclusion, points: list[Point]) -> Verdict:
    return Verdict(
        outcome=conclusion.outcome,
        cause=conclusion.cause,
        reason=conclusion.reason,
        checks=tuple(point.result for point in points),
    )


def _control(evidence: Evidence) -> list[Point]:
    if (action := evidence.action) is None:
        return []
    finding = Finding(outcome=action.outcome, detail=action.detail)
    return [Point(action.name, finding, if_failed="broken_control")]


def _intact(evidence: Evidence, expectation: Expectation, looks: Looks) -> list[Point]:
    if evidence.source == "script" or not expectation.intact:
        return []
    if any(point.cause == "not_visible" for point in looks.visibility):
        # Words that are on the page but hidden were not dropped.
        evidence = evidence.model_copy(update={"dropped_text": ()})
    finding = check_intact(evidence, expected_texts(expectation))
    warnings = [Point("markdown", stray, "should")] if (stray := stray_markup(evidence)) else []
    return [Point("intact", finding, if_failed="garbled"), *warnings]


def _run_checks(answer: Answer, expectation: Expectation, without: set[Need]) -> list[Point]:
    return [
        _run_check(level, name, argument, answer)
        for level, name, argument in expectation.checks()
        if without.isdisjoint(CHECKS[name].needs)
    ]


def _ask_rubrics(answer: Answer, expectation: Expectation, can_pass: bool) -> list[Point]:
    return [
        _run_check(level, name, argument, answer) if can_pass else Point(name, _NOT_ASKED, level)
        for level, name, argument in expectation.checks()
        if "llm" in CHECKS[name].needs
    ]


def _run_check(level: Level, name: str, argument: JsonValue, answer: Answer) -> Point:
    check = CHECKS[name]
    try:
        subject = answer
        if check.only_forbids(argument):
            subject = ShownAnswer(answer.evidence, answer.golden_texts, answer.lazy_models)
        finding = check.run(check.parse(argument), subject)
    except HarnessError as error:
        finding = Finding(outcome="cannot_run", detail=str(error))
    except Exception as error:  # A user's own check may raise anything; that costs only its case.
        finding = Finding(outcome="cannot_run", detail=f"{type(error).__name__}: {error}")
    if not isinstance(finding, Finding):
        finding = Finding(outcome="cannot_run", detail="the check did not return a Finding")
    return Point(name, finding, level)


def _compare_text(answer: Answer) -> tuple[TextComparison | None, list[Point]]:
    if not answer.golden_texts:
        return None, []
    try:
        comparison = compare_meaning(answer)
        answer.cosine()
    except HarnessError as error:
        return None, [Point("text", Finding(outcome="cannot_run", detail=str(error)))]
    finding = Finding(outcome=comparison.outcome, detail=comparison.reason)
    return comparison, [Point("text", finding)]


def _doubts(answer: Answer, expectation: Expectation) -> list[Point]:
    doubts = (
        doubt_about_end(answer.evidence, expectation),
        doubt_about_echo(answer.evidence, answer.page_text, expectation),
    )
    return [doubt for doubt in doubts if doubt]
