"""Argument types that several checks share."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, TypeAdapter, ValidationError

from harness.judge.language.spelling import folded
from harness.records.base import Many, Text

_SWITCH = TypeAdapter(bool)
_AT_LEAST_ONE = Field(min_length=1)


def as_switch(written: object) -> bool | None:
    """The value of `true`, `false` or another spelling of them. None for anything else."""
    try:
        return _SWITCH.validate_python(written)
    except ValidationError:
        return None


def must_be_on(is_on: bool) -> bool:
    if not is_on:
        raise ValueError("with `false`, this check can never fail. Remove it")
    return is_on


def short_for(key: str) -> BeforeValidator:
    """Lets a user write the value of one key in place of the whole mapping."""
    return BeforeValidator(
        lambda written: {key: written} if isinstance(written, str | list | tuple) else written
    )


def _searchable(phrases: tuple[str, ...]) -> tuple[str, ...]:
    if not phrases or not all(folded(phrase).strip() for phrase in phrases):
        raise ValueError("give at least one phrase, and no blank one")
    return phrases


On = Annotated[bool, AfterValidator(must_be_on)]
Texts = Annotated[Many[Text], _AT_LEAST_ONE]
Phrases = Annotated[Many[Text], AfterValidator(_searchable)]
