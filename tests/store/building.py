"""Records as a run would make them, for the tests of the history and of review."""

import io
import uuid
from datetime import UTC, datetime, timedelta
from pathlib import Path

from harness.records.blob import Blob
from harness.records.capture import Capture, Shot
from harness.records.case import Case, CaseKey, Origin, Turn
from harness.records.evidence import Evidence
from harness.records.results import Attempt, CaseResult, JudgedTurn, Run
from harness.records.verdict import CheckResult, ImageComparison, TextComparison, Verdict

RENDERING = "chromium-linux-1280x720"


def ago(days=0):
    return datetime.now(UTC) - timedelta(days=days)


def png(colour="white"):
    from PIL import Image

    file = io.BytesIO()
    Image.new("RGB", (60, 20), colour).save(file, "PNG")
    return file.getvalue()


def a_case(name="total", target="staging", variant=""):
    return Case(
        key=CaseKey(chain="invoices", target=target, case=name, variant=variant),
        origin=Origin(kind="inline", file=Path("/chain.yaml"), chain_file=Path("/chain.yaml")),
        turns=(Turn(question="What is the total?"),),
    )


def a_turn(case, answer="4,271", unmet=("text",), index=0, cause="wrong_answer", shot=b"shot"):
    """`unmet` names the checks that failed."""
    expect = case.turns[index].expect
    screenshot = Blob.of(shot)
    regions = {name: Shot(screenshot=Blob.of(shot + name.encode())) for name in expect.regions}
    text_outcome = "fail" if "text" in unmet else "pass"
    return JudgedTurn(
        case_turn=index,
        expect=expect,
        evidence=Evidence(
            prompt=case.turns[index].question,
            answer=answer,
            ended_by="stop button",
            capture=Capture(screenshot=screenshot, rendering=RENDERING, regions=regions),
        ),
        verdict=Verdict(
            outcome="fail" if unmet else "pass",
            cause=cause if unmet else None,
            checks=tuple(
                CheckResult(name=name, level="must", passed=False, detail="not met")
                for name in unmet
            ),
            text=TextComparison(
                golden=expect.text or "", outcome=text_outcome, score=0.2, raw_score=0.25, reason=""
            ),
            images=tuple(
                ImageComparison(name=name, actual=screenshot, passed=name not in unmet)
                for name in expect.golden_images
            ),
            embedding=(0.6, 0.8),
        ),
    )


def an_attempt(*turns, number=1, days_ago=0, **fields):
    cause = next((t.verdict.cause for t in turns if t.verdict and t.verdict.cause), None)
    fields = {"cause": cause, "outcome": "fail" if cause else "pass"} | fields
    return Attempt(number=number, started_at=ago(days_ago), seconds=1, turns=turns, **fields)


def a_result(case, status="failed", cause="wrong_answer", days_ago=0, shot=b"shot"):
    green = status in ("passed", "flaky", "skipped")
    turn = a_turn(case, unmet=() if green else ("text",), cause=cause, shot=shot)
    return CaseResult(
        case=case,
        status=status,
        cause=None if green else cause,
        attempts=(an_attempt(turn, days_ago=days_ago),),
    )


def store_run(history, *results, days_ago=0, state="complete", name=None):
    run = Run(
        id=name or uuid.uuid4().hex,
        started_at=ago(days_ago),
        state=state,
        case_count=len(results),
        fingerprint="suite",
    )
    history.save_run(run)
    for result in results:
        history.finish_case(run.id, result)
    return run.id
