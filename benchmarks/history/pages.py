"""How long writes, pages and pruning take in a history of 100,000 attempts.

python benchmarks/history/pages.py [--cases 2000] [--attempts 100000]
"""

import argparse
import random
import statistics
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from fastapi.testclient import TestClient

from harness.records.blob import Blob
from harness.records.capture import Box, Capture, Line, Reading
from harness.records.case import Case, CaseKey, Origin, Turn
from harness.records.evidence import Evidence
from harness.records.expectation import Expectation
from harness.records.results import Attempt, CaseResult, JudgedTurn, Run
from harness.records.verdict import CheckResult, Verdict
from harness.review.deciding import DecisionRequest, decide
from harness.review.web.app import review_app
from harness.store import History
from harness.store.prune import prune

FAILING_SHARE = 0.05
DECISIONS = 1000
REQUESTS = 5
ANSWER = "The total on this invoice is 4,217 euros, due within thirty days of its date. " * 3
LINES = tuple(Line(text=ANSWER[:78], box=Box(x=0, y=y, width=600, height=20)) for y in (0, 20, 40))


def result_of(number: int, file: Path, when: datetime, chance: random.Random) -> CaseResult:
    fails = chance.random() < FAILING_SHARE
    turn = Turn(question=f"What is the total of invoice {number}?", expect=Expectation(text=ANSWER))
    cause = "wrong_answer" if fails else None
    verdict = Verdict(
        outcome="fail" if fails else "pass",
        cause=cause,
        checks=(CheckResult(name="text", level="must", passed=not fails),),
        embedding=tuple(chance.gauss() for _ in range(384)) if fails else None,
    )
    evidence = Evidence(
        prompt=turn.question,
        answer=ANSWER,
        ended_by="stop button",
        seconds=chance.uniform(1, 3),
        capture=Capture(screenshot=Blob.of(str(number % 2000).encode()), lines=LINES),
        reading=Reading(text=ANSWER, lines=LINES),
    )
    judged = JudgedTurn(evidence=evidence, expect=turn.expect, verdict=verdict, case_turn=0)
    attempt = Attempt(
        number=1, started_at=when, seconds=1, outcome=verdict.outcome, cause=cause, turns=(judged,)
    )
    case = Case(
        key=CaseKey(chain="invoices", target="staging", case=f"invoice-{number}"),
        origin=Origin(kind="inline", file=file, chain_file=file),
        turns=(turn,),
    )
    status = "failed" if fails else "passed"
    return CaseResult(case=case, status=status, cause=cause, attempts=(attempt,))


def fill(history: History, cases: int, runs: int) -> float:
    """One run a day. Returns the seconds spent in storing results."""
    chance, spent = random.Random(0), 0.0
    file = history.home / "chain.yaml"
    file.touch()
    for age in reversed(range(runs)):
        when = datetime.now(UTC) - timedelta(days=age)
        run = Run(id=f"r{age}", started_at=when, state="complete", case_count=cases, fingerprint="")
        history.save_run(run)
        for number in range(cases):
            result = result_of(number, file, when, chance)
            start = time.process_time()
            history.finish_case(run.id, result)
            spent += time.process_time() - start
    for item in history.items.in_state("recovered", DECISIONS):
        decide(history, item.id, DecisionRequest("bug", note="Swaps digits."))
    return spent


def time_pages(history: History, cases: int) -> None:
    client = TestClient(review_app(history.home, None, 14), base_url="http://localhost")
    item = history.items.in_state("open", 1)[0].id
    last_page = f"/runs/latest?page={cases // 50 or 1}"
    pages = ["/", "/?state=recovered", f"/items/{item}", "/runs", "/runs/latest", last_page]
    pages += ["/runs/latest/cases/1", "/cases", "/cases?search=7", "/cases/1", "/due", "/log"]
    print(f"{'CPU ms':<28}{'first':>8}{'median':>8}")
    for page in pages:
        times = []
        for _ in range(REQUESTS):
            start = time.process_time()
            client.get(page).raise_for_status()
            times.append(1000 * (time.process_time() - start))
        print(f"{page:<28}{times[0]:>8.0f}{statistics.median(times):>8.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=2000)
    parser.add_argument("--attempts", type=int, default=100_000)
    options = parser.parse_args()
    runs = options.attempts // options.cases
    with tempfile.TemporaryDirectory() as folder, History.open(Path(folder)) as history:
        spent = fill(history, options.cases, runs)
        print(f"{runs} runs of {options.cases} cases: {history.db.path.stat().st_size >> 20} MB")
        print(f"Storing a result with its attempt: {1000 * spent / options.attempts:.2f} CPU ms")
        time_pages(history, options.cases)
        start = time.process_time()
        prune(history, runs / 2)
        print(f"Pruning half: {time.process_time() - start:.1f} CPU s")
        print(f"Left: {history.db.path.stat().st_size >> 20} MB")


if __name__ == "__main__":
    main()
