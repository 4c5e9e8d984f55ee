"""One verdict for a turn that several expectations apply to: the case's, and `assert` steps."""

from collections.abc import Sequence

from harness.records.expectation import Expectation
from harness.records.verdict import CheckResult, Verdict
from harness.runner.transcript import severity


def combined(own: Expectation, asserted: Sequence[Expectation]) -> list[Expectation]:
    """As few expectations as will hold them all, so that an answer is mostly judged once.

    An assertion stays apart if it has a golden, or gives one of the checks another argument.
    """
    intact = all(each.intact for each in (own, *asserted))
    must, should, apart = own.must, own.should, []
    for each in asserted:
        clashes = any(
            known.get(name, argument) != argument
            for known, more in ((must, each.must), (should, each.should))
            for name, argument in more.items()
        )
        if clashes or each.golden_texts or each.golden_images:
            apart.append(each.model_copy(update={"intact": intact}))
        else:
            must, should = must | each.must, should | each.should
    return [own.model_copy(update={"must": must, "should": should, "intact": intact}), *apart]


def merged(verdicts: Sequence[Verdict], failed: Sequence[CheckResult] = ()) -> Verdict:
    """The worst verdict, with the checks of them all. `failed` are checks of the runner's own."""
    verdicts = [*verdicts, *map(_verdict_of, failed)]
    worst = min(verdicts, key=severity)
    if len(verdicts) == 1:
        return worst
    ordered = sorted(verdicts, key=severity)
    scored = next((each for each in ordered if each.scores.blended is not None), worst)
    return worst.model_copy(
        update={
            "scores": scored.scores,
            "thresholds": scored.thresholds,
            "text": next((each.text for each in ordered if each.text), None),
            "marks": verdicts[0].marks,
            "checks": tuple(dict.fromkeys(check for each in verdicts for check in each.checks)),
            "images": tuple(image for each in verdicts for image in each.images),
            "claim_steps": tuple(step for each in verdicts for step in each.claim_steps),
            "personal_data": {k: v for each in verdicts for k, v in each.personal_data.items()},
        }
    )


def failed_check(name: str, detail: str) -> CheckResult:
    return CheckResult(name=name, level="must", passed=False, detail=detail)


def _verdict_of(check: CheckResult) -> Verdict:
    reason = f"{check.name}: {check.detail}"
    return Verdict(outcome="fail", cause="wrong_answer", reason=reason, checks=(check,))
