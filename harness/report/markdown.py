"""`summary.md`, short enough for a CI job's summary or a comment on a pull request."""

import re
from collections.abc import Iterator

from harness.report.figures import Figures
from harness.report.overview import Overview
from harness.report.translation import _, ngettext
from harness.report.wording import (
    STANDING_TITLES,
    Standing,
    cached_note,
    duration,
    one_line,
    percent,
    status_name,
)
from harness.text.printable import printable

_MOST_ROWS = 30
_SECTIONS: tuple[Standing, ...] = ("new", "known", "fixed")


def summary(overview: Overview, figures: Figures) -> str:
    return "\n".join(_lines(overview, figures))


def _lines(overview: Overview, figures: Figures) -> Iterator[str]:
    run = overview.run
    yield f"## {'❌' if overview.exit_code else '✅'} {overview.headline}\n"
    if note := overview.shortfall or run.note:
        yield f"> {_code(note, 500)}\n"
    if figures.cached_cases:
        yield f"> {cached_note(figures.cached_cases)}\n"
    facts = [f"{count:,} {status_name(status)}" for status, count in overview.counts.items()]
    facts.append(_("run {id}", id=_code(run.id)))
    if run.label:
        facts.append(_("label {label}", label=_code(run.label)))
    if run.shard:
        facts.append(_("shard {index}/{count}", index=run.shard.index, count=run.shard.count))
    if times := figures.spending.latency().get("seconds"):
        p50, p95 = duration(times["p50"]), duration(times["p95"])
        facts.append(_("answers took {p50} (p50), {p95} (p95)", p50=p50, p95=p95))
    yield " · ".join(facts) + "\n"
    if changes := _(", ").join(map(str, figures.trend.changes)):
        yield _("Against the last runs: {changes}.", changes=changes) + "\n"
    for standing in _SECTIONS:
        cases = [
            (
                _code(overview.name_of(row.key)),
                status_name(row.status) + (_(" (quarantined)") if row.quarantined else ""),
                _code(row.reason),
            )
            for row in overview.by_standing[standing]
        ]
        yield from _table(_(STANDING_TITLES[standing]), (_("Case"), _("Status"), _("Why")), cases)
    tags = [(_code(tag), percent(r.value), str(r.cases)) for tag, r in figures.by_tag().items()]
    yield from _table(_("Pass rate by tag"), (_("Tag"), _("Passed"), _("Cases")), tags)


def _table(title: str, head: tuple[str, ...], rows: list[tuple[str, str, str]]) -> Iterator[str]:
    if not rows:
        return
    yield f"### {title}\n"
    for cells in (head, ["---"] * len(head), *rows[:_MOST_ROWS]):
        yield f"| {' | '.join(cells)} |"
    yield ""
    if more := len(rows[_MOST_ROWS:]):
        yield ngettext("{count} more is in the report.", "{count} more are in the report.", more)
        yield ""


def _code(text: str, limit: int = 200) -> str:
    """Only a code span also keeps GitHub from making mentions and links.

    Renderers disagree on bars and tags inside a span in a table, so those become look-alikes.
    """
    line = printable(one_line(text, limit)).replace("|", "¦").replace("`", "'")
    line = re.sub(r"<(?=[A-Za-z/!?])", "‹", line).replace("](", "] (")
    return f"`{line}`" if line else ""
