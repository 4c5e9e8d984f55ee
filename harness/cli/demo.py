"""`harness demo`: the shipped chain against the demo chat."""

import os
import shutil
import socket
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import typer

from harness import demo
from harness.api import RunResult, run_chains
from harness.cli.progress import Display
from harness.cli.summary import print_summary
from harness.ocr import NoModels, find_models
from harness.records.errors import HarnessError
from harness.runner.options import read_options
from harness.store import History
from harness.suite import load_chain, load_settings

_USUAL_PORT = 8471
"""The history knows a target by its address, so the demo keeps one where it can."""


def run_demo(model_url: str | None, model: str | None, given: Mapping[str, Any]) -> int:
    with History.open() as history:
        folder = history.home / "demo"
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(demo.CHAIN.parent, folder)
        ocr = given["ocr"] or _ocr_mode(folder)
        with _chat(model_url, model) as url, Display() as display:
            options = read_options({**given, "url": url, "ocr": ocr})
            chain = load_chain(folder / demo.CHAIN.name, options.overrides)
            if model_url:  # A model knows nothing of the scripted shop.
                cases = tuple(case for case in chain.cases if "support" not in case.tags)
                chain = replace(chain, cases=cases)
            result = run_chains([chain], options, display)
        print_summary(history, result.run, result.folder)
    has_desktop = sys.platform != "linux" or "DISPLAY" in os.environ
    if sys.stdout.isatty() and has_desktop:
        typer.launch(str(result.folder / "report.html"))
    return result.exit_code if model_url else _compare_with_planted(result)


def serve_demo(model_url: str | None, model: str | None) -> None:
    with _chat(model_url, model):
        typer.echo("Press Ctrl-C to stop it.")
        while True:
            time.sleep(3600)


def _ocr_mode(folder: Path) -> str | None:
    settings = load_settings(folder, need_variables=False).ocr
    try:
        find_models(settings)
    except NoModels as error:
        typer.secho(f"The demo goes on without OCR: {error}", fg="yellow")
        return "off"
    return None


@contextmanager
def _chat(model_url: str | None, model: str | None) -> Iterator[str]:
    with socket.socket() as probe:
        taken = probe.connect_ex(("127.0.0.1", _USUAL_PORT)) == 0
    try:
        with demo.serve(model_url, model, None if taken else _USUAL_PORT) as url:
            bot = "your model" if model_url else "a scripted bot, not a model"
            typer.echo(f"The demo chat is at {url}. Its answers come from {bot}.")
            yield url
    except demo.DemoError as error:
        raise HarnessError(str(error)) from error


def _compare_with_planted(result: RunResult) -> int:
    if result.run.state != "complete":
        return result.exit_code
    found = {each.case.key.case: each.status for each in result.cases}
    meant = dict.fromkeys(found, "passed") | demo.PLANTED
    surprises = [name for name in meant if found.get(name) != meant[name]]
    for name in surprises:
        typer.secho(f"Not as planted: {name} is {found.get(name)}, not {meant[name]}.", fg="red")
    if not surprises:
        news = f"The demo worked: it found the {len(demo.PLANTED)} planted faults and nothing else."
        typer.secho(news, fg="green", bold=True)
    return 1 if surprises else 0
