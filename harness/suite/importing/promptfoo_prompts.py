"""promptfoo's prompts and variables, to the messages that a user sends."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from glob import glob
from pathlib import Path
from typing import Any

from harness.records.limits import MAX_ANSWER_CHARACTERS
from harness.suite.importing.conversations import ExportedMessage, read_message
from harness.suite.importing.expected import NoCounterpart
from harness.suite.importing.imported import Imported
from harness.suite.parsed_file import ParsedFile
from harness.suite.parsing import Malformed, parse_json
from harness.suite.rows import clipped
from harness.system.text_files import read_text

FILE = "file://"
Variables = Mapping[str, Any]

_CODE_FILE = re.compile(r"^(exec|package):|\.([cm]?[jt]s|py|rb|sh|go)(:[\w.]+)?$", re.I)
_PROMPT_FILE = re.compile(r"[^\s{]+\.(txt|md|json|jsonl|ya?ml|j2|csv)", re.I)
_COMMENT = re.compile(r"\{#.{0,2000}?#\}", re.S)
_TAG = re.compile(r"\{\{-?(?P<expression>.{0,500}?)-?\}\}|\{%.{0,500}?%\}", re.S)
_VARIABLE = re.compile(
    r"\s*(?P<path>[^\W\d]\w*(?:\.\w+)*)\s*(?:\|\s*(?P<filter>trim|safe|dump)\s*)?"
)
_HISTORY = re.compile(r"\{%-? *for \w+ in _conversation *-?%\}.*?\{%-? *endfor *-?%\}", re.S)


class Renderer:
    """Fills in `{{name}}`. All other Nunjucks is a program, which an import does not run."""

    def __init__(self, variables: Variables) -> None:
        self.variables = variables
        self.used: set[str] = set()

    def text(self, template: str, *, in_json: bool = False, depth: int = 0) -> str:
        size = len(template)

        def replacement(tag: re.Match[str]) -> str:
            nonlocal size
            found = _VARIABLE.fullmatch(tag["expression"] or "")
            if depth and not (found and found["path"].partition(".")[0] in self.variables):
                return tag[0]  # In a variable's value, other braces are the user's own text.
            if not found:
                raise NoCounterpart(f"{clipped(tag[0])} is template code")
            text = self._filled(found["path"], found["filter"], in_json, depth)
            if (size := size + len(text)) > 10 * MAX_ANSWER_CHARACTERS:
                raise NoCounterpart("with its variables filled in, it is too long")
            return text

        return _TAG.sub(replacement, template if depth else _COMMENT.sub("", template))

    def value(self, written: Any) -> Any:
        """An assertion's value. A variable that stands alone may give a whole list."""
        if isinstance(written, list):
            return [self.value(item) if isinstance(item, str) else item for item in written]
        if not isinstance(written, str):
            return written
        tag = _TAG.fullmatch(written.strip())
        alone = _VARIABLE.fullmatch(tag["expression"] or "") if tag else None
        if alone and isinstance(value := self._look_up(alone["path"]), list | dict):
            return value
        return self.text(written) if "{" in written else written

    def _filled(self, path: str, filter_name: str | None, in_json: bool, depth: int) -> str:
        value = self._look_up(path)
        if isinstance(value, str) and depth < 2:
            value = self.text(value, depth=depth + 1)
        if filter_name == "dump" or not isinstance(value, str):
            return json.dumps(value, ensure_ascii=False)
        value = value.strip() if filter_name == "trim" else value
        return json.dumps(value, ensure_ascii=False)[1:-1] if in_json else str(value)

    def _look_up(self, path: str) -> Any:
        value: Any = self.variables
        for name in path.split("."):
            if not isinstance(value, Mapping) or name not in value:
                raise NoCounterpart(f'the test has no variable "{path}"')
            value = value[name]
        self.used.add(path.partition(".")[0])
        if isinstance(value, NoCounterpart):
            raise NoCounterpart(f'the variable "{path}" cannot be read: {value}')
        if isinstance(value, Path):  # It is sent as an attachment.
            return ""
        return "" if value is None else value


@dataclass(frozen=True)
class Prompt:
    template: str

    @property
    def continues_conversation(self) -> bool:
        return "_conversation" in self.template

    @property
    def adds_words(self) -> bool:
        return not self._is_chat and bool(_TAG.sub("", self.template).strip())

    @property
    def _is_chat(self) -> bool:
        return self.template.lstrip().startswith("[") and '"role"' in self.template

    def messages(self, renderer: Renderer) -> list[ExportedMessage]:
        text = renderer.text(_HISTORY.sub("", self.template), in_json=self._is_chat).strip()
        if text.startswith("[") and '"role"' in text:
            try:
                messages = [read_message(item) for item in parse_json(text)]
            except Malformed:
                messages = [None]
            if all(messages):
                return list(filter(None, messages))
            if self._is_chat:
                raise NoCounterpart("it is not a valid list of chat messages")
        return [ExportedMessage("user", text)]


def read_prompts(written: ParsedFile, imported: Imported) -> list[Prompt]:
    """A mapping gives each prompt a label, or is one prompt with an `id` or its `raw` text."""
    entries = written.items()
    if isinstance(written.data, dict) and not written.data.keys() & {"id", "raw"}:
        entries = [written[key].with_data(key) for key in written.data]
    prompts: list[Prompt] = []
    for entry in entries:
        given = entry.data
        text = given.get("raw") or given.get("id") if isinstance(given, dict) else given
        try:
            if not isinstance(text, str):
                raise NoCounterpart("it is neither a text nor a file")
            prompts += map(Prompt, _templates(text, written.path, imported))
        except NoCounterpart as reason:
            imported.leave(entry, f'the prompt "{clipped(str(text))}"', reason)
    return list(dict.fromkeys(prompts))


def named_files(reference: str, beside: Path, imported: Imported) -> list[Path]:
    """What a `file://` reference names: a file, a folder's files, or those that match a `*`."""
    name = reference.removeprefix(FILE)
    if _CODE_FILE.search(name):
        raise NoCounterpart("it runs code")
    if "*" in name and "://" not in name:
        imported.locate(name.partition("*")[0].rpartition("/")[0] or ".", beside)
        matches = sorted(glob(name, root_dir=beside.parent, recursive=True))  # noqa: PTH207
    elif (path := imported.locate(name, beside)).is_dir():
        matches = sorted(f"{name}/{file.name}" for file in path.iterdir() if file.name[0] != ".")
    else:
        matches = [name]
    files = [path for match in matches if (path := imported.locate(match, beside)).is_file()]
    if not files:
        raise NoCounterpart(f'no file matches "{name}"')
    return files


def _templates(text: str, beside: Path, imported: Imported) -> Iterator[str]:
    is_one_word = not re.search(r"[\s{]", text)
    names_file = is_one_word and ("://" in text or _CODE_FILE.search(text))
    if not (text.startswith((FILE, "exec:")) or names_file or _PROMPT_FILE.fullmatch(text)):
        yield text
        return
    for file in named_files(text, beside, imported):
        suffix = file.suffix.lower()
        if suffix in (".yaml", ".yml"):
            data = ParsedFile.read(file).data
            yield data if isinstance(data, str) else json.dumps(data, ensure_ascii=False)
        elif suffix == ".txt":
            yield from filter(str.strip, re.split(r"(?m)^\s*---\s*$", read_text(file)))
        elif suffix == ".jsonl":
            yield from filter(str.strip, read_text(file).split("\n"))
        elif suffix in (".md", ".json", ".j2"):
            yield read_text(file)
        else:
            raise NoCounterpart(f"prompts are not read from {suffix or 'such'} files")
