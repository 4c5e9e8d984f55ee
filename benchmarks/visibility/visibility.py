"""Character errors, faults caught, false alarms and cost, on a rendered corpus.

python -m benchmarks.visibility.visibility --clean 1000 --faulty 400 [--docker]
"""

import argparse
import asyncio
import os
import pickle
import statistics
import time
import unicodedata
from collections import Counter
from pathlib import Path

import psutil
import regex
from rapidfuzz.distance import Levenshtein

from benchmarks.visibility.corpus import KINDS, Render, render
from harness.judge.visual import check_visibility
from harness.ocr import Ocr
from harness.records.capture import Reading
from harness.records.settings.ocr import OcrMode, OcrSettings


def plain(text: str) -> str:
    """Without spaces and emoji, and with full-width and styled forms made ordinary."""
    return regex.sub(r"[\s\p{Emoji_Presentation}]", "", unicodedata.normalize("NFKC", text))


def newest_worker(mode: OcrMode) -> psutil.Process:
    """A container's processes can be seen from a Linux host."""
    if mode == "local":
        return psutil.Process().children()[-1]
    running = psutil.process_iter(["cmdline"])
    inside = [found for found in running if (found.info["cmdline"] or [])[-1:] == ["/app/models"]]
    return max(inside, key=psutil.Process.create_time)


class Timed:
    """An Ocr, and what each of its readings cost."""

    def __init__(self, mode: OcrMode) -> None:
        base = os.environ.get("HARNESS_OCR_BASE_IMAGE")
        self.mode = mode
        self.ocr = Ocr(OcrSettings(mode=mode, base_image=base))
        self.readings: list[Reading] = []
        self.cpu: list[float] = []
        self.wall: list[float] = []

    async def start(self, first: Render) -> None:
        await self.ocr.start()
        await self.ocr.read(first.capture)
        self.process = newest_worker(self.mode)

    async def read(self, item: Render) -> None:
        cpu, wall = self.cpu_so_far(), time.perf_counter()
        self.readings.append(await self.ocr.read(item.capture))
        self.cpu.append(self.cpu_so_far() - cpu)
        self.wall.append(time.perf_counter() - wall)

    def cpu_so_far(self) -> float:
        return sum(self.process.cpu_times()[:2]) + time.process_time()


def report_errors(clean: list[tuple[Render, Reading]]) -> None:
    for kinds in (*([kind] for kind in KINDS), KINDS):
        pairs = [(plain(r.text), plain(read.text)) for r, read in clean if r.kind in kinds]
        errors = sum(Levenshtein.distance(*pair) for pair in pairs)
        total = sum(len(written) for written, _ in pairs)
        print(f"character errors, {'+'.join(kinds)}: {errors} of {total}, {errors / total:.2%}")


def report_visibility(renders: list[Render], readings: list[Reading] | list[None]) -> None:
    flagged: Counter[bool] = Counter()
    for item, reading in zip(renders, readings, strict=True):
        found = check_visibility(item.capture, reading)
        flagged[bool(item.fault)] += not found.visible
        if found.visible == bool(item.fault) and reading:
            print(f"  wrong: {item.fault or 'clean'}, {item.kind}: {found.detail}")
    total = Counter(bool(item.fault) for item in renders)
    print(f"  faults caught: {flagged[True]} of {total[True]}")
    print(f"  false alarms: {flagged[False]} of {total[False]}")


async def measure(renders: list[Render], modes: list[OcrMode]) -> None:
    clean = [item for item in renders if not item.fault]
    local, *others = timed = [Timed(mode) for mode in modes]
    try:
        for each in timed:
            await each.start(renders[-1])
        for item in renders:
            for each in (
                timed if not item.fault else [local]
            ):  # In turn, so both meet the same load.
                await each.read(item)
    finally:
        await asyncio.gather(*(each.ocr.close() for each in timed))

    report_errors(list(zip(clean, local.readings, strict=False)))
    print("with OCR:")
    report_visibility(renders, local.readings)
    print("without OCR:")
    report_visibility(renders, [None] * len(renders))
    typical = [n for n, item in enumerate(clean) if 130 <= len(item.text) <= 190]
    for mode, each in zip(modes, timed, strict=True):
        cpu, wall = (
            statistics.median(times[n] for n in typical) for times in (each.cpu, each.wall)
        )
        print(f"{mode}: median {cpu:.3f} CPU s, {wall:.3f} s, on {len(typical)} answers of 130-190")
        print(f"  all clean answers: {sum(each.cpu[: len(clean)]):.1f} CPU s")
    for each in others:
        same = sum(a == b for a, b in zip(each.readings, local.readings, strict=False))
        print(f"the container's reading is the same for {same} of {len(clean)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--texts", choices=["design", "fresh"], default="fresh")
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--clean", type=int, default=1000, help="how many clean renders")
    parser.add_argument("--faulty", type=int, default=400, help="how many renders with a fault")
    parser.add_argument("--docker", action="store_true", help="compare with the container")
    parser.add_argument("--keep", type=Path, help="a file in which to keep the renders for reuse")
    options = parser.parse_args()
    if options.keep and options.keep.exists():
        renders = pickle.loads(options.keep.read_bytes())
    else:
        renders = asyncio.run(render(options.texts, options.seed, options.clean, options.faulty))
        if options.keep:
            options.keep.write_bytes(pickle.dumps(renders))
    asyncio.run(measure(renders, ["local", "docker"] if options.docker else ["local"]))


if __name__ == "__main__":
    main()
