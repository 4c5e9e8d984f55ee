"""The CPU seconds of `harness --help`, and of `harness check` on cases kept in each way.

python -m benchmarks.commands.run --cases 2000
"""

import csv
import json
import os
import resource
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import typer
import yaml
from PIL import Image

HARNESS = Path(sys.executable).with_name("harness")


def question(number: int) -> str:
    return f"What is the total on invoice {number}? 发票总额是多少？"


def expectation(number: int) -> dict[str, object]:
    return {
        "text": f"The total is {number} euros.",
        "must": {"contains": ["euros"], "number": {"value": number}, "max_seconds": 30},
        "should": {"not_contains": ["sorry"]},
    }


def write_cases(count: int, folder: Path) -> None:
    """The same cases as folders, inline and as a table. Each has an image of its own."""
    inline, rows = [], []
    for number in range(count):
        case = folder / "dataset" / f"case_{number}"
        case.mkdir(parents=True)
        Image.new("RGB", (64, 48), number).save(case / "input.png")
        (case / "question.txt").write_text(question(number), "utf-8")
        (case / "expectation.json").write_text(json.dumps(expect := expectation(number)))
        image = f"dataset/{case.name}/input.png"
        asked = {"id": case.name, "question": question(number), "attach": image}
        inline.append(asked | {"expect": expect})
        checks = ("euros", f"{{value: {number}}}", 30, "sorry")
        rows.append([*asked.values(), expect["text"], *checks])
    header = "id,question,attach,expected,contains,number,max_seconds,should not_contains"
    with (folder / "cases.csv").open("w", encoding="utf-8", newline="") as table:
        csv.writer(table).writerows([header.split(","), *rows])
    kept = {"folders": {"dataset": "dataset"}, "table": {"dataset": "cases.csv"}}
    for name, cases in (kept | {"inline": {"cases": inline}}).items():
        chain = yaml.safe_dump({"target": "http://127.0.0.1:8000", **cases}, allow_unicode=True)
        (folder / f"{name}.yaml").write_text(chain, "utf-8")


def cpu_seconds(command: str, folder: Path) -> float:
    # An installed package has its bytecode, even where this checkout may not keep any.
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "pyc")}
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(
        [HARNESS, *command.split()], cwd=folder, env=env, check=True, stdout=subprocess.DEVNULL
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main(cases: int = 2000, rounds: int = 3) -> None:
    with TemporaryDirectory() as scratch:
        write_cases(cases, folder := Path(scratch))
        for command in ("--help", "check folders.yaml", "check inline.yaml", "check table.yaml"):
            _, *warm = (cpu_seconds(command, folder) for _ in range(rounds + 1))
            print(f"harness {command}: {median(warm):.2f} CPU s")


if __name__ == "__main__":
    typer.run(main)
