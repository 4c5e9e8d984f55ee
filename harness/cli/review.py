"""Commands for the review queue."""

import typer

app = typer.Typer()
