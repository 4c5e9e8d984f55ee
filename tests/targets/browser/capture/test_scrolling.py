"""Whatever a person can scroll to is in the picture, and the page is left as it was."""

import html

import numpy as np
import pytest

from harness.judge.visual import check_visibility
from harness.judge.visual.pixels import decode
from harness.records.errors import Fault

pytestmark = pytest.mark.slow

TEXTS = [f"Line {number} of the answer" for number in range(1, 61)]
LINES = "".join(f"<div>{text}</div>" for text in TEXTS)
ANSWER = f"<div class=answer style='width: 400px; background: white'>{LINES}</div>"
BAR = "position: sticky; height: 90px; background: navy"
BUTTON = "position: fixed; left: 20px; bottom: 150px; width: 60px; height: 30px; background: red"
LAYOUTS = {
    "the page": f"<div style='height: 900px'></div>{ANSWER}",
    "sticky bars and a floating button": f"""
        <div style='height: 100vh; overflow: auto; scroll-behavior: smooth'>
          <div style='{BAR}; top: 0'></div>{ANSWER}<div style='height: 120px'></div>
          <div style='{BAR}; bottom: 0'></div></div><div style='{BUTTON}'></div>""",
    "a box below the fold": f"""<div style='height: 900px'></div>
        <div style='height: 400px; overflow: auto'>{ANSWER}</div>""",
    "a reversed list": f"""<div style='height: 500px; overflow: auto; display: flex;
        flex-direction: column-reverse'>{ANSWER}</div>""",
    "faded edges": f"""<div style='height: 500px; overflow: auto; padding: 40px 0;
        mask-image: linear-gradient(#0000, #000 30px, #000 94%, #0000)'>{ANSWER}</div>""",
    "a shadow root": f"""<div><template shadowrootmode=open>
        <div style='height: 500px; overflow: auto'>{ANSWER}</div></template></div>""",
}


def assert_whole(capture):
    assert [line.text for line in capture.lines] == TEXTS
    assert check_visibility(capture, None).marks == ()


@pytest.fixture(scope="module")
def unscrolled(studio):
    with studio.other_page(viewport={"width": 800, "height": 1600}) as page:
        return decode(studio.capture(ANSWER, page=page).screenshot.data)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_long_answer_looks_as_it_would_on_a_tall_screen(studio, unscrolled, layout):
    capture = studio.capture(LAYOUTS[layout])
    assert_whole(capture)
    assert np.abs(decode(capture.screenshot.data).astype(int) - unscrolled).max() <= 2


def test_a_chat_that_undoes_a_small_scroll_from_its_end(studio, unscrolled, monkeypatch):
    screenshot = studio.page.screenshot

    async def after_sticking(**options):
        await studio.page.evaluate("log.scrollHeight - log.scrollTop < 540 && log.scrollBy(0, 40)")
        return await screenshot(**options)

    monkeypatch.setattr(studio.page, "screenshot", after_sticking)
    capture = studio.capture(
        f"""<div id=log style='height: 500px; overflow: auto'>{ANSWER}
        <div style='height: 335px'></div></div>"""
    )
    assert np.abs(decode(capture.screenshot.data).astype(int) - unscrolled).max() <= 2


@pytest.mark.parametrize("height", [400, 1500])
def test_an_answer_in_a_frame(studio, height):
    studio.show(
        f"""<div style='{BAR}; top: 0'></div><div style='height: 500px'></div>
        <iframe sandbox=allow-scripts style='width: 500px; height: {height}px; padding: 7px'
          srcdoc="{html.escape(ANSWER)}"></iframe>"""
    )
    assert_whole(studio.capture(frame=studio.page.frames[1]))
    assert studio.run(studio.page.evaluate("scrollY")) == 0


@pytest.mark.parametrize(
    "style", ["", "html, body { height: 100%; margin: 0; overflow-x: hidden }"]
)
def test_a_page_without_a_doctype(studio, style):
    studio.run(studio.page.set_content(f"<style>{style}</style>{LAYOUTS['the page']}"))
    assert_whole(studio.capture())


def test_an_overlay_in_the_page_around_a_frame(studio):
    studio.show(
        """<iframe style='margin: 50px' srcdoc='<p class=answer>The total is 4,217'></iframe>
        <div id=banner style='position: fixed; inset: 0; background: grey'></div>"""
    )
    (flaw,) = studio.capture(frame=studio.page.frames[1]).flaws
    assert flaw.detail == '"The total is 4,217" is covered by <div#banner>'


@pytest.mark.parametrize(
    "options",
    [
        {"device_scale_factor": 2},
        {"device_scale_factor": 1.25},
        {"device_scale_factor": 3, "is_mobile": True, "viewport": {"width": 390, "height": 400}},
    ],
    ids=["scale 2", "scale 1.25", "a phone that shrinks the page"],
)
def test_other_screens(studio, options):
    with studio.other_page(**options) as page:
        assert_whole(studio.capture(LAYOUTS["the page"], page=page))


@pytest.mark.parametrize("style", ["", "max-height: 100px", "max-height: 100px; direction: rtl"])
def test_a_scroll_box_inside_the_answer_is_unrolled(studio, style):
    code = "\n".join([f"{'wide ' * 30}end", *TEXTS[:8]])
    capture = studio.answer(f"Before<pre style='overflow: auto; {style}'>{code}</pre>After")
    assert [line.text for line in capture.lines] == ["Before", *code.split("\n"), "After"]
    assert check_visibility(capture, None).marks == ()
    assert not any(a.box.overlaps(capture.lines[-1].box) for a in capture.lines[:-1])


def test_a_sticky_title_inside_the_answer_hides_nothing(studio):
    title = f"<div style='{BAR}; top: 0; color: white'>python</div>"
    studio.show(f"<div class=answer>{title}{LINES}</div>")
    studio.run(studio.page.evaluate("scrollTo(0, 600)"))
    assert check_visibility(studio.capture(), None).marks == ()


def test_the_page_is_left_as_it_was(studio):
    studio.show(
        f"""<style>@keyframes pulse {{ to {{ opacity: 0.5 }} }}</style>
        <i style='animation: pulse 1s infinite'>.</i>
        {LAYOUTS["sticky bars and a floating button"]}"""
    )
    state = """() => [document.documentElement.outerHTML, document.querySelector("div").scrollTop,
        document.getAnimations().map((a) => [a.playState, a.playbackRate]),
        Object.getOwnPropertySymbols(document.querySelector(".answer")).length]"""
    scroll = "document.querySelector('div').scrollTo({top: 333, behavior: 'instant'})"
    studio.run(studio.page.evaluate(scroll))
    before = studio.run(studio.page.evaluate(state))
    studio.capture()
    assert studio.run(studio.page.evaluate(state)) == before


def test_too_tall_an_answer_is_refused(studio):
    with pytest.raises(Fault, match="600 by 20,000 pixels"):
        studio.answer("Tall", "height: 20000px")
