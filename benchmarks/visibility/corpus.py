"""Rendered answers, clean and faulty, made from a seed and a file of texts."""

import html
import random
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

import yaml
from jinja2 import Template
from playwright.async_api import Page, async_playwright

from harness.records.capture import Capture
from harness.targets.browser.capture import capture_answer
from harness.targets.browser.executable import find_browser

HERE = Path(__file__).parent
KINDS = ("english", "chinese", "code", "table", "maths", "prose")
KIND_WEIGHTS = (1, 1, 1, 1, 1, 5)
CITATION_MARKS = (" [¤]", "[¤]", "【¤】", "<sup><a href=x>¤</a></sup>", "<span class=pill>¤</span>")
THEMES = {
    "light": [
        {"ink": "#1f2328", "paper": "#ffffff", "shade": "#f0f1f3", "accent": "#0969da"},
        {"ink": "#6b7280", "paper": "#f9fafb", "shade": "#eceef1", "accent": "#c2410c"},
        {"ink": "#222222", "paper": "#f4f4f5", "shade": "#e4e4e7", "accent": "#2563eb"},
    ],
    "dark": [
        {"ink": "#ececec", "paper": "#212121", "shade": "#303030", "accent": "#f80061"},
        {"ink": "#9ca3af", "paper": "#0b0f19", "shade": "#1f2937", "accent": "#60a5fa"},
    ],
}


class Render(NamedTuple):
    kind: str
    theme: str
    fault: str | None
    text: str
    """The browser's `innerText`, which does not depend on the capture."""
    capture: Capture


@asynccontextmanager
async def pages() -> AsyncIterator[dict[int, Page]]:
    """A page for each scale."""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_browser())
        yield {scale: await browser.new_page(device_scale_factor=scale) for scale in (1, 2)}
        await browser.close()


async def capture_of(page: Page, selector: str = "#answer") -> Capture:
    elements = await page.query_selector_all(selector)
    return await capture_answer(page.main_frame, elements, regions={}, mask=(), rendering="")


def answer_html(kind: str, texts: dict[str, list[str]], rng: random.Random) -> str:
    if kind == "code":
        code = html.escape(rng.choice(texts["code"]), quote=False)
        coloured = re.sub(r"\b(def|return|const|if|for|FROM)\b", r"<b class=keyword>\1</b>", code)
        body = f"<p>{rng.choice(texts['english'])}</p><pre>{coloured}</pre>"
    elif kind == "table":
        rows = ("".join(f"<td>{cell}" for cell in rng.sample(texts["cells"], 4)) for _ in range(4))
        body = f"<p>{rng.choice(texts['english'])}</p><table><tr>{'<tr>'.join(rows)}</table>"
    elif kind == "prose":
        body = f"<p>{rng.choice(texts['prose']).replace('‡', rng.choice(CITATION_MARKS))}</p>"
    else:
        sentences = rng.sample(texts[kind], rng.randint(2, 4))
        as_list = "<ol><li>" + "<li>".join(sentences) + "</ol>"
        body = as_list if rng.random() < 0.3 else f"<p>{' '.join(sentences)}</p>"
    return re.sub(
        "¤", lambda _: rng.choice("0123456789"), f"{body}<p>Ref. {rng.randint(2, 9)}¤</p>"
    )


def page_html(answer: str, theme: str, rng: random.Random) -> str:
    return Template((HERE / "chat.html").read_text("utf-8")).render(
        answer=answer,
        **rng.choice(THEMES[theme]),
        font=rng.choice(["Liberation Sans", "DejaVu Sans", "Noto Sans CJK SC", "Liberation Serif"]),
        mono=rng.choice(["Liberation Mono", "DejaVu Sans Mono"]),
        size=rng.choice([13, 14, 15, 16, 16, 18]),
        leading=rng.choice([1.25, 1.5, 1.75]),
        width=rng.choice([360, 560, 720]),
        padding=rng.choice([0, 12]),
        earlier=rng.choice([0, 0, 560]),
    )


async def render(texts_name: str, seed: int, clean: int, faulty: int) -> list[Render]:
    """The clean renders, then the faulty ones."""
    texts = yaml.safe_load((HERE / "texts" / f"{texts_name}.yaml").read_text("utf-8"))
    texts["prose"] = yaml.safe_load((HERE / "texts" / "prose.yaml").read_text("utf-8"))
    damage = (HERE / "faults.js").read_text("utf-8")
    rng = random.Random(seed)
    renders = []
    async with pages() as page_at:
        await page_at[1].set_content("<div id=answer></div>")
        faults = await page_at[1].evaluate(damage, {})
        for fault in [None] * clean + [faults[n % len(faults)] for n in range(faulty)]:
            kind, theme = rng.choices(KINDS, KIND_WEIGHTS)[0], rng.choice(list(THEMES))
            page = page_at[rng.choice((1, 2))]
            await page.set_content(page_html(answer_html(kind, texts, rng), theme, rng))
            if fault:
                dice = {"amount": rng.random(), "pick": rng.random()}
                await page.evaluate(damage, {"fault": fault, **dice})
            text = await page.inner_text("#answer")
            renders.append(Render(kind, theme, fault, text, await capture_of(page)))
    return renders
