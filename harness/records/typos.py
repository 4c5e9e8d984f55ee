"""Whether an unknown name is a likely typo of a known one."""

import re
from collections.abc import Iterable

_REVERSING = {"no", "not", "min", "max"}
"""`min_seconds` is two letters from `max_seconds`, and no typo of it."""


def likely_meant(word: str, known: Iterable[str]) -> str | None:
    """The name with one slip, or two in a long name, or the only one that starts with `word`."""
    from rapidfuzz.distance import OSA

    typed, names = _letters(word), sorted(known)
    allowed = 0 if len(typed) < 3 else 1 if len(typed) < 8 else 2
    slips = {name: OSA.distance(typed, _letters(name), score_cutoff=2) for name in names}
    close = [
        name
        for name in names
        if slips[name] <= min(allowed, 1)
        or (slips[name] <= allowed and _reversing(word) == _reversing(name))
    ]
    longer = [name for name in names if len(typed) >= 4 and _letters(name).startswith(typed)]
    return min(close, key=slips.__getitem__, default=longer[0] if len(longer) == 1 else None)


def _letters(name: str) -> str:
    return re.sub(r"[\s_-]+", "", name.casefold())


def _reversing(name: str) -> set[str]:
    return _REVERSING.intersection(re.split(r"[\s_-]+", name.casefold()))
