"""What an alert says."""

from collections.abc import Iterator
from datetime import datetime
from typing import Literal

from harness.records.base import Record
from harness.report.wording import one_line
from harness.text.printable import printable

Event = Literal["new_failure", "recovery", "partial_run", "could_not_start"]
MOST_CASES = 100
MOST_BYTES = 4000
_MOST_LINES = 8
_LOOK_ALIKES = str.maketrans("<>@*`~", "＜＞＠＊'～")


class CaseNews(Record):
    id: str
    chain: str
    target: str
    variant: str
    name: str
    status: str
    cause: str | None
    reason: str


class Alert(Record):
    """Also the body of a generic webhook."""

    events: tuple[Event, ...]
    title: str
    time: datetime
    detail: str = ""
    run_id: str | None = None
    label: str | None = None
    counts: dict[str, int] = {}
    new_failures: tuple[CaseNews, ...] = ()
    recovered: tuple[CaseNews, ...] = ()
    link: str | None = None

    def text(self, most_bytes: int = MOST_BYTES) -> str:
        """Plain text, in which nothing that a bot said can be markup, a link or a mention."""
        counts = ", ".join(f"{count} {status}" for status, count in self.counts.items())
        run = [f"{self.time:%Y-%m-%d %H:%M %Z}", self.label, self.run_id, counts]
        ending = _inert(" · ".join(filter(None, run))) + (f"\n{self.link}" if self.link else "")
        room = max(most_bytes - len(ending.encode()) - 1, 0)
        return "\n".join(self._lines()).encode()[:room].decode(errors="ignore") + "\n" + ending

    def _lines(self) -> Iterator[str]:
        yield _inert(self.title, 300)
        if self.detail:
            yield _inert(self.detail, 500)
        for sign, cases in (("✗", self.new_failures), ("✓", self.recovered)):
            for case in cases[:_MOST_LINES]:
                why = f": {_inert(case.reason)}" if case.reason else ""
                yield f"{sign} {_inert(case.name)} ({case.status}){why}"
            if cases[_MOST_LINES:]:
                yield f"{sign} and more"


def _inert(text: str, limit: int = 160) -> str:
    line = printable(one_line(text, limit)).translate(_LOOK_ALIKES)
    return line.replace("://", "：//").replace("](", "] (").replace("www.", "www．")
