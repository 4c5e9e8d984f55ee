"""A screenshot against its golden image."""

import io
from functools import partial

import numpy as np
from PIL import Image, JpegImagePlugin
from pydantic import TypeAdapter

from harness.judge.visual.pixels import BadImage, Pixels, decode, opened
from harness.records.blob import Blob
from harness.records.capture import MASKS_IN_PNG, Box, Shot
from harness.records.errors import HarnessError
from harness.records.verdict import ImageComparison


def compare_images(
    name: str, actual: Shot, golden: Blob | None, threshold: float
) -> ImageComparison:
    """Raises HarnessError if the golden image cannot be decoded, or masks hide everything."""
    result = partial(ImageComparison, name=name, actual=actual.screenshot, golden=golden)
    if golden is None:
        return result(detail="no golden image; look at the screenshot, then run `harness approve`")
    if golden.address == actual.screenshot.address and not actual.masks:
        return result(ssim=1, passed=True, detail="identical")

    from harness.judge.visual.ssim import heat_map, likeness

    seen = decode(actual.screenshot.data)
    try:
        wanted = decode(golden.data, backdrop=tuple(seen[0, 0].tolist()))
    except BadImage as error:
        raise HarnessError(
            f'The golden image of "{name}" {error}. Replace it, or run `harness approve`.'
        ) from error
    file = opened(golden.data)
    masks = [*actual.masks, *_earlier_masks(file, actual.masks)]
    scores = likeness(seen, wanted, masks, actual.scale, partial(_saved_like, file))
    if scores is None:
        raise HarnessError(f'Masks hide all of the image "{name}". Mask only the parts that vary.')

    y, x = np.unravel_index(scores.argmin(), scores.shape)
    ssim = round(float(scores[y, x]), 4)
    if ssim == 1:
        return result(ssim=1, passed=True, detail="the same, once aligned")
    detail = f"SSIM {ssim:.2f} in the worst region, at x={x}, y={y} (threshold {threshold:g})"
    if seen.shape != wanted.shape:
        detail += f"; the size is {_size(seen)} and the golden image's {_size(wanted)}"
    marked = Blob.of(heat_map(seen, scores))
    return result(ssim=ssim, passed=ssim >= threshold, detail=detail, heat_map=marked)


def _size(image: Pixels) -> str:
    return f"{image.shape[1]}x{image.shape[0]}"


def _earlier_masks(golden: Image.Image, masks: tuple[Box, ...]) -> list[Box]:
    """A masked clock may have been wider in the golden image. A mask no longer set is dropped."""
    earlier = TypeAdapter(list[Box]).validate_json(golden.info.get(MASKS_IN_PNG, "[]"))
    return [box for box in earlier if any(box.overlaps(mask) for mask in masks)]


def _saved_like(golden: Image.Image, image: Pixels) -> Pixels:
    """Giving the screenshot a JPEG's own artefacts is stricter than tolerating them."""
    if not isinstance(golden, JpegImagePlugin.JpegImageFile):
        return image
    saved = io.BytesIO()
    sampling = JpegImagePlugin.get_sampling(golden)
    Image.fromarray(image).save(saved, "JPEG", qtables=golden.quantization, subsampling=sampling)
    return decode(saved.getvalue())
