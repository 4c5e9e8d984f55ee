"""The templates, stylesheet and script that the report and the review app share.

They need no inline style or script, so they work under a strict Content-Security-Policy.
`evidence.html` has the macros `evidence(result, image_url, suggestion, green)`, in which
`image_url(blob)` gives a URL or None, and `badge(status)`. `charts.html` has the charts.
"""

import json
from datetime import datetime
from pathlib import Path

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from harness.records.document import Block, Document
from harness.records.evidence import Evidence
from harness.report import marking, translation, wording
from harness.report.latency import MEASURES
from harness.store.attempts import has_answer, shown_attempt, shown_turn
from harness.system.text_files import shown
from harness.text.printable import printable

_HERE = Path(__file__).parent
STYLESHEET = _HERE / "static" / "report.css"
SCRIPT = _HERE / "static" / "report.js"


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
        cause_title=wording.cause_title,
        code=lambda text: Markup("<code>{}</code>").format(_as_text(text)),
        duration=wording.duration,
        marked=marking.marked,
        moment=_moment,
        one_line=wording.one_line,
        p_value=wording.p_value,
        percent=wording.percent,
        pretty=lambda value: json.dumps(value, ensure_ascii=False),
        shown=lambda path: shown(Path(path)),
        status_name=wording.status_name,
    )
    pages.globals.update(
        _=_gettext,
        ngettext=_ngettext,
        DECISION_TITLES=wording.DECISION_TITLES,
        MEASURES=MEASURES,
        STANDING_TITLES=wording.STANDING_TITLES,
        STATUS_MEANINGS=wording.STATUS_MEANINGS,
        cached_note=wording.cached_note,
        differences=marking.differences,
        document_of=_document_of,
        has_answer=has_answer,
        html_language=lambda: {"en": "en", "zh": "zh-Hans"}[translation.current_language()],
        inline_script=lambda: Markup(SCRIPT.read_text(encoding="utf-8")),
        inline_stylesheet=lambda: Markup(STYLESHEET.read_text(encoding="utf-8")),
        marked_answer=marking.marked_answer,
        marked_golden=marking.marked_golden,
        shown_attempt=shown_attempt,
        shown_turn=shown_turn,
    )
    return pages


def _as_text(value: object) -> object:
    if isinstance(value, Markup | int | float):
        return value
    return "" if value is None else printable(str(value))


def _gettext(message: str, **values: object) -> Markup:
    return _filled(translation.translated(message), values)


def _ngettext(singular: str, plural: str, count: int, **values: object) -> Markup:
    message = translation.translated_for(singular, plural, count)
    return _filled(message, values | {"count": f"{count:,}"})


def _filled(message: str, values: dict[str, object]) -> Markup:
    """The values are escaped, unless they are HTML already."""
    return escape(message).format(**{name: _as_text(value) for name, value in values.items()})


def _moment(when: datetime) -> Markup:
    """`report.js` rewrites it for the reader's time zone."""
    return Markup('<time datetime="{}">{}</time>').format(
        when.isoformat(timespec="seconds"), when.astimezone().strftime("%Y-%m-%d %H:%M %Z")
    )


def _document_of(evidence: Evidence) -> Document:
    """An answer that was stored as a string is shown as it was stored."""
    blocks = (Block(text=evidence.answer),) if evidence.answer else ()
    document = evidence.document or Document()
    return document if document.blocks else document.model_copy(update={"blocks": blocks})
