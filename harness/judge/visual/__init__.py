"""Judging pixels: whether a person could see the answer, and whether it looks as it should."""

from harness.judge.visual.images import compare_images
from harness.judge.visual.visibility import Visibility, check_visibility

__all__ = ["Visibility", "check_visibility", "compare_images"]
