"""Run the support assistant's chain on its sound version and on one with 15 regressions.

python -m benchmarks.support.run plain|chainlit [RUNS]
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.chats.support import CHAIN, REGRESSIONS, serve_support


def harness(folder, *arguments):
    command = [sys.executable, "-m", "harness", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def run_chain(folder, url):
    """The results of the folder's chain.yaml. No case gets a second attempt."""
    Path(folder, "retry_policy.yaml").write_text("max_retries: 0")
    began = os.times()
    done = harness(folder, "run", "chain.yaml", "--url", url, "--out", "out")
    if not (results := Path(folder, "out", "results.json")).exists():
        sys.exit(done.stdout + done.stderr)
    print(f"({os.times().elapsed - began.elapsed:.0f} s)", end=" ")
    return json.loads(results.read_bytes())["cases"]


def run_support_chain(url):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "chain.yaml").write_bytes(CHAIN.read_bytes())
        return run_chain(folder, url)


def main(kind, runs="10"):
    is_right = True
    with serve_support(kind) as url:
        for number in range(1, int(runs) + 1):
            cases = run_support_chain(url)
            red = [case for case in cases if case["status"] != "passed"]
            print(
                f"sound, run {number}: {len(cases) - len(red)} of {len(cases)} passed", flush=True
            )
            for case in red:
                print(f"  {case['id']}: {case['status']}: {case['reason']}")
            is_right &= not red
    with serve_support(kind, REGRESSIONS) as url:
        cases = run_support_chain(url)
    for bug, (case_id, words) in REGRESSIONS.items():
        own = [case for case in cases if case["id"] == case_id]
        is_found = all(case["status"] == "failed" and words in case["reason"] for case in own)
        print(f"{'found' if is_found else 'MISSED'} {bug}: {own[0]['status']}: {own[0]['reason']}")
        is_right &= is_found
    planted = {case_id for case_id, _ in REGRESSIONS.values()}
    planted.add("keep")  # With no confirmation, it has no button to click either.
    for case in cases:
        if case["id"] not in planted and case["status"] != "passed":
            print(f"FALSE ALARM {case['id']}: {case['status']}: {case['reason']}")
            is_right = False
    return 0 if is_right else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
