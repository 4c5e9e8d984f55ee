"""Writing a first chain."""

import json
from collections.abc import Iterator
from importlib.resources import files
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

from jinja2 import Environment
from pydantic import ValidationError

from harness.records.errors import HarnessError
from harness.records.target import TargetSpec
from harness.system.text_files import shown
from harness.targets.browser.addresses import credentials_of, without_login
from harness.targets.browser.first_look import Look
from harness.text.printable import printable


def spec_at(url: str) -> TargetSpec:
    try:
        return TargetSpec(url=url)
    except ValidationError:
        raise HarnessError("URL must be an address such as http://127.0.0.1:8000.") from None


def free_chain_file(folder: Path) -> Path:
    if (file := folder / "chain.yaml").exists():
        raise HarnessError(f"{shown(file)}: exists already. Move it, or give another --dir.")
    return file


def save_screenshot(png: bytes, folder: Path) -> Path:
    names: Iterator[str] = (f"found-{number}.png" if number else "found.png" for number in count())
    file = next(folder / name for name in names if not (folder / name).exists())
    _write_new(file, png)
    return file


def write_chain(
    file: Path, spec: TargetSpec | None, look: Look | None, dataset: str | None
) -> None:
    environment = Environment(trim_blocks=True, keep_trailing_newline=True)
    environment.filters["quoted"] = _quoted
    source = (files(__package__) / "templates" / "chain.yaml.j2").read_text("utf-8")
    text = environment.from_string(source).render(
        name=file.resolve().parent.name or (spec and urlsplit(spec.url).hostname) or "chat",
        url=spec and without_login(spec.url),
        has_basic_auth=bool(spec and credentials_of(spec)),
        look=look,
        dataset=dataset,
    )
    _write_new(file, text.encode())


def _quoted(text: str) -> str:
    """One line of YAML, in which nothing is taken for a variable."""
    plain = " ".join(printable(text).split())
    return json.dumps(plain.replace("${", "$${"), ensure_ascii=False)


def _write_new(file: Path, data: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("xb") as stream:
        stream.write(data)
