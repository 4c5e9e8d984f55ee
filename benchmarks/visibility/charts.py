"""Charts against their golden images: what must fail, and what must pass.

python -m benchmarks.visibility.charts --seed 2 --count 40
"""

import argparse
import asyncio
import random
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from jinja2 import Template

from benchmarks.visibility.corpus import HERE, THEMES, capture_of, pages
from harness.judge.visual import compare_images
from harness.records.settings.scoring import ScoringSettings

Chart = dict[str, Any]

TEMPLATE = Template((HERE / "chart.html").read_text("utf-8"))
COLOURS = ["#4e79a7", "#f28e2b", "#e15759", "#76b7b2", "#59a14f", "#b07aa1", "#5b8fc9"]


def random_chart(rng: random.Random) -> Chart:
    return {
        **rng.choice(THEMES[rng.choice(list(THEMES))]),
        "kind": rng.choice(["bar", "line", "scatter"]),
        "colour": rng.choice(COLOURS),
        "font": rng.choice(["Liberation Sans", "DejaVu Sans", "Noto Sans CJK SC"]),
        "size": rng.choice([11, 12, 14]),
        "title": rng.choice(["Sales by year", "Profit, in millions", "各年度销售额"]),
        "values": [rng.randint(20, 150) for _ in range(5)],
        "labels": [rng.randint(1990, 2030) for _ in range(5)],
        "grown": 0,
    }


def variants(chart: Chart, rng: random.Random) -> Iterator[tuple[str, bool, Chart]]:
    """Each one's name, whether it must pass, and how it differs."""
    *values, last = chart["values"]
    *labels, year = chart["labels"]
    yield "identical", True, {}
    yield "larger by 2 px", True, {"grown": 2}
    for part in ("all", "data", "title", "ticks", "labels"):
        step = rng.choice(["1 0", "0 1", "-1 0", "0 -1", "1 1"])
        yield f"{part} moved by 1 px", True, {"moved": part, "step": step}
    yield "blank", False, {"blank": True}
    yield "data missing", False, {"values": []}
    yield "one value missing", False, {"values": values}
    yield "one value changed by 3-8 px", False, {"values": [*values, last + rng.randint(3, 8)]}
    yield "recoloured", False, {"colour": rng.choice([c for c in COLOURS if c != chart["colour"]])}
    other_year = year - year % 10 + (year + rng.randint(1, 9)) % 10
    yield "one digit changed", False, {"labels": [*labels, other_year]}


async def measure(seed: int, count: int) -> None:
    rng = random.Random(seed)
    results = defaultdict(list)
    async with pages() as page_at:
        for number in range(count):
            page, chart = page_at[1 + number % 2], random_chart(rng)
            await page.set_content(TEMPLATE.render(chart))
            golden = (await capture_of(page)).screenshot
            for name, must_pass, changes in variants(chart, rng):
                await page.set_content(TEMPLATE.render(chart | changes))
                shot = await capture_of(page)
                found = compare_images(name, shot, golden, ScoringSettings().ssim_threshold)
                results[name, must_pass].append((found.ssim, found.passed == must_pass))
    for (name, must_pass), rows in results.items():
        scores, right = zip(*rows, strict=True)
        outcome = "passed" if must_pass else "failed"
        print(f"{name}: {sum(right)} of {count} {outcome}; {min(scores):.2f} to {max(scores):.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--count", type=int, default=40)
    asyncio.run(measure(**vars(parser.parse_args())))
