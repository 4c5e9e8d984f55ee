"""Deciding review items. The commands and the web app both use this."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from typing import NamedTuple
from urllib.parse import urlsplit

from harness.records.case import CaseKey
from harness.records.errors import HarnessError
from harness.records.results import Attempt, CaseResult
from harness.records.review import Decision, DecisionKind, ReviewedFailure, ReviewItem
from harness.report.translation import _, ngettext
from harness.review.applying import apply_decision, review_lock, reviewer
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
from harness.store.attempts import shown_turn

_EDITING: tuple[DecisionKind, ...] = ("accept", "text", "fact", "image", "must")
_MOST_REFUSALS_LISTED = 10


@dataclass(frozen=True)
class DecisionRequest:
    kind: DecisionKind
    who: str | None = None
    note: str = ""
    link: str = ""
    until: date | None = None
    text: str | None = None
    """The new golden text, by default the answer. With `fact`, its new wording; None drops it."""
    fact: str | None = None
    """A fact of the golden text, or its number from 1."""
    musts: Mapping[int | None, str] = field(default_factory=dict)
    """Checks in YAML, by the turn that they are for."""
    attempt: int | None = None
    turn: int | None = None
    """From 1. By default, the first that did not pass."""
    seen_runs: Mapping[int, str] = field(default_factory=dict)
    """For each item, the run whose answer the reviewer read. A later run may have replaced it."""


class StillOpen(NamedTuple):
    """An item whose answer would still fail after the decision."""

    item_id: int
    obstacles: list[str]
    attempt: Attempt | None


@dataclass(frozen=True)
class Decided:
    decision: Decision | None
    """None if there was nothing to change."""
    still_open: Sequence[StillOpen]

    @property
    def obstacles(self) -> tuple[str, ...]:
        return tuple(obstacle for each in self.still_open for obstacle in each.obstacles)


def decide(history: History, item_id: int, request: DecisionRequest) -> Decided:
    return decide_all(history, [item_id], request)


def decide_all(history: History, item_ids: Sequence[int], request: DecisionRequest) -> Decided:
    """One decision, which one undo takes back. If any item refuses it, nothing is changed."""
    numbers = list(dict.fromkeys(item_ids))
    if problem := next(_problems_of(request, len(numbers)), None):
        raise HarnessError(problem)
    with review_lock(history):
        batch, refusals = _Batch(history, request), {}
        for number in numbers:
            try:
                batch.add(history.items.get(number))
            except HarnessError as error:
                if len(numbers) == 1:
                    raise
                refusals[number] = str(error)
        if refusals:
            raise HarnessError("\n".join(_refusal_lines(refusals)))
        return batch.apply()


def _problems_of(request: DecisionRequest, item_count: int) -> Iterator[str]:
    kind, text = request.kind, request.text
    if not item_count:
        yield _("Choose at least one item.")
    if (kind == "quarantine") != (request.until is not None):
        yield _("A quarantine, and no other decision, needs a last day (--until).")
    if request.until and request.until < datetime.now().astimezone().date():
        yield _("{day} is in the past. Give the quarantine's last day.", day=request.until)
    if text is not None and (kind not in ("text", "fact") or not text.strip()):
        yield _('A new text goes with the decisions "text" and "fact", and is not empty.')
    if (kind == "fact") != bool(request.fact):
        yield _('The decision "fact", and no other, needs a fact or its number (--fact).')
    if kind == "fact" and item_count > 1:
        yield _("A fact is edited in one item at a time.")
    if request.musts and kind not in ("accept", "text", "fact", "must"):
        yield _('Checks are edited with the decisions "must", "accept", "text" and "fact".')
    if not request.musts and kind == "must":
        yield _("Give the new check, as in --must 'contains: [\"4,271\"]'.")
    if request.link.strip() and not _is_web_address(request.link.strip()):
        yield _("The link must start with https:// or http://.")


def _is_web_address(link: str) -> bool:
    try:
        return urlsplit(link).scheme in ("http", "https")
    except ValueError:
        return False


def _refusal_lines(refusals: Mapping[int, str]) -> Iterator[str]:
    yield ngettext(
        "Nothing was changed, as {count} item cannot be decided in this way. Leave it out.",
        "Nothing was changed, as {count} items cannot be decided in this way. Leave them out.",
        len(refusals),
    )
    for number, refusal in list(refusals.items())[:_MOST_REFUSALS_LISTED]:
        yield _("Item {number}: {problem}", number=number, problem=refusal)
    if others := list(refusals)[_MOST_REFUSALS_LISTED:]:
        yield _("The others: {numbers}", numbers=" ".join(map(str, others)))


class _Batch:
    """The items of one decision, and the edits that they need."""

    def __init__(self, history: History, request: DecisionRequest) -> None:
        self._history = history
        self._request = request
        self._edits = Edits()
        self._keys: list[CaseKey] = []
        self._closed: list[int] = []
        self._still_open: list[StillOpen] = []
        self._reviewed: list[ReviewedFailure] = []

    def add(self, item: ReviewItem) -> None:
        history, request = self._history, self._request
        if item.state == "decided":
            raise HarnessError(
                _('Item {number} is decided already. See "harness review log".', number=item.id)
            )
        if request.seen_runs.get(item.id, item.run_id) != item.run_id:
            raise HarnessError(
                _("The case has failed again since. Read its new answer, then decide.")
            )
        result = history.result(item.run_id, item.key)
        attempt = attempt_in_question(result, request.attempt) if result else None
        obstacles: list[str] = []
        if request.kind in _EDITING:
            obstacles = _CaseEdit(history, self._edits, item, result, attempt).make(request)
        self._keys += history.items.keys(item.id)
        if obstacles:
            self._still_open.append(StillOpen(item.id, obstacles, attempt))
        else:
            self._closed.append(item.id)
        if result:
            failure, labels = failure_in(result, attempt), labels_from(request.kind, attempt)
            self._reviewed.append(ReviewedFailure(failure=failure, labels=labels))

    def apply(self) -> Decided:
        request, edits = self._request, self._edits.planned()
        if not edits and not self._closed:
            return Decided(None, self._still_open)
        only = self._reviewed[0] if len(self._reviewed) == 1 else None
        decision = Decision(
            kind=request.kind,
            keys=tuple(dict.fromkeys(self._keys)),
            closed_items=tuple(self._closed),
            who=reviewer(request.who),
            when=datetime.now(UTC),
            note=request.note.strip(),
            link=request.link.strip(),
            until=request.until,
            edits=edits,
            chain_files=self._edits.chain_files,
            failure=only.failure if only else None,
            labels=only.labels if only else (),
        )
        return Decided(apply_decision(self._history, decision, self._reviewed), self._still_open)


class _CaseEdit:
    """The decisions that change a case."""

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
                _(
                    "Item {number} has no answer to decide on. Fix the cause and run the case "
                    "again, or dismiss the item.",
                    number=item.id,
                )
            )
        self._item = item
        self._attempt = attempt
        self._goldens = Goldens(history, edits, result.case, attempt)

    def make(self, request: DecisionRequest) -> list[str]:
        """Returns what would still fail the answer."""
        goldens, kind = self._goldens, request.kind
        if kind in ("accept", "image") or (kind == "text" and not request.text):
            self._refuse_unfit()
        for turn, text in request.musts.items():
            checks = parse_musts(text)
            goldens.edit_musts(self._turn_index(turn, checks), checks)
        if kind == "accept":
            goldens.accept_texts()
            goldens.take_images(only_failing=True)
            goldens.clear_draft()
        elif kind == "image":
            if goldens.declares_images:
                goldens.take_images()
            else:
                goldens.declare_image()
            goldens.clear_draft(has_new_golden=True)
        elif kind == "text":
            goldens.replace_text(self._turn_index(request.turn), request.text)
            goldens.clear_draft(has_new_golden=True)
        elif request.fact:
            goldens.edit_fact(self._turn_index(request.turn), request.fact, request.text)
        obstacles = [*goldens.failing_musts(), *goldens.unfixable()]
        if kind in ("image", "must", "fact"):
            obstacles += goldens.doubted_texts()
        return obstacles

    def _refuse_unfit(self) -> None:
        if problem := unfit_as_golden(self._attempt):
            raise HarnessError(
                _(
                    '"{case}" cannot be taken as right, as {problem}.',
                    case=self._item.key,
                    problem=problem,
                )
            )

    def _turn_index(self, number: int | None, checks: Collection[str] = ()) -> int:
        """With no number, the first turn to fail one of `checks`, or else to fail at all."""
        count = len(self._goldens.case.turns)
        if number is not None:
            if not 1 <= number <= count:
                raise HarnessError(
                    _('"{case}" has no turn {number}.', case=self._item.key, number=number)
                )
            return number - 1
        failing = (t for t in self._attempt.turns for c in unmet_musts(t) if c.name in checks)
        turn = next(failing, shown_turn(self._attempt))
        if turn is None or (turn.case_turn is None and turn.verdict is not None):
            raise HarnessError(
                _(
                    "What failed belongs to the whole chain: an assert step or a default. "
                    "Edit it there."
                )
            )
        return count - 1 if turn.case_turn is None else turn.case_turn
