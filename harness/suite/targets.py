"""A chain's targets, the names that the history knows them by, and the secrets in them."""

from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from harness.records.base import replace_all
from harness.records.secrets import SECRET_NAME, Secrets
from harness.records.target import TargetSpec
from harness.suite.environment import Environment
from harness.suite.files import own_path
from harness.suite.parsed_file import ParsedFile
from harness.suite.settings import overlaid

HIDDEN = "***"


def read_targets(
    chain: ParsedFile, environment: Environment, url: str | None
) -> dict[str, TargetSpec]:
    base = _as_mapping(chain["target"])
    parts = chain["matrix"]["targets"].items()
    targets: dict[str, TargetSpec] = {}
    for part in parts or [chain["target"]]:
        written = overlaid(base, part.mapping() if parts else {})
        if url and not (parts and "url" in part.mapping()):
            written["url"] = url.replace("${", "$${")
        if not written.get("url"):
            environment.lacking.append(f'{part.where()}: "target" has no "url". Add it, or --url.')
            written["url"] = "http://localhost"
        with environment.naming_unset_variables():
            spec = environment.expand(part.with_data(written)).validate(TargetSpec)
        spec = replace_all(spec, Path, lambda path: own_path(chain.path.parent, path))
        for secret in _secrets_in(spec):
            environment.secrets.setdefault(secret, HIDDEN)
        name = Secrets(environment.secrets).mask(_name_of(spec))
        if name in targets and not environment.lacking:
            raise part.error(f'two targets are both {name}. Give each a "name".')
        targets[name] = spec
    return targets


def _as_mapping(target: ParsedFile) -> dict[str, Any]:
    return {"url": target.data} if isinstance(target.data, str) else target.mapping()


def _name_of(spec: TargetSpec) -> str:
    """Credentials are left out, so that new ones continue the same history."""
    url = urlsplit(spec.url)
    address = url._replace(
        netloc=url.netloc.rpartition("@")[2],
        path=url.path.rstrip("/"),
        query=urlencode([pair for pair in parse_qsl(url.query) if not SECRET_NAME.search(pair[0])]),
    ).geturl()
    where = f"{spec.api.model} at {address}" if spec.api else address
    return f"{spec.name} ({where})" if spec.name else where


def _secrets_in(spec: TargetSpec) -> Iterator[str]:
    for url in map(urlsplit, (spec.url, spec.proxy or "")):
        yield unquote(url.password or "")
        parameters = parse_qsl(url.query) + parse_qsl(url.fragment)
        yield from (value for name, value in parameters if SECRET_NAME.search(name))
    for name, value in spec.headers.items():
        if SECRET_NAME.search(name):
            yield from (value, value.rpartition(" ")[2])
    if login := spec.basic_auth:
        yield login.password
        yield b64encode(f"{login.username}:{login.password}".encode()).decode()
    if spec.api and spec.api.key:
        yield spec.api.key
