"""Measures the CPU time of a verdict, with the model loaded and nothing cached.

python benchmarks/judge/cost.py FILE.jsonl...
"""

import resource
import statistics
import sys
import tempfile
import time
from pathlib import Path

from harness.judge.text import TextJudge, models_in_use
from harness.judge.text.models.folder import prepared
from harness.judge.text.rows import AnswerRow, read_rows
from harness.records.settings import Settings


def main() -> None:
    for role, source in models_in_use(Settings()):
        prepared(role, source)
    with tempfile.TemporaryDirectory() as home:
        judge = TextJudge(Settings(), Path(home))
        judge.warm(["entailment", "embedding"])
        print(f"start-up with both models: {time.process_time():.1f} CPU s")
        for path in map(Path, sys.argv[1:]):
            costs = []
            for row in read_rows(path, AnswerRow):
                started = time.process_time()
                judge.compare(row.question, row.goldens, row.answer)
                costs.append(time.process_time() - started)
            median, mean = statistics.median(costs), statistics.fmean(costs)
            print(f"{path.name}: median {median:.3f} CPU s, mean {mean:.3f}", flush=True)
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()
