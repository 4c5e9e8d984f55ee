"""Patterns that hold an answer to its conclusion.

The conclusion is the rest of the line after the last "Answer:", or else the whole answer. So a
model may weigh other values before it concludes, and a plain, short answer needs no label.
"""

import re
from collections.abc import Sequence

from harness.packs.values import NUMBER_ENDS

HEDGES = r"\bor\b|或|还是"

LABEL = r"(?:answer|答案)[ *]*[:：]"
_NOT_DENIED = r"(?<!(?:not|n't|不是|非)[ *$€£¥]*)"


def concluding(
    note: str, wanted: str, rivals: str, allowed: Sequence[str] = (), label: str = LABEL
) -> str:
    """The conclusion has `wanted` and no rival, other than inside something `allowed`.

    The pattern opens with `note` as a comment, which is the part that a failure message shows.
    """
    start = rf"(?:\A|({label})[\s*]*)(?!.*{label})"
    harmless = rf"(?!{rivals})(?(1)[^\n]|.)"
    piece = "|".join((f"{_NOT_DENIED}({wanted})", *allowed, harmless))
    return rf"(?#concludes: {note})(?ais){start}(?:{piece})*+(?(2)(?:\n|\Z)|(?!))"


def numbers_in(question: str) -> list[str]:
    """An answer may repeat the question's own numbers."""
    numbers = dict.fromkeys(re.findall(r"\d+(?:[.,]\d+)*", question))
    spellings = "|".join(re.escape(number).replace(",", ",?") for number in numbers)
    return [f"(?:{spellings}){NUMBER_ENDS}"] if numbers else []
