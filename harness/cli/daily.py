"""Commands for unattended runs."""

import typer

app = typer.Typer()
