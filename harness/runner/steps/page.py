"""Steps that act on the page."""

import asyncio
import logging
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AliasChoices, BeforeValidator, Field, model_validator

from harness.records.base import Many, Record, Seconds, Text
from harness.records.errors import Fault
from harness.records.steps import Scene, Step

_OPTIONAL_SECONDS = 3

_log = logging.getLogger(__name__)


def short_for(key: str) -> BeforeValidator:
    """Lets a step's main argument be written without its key."""
    return BeforeValidator(lambda written: written if isinstance(written, dict) else {key: written})


class _OnElement(Record):
    optional: bool = False
    """Skip the step if its element does not appear, as with a banner that is not always there."""


class Click(_OnElement):
    selector: Text
    new_answer: bool = True
    """False for a click that only changes the last answer, where an `assert` follows it."""


class Fill(_OnElement):
    selector: Text
    text: str = Field(validation_alias=AliasChoices("text", "value"))


class Press(_OnElement):
    key: Text
    selector: Text | None = None


class UploadFiles(Record):
    files: Many[Path] = Field(min_length=1)
    selector: Text | None = None


class WaitFor(_OnElement):
    selector: Text | None = None
    timeout: Seconds | None = None
    seconds: Seconds | None = None

    @model_validator(mode="after")
    def _one_thing(self) -> Self:
        if (self.selector is None) == (self.seconds is None):
            raise ValueError('give it either a "selector" or "seconds"')
        return self


async def _appears(selector: str, scene: Scene, seconds: float = _OPTIONAL_SECONDS) -> bool:
    try:
        await scene.conversation.wait_for(selector, seconds)
    except Fault as fault:
        _log.debug("an optional step is skipped: %s", fault)
        return False
    return True


async def _wait_for(wanted: WaitFor, scene: Scene) -> None:
    if not wanted.selector:
        await asyncio.sleep(wanted.seconds or 0)
    elif wanted.optional:
        await _appears(wanted.selector, scene, wanted.timeout or _OPTIONAL_SECONDS)
    else:
        await scene.conversation.wait_for(wanted.selector, wanted.timeout or scene.timeout)


async def _click(on: Click, scene: Scene) -> None:
    if not on.optional or await _appears(on.selector, scene):
        await (scene if on.new_answer else scene.conversation).click(on.selector)


async def _fill(on: Fill, scene: Scene) -> None:
    if not on.optional or await _appears(on.selector, scene):
        await scene.conversation.fill(on.selector, on.text)


async def _press(on: Press, scene: Scene) -> None:
    if not (on.optional and on.selector) or await _appears(on.selector, scene):
        await scene.conversation.press(on.selector, on.key)


async def _upload(wanted: UploadFiles, scene: Scene) -> None:
    await scene.conversation.upload(wanted.selector, [scene.load(path) for path in wanted.files])


def _shortened(form: type[Record], key: str) -> Any:
    return Annotated[form, short_for(key)]


open_page = Step(Text | None, lambda url, scene: scene.conversation.open(url))
wait_for = Step(_shortened(WaitFor, "selector"), _wait_for)
click = Step(_shortened(Click, "selector"), _click)
fill = Step(Fill, _fill)
press = Step(_shortened(Press, "key"), _press)
upload = Step(_shortened(UploadFiles, "files"), _upload)
