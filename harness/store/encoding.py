"""Records as the text of a column, and back."""

from typing import TypeVar

from pydantic import ValidationError
from pydantic_core import PydanticSerializationError

from harness.records.base import Record, replace_all
from harness.records.errors import HarnessError

R = TypeVar("R", bound=Record)


def whole_characters(text: str) -> str:
    """A stream that is cut inside an emoji leaves half a character, which UTF-8 cannot hold."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def encode(record: Record) -> str:
    try:
        return record.model_dump_json()
    except PydanticSerializationError:
        return replace_all(record, str, whole_characters).model_dump_json()


def decode(kind: type[R], text: str) -> R:
    try:
        return kind.model_validate_json(text)
    except ValidationError as error:
        raise HarnessError(
            f"The history holds a {kind.__name__} that is damaged, or is from a newer "
            f"chat-harness ({error.errors()[0]['msg']}). Upgrade, or restore it from a backup."
        ) from error
