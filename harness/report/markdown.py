"""`summary.md`, short enough for a CI job's summary or a comment on a pull request."""

import re
from collections.abc import Iterator

from harness.report.overview import Overview, Standing
from harness.report.tally import Tally
from harness.report.wording import duration, one_line, percent
from harness.text.printable import printable

_MOST_ROWS = 30
_SECTIONS: dict[Standing, str] = {
    "new": "New failures",
    "known": "Known failures",
    "fixed": "Fixed",
}


def summary(overview: Overview, tally: Tally) -> str:
    return "\n".join(_lines(overview, tally))


def _lines(overview: Overview, tally: Tally) -> Iterator[str]:
    run = overview.run
    yield f"## {'❌' if overview.exit_code else '✅'} {overview.headline}\n"
    if note := overview.shortfall or run.note:
        yield f"> {_code(note, 500)}\n"
    facts = [f"{count:,} {status}" for status, count in overview.counts.items()]
    facts.append(f"run {_code(run.id)}")
    if run.label:
        facts.append(f"label {_code(run.label)}")
    if run.shard:
        facts.append(f"shard {run.shard.index}/{run.shard.count}")
    if times := tally.spending.latency().get("Whole answer"):
        facts.append(f"answers took {duration(times['p50'])} (p50), {duration(times['p95'])} (p95)")
    yield " · ".join(facts) + "\n"
    for standing, title in _SECTIONS.items():
        cases = [
            (
                _code(overview.name_of(row.key)),
                row.status + (" (quarantined)" if row.quarantined else ""),
                _code(row.reason),
            )
            for row in overview.by_standing[standing]
        ]
        yield from _table(title, ("Case", "Status", "Why"), cases)
    tags = [(_code(tag), percent(r.value), str(r.cases)) for tag, r in tally.by_tag().items()]
    yield from _table("Pass rate by tag", ("Tag", "Passed", "Cases"), tags)


def _table(title: str, head: tuple[str, ...], rows: list[tuple[str, str, str]]) -> Iterator[str]:
    if not rows:
        return
    yield f"### {title}\n"
    for cells in (head, ["---"] * len(head), *rows[:_MOST_ROWS]):
        yield f"| {' | '.join(cells)} |"
    yield f"\n{len(rows) - _MOST_ROWS:,} more are in the report.\n" if rows[_MOST_ROWS:] else ""


def _code(text: str, limit: int = 200) -> str:
    """Only a code span also keeps GitHub from making mentions and links.

    Renderers disagree on bars and tags inside a span in a table, so those become look-alikes.
    """
    line = printable(one_line(text, limit)).replace("|", "¦").replace("`", "'")
    line = re.sub(r"<(?=[A-Za-z/!?])", "‹", line).replace("](", "] (")
    return f"`{line}`" if line else ""
