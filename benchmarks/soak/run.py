"""Streamed answers with random pauses, under CPU load: is any cut short or given to another case?

python -m benchmarks.soak.run
"""

import asyncio
import os
import random
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import typer

from harness.records.errors import Fault
from tests.chats import serve
from tests.targets.browser.talking import started, talk

CHATS = [
    ("chainlit", ""),
    ("gradio", ""),
    ("streamlit", ""),
    ("pages", "/bubbles"),
    ("pages", "/terminal"),
]
AT_ONCE = 6


def script(chance: random.Random) -> tuple[str, str]:
    """A question, and an answer of words that no other answer has."""
    bursts = [
        " ".join(f"w{chance.getrandbits(32):x}" for _ in range(chance.randint(1, 12)))
        for _ in range(chance.randint(2, 4))
    ]
    pauses = [chance.choice([0, 0.1, 0.5, 1, 2, 4]) for _ in bursts]
    steps = (f"pause {pause}; say {burst}" for pause, burst in zip(pauses, bursts, strict=True))
    return "; ".join(steps), " ".join(bursts)


async def soak(url: str, scripts: list[tuple[str, str]], home: Path) -> Counter[str]:
    seats = asyncio.Semaphore(AT_ONCE)

    async def outcome(question: str, expected: str) -> str:
        async with seats:
            seen = await talk(target, question, timeout=120)
        if isinstance(seen, Fault):
            return f"fault: {seen.detail}"
        if seen.answer == expected:
            return "whole"
        return "cut short" if expected.startswith(seen.answer) else "wrong"

    async with started(url, home) as target:
        return Counter(await asyncio.gather(*(outcome(*each) for each in scripts)))


@contextmanager
def cpu_load(processes: int) -> Iterator[None]:
    with ExitStack() as stack:
        for _ in range(processes):
            burner = stack.enter_context(subprocess.Popen([sys.executable, "-c", "while True: 0"]))
            stack.callback(burner.kill)
        yield


def main(answers: int = 200, burners: int = 2, seed: int = 0) -> None:
    chance, total = random.Random(seed), Counter[str]()
    with tempfile.TemporaryDirectory() as home, cpu_load(burners):
        for name, page in CHATS:
            scripts = [script(chance) for _ in range(answers // len(CHATS))]
            with serve(name) as url:
                counts = asyncio.run(soak(url + page, scripts, Path(home)))
            print(f"{name}{page}: {dict(counts)} at load {os.getloadavg()[0]:.1f}", flush=True)
            total += counts
    print(f"{total['whole']} of {total.total()} answers were whole and their case's own.")
    raise typer.Exit(total["whole"] != total.total())


if __name__ == "__main__":
    typer.run(main)
