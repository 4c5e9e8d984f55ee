"""Selectors for the parts of a chat. A preset is a file of these."""

import re
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, ConfigDict, Field, field_validator, model_validator
from pydantic.json_schema import SkipJsonSchema

from harness.records.base import Bare, Many, Record, Seconds, Text
from harness.records.errors import did_you_mean

PRESET_FOLDER = Path(__file__).parent.parent / "targets" / "presets"


@cache
def preset_names() -> tuple[str, ...]:
    return tuple(sorted(file.stem for file in PRESET_FOLDER.glob("*.yaml")))


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"it is not a regular expression ({error})") from None
    return pattern


Pattern = Annotated[Text, AfterValidator(_compiles)]


def _false_is_none(written: object) -> object:
    is_false = written is False or (isinstance(written, Bare) and written.as_json() is False)
    return None if is_false else written


class Overriding(Record):
    """Keys that are laid over a preset's, so that leaving one out differs from writing `null`."""

    stated: SkipJsonSchema[tuple[str, ...]] = ()
    """The fields that were written. It is a field itself, so that it survives being copied."""

    @model_validator(mode="before")
    @classmethod
    def _note_what_is_written(cls, written: object) -> object:
        if not isinstance(written, dict) or "stated" in written:
            return written
        names = {field.alias or name: name for name, field in cls.model_fields.items()}
        values: dict[str, object] = {"stated": tuple(names[key] for key in written if key in names)}
        for key, value in written.items():
            field = cls.model_fields.get(names.get(key, ""))
            if field is None or field.annotation is bool:
                values[key] = False if field and value is None else value
            elif _false_is_none(value) is not None:
                values[key] = value
        return values


class Traffic(Overriding):
    """Regular expressions for the messages that a framework's server sends to its page."""

    start: Pattern | None = None
    end: Pattern | None = None
    error: Pattern | None = None
    """Its first group is the error's text."""
    tools_hidden: Pattern | None = None


class Reset(Record):
    """How one page can serve the next conversation."""

    click: Many[Text] = ()
    """The controls that start a new chat. With none, the page is loaded again."""
    harmless: Pattern | None = None
    """Names of cookies and storage entries that hold nothing of a conversation."""


class Ui(Overriding):
    model_config = ConfigDict(serialize_by_alias=True)

    preset: str = "auto"
    """A preset's name; `auto` to recognise one; `none` to use none."""
    input: Text | None = None
    submit: Text | None = None
    upload: Text | None = None
    answer: Text | None = None
    busy: Text | None = None
    error: Text | None = None
    frame: Text | None = None
    launcher: Text | None = None
    """The button that opens a chat widget."""
    ready: Text | None = None
    """Present once the chat can take a question."""
    uploading: Text | None = None
    uploaded: Text | None = None
    """One for each file that has arrived."""
    ignore: Text | None = None
    """Parts of a message that are not its answer."""
    reasoning: Text | None = None
    sources: Text | None = None
    """The sources that an answer lists: their box, or each of them."""
    source_link: Text | None = None
    """A control that shows one source elsewhere on the page."""
    source_panel: Text | None = None
    """Where that source's text then appears."""
    source_close: Text | None = None
    """What closes that panel."""
    tool: Text | None = None
    """One for each tool step."""
    tool_name: Text | None = None
    tool_toggle: Text | None = None
    """What to click to unfold a step."""
    tool_args: Text | None = None
    tool_result: Text | None = None
    edit: Text | None = None
    """The control that edits the last question."""
    regenerate: Text | None = None
    stop: Text | None = None
    new_chat: Text | None = None
    copy_: Text | None = Field(None, alias="copy")
    """Written as `copy`, which is also the name of a method of every record."""
    thumbs_up: Text | None = None
    thumbs_down: Text | None = None
    look_again_seconds: Seconds = 2
    """The page is read this long after the end, in case it then changes or removes the answer."""
    quiet_seconds: Annotated[float, Field(gt=0)] = 6
    """With no sign of its end, an answer is over after this long without a change."""
    settle_seconds: Seconds | None = None
    """Set this only if `busy` is shown for the whole turn. It ends this long after `busy` goes."""
    skip_animations: bool = False
    """Finish animations of up to a second at once. It saves CPU, but it changes the page."""
    traffic: Traffic = Traffic()
    reset: Reset | None = None
    detect: Text | None = None
    """What `auto` knows a preset by."""

    def selector(self, key: str) -> str | None:
        """The selector that is written under this key."""
        found: str | None = getattr(self, "copy_" if key == "copy" else key)
        return found

    @field_validator("preset")
    @classmethod
    def _a_known_preset(cls, written: str) -> str:
        known = {re.sub(r"\W", "", name): name for name in ("auto", "none", *preset_names())}
        if name := known.get(re.sub(r"[\W_]", "", written.lower())):
            return name
        raise ValueError(f'unknown preset "{written}". {did_you_mean(written, known.values())}')


SELECTOR_KEYS = tuple(
    field.alias or name
    for name, field in Ui.model_fields.items()
    if field.annotation == Text | None and name != "detect"
)
