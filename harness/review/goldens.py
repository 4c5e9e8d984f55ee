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
from harness.review.editing.edits import Edits, inside, listed
from harness.review.inspection import answer_text, passed, unmet, unmet_musts
from harness.review.musts import StoredAnswer, validated
from harness.store import History


class Goldens:
    """The goldens of one case as they are written now, beside one attempt at it."""

    def __init__(self, history: History, edits: Edits, ran: Case, attempt: Attempt) -> None:
        self.case = edits.as_written_now(ran)
        self._history = history
        self._edits = edits
        self._turns = attempt.turns
        self._own = {t.case_turn: t for t in attempt.turns if t.case_turn is not None}
        self._musts = [dict(turn.expect.must) for turn in self.case.turns]

    @property
    def declares_images(self) -> bool:
        return any(self._expected(turn).golden_images for turn in self._turns)

    def accept_texts(self) -> None:
        for index, turn in self._own.items():
            expect, text = self._expected(turn), self._answer(turn)
            if not text or text in expect.golden_texts:
                continue
            if expect.golden_texts and _text_was_doubted(turn):
                others = listed(self._edits.get(self.case, index, "alternatives"))
                self._edits.set(self.case, index, "alternatives", [*others, text])
            elif not expect.golden_texts and _lacks_a_golden_text(turn):
                self._edits.set(self.case, index, "text", text)

    def replace_text(self, index: int, text: str | None) -> None:
        """With no text, take the answer. The alternatives go, as they word the old text."""
        if text is None and index not in self._own:
            raise HarnessError(f"Turn {index + 1} has no answer. Give the text yourself.")
        text = text.strip() if text else self._answer(self._own[index])
        if self.case.turns[index].expect.alternatives:
            self._edits.empty(self.case, index, "alternatives", [])
        self._edits.set(self.case, index, "text", text)

    def take_images(self, only_failing: bool = False) -> None:
        """All of them, or none."""
        images = [
            self._image(turn, name, declared)
            for turn in self._turns
            for name, declared in self._expected(turn).golden_images.items()
            if not only_failing or _image_failed(turn, name)
        ]
        for path, data in images:
            self._edits.write_image(path, data)

    def declare_image(self) -> None:
        """Of the last answer."""
        index = len(self.case.turns) - 1
        if index not in self._own:
            raise HarnessError(f'"{self.case.key.case}" did not get as far as its last turn.')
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
                self._edits.set(self.case, index, "text", self._answer(turn))

    def edit_musts(self, index: int, given: Mapping[str, Any]) -> None:
        """Each replaces the check of its name. One with no value removes it."""
        as_run = self._own[index].expect.must if index in self._own else {}
        changes = {
            name: value
            for name, value in given.items()
            if value is None or validated(name, value) != as_run.get(name)
        }
        if not changes:
            return
        written = dict(self._edits.get(self.case, index, "must") or {})
        checks = self._musts[index]
        for name, value in changes.items():
            if value is not None:
                written[name], checks[name] = value, validated(name, value)
            elif name in written:
                del written[name], checks[name]
            else:
                raise HarnessError(f'"{self.case.key.case}" has no must check "{name}" to remove.')
        if written:
            self._edits.set(self.case, index, "must", written)
        else:
            self._edits.empty(self.case, index, "must", {})

    def standing_musts(self) -> Iterator[str]:
        """The checks that fail this answer, as they are written now."""
        for turn in self._turns:
            checks = turn.expect.must if turn.case_turn is None else self._musts[turn.case_turn]
            for name, argument in checks.items():
                if (objection := self._objection(turn, name, argument)) is not None:
                    yield f'must "{name}"{self._place(turn)}: {objection}'

    def beyond_reach(self) -> Iterator[str]:
        """What failed in this attempt that no edit of the case can mend."""
        for turn in self._turns:
            if turn.case_turn is None and any(check.name == "text" for check in unmet(turn)):
                yield f"the golden text{self._place(turn)}"
            elif turn.verdict and turn.verdict.outcome == "error" and not unmet_musts(turn):
                yield turn.verdict.reason

    def doubted_texts(self) -> Iterator[str]:
        for turn in self._own.values():
            expect = self._expected(turn)
            accepted = self._answer(turn) in expect.golden_texts
            if expect.golden_texts and _text_was_doubted(turn) and not accepted:
                yield f"the golden text{self._place(turn)}"

    def _objection(self, turn: JudgedTurn, name: str, argument: JsonValue) -> str | None:
        # Similarity is to the golden texts, so it stands or falls with those.
        if turn.verdict is None or (name == "similarity" and turn.case_turn is not None):
            return None
        if argument == turn.expect.must.get(name):
            return next((check.detail for check in unmet(turn) if check.name == name), None)
        return StoredAnswer(self._answer(turn), turn.evidence).objection(name, argument)

    def _answer(self, turn: JudgedTurn) -> str:
        return answer_text(turn.evidence, self._edits.settings_of(self.case).scoring)

    def _expected(self, turn: JudgedTurn) -> Expectation:
        return turn.expect if turn.case_turn is None else self.case.turns[turn.case_turn].expect

    def _place(self, turn: JudgedTurn) -> str:
        if turn.case_turn is None:
            return " of an assert step, which is edited by hand in the chain"
        return f" of turn {turn.case_turn + 1}" if len(self.case.turns) > 1 else ""

    def _image(self, turn: JudgedTurn, name: str, declared: Path) -> tuple[Path, bytes]:
        capture = turn.evidence.capture
        shot: Shot | None = capture and (
            capture if name == ANSWER_IMAGE else capture.regions.get(name)
        )
        if capture is None or shot is None:
            raise HarnessError(
                f'"{self.case.key.case}": that run has no screenshot of "{name}". '
                "Run the case again on a browser target."
            )
        origin = self.case.origin
        path = golden_path(declared, capture.rendering)
        file = origin.chain_file if turn.case_turn is None else origin.file
        # A chain may name any folder for its images. A dataset may be someone else's.
        named_elsewhere = file == origin.chain_file and not path.is_relative_to(file.parent)
        path = inside(path.parent if named_elsewhere else file.parent, path)
        return path, self._history.with_data(shot.screenshot).data


def _image_failed(turn: JudgedTurn, name: str) -> bool:
    compared = turn.verdict.images if turn.verdict else ()
    return not any(image.name == name and image.passed for image in compared)


def _text_was_doubted(turn: JudgedTurn) -> bool:
    compared = turn.verdict.text if turn.verdict else None
    if any(check.name in ("text", "similarity") for check in unmet(turn)):
        return True
    return not passed(turn) and (compared is None or compared.outcome != "pass")


def _lacks_a_golden_text(turn: JudgedTurn) -> bool:
    """An answer held only to negative checks is unsure when its end was not confirmed."""
    return bool(turn.verdict and turn.verdict.cause == "doubtful" and not unmet_musts(turn))


def _image_name(case: Case) -> str:
    if case.origin.kind == "folder":
        return "golden.png"
    name = case.key.case
    slug = re.sub(r"[^\w-]+", "-", name.lower()).strip("-")[:60]
    if slug != name:
        slug += f"-{hashlib.sha256(name.encode()).hexdigest()[:6]}"
    return f"{case.origin.file.stem}.goldens/{slug}.png"
