"""Commands for a first run."""

from pathlib import Path
from typing import Annotated

import typer

from harness.cli.running import Out

app = typer.Typer()


@app.command()
def demo(
    model_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="An OpenAI-compatible endpoint to answer in place of the scripted bot. "
            "Its key comes from OPENAI_API_KEY.",
        ),
    ] = None,
    model: Annotated[str | None, typer.Option(help="The model's name at that endpoint.")] = None,
    out: Out = None,
    ocr: Annotated[
        str | None, typer.Option(metavar="local|docker|off", help="Where OCR runs.")
    ] = None,
    serve: Annotated[
        bool, typer.Option("--serve", help="Only serve the chat, for chains of your own.")
    ] = False,
) -> None:
    """Start a Chainlit chat on this machine, run some cases on it, and show the report.

    The scripted bot has planted faults. Exits 0 if exactly those are found.
    """
    from harness.cli.demo import run_demo, serve_demo

    if serve:
        serve_demo(model_url, model)
    else:
        raise typer.Exit(run_demo(model_url, model, {"out": out, "ocr": ocr}))


@app.command()
def doctor(
    fetch: Annotated[
        bool, typer.Option("--fetch", help="Download and convert the models that are missing.")
    ] = False,
) -> None:
    """Try the browser, fonts, OCR, models, Docker and the history, and say how to fix each.

    Exits 2 if something that a run needs is broken.
    """
    from harness.cli.doctor import examine

    raise typer.Exit(0 if examine(Path.cwd(), fetch) else 2)
