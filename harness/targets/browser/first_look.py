"""Asking a chat one question, to see what can be found on its page."""

from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

from harness.records.conversation import Question, TargetOptions
from harness.records.errors import Fault, Interrupted
from harness.records.evidence import Evidence
from harness.records.target import TargetSpec
from harness.targets.browser.page_scripts import call
from harness.targets.browser.target import BrowserTarget

_QUESTION = Question("What is the capital of France?", (), 120, None, nullcontext)


@dataclass(frozen=True)
class Look:
    preset: str
    parts: tuple[str, ...]
    """Which of input, send, upload and answer were found."""
    evidence: Evidence
    screenshot: bytes
    """With those parts marked."""

    @property
    def knew_the_answer(self) -> bool:
        return "Paris" in self.evidence.answer


async def look_at_chat(spec: TargetSpec, home: Path) -> Look:
    """Raises `Fault` if no answer comes."""
    target = BrowserTarget(spec, TargetOptions(home=home))
    try:
        if down := await target.probe():
            raise Fault("network", f"{down}. Start the chat, or correct the address.")
        await target.start()
        async with target.conversation("init") as conversation:
            evidence = await conversation.ask(_QUESTION)
            chat = conversation.chat
            assert chat
            parts = await call(chat.frame, "markParts")
            return Look(chat.ui.preset, tuple(parts), evidence, await chat.tab.page.screenshot())
    except Interrupted as error:
        raise Fault("setup", f"No answer came: {error}. Try harness doctor.") from error
    finally:
        await target.close()
