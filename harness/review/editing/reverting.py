"""Taking one change out of data that has changed again since."""

from typing import Any

_ABSENT = object()


class Overwritten(Exception):
    """A later change touched the same value."""


def reverted(now: Any, before: Any, after: Any) -> Any:
    if before == after:
        return now
    if now in (after, before):
        return before
    if isinstance(now, dict) and isinstance(after, dict) and now.get("id") == after.get("id"):
        before = before if isinstance(before, dict) else {}
        merged = {
            key: reverted(*(version.get(key, _ABSENT) for version in (now, before, after)))
            for key in now | before | after
        }
        return {key: value for key, value in merged.items() if value is not _ABSENT}
    versions = (now, before, after)
    if all(isinstance(v, list) for v in versions) and len(now) >= len(before) == len(after):
        return [reverted(*items) for items in zip(*versions, strict=False)] + now[len(after) :]
    raise Overwritten
