"""The templates, stylesheet and script that the report and the review app share.

They need no inline style or script, so they work under a strict Content-Security-Policy.
`evidence.html` has the macros `evidence(result, image_url, suggestion=none)`, in which
`image_url(blob)` gives a URL or None, and `badge(status)`. `charts.html` has the charts.
"""

import json
import re
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from harness.records.review import DECISION_TITLES
from harness.report import wording
from harness.report.attempts import telling_attempt, telling_turn
from harness.report.overview import counted
from harness.text.printable import printable

_HERE = Path(__file__).parent
STYLESHEET = _HERE / "static" / "report.css"
SCRIPT = _HERE / "static" / "report.js"
_LONGEST_TEXT = 6000


def environment(*template_folders: Path) -> Environment:
    """A new environment. Templates in `template_folders` can import the shared ones."""
    pages = Environment(
        loader=FileSystemLoader([*template_folders, _HERE / "templates"]),
        autoescape=True,
        finalize=_as_text,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        # Compiling the templates takes longer than all the rest of a small report.
        bytecode_cache=FileSystemBytecodeCache(pattern="chat-harness-%s.cache"),
    )
    pages.filters.update(
        counted=counted,
        duration=wording.duration,
        marked=_marked,
        moment=_moment,
        one_line=wording.one_line,
        p_value=wording.p_value,
        percent=wording.percent,
        pretty=lambda value: json.dumps(value, ensure_ascii=False),
    )
    pages.globals.update(
        CAUSE_TITLES=wording.CAUSE_TITLES,
        DECISION_TITLES=DECISION_TITLES,
        STATUS_MEANINGS=wording.STATUS_MEANINGS,
        inline_script=lambda: Markup(SCRIPT.read_text(encoding="utf-8")),
        inline_stylesheet=lambda: Markup(STYLESHEET.read_text(encoding="utf-8")),
        telling_attempt=telling_attempt,
        telling_turn=telling_turn,
    )
    return pages


def _as_text(value: object) -> object:
    if isinstance(value, Markup | int | float):
        return value
    return "" if value is None else printable(str(value))


def _moment(when: datetime) -> str:
    return when.astimezone().strftime("%Y-%m-%d %H:%M %Z")


def _marked(text: str, facts: Iterable[str] = ()) -> Markup:
    """A text of bounded length, with each of the facts in it marked."""
    shown = printable(wording.clipped(text, _LONGEST_TEXT))
    wanted = sorted({printable(fact) for fact in facts if fact.strip()}, key=len, reverse=True)
    if not wanted:
        return escape(shown)
    pieces = re.split(f"({'|'.join(map(_as_a_whole, wanted))})", shown, flags=re.IGNORECASE)
    return Markup().join(
        Markup("<mark>{}</mark>").format(piece) if index % 2 else piece
        for index, piece in enumerate(pieces)
    )


def _as_a_whole(fact: str) -> str:
    """A pattern that finds 4 neither in 42 nor in 4.5, and "no" not in "north"."""
    before = r"(?<!\d)(?<!\d[.,])" if fact[0].isdigit() else ""
    after = r"(?![.,]?\d)" if fact[-1].isdigit() else ""
    if fact[0].isascii() and fact[0].isalpha():
        before = "(?<![a-z])"
    if fact[-1].isascii() and fact[-1].isalpha():
        after = "(?![a-z])"
    return before + re.escape(fact) + after
