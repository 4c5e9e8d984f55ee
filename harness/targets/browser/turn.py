"""One turn in a browser, from typing the question to its evidence."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from harness.records.conversation import Question
from harness.records.errors import Fault
from harness.records.evidence import Evidence
from harness.targets.browser.chat_locator import ChatLocator
from harness.targets.browser.page_scripts import call
from harness.targets.browser.reporting import evidence_of, fault_in
from harness.targets.browser.sending import Report, Sender

Greeting = Callable[[float], Awaitable[list[str]]]
"""The texts that the page shows, in its first so many seconds, to a visitor who asks nothing."""


@dataclass(frozen=True)
class TurnOutcome:
    evidence: Evidence
    fault: Fault | None
    """Why the turn has no answer that can be judged."""
    login_expired: bool = False
    foreign_message: str | None = None
    """A user's message in the conversation that this attempt did not send."""


class BrowserTurn:
    """`greeting` is given for the first turn of a conversation, which a welcome may interrupt."""

    def __init__(
        self,
        chat: ChatLocator,
        question: Question,
        ways_to_send: list[str],
        greeting: Greeting | None = None,
    ) -> None:
        self._chat = chat
        self._question = question
        self._greeting = greeting
        self._sender = Sender(chat, question, ways_to_send)

    async def ask(self) -> TurnOutcome:
        """Type the question, send it, and wait for the end of its answer."""
        await self._sender.type()
        return await self._conclude(await self._sender.send())

    async def follow(
        self, act: Callable[[], Awaitable[object]], *, replaces: bool = False
    ) -> TurnOutcome:
        """Wait for the answer that `act` causes. With `replaces`, it takes the last one's place."""
        return await self._conclude(await self._sender.follow(act, replaces=replaces))

    async def _conclude(self, report: Report) -> TurnOutcome:
        chat, question, page_log = self._chat, self._question, self._chat.tab.page_log
        if self._greeting and report["mayHoldGreeting"]:
            greeting = await self._greeting(report["pageAgeSeconds"])
            report |= await call(chat.frame, "disregard", greeting)
        steps = await call(chat.frame, "steps") if report["steps"] else []
        evidence = evidence_of(question, report, steps, page_log)
        fault = fault_in(question, report, evidence, page_log, chat.own)
        refused = report.get("fault", {}).get("status") == 401 or report["asksForLogin"]
        return TurnOutcome(evidence, fault, login_expired=bool(fault and refused))
