"""Pixels to text: PaddleOCR in a worker process or a container, behind one interface."""

from harness.ocr.models import NoModels, find_models
from harness.ocr.service import Ocr

__all__ = ["NoModels", "Ocr", "find_models"]
