"""False alarms of `intact` and of the error check on right answers.

Run: python benchmarks/checks/always_on.py [FILE.jsonl ...]
A row has `question`, `answer`, and perhaps `expected` and `correct`. Each answer is judged twice:
as an API's and as a page's.
"""

import json
import sys
import time
from pathlib import Path

from harness.judge.intact import check_intact
from harness.records.evidence import Evidence
from harness.text.error_messages import error_message_in
from harness.text.markdown import document_of


def alarm(row: dict) -> str | None:
    expected = [row["expected"]] if "expected" in row else []
    for source in ("api", "browser"):
        evidence = Evidence(source=source, prompt=row["question"], answer=row["answer"])
        if error := error_message_in(document_of(evidence), row["question"], expected):
            return f"{error.cause}: {error.text[:100]}"
        if (finding := check_intact(evidence, expected)).outcome != "pass":
            return finding.detail
    return None


def main(files: list[Path]) -> None:
    for file in files:
        rows = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
        right = [row for row in rows if row.get("correct", True)]
        started = time.process_time()
        alarms = [(row, found) for row in right if (found := alarm(row))]
        each = (time.process_time() - started) / len(right) / 2 * 1000
        print(
            f"{file.name}: {len(alarms)} alarms on {len(right)} right answers, {each:.1f} ms each"
        )
        for row, found in alarms:
            print(f"  {row.get('id', row['question'])}: {found}")


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]] or [Path(__file__).with_name("sound_answers.jsonl")])
