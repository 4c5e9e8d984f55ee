"""Commands that read and tidy stored runs."""

import typer

app = typer.Typer()
