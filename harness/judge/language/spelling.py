"""One spelling for text that reads the same: character width, typography and Markdown."""

import re
import unicodedata
from functools import lru_cache

HAN = "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff"
UNSPACED = f"{HAN}\u3040-\u30ff\uac00-\ud7af\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"
"""Scripts in which no space marks the end of a word, as ranges for a character class."""

_TYPOGRAPHY = {
    **dict.fromkeys("‘’‚‛′ʼ", "'"),
    **dict.fromkeys("“”„‟″「」『』", '"'),
    **dict.fromkeys("‐‑‒–−﹣", "-"),
    **dict.fromkeys("\r\x0b\x0c\x85\u2028\u2029", "\n"),
    "\ufe0f": "",
    # Patterns that ignore case take these two for an i.
    "ı": "i",
    "İ": "I",
}
_GROUPING = re.compile(
    r"(?<=[０-９])，(?=[０-９]{3})|(?<=\d)(?<!\d{3})，(?=\d{3}(?!\d))"
    r"|(?<=\d)[\u00a0\u2009\u202f](?=\d{3}(?!\d))"
    r"|(?<=\d)(?<!\d{4}) (?=(?:\d{3} ){0,3}\d{3} ?(?:€|euro))"
)
_LISTING_COMMA = re.compile(r"(?<=\d)，(?=\d)")
_LIST_NUMBER = re.compile(r"^[ \t]*\d{1,2}(?:[.)][ \t]+|、)(?=\S)", re.MULTILINE)
_MARKDOWN = [
    (re.compile(pattern, re.MULTILINE), replacement)
    for pattern, replacement in [
        (r"^[ \t]*(?:```|~~~)[\w+-]*[ \t]*$", ""),
        (r"^(?=.*---)[ \t|:-]+$", ""),
        (r"^[ \t]*(?:#{1,6}[ \t]|>[ \t](?!\d)|[-*+•][ \t])", ""),
        (r"!?\[([^\[\]\n]{0,300})\]\(([^()\s]{1,500})\)", r"\1 (\2)"),
        (r"\[\^\d{1,3}\^?\]|(?<=[^\s\d:=])\[\d{1,2}\]|【\d[^【】\n]{0,30}】", ""),
        (r"(?<!\d)\*{2,3}|\*{2,3}(?!\d)|`+", ""),
        (r"(?<![A-Za-z0-9*_])([*_]{1,2})(?=[^\s*_])([^*_\n]{1,300})\1(?![A-Za-z0-9])", r"\2"),
        (r"<br ?/?>", "\n"),
        (r"\\([$%*_#.-])", r"\1"),
        (r"(?<=\d)\{,\}(?=\d)", ","),
    ]
]


@lru_cache(maxsize=8192)
def _fold_character(character: str) -> str:
    if character in _TYPOGRAPHY:
        return _TYPOGRAPHY[character]
    category = unicodedata.category(character)
    if category in ("Cf", "Cs"):
        return ""
    if category == "Nd":
        return str(unicodedata.digit(character))
    # Folding these would turn 10² into 102.
    return character if category == "No" else unicodedata.normalize("NFKC", character)


def folded(text: str) -> str:
    """With one width for each character, straight quotes, and nothing invisible."""
    text = _LISTING_COMMA.sub(", ", _GROUPING.sub(",", text.replace("\r\n", "\n")))
    return "".join(map(_fold_character, unicodedata.normalize("NFC", text)))


def plain(text: str) -> str:
    """Folded, and as it reads once its Markdown is rendered."""
    text = folded(text)
    for pattern, replacement in _MARKDOWN:
        text = pattern.sub(replacement, text)
    without_numbers, items = _LIST_NUMBER.subn("", text)
    return (without_numbers if items > 1 else text).strip()


def wording(text: str) -> str:
    """What is left to compare when case, spacing and a closing full stop do not count."""
    spaced = " ".join(plain(text).casefold().split()).rstrip(".。 ") or text.strip()
    return re.sub(rf"(?<![^\W{UNSPACED}]) (?!\d)|(?<!\d) (?![^\W{UNSPACED}])|"
                  rf"(?<=[{UNSPACED}]) | (?=[{UNSPACED}])", "", spaced)  # fmt: skip


def excerpt(text: str, length: int = 80) -> str:
    """The start of a text, on one line and in quotes, for a message."""
    line = " ".join(text[: length * 4].split())
    return f'"{line}"' if len(line) <= length else f'"{line[:length].rstrip()}…"'
