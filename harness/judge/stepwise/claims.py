"""Claims, and what the model made of one."""

from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from pydantic import BaseModel, BeforeValidator

from harness.records.base import Text

Layer = Literal["perceive", "understand", "reason"]


def _known_layer(written: object) -> object:
    """The layer only picks a calibration, so a misnamed one need not cost the whole plan."""
    return written if written in get_args(Layer) else "reason"


class Claim(BaseModel, frozen=True):
    layer: Annotated[Layer, BeforeValidator(_known_layer)]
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
    obstacle: str = "information is lacking"
    """What to tell the user if the claim is given up."""
