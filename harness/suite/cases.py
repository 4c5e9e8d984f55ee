"""Written cases, inline or in a dataset, to turns and options."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, TypeVar

from harness.records.case import Turn
from harness.records.errors import HarnessError
from harness.suite.expectations import finished_expectation
from harness.suite.files import Place
from harness.suite.forms import CaseForm, CaseOptions, TurnForm
from harness.suite.parsed_file import ParsedFile

T = TypeVar("T")
_MOST_PROBLEMS = 20


@dataclass(frozen=True)
class WrittenCase:
    """A case before it meets a target or a matrix."""

    id: str
    kind: Literal["folder", "inline", "table"]
    document: ParsedFile
    options: CaseOptions
    turns: tuple[Turn, ...]
    tags: tuple[str, ...]

    def as_draft(self) -> "WrittenCase":
        return replace(self, options=self.options.model_copy(update={"draft": True}))


def read_all(sources: Iterable[T], read: Callable[[T], WrittenCase]) -> list[WrittenCase]:
    """Read every case, so that one error lists the problems of many."""
    cases, problems = [], []
    for source in sources:
        try:
            cases.append(read(source))
        except HarnessError as error:
            problems.append(str(error))
            if len(problems) == _MOST_PROBLEMS:
                problems.append(f"Stopped at {_MOST_PROBLEMS} problems.")
                break
    if problems:
        raise HarnessError("\n".join(problems))
    return cases


def read_case(
    document: ParsedFile, place: Place, kind: Literal["inline", "table"] = "inline"
) -> WrittenCase:
    form = document.validate(CaseForm)
    if form.id is None:
        raise document.error('this case has no "id". Give it a short, lasting name.')
    if form.turns and (form.question or form.attach or document["expect"].data):
        raise document.error('with "turns", each turn has its own question, attach and expect.')
    turns = read_turns(form, document, place) or (read_turn(form, document, place),)
    tags = all_tags(form, form.expect.tags)
    return WrittenCase(form.id.strip(), kind, document, form, turns, tags)


def read_turns(options: CaseOptions, document: ParsedFile, place: Place) -> tuple[Turn, ...]:
    written = zip(options.turns, document["turns"].items(), strict=True)
    return tuple(read_turn(form, part, place) for form, part in written)


def read_turn(form: TurnForm, document: ParsedFile, place: Place) -> Turn:
    return Turn(
        question=(form.question or "").strip(),
        attach=attachments(form.attach, document, place),
        expect=finished_expectation(form.expect, document["expect"], place),
    )


def attachments(paths: Iterable[Path], document: ParsedFile, place: Place) -> tuple[Path, ...]:
    with document["attach"].explaining():
        return tuple(place.attachment(path) for path in paths)


def all_tags(options: CaseOptions, more: Iterable[str] = ()) -> tuple[str, ...]:
    of_turns = (tag for turn in options.turns for tag in turn.expect.tags)
    return tuple(dict.fromkeys(tag.strip() for tag in (*options.tags, *more, *of_turns)))
