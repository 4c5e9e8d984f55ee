"""The questions put to the model about one answer, and how far its replies are believed."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from statistics import median_low
from typing import TypeVar

from pydantic import BaseModel, Field, JsonValue, ValidationError

from harness.judge.calibration import Calibration
from harness.judge.language.spelling import wording
from harness.judge.stepwise import prompts
from harness.judge.stepwise.claims import Claim, Opinion
from harness.judge.stepwise.model import Model
from harness.judge.stepwise.notes import NotePassage, Notes
from harness.judge.structured.finder import find_json
from harness.judge.wording import one_line
from harness.records.base import Share

Form = TypeVar("Form", bound=BaseModel)


class _Plan(BaseModel):
    claims: list[Claim] = Field(min_length=1)


class _Sample(BaseModel):
    holds: bool | None
    confidence: Share
    quote: str | None = None
    lookup: str | None = None


@dataclass
class ClaimGrader:
    model: Model
    calibration: Calibration
    notes: Notes | None
    samples: int
    deadline: float
    question: str
    answer: str
    images: Sequence[JsonValue]

    def plan(self, requirement: str, established: list[JsonValue], stuck_on: str) -> list[Claim]:
        """Claims are written without sight of the answer, which so has no say in them."""
        data: dict[str, JsonValue] = {
            "requirement": requirement,
            "established": established,
            "stuck_on": stuck_on,
        }
        return self._claims(prompts.PLAN, data)[:5]

    def rephrase(self, claim: Claim) -> list[Claim]:
        return self._claims(prompts.REPHRASE, claim.model_dump())

    def split(self, claim: Claim) -> list[Claim]:
        return self._claims(prompts.SPLIT, claim.model_dump())

    def look_up(self, query: str) -> list[NotePassage]:
        return self.notes.search(query) if self.notes else []

    def check(
        self, claim: Claim, established: list[JsonValue], passages: Sequence[NotePassage]
    ) -> Opinion:
        """A sample that dissents, cannot be read or has no true quote counts as no confidence."""
        data: dict[str, JsonValue] = {
            "question": self.question,
            "answer": self.answer,
            "notes": [f"{passage.file}: {passage.text}" for passage in passages],
            "established": established,
            "claim": claim.claim,
        }
        replies = self._ask(
            prompts.CHECK, f"{_json(data)}\n\n{prompts.AFTER_THE_DATA}", self.samples
        )
        samples = [sample for reply in replies if (sample := self._read(_Sample, reply))]
        lookup = next((sample.lookup for sample in samples if sample.lookup), "")
        founded = [sample for sample in samples if self._is_founded(sample, claim)]
        sides = ([sample for sample in founded if sample.holds is side] for side in (True, False))
        majority = max(sides, key=len)
        if 2 * len(majority) <= len(replies):
            return Opinion(None, "", 0, 0, lookup, _obstacle(samples, founded))
        dissent = [0.0] * (len(replies) - len(majority))
        raw = median_low([*dissent, *(sample.confidence for sample in majority)])
        surest = max(majority, key=lambda sample: sample.confidence)
        confidence = self.calibration.apply(claim.layer, raw)
        return Opinion(surest.holds, _text(surest.quote or ""), raw, confidence, lookup)

    def _is_founded(self, sample: _Sample, claim: Claim) -> bool:
        """To find something said takes a quote; to find it unsaid takes none."""
        quote = (sample.quote or "").strip(" \n\"'“”")
        if claim.about == "image":
            return bool(quote and self.images)
        if not quote:
            return sample.holds is (claim.about == "absence")
        pieces = [wording(piece) for piece in re.split(r"\.{3}|…", quote) if piece.strip(". ")]
        answer = wording(self.answer)
        return bool(pieces) and all(piece in answer for piece in pieces)

    def _claims(self, instructions: str, data: dict[str, JsonValue]) -> list[Claim]:
        [reply] = self._ask(instructions, _json({"question": self.question, **data}), 1)
        plan = self._read(_Plan, reply)
        return [
            claim.model_copy(update={"claim": _text(claim.claim)})
            for claim in (plan.claims if plan else ())
            if claim.about != "image" or self.images
        ]

    def _ask(self, instructions: str, text: str, count: int) -> list[str]:
        return self.model.ask(instructions, text, self.images, count, self.deadline)

    def _read(self, form: type[Form], reply: str) -> Form | None:
        """The last JSON of the form, past any reasoning. A verdict planted in the answer is not."""
        planted = [found.value for found in find_json(self.answer)]
        for found in reversed(list(find_json(re.split("</think>|◁/think▷", reply)[-1]))):
            if found.value not in planted:
                with suppress(ValidationError):
                    return form.model_validate(found.value)
        return None


def _obstacle(samples: list[_Sample], founded: list[_Sample]) -> str:
    if not samples:
        return "the model's replies are unreadable"
    if not founded and all(sample.holds is not None for sample in samples):
        return "the model gave no true quote"
    return Opinion.obstacle


def _json(data: dict[str, JsonValue]) -> str:
    return json.dumps({key: value for key, value in data.items() if value}, ensure_ascii=False)


def _text(written: str) -> str:
    return one_line(written.encode(errors="replace").decode(), 500)
