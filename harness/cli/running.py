"""Commands that check and run chains."""

import re
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from harness.cli.quick_start import quick_start

app = typer.Typer()

Paths = Annotated[
    list[Path],
    typer.Argument(metavar="PATH...", help="Chains, folders of chains, or datasets."),
]
Out = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Where the reports go. Default: in the history."),
]
Label = Annotated[str | None, typer.Option(help="A name for the run, such as the model's version.")]
Lang = Annotated[
    str | None, typer.Option(metavar="en|zh", help="The language of the report. Default: en.")
]
Url = Annotated[str | None, typer.Option(help="The chat's address, in place of the chain's own.")]


class _ClearsReports(TyperCommand):
    """A mistyped option stops the command before it begins, and must not leave old reports."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        words = [word for arg in args for word in re.split("(?<=^--out)=", arg)]
        try:
            return super().parse_args(ctx, args)
        except Exception as error:
            if not isinstance(error, typer.Exit) and "--out" in words[:-1]:
                from harness.runner.session import clear_reports

                if (out := Path(words[words.index("--out") + 1])).is_dir():
                    clear_reports(out)
            raise


def _option(meaning: str, *names: str, metavar: str | None = None) -> Any:
    return typer.Option(*names, help=meaning, metavar=metavar)


@app.command(cls=_ClearsReports)
def run(
    context: typer.Context,
    paths: Paths,
    url: Url = None,
    out: Out = None,
    concurrency: Annotated[
        int | None, _option("Questions in flight at once. Default: 2 a core, up to 8.", metavar="N")
    ] = None,
    requests_per_minute: Annotated[
        float | None, _option("Start at most this many questions a minute.", metavar="N")
    ] = None,
    retry_policy: Annotated[
        Path | None, _option("Default: the nearest retry_policy.yaml.", metavar="FILE")
    ] = None,
    ocr: Annotated[
        str | None, _option("Where OCR runs. Default: local.", metavar="local|docker|off")
    ] = None,
    label: Label = None,
    tag: Annotated[list[str] | None, _option("Only cases with this tag. May be repeated.")] = None,
    case: Annotated[
        list[str] | None, _option("Only this case; * is a wildcard. May be repeated.", metavar="ID")
    ] = None,
    last_failed: Annotated[
        bool, _option("Only cases that were red when last run.", "--last-failed")
    ] = False,
    repeat: Annotated[int, _option("Ask each case N times, for a pass rate.", metavar="N")] = 1,
    min_pass_rate: Annotated[
        float, _option("With --repeat, the share that must pass, up to 1.", metavar="RATE")
    ] = 1,
    fail_on: Annotated[
        str | None,
        _option(
            'The statuses that exit 1. Default: all that need review. With "new", a case that '
            "was already failing does not count.",
            metavar="STATUS,...",
        ),
    ] = None,
    time_budget: Annotated[
        float | None, _option("End the run, as partial, after this long.", metavar="SECONDS")
    ] = None,
    resume: Annotated[bool, _option("Finish the run that was cut short.", "--resume")] = False,
    shard: Annotated[
        str | None, _option("Run part I of N, from 1. Join with harness merge.", metavar="I/N")
    ] = None,
    cluster: Annotated[
        str | None, _option("Run on this Dask scheduler's workers.", metavar="ADDRESS")
    ] = None,
    headed: Annotated[bool, _option("Show the browser.", "--headed")] = False,
    trace: Annotated[
        bool, _option("Keep a Playwright trace of every attempt, in the history.", "--trace")
    ] = False,
    trace_failures: Annotated[
        bool, _option("Keep traces only of the attempts that did not pass.", "--trace-failures")
    ] = False,
    lang: Lang = None,
) -> None:
    """Ask the chat, judge its answers, and write the reports.

    Exits 0 if all is green, 1 if a case is red or the run is partial, and 2 on bad input or
    set-up, or if no case ran.
    """
    with quick_start():
        from harness.cli.announced_run import run_and_announce

    options = {name: value for name, value in context.params.items() if name != "paths"}
    raise typer.Exit(run_and_announce(paths, options))


@app.command()
def check(paths: Paths, url: Url = None) -> None:
    """Validate chains, their cases, policy and settings, with no browser."""
    with quick_start():
        from harness.suite import Overrides, load_chains
        from harness.system.text_files import shown
        from harness.text.printable import printable

        chains = load_chains(paths, Overrides(url=url))
    for chain in chains:
        count = f"{len(chain.cases)} case{'s' * (len(chain.cases) != 1)}"
        typer.echo(printable(f"{shown(chain.file)}: ok, {count}"))
        for lacking in chain.lacking:
            typer.echo(printable(f"before it can run: {lacking}"), err=True)


@app.command(cls=_ClearsReports)
def rescore(
    run: Annotated[str, typer.Argument(help='A run\'s id, its start, "latest" or "previous".')],
    out: Out = None,
    label: Label = None,
    lang: Lang = None,
) -> None:
    """Judge a run's stored answers again by today's goldens and settings, as a new run."""
    from harness.cli.progress import Display
    from harness.cli.summary import print_summary
    from harness.report import exit_code, write_reports
    from harness.runner.options import read_options
    from harness.runner.rescore import rescore as judge_again
    from harness.runner.session import clear_reports
    from harness.store import History

    if out:
        clear_reports(out)
    language = read_options({"lang": lang}).lang
    with History.open() as history:
        with Display() as display:
            new = judge_again(history, history.run(run), label, display)
        folder = out or history.run_folder(new.id)
        write_reports(history, new.id, folder, language)
        print_summary(history, new, folder, display.cached_cases)
        raise typer.Exit(exit_code(history, new.id))


@app.command()
def schema(
    kind: Annotated[str, typer.Argument(help="chain, expectation, retry_policy or settings.")],
) -> None:
    """Print a file format's JSON Schema, for completion in an editor."""
    from harness.suite.schemas import schema_text

    typer.echo(schema_text(kind), nl=False)
