"""A real browser that turns HTML into captures, for the tests of capture, OCR and visibility."""

import asyncio
import os
from contextlib import contextmanager

from playwright.async_api import async_playwright

from harness.targets.browser.capture import capture_answer
from harness.targets.browser.executable import find_browser

MODELS = os.environ.get("HARNESS_OCR_MODELS")
STYLE = "<!doctype html><style>body { margin: 0; font: 16px/1.5 sans-serif }</style>"


class Studio:
    def __init__(self, runner, browser):
        self.run = runner.run
        self.browser = browser
        self.page = self.run(browser.new_page())

    def show(self, html, page=None):
        self.run((page or self.page).set_content(STYLE + html))

    def capture(self, html=None, *, page=None, frame=None, exclude=None, regions=None, mask=()):
        """Of the elements with the class `answer`."""
        page = page or self.page
        if html is not None:
            self.show(html, page)
        frame = frame or page.main_frame
        elements = self.run(frame.query_selector_all(".answer"))
        if exclude:
            subject = "([roots, aside]) => ({roots, masked: aside, unchecked: aside})"
            aside = self.run(frame.query_selector_all(exclude))
            elements = self.run(frame.evaluate_handle(subject, [elements, aside]))
        options = {"regions": regions or {}, "mask": mask, "rendering": "test"}
        return self.run(capture_answer(frame, elements, **options))

    def answer(self, html, style="", **options):
        box = f'<div class=answer style="width: 600px; position: relative; {style}">'
        return self.capture(f"{box}{html}</div>", **options)

    @contextmanager
    def other_page(self, **options):
        page = self.run(self.browser.new_page(**options))
        yield page
        self.run(page.close())


@contextmanager
def open_studio():
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        playwright = runner.run(async_playwright().start())
        try:
            browser = runner.run(playwright.chromium.launch(executable_path=find_browser()))
            yield Studio(runner, browser)
        finally:
            runner.run(playwright.stop())
