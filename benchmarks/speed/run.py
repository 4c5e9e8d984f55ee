"""Time the harness and the hand-written suite in turn."""

import argparse
import json
import sys
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp

from benchmarks.speed.chats.answers import code, golden, question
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
    goldens: bool = False
    interface: str = "command"

    @property
    def bot_time(self) -> float:
        return ceil(self.cases / self.in_flight) * self.bot_seconds


WORKLOADS = {
    "chainlit": Workload(),
    "golden": Workload(goldens=True),
    "gradio": Workload("gradio"),
    "streamlit": Workload("streamlit"),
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
        return {"id": f"order-{number}", "question": question(number), "expect": expect}

    cases = [case(number) for number in range(1, workload.cases + 1)]
    (folder / "chain.yaml").write_text(json.dumps({"target": {"url": url}, "cases": cases}))
    (folder / "retry_policy.yaml").write_text("max_retries: 0")


def time_harness(workload: Workload, folder: Path, *, priming: bool = False) -> Timing:
    """Each run has a new history, so no verdict comes from its cache."""
    home = {"HARNESS_HOME": mkdtemp(dir=folder)}
    count = str(workload.in_flight)
    script = f"import harness; exit(harness.run('chain.yaml', concurrency={count}).exit_code)"
    command = {
        "command": [str(HARNESS), "run", "chain.yaml", "--concurrency", count],
        "python": [sys.executable, "-c", script],
        "plugin": [sys.executable, "-m", "pytest", "chain.yaml", "--harness-concurrency", count],
    }[workload.interface]
    timing = timed(command, folder, home, exits=(1,) if priming else (0,))
    if priming:
        timed([HARNESS, "approve", "--all"], folder, home)
    return timing


def time_baseline(workload: Workload, url: str, folder: Path) -> Timing:
    workers = min(workload.in_flight, workload.cases)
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


def measure(name: str, rounds: int, with_baseline: bool) -> str:
    workload = WORKLOADS[name]
    ours, theirs = [], []
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with serving(workload.framework, workload.bot_seconds, folder) as url:
            write_chain(workload, url, folder)
            if workload.goldens:
                time_harness(workload, folder, priming=True)
            for _ in range(rounds):
                ours.append(time_harness(workload, folder))
                theirs += [time_baseline(workload, url, folder).seconds] if with_baseline else []
    seconds = median(timing.seconds for timing in ours)
    peak = max((sample for timing in ours for sample in timing.memory), default=0)
    against = f"{_with_range(theirs)} | {median(theirs) / seconds:.2f}x" if theirs else " | "
    return (
        f"| {name} | {workload.cases} | {workload.bot_time:g} | "
        f"{_with_range([timing.seconds for timing in ours])} | "
        f"{seconds / workload.bot_time:.2f}x | {against} | {peak:.1f} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workloads", nargs="*", help=f"any of {', '.join(WORKLOADS)}; default all")
    parser.add_argument("--rounds", type=int, default=1, help="report the median of this many")
    parser.add_argument("--no-baseline", action="store_true")
    arguments = parser.parse_args()
    print("| Workload | Cases | Bot, s | Harness, s | Of the bot | pytest, s | Faster | Peak GB |")
    print("|---" * 8 + "|")
    for name in arguments.workloads or WORKLOADS:
        print(measure(name, arguments.rounds, not arguments.no_baseline), flush=True)


if __name__ == "__main__":
    main()
