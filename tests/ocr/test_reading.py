"""What the real models read in real renders."""

import json

import pytest

from harness.judge.visual import check_visibility
from harness.ocr import Ocr
from harness.records.settings.ocr import OcrSettings
from tests.studio import MODELS

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def read(studio):
    ocr = Ocr(OcrSettings(models=MODELS))
    studio.run(ocr.start())
    yield lambda capture: studio.run(ocr.read(capture))
    studio.run(ocr.close())


def canvas(width, height, texts, size=16):
    """`texts` holds (text, x, y, degrees)."""
    return f"""<canvas width={width} height={height} style='display: block'></canvas><script>{{
        const pen = document.currentScript.previousSibling.getContext("2d");
        pen.font = "{size}px sans-serif";
        for (const [text, x, y, degrees = 0] of {json.dumps(texts)}) {{
          pen.setTransform(new DOMMatrix().translate(x, y).rotate(degrees));
          pen.fillText(text, 0, 0);
        }} }}</script>"""


@pytest.mark.parametrize("style", ["", "background: #212121; color: #eee"])
def test_page_text(studio, read, style):
    table = "<table cellpadding=9><tr><td>Oslo<td>-12.5</table>"
    reading = read(studio.answer(f"The total is 4,217 euros.<br>总金额是4,217元。{table}", style))
    assert reading.text == "The total is 4,217 euros.\n总金额是4,217元。\nOslo -12.5"
    assert reading.picture_text == ""


def test_the_text_comes_from_the_pixels(studio, read):
    capture = studio.answer("The total is 4,217 euros.")
    other = studio.answer("The total is 4,271 euros.")
    swapped = capture.model_copy(update={"screenshot": other.screenshot})
    assert read(swapped).text == "The total is 4,271 euros."


def test_a_word_that_was_read_before_is_held_to_its_new_pixels(studio, read):
    capture = studio.answer("Pay 4,217 euros by Friday at noon")
    assert [read(capture).text for _ in range(2)] == ["Pay 4,217 euros by Friday at noon"] * 2
    other = studio.answer("Pay 4,271 euros by Friday at moon")
    swapped = capture.model_copy(update={"screenshot": other.screenshot})
    assert read(swapped).text.split()[:5] == ["Pay", "4,271", "euros", "by", "Friday"]
    assert read(other).text == "Pay 4,271 euros by Friday at moon"


@pytest.mark.parametrize(
    ("written", "drawn"),
    [
        ("1 2 3 4 5", "2 3 4 5 6"),
        ("3 8 5 6 0 9", "8 3 6 5 8 8"),
        ("共三天五元", "共五天三元"),
    ],
)
def test_a_confirmed_glyph_does_not_stand_for_another_character(studio, read, written, drawn):
    capture, other = (studio.answer(text, "font-size: 15px") for text in (written, drawn))
    swapped = capture.model_copy(update={"screenshot": other.screenshot})
    texts = [read(each).text for each in (swapped, swapped, capture, other, swapped)]
    assert texts == [drawn, drawn, written, drawn, drawn]


def test_a_later_run_does_not_read_confirmed_glyphs_again(studio, tmp_path):
    def stored_after_reading(text):
        ocr = Ocr(OcrSettings(models=MODELS), tmp_path)
        studio.run(ocr.start())
        assert studio.run(ocr.read(studio.answer(text))).text == text
        studio.run(ocr.close())
        (file,) = tmp_path.glob("glyphs-*.bin")
        return file.read_bytes(), file.stat().st_ino

    first = stored_after_reading("退货需要七天")
    assert len(first[0]) == 6 * 8
    assert stored_after_reading("七天退货") == first
    assert len(stored_after_reading("七天发货")[0]) == 7 * 8


def test_long_runs_of_one_digit_are_counted(studio, read):
    text = "It is 10000000000 or 99999999"
    assert read(studio.answer(text, "font-family: monospace")).text == text


def test_nothing_is_made_up_for_unknown_scripts(studio, read):
    (line,) = read(studio.answer("Total 합계 42 😀")).lines
    assert (line.text, line.unreadable) == ("Total 42", "합계😀")


def test_a_picture_keeps_spaces_signs_and_order(studio, read):
    texts = [
        ("Net profit by year", 20, 30),
        ("−340", 200, 72),
        ("-12.5", 20, 70),
        ("利润", 20, 110),
    ]
    reading = read(studio.answer(f"Before{canvas(300, 130, texts)}After"))
    assert reading.picture_text == "Net profit by year\n-12.5 -340\n利润"
    assert reading.text == f"Before\n{reading.picture_text}\nAfter"


def test_turned_labels(studio, read):
    texts = [("Revenue", 30, 110, -90), ("January", 120, 190, -35)]
    assert read(studio.answer(canvas(240, 200, texts))).text.split() == ["Revenue", "January"]


def test_a_tall_picture_gives_each_line_once(studio, read):
    texts = [(f"Row {y}", 10, y) for y in range(1040, 1400, 31)]
    assert read(studio.answer(canvas(120, 1500, texts))).text.split("\n") == [t[0] for t in texts]


def test_a_line_across_several_tiles(studio, read):
    text = " ".join(f"item {number} costs" for number in range(20, 42))
    assert read(studio.answer(canvas(2700, 40, [(text, 8, 25)]))).text == text


def test_stacked_canvases_and_captions_are_read_once(studio, read):
    over = "style='position: absolute; top: 0; left: 0'"
    html = f"{canvas(300, 90, [('Drawn 77', 9, 70)])}<canvas {over} width=300 height=90></canvas>"
    assert read(studio.answer(f"{html}<b {over}>Caption</b>")).text == "Caption\nDrawn 77"


def test_a_picture_too_faint_for_a_person_gives_no_text(studio, read):
    assert (
        read(studio.answer(canvas(300, 90, [("Total 77", 9, 50)], 30), "opacity: 0.1")).text == ""
    )


def test_one_digit_drawn_differently_is_a_fault(studio, read):
    drawn = (
        "<style>u::after { content: '8'; position: absolute; inset: 0; background: #fff }</style>"
    )
    digit = "<u style='position: relative; display: inline-block; text-decoration: none'>3</u>"
    capture = studio.answer(f"{drawn}After all discounts the total comes to 4,2{digit}7 euros.")
    assert check_visibility(capture, None).visible
    assert "reads as" in check_visibility(capture, read(capture)).detail


@pytest.mark.parametrize(
    "text", ["합계는 4,217원입니다", "Итого 42 евро", "من 10-20 و 15 يورو", "Γειά σου", "Done 1️⃣ ✅"]
)
def test_unknown_scripts_are_reported_and_not_failed(studio, read, text):
    capture = studio.answer(text)
    found = check_visibility(capture, read(capture))
    assert found.visible
    assert [mark.kind for mark in found.marks] == ["not_read"] or read(capture).text == text
