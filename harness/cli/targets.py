"""Commands that look at a chat."""

import typer

app = typer.Typer()
