"""Stored runs with every kind of evidence, for the tests and the benchmark of reports."""

import io
import itertools
import random
from datetime import UTC, datetime, timedelta
from pathlib import Path

from PIL import Image, ImageDraw

from harness.records.blob import Blob, Upload
from harness.records.capture import Box, Capture, Line, Reading
from harness.records.case import Case, CaseKey, Origin, Turn, Variant
from harness.records.evidence import Evidence, Usage
from harness.records.results import Attempt, CaseResult, JudgedTurn, Run
from harness.records.verdict import (
    CheckResult,
    ImageComparison,
    Mark,
    Scores,
    TextComparison,
    Verdict,
)

START = datetime(2026, 3, 1, 6, tzinfo=UTC)
GOLDEN = "The total is 4,217 euros."
WRONG = "The total on this invoice is 4,271 euros."
LINE = Box(x=14, y=14, width=380, height=28)
_OUTCOMES = {
    "passed": [None],
    "flaky": ["timeout", None],
    "unstable": ["wrong_answer", None],
    "degraded": ["wrong_answer"] * 3 + [None],
    "unsure": ["doubtful"],
    "failed": ["wrong_answer"] * 4,
    "error": ["setup"],
    "skipped": [],
}
_hours = itertools.count()


def picture(text, size=(720, 60), noise=0):
    """`noise` is the height of a band that no encoder can compress."""
    image = Image.new("RGB", size, "white")
    if noise:
        band = random.Random(text).randbytes(size[0] * noise * 3)
        image.paste(Image.frombytes("RGB", (size[0], noise), band), (0, size[1] - noise))
    ImageDraw.Draw(image).text((18, 17), text.encode("ascii", "replace"), "black", font_size=18)
    image.save(file := io.BytesIO(), "PNG", compress_level=1)
    return Blob.of(file.getvalue())


def a_case(name, chain="invoices", target="staging", tags=(), size=None, quality=None, **turn):
    variant = " ".join(str(part) for part in (size, quality) if part)
    file = Path("/project/task_chains/invoices.yaml")
    return Case(
        key=CaseKey(chain=chain, target=target, case=name, variant=variant),
        origin=Origin(kind="inline", file=file, chain_file=file),
        turns=(Turn(**{"question": "What is the total?", "expect": {"text": GOLDEN}} | turn),),
        tags=tags,
        variant=Variant(size=size, jpeg_quality=quality),
    )


def a_turn(case, cause, answer=None, shot=None, upload=None, seconds=1.5, embedding=None):
    answer = answer or (WRONG if cause == "wrong_answer" else GOLDEN)
    lines = (Line(text=answer[:80], box=LINE),)
    evidence = Evidence(
        prompt=case.turns[0].question,
        answer=answer,
        uploads=(Upload(name="invoice.png", content=upload),) if upload else (),
        ended_by="stop button",
        end_confirmed=True,
        seconds=seconds,
        first_token_seconds=seconds / 4,
        usage=Usage(input_tokens=90, output_tokens=10, cost=0.001),
        capture=Capture(screenshot=shot, lines=lines) if shot else None,
        reading=Reading(text=answer, lines=lines) if shot else None,
    )
    verdict = None if cause == "timeout" else _verdict(cause, shot, embedding)
    return JudgedTurn(evidence=evidence, expect=case.turns[0].expect, verdict=verdict, case_turn=0)


def _verdict(cause, shot, embedding):
    wrong = cause == "wrong_answer"
    score = 0.04 if wrong else 0.98
    images = ()
    if cause == "looks_different":
        golden, heat = picture("THE OLD LOOK"), picture("heat", noise=10)
        images = (
            ImageComparison(
                name="answer", actual=shot, golden=golden, heat_map=heat, ssim=0.7, passed=False
            ),
        )
    return Verdict(
        outcome=_outcome(cause),
        cause=cause,
        scores=Scores(text=score, cosine=0.93, blended=score),
        thresholds=Scores(text=0.7),
        checks=(
            CheckResult(name="contains", level="must", passed=not wrong, detail='wants "4,217"'),
            CheckResult(name="visible", level="must", passed=cause != "not_visible"),
        ),
        text=TextComparison(
            golden=GOLDEN,
            outcome="fail" if wrong else "pass",
            score=score,
            raw_score=score,
            reason="",
            missing=("4,217",) * wrong,
            conflicting=("4,271",) * wrong,
        ),
        marks=(Mark(kind="not_visible", box=LINE, detail="covered"),) * (cause == "not_visible"),
        images=images,
        embedding=embedding,
    )


def _outcome(cause):
    return {None: "pass", "doubtful": "unsure", "setup": "error", "network": "error"}.get(
        cause, "fail"
    )


def a_result(case, status="passed", causes=None, reason=None, quarantined=False, **turn):
    case = a_case(case) if isinstance(case, str) else case
    causes = causes or _OUTCOMES[status]
    cause = None if status in ("passed", "flaky", "skipped") else causes[0]
    reason = reason or ("The answer says 4,271 where the golden text says 4,217." if cause else "")
    attempts = tuple(
        Attempt(
            number=number,
            started_at=START + timedelta(seconds=3 * number),
            seconds=2,
            used_fallback=number == 4,
            outcome=_outcome(each),
            cause=each,
            reason=reason if each else "",
            turns=() if _outcome(each) == "error" else (a_turn(case, each, **turn),),
        )
        for number, each in enumerate(causes, 1)
    )
    return CaseResult(
        case=case,
        status=status,
        cause=cause,
        reason=reason,
        attempts=attempts,
        quarantined=quarantined,
    )


def store_run(history, results, **fields):
    """Each run starts an hour after the last. `results` may be lazy if `case_count` is given."""
    started = START + timedelta(hours=next(_hours))
    usual = {
        "id": f"{started:%Y%m%d-%H%M%S}",
        "started_at": started,
        "ended_at": started + timedelta(seconds=75),
        "state": "complete",
        "case_count": fields.get("case_count") or len(results),
        "fingerprint": "suite",
    }
    run = Run(**usual | fields)
    history.save_run(run)
    for result in results:
        history.finish_case(run.id, result)
    return run.id
