"""Fitting a scaling to labels, and testing it on questions that it has not seen."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.model_selection import GroupKFold

from harness.judge.calibration.reliability import calibration_error, diagram
from harness.judge.calibration.scaling import Calibration, Scaling, logit
from harness.records.errors import HarnessError
from harness.records.review import Label

Method = Literal["platt", "temperature"]

FOLDS = 5
FEWEST_LABELS = 30
FEWEST_OF_EACH = 5
_FLATTEST = 0.01


@dataclass(frozen=True)
class Trial:
    labels: Sequence[Label]
    scaling: Scaling
    held_out: Sequence[float]
    """Each label's score under a scaling that was fitted without its question."""

    @property
    def _raw(self) -> list[float]:
        return [label.raw_score for label in self.labels]

    @property
    def _correct(self) -> list[bool]:
        return [label.correct for label in self.labels]

    @property
    def objection(self) -> str | None:
        """Why the scaling should not be used, if it should not."""
        if self.scaling.slope <= _FLATTEST:
            return "higher scores are no more often right, so check the labels"
        if log_loss(self._correct, self.held_out) >= log_loss(self._correct, self._raw):
            return "it does not predict held-out labels better than the raw scores"
        return None

    def __str__(self) -> str:
        stages = (("Before", self._raw), (f"After, on {FOLDS} held-out folds", self.held_out))
        lines = [f"{len(self.labels)} labels, {sum(self._correct)} right"]
        for stage, scores in stages:
            lines.append(f"{stage}: ECE {calibration_error(scores, self._correct):.3f}")
            lines.append(diagram(scores, self._correct))
        fitted = f"slope {self.scaling.slope:.2f}, intercept {self.scaling.intercept:+.2f}"
        verdict = f"Not used: {self.objection}." if self.objection else f"Fitted: {fitted}."
        return "\n".join([*lines, verdict])


def _fit(labels: Sequence[Label], method: Method) -> Scaling:
    """With Platt's softened targets, which keep the slope finite when the labels separate."""
    right = sum(label.correct for label in labels)
    targets = [
        (right + 1) / (right + 2) if label.correct else 1 / (len(labels) - right + 2)
        for label in labels
    ]
    model = LogisticRegression(C=1e4, fit_intercept=method == "platt").fit(
        [[logit(label.raw_score)] for label in labels] * 2,
        [True] * len(labels) + [False] * len(labels),
        sample_weight=targets + [1 - target for target in targets],
    )
    return Scaling(
        slope=max(_FLATTEST, float(model.coef_[0, 0])), intercept=float(model.intercept_[0])
    )


def _trial(labels: Sequence[Label], method: Method) -> Trial:
    held_out = [0.0] * len(labels)
    groups = [label.group for label in labels]
    for fitted_on, tested_on in GroupKFold(FOLDS).split(groups, groups=groups):
        scaling = _fit([labels[index] for index in fitted_on], method)
        for index in tested_on:
            held_out[index] = scaling.apply(labels[index].raw_score)
    return Trial(labels, _fit(labels, method), held_out)


def _shortfall(labels: Sequence[Label]) -> str | None:
    right = sum(label.correct for label in labels)
    wrong, questions = len(labels) - right, len({label.group for label in labels})
    if len(labels) >= FEWEST_LABELS and min(right, wrong) >= FEWEST_OF_EACH and questions >= FOLDS:
        return None
    return (
        f"too few labels to calibrate: {right} right and {wrong} wrong, on {questions} questions. "
        f"It takes {FEWEST_LABELS}, with {FEWEST_OF_EACH} of each, on {FOLDS} questions."
    )


def calibrate(
    current: Calibration, labels: Sequence[Label], method: Method
) -> tuple[Calibration, str]:
    """The calibration with each kind that has enough labels fitted anew, and an account of it."""
    by_kind: dict[str, list[Label]] = {} if labels else {"text": []}
    for label in labels:
        by_kind.setdefault(label.kind, []).append(label)
    kinds, accounts, refusals = dict(current.kinds), [], []
    for kind, own in sorted(by_kind.items()):
        if shortfall := _shortfall(own):
            refusals.append(f"{kind}: {shortfall}")
            continue
        trial = _trial(own, method)
        accounts.append(f"{kind}: {trial}")
        if not trial.objection:
            kinds[kind] = trial.scaling
    if not accounts:
        advice = "Resolve more review items, or give a file of labelled answers."
        raise HarnessError("\n".join([*refusals, advice]))
    return Calibration(kinds=kinds), "\n\n".join([*accounts, *refusals])
