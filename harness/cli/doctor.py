"""`harness doctor`: each thing that a run needs, really tried."""

import asyncio
import io
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

import typer

from harness.records.errors import HarnessError
from harness.records.settings import Settings
from harness.store import History
from harness.suite import load_settings
from harness.system.text_files import shown
from harness.text.printable import printable

_SAMPLE = "Total 4,217"


class _Optional(HarnessError):
    """Missing, but a run can do without it, or will fetch it."""


def examine(folder: Path, fetch: bool) -> bool:
    settings = load_settings(folder, need_variables=False)
    trials: dict[str, Callable[[], str]] = {
        "browser": _browser,
        "fonts": _fonts,
        "OCR": lambda: _ocr(settings),
        "text models": lambda: _text_models(settings, fetch),
        "Docker": _docker,
        "history": _history,
    }
    healthy = True
    for name, trial in trials.items():
        try:
            mark, colour, news = "ok", "green", trial()
        except _Optional as lack:
            mark, colour, news = "note", "yellow", str(lack)
        except HarnessError as fault:
            mark, colour, news, healthy = "FAIL", "red", str(fault), False
        typer.echo(f"{typer.style(f'{mark:<4}', fg=colour)} {name}: {printable(news)}")
    return healthy


def _browser() -> str:
    from harness.targets.browser.browser_process import try_browser

    return asyncio.run(try_browser())


def _fonts() -> str:
    if not shutil.which("fc-list"):
        raise _Optional("not checked, as this system has no fontconfig.")
    listed = subprocess.run(["fc-list", ":lang=zh", "family"], capture_output=True, check=False)
    if not listed.stdout:
        raise _Optional("none has Chinese, so such answers show as boxes. Install fonts-noto-cjk.")
    return "Chinese is covered"


def _ocr(settings: Settings) -> str:
    if settings.ocr.mode == "off":
        raise _Optional("it is turned off in the settings.")
    from PIL import Image, ImageDraw

    from harness.ocr import Ocr
    from harness.records.blob import Blob
    from harness.records.capture import Box, Capture, Line

    image, file = Image.new("RGB", (160, 32), "white"), io.BytesIO()
    ImageDraw.Draw(image).text((4, 2), _SAMPLE, fill="black", font_size=22)
    image.save(file, "PNG")
    line = Line(text=_SAMPLE, box=Box(x=0, y=0, width=160, height=32))
    ocr = Ocr(settings.ocr)

    async def read() -> str:
        try:
            await ocr.start()
            return (
                await ocr.read(Capture(screenshot=Blob.of(file.getvalue()), lines=(line,)))
            ).text
        finally:
            await ocr.close()

    if "217" not in (text := asyncio.run(read())):
        raise HarnessError(f'it read "{_SAMPLE}" as "{text}". Check HARNESS_OCR_MODELS.')
    return f"read a sample with {', '.join(ocr.models.values())}"


def _text_models(settings: Settings, fetch: bool) -> str:
    from harness.judge.text import models_in_use
    from harness.judge.text.models.folder import is_prepared
    from harness.judge.text.models.health import check_model

    models = models_in_use(settings)
    present = [model for model in models if fetch or is_prepared(*model)]
    for role, source in present:
        check_model(role, source, repair=fetch)
    if present != models:
        raise _Optional("the first golden text will download them. To do it now, add --fetch.")
    return f"tried a sample on {', '.join(source for _, source in models)}"


def _docker() -> str:
    import docker

    try:
        return f"engine {docker.from_env(timeout=5).version()['Version']}"
    except (docker.errors.DockerException, OSError):
        raise _Optional("no engine answers. Only --ocr docker needs one.") from None


def _history() -> str:
    with History.open() as history:
        return f"{shown(history.home)}, {shutil.disk_usage(history.home).free / 2**30:.0f} GB free"
