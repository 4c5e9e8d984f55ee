"""How long the pages and decisions of a large review queue take.

Run it from the top of the repository: python -m benchmarks.history.large_queue [--items 5000]
"""

import argparse
import re
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from fastapi.testclient import TestClient

from harness.records.results import CaseResult
from harness.review.applying import undo
from harness.review.web.app import review_app
from harness.store import History
from harness.suite import load_chain
from tests.store.building import a_turn, an_attempt, store_run

ANSWER = "The total on invoice {} is 4,271 euros, due within thirty days of its date. " * 3
CHECKS = ("text", "text", "similarity")


def fill(history: History, chain: Path, count: int) -> None:
    case = (
        "  - id: c{0}\n    question: What is the total of {0}?\n    expect:\n      text: '4,217'\n"
    )
    cases = "".join(map(case.format, range(count)))
    chain.write_text(f"target: {{url: 'http://127.0.0.1:1'}}\ncases:\n{cases}")
    results = []
    for number, each in enumerate(load_chain(chain).cases):
        turn = a_turn(each, ANSWER.format(number, number, number), (CHECKS[number % 3],))
        attempts = (an_attempt(turn),)
        results.append(
            CaseResult(case=each, status="failed", cause="wrong_answer", attempts=attempts)
        )
    store_run(history, *results)


def report(name: str, action: Callable[[], object], repeats: int = 1) -> None:
    times = []
    for _ in range(repeats):
        start = time.process_time()
        action()
        times.append(time.process_time() - start)
    print(f"{name:<28}{statistics.median(times):>8.2f} CPU s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--items", type=int, default=5000)
    count = parser.parse_args().items
    with tempfile.TemporaryDirectory() as folder, History.open(Path(folder, "home")) as history:
        fill(history, Path(folder, "chain.yaml"), count)
        client = TestClient(review_app(history.home, None, 14), base_url="http://localhost")
        for page in ("/", "/?search=invoice+42", "/items/1"):
            report(page, lambda page=page: client.get(page).raise_for_status(), 5)
        html = client.get("/").text
        form = {
            "form_key": re.findall(r'name="form_key" value="([^"]*)"', html)[0],
            "items": re.findall(r'value="(\d+@[^"]*)"', html),
        }
        for kind in ("dismiss", "accept"):
            one = form | {"kind": kind, "items": form["items"][0]}
            report(f"{kind} one", lambda one=one: client.post("/items", data=one))
            assert undo(history, None).closed_items
            report(f"{kind} all", lambda k=kind: client.post("/items", data=form | {"kind": k}))
            assert history.items.counts() == {"decided": count}
            report("undo", lambda: undo(history, None))


if __name__ == "__main__":
    main()
