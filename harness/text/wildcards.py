"""Patterns for addresses and file names. `*` stands for any text, and `[*]` for a star."""

import re
from urllib.parse import unquote


def name_matches(name: str, pattern: str) -> bool:
    """Whether the whole name fits the pattern, in any letter case."""
    parts = re.split(r"(?<!\[)\*|\*(?!\])", pattern.casefold())
    first, *others = (part.replace("[*]", "*") for part in parts)
    name = name.casefold()
    if not others:
        return name == first
    *middle, last = others
    position = len(first)
    for part in middle:
        if (found := name.find(part, position)) < 0:
            return False
        position = found + len(part)
    return name.startswith(first) and name[position:].endswith(last)


def address_matches(url: str, pattern: str) -> bool:
    """Whether the address fits, with or without its query, its fragment and a closing slash."""
    without_fragment = url.partition("#")[0]
    forms = (url, without_fragment, without_fragment.partition("?")[0])
    wanted = unquote(pattern)
    return any(
        name_matches(unquote(form), wanted)
        or name_matches(unquote(form).rstrip("/"), wanted.rstrip("/"))
        for form in forms
    )
