"""Commands that report on stored runs, compare them and join them."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from harness.report.translation import Language

app = typer.Typer()

_REFERENCE = 'A run\'s id, its start, "latest" or "previous"'
Lang = Annotated[str, typer.Option(metavar="en|zh", help="The language of the page.")]


@app.command()
def report(
    run: Annotated[str, typer.Argument(help=f"{_REFERENCE}.")] = "latest",
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Default: the run's folder in the history.")
    ] = None,
    lang: Lang = "en",
) -> None:
    """Write a stored run's reports again, with suggestions from the latest decisions.

    Exits 0 once they are written, whether the run was green or red.
    """
    from harness.cli.summary import print_summary
    from harness.report import write_reports
    from harness.store import History

    with History.open() as history:
        found = history.run(run)
        folder = out or history.run_folder(found.id)
        write_reports(history, found.id, folder, _language(lang))
        print_summary(history, found, folder)


@app.command()
def compare(
    run_a: Annotated[str, typer.Argument(help=f"The baseline. {_REFERENCE}, or an --out folder.")],
    run_b: Annotated[
        str, typer.Argument(help="The run to compare with it, given in the same way.")
    ],
    out: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="An .html file or a folder. Default: in the history."),
    ] = None,
    fail_on_drop: Annotated[
        bool,
        typer.Option(
            "--fail-on-drop",
            help="Exit 1 if a case that was green in A is failed in B, or if B is significantly "
            "worse, overall or on a tag.",
        ),
    ] = False,
    max_slowdown: Annotated[
        str | None,
        typer.Option(
            metavar="PERCENT",
            help="Exit 1 if the first token or the whole answer is this much slower, beyond "
            "noise. For example: 25%.",
        ),
    ] = None,
    target_a: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only this one of run A's targets.")
    ] = None,
    target_b: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only this one of run B's targets.")
    ] = None,
    lang: Lang = "en",
) -> None:
    """Compare two runs case by case: what got worse, what got better, and how fast they were.

    With --fail-on-drop or --max-slowdown, it exits 2 if a run is partial or B could not test a
    case that A did.
    """
    from harness.report import comparison, gate
    from harness.report.comparison_views import print_comparison, write_page
    from harness.report.pairing import read_side
    from harness.store import History
    from harness.system.text_files import shown
    from harness.text.printable import printable

    language = _language(lang)
    slowdown = None if max_slowdown is None else gate.parse_slowdown(max_slowdown)
    compared = comparison.compare(read_side(run_a, target_a), read_side(run_b, target_b))
    if out is None:
        with History.open() as history:
            out = history.run_folder(compared.b.run.id)
    page = out if out.suffix.lower() in (".html", ".htm") else out / "compare.html"
    write_page(compared, page, language)
    print_comparison(compared)
    typer.echo(printable(f"Page: {shown(page)}"))
    if objections := gate.objections(compared, fail_on_drop, slowdown):
        typer.secho("\n".join(f"Failed {line}" for line in objections), fg="red")
        raise typer.Exit(1)


@app.command()
def merge(
    folders: Annotated[
        list[Path], typer.Argument(metavar="DIR...", help="The --out folder of every shard.")
    ],
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where the reports go. Default: in the history."),
    ] = None,
    lang: Lang = "en",
) -> None:
    """Join shards into one run of this history, file its review items and write its reports.

    It refuses shards that are missing, doubled, partial or from different suites. It exits as
    the unsharded run would have.
    """
    from harness.cli.summary import print_summary
    from harness.records.errors import HarnessError
    from harness.report import exit_code, merging, write_reports
    from harness.store import History

    if out and out.resolve() in [folder.resolve() for folder in folders]:
        raise HarnessError(f"{out}: holds one of the shards. Give --out another folder.")
    language = _language(lang)
    with History.open() as history:
        run = merging.merge(history, folders)
        folder = out or history.run_folder(run.id)
        write_reports(history, run.id, folder, language)
        print_summary(history, run, folder)
        raise typer.Exit(exit_code(history, run.id))


def _language(written: str) -> "Language":
    from harness.report.translation import language_of

    if language := language_of(written):
        return language
    raise typer.BadParameter(f'"{written}" is not en or zh.', param_hint="--lang")
