"""Sentences of English and Chinese text, with their positions."""

import re
from collections.abc import Iterator

_ABBREVIATIONS = "Mr|Mrs|Ms|Dr|Prof|St|Jr|Sr|Mt|vs|Co|Inc|Ltd|Corp|approx|etc|e\\.g|i\\.e|Fig|Ext"
_END = re.compile(
    r"""\n
    | [。！？]+[”’"')）」]*
    | [!?]+[”’"')]*(?=\s|$|[^\x00-\x7f])
    | \.+[”’"')]*(?!\ (?:Eastern|Central|Pacific|[ECMP][SD]?T|GMT|UTC)\b)
      (?=\ +[^a-z\s]|(?<=[a-z]{2}\.)[A-Z][a-z]|(?<=[^\x00-\x7f]\.)\D)""",
    re.VERBOSE,
)
_NO_END = re.compile(
    rf"(?:\b(?:{_ABBREVIATIONS})|(?<![\w°'’-])[A-Z]|(?:^|\n) *\d{{1,2}})\. .\Z"
    r"|\b(?:No|Art|Sec|Vol|pp?|Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec|[ap]\.m)\. [\d(]\Z"
)
_LONGEST = 600
"""A longer sentence is cut at a comma or a space, so that a model can read each part whole."""


def sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    """The start and end of each sentence. A line break always ends one."""
    start = 0
    for found in _END.finditer(text):
        if not _NO_END.search(text, max(0, found.start() - 8), found.end() + 2):
            yield from _trimmed(text, start, found.end())
            start = found.end()
    yield from _trimmed(text, start, len(text))


def _trimmed(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    while start < end:
        cut = end
        if end - start > _LONGEST:
            breaks = (text.rfind(mark, start + _LONGEST // 2, start + _LONGEST) for mark in ",， ")
            cut = next((at + 1 for at in breaks if at > 0), start + _LONGEST)
        part = text[start:cut]
        if part.strip():
            yield cut - len(part.lstrip()), start + len(part.rstrip())
        start = cut
