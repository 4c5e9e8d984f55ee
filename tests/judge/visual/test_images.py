import io
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from benchmarks.visibility.charts import TEMPLATE
from harness.judge.visual import compare_images
from harness.judge.visual.pixels import decode
from harness.records.blob import Blob
from harness.records.capture import Shot
from harness.records.errors import HarnessError

pytestmark = pytest.mark.slow

THRESHOLD = 0.9
CHART = {
    "ink": "#222",
    "paper": "#fff",
    "kind": "bar",
    "colour": "#4e79a7",
    "font": "sans-serif",
    "size": 12,
    "title": "Sales",
    "values": [40, 80, 120, 65],
    "labels": [2021, 2022, 2023, 2024],
    "grown": 0,
}


def picture_of(studio, **changes):
    return studio.capture(TEMPLATE.render(CHART | changes).replace('id="answer"', "class=answer"))


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return Blob.of(file.getvalue())


@pytest.fixture(scope="module")
def golden(studio):
    return picture_of(studio)


@pytest.mark.parametrize(
    "changes",
    [{}, {"grown": 2}, *({"moved": part, "step": "1 1"} for part in ("all", "data", "labels"))],
    ids=str,
)
def test_the_same_chart_passes(studio, golden, changes):
    assert compare_images(
        "chart", picture_of(studio, **changes), golden.screenshot, THRESHOLD
    ).passed


@pytest.mark.parametrize(
    "changes",
    [
        {"blank": True},
        {"values": [40, 80, 120]},
        {"values": [40, 80, 120, 68]},
        {"colour": "#5b8fc9"},
        {"labels": [2021, 2022, 2028, 2024]},
        {"grown": 10},
    ],
    ids=str,
)
def test_another_chart_fails(studio, golden, changes):
    other = picture_of(studio, **changes)
    assert compare_images("chart", other, golden.screenshot, THRESHOLD).passed is False
    assert compare_images("chart", golden, other.screenshot, THRESHOLD).passed is False


def test_the_heat_map_is_red_only_at_the_change(studio, golden):
    found = compare_images("chart", picture_of(studio, title="Sale"), golden.screenshot, THRESHOLD)
    heat = decode(found.heat_map.data).astype(int)
    rows, columns = np.nonzero(heat[..., 0] - heat[..., 1] > 60)
    assert 5 < rows.min() < rows.max() < 35
    assert 70 < columns.min() < columns.max() < 110


def test_a_mask_hides_a_change_even_of_its_own_width(studio):
    def shot(clock, word="Sent", mask=("time",)):
        return studio.answer(f"{word} at <time>{clock}</time>", mask=mask)

    golden = shot("10:59:59").screenshot
    assert compare_images("answer", shot("9:00"), golden, THRESHOLD).passed
    assert not compare_images("answer", shot("9:00", "Lost"), golden, THRESHOLD).passed
    assert not compare_images("answer", shot("9:00", mask=()), golden, THRESHOLD).passed


def test_masking_everything_is_refused(studio):
    shot = studio.answer("Anything", mask=[".answer"])
    with pytest.raises(HarnessError, match="Masks hide all"):
        compare_images("answer", shot, shot.screenshot, THRESHOLD)


@pytest.mark.parametrize(
    ("kind", "mode", "options"),
    [
        ("JPEG", "RGB", {"quality": 75}),
        ("WEBP", "RGB", {"lossless": True}),
        ("BMP", "RGB", {}),
        ("TIFF", "CMYK", {}),
        ("PNG", "RGBA", {}),
    ],
)
def test_a_golden_image_in_another_format(studio, golden, kind, mode, options):
    image = Image.fromarray(decode(golden.screenshot.data)).convert(mode)
    file = saved(image, kind, **options)
    assert compare_images("chart", golden, file, THRESHOLD).passed
    assert not compare_images("chart", picture_of(studio, title="Sale"), file, THRESHOLD).passed


@pytest.mark.parametrize("size", [(1, 1), (3, 40), (300, 2), (257, 257)])
def test_odd_sizes(size):
    black, white = (saved(Image.new("RGB", size, colour)) for colour in ("black", "white"))
    assert compare_images("dot", Shot(screenshot=black), white, THRESHOLD).passed is False


def test_a_missing_golden_image_is_neither_pass_nor_fail(golden):
    assert compare_images("chart", golden, None, THRESHOLD).passed is None


def test_unusable_golden_images_are_named(golden):
    with pytest.raises(HarnessError, match='"chart" is damaged'):
        compare_images("chart", golden, Blob.of(golden.screenshot.data[:200]), THRESHOLD)
    with pytest.raises(HarnessError, match="more than 50,000,000 pixels"):
        compare_images("chart", golden, saved(Image.new("1", (8000, 8000))), THRESHOLD)


def test_visibility_alone_loads_no_heavy_library():
    code = "import sys, harness.judge.visual; print({'skimage', 'scipy', 'cv2'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
