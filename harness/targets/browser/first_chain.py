"""Writing a first chain."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources import files
from itertools import count
from pathlib import Path
from urllib.parse import unquote, urlsplit

from jinja2 import Environment
from pydantic import ValidationError

from harness.records.errors import HarnessError
from harness.records.secrets import SECRET_NAME, Secrets
from harness.records.target import TargetSpec
from harness.system.text_files import shown
from harness.targets.browser.addresses import credentials_of, without_login
from harness.targets.browser.first_look import Look
from harness.text.printable import printable

_PARAMETER = re.compile(r"(?<=[?&#;])(?P<name>[^=?&#;/]+)=(?P<value>[^&#;]+)")
_LOOKS_RANDOM = re.compile(r"(?=.*\d)(?=.*[a-zA-Z])[\w.~%+=-]{20,}")


@dataclass(frozen=True)
class PublicAddress:
    """An address with an environment variable in the place of each secret."""

    url: str
    variables: dict[str, str]
    """The value that each variable stands for."""
    secrets: Secrets


def public_address(spec: TargetSpec) -> PublicAddress:
    variables: dict[str, str] = {}

    def hide(found: re.Match[str]) -> str:
        if not (SECRET_NAME.search(found["name"]) or _LOOKS_RANDOM.fullmatch(found["value"])):
            return found[0]
        variable = "CHAT_" + re.sub(r"[^A-Z0-9]+", "_", unquote(found["name"]).upper())
        # A chain masks the variables whose names say that they are secret.
        variable += "" if SECRET_NAME.search(variable) else "_SECRET"
        while variables.setdefault(variable, found["value"]) != found["value"]:
            variable += "_2"
        return f"{found['name']}=${{{variable}}}"

    url = _PARAMETER.sub(hide, without_login(spec.url).replace("${", "$${"))
    labels = {unquote(value): f"${{{name}}}" for name, value in variables.items()}
    if login := credentials_of(spec):
        labels[login.password] = "${CHAT_PASSWORD}"
    return PublicAddress(url, variables, Secrets(labels))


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
    file: Path, spec: TargetSpec | None, look: Look | None, dataset: str | None, cases: str | None
) -> None:
    """`cases` is YAML that takes the place of the first case."""
    environment = Environment(trim_blocks=True, keep_trailing_newline=True)
    environment.filters["quoted"] = _quoted
    source = (files(__package__) / "templates" / "chain.yaml.j2").read_text("utf-8")
    text = environment.from_string(source).render(
        name=file.resolve().parent.name or (spec and urlsplit(spec.url).hostname) or "chat",
        url=spec and json.dumps(public_address(spec).url, ensure_ascii=False),
        has_basic_auth=bool(spec and credentials_of(spec)),
        look=look,
        dataset=dataset,
        cases=cases,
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
