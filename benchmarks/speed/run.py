"""Time the harness and the hand-written suite in turn."""

import argparse
import json
import os
import sys
from collections import Counter
from dataclasses import dataclass, replace
from math import ceil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp

from benchmarks.speed.chats.answers import SECOND_NIGHT, code, golden, question
from benchmarks.speed.serving import serving
from benchmarks.speed.timing import Timing, timed
from harness.ocr import find_models
from harness.records.settings.ocr import OcrSettings
from harness.targets.browser.executable import find_browser

HARNESS = Path(sys.executable).with_name("harness")


@dataclass(frozen=True)
class Workload:
    framework: str = "chainlit"
    cases: int = 48
    bot_seconds: float = 2
    in_flight: int = 4
    long: bool = False
    """Markdown answers with a paragraph as their golden, in place of `contains` on 60 words."""
    second_night: bool = False
    """Also time a second run on the same history, with reworded answers."""
    goldens: bool = False
    interface: str = "command"
    most_workers: int = 16
    """Of the baseline. Where the CPU is the limit, more than a few only slow it down."""

    @property
    def bot_time(self) -> float:
        return ceil(self.cases / self.in_flight) * self.bot_seconds


_CPU_BOUND = Workload(
    cases=72, bot_seconds=4, in_flight=12, long=True, second_night=True, most_workers=6
)
_BOT_BOUND = Workload(cases=200, bot_seconds=4, long=True)
_FRAMEWORKS = ("chainlit", "gradio", "streamlit", "plain")
WORKLOADS = {
    **{f"long-{name}": replace(_CPU_BOUND, framework=name) for name in _FRAMEWORKS},
    **{f"paced-{name}": replace(_BOT_BOUND, framework=name) for name in _FRAMEWORKS},
    "short": Workload(),
    "golden": Workload(goldens=True),
    "short-gradio": Workload("gradio"),
    "short-streamlit": Workload("streamlit"),
    "slow": Workload(bot_seconds=10, in_flight=16),
    "one": Workload(cases=1),
    "many": Workload(cases=480),
    "python": Workload(interface="python"),
    "plugin": Workload(interface="plugin"),
    "python-one": Workload(cases=1, interface="python"),
    "plugin-one": Workload(cases=1, interface="plugin"),
}


def write_chain(workload: Workload, url: str, folder: Path) -> None:
    def case(number: int) -> dict[str, object]:
        goldens = {"text": golden(number), "image": f"golden/{number}.png"}
        expect = {"must": {"contains": [code(number)]}, **(goldens if workload.goldens else {})}
        if workload.long:
            expect = {"text": golden(number)}
        return {"id": f"order-{number}", "question": question(number), "expect": expect}

    cases = [case(number) for number in range(1, workload.cases + 1)]
    (folder / "chain.yaml").write_text(json.dumps({"target": {"url": url}, "cases": cases}))
    (folder / "retry_policy.yaml").write_text("max_retries: 0")


def time_harness(
    workload: Workload, folder: Path, history: str, *, priming: bool = False
) -> Timing:
    home = {"HARNESS_HOME": history}
    count = str(workload.in_flight)
    script = f"import harness; exit(harness.run('chain.yaml', concurrency={count}).exit_code)"
    command = {
        "command": [str(HARNESS), "run", "chain.yaml", "--concurrency", count, "--out", "out"],
        "python": [sys.executable, "-c", script],
        "plugin": [sys.executable, "-m", "pytest", "chain.yaml", "--harness-concurrency", count],
    }[workload.interface]
    timing = timed(
        command, folder, home, exits=(1,) if priming else (0, 1) if workload.long else (0,)
    )
    if workload.long:
        _check_that_all_were_judged(folder)
    if priming:
        timed([HARNESS, "approve", "--all"], folder, home)
    return timing


def _check_that_all_were_judged(folder: Path) -> None:
    """The judge doubts some right answers. Any other red would make the run quicker than it is."""
    cases = json.loads((folder / "out/results.json").read_text("utf-8"))["cases"]
    print(dict(Counter(case["status"] for case in cases)), file=sys.stderr)
    for case in cases:
        if case["status"] != "passed" and not case["reason"].startswith("text:"):
            raise RuntimeError(f"{case['id']} was not judged: {case['reason']}")


def time_baseline(workload: Workload, url: str, folder: Path) -> Timing:
    workers = min(workload.in_flight, workload.cases, workload.most_workers)
    suite = Path(__file__).with_name("baseline")
    env = {
        "CHAT_URL": url,
        "FRAMEWORK": workload.framework,
        "CASES": str(workload.cases),
        "BROWSER_PATH": str(find_browser()),
        "OCR_MODELS": str(find_models(OcrSettings())),
        "GOLDENS": str(folder) if workload.goldens else "",
        "ORT_DISABLE_TELEMETRY": "1",
        "PADDLE_PDX_DISABLE_MODEL_SOURCE_CHECK": "1",
    }
    pytest = [sys.executable, "-m", "pytest", "-p", "no:harness", "-p", "no:cacheprovider"]
    return timed([*pytest, "-n", workers if workers > 1 else 0, suite], folder, env)


def _with_range(times: list[float]) -> str:
    return f"{median(times):.1f}" + f" ({min(times):.1f} to {max(times):.1f})" * (len(times) > 1)


def measure(name: str, rounds: int, with_baseline: bool) -> list[str]:
    workload = WORKLOADS[name]
    os.environ["LONG_ANSWERS"] = "1" if workload.long else ""
    cold, second, theirs = [], [], []
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with serving(workload.framework, workload.bot_seconds, folder) as url:
            write_chain(workload, url, folder)
            if workload.goldens:
                time_harness(workload, folder, mkdtemp(dir=folder), priming=True)
            for _ in range(rounds):
                history = mkdtemp(dir=folder)  # In a new one, no verdict comes from a cache.
                cold.append(time_harness(workload, folder, history))
                if workload.second_night:
                    (rewording := folder / "app" / SECOND_NIGHT).touch()
                    second.append(time_harness(workload, folder, history))
                    rewording.unlink()
                theirs += [time_baseline(workload, url, folder)] if with_baseline else []
    nights = {name: cold, f"{name}, second night": second}
    return [_row(title, workload, ours, theirs) for title, ours in nights.items() if ours]


def _row(title: str, workload: Workload, ours: list[Timing], theirs: list[Timing]) -> str:
    seconds = median(timing.seconds for timing in ours)
    peak = max((sample for timing in ours for sample in timing.memory), default=0)
    against = " | "
    if theirs:
        times = [timing.seconds for timing in theirs]
        against = f"{_with_range(times)} | {median(times) / seconds:.2f}x"
    return (
        f"| {title} | {workload.cases} | {workload.bot_time:g} | "
        f"{_with_range([timing.seconds for timing in ours])} | "
        f"{median(timing.cpu_seconds for timing in ours):.0f} | "
        f"{seconds / workload.bot_time:.2f}x | {against} | {peak:.1f} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workloads", nargs="*", help=f"any of {', '.join(WORKLOADS)}; default all")
    parser.add_argument("--rounds", type=int, default=1, help="report the median of this many")
    parser.add_argument("--no-baseline", action="store_true")
    arguments = parser.parse_args()
    columns = [
        "Workload",
        "Cases",
        "Bot, s",
        "Harness, s",
        "CPU s",
        "Of the bot",
        "pytest, s",
        "Faster",
        "Peak GB",
    ]
    print(f"| {' | '.join(columns)} |\n{'|---' * len(columns)}|")
    for name in arguments.workloads or WORKLOADS:
        print(*measure(name, arguments.rounds, not arguments.no_baseline), sep="\n", flush=True)


if __name__ == "__main__":
    main()
