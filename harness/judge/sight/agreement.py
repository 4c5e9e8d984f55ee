"""Whether what OCR read in a line's pixels is the text that the page holds."""

import unicodedata

import regex
from rapidfuzz.distance import Levenshtein

_LOOKALIKES = str.maketrans("oØøθ〇○QDliI|!][ı丨", "000000001111111111"[1:])
_NUMERALS = frozenset("0123456789二三四五六七八九十百千万亿两")
_COMPARED = regex.compile(r"[\p{L}\p{Nd}]")


def _skeleton(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text).translate(_LOOKALIKES).casefold()
    return "".join(_COMPARED.findall(plain.translate(_LOOKALIKES)))


def disagrees(written: str, read: str, unreadable: str) -> bool:
    expected = _skeleton("".join(c for c in written if c not in unreadable))
    edits = Levenshtein.distance(expected, _skeleton(read))
    return not unreadable and edits >= 2 and edits > len(expected) / 10
