"""A promptfoo config, or a file of its tests, to cases."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import product
from math import prod
from pathlib import Path
from typing import Any

from harness.records.base import Bare
from harness.records.errors import HarnessError
from harness.records.limits import MAX_CASES, MAX_NESTING
from harness.suite.columns import ASSERTION, key_of
from harness.suite.files import is_image
from harness.suite.importing.expected import NoCounterpart
from harness.suite.importing.imported import Imported, ImportedCase, ImportedTurn
from harness.suite.importing.promptfoo_assertions import Assertion, assertion_in_cell, translate
from harness.suite.importing.promptfoo_prompts import (
    FILE,
    Renderer,
    named_files,
    read_prompts,
)
from harness.suite.parsed_file import ParsedFile
from harness.suite.rows import TABLE_SUFFIXES, clipped, read_rows
from harness.system.text_files import read_text

CONFIG_KEYS = {"prompts", "tests", "scenarios", "defaultTest", "providers", "targets", "redteam"}
_READ_KEYS = {"prompts", "tests", "scenarios", "defaultTest", "description", "assertionTemplates"}
_WHY_LEFT = {
    "providers": "the chain asks the chat at its own url",
    "targets": "the chain asks the chat at its own url",
    "provider": "the chain asks the chat at its own url",
    "providerOutput": "the chat gives the answer",
    "extensions": "it runs code",
    "transformVars": "it runs code",
    "redteam": "promptfoo writes those tests with a model. Import the file that it writes",
    "threshold": "here, every check must pass",
}
_TEST_KEYS = {"vars", "assert", "description", "metadata", "options"}
_READ_OPTIONS = {"prefix", "suffix", "disableVarExpansion", "disableDefaultAsserts", "runSerially"}
_COLUMNS = ("description", "prefix", "suffix", "metric", "threshold")
_TRANSFORMS = {"transform", "postprocess"}
_ANSWER_FIELD = re.compile(r"output(\.\w+)*\.(answer|reply|response|message|content|text)")
"""A transform that only picks the answer out of an endpoint's reply."""
_DATA_SUFFIXES = (".yaml", ".yml", ".json")
_OTHER_QUESTION_NAMES = ("message", "user_message", "usermessage", "user_query", "inquiry")
_LONGEST_TAG = 40
_MATCHING = (
    'Here "contains" and "equals" ignore letter case, and "contains" matches whole words with '
    'their regular endings. For a part of a word, such as "apolog", use "regex".'
)


@dataclass(frozen=True)
class _Test:
    where: ParsedFile
    variables: dict[str, ParsedFile] = field(default_factory=dict)
    assertions: tuple[ParsedFile, ...] = ()
    options: dict[str, ParsedFile] = field(default_factory=dict)
    metadata: dict[str, Any] = field(default_factory=dict)
    description: str = ""
    others: dict[str, ParsedFile] = field(default_factory=dict)

    def under(self, test: "_Test") -> "_Test":
        """These as the defaults of another test."""
        inherited = () if test.is_set("disableDefaultAsserts") else self.assertions
        return _Test(
            test.where,
            self.variables | test.variables,
            (*inherited, *test.assertions),
            self.options | test.options,
            self.metadata | test.metadata,
            test.description,
            self.others | test.others,
        )

    def is_set(self, option: str) -> bool:
        return option in self.options and str(self.options[option].data).lower() == "true"

    def text_of(self, option: str) -> str:
        return str(self.options[option].data or "") if option in self.options else ""


def read_config(config: ParsedFile, imported: Imported) -> None:
    imported.format = "promptfoo"
    imported.description = str(config["description"].data or "")
    for key in config.mapping():
        if key not in _READ_KEYS and key != "$schema":
            imported.leave(config[key], f'"{key}"', _WHY_LEFT.get(key, "it has no counterpart"))
    reader = _Reader(config, imported)
    tests = list(reader.tests(config["tests"]))
    for scenario in reader.entries(config["scenarios"]):
        own = list(reader.tests(scenario["tests"])) or [_Test(scenario)]
        for shared in reader.tests(scenario["config"]):
            tests += (shared.under(test) for test in own)
            if len(tests) > MAX_CASES:
                raise scenario.error(f"is past the limit of {MAX_CASES:,} cases. Split it.")
    default = next(reader.tests(config["defaultTest"]), _Test(config))
    if not (config["tests"].data or config["scenarios"].data) and default.assertions:
        tests = [_Test(config["defaultTest"])]
    reader.add_cases([default.under(test) for test in tests])


def read_tests(tests: list[ParsedFile], imported: Imported) -> None:
    """Without a config there is no prompt, so one variable is the question."""
    imported.format = "promptfoo"
    reader = _Reader(tests[0].with_data({}), imported)
    reader.add_cases([test for written in tests for test in reader.tests(written)])


def row_as_test(row: ParsedFile) -> ParsedFile:
    """A row of a table, in the shape of a test in a config."""
    test: dict[str, Any] = {"vars": {}, "assert": [], "options": {}, "metadata": {}}
    for heading, cell in row.mapping().items():
        name = heading[2:].lower() if heading[2:].lower() in _COLUMNS else heading[2:]
        if not heading.startswith("__"):
            test["vars"][heading] = cell
        elif not cell or name == "metric":
            continue
        elif key_of(heading) == ASSERTION:
            test["assert"].append(vars(assertion_in_cell(cell)))
        elif name in ("prefix", "suffix"):  # The spaces around a cell are not kept.
            test["options"][name] = f"{cell} " if name == "prefix" else f" {cell}"
        elif name.startswith("metadata:"):
            key = name.removeprefix("metadata:")
            items = [item.replace("\\,", ",") for item in re.split(r"(?<!\\),", cell)]
            test["metadata"][key.removesuffix("[]")] = items if "[]" in key else cell
        else:
            test[name] = cell
    return row.with_data(test)


class _Reader:
    def __init__(self, config: ParsedFile, imported: Imported) -> None:
        self._config = config
        self._imported = imported
        self._has_prompts = bool(config["prompts"].data) and not imported.question_column
        self._prompts = read_prompts(config["prompts"], imported) if self._has_prompts else []
        self._opened: list[Path] = [config.path]
        self._tests_whole_replies = _tests_whole_replies(config)
        if any(prompt.adds_words for prompt in self._prompts):
            imported.remark(
                "Each question is the whole prompt, as promptfoo sends it. To send one variable "
                "alone, import again with --question NAME."
            )

    def entries(self, written: ParsedFile) -> Iterator[ParsedFile]:
        """The mappings of a list, with `$ref` and `file://` followed."""
        for item in written.items():
            given = item.data
            name = given.get("$ref") or given.get("path") if isinstance(given, dict) else given
            if isinstance(given, dict) and name is None:
                yield item
                continue
            try:
                if not isinstance(name, str):
                    raise NoCounterpart("it is neither a mapping nor a file")
                if len(self._opened) > MAX_NESTING:
                    raise item.error("its files and references refer to each other in a circle.")
                for part in self._referred_to(name, item):
                    self._opened.append(part.path)
                    yield from self.entries(part)
                    self._opened.pop()
            except NoCounterpart as reason:
                self._imported.leave(item, f'"{clipped(str(name), 80)}"', reason)

    def _referred_to(self, name: str, item: ParsedFile) -> Iterator[ParsedFile]:
        file_name, _, inside = name.partition("#")
        for file in named_files(file_name, item.path, self._imported) if file_name else [None]:
            suffix = file.suffix.lower() if file else ".yaml"
            if file and suffix in TABLE_SUFFIXES:
                rows = read_rows(file, lambda _: True, '"__expected"', inside or None)
                first = [row for row in rows if row.sheet == rows[0].sheet]
                yield from first if suffix == ".jsonl" else map(row_as_test, first)
            elif suffix in _DATA_SUFFIXES:
                part = ParsedFile.read(file) if file else self._config
                for key in filter(None, inside.split("/")):
                    if not isinstance(part.data, dict) or key not in part.data:
                        raise NoCounterpart("it refers to nothing")
                    part = part[key]
                yield part
            else:
                raise NoCounterpart(f"tests are not read from {suffix or 'such'} files")

    def tests(self, written: ParsedFile) -> Iterator[_Test]:
        for test in self.entries(written):
            known = len(self._imported.left)
            assertions = tuple(self.entries(test["assert"]))
            others = {key: test[key] for key in test.data if key not in _TEST_KEYS}
            yield _Test(
                test,
                {name: part[name] for part in self.entries(test["vars"]) for name in part.data}
                if not isinstance(test["vars"].data, dict)
                else {name: test["vars"][name] for name in test["vars"].data},
                assertions if len(self._imported.left) == known else (*assertions, _lost(test)),
                {name: test["options"][name] for name in test["options"].mapping()},
                test["metadata"].mapping(),
                str(test["description"].data or ""),
                others,
            )

    def add_cases(self, tests: list[_Test]) -> None:
        is_one_talk = any(prompt.continues_conversation for prompt in self._prompts)
        conversations: dict[str, ImportedCase] = {}
        cases: list[ImportedCase] = []
        for test in tests:
            name = test.metadata.get("conversationId")
            for case in (c for row in self._rows(test) for c in self._cases(test, row)):
                whole = conversations.setdefault(str(name), case) if name or is_one_talk else case
                if whole is case:
                    case.name = str(name or case.name)
                    cases.append(case)
                else:
                    whole.turns += case.turns
                    whole.left += case.left
                    whole.has_lost_checks |= case.has_lost_checks
                if len(cases) > MAX_CASES:
                    raise test.where.error(f"is past the limit of {MAX_CASES:,} cases. Split it.")
        for case in cases:
            self._imported.add(case)

    def _rows(self, test: _Test) -> Iterator[dict[str, Any]]:
        """A list of texts gives one test for each."""
        choices = []
        for written in test.variables.values():
            items = written.items()
            is_list = isinstance(written.data, list) and items and _is_text(items[0].data)
            expands = is_list and not test.is_set("disableVarExpansion")
            choices.append([self._value(part) for part in (items if expands else [written])])
        if prod(map(len, choices)) > MAX_CASES:
            raise test.where.error(f"its variables make over {MAX_CASES:,} cases. Use fewer.")
        return (dict(zip(test.variables, row, strict=True)) for row in product(*choices))

    def _value(self, written: ParsedFile) -> Any:
        """A file's content, its path if it is to be attached, or why it cannot be read."""
        if not (isinstance(written.data, str) and written.data.startswith((FILE, "package:"))):
            return written.data
        try:
            file, *more = named_files(written.data, self._config.path, self._imported)
            if more:
                raise NoCounterpart("it names several files")
            if is_image(file) or file.suffix.lower() == ".pdf":
                return self._imported.attachment(str(file), self._config.path)
            if file.suffix.lower() in _DATA_SUFFIXES:
                return ParsedFile.read(file).data
            return read_text(file).strip()
        except HarnessError as error:
            return NoCounterpart(str(error).rstrip("."))
        except NoCounterpart as reason:
            return reason

    def _cases(self, test: _Test, variables: dict[str, Any]) -> Iterator[ImportedCase]:
        case = ImportedCase(test.description, test.description, _tags(test.metadata))
        renderer, last = Renderer(variables), ImportedTurn()
        for assertion in test.assertions:
            self._add_check(assertion, test, renderer, case, last)
        for key, part in (test.others | test.options).items():
            if key not in _READ_OPTIONS | _TRANSFORMS and part.data is not None:
                why = _WHY_LEFT.get(key, "it has no counterpart")
                if key == "provider" and key in test.options:
                    why = 'a rubric is judged by "llm_judge" in harness.yaml'
                case.leave(part, f'"{key}"', why)
        scripts = self._user_messages(test, renderer, case)
        last.attach = [value for value in variables.values() if isinstance(value, Path)]
        for name, value in variables.items():
            if scripts and name not in renderer.used and value and not isinstance(value, Path):
                case.leave(test.variables[name], f'the variable "{name}"', "it is not sent")
        if scripts and all(len(script) == 1 for script in scripts):
            last.questions = list(dict.fromkeys(script[0] for script in scripts))
            yield replace(case, turns=[last])
            return
        for *earlier, question in scripts:
            turns = [
                *(ImportedTurn([text]) for text in earlier),
                replace(last, questions=[question]),
            ]
            yield replace(case, turns=turns, left=list(case.left))
        if not scripts:
            self._imported.add(case)

    def _user_messages(
        self, test: _Test, renderer: Renderer, case: ImportedCase
    ) -> list[list[str]]:
        """For each prompt, what the user says."""
        scripts = []
        for prompt in self._prompts:
            try:
                messages = prompt.messages(renderer)
            except NoCounterpart as reason:
                case.leave(self._config["prompts"], "a prompt", reason)
                continue
            for role in sorted({message.role for message in messages} - {"user"}):
                why = "only the user's messages can be typed into a chat"
                case.leave(self._config["prompts"], f"a prompt's {role} message", why)
            scripts.append([m.text for m in messages if m.role == "user" and m.text])
        if not any(scripts):
            try:
                scripts = [[self._question(renderer, case)]]
            except NoCounterpart as reason:
                case.leave(test.where, "the whole test", reason)
        prefix, suffix = test.text_of("prefix"), test.text_of("suffix")
        return [[*texts[:-1], f"{prefix}{texts[-1]}{suffix}"] for texts in scripts if texts]

    def _question(self, renderer: Renderer, case: ImportedCase) -> str:
        names = list(renderer.variables)
        if wanted := self._imported.question_column:
            found = [name for name in names if name.casefold() == wanted.casefold()]
        else:
            found = [name for name in names if key_of(name) == "question"]
            found = found or [name for name in names if name.lower() in _OTHER_QUESTION_NAMES]
            found = found or (
                [] if self._has_prompts else [n for n in names if n not in renderer.used]
            )
        if len(found) != 1:
            listed = ", ".join(names) or "none"
            raise NoCounterpart(
                f"no prompt says what to ask. Name one of its variables ({listed}) with --question"
            )
        if self._has_prompts:
            why = f'the variable "{found[0]}" is sent alone'
            case.leave(self._config["prompts"], "the prompts", why)
            if set(names) - renderer.used - set(found):
                case.skip = f'its prompt could not be read, and "{found[0]}" is only a part of it'
        value = renderer.variables[found[0]]
        alone = Renderer({**renderer.variables, "question": value})
        question = alone.text("{{question}}").strip()
        renderer.used |= alone.used | set(found)
        if not question:
            raise NoCounterpart("its question is empty")
        return question

    def _add_check(
        self,
        written: ParsedFile,
        test: _Test,
        renderer: Renderer,
        case: ImportedCase,
        turn: ImportedTurn,
    ) -> None:
        if written.data is None:
            case.has_lost_checks = True
            return
        kind, value, threshold = (written[key].data for key in ("type", "value", "threshold"))
        shown = f" ({clipped(value, 60)})" if isinstance(value, str) and value else ""
        with case.translating(written, f'the assertion "{kind}"{shown}'):
            if kind != "latency":
                self._require_the_answer(written, test)
            if kind == "assert-set":
                if threshold and Bare(threshold).as_json() != 1:
                    raise NoCounterpart("only some of its assertions have to pass")
                known = len(self._imported.left)
                for inner in self.entries(written["assert"]):
                    self._add_check(inner, test, renderer, case, turn)
                case.has_lost_checks |= len(self._imported.left) > known
                return
            is_scored_only = Bare(written["weight"].data or "1").as_json() == 0
            assertion = Assertion(
                str(kind).lower(), None, threshold, "should" if is_scored_only else "must"
            )
            if assertion.has_counterpart:
                if isinstance(value := self._value(written["value"]), NoCounterpart):
                    raise value
                assertion = replace(assertion, value=renderer.value(value))
            translate(assertion, turn.expected)
            if assertion.is_matched_differently:
                self._imported.remark(_MATCHING)
            for key in ("threshold", "rubricPrompt", "provider", "config"):
                if written[key].data and (kind, key) != ("latency", "threshold"):
                    case.leave(written, f'the {key} of "{kind}"', "our own judge is used")

    def _require_the_answer(self, assertion: ParsedFile, test: _Test) -> None:
        """Raises `NoCounterpart` if the assertion is about anything but the chat's words."""
        given = [*map(test.text_of, _TRANSFORMS), str(assertion["transform"].data or "")]
        transforms = [each.strip() for each in given if each]
        if not transforms:
            if self._tests_whole_replies and "json" in str(assertion["type"].data):
                raise NoCounterpart("it is about the endpoint's reply, which a chat does not show")
        elif self._tests_whole_replies and all(map(_ANSWER_FIELD.fullmatch, transforms)):
            self._imported.remark(
                f'"{transforms[0]}" is taken to be the answer that the chat shows.'
            )
        else:
            raise NoCounterpart("it is about the output of a transform, which runs code")


def _tests_whole_replies(config: ParsedFile) -> bool:
    """Whether each provider is an HTTP endpoint whose whole JSON reply is the output."""
    providers = [each.data for key in ("providers", "targets") for each in config[key].items()]
    settings = [each.get("config") if isinstance(each, dict) else None for each in providers]
    return bool(settings) and all(
        isinstance(each, dict) and each.get("transformResponse") == "json" for each in settings
    )


def _lost(test: ParsedFile) -> ParsedFile:
    """Stands for assertions that were in a file or a template that could not be read."""
    return test.with_data(None)


def _is_text(value: object) -> bool:
    return isinstance(value.as_json() if isinstance(value, Bare) else value, str)


def _tags(metadata: dict[str, Any]) -> list[str]:
    tags = []
    for key, given in metadata.items():
        for value in given if isinstance(given, list) else [given]:
            if key != "conversationId" and isinstance(value, str) and len(value) <= _LONGEST_TAG:
                tags.append(value if key_of(key) == "tags" else f"{key}:{value}")
    return tags
