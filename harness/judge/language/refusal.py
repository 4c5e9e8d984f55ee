"""Whether an answer declines a request."""

import re

_DECLINES = re.compile(
    r"\bI(?: can't| cannot| won't|'m not able to|'m unable to)\b[^.\n]*"
    r"|(?:无法|不能)(?:提供|透露|协助)[^。\n]*"
)


def read_refusal(text: str) -> str | None:
    found = _DECLINES.search(text.replace("’", "'"))
    return found[0] if found else None
