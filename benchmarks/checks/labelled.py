"""False passes and false alarms of `refuses` and `grounded` on model-labelled rows.

Run: python benchmarks/checks/labelled.py FILE.jsonl ... [--show]
An unsure verdict is not green, so it counts as an alarm where the check should have passed.
A row of `refuses` is judged twice, with `true` and with `false`.
"""

import json
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from harness.judge.judge import Judge
from harness.records.document import Source
from harness.records.evidence import Evidence
from harness.records.expectation import Expectation
from harness.records.settings import Settings
from harness.text.markdown import read_markdown


def trials(row: dict) -> Iterator[tuple[Evidence, dict, bool]]:
    """The evidence, the check, and whether it should pass."""
    sources = tuple(Source(**source) for source in row.get("sources", ()))
    document = read_markdown(row["answer"]).model_copy(update={"sources": sources})
    evidence = Evidence(
        source="api",
        prompt=row["question"],
        answer=document.words,
        document=document,
        ended_by="stop",
        end_confirmed=True,
    )
    if "grounded" in row:
        yield evidence, {"grounded": True}, row["grounded"]
    else:
        yield evidence, {"refuses": True}, row["refuses"]
        yield evidence, {"refuses": False}, not row["refuses"]


def measure(file: Path, judge: Judge, *, show: bool) -> None:
    rows = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
    wrong: dict[bool, list[bool]] = {True: [], False: []}
    started = time.process_time()
    for row in rows:
        for evidence, must, should_pass in trials(row):
            verdict = judge.judge(evidence, Expectation(must=must, intact=False), {})
            wrong[should_pass].append((verdict.outcome == "pass") != should_pass)
            if show and wrong[should_pass][-1] and all(must.values()):
                print(f"  {row['kind']}, {must}: {row['answer']!r}\n    {verdict.reason}")
    print(f"{file.name}: {len(rows)} rows, {time.process_time() - started:.1f} CPU s")
    for name, found in (("false passes", wrong[False]), ("false alarms", wrong[True])):
        print(f"  {name}: {sum(found)} of {len(found)} ({sum(found) / len(found):.1%})")


if __name__ == "__main__":
    judge = Judge(Settings(), Path(".harness"))
    for name in sys.argv[1:]:
        if name != "--show":
            measure(Path(name), judge, show="--show" in sys.argv)
