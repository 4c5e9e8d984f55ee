"""The `ui` pack: cases for a chat's own behaviour, written for the controls that it has."""

import asyncio
from contextlib import nullcontext
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment

from harness.records.conversation import Question, TargetOptions
from harness.records.errors import Fault, Interrupted
from harness.records.target import TargetSpec
from harness.targets.browser.target import BrowserTarget

_LONG_QUESTION = "Explain in detail, in at least 300 words, what you can help me with."
_AFTER_AN_ANSWER = ("regenerate", "edit", "copy", "thumbs_up", "thumbs_down", "new_chat")
_TIMEOUT = 180


@dataclass(frozen=True)
class UiPack:
    controls: tuple[str, ...]
    """Those that the chat has."""
    takes_several_lines: bool

    @property
    def summary(self) -> str:
        missing = [name for name in ("stop", *_AFTER_AN_ANSWER) if name not in self.controls]
        found = f"Controls found: {', '.join(self.controls) or 'none'}."
        return f"{found} Not found, so not tested: {', '.join(missing)}." if missing else found

    @property
    def cases(self) -> str:
        """The entries of a chain's `cases`, as YAML."""
        source = (files(__package__) / "templates" / "ui_pack.yaml.j2").read_text("utf-8")
        environment = Environment(trim_blocks=True, keep_trailing_newline=True)
        return environment.from_string(source).render(pack=self, long_question=_LONG_QUESTION)


async def find_ui_pack(spec: TargetSpec, home: Path) -> UiPack:
    """Asks one question, and clicks nothing else. Raises `Fault` if no answer comes."""
    target = BrowserTarget(spec, TargetOptions(home=home))
    try:
        await target.start()
        async with target.conversation("init") as conversation:
            user = await conversation.user()
            stop = asyncio.create_task(user.find("stop", _TIMEOUT))
            try:
                await conversation.ask(Question(_LONG_QUESTION, (), _TIMEOUT, None, nullcontext))
                found = ["stop"] if stop.done() and stop.result() else []
            finally:
                stop.cancel()
            found += [name for name in _AFTER_AN_ANSWER if await user.find(name, 0.5)]
            field = await user.has_input()
            return UiPack(tuple(found), not (field and field["isOneLine"]))
    except Interrupted as error:
        raise Fault("setup", f"No answer came: {error}. Try harness doctor.") from error
    finally:
        await target.close()
