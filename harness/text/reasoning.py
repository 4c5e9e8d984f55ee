"""Parting a model's reasoning from its answer, where both come as one text."""

import re

_OPENING = r"<think(?:ing)?>|◁think▷"
_TAG = re.compile(
    rf"(?P<code>```.*?```|`[^`\n]*`)|(?P<opening>{_OPENING})|</think(?:ing)?>|◁/think▷",
    re.IGNORECASE | re.DOTALL,
)


def split_reasoning(text: str) -> tuple[str, str]:
    """The reasoning and the answer.

    Some models leave out the opening tag, and a turn that dies leaves out the closing one. A tag
    in code, or an unclosed one in the middle of a line, is only being talked about.
    """
    thoughts: list[str] = []
    said: list[str] = []
    position, opening = 0, None
    for tag in _TAG.finditer(text):
        if tag["code"] or (tag["opening"] and opening):
            continue
        if tag["opening"]:
            opening = tag
            continue
        if opening:
            said.append(text[position : opening.start()])
        thoughts.append(text[opening.end() if opening else position : tag.start()])
        position, opening = tag.end(), None
    if opening and not text[position : opening.start()].rpartition("\n")[2].strip():
        thoughts.append(text[opening.end() :])
        said.append(text[position : opening.start()])
    else:
        said.append(text[position:])
    return "\n".join(filter(None, map(str.strip, thoughts))), "".join(said).strip()
