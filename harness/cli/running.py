"""Commands that check and run chains."""

import typer

app = typer.Typer()
