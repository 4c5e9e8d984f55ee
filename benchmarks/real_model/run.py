"""Put golden cases to a real model through the demo chat, and print its answers and their verdicts.

    python scripts/serve_local_model.py &
    python benchmarks/real_model/run.py http://127.0.0.1:8001/v1 FOLDER

That model knows little Chinese, so this asks every English case and one in seven of the rest.
"""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

from harness import demo
from harness.packs.copying import shipped_folder


def chosen_cases() -> dict[str, list[str]]:
    files = sorted(shipped_folder().glob("*/expectation.json"))
    tags = {file.parent.name: json.loads(file.read_bytes())["tags"] for file in files}
    others = [name for name in tags if "en" not in tags[name]]
    return {name: tags[name] for name in tags if "en" in tags[name] or name in others[::7]}


def run(model_url: str, folder: Path, cases: list[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "retry_policy.yaml").write_text("max_retries: 0\n")
    chain = {"name": "real-model", "timeout": 900, "dataset": str(shipped_folder())}
    (folder / "chain.json").write_text(json.dumps(chain))
    only = [word for name in cases for word in ("--case", name)]
    with demo.serve(model_url) as url:
        options = ["--url", url, "--out", "out", "--concurrency", "2", *only]
        command = [sys.executable, "-m", "harness", "run", "chain.json", *options]
        subprocess.run(command, cwd=folder, check=False)


def report(folder: Path, tags: dict[str, list[str]]) -> None:
    totals: dict[str, Counter[str]] = {}
    for case in json.loads((folder / "out" / "results.json").read_bytes())["cases"]:
        totals.setdefault(tags[case["id"]][0], Counter())[case["status"]] += 1
        print(case["id"], case["status"], repr(case["attempts"][-1]["answer"]))
    for category, statuses in totals.items():
        print(category, statuses.total(), dict(statuses))


if __name__ == "__main__":
    model_url, folder, cases = sys.argv[1], Path(sys.argv[2]), chosen_cases()
    run(model_url, folder, list(cases))
    report(folder, cases)
