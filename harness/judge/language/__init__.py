"""Reading English and Chinese text without a model: spelling, phrases, values and stance."""

from harness.judge.language.detection import language_of

__all__ = ["language_of"]
