"""One turn in a browser, from typing the question to its evidence."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from harness.records.conversation import Question
from harness.records.errors import Fault
from harness.records.evidence import Evidence
from harness.targets.browser.chat_locator import ChatLocator
from harness.targets.browser.page_scripts import call
from harness.targets.browser.reporting import evidence_of, fault_in
from harness.targets.browser.sending import WAYS, Report, Sender

Greeting = Callable[[float], Awaitable[list[str]]]
"""The texts that the page shows, in its first so many seconds, to a visitor who asks nothing."""


@dataclass
class ChatHabits:
    """What the turns at one address have learnt of its chat."""

    ways_to_send: list[str] = field(default_factory=lambda: list(WAYS))


@dataclass(frozen=True)
class TurnOutcome:
    evidence: Evidence
    fault: Fault | None
    """Why the turn has no answer that can be judged."""
    addresses: tuple[str, ...] = ()
    """Of the requests and sockets that took the question out or brought the answer."""
    login_expired: bool = False
    foreign_message: str | None = None
    """A user's message in the conversation that this attempt did not send."""


class BrowserTurn:
    """`greeting` is given for the first turn of a conversation, which a welcome may interrupt."""

    def __init__(
        self,
        chat: ChatLocator,
        question: Question,
        habits: ChatHabits,
        greeting: Greeting | None = None,
        *,
        look_again: bool = True,
    ) -> None:
        self._chat = chat
        self._question = question
        self._greeting = greeting
        self._sender = Sender(chat, question, habits.ways_to_send)

    async def ask(self, *, typed: bool = False) -> TurnOutcome:
        """Type the question unless it is `typed` already, send it, and wait for its answer."""
        if not typed:
            await self._sender.type()
        return await self._conclude(await self._sender.send())

    async def follow(
        self, act: Callable[[], Awaitable[object]], *, replaces: bool = False
    ) -> TurnOutcome | None:
        """Wait for the answer that `act` causes. None if the page does nothing.

        With `replaces`, the answer takes the place of the last one.
        """
        report = await self._sender.follow(act, replaces=replaces)
        return await self._conclude(report) if report else None

    async def _conclude(self, report: Report) -> TurnOutcome:
        chat, question, page_log = self._chat, self._question, self._chat.tab.page_log
        if self._greeting and report["mayHoldGreeting"]:
            greeting = await self._greeting(report["pageAgeSeconds"])
            report |= await call(chat.frame, "disregard", greeting)
        steps = await call(chat.frame, "steps") if report["steps"] else []
        evidence = evidence_of(question, report, steps, page_log)
        fault = fault_in(question, report, evidence, page_log, chat.own)
        refused = report.get("fault", {}).get("status") == 401 or report["asksForLogin"]
        return TurnOutcome(
            evidence, fault, tuple(report["addresses"]), login_expired=bool(fault and refused)
        )
