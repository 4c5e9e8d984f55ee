"""From a drawing to a file: a clean screenshot or scan, or a photo of paper on a desk."""

import io
from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageFilter

from harness.packs.drawing.canvas import Canvas
from harness.records.blob import Blob

DESKS = ((150, 111, 76), (96, 72, 55), (186, 160, 124), (112, 118, 124), (66, 78, 92))
MARGIN = 44


def flat(canvas: Canvas) -> Blob:
    file = io.BytesIO()
    canvas.image().quantize(256).save(file, "PNG", optimize=True)
    return Blob.of(file.getvalue(), ".png")


def photo(canvas: Canvas, rng: Random) -> Blob:
    sheet = canvas.pixels.convert("RGBA")
    sheet = sheet.rotate(rng.uniform(-3, 3), Image.Resampling.BILINEAR, expand=True).reduce(2)
    noise = np.random.default_rng(rng.getrandbits(32))
    size = (sheet.width + 2 * MARGIN, sheet.height + 2 * MARGIN)
    grain = _smooth_noise(noise, (5, 150), size, 205)
    scene = ImageChops.multiply(Image.new("RGB", size, rng.choice(DESKS)), grain)
    shadow = Image.new("L", size)
    shadow.paste(150, (MARGIN + 4, MARGIN + 7), sheet)
    scene.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(6)))
    scene.paste(sheet, (MARGIN, MARGIN), sheet)
    lit = ImageChops.multiply(scene, _smooth_noise(noise, (3, 3), size, 218))
    file = io.BytesIO()
    lit.filter(ImageFilter.GaussianBlur(0.4)).save(file, "JPEG", quality=74, optimize=True)
    return Blob.of(file.getvalue(), ".jpg")


def _smooth_noise(
    noise: np.random.Generator, cells: tuple[int, int], size: tuple[int, int], darkest: int
) -> Image.Image:
    levels = noise.integers(darkest, 256, cells[::-1], np.uint8)
    return Image.fromarray(levels).resize(size, Image.Resampling.BICUBIC).convert("RGB")
