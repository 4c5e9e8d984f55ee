"""Commands that make cases: from a chat's present answers, or from another tool's tests."""

from pathlib import Path
from typing import Annotated

import typer

from harness.cli.quick_start import quick_start

app = typer.Typer()


@app.command()
def record(
    questions: Annotated[
        Path, typer.Argument(help="A text file with one question a line, or a table of cases.")
    ],
    url: Annotated[
        str | None, typer.Option(help="The chat's address, in place of the chain's own.")
    ] = None,
    chain: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Take the target and login from this chain."),
    ] = None,
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="The dataset to add the drafts to.")
    ] = Path("golden_dataset"),
    samples: Annotated[
        int, typer.Option(metavar="N", min=1, max=20, help="How often to ask each question.")
    ] = 3,
    question: Annotated[
        str | None,
        typer.Option(metavar="HEADING", help="A table's column of questions. Others are ignored."),
    ] = None,
    ocr: Annotated[
        str | None, typer.Option(metavar="local|docker|off", help="Where OCR runs.")
    ] = None,
) -> None:
    """Turn questions into draft cases, with the facts that the chat gives every time.

    A draft is `unsure` until you approve it. Exits 1 if some questions were not recorded, and 2
    if none was.
    """
    from harness.cli.recording import record_drafts

    given = {"url": url, "ocr": ocr}
    raise typer.Exit(record_drafts(questions, chain, out, given, samples, question))


@app.command("import")
def import_tests(
    file: Annotated[
        Path,
        typer.Argument(help="A file of promptfoo, DeepEval, Ragas or Botium, or a conversation."),
    ],
    url: Annotated[str | None, typer.Option(help="The chat's address, for the chain.")] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write chain.yaml.")] = Path(),
    question: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The column or variable that holds the question."),
    ] = None,
    expected: Annotated[
        str | None, typer.Option(metavar="NAME", help="The column that holds the golden answer.")
    ] = None,
) -> None:
    """Write a chain from another tool's tests, and list what could not be carried over.

    Nothing in the imported file is run, and nothing is overwritten.
    """
    with quick_start():
        from harness.cli.importing import import_chain

        import_chain(file, out, url, question, expected)
