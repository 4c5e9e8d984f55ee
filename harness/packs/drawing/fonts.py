"""Installed fonts, by their role. Each role lists a Linux file, then Windows and macOS ones."""

import re
from contextlib import suppress
from functools import cache
from typing import Literal

from PIL import ImageFont

from harness.records.errors import HarnessError

Family = Literal["sans", "serif", "mono", "hand"]

HAN = re.compile(r"[\u3000-\u9fff\uff00-\uffef]")
_OTHER_HAN = ("msyh.ttc", "Hiragino Sans GB.ttc")
_HAN = ("NotoSansCJK-Regular.ttc", *_OTHER_HAN)
_HAN_BOLD = ("NotoSansCJK-Bold.ttc", "msyhbd.ttc", *_OTHER_HAN)
_SIMPLIFIED_CHINESE = 2
"""Its place in a Noto CJK collection."""

# Regular, then bold. Chinese fonts have Latin letters too, so they come last in every search.
_LATIN_FILES = {
    "sans": (
        ("LiberationSans-Regular.ttf", "arial.ttf", "Arial.ttf"),
        ("LiberationSans-Bold.ttf", "arialbd.ttf", "Arial Bold.ttf"),
    ),
    "serif": (
        ("LiberationSerif-Regular.ttf", "times.ttf", "Times New Roman.ttf"),
        ("LiberationSerif-Bold.ttf", "timesbd.ttf", "Times New Roman Bold.ttf"),
    ),
    "mono": (
        ("LiberationMono-Regular.ttf", "cour.ttf", "Courier New.ttf"),
        ("LiberationMono-Bold.ttf", "courbd.ttf", "Courier New Bold.ttf"),
    ),
    "hand": (
        ("dkg.ttf", "segoepr.ttf", "Bradley Hand Bold.ttf"),
        ("ComicNeue-BoldItalic.otf", "comic.ttf", "Comic Sans MS.ttf"),
    ),
}
_HAN_FILES = {
    "serif": (("NotoSerifCJK-Regular.ttc", "simsun.ttc"), ("NotoSerifCJK-Bold.ttc",)),
    "hand": (("LXGWWenKai-Regular.ttf", "simkai.ttf"), ("LXGWWenKai-Bold.ttf", "simkai.ttf")),
}


def font_for(text: str, family: Family, size: int, bold: bool) -> ImageFont.FreeTypeFont:
    path, index = _find(family, bold, han=bool(HAN.search(text)))
    return _load(path, index, size)


@cache
def _load(path: str, index: int, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size, index, layout_engine=ImageFont.Layout.BASIC)


@cache
def _find(family: Family, bold: bool, han: bool) -> tuple[str, int]:
    preferred = (_HAN_FILES if han else _LATIN_FILES).get(family, ((), ()))[bold]
    for name in (*preferred, *(_HAN_BOLD if bold else _HAN)):
        with suppress(OSError):
            return str(ImageFont.truetype(name).path), _SIMPLIFIED_CHINESE if "CJK" in name else 0
    raise HarnessError(
        "Drawing a fresh set of cases needs a Chinese font, and none is installed. Install one "
        "(apt-get install fonts-noto-cjk), or leave out the seed to get the shipped cases."
    )
