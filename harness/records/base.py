"""The base of all records, and the field types that read what people type."""

import math
import re
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, JsonValue

T = TypeVar("T")
Leaf = TypeVar("Leaf")

_JSON_NUMBER = re.compile(r"-?(0|[1-9]\d*)(?P<fraction>(\.\d+)?([eE][+-]?\d+)?)")


class Record(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        defer_build=True,
        allow_inf_nan=False,
        hide_input_in_errors=True,
    )


class Bare(str):
    """An unquoted scalar, kept as typed: the field decides if `12.10` is text or a number."""

    __slots__ = ()

    def as_json(self) -> JsonValue:
        if self.lower() in ("true", "false"):
            return self.lower() == "true"
        if (number := _JSON_NUMBER.fullmatch(self)) and math.isfinite(float(self)):
            return float(self) if number["fraction"] else int(self)
        return str(self)


def replace_all(value: T, kind: type[Leaf], replace: Callable[[Leaf], object]) -> T:
    """Copy nested records and containers, with every value of one kind but `int` replaced."""

    def visit(item: Any) -> Any:
        if isinstance(item, int):  # Most of a capture is pixel positions.
            return item
        if isinstance(item, kind):
            return replace(item)
        if isinstance(item, (list, tuple)):
            return type(item)(map(visit, item))
        if isinstance(item, BaseModel):
            return item.model_copy(update={name: visit(field) for name, field in item})
        if isinstance(item, dict):
            return {key: visit(entry) for key, entry in item.items()}
        return item

    replaced: T = visit(value)
    return replaced


def _listed(value: object) -> object:
    if value is None:
        return ()
    return value if isinstance(value, list | tuple) else (value,)


def _with_json_types(value: object) -> object:
    return replace_all(value, Bare, Bare.as_json)


Many = Annotated[tuple[T, ...], BeforeValidator(_listed)]
"""A list, or a single item standing for a list of one."""

Json = Annotated[JsonValue, BeforeValidator(_with_json_types)]
"""Free-form data, in which unquoted numbers and booleans have their JSON meaning."""

Text = Annotated[str, Field(pattern=r"\S")]
"""Text that is not blank."""

Share = Annotated[float, Field(ge=0, le=1)]
Seconds = Annotated[float, Field(ge=0)]
