"""How much the memory of a run, with all its processes, grows after case 200.

python -m benchmarks.memory.run [--chainlit] [--goldens]
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import Annotated

import psutil
import typer

from benchmarks.speed.chats.answers import answer, code, golden, question
from benchmarks.speed.serving import serving
from tests.targets.api import scripted_endpoint

SETTLED = 200
_ENDED_CASE = re.compile(r"\((\d+)/\d+\)")


@contextmanager
def api_target() -> Iterator[dict[str, object]]:
    def respond(body: dict) -> scripted_endpoint.Response:
        endpoint.requests.clear()
        number = int(re.findall(r"\d+", body["messages"][-1]["content"])[0])
        return scripted_endpoint.streamed(*re.findall(r"\S+\s*", answer(number)))

    with scripted_endpoint.serving() as endpoint:
        endpoint.respond = respond
        yield {"url": endpoint.url, "api": {"model": "tracker"}}


@contextmanager
def chainlit_target(folder: Path) -> Iterator[dict[str, object]]:
    with serving("chainlit", 0.5, folder) as url:
        yield {"url": url}


def write_chain(target: dict[str, object], cases: int, goldens: bool, folder: Path) -> None:
    """One case in twenty fails, so that review items and their evidence are written too."""

    def case(number: int) -> dict[str, object]:
        meant = number if number % 20 else number + 1
        expect = {"must": {"contains": code(meant)}, **({"text": golden(meant)} if goldens else {})}
        return {"id": f"order-{number}", "question": question(number), "expect": expect}

    chain = {"target": target, "cases": [case(number) for number in range(1, cases + 1)]}
    (folder / "chain.yaml").write_text(json.dumps(chain))
    (folder / "retry_policy.yaml").write_text("max_retries: 0")


def megabytes(process: psutil.Process) -> float:
    """Proportional set size, so that pages which processes share count once."""
    total = 0
    with suppress(psutil.Error):
        for each in (process, *process.children(recursive=True)):
            with suppress(psutil.Error):
                total += each.memory_full_info().pss
    return total / 2**20


def measure(folder: Path, cases: int) -> None:
    command = [sys.executable, "-m", "harness", "run", "chain.yaml", "--out", "out"]
    run = psutil.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True)
    marks: dict[int, float] = {}
    samples: list[float] = []
    ended = Event()

    def sample() -> None:
        while not ended.wait(0.5):
            if marks:
                samples.append(megabytes(run))

    Thread(target=sample, daemon=True).start()
    for line in run.stdout:
        done = int(found[1]) if (found := _ENDED_CASE.search(line)) else 0
        if done and done % SETTLED == 0 and done < cases:
            marks[done] = megabytes(run)
            print(f"after case {done}: {marks[done]:.0f} MB", flush=True)
    ended.set()
    run.wait()
    print(json.loads((folder / "out" / "results.json").read_text("utf-8"))["counts"])
    peak = max([*marks.values(), *samples])
    print(f"peak after case {SETTLED}: {peak:.0f} MB, {peak / marks[SETTLED] - 1:+.1%}")


def main(
    cases: Annotated[int, typer.Option(min=2 * SETTLED)] = 2000,
    chainlit: bool = False,
    goldens: bool = False,
) -> None:
    """With --goldens, each case has a golden text too, so the text models are loaded."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with chainlit_target(folder) if chainlit else api_target() as target:
            write_chain(target, cases, goldens, folder)
            measure(folder, cases)


if __name__ == "__main__":
    typer.run(main)
