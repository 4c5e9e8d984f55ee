"""Separating a model's reasoning from its answer, where both come as one text."""

import re

from harness.text.vocabulary import REASONING_CLOSES, REASONING_OPENS

Range = tuple[int, int]

_TAG = re.compile(
    rf"(?P<code>```.*?```|`[^`\n]*`)|(?P<opening>{REASONING_OPENS})|{REASONING_CLOSES}",
    re.IGNORECASE | re.DOTALL,
)


def split_reasoning(text: str) -> tuple[str, str]:
    """The reasoning and the answer."""
    thoughts, said = reasoning_ranges(text)
    reasoning = filter(None, (text[start:end].strip() for start, end in thoughts))
    return "\n".join(reasoning), "".join(text[start:end] for start, end in said).strip()


def reasoning_ranges(text: str) -> tuple[list[Range], list[Range]]:
    """Where the reasoning is, and where the answer is. The tags are in neither.

    Some models leave out the opening tag, and a turn that dies leaves out the closing one. A tag
    in code, or an unclosed one in the middle of a line, is only being talked about.
    """
    thoughts: list[Range] = []
    said: list[Range] = []
    position, opening = 0, None
    for tag in _TAG.finditer(text):
        if tag["code"] or (tag["opening"] and opening):
            continue
        if tag["opening"]:
            opening = tag
            continue
        if opening:
            said.append((position, opening.start()))
        thoughts.append((opening.end() if opening else position, tag.start()))
        position, opening = tag.end(), None
    if opening and not text[position : opening.start()].rpartition("\n")[2].strip():
        thoughts.append((opening.end(), len(text)))
        said.append((position, opening.start()))
    else:
        said.append((position, len(text)))
    return thoughts, said
