"""Ids for cases that were given none."""

import hashlib
import re
import unicodedata
from typing import Any

from harness.suite.parsed_file import ParsedFile

_LONGEST = 48
_WIDE_CHARACTER = 3
"""A Chinese character says as much as this many letters, and takes as many bytes in a path."""
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def id_from_question(case: dict[str, Any]) -> str:
    """It survives sorting and new rows, as a row number would not."""
    asked = [case.get("question"), case.get("attach"), case.get("turns")]
    asked += [case[key] for key in ("goal", "click", "do", "as", "fault", "stop") if key in case]
    return f"q-{hashlib.sha256(repr(asked).encode()).hexdigest()[:8]}"


def is_made_from_question(case_id: str) -> bool:
    return bool(re.fullmatch(r"q-[0-9a-f]{8}", case_id))


def readable_id(text: str) -> str:
    """The first words of a text, as in `how-do-i-reset-my-password`. It can name a folder."""
    plain = re.sub("['’]", "", unicodedata.normalize("NFKC", text[:1000]).casefold())
    slug, size = "", 0
    for word in re.findall(r"[^\W_]+", plain):
        piece = f"-{word}" if slug else word
        sizes = [_WIDE_CHARACTER if ord(character) > 0x2E7F else 1 for character in piece]
        if size + sum(sizes) > _LONGEST:
            if not slug or _WIDE_CHARACTER in sizes:
                slug += piece[: (_LONGEST - size) // max(sizes)]
            break
        slug, size = slug + piece, size + sum(sizes)
    slug = slug.strip("-")
    return f"case-{slug}".strip("-") if not slug or _RESERVED_ON_WINDOWS.fullmatch(slug) else slug


class UsedIds:
    def __init__(self) -> None:
        self._cases: dict[str, ParsedFile] = {}

    def add(self, case_id: str, case: ParsedFile) -> None:
        """Refuses an id that another case has."""
        first = self._cases.setdefault(case_id, case)
        if first is case:
            return
        where = first.where()
        if is_made_from_question(case_id):
            problem = f'the same question is at {where}. Remove one, or give each an "id".'
        else:
            problem = f'the case id "{case_id}" is also used at {where}. Give one another "id".'
        raise case.error(problem, "id")
