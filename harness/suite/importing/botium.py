"""Botium's conversations to cases."""

import html
import re
from collections.abc import Iterator
from itertools import product
from math import prod
from pathlib import Path

from harness.records.expectation import Level
from harness.suite.importing.botium_files import BotiumProject, Convo, ConvoStep
from harness.suite.importing.expected import NoCounterpart, literal
from harness.suite.importing.imported import Imported, ImportedCase, ImportedTurn
from harness.suite.parsed_file import ParsedFile
from harness.suite.rows import clipped

_COMMAND = re.compile(
    r"(?P<optional>\??)(?P<negated>!?)(?P<name>[A-Z]+(?:_[A-Z]+)*)(?: +(?P<arguments>.*))?", re.S
)
_COMMAND_NAMES = re.compile(
    r"(BUTTONS?|MEDIA|CARDS|FORMS?|JSON_PATH|PAUSE|INTENT|ENTIT(IES|Y)|TEXT|INCLUDE)(_[A-Z_]+)?"
    r"|RESPONSE_LENGTH|WAITFORBOT|\w+_SCRIPTING_MEMORY|UPDATE_CUSTOM|SKIP_BOT_UNCONSUMED"
    r"|BOT_(CONSUMED|UNCONSUMED_COUNT)|CONDITIONAL_STEP_\w+|CONVO_STEP_PARAMETERS|HASLINK"
)
_TEXT_ASSERTER = re.compile(
    r"TEXT_(?P<mode>CONTAINS|WILDCARD|WILDCARDEXACT|REGEXP|EQUALS)(_(?P<amount>ANY|ALL))?(?P<ic>_IC)?"
)
_WAITS = ("PAUSE", "WAITFORBOT")
_MODES = ("wildcard", "wildcardexact", "include", "regexp", "equals")
_FLAGS = re.compile(r"(?P<optional>\?(?!\?))?(?:(?P<negated>!(?!!)))?")
_UTTERANCE_NAME = re.compile(r"[A-Z][A-Z0-9]*(_[A-Z0-9]+)+")
_VARIABLE = re.compile(r"\$([A-Za-z]\w*)")
_FUNCTION = re.compile(
    r"(now|date|time|tomorrow|yesterday|random|month|day|year|uniqid|func|env|cap|msg|test)"
    r"(stamp|\d+|_\w+|(session|case)name)?"
)
_MOST_VARIANTS = 1000
_DEEPEST_INCLUDE = 10
_MOST_STEPS = 1000


def read_capabilities(folder: Path) -> dict[str, object]:
    """From the project's botium.json, which usually lies two folders above its conversations."""
    for above in (folder, *folder.parents[:2]):
        if (file := above / "botium.json").is_file():
            return dict(ParsedFile.read(file)["botium"]["Capabilities"].mapping())
    return {}


def read_project(project: BotiumProject, imported: Imported) -> None:
    imported.format = "Botium"
    for sheet in project.unread_sheets:
        imported.leave(sheet, "the whole sheet", 'it has no columns "me" and "bot"')
    for convo in project.convos:
        if convo.steps:
            imported.add(_Translator(project, imported, convo).case())


class _Translator:
    def __init__(self, project: BotiumProject, imported: Imported, convo: Convo) -> None:
        self._project = project
        self._imported = imported
        self._convo = convo
        self._case = ImportedCase(convo.name, convo.description)
        given = project.capabilities
        self._mode = str(given.get("SCRIPTING_MATCHING_MODE") or "wildcardIgnoreCase").lower()
        self._has_memory = bool(project.memory) or given.get("SCRIPTING_ENABLE_MEMORY") is True
        self._variables: set[str] = set()

    def case(self) -> ImportedCase:
        case, steps = self._case, []
        try:
            for step in self._with_includes(self._convo, 0):
                steps.append(step)
                if len(steps) > _MOST_STEPS:
                    raise NoCounterpart(f"it has over {_MOST_STEPS:,} steps")
            self._add_memory(steps)
        except NoCounterpart as reason:
            case.leave(self._convo.steps[0].where, "the whole conversation", reason)
            return case
        for step in steps:
            text, commands = self._split(step)
            if step.sender == "me":
                self._add_user_step(step, text, commands)
            else:
                self._add_bot_step(step, text, commands)
        if not case.turns:
            case.leave(self._convo.steps[0].where, "the whole conversation", "it asks nothing")
        if prod(len(turn.questions) or 1 for turn in case.turns) > _MOST_VARIANTS:
            why = f"together they make over {_MOST_VARIANTS:,} variants"
            case.leave(steps[0].where, "all but the first phrasing of later questions", why)
            for turn in case.turns[1:]:
                del turn.questions[1:]
        return case

    def _with_includes(self, convo: Convo, depth: int) -> Iterator[ConvoStep]:
        for step in convo.steps:
            names = [line[8:] for line in step.lines if line.startswith("INCLUDE ")]
            if step.sender == "include":
                names = step.lines
            else:
                own = [line for line in step.lines if not line.startswith("INCLUDE ")]
                yield from [ConvoStep(step.sender, own, step.where)] * any(own)
            for name in filter(None, map(str.strip, names)):
                if name not in self._project.partials:
                    raise NoCounterpart(f'the part "{name}" that it includes was not found')
                if depth == _DEEPEST_INCLUDE:
                    raise NoCounterpart(f'the part "{name}" includes itself')
                yield from self._with_includes(self._project.partials[name], depth + 1)

    def _add_memory(self, steps: list[ConvoStep]) -> None:
        lines = [line for step in steps for line in step.lines]
        lines += [text for line in lines for text in self._project.utterances.get(line, ())]
        used = set(_VARIABLE.findall("\n".join(lines)))
        by_names: dict[frozenset[str], list[dict[str, str]]] = {}
        for row in (row for table in self._project.memory for row in table):
            if values := {name: value for name, value in row.items() if name in used}:
                rows = by_names.setdefault(frozenset(values), [])
                rows += [values] * (values not in rows[:_MOST_VARIANTS])
        self._variables = {name for names in by_names for name in names}
        if sum(map(len, by_names)) > len(self._variables):
            raise NoCounterpart("two tables of the scripting memory give the same variable")
        if prod(map(len, by_names.values())) > _MOST_VARIANTS:
            raise NoCounterpart(f"its scripting memory makes over {_MOST_VARIANTS:,} variants")
        for picked in product(*by_names.values()) if by_names else ():
            self._case.vars.append({name: value for row in picked for name, value in row.items()})

    def _split(self, step: ConvoStep) -> tuple[str, list[re.Match[str]]]:
        """A step's text, and its asserters, inputs and hooks."""
        custom = str([self._project.capabilities.get(k) for k in ("ASSERTERS", "LOGIC_HOOKS")])
        texts, commands = [], []
        for line in step.lines:
            found = _COMMAND.fullmatch(line.strip())
            if found and (
                _COMMAND_NAMES.fullmatch(found["name"]) or f"'{found['name']}'" in custom
            ):
                commands.append(found)
            else:
                texts.append(line)
        return "\n".join(texts).strip(), commands

    def _add_user_step(self, step: ConvoStep, text: str, commands: list[re.Match[str]]) -> None:
        turn = ImportedTurn()
        try:
            for command in commands:
                arguments = _arguments(command)
                if command["name"] == "BUTTON" and arguments:  # Its payload, then its label.
                    turn.click, text = self._filled(arguments[-1]), ""
                elif command["name"] == "MEDIA":
                    turn.attach += (
                        self._imported.attachment(a, step.where.path) for a in arguments
                    )
                elif command["name"] in ("FORM", "SET_SCRIPTING_MEMORY", "UPDATE_CUSTOM"):
                    raise NoCounterpart(f"{command['name']} cannot be typed into a chat")
                else:
                    self._case.leave(step.where, command["name"], "it has no counterpart")
            turn.questions = [self._filled(each) for each in self._texts(text)] if text else []
        except NoCounterpart as reason:
            self._case.leave(step.where, "a step of the user", reason)
            self._case.skip = "one of the user's steps could not be imported"
            turn.questions = [clipped(" ".join(step.lines), 200)]
        if turn.questions or turn.click or turn.attach:
            self._case.turns.append(turn)

    def _add_bot_step(self, step: ConvoStep, text: str, commands: list[re.Match[str]]) -> None:
        """Several messages of the bot in a row are one answer."""
        if text:
            with self._case.translating(step.where, f'the text "{clipped(text)}"'):
                flags = _FLAGS.match(text)
                assert flags
                texts = self._texts(re.sub(r"^([?!])\1", r"\1", text[flags.end() :]))
                self._add_texts(self._answered(step), texts, self._mode, flags)
        for command in commands:
            if command["name"] in _WAITS:
                self._case.leave(step.where, command["name"], "it has no counterpart")
                continue
            with self._case.translating(step.where, command["name"]):
                self._add_asserter(step, command)

    def _add_asserter(self, step: ConvoStep, command: re.Match[str]) -> None:
        name, arguments = command["name"], _arguments(command)
        if name == "BUTTONS" and arguments and not command["negated"]:
            if any("*" in label for label in arguments):
                raise NoCounterpart("a button is found by its whole label, with no *")
            labels = [self._filled(label) for label in arguments]
            self._answered(step).expected.add("buttons", labels, _level(command))
        elif name == "TEXT" and arguments:
            texts = [text for argument in arguments for text in self._texts(argument)]
            self._add_texts(self._answered(step), texts, self._mode, command)
        elif (found := _TEXT_ASSERTER.fullmatch(name)) and arguments:
            mode = found["mode"].lower().replace("contains", "include")
            mode += "ignorecase" * bool(found["ic"])
            needs_all = found["amount"] == "ALL"
            if needs_all and command["negated"] and len(arguments) > 1:
                raise NoCounterpart("no check forbids phrases only when all are there")
            texts = [text for argument in arguments for text in self._texts(argument)]
            for choice in [[text] for text in texts] if needs_all else [texts]:
                self._add_texts(self._answered(step), choice, mode, command)
        elif name.startswith(("INTENT", "ENTIT", "JSON_PATH")):
            raise NoCounterpart("it is about data that a chat's page does not show")
        else:
            raise NoCounterpart("no check means the same")

    def _answered(self, step: ConvoStep) -> ImportedTurn:
        if step.sender != "bot":
            raise NoCounterpart(f"it stands under #{step.sender}, which has no counterpart")
        if not self._case.turns:
            raise NoCounterpart("it is about the bot's opening message, which answers no question")
        return self._case.turns[-1]

    def _texts(self, text: str) -> list[str]:
        """The text, or the list of utterances that it names."""
        if utterances := self._project.utterances.get(text):
            return list(dict.fromkeys(utterances))
        if _UTTERANCE_NAME.fullmatch(text):
            raise NoCounterpart(f'the utterances "{text}" were not found. Import the whole folder')
        if text.startswith("{") and text.endswith("}"):
            raise NoCounterpart("it is a connector's JSON, which a chat's page does not show")
        return [text]

    def _filled(self, text: str) -> str:
        def placeholder(found: re.Match[str]) -> str:
            if found[1] not in self._variables:
                raise NoCounterpart(f"Botium gives {found[0]} its value as it runs")
            return f"{{{{{found[1]}}}}}"

        return _VARIABLE.sub(placeholder, text) if self._has_memory else text

    def _add_texts(
        self, turn: ImportedTurn, texts: list[str], mode: str, flags: re.Match[str]
    ) -> None:
        """One of the texts must match, or with a `!` none may."""
        ignores_case = mode.endswith(("ignorecase", "lowercase"))
        kind, level = re.sub("ignorecase|lowercase", "", mode), _level(flags)
        if kind not in _MODES:
            raise NoCounterpart(f'the matching mode "{mode}" has no counterpart')
        texts = [text if kind == "regexp" else _normalized(text) for text in texts]
        is_wild = kind.startswith("wildcard")
        if is_wild and not flags["negated"] and not all(text.strip("* ") for text in texts):
            return  # Any answer will do.
        new = self._new_variables(texts)
        if new and (flags["negated"] or flags["optional"] or len(texts) > 1):
            raise NoCounterpart(f"${new[0]} is saved from a text that need not be there")
        prefix = "(?is)" if ignores_case else "(?s)"
        for name in new:
            turn.save[name] = prefix + self._pattern(texts[0], kind, name)
        plain = [text.strip("* ") if is_wild else text for text in texts]
        is_plain = kind in ("wildcard", "include") and not (is_wild and "*" in "".join(plain))
        if is_plain and not new and not flags["negated"]:
            turn.expected.add_choice([self._filled(text) for text in plain], level)
        elif not new:
            pattern = prefix + "|".join(self._pattern(text, kind) for text in texts)
            turn.expected.add("not_regex" if flags["negated"] else "regex", [pattern], level)
        self._variables.update(new)

    def _new_variables(self, texts: list[str]) -> list[str]:
        """In the bot's text, a variable that has no value yet takes the word in its place."""
        names = _VARIABLE.findall(" ".join(texts)) if self._has_memory else []
        new = [name for name in dict.fromkeys(names) if name not in self._variables]
        if function := next(filter(_FUNCTION.fullmatch, new), None):
            raise NoCounterpart(f"Botium gives ${function} its value as it runs")
        return new

    def _pattern(self, text: str, kind: str, saving: str = "") -> str:
        def fixed(piece: str) -> str:
            escaped = literal(piece).replace(" ", r"\s+")
            return escaped.replace(r"\*", ".*") if kind.startswith("wildcard") else escaped

        def variable(name: str) -> str:
            if name in self._variables:
                return f"{{{{{name}}}}}"
            return r"(\S+)" if name == saving else r"\S+"

        if saving and kind == "regexp":
            raise NoCounterpart(f"${saving} is saved from a regular expression")
        text = text.strip("*") if kind == "wildcard" else text
        pieces = _VARIABLE.split(text) if self._has_memory else [text]
        pattern = "".join(
            variable(piece) if index % 2 else piece if kind == "regexp" else fixed(piece)
            for index, piece in enumerate(pieces)
        )
        return rf"\A\s*{pattern}\s*\Z" if kind in ("equals", "wildcardexact") else pattern


def _arguments(command: re.Match[str]) -> list[str]:
    parts = re.split(r"(?<!\\)\|", command["arguments"] or "")
    return [part.replace("\\|", "|").strip() for part in parts if part.strip()]


def _level(flags: re.Match[str]) -> Level:
    return "should" if flags["optional"] else "must"


def _normalized(text: str) -> str:
    """As Botium compares texts: without HTML tags, and with single spaces."""
    spaced = re.sub(r"</?(p|br)\b[^<>]*>", " ", text)
    return " ".join(html.unescape(re.sub(r"<[^<>]*>", "", spaced)).split())
