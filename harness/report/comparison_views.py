"""A comparison in the terminal and as a page."""

from pathlib import Path

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from harness.report.comparison import Comparison, RateChange
from harness.report.pages import environment
from harness.report.rates import Rate
from harness.report.translation import Language, using_language
from harness.report.wording import one_line, p_value, percent
from harness.system.atomic import write_atomically
from harness.text.printable import printable

_MOST_FLIPS_LISTED = 20


def comparison_page(comparison: Comparison, served: bool = False) -> str:
    """A page that is `served` links to the review app's stylesheet and script."""
    template = environment().get_template("comparison.html")
    return template.render(comparison=comparison, served=served)


def write_page(comparison: Comparison, file: Path, language: Language = "en") -> None:
    with using_language(language):
        write_atomically(file, comparison_page(comparison).encode(errors="replace"))


def print_comparison(comparison: Comparison) -> None:
    console = Console(highlight=False)
    for name, side in (("A", comparison.a), ("B", comparison.b)):
        facts = filter(None, [side.run.label, side.run.id, *side.targets])
        console.print(_plain(f"{name}: {', '.join(facts)}"), soft_wrap=True)
    rates = _table("Right at first", "Cases", "A", "B", "Points", "p", "")
    for row in (comparison.overall, *comparison.tags):
        rates.add_row(*_cells(row))
    console.print("", rates, "")
    if measures := comparison.figures():
        figures = _table("", "A", "B")
        for measure in measures:
            figures.add_row(*measure)
        console.print(figures, "")
    for title, flips in (("Worse in B", comparison.worse), ("Better in B", comparison.better)):
        if flips:
            names = ", ".join(str(pair.b.key) for pair in flips[:_MOST_FLIPS_LISTED])
            more = ", ..." if flips[_MOST_FLIPS_LISTED:] else ""
            console.print(_plain(f"{title} ({len(flips)}): {names}{more}"), soft_wrap=True)
    for note in comparison.notes():
        console.print(_plain(note, "yellow"), soft_wrap=True)
    console.print(
        _plain(comparison.headline, "bold red" if comparison.worse else "bold"), soft_wrap=True
    )
    console.print(_plain(comparison.significance), soft_wrap=True)


def _table(first: str, *numbers: str) -> Table:
    columns = (Column(name, justify="right", no_wrap=True) for name in numbers)
    return Table(Column(first, overflow="fold"), *columns, box=None, padding=(0, 0, 0, 1))


def _cells(row: RateChange) -> list[str | Text]:
    finding = Text(row.finding, "red" if row.finding == "worse" else "green")
    rates = map(_with_interval, (row.a, row.b))
    name, chance = _plain(row.name or "All cases"), p_value(row.p_value).removeprefix("= ")
    return [name, str(row.a.cases), *rates, row.change, chance, finding]


def _with_interval(rate: Rate) -> str:
    return f"{percent(rate.value)} ({100 * rate.low:.0f}-{100 * rate.high:.0f})"


def _plain(text: str, style: str = "") -> Text:
    return Text(printable(one_line(text, 1000)), style)
