"""Turning an answer into goldens, and saying what would still fail it."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pydantic import JsonValue

from harness.records.capture import Shot
from harness.records.case import Case
from harness.records.errors import HarnessError
from harness.records.expectation import ANSWER_IMAGE, Expectation, golden_path
from harness.records.results import Attempt, JudgedTurn
from harness.records.verdict import Fact
from harness.report.translation import _
from harness.review.editing.edits import Edits, inside, listed
from harness.review.inspection import facts_in, golden_text_from, is_broken, passed, unmet_musts
from harness.review.musts import objection, validated
from harness.review.placeholders import Placeholders
from harness.store import History
from harness.store.attempts import failed_checks, has_answer
from harness.text.golden import drop_fact, facts_of, reword_fact


class Goldens:
    """The goldens of one case as they are written now, beside one attempt at it."""

    def __init__(self, history: History, edits: Edits, ran: Case, attempt: Attempt) -> None:
        self.case = edits.as_written_now(ran)
        self._history = history
        self._edits = edits
        self._turns = attempt.turns
        self._own = {t.case_turn: t for t in attempt.turns if t.case_turn is not None}
        self._musts = [dict(turn.expect.must) for turn in self.case.turns]
        self._edited_facts: dict[int, str] = {}

    @property
    def declares_images(self) -> bool:
        return any(self._golden_images(turn) for turn in self._turns)

    def accept_texts(self) -> None:
        for index, turn in self._own.items():
            expect, text = self._expected(turn), self._answer(turn)
            if not text or text in expect.golden_texts:
                continue
            is_wanted = _text_was_doubted if expect.golden_texts else _lacks_a_golden_text
            if is_wanted(turn):
                self._add_text(index, self._whole_answer(turn))

    def replace_text(self, index: int, text: str | None) -> None:
        """With no text, take the answer. The alternatives go, as they are wordings of the old."""
        if not text and index in self._own:
            text = self._whole_answer(self._own[index])
        if not (text := (text or "").strip()):
            raise HarnessError(
                _("Turn {number} has no answer. Give the text yourself.", number=index + 1)
            )
        if not self._edits.is_first(self.case, index, "replace text"):
            # Another target or variant of this case, in the same decision, has given the text.
            self._add_text(index, text)
            return
        self._placeholders(index).require_general(self._written_texts(index), text)
        if self.case.turns[index].expect.alternatives:
            self._edits.empty(self.case, index, "alternatives", [])
        self._edits.set(self.case, index, "text", text)

    def edit_fact(self, index: int, named: str, wording: str | None) -> None:
        """Reword it, or with no wording drop it, in each golden text that has it."""
        fact = _fact_named(named, facts_in(self._own.get(index))).fact
        placeholders = self._placeholders(index)

        def edited(golden: str) -> str:
            for written in facts_of(golden):
                if placeholders.stands_for(written, fact):
                    if wording is None:
                        return drop_fact(golden, written)
                    placeholders.require_general([written], wording)
                    return reword_fact(golden, written, wording)
            return golden

        changed = False
        for key in ("text", "alternatives"):
            before = listed(self._edits.get(self.case, index, key))
            if (after := list(map(edited, before))) != before:
                self._edits.set(self.case, index, key, after[0] if key == "text" else after)
                changed = True
        if not changed:
            raise HarnessError(
                _(
                    'The golden text has no fact "{fact}" to change. If it was edited since that '
                    "run, run the case again.",
                    fact=fact,
                )
            )
        self._edited_facts[index] = fact

    def take_images(self, only_failing: bool = False) -> None:
        """All of them, or none."""
        images = [
            self._image(turn, name, declared)
            for turn in self._turns
            for name, declared in self._golden_images(turn).items()
            if not only_failing or _image_failed(turn, name)
        ]
        for path, data in images:
            self._edits.write_image(path, data)

    def declare_image(self) -> None:
        """Of the last answer."""
        index = len(self.case.turns) - 1
        if index not in self._own:
            raise HarnessError(
                _('"{case}" did not get as far as its last turn.', case=self.case.key.case)
            )
        self._placeholders(index).require_none()
        written = _image_name(self.case)
        declared = self.case.origin.file.parent / written
        self._edits.write_image(*self._image(self._own[index], ANSWER_IMAGE, declared))
        self._edits.set(self.case, index, "image", written)

    def clear_draft(self, has_new_golden: bool = False) -> None:
        """A case needs something that can fail it, so a bare draft takes its answers as text."""
        if not self.case.draft:
            return
        self._edits.clear_draft(self.case)
        if not has_new_golden and not any(self._expected(t).can_fail for t in self._turns):
            for index, turn in self._own.items():
                if text := self._whole_answer(turn):
                    self._add_text(index, text)

    def edit_musts(self, index: int, given: Mapping[str, Any]) -> None:
        """Each replaces the check of its name. One with no value removes it."""
        as_run = self._own[index].expect.must if index in self._own else {}
        placeholders, checks = self._placeholders(index), self._musts[index]
        before = self._edits.get(self.case, index, "must") or {}
        written = dict(before)
        for name, value in given.items():
            if value is None:
                self._remove_must(index, name, written)
                continue
            argument = validated(name, placeholders.filled(name, value))
            if argument != as_run.get(name):
                placeholders.require_kept(written.get(name), value)
                written[name], checks[name] = value, argument
        if written and written != before:
            self._edits.set(self.case, index, "must", written)
        elif before and not written:
            self._edits.empty(self.case, index, "must", {})

    def failing_musts(self) -> Iterator[str]:
        """The checks that fail this answer, as they are written now."""
        for turn in self._turns:
            checks = turn.expect.must if turn.case_turn is None else self._musts[turn.case_turn]
            for name, argument in checks.items():
                if (problem := self._objection(turn, name, argument)) is not None:
                    place = self._place(turn)
                    yield _('must "{name}"{place}: {why}', name=name, place=place, why=problem)

    def unfixable(self) -> Iterator[str]:
        """What failed in this attempt that no edit of the case's goldens or checks can fix."""
        for turn in self._turns:
            asserted = {name for expect in turn.asserted for name in expect.must}
            for check in failed_checks(turn):
                if check.name == "text" and not _text_is_the_cases(turn):
                    yield _("the golden text of an assert step, which is edited in the chain")
                elif check.name in asserted - turn.expect.must.keys():
                    yield _(
                        'must "{name}" of an assert step, which is edited in the chain: {why}',
                        name=check.name,
                        why=check.detail,
                    )
            verdict = turn.verdict
            could_not_run = verdict and verdict.outcome == "error" and not unmet_musts(turn)
            if verdict and (could_not_run or is_broken(turn)):
                yield verdict.reason

    def doubted_texts(self) -> Iterator[str]:
        for index, turn in self._own.items():
            expect = self._expected(turn)
            accepted = self._answer(turn) in expect.golden_texts
            if not expect.golden_texts or not _text_was_doubted(turn) or accepted:
                continue
            faults = [fact.fact for fact in facts_in(turn) if _fails_the_answer(fact)]
            if (edited := self._edited_facts.get(index)) in faults:
                present = {fact for text in expect.golden_texts for fact in facts_of(text)}
                for fact in faults:
                    if fact != edited and fact in present:
                        yield _('the fact "{fact}"', fact=fact)
            else:
                yield _("the golden text{place}", place=self._place(turn))

    def _add_text(self, index: int, text: str) -> None:
        """As the turn's golden text, or as an alternative if it has one."""
        written, expect = self._written_texts(index), self.case.turns[index].expect
        self._placeholders(index).require_general(written, text)
        if not written and not expect.golden_texts:
            self._edits.set(self.case, index, "text", text)
        elif text not in written:
            others = listed(self._edits.get(self.case, index, "alternatives"))
            self._edits.set(self.case, index, "alternatives", [*others, text])

    def _remove_must(self, index: int, name: str, written: dict[str, Any]) -> None:
        if name not in self._musts[index]:
            raise HarnessError(
                _(
                    '"{case}" has no must check "{name}" to remove.',
                    case=self.case.key.case,
                    name=name,
                )
            )
        del self._musts[index][name]
        if not self._edits.is_first(self.case, index, f"remove {name}"):
            return
        if name in written:
            del written[name]
        else:  # It comes from the chain's defaults, which a case turns off with null.
            written[name] = None

    def _written_texts(self, index: int) -> list[str]:
        keys = ("text", "alternatives")
        return [text for key in keys for text in listed(self._edits.get(self.case, index, key))]

    def _placeholders(self, index: int) -> Placeholders:
        return Placeholders(self.case, index)

    def _objection(self, turn: JudgedTurn, name: str, argument: JsonValue) -> str | None:
        # Similarity is to the golden texts, so it passes or fails with those.
        if turn.verdict is None or (name == "similarity" and turn.case_turn is not None):
            return None
        # The value that an earlier turn saved is not stored, so only the run could try that check.
        has_saved = turn.case_turn is not None and self._placeholders(turn.case_turn).names_in(
            argument
        )
        if argument == turn.expect.must.get(name) or (has_saved and self._is_unedited(turn, name)):
            return next((each.detail for each in failed_checks(turn) if each.name == name), None)
        scoring = self._edits.settings_of(self.case).scoring
        return None if has_saved else objection(name, argument, turn.evidence, scoring)

    def _is_unedited(self, turn: JudgedTurn, name: str) -> bool:
        index = turn.case_turn or 0
        return self._musts[index].get(name) == self.case.turns[index].expect.must.get(name)

    def _answer(self, turn: JudgedTurn) -> str:
        if not has_answer(turn.evidence):
            return ""
        return golden_text_from(turn.evidence, self._edits.settings_of(self.case).scoring)

    def _whole_answer(self, turn: JudgedTurn) -> str:
        """No later answer would match a golden text that has a mask in place of its words."""
        if turn.masked:
            raise HarnessError(
                _(
                    'A secret or personal data was masked in the answer of "{case}". '
                    "Write its golden text yourself.",
                    case=self.case.key.case,
                )
            )
        return self._answer(turn)

    def _expected(self, turn: JudgedTurn) -> Expectation:
        return turn.expect if turn.case_turn is None else self.case.turns[turn.case_turn].expect

    def _golden_images(self, turn: JudgedTurn) -> dict[str, Path]:
        expectations = (*turn.asserted, self._expected(turn))
        return {name: path for each in expectations for name, path in each.golden_images.items()}

    def _place(self, turn: JudgedTurn) -> str:
        if turn.case_turn is None:
            return _(" of an assert step or a default, which is edited in the chain")
        return _(" of turn {number}", number=turn.case_turn + 1) if self.case.turns[1:] else ""

    def _image(self, turn: JudgedTurn, name: str, declared: Path) -> tuple[Path, bytes]:
        capture = turn.evidence.capture
        shot: Shot | None = capture and (
            capture if name == ANSWER_IMAGE else capture.regions.get(name)
        )
        if capture is None or shot is None:
            raise HarnessError(
                _(
                    '"{case}": that run has no screenshot of "{name}". '
                    "Run the case again on a browser target.",
                    case=self.case.key.case,
                    name=name,
                )
            )
        origin = self.case.origin
        path = golden_path(declared, capture.rendering)
        of_a_step = any(declared in each.golden_images.values() for each in turn.asserted)
        file = origin.chain_file if turn.case_turn is None or of_a_step else origin.file
        # A chain may name any folder for its images. A dataset may be someone else's.
        named_elsewhere = file == origin.chain_file and not path.is_relative_to(file.parent)
        path = inside(path.parent if named_elsewhere else file.parent, path)
        return path, self._history.with_data(shot.screenshot).data


def _fact_named(named: str, facts: tuple[Fact, ...]) -> Fact:
    """By its number, its words, or a part of them that no other fact has."""
    wanted = named.strip().casefold()
    if wanted.isdecimal() and 1 <= int(wanted) <= len(facts):
        return facts[int(wanted) - 1]
    exact = [fact for fact in facts if fact.fact.casefold() == wanted]
    found = exact[:1] or [fact for fact in facts if wanted in fact.fact.casefold()]
    if len(found) == 1:
        return found[0]
    if not facts:
        raise HarnessError(
            _("This answer was not judged fact by fact. Edit the whole text instead.")
        )
    numbered = (f"{number}. {fact.fact}" for number, fact in enumerate(facts, 1))
    problem = _('"{named}" does not name one fact. Give the number of one of these:', named=named)
    raise HarnessError("\n".join([problem, *numbered]))


def _fails_the_answer(fact: Fact) -> bool:
    return fact.outcome == "contradicted" or (fact.outcome == "missing" and fact.essential)


def _image_failed(turn: JudgedTurn, name: str) -> bool:
    compared = turn.verdict.images if turn.verdict else ()
    return not any(image.name == name and image.passed for image in compared)


def _text_is_the_cases(turn: JudgedTurn) -> bool:
    """Whether the golden text that the answer was compared with is the case's own."""
    compared = turn.verdict.text if turn.verdict else None
    of_steps = {text for expect in turn.asserted for text in expect.golden_texts}
    return turn.case_turn is not None and not (compared and compared.golden in of_steps)


def _text_was_doubted(turn: JudgedTurn) -> bool:
    compared = turn.verdict.text if turn.verdict else None
    if any(check.name in ("text", "similarity") for check in failed_checks(turn)):
        return True
    return not passed(turn) and (compared is None or compared.outcome != "pass")


def _lacks_a_golden_text(turn: JudgedTurn) -> bool:
    """An answer with only forbidding checks is unsure when its end was not confirmed."""
    return bool(turn.verdict and turn.verdict.cause == "doubtful" and not unmet_musts(turn))


def _image_name(case: Case) -> str:
    if case.origin.kind == "folder":
        return "golden.png"
    name = case.key.case
    slug = re.sub(r"[^\w-]+", "-", name.lower()).strip("-")[:60]
    if slug != name:
        slug += f"-{hashlib.sha256(name.encode()).hexdigest()[:6]}"
    return f"{case.origin.file.stem}.goldens/{slug}.png"
