"""CPU seconds for each long answer: to capture it, to read it by OCR, and to check what shows.

python -m benchmarks.visibility.cost [--answers FILE.jsonl] [--count 30]
"""

import argparse
import asyncio
import json
import random
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import yaml
from jinja2 import Template
from markdown_it import MarkdownIt

from benchmarks.visibility.corpus import HERE, THEMES, capture_of, pages
from harness.judge.visual import check_visibility
from harness.ocr import Ocr
from harness.records.capture import Capture
from harness.records.settings.ocr import OcrSettings

LOOKS = {"font": "Liberation Sans", "mono": "Liberation Mono", "size": 16, "leading": 1.75}
LAYOUT = {"width": 720, "padding": 12, "earlier": 560}
CHART = """<svg width=640 height=360 font-size=14><text x=240 y=24>Sales by year</text>%s</svg>"""

costs: dict[str, list[float]] = defaultdict(list)


def cpu_so_far() -> float:
    """Of this process, the browser, Playwright's driver and the OCR workers."""
    total = time.process_time()
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            total += sum(child.cpu_times()[:2])
    return total


@contextmanager
def counted(stage: str) -> Iterator[None]:
    before, own = cpu_so_far(), time.process_time()
    yield
    own = time.process_time() - own
    counting = time.process_time()
    after = cpu_so_far()
    costs[stage].append(max(own, after - before - (time.process_time() - counting)))


def long_answers(file: Path | None, count: int) -> list[str]:
    """Shorter texts are joined until they have 150 words. Two Chinese characters count as one."""
    if file:
        texts = [json.loads(line)["answer"] for line in file.read_text("utf-8").splitlines()]
    else:
        prose = yaml.safe_load((HERE / "texts" / "prose.yaml").read_text("utf-8"))
        texts = [text.replace("‡", " [1]").replace("¤", "7") for text in prose]
    rng = random.Random(1)
    texts = rng.sample(texts, len(texts))
    answers = [""]
    for text in texts:
        answers[-1] += f"{text}\n\n"
        if len(answers[-1].split()) + sum(ord(each) > 0x2E80 for each in answers[-1]) / 2 >= 150:
            answers.append("")
    return answers[:-1][:count]


def chart(number: int) -> str:
    bar = "<rect x={x} y={y} width=60 height={h} fill=#4e79a7 /><text x={x} y=345>{year}</text>"
    sizes = [(n, 60 + (number + n) * 37 % 200) for n in range(6)]
    return CHART % "".join(
        bar.format(x=40 + 100 * n, y=320 - h, h=h, year=2010 + number + n) for n, h in sizes
    )


async def captures_of(answers: list[str], stage: str) -> list[Capture]:
    template = Template((HERE / "chat.html").read_text("utf-8"))
    captures = []
    async with pages() as page_at:
        for answer in answers:
            html = template.render(answer=answer, **THEMES["light"][0], **LOOKS, **LAYOUT)
            await page_at[1].set_content(html)
            with counted(stage):
                captures.append(await capture_of(page_at[1]))
    return captures


async def read_all(captures: list[Capture], home: Path, stage: str) -> None:
    ocr = Ocr(OcrSettings(), home)
    try:
        await ocr.start()
        for capture in captures:
            with counted(stage):
                reading = await ocr.read(capture)
            with counted("contrast and agreement" if capture.lines else "a picture's checks"):
                found = check_visibility(capture, reading)
            if not found.visible:
                print("false alarm:", found.detail)
    finally:
        await ocr.close()


async def measure(answers: list[str]) -> None:
    markdown = MarkdownIt("commonmark").enable("table")
    captures = await captures_of([markdown.render(answer) for answer in answers], "capture")
    charts = await captures_of([chart(number) for number in range(4)], "capture of a picture")
    with tempfile.TemporaryDirectory() as home:
        half = len(captures) // 2
        await read_all(captures[:half], Path(home), "OCR, with an empty history")
        await read_all(captures[half:], Path(home), "OCR of other answers, in the next run")
        await read_all(charts, Path(home), "OCR of a picture")
    for stage, (first, *rest) in costs.items():
        print(f"{stage}: {first:.3f} for the first, then a mean of {statistics.mean(rest):.3f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--answers", type=Path, help='JSON lines, each with a Markdown "answer"')
    parser.add_argument("--count", type=int, default=30)
    options = parser.parse_args()
    asyncio.run(measure(long_answers(options.answers, options.count)))
