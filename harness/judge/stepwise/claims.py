"""Claims, and what the model made of one."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from harness.records.base import Text

Layer = Literal["perceive", "understand", "reason"]


class Claim(BaseModel, frozen=True):
    layer: Layer
    claim: Text
    about: Literal["answer", "absence", "image"] = "answer"
    """What the answer says, what it must not say, or what the question's image shows."""


@dataclass(frozen=True)
class Opinion:
    """The samples for one claim, taken together."""

    holds: bool | None
    quote: str
    raw_confidence: float
    confidence: float
    lookup: str = ""
    """What the model would like to find in the reference notes."""
    readable: bool = True
    """False if no sample was in the form asked for."""
