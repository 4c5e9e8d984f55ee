"""Imported cases to a chain file. What was left stands in comments, above its case."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import yaml
from pydantic import ValidationError

from harness.records.base import Bare
from harness.records.chain import Chain
from harness.records.errors import HarnessError
from harness.records.limits import MAX_TEXT_FILE_BYTES
from harness.records.secrets import SECRET_NAME
from harness.records.target import TargetSpec
from harness.suite.chains import chain_of
from harness.suite.ids import readable_id
from harness.suite.importing.imported import Imported, ImportedCase, ImportedTurn
from harness.suite.parsed_file import ParsedFile
from harness.system.atomic import write_atomically
from harness.system.text_files import shown

_SHORT_LIST = 70
_BASE: Any = yaml.CSafeDumper if yaml.__with_libyaml__ else yaml.SafeDumper


class _Dumper(_BASE):  # type: ignore[misc]
    def ignore_aliases(self, data: object) -> bool:
        return True


def _text(dumper: Any, text: str) -> Any:
    # Unquoted, a text such as 1e3 would be a number in a check that takes JSON.
    style = "|" if "\n" in text else "" if isinstance(Bare(text).as_json(), str) else "'"
    return dumper.represent_scalar("tag:yaml.org,2002:str", str(text), style=style or None)


def _list(dumper: Any, items: list[Any]) -> Any:
    is_flat = all(isinstance(item, str) and "\n" not in item for item in items)
    is_short = is_flat and len(", ".join(items)) < _SHORT_LIST
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=is_short)


_Dumper.add_multi_representer(str, _text)
_Dumper.add_representer(str, _text)
_Dumper.add_multi_representer(list, _list)
_Dumper.add_representer(list, _list)


def free_chain_file(folder: Path) -> Path:
    if (file := folder / "chain.yaml").exists():
        raise HarnessError(f"{shown(file)}: exists already. Move it, or give another --out.")
    return file


def written_target(url: str | None) -> dict[str, Any]:
    """A password or a token in the address becomes a variable, so that no file holds it."""
    if url is None:
        return {"url": "${CHAT_URL}"}
    try:
        address = urlsplit(TargetSpec(url=url).url.replace("${", "$${"))
    except ValidationError:
        raise HarnessError("--url must be an address such as http://127.0.0.1:8000.") from None

    def hidden(parameter: re.Match[str]) -> str:
        variable = re.sub(r"[^A-Z\d]+", "_", f"CHAT_{parameter[1]}".upper())
        return (
            f"{parameter[1]}=${{{variable}}}" if SECRET_NAME.search(parameter[1]) else parameter[0]
        )

    public = address._replace(netloc=address.netloc.rpartition("@")[2]).geturl()
    login = {"username": "${CHAT_USER}", "password": "${CHAT_PASSWORD}"}
    public = re.sub(r"(?<=[?&#])([^=&#?]+)=[^&#]+", hidden, public)
    return _filled({"url": public, "basic_auth": address.username and login})


def write_chain(imported: Imported, target: Mapping[str, Any], file: Path) -> Chain:
    """The chain is loaded before it is written, so that no broken one is left behind."""
    if not imported.cases:
        raise HarnessError(f"{shown(imported.source)}: has no test that can be imported.")
    files = _attachments(imported)
    for source, name in files.items():
        write_atomically(file.parent / name, source.read_bytes())
    text = _chain_text(imported, target, files)
    if len(data := text.encode()) > MAX_TEXT_FILE_BYTES:
        raise HarnessError(
            f"{shown(imported.source)}: makes a chain past the limit of "
            f"{MAX_TEXT_FILE_BYTES // 2**20} MB. Split it."
        )
    chain = chain_of(ParsedFile.of_text(file, text), None)
    write_atomically(file, data)
    return chain


def _attachments(imported: Imported) -> dict[Path, str]:
    """Where to copy each file, relative to the chain."""
    files = dict.fromkeys(p for case in imported.cases for turn in case.turns for p in turn.attach)
    return {
        file: f"files/{hashlib.sha256(file.read_bytes()).hexdigest()[:8]}/{file.name}"
        for file in files
    }


def _chain_text(imported: Imported, target: Mapping[str, Any], files: Mapping[Path, str]) -> str:
    stem = imported.source.name.partition(".")[0]
    name = readable_id(imported.folder.name if stem == "promptfooconfig" else stem)
    head = {"name": name, "description": imported.description, "target": dict(target)}
    lines = [_comment(f"Imported from {imported.source.name} ({imported.format}).")]
    lines += (_comment(f"Not imported: {note}") for note in dict.fromkeys(imported.left))
    lines += [_dumped(_filled(head)), "cases:\n"]
    for case, case_id in zip(imported.cases, _ids(imported.cases), strict=True):
        lines += (_comment(f"Not imported: {note}") for note in dict.fromkeys(case.left))
        lines.append(_dumped([_case(case, case_id, files)]))
    return "".join(lines)


def _comment(text: str) -> str:
    """A line break in the text would end the comment, and make the rest part of the chain."""
    if not text.isprintable():
        text = "".join(character if character.isprintable() else " " for character in text)
    return f"# {text}\n"


def _dumped(data: object) -> str:
    text: str = yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=100)
    return text.removesuffix("...\n") if text.endswith("\n...\n") else text


def _filled(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value}


def _ids(cases: list[ImportedCase]) -> Iterator[str]:
    taken: set[str] = set()
    times: Counter[str] = Counter()
    for case in cases:
        first = case.turns[0]
        stem = name = readable_id(case.name or "".join(first.questions[:1]) or first.click)
        while name in taken:
            times[stem] += 1
            name = f"{stem}-{times[stem] + 1}"
        taken.add(name)
        yield name


def _case(case: ImportedCase, case_id: str, files: Mapping[Path, str]) -> dict[str, Any]:
    turns = [_turn(turn, files) for turn in case.turns]
    fields = {
        "id": case_id,
        "description": case.description.strip(),
        "tags": list(dict.fromkeys(filter(None, map(str.strip, case.tags)))),
        "draft": case.draft,
        "skip": case.skip,
        "vars": case.vars,
    }
    return _filled(fields) | (turns[0] if len(turns) == 1 else {"turns": turns})


def _turn(turn: ImportedTurn, files: Mapping[Path, str]) -> dict[str, Any]:
    questions = [question.strip() for question in turn.questions]
    return _filled(
        {
            "question": questions[0] if len(questions) == 1 else questions,
            "click": turn.click,
            "goal": turn.goal,
            "attach": [files[path] for path in turn.attach],
            "save": turn.save,
            "expect": turn.expected.data,
        }
    )
