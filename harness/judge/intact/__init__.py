"""`intact`: whether a reader would report the answer as broken, whatever it says."""

from harness.judge.intact.check import check_intact, stray_markup

__all__ = ["check_intact", "stray_markup"]
