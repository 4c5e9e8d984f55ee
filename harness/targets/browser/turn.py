"""One turn in a browser, from typing the question to its evidence."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from harness.records.conversation import Question
from harness.records.errors import Fault
from harness.records.evidence import Evidence
from harness.targets.browser.chat_locator import ChatLocator
from harness.targets.browser.content import read_content
from harness.targets.browser.page_messages import TurnReport
from harness.targets.browser.page_scripts import call
from harness.targets.browser.reporting import evidence_of, fault_in, foreign_message_fault
from harness.targets.browser.sending import ChatHabits, Sender

__all__ = ["BrowserTurn", "ChatHabits", "TurnOutcome"]

Greeting = Callable[[float], Awaitable[list[str]]]
"""The texts that the page shows, in its first so many seconds, to a visitor who asks nothing."""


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
        self._habits = habits
        is_first = greeting is not None
        self._sender = Sender(chat, question, habits, is_first=is_first, look_again=look_again)

    async def ask(self, *, typed: bool = False) -> TurnOutcome:
        """Type the question unless it is `typed` already, send it, and wait for its answer."""
        if not typed and (foreign := await self._sender.type()):
            evidence = Evidence(prompt=self._question.text, uploads=self._question.uploads)
            return TurnOutcome(evidence, foreign_message_fault(foreign), foreign_message=foreign)
        return await self._conclude(await self._sender.send())

    async def follow(
        self, act: Callable[[], Awaitable[object]], *, replaces: bool = False
    ) -> TurnOutcome | None:
        """Wait for the answer that `act` causes. None if the page does nothing.

        With `replaces`, the answer takes the place of the last one.
        """
        report = await self._sender.follow(act, replaces=replaces)
        return await self._conclude(report) if report else None

    async def _conclude(self, report: TurnReport) -> TurnOutcome:
        chat, question, page_log = self._chat, self._question, self._chat.tab.page_log
        self._habits.longest_pause = max(self._habits.longest_pause, report.longest_pause_seconds)
        if report.guessed_answer:
            chat.report_misfit("answer")
        shown = report.content
        if self._greeting and report.may_hold_greeting:
            greeting = await self._greeting(report.page_age_seconds)
            shown = await call(chat.frame, "disregard", greeting)
        content = read_content(shown, await call(chat.frame, "steps") if shown["steps"] else [])
        fault = fault_in(question, report, content, page_log, chat.own)
        refused = report.asks_for_login or (report.problem and report.problem.status == 401)
        return TurnOutcome(
            evidence_of(question, report, content, page_log),
            fault,
            report.addresses,
            login_expired=bool(fault and refused),
            foreign_message=None if report.problem else report.foreign_message,
        )
