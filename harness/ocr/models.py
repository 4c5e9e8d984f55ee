"""Finding the PaddleOCR models: the user's folder, the cache, or PaddlePaddle's repositories."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from harness.records.errors import HarnessError, did_you_mean
from harness.records.settings.ocr import OcrSettings

PARTS = ("det", "rec")
WEIGHTS = "inference.onnx"
CONFIG = "inference.yml"
DETECTOR = "PP-OCRv6_small_det"
DEFAULT_RECOGNISER = "PP-OCRv6_small_rec"

_LANGUAGES_BY_RECOGNISER = {
    DEFAULT_RECOGNISER: "en zh ch ja af ca cs cy da de es et eu fi fr ga gl hr hu id is it lt lv "
    "ms mt nl no pl pt ro sk sl sq sv sw tl tr vi",
    "korean_PP-OCRv5_mobile_rec": "ko",
    "eslav_PP-OCRv5_mobile_rec": "ru be uk",
    "el_PP-OCRv5_mobile_rec": "el",
    "th_PP-OCRv5_mobile_rec": "th",
}
_RECOGNISERS = {
    language: recogniser
    for recogniser, languages in _LANGUAGES_BY_RECOGNISER.items()
    for language in languages.split()
}


class NoModels(HarnessError):
    """There are no OCR models, and none could be downloaded."""


def find_models(settings: OcrSettings) -> Path:
    """The folder with `det/` and `rec/`, downloaded on first use."""
    if settings.models is not None:
        return _checked(settings.models.expanduser().resolve())
    recogniser = _recogniser_for(settings.language)
    folder = cache_folder(recogniser)
    if not folder.is_dir():
        _download(recogniser, folder)
    return _checked(folder)


def cache_folder(recogniser: str) -> Path:
    return user_cache_path("chat-harness") / "ocr" / recogniser


@contextmanager
def filling(folder: Path) -> Iterator[Path]:
    """An empty folder that becomes `folder` once it is whole, so a broken download leaves none."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        staged = Path(scratch, "models")
        staged.mkdir()
        yield staged
        with FileLock(f"{folder}.lock"):
            if not folder.is_dir():
                staged.rename(folder)


def describe(folder: Path) -> dict[str, str]:
    """Each model's folder and the start of its weights' SHA-256, for the record of a run."""
    described = {}
    for part in PARTS:
        with (folder / part / WEIGHTS).open("rb") as weights:
            digest = hashlib.file_digest(weights, "sha256").hexdigest()
        described[f"ocr_{part}"] = f"{folder.name}/{part}@{digest[:12]}"
    return described


def _recogniser_for(language: str) -> str:
    code = language.strip().lower().replace("_", "-").partition("-")[0]
    if code not in _RECOGNISERS:
        raise HarnessError(
            f'ocr.language: there is no model for "{language}". '
            f"{did_you_mean(code, _RECOGNISERS)} Or set ocr.models to a model of your own."
        )
    return _RECOGNISERS[code]


def _checked(folder: Path) -> Path:
    for file in (Path(part, name) for part in PARTS for name in (WEIGHTS, CONFIG)):
        if not (folder / file).is_file():
            raise NoModels(
                f"{folder}: the OCR models lack {file.as_posix()}. Set HARNESS_OCR_MODELS to a "
                f"folder with det/ and rec/, each holding {WEIGHTS} and {CONFIG}, or run with "
                "--ocr off."
            )
    return folder


def _download(recogniser: str, folder: Path) -> None:
    try:
        with filling(folder) as staged:
            for part, model in zip(PARTS, (DETECTOR, recogniser), strict=True):
                (staged / part).mkdir()
                official = _official_model(model)
                for name in (CONFIG, WEIGHTS):
                    shutil.copyfile(official / name, staged / part / name)
    except Exception as error:  # PaddleX raises bare Exception.
        raise NoModels(
            f"There are no OCR models in {folder}, and PaddlePaddle's could not be downloaded "
            "from Hugging Face, AI Studio, ModelScope or BOS. Connect and run again, set "
            "HARNESS_OCR_MODELS to a folder with det/ and rec/ PaddleOCR models, or run with "
            "--ocr off."
        ) from error


def _official_model(name: str) -> Path:
    """PaddleX takes the first of its hosts that answers, and most are in mainland China."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from paddlex.inference.utils.official_models import official_models

    return Path(official_models.get_model_path(name, model_formats=["onnx"]))
