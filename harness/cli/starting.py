"""Commands for a first run."""

import typer

app = typer.Typer()
