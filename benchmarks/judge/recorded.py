"""Whether a recorded suite stays green on reworded answers, and turns red on a changed fact.

python benchmarks/judge/recorded.py FILE.jsonl [--show]
The first three answers of a row are the samples. The rest are judged against their golden text.
"""

import json
import sys
from pathlib import Path

from harness.judge.text import TextJudge
from harness.records.settings import Settings
from harness.store import History
from harness.text.markdown import read_markdown

SAMPLES = 3


def main(file: str, *options: str) -> None:
    with History.open() as history:
        judge = TextJudge(Settings(), history.home)
    passed: dict[bool, list[bool]] = {True: [], False: []}
    for row in map(json.loads, Path(file).read_text("utf-8").splitlines()):
        question, answers = row["question"], row["answers"]
        found = judge.consensus(question, [read_markdown(one) for one in answers[:SAMPLES]])
        for answer in [*answers[SAMPLES:], row["changed"]]:
            verdict = judge.compare(question, [found.golden, *found.alternatives], answer)
            is_right = answer != row["changed"]
            passed[is_right].append(verdict.outcome == "pass")
            if "--show" in options and passed[is_right][-1] != is_right:
                print(f"{verdict.golden!r}\n  {answer!r}\n  {verdict.score}: {verdict.reason}")
    for name, side in (("Reworded", passed[True]), ("With a changed fact", passed[False])):
        print(f"{name}: {sum(side)} of {len(side)} pass ({sum(side) / len(side):.1%})")


if __name__ == "__main__":
    main(*sys.argv[1:])
