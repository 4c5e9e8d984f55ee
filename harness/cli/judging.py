"""Commands that judge text with no browser."""

import typer

app = typer.Typer()
