"""Geometry, hit tests and contrast, on real renders. They need no OCR."""

import pytest

from harness.judge.visual import check_visibility
from harness.judge.visual.pixels import decode

pytestmark = pytest.mark.slow

TEXT = "The total is 4,217 euros."
OVER = "<i id=over style='position: absolute; top: 0; left: 90px; height: 24px; {}'></i>"
PATCH = "content: ''; position: absolute; inset: 0 0 0 90px; background: white"

FAULTS = {
    "white on white": (TEXT, "color: white", "background"),
    "nearly transparent": (TEXT, "opacity: 0.08", "background"),
    "one digit": ("4,2<span style='color: #0000'>1</span>7", "", '"1" cannot be told'),
    "a minus sign": ("It is <span style='color: #fff'>−</span>12", "", '"−" cannot be told'),
    "faint Korean": ("합계는 4,217원입니다", "color: #eee", "background"),
    "no glyph": ("合计\U00031400\U00031401", "", "no glyph"),
    "clipped": (TEXT, "width: 150px; white-space: nowrap; overflow: hidden", "cut off"),
    "half a line": (f"Sum<br>{TEXT}", "height: 36px; overflow: hidden", f'"{TEXT}" is cut off'),
    "a slit": (TEXT, "height: 4px; overflow: auto", "cut off"),
    "no height": (TEXT, "height: 0; overflow: hidden", "cut off"),
    "off the screen": (TEXT, "left: -9999px", "cut off"),
    "fixed below the screen": (TEXT, "position: fixed; top: 900px", "cut off"),
    "no size": (f"Sum <span style='font-size: 0'>{TEXT}</span>", "", "too small"),
    "no width": (f"Sum <i style='display: inline-block; scale: 0 1'>{TEXT}</i>", "", "too small"),
    "blurred": (TEXT, "filter: blur(3px)", "blurred"),
    "an overlay": (TEXT + OVER.format("width: 12px; background: red"), "", "<i#over>"),
    "a gradient": (
        TEXT + OVER.format("width: 12px; background: linear-gradient(red, blue)"),
        "",
        "<i#over>",
    ),
    "an overlay that ignores the pointer": (
        TEXT + OVER.format("width: 12px; background: red; pointer-events: none"),
        "",
        "<i#over>",
    ),
    "a pseudo-element": (f"<style>.answer::after {{ {PATCH} }}</style>{TEXT}", "", "background"),
    "a broken image": ("See <img src='data:,' width=300 height=200 alt=''>", "", "did not load"),
    "a blank canvas": ("<canvas></canvas>", "", "nothing is drawn"),
}

CLEAN = {
    "grey": (TEXT, "color: #999; font-size: 13px"),
    "red on equally bright green": (TEXT, "color: #f00; background: #009400"),
    "gradient text": (TEXT, "color: #0000; background: linear-gradient(red, blue) text"),
    "punctuation": ("a_b `c` 'd' \"e\" ~^.,;:- “你好”，。、… i l ¨ ⚪ ⬜", ""),
    "something behind": (TEXT + OVER.format("width: 99px; background: gold; z-index: -1"), ""),
    "a clear layer above": (TEXT + OVER.format("width: 99px"), ""),
    "a light tint above": (TEXT + OVER.format("width: 99px; background: #ff03"), ""),
    "tight lines": (f"{TEXT}<br><code style='background: #ddd'>code</code>", "line-height: 1"),
    "spilling out": (TEXT, "width: 50px; height: 10px; white-space: nowrap"),
    "no box of its own": (TEXT, "display: contents"),
    "scaled": (TEXT, "transform: scale(0.8); overflow: hidden"),
    "hyphenated": ("extra&shy;ordinarily", "width: 70px"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_found_and_marked(studio, fault):
    html, style, words = FAULTS[fault]
    capture = studio.answer(html, style)
    found = check_visibility(capture, None)
    assert not found.visible
    assert words in found.detail
    height, width, _ = decode(capture.screenshot.data).shape
    assert all(0 <= mark.box.x < width and 0 <= mark.box.y < height for mark in found.marks)


@pytest.mark.parametrize("name", CLEAN)
def test_no_false_alarm(studio, name):
    assert check_visibility(studio.answer(*CLEAN[name]), None).marks == ()


def test_only_the_faulty_words_are_marked(studio):
    capture = studio.answer("First line<br>Second <span style='color: #fff'>hidden</span> line")
    (mark,) = check_visibility(capture, None).marks
    second = capture.lines[1]
    assert second.box.contains(mark.box)
    assert (mark.box.x, mark.box.x + mark.box.width) == (second.spans[7][0], second.spans[12][1])


def test_a_composer_over_the_last_line_is_a_fault(studio):
    composer = (
        "<div style='position: fixed; inset: auto 0 0; height: 30px; background: grey'></div>"
    )
    capture = studio.capture(f"<div class=answer>{'Line<br>' * 50}Last</div>{composer}")
    assert check_visibility(capture, None).detail == '"Last" is covered by <div>'


def test_a_box_that_cannot_be_scrolled_hides_the_rest(studio):
    box = "<div style='height: 240px; overflow: hidden'><div style='height: 480px; overflow: auto'>"
    capture = studio.capture(f"{box}<div class=answer>{'Line<br>' * 30}</div>")
    assert len(check_visibility(capture, None).marks) == 10


@pytest.mark.parametrize(("colour", "visible"), [("black", True), ("white", False)])
def test_a_stored_line_whose_secret_was_masked_can_be_judged_again(studio, colour, visible):
    capture = studio.answer("The key is sk-1234567890", f"color: {colour}")
    masked = capture.lines[0].model_copy(update={"text": "The key is ***"})
    stored = capture.model_copy(update={"lines": (masked,)})
    assert check_visibility(stored, None).visible is visible
