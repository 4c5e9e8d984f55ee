"""Quoting values in a reason, which is one short line."""

import json

from pydantic import JsonValue


def one_line(text: str, limit: int = 300) -> str:
    line = " ".join(text.split())
    return line if len(line) <= limit else f"{line[: limit - 1]}…"


def quoted(value: JsonValue) -> str:
    return one_line(json.dumps(value, ensure_ascii=False), 80)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
