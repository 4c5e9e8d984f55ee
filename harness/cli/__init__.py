"""The `harness` command. Command modules import their work lazily, to keep `--help` quick."""

from typing import Annotated

import typer

from harness.cli import daily, history, judging, new_cases, review, running, starting, targets
from harness.cli.failure import exit_with_message

app = typer.Typer(
    help="End-to-end regression tests for LLM chat front-ends.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for group in (starting, targets, running, new_cases, review, history, judging, daily):
    app.add_typer(group.app)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"chat-harness {version('chat-harness')}")
        raise typer.Exit


@app.callback()
def _global_options(
    verbose: Annotated[
        bool, typer.Option("--verbose", "-v", help="Log why each choice was made, to stderr.")
    ] = False,
    version: Annotated[
        bool,
        typer.Option(
            "--version", help="Print the version.", callback=_print_version, is_eager=True
        ),
    ] = False,
) -> None:
    if verbose:
        from harness.cli.verbose import start_log

        start_log()


def main() -> None:
    with exit_with_message():
        app(prog_name="harness")
