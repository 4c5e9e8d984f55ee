"""The files that cases name: where they may lie, and how large they may be."""

import os
import warnings
from dataclasses import dataclass
from pathlib import Path

from harness.records.errors import HarnessError
from harness.records.limits import MAX_ATTACHMENT_BYTES, MAX_IMAGE_PIXELS
from harness.system.text_files import shown

IMAGE_SUFFIXES = {".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff"}


def absolute(folder: Path, path: Path) -> Path:
    """Without following links. A path typed on Windows works elsewhere too."""
    return Path(os.path.normpath(folder / str(path).replace("\\", "/")))


def own_path(folder: Path, path: Path) -> Path:
    """In the user's own chain or settings, where `~` is their home."""
    return absolute(folder, Path(os.path.expanduser(path)))  # noqa: PTH111 (Path's raises)


def is_image(path: Path) -> bool:
    return path.suffix.lower() in IMAGE_SUFFIXES


@dataclass(frozen=True)
class BaseFolder:
    """The folder that paths are relative to, and for a dataset the one that they must stay in."""

    folder: Path
    root: Path | None = None

    def locate(self, written: Path) -> Path:
        if "\0" in str(written):
            raise HarnessError("a file name holds a NUL character. Remove it.")
        path = absolute(self.folder, written)
        if self.root and not Path(os.path.realpath(path)).is_relative_to(self.root):
            raise HarnessError(
                f'"{written}" leads outside the dataset, which may use only its own files. '
                f"Copy it into {shown(self.folder)}."
            )
        return path

    def attachment(self, written: Path) -> Path:
        path = self.locate(written)
        if not os.path.isfile(path):  # noqa: PTH113 (Path's raises for a name that is too long)
            raise HarnessError(
                f'there is no file "{written}". Paths start from {shown(self.folder)}.'
            )
        check_size(path)
        return path

    def golden_image(self, written: Path) -> Path:
        if not is_image(written):
            raise HarnessError(f'"{written}" must name an image, such as golden.png.')
        path = self.locate(written)
        if path.is_file():
            check_size(path)
        return path


def check_size(path: Path) -> None:
    size = path.stat().st_size
    if size > MAX_ATTACHMENT_BYTES:
        raise HarnessError(
            f"{path.name} is larger than the limit of {MAX_ATTACHMENT_BYTES // 2**20} MB."
        )
    if is_image(path) and _too_many_pixels(path):
        raise HarnessError(
            f"{path.name} has more than the limit of {MAX_IMAGE_PIXELS:,} pixels. Scale it down."
        )


def _too_many_pixels(path: Path) -> bool:
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path) as image:
            return image.width * image.height > MAX_IMAGE_PIXELS
    except Image.DecompressionBombError:
        return True
    except (OSError, ValueError) as error:
        raise HarnessError(f"{path.name} is not a readable image. Save it again.") from error
