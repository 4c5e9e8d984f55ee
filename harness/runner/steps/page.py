"""Steps that act on the page."""

import asyncio
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AliasChoices, BeforeValidator, Field, model_validator

from harness.records.base import Many, Record, Seconds, Text
from harness.records.steps import Scene, Step


def short_for(key: str) -> BeforeValidator:
    """Lets a step's main argument be written without its key."""
    return BeforeValidator(lambda written: written if isinstance(written, dict) else {key: written})


class Click(Record):
    selector: Text


class Fill(Record):
    selector: Text
    text: str = Field(validation_alias=AliasChoices("text", "value"))


class Press(Record):
    key: Text
    selector: Text | None = None


class Upload(Record):
    files: Many[Path] = Field(min_length=1)
    selector: Text | None = None


class WaitFor(Record):
    selector: Text | None = None
    timeout: Seconds | None = None
    seconds: Seconds | None = None

    @model_validator(mode="after")
    def _one_thing(self) -> Self:
        if (self.selector is None) == (self.seconds is None):
            raise ValueError('give it either a "selector" or "seconds"')
        return self


async def _wait_for(wanted: WaitFor, scene: Scene) -> None:
    if wanted.selector:
        await scene.conversation.wait_for(wanted.selector, wanted.timeout or scene.timeout)
    else:
        await asyncio.sleep(wanted.seconds or 0)


async def _upload(wanted: Upload, scene: Scene) -> None:
    await scene.conversation.upload(wanted.selector, [scene.load(path) for path in wanted.files])


def _shortened(form: type[Record], key: str) -> Any:
    return Annotated[form, short_for(key)]


open_page = Step(Text | None, lambda url, scene: scene.conversation.open(url))
wait_for = Step(_shortened(WaitFor, "selector"), _wait_for)
click = Step(_shortened(Click, "selector"), lambda on, scene: scene.conversation.click(on.selector))
fill = Step(Fill, lambda on, scene: scene.conversation.fill(on.selector, on.text))
press = Step(
    _shortened(Press, "key"), lambda on, scene: scene.conversation.press(on.selector, on.key)
)
upload = Step(_shortened(Upload, "files"), _upload)
