"""The files that an attempt needs: attachments, as its variant sends them, and golden images."""

import glob
import io
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from harness.records.base import replace_all
from harness.records.blob import Blob, Upload
from harness.records.case import Case, Variant
from harness.records.errors import Fault, HarnessError
from harness.records.evidence import Evidence
from harness.records.expectation import Expectation, golden_path
from harness.records.limits import MAX_ATTACHMENT_BYTES
from harness.records.steps import StepCall
from harness.suite.files import is_image
from harness.system.text_files import read_bytes

Files = Mapping[Path, Upload]


def files_of_case(case: Case, steps: Iterable[StepCall]) -> Files:
    files = dict(files_of_steps(steps))
    for turn in case.turns:
        files |= {path: _varied(_load(path), case.variant) for path in turn.attach}
        files |= {**golden_files(turn.expect), **golden_files(turn.expect_earlier)}
    return files


def files_of_steps(steps: Iterable[StepCall]) -> Files:
    files: dict[Path, Upload] = {}
    named: list[Path] = []
    for call in steps:
        if isinstance(call.argument, Expectation):
            files |= golden_files(call.argument)
        else:
            replace_all(call.argument, Path, named.append)
    return files | {path: _load(path) for path in named}


def golden_files(expectation: Expectation) -> Files:
    """For every rendering: only the machine that takes the screenshot knows which it is."""
    declared = expectation.golden_images.values()
    return {path: _load(path) for each in declared for path in _renderings_of(each)}


def goldens_for(expectation: Expectation, evidence: Evidence, files: Files) -> dict[str, Blob]:
    rendering = evidence.capture.rendering if evidence.capture else ""
    return {
        name: golden.content
        for name, declared in expectation.golden_images.items()
        if (golden := files.get(golden_path(declared, rendering)) or files.get(declared))
    }


def _renderings_of(declared: Path) -> Iterator[Path]:
    if declared.is_file():
        yield declared
    found = declared.parent.glob(f"{glob.escape(declared.stem)}.*.png")
    yield from (path for path in found if not path.is_symlink())


def _load(path: Path) -> Upload:
    try:
        data = read_bytes(path, MAX_ATTACHMENT_BYTES)
    except HarnessError as error:
        raise Fault("setup", str(error)) from error
    return Upload(name=path.name, content=Blob.of(data, path.suffix))


def _varied(upload: Upload, variant: Variant) -> Upload:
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
