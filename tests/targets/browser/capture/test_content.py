"""Which lines, pictures, regions and masks a capture holds."""

import html
import io
import re
import string
from base64 import b64encode
from importlib.util import find_spec
from pathlib import Path

import pytest
from PIL import Image

from harness.judge.visual import check_visibility
from harness.judge.visual.pixels import decode
from harness.records.capture import Box
from harness.records.errors import Fault
from harness.targets.browser.capture.screenshots import Screenshotter

pytestmark = pytest.mark.slow

SVG = "<svg width={0} height={0} class={1}><circle r=9 /></svg>"


def texts(capture):
    return [line.text for line in capture.lines]


def test_lines_follow_the_layout(studio):
    capture = studio.answer(
        "<p>A <b>bold</b>  <a href=x>link</a>, <code>code</code><br>你好 👩‍👩‍👧</p>"
        "<p style='width: 1px'>one two</p><table><tr><td>left<td>right</table>"
    )
    assert texts(capture) == ["A bold link, code", "你好 👩‍👩‍👧", "one", "two", "left", "right"]
    assert all(len(line.spans) == len(line.text) for line in capture.lines)


def test_an_icon_is_left_out_of_its_line(studio):
    assert texts(studio.answer(f"Total 42{SVG.format(12, 'info')} euros")) == ["Total 42", "euros"]


def test_what_is_no_part_of_the_answer(studio):
    capture = studio.answer(
        """Shown<p hidden>a</p><p style='visibility: hidden'>b</p><p class=thought>c</p>
        <details><summary>More</summary>d</details><button style='opacity: 0'>Copy</button>
        <span style='position: absolute; width: 1px; height: 1px; overflow: hidden'>e</span>""",
        exclude=".thought",
    )
    assert texts(capture) == ["Shown", "More"]
    assert len(capture.masks) == 1


def test_several_messages_are_one_picture(studio):
    capture = studio.capture("<p class=answer>First<p>a tool step<p class=answer>Second")
    assert texts(capture) == ["First", "Second"]
    assert check_visibility(capture, None).visible


def test_list_markers_outside_the_element_are_in_the_picture(studio):
    capture = studio.answer("<ol start=119 style='padding: 0'><li>Item</ol>", "margin-left: 90px")
    beside = decode(capture.screenshot.data)[:, : capture.lines[0].box.x]
    assert beside[:, 0].min() == 255
    assert beside.min() < 100


@pytest.mark.parametrize("position", ["outside", "inside"])
@pytest.mark.parametrize(("colour", "visible"), [("black", True), ("white", False)])
def test_a_number_that_is_only_a_list_marker_is_a_line(studio, position, colour, visible):
    style = f"margin-left: 90px; color: {colour}; list-style-position: {position}"
    capture = studio.answer("<ol start=116><li></ol>", style)
    assert texts(capture) == ["116."]
    assert check_visibility(capture, None).visible == visible


def test_no_ordinary_character_of_the_frameworks_fonts_is_taken_for_a_box(studio):
    folders = [Path(find_spec(name).origin).parent for name in ("gradio", "streamlit")]
    fonts = [font for folder in folders for font in folder.rglob("*.woff2")]
    fonts = [font for font in fonts if re.match("Source|IBMPlex", font.name)]
    text = html.escape(string.printable[:94] + "口囗□■☐回日目ロㅁΠПШÉ")
    faces = "".join(
        f"<style>@font-face {{ font-family: f{number}; src: url(data:font/woff2;base64,"
        f"{b64encode(font.read_bytes()).decode()}) }}</style>"
        f"<div style='font-family: f{number}; word-break: break-all'>{text}<b>{text}</b></div>"
        for number, font in enumerate(fonts)
    )
    assert len(fonts) > 10
    assert studio.answer(faces).flaws == ()


def test_pictures_are_not_icons_or_avatars(studio):
    capture = studio.answer(
        "<canvas width=200 height=90 style='display: block'></canvas>"
        + SVG.format(20, "copy")
        + SVG.format(64, "avatar")
    )
    assert capture.pictures == (Box(x=0, y=0, width=200, height=90),)


def test_an_image_is_waited_for(studio):
    red = io.BytesIO()
    Image.new("RGB", (80, 80), "red").save(red, "PNG")
    with studio.other_page() as page:
        studio.run(page.route("**/red.png", lambda route: route.fulfill(body=red.getvalue())))
        # So far down that the browser has not begun to load it.
        late = "<img loading=lazy src='http://pictures.test/red.png'>"
        capture = studio.answer(late, "margin-top: 9000px", page=page)
    assert decode(capture.screenshot.data)[40, 40].tolist() == [255, 0, 0]


@pytest.mark.parametrize(("timing", "visible"), [("4s", True), ("0.3s 300s both", False)])
def test_an_animation_is_run_to_its_end_if_a_person_would_wait(studio, timing, visible):
    style = "<style>@keyframes appear { from { opacity: 0 } }</style>"
    capture = studio.answer(f"{style}Hello", f"animation: appear {timing}")
    assert check_visibility(capture, None).visible == visible


def test_regions_and_masks(studio):
    chart = "<div class=chart style='width: 120px; height: 50px; background: {}'>{}</div>"
    clock = "<div class=clock style='width: 30px; height: 10px'></div>"
    capture = studio.capture(
        f"""<div id=panel>Sources</div>{chart.format("blue", "")}
        <div class=answer>Prose{chart.format("red", clock)}</div>""",
        regions={"chart": ".chart", "panel": "text=Sources", "lost": ".nothing"},
        mask=[".clock"],
    )
    assert set(capture.regions) == {"chart", "panel"}
    pixels = decode(capture.regions["chart"].screenshot.data)
    assert pixels.shape == (50, 120, 3)
    assert pixels[25, 60].tolist() == [255, 0, 0]
    assert capture.regions["chart"].masks == (Box(x=0, y=0, width=30, height=10),)
    assert capture.masks == (Box(x=0, y=24, width=30, height=10),)


def test_an_earlier_answer_does_not_stand_in_for_a_missing_region(studio):
    studio.show("<div class=bot><canvas></canvas></div><div class='bot answer'>No chart</div>")
    assert studio.capture(regions={"chart": "canvas"}).regions == {}


def test_a_bad_selector_is_named(studio):
    with pytest.raises(Fault, match=r'"div\[" is not a valid selector'):
        studio.answer("Hello", mask=["div["])


def test_a_page_that_loads_again_during_the_capture_is_a_fault(studio, monkeypatch):
    take = Screenshotter.take

    async def take_and_reload(screenshotter, request):
        shot = await take(screenshotter, request)
        await studio.page.reload()
        return shot

    monkeypatch.setattr(Screenshotter, "take", take_and_reload)
    with pytest.raises(Fault, match="loaded again"):
        studio.answer("Paris")
