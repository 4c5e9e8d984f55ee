"""Putting pictures inside the report, without letting it grow past what can be mailed."""

import io
from base64 import b64encode
from collections.abc import Callable
from pathlib import Path

from harness.records.blob import Blob, blobs_in
from harness.records.results import CaseResult
from harness.store import History
from harness.store.attempts import shown_attempt

_FOR_FAILURES = 9_000_000
_FOR_THE_REST = 2_000_000
_LARGEST_AS_IS = 120_000
_PICTURES_A_FAILURE = 3
_INPUT_SIDE = 720
_WEBP_SIDE = 16_383
_TYPES = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".webp": "webp", ".gif": "gif"}


class EmbeddedPictures:
    """Gives a picture as a data URL once, and after that as `#address`, which the script fills."""

    def __init__(self, history: History, failures: int) -> None:
        self._history = history
        self._embedded: set[str] = set()
        self._room = {True: _FOR_FAILURES, False: _FOR_THE_REST}
        share = _FOR_FAILURES * 3 // 4 // (_PICTURES_A_FAILURE * failures or 1)
        self._largest_as_is = min(max(share, 15_000), _LARGEST_AS_IS)

    @property
    def size(self) -> int:
        return _FOR_FAILURES + _FOR_THE_REST - sum(self._room.values())

    def for_case(self, result: CaseResult, failing: bool) -> Callable[[Blob], str | None]:
        attempt = shown_attempt(result) if failing else None
        turns = attempt.turns if attempt else ()
        vital = {blob.address for blob in blobs_in(turns)}
        inputs = {upload.content.address for turn in turns for upload in turn.evidence.uploads}
        return lambda blob: self._url(blob, blob.address in vital, blob.address in inputs)

    def _url(self, blob: Blob, vital: bool, is_input: bool) -> str | None:
        if blob.address in self._embedded:
            return f"#{blob.address}"
        path = self._history.blob_path(blob)
        if self._room[vital] <= 0 or not path.is_file():
            return None
        kind = _TYPES.get(path.suffix)
        if kind and path.stat().st_size <= (self._largest_as_is if vital else _LARGEST_AS_IS):
            data = path.read_bytes()
        elif vital and (smaller := _compressed(path, is_input)):
            kind, data = "webp", smaller
        else:
            return None
        url = f"data:image/{kind};base64,{b64encode(data).decode()}"
        if len(url) > _FOR_THE_REST:
            return None
        self._room[vital] -= len(url)
        self._embedded.add(blob.address)
        return url


def _compressed(path: Path, shrink: bool) -> bytes | None:
    """Screenshots keep their size, as the marks on them are placed in pixels."""
    from PIL import Image, ImageOps

    try:
        with Image.open(path, formats=("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")) as image:
            if shrink:
                image.thumbnail((_INPUT_SIDE, _INPUT_SIDE), reducing_gap=1)
            upright = ImageOps.exif_transpose(image)
            if upright.height > _WEBP_SIDE:
                upright = upright.crop((0, 0, upright.width, _WEBP_SIDE))
            upright.save(buffer := io.BytesIO(), "WEBP", quality=60, method=0)
    except (OSError, ValueError, Image.DecompressionBombError):
        return None
    return buffer.getvalue()
