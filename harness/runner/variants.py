"""An attached image as one cell of a matrix sends it."""

import io
from pathlib import Path

from harness.records.blob import Blob, Upload
from harness.records.case import Variant
from harness.records.errors import Fault
from harness.suite.files import is_image


def varied(upload: Upload, variant: Variant) -> Upload:
    """Fitted to the size's 16:9 frame (turned, for a tall image), and compressed."""
    size = None if variant.size == "original" else variant.size
    if not (size or variant.jpeg_quality) or not is_image(Path(upload.name)):
        return upload
    from PIL import Image, ImageOps

    try:
        upright = ImageOps.exif_transpose(Image.open(io.BytesIO(upload.content.data)))
    except OSError as error:
        raise Fault("setup", f"{upload.name} is not a readable image: {error}") from error
    on_white = Image.new("RGBA", upright.size, "white")
    image = Image.alpha_composite(on_white, upright.convert("RGBA")).convert("RGB")
    if size:
        short = 2160 if size == "4K" else int(size.removesuffix("p"))
        long = round(short * 16 / 9)
        frame = (long, short) if image.width >= image.height else (short, long)
        image = ImageOps.contain(image, frame, Image.Resampling.LANCZOS)
    file = io.BytesIO()
    if variant.jpeg_quality:
        image.save(file, "JPEG", quality=variant.jpeg_quality)
    else:
        image.save(file, "PNG", compress_level=3)
    suffix = ".jpg" if variant.jpeg_quality else ".png"
    return Upload(name=Path(upload.name).stem + suffix, content=Blob.of(file.getvalue(), suffix))
