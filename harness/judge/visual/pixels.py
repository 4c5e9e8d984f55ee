"""Decoding images, whatever saved them."""

import io
import warnings

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from harness.records.capture import Box
from harness.records.limits import MAX_IMAGE_PIXELS

Pixels = NDArray[np.uint8]
"""Rows, columns, and red, green and blue."""

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
_TOO_LARGE = f"has more than {MAX_IMAGE_PIXELS:,} pixels"


class BadImage(Exception):
    """The message completes "The image ..."."""


def opened(data: bytes) -> Image.Image:
    """Only the file's header is read."""
    with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
        return Image.open(io.BytesIO(data), formats=_FORMATS)


def decode(data: bytes, backdrop: tuple[int, ...] = (255, 255, 255)) -> Pixels:
    """Transparent parts show the backdrop."""
    try:
        image = opened(data)
        if image.width * image.height > MAX_IMAGE_PIXELS:
            raise BadImage(_TOO_LARGE)
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I;16"):
            image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        if image.has_transparency_data:
            sheet = Image.new("RGBA", image.size, backdrop)
            image = Image.alpha_composite(sheet, image.convert("RGBA"))
        return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))
    except Image.DecompressionBombError as error:
        raise BadImage(_TOO_LARGE) from error
    except (OSError, SyntaxError, ValueError) as error:
        raise BadImage(f"is damaged, or is none of {', '.join(_FORMATS)}") from error


def area(box: Box) -> tuple[slice, slice]:
    return slice(box.y, box.y + box.height), slice(box.x, box.x + box.width)
