"""Asking a chat one question, to see what can be found on its page."""

import re
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

from harness.records.conversation import Question, TargetOptions
from harness.records.errors import Fault, Interrupted
from harness.records.evidence import Evidence
from harness.records.secrets import Secrets
from harness.records.target import TargetSpec
from harness.targets.browser.page_scripts import call
from harness.targets.browser.target import BrowserTarget
from harness.text.error_messages import error_message_in
from harness.text.markdown import document_of

_QUESTION = Question("What is the capital of France?", (), 120, None, nullcontext)
_PHRASE = re.compile(r"[^\W\d_]{2,20}(?:[ '’-][^\W\d_]{1,20}){0,5}")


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

    @property
    def opening_words(self) -> str:
        """The answer's first phrase, up to anything that may differ next time, such as a number."""
        phrase = _PHRASE.search(re.sub(r"\$\{\w+\}", ".", self.evidence.answer))
        return phrase[0] if phrase else ""


async def look_at_chat(spec: TargetSpec, home: Path, secrets: Secrets) -> Look:
    """Raises `Fault` if no answer comes, or an error message comes in its place."""
    target = BrowserTarget(spec, TargetOptions(home=home, secrets=secrets))
    try:
        if down := await target.probe():
            raise Fault("network", f"{down}. Start the chat, or correct the address.")
        await target.start()
        async with target.conversation("init") as conversation:
            evidence = await conversation.ask(_QUESTION)
            chat = conversation.chat
            assert chat
            if error := error_message_in(document_of(evidence), _QUESTION.text):
                detail = f'The chat answered with an error: "{error.text}". Fix it, then try again.'
                pictured = evidence.model_copy(update={"capture": await chat.tab.picture()})
                raise Fault(error.cause, detail, pictured)
            parts = await call(chat.frame, "markParts")
            screenshot = await chat.tab.page.screenshot()
            return Look(chat.ui.preset, tuple(parts), secrets.mask(evidence), screenshot)
    except Interrupted as error:
        raise Fault("setup", f"No answer came: {error}. Try harness doctor.") from error
    finally:
        await target.close()
