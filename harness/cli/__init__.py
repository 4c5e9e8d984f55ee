"""The `harness` command. Command modules import their work lazily, to keep `--help` quick."""

import typer

from harness.cli import daily, history, judging, review, running, starting, targets
from harness.cli.failure import exit_with_message

app = typer.Typer(
    help="End-to-end regression tests for LLM chat front-ends.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for group in (starting, targets, running, review, history, judging, daily):
    app.add_typer(group.app)


def main() -> None:
    with exit_with_message():
        app(prog_name="harness")
