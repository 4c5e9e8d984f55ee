"""Deciding a review item. The commands and the web app both come through here."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from urllib.parse import urlsplit

from harness.records.errors import HarnessError
from harness.records.results import Attempt, CaseResult
from harness.records.review import Decision, DecisionKind, ReviewItem
from harness.report.attempts import telling_turn
from harness.review.applying import carry_out, one_at_a_time, reviewer
from harness.review.editing.edits import Edits
from harness.review.goldens import Goldens
from harness.review.inspection import (
    attempt_in_question,
    failure_in,
    labels_from,
    unfit_as_golden,
    unmet_musts,
)
from harness.review.musts import parse_musts
from harness.store import History


@dataclass(frozen=True)
class Choice:
    kind: DecisionKind
    who: str | None = None
    note: str = ""
    link: str = ""
    until: date | None = None
    text: str | None = None
    """The new golden text. By default, the answer."""
    musts: Mapping[int | None, str] = field(default_factory=dict)
    """Checks in YAML, by the turn that they are for."""
    attempt: int | None = None
    turn: int | None = None
    """From 1. By default, the first that did not pass."""
    seen_run: str | None = None
    """The run whose answer the reviewer read, which a later run may have displaced."""


@dataclass(frozen=True)
class Decided:
    decision: Decision | None
    """None if there was nothing to change."""
    obstacles: tuple[str, ...]
    """What would still fail the same answer. While there is any, the item stays open."""
    attempt: Attempt | None


def decide(history: History, item_id: int, choice: Choice) -> Decided:
    _refuse_unsound(choice)
    with one_at_a_time(history):
        item = history.items.get(item_id)
        if item.state == "decided":
            raise HarnessError(f'Item {item.id} is decided already. See "harness review log".')
        if choice.seen_run not in (None, item.run_id):
            raise HarnessError("The case has failed again since. Read its new answer, then decide.")
        result = history.result(item.run_id, item.key)
        attempt = attempt_in_question(result, choice.attempt) if result else None
        edits = Edits()
        obstacles: list[str] = []
        if choice.kind in ("accept", "text", "image", "must"):
            obstacles = _Editing(history, edits, item, result, attempt).make(choice)
        decision = Decision(
            kind=choice.kind,
            keys=history.items.keys(item.id),
            closed_items=() if obstacles else (item.id,),
            who=reviewer(choice.who),
            when=datetime.now(UTC),
            note=choice.note.strip(),
            link=choice.link.strip(),
            until=choice.until,
            edits=edits.planned(),
            chain_files=edits.chain_files,
            failure=failure_in(result, attempt) if result else None,
            labels=labels_from(choice.kind, attempt),
        )
        if obstacles and not decision.edits:
            return Decided(None, tuple(obstacles), attempt)
        return Decided(carry_out(history, decision), tuple(obstacles), attempt)


def _refuse_unsound(choice: Choice) -> None:
    if (choice.kind == "quarantine") != (choice.until is not None):
        raise HarnessError("A quarantine, and no other decision, needs a last day (--until).")
    if choice.until and choice.until < datetime.now().astimezone().date():
        raise HarnessError(f"{choice.until} is in the past. Give the quarantine's last day.")
    if choice.text is not None and (choice.kind != "text" or not choice.text.strip()):
        raise HarnessError('A new golden text goes with the decision "text", and is not empty.')
    if choice.musts and choice.kind not in ("accept", "text", "must"):
        raise HarnessError('Checks are edited with the decisions "must", "accept" and "text".')
    if not choice.musts and choice.kind == "must":
        raise HarnessError("Give the new check, as in --must 'contains: [\"4,271\"]'.")
    if choice.link.strip() and not _is_web_address(choice.link.strip()):
        raise HarnessError("The link must start with https:// or http://.")


def _is_web_address(link: str) -> bool:
    try:
        return urlsplit(link).scheme in ("http", "https")
    except ValueError:
        return False


class _Editing:
    """The decisions that change the case."""

    def __init__(
        self,
        history: History,
        edits: Edits,
        item: ReviewItem,
        result: CaseResult | None,
        attempt: Attempt | None,
    ) -> None:
        if result is None or attempt is None or not attempt.turns:
            raise HarnessError(
                f"Item {item.id} holds no answer to decide on. Mend the cause and run the case "
                "again, or dismiss the item."
            )
        self._edits = edits
        self._item = item
        self._attempt = attempt
        self._goldens = Goldens(history, edits, result.case, attempt)

    def make(self, choice: Choice) -> list[str]:
        """Returns what still stands in the answer's way."""
        goldens = self._goldens
        if choice.kind in ("accept", "image") or (choice.kind == "text" and not choice.text):
            self._refuse_unfit()
        for turn, text in choice.musts.items():
            checks = parse_musts(text)
            goldens.edit_musts(self._turn_index(turn, checks), checks)
        if choice.kind == "accept":
            goldens.accept_texts()
            goldens.take_images(only_failing=True)
            goldens.clear_draft()
        elif choice.kind == "image":
            if goldens.declares_images:
                goldens.take_images()
            else:
                goldens.declare_image()
            goldens.clear_draft(has_new_golden=True)
        elif choice.kind == "text":
            goldens.replace_text(self._turn_index(choice.turn), choice.text)
            goldens.clear_draft(has_new_golden=True)
        obstacles = [*goldens.standing_musts(), *goldens.beyond_reach()]
        if choice.kind in ("image", "must"):
            obstacles += goldens.doubted_texts()
        return obstacles

    def _refuse_unfit(self) -> None:
        if problem := unfit_as_golden(self._attempt):
            raise HarnessError(f'"{self._item.key}" cannot be taken as right, as {problem}.')

    def _turn_index(self, number: int | None, checks: Collection[str] = ()) -> int:
        """With no number, the first turn to fail one of `checks`, or else to fail at all."""
        count = len(self._goldens.case.turns)
        if number is not None:
            if not 1 <= number <= count:
                raise HarnessError(f'"{self._item.key}" has no turn {number}.')
            return number - 1
        failing = (t for t in self._attempt.turns for c in unmet_musts(t) if c.name in checks)
        turn = next(failing, telling_turn(self._attempt))
        if turn is None or (turn.case_turn is None and turn.verdict is not None):
            raise HarnessError("What failed is an assert step. Edit it by hand in the chain.")
        return count - 1 if turn.case_turn is None else turn.case_turn
