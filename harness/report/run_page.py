"""`report.html`: what is shown, in which order, and in how much detail."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from harness.records.verdict import Cause
from harness.report.figures import Figures
from harness.report.last_green import last_green
from harness.report.overview import Overview
from harness.report.pages import environment
from harness.report.pictures import EmbeddedPictures
from harness.report.suggestions import Suggestions
from harness.report.wording import Standing
from harness.store import History, StatusRow

_ROOM_FOR_EVIDENCE = 4_000_000
_ROOM_FOR_ROWS = 2_500_000
_MOST_PASSES_IN_FULL = 200
_OPEN_AT_FIRST = 1
_WORST_FIRST = ("failed", "error", "degraded", "unstable", "unsure", "flaky", "passed", "skipped")


class CauseGroup(NamedTuple):
    cause: Cause | None
    rows: list[StatusRow]


def run_page(
    history: History, overview: Overview, figures: Figures, served: bool = False
) -> Iterator[str]:
    """A page that is `served` links to the review app's stylesheet and script."""
    pages = environment()
    cases = _Cases(history, overview, pages.get_template("case.html").module)
    sections = {standing: _groups(rows) for standing, rows in overview.by_standing.items()}
    return pages.get_template("report.html").generate(
        overview=overview,
        run=overview.run,
        figures=figures,
        sections=sections,
        cases=cases,
        served=served,
    )


def _groups(rows: list[StatusRow]) -> list[CauseGroup]:
    """The largest first. Within one, the worst come first, and the quarantined last."""
    by_cause = defaultdict(list)
    for row in sorted(rows, key=lambda row: (row.quarantined, _WORST_FIRST.index(row.status))):
        by_cause[row.cause].append(row)
    return sorted(
        (CauseGroup(*item) for item in by_cause.items()), key=lambda group: -len(group.rows)
    )


class _Cases:
    """Renders cases in the page's order: in full while there is room, then briefly, then not."""

    def __init__(self, history: History, overview: Overview, macros: object) -> None:
        self._history = history
        self._overview = overview
        self._macros = vars(macros)
        self._items = history.item_ids(overview.run.id)
        self._suggestions = Suggestions(history)
        failures = len(overview.by_standing["new"]) + len(overview.by_standing["known"])
        self._pictures = EmbeddedPictures(history, failures)
        self._bytes = 0
        self._failures = 0
        self._passes = 0
        self.left_out = 0

    def render(self, row: StatusRow, standing: Standing) -> str:
        run_id = self._overview.run.id
        has_room = self._bytes < _ROOM_FOR_EVIDENCE + _ROOM_FOR_ROWS
        result = self._history.result(run_id, row.key) if has_room else None
        if result is None:
            self.left_out += 1
            return ""
        failing = standing in ("new", "known")
        self._failures += failing
        self._passes += not failing
        in_full = self._bytes < _ROOM_FOR_EVIDENCE and self._passes <= _MOST_PASSES_IN_FULL
        embedded_before = self._pictures.size
        html: str = self._macros["case"](
            result,
            name=self._overview.name_of(row.key),
            previous=self._overview.previous.get(row.key),
            item=self._items.get(row.key),
            image_url=self._pictures.for_case(result, failing) if in_full else None,
            suggestion=self._suggestions.for_result(result) if in_full and failing else None,
            green=last_green(self._history, run_id, result) if in_full and failing else None,
            is_open=failing and self._failures <= _OPEN_AT_FIRST,
        )
        self._bytes += len(html.encode(errors="replace")) - (self._pictures.size - embedded_before)
        return html
