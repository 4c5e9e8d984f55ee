"""Patterns for cue words, written over several lines."""

import re


def cue(source: str) -> re.Pattern[str]:
    """Case does not count, and a line break with the indentation after it is only layout.

    `\\w` and `\\b` are ASCII, so an English word is found even where it touches Chinese text.
    For the same reason, `\\W` matches a Chinese character.
    """
    return re.compile(re.sub(r"\n\s*", "", source), re.IGNORECASE | re.ASCII)
