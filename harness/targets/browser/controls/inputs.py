"""Messages that are hard on a chat's input: empty, very long, composed, or full of markup."""

import asyncio
import re

from harness.records.conversation import Action, Question
from harness.records.errors import Fault
from harness.records.evidence import Evidence
from harness.targets.browser.controls.page_text import ShownLine, new_lines, quoted
from harness.targets.browser.controls.user import ChatUser, ControlFailed, passed
from harness.targets.browser.turn import TurnOutcome

_LONG_CHARACTERS = 10_000
_REACTION_SECONDS = 1.5
_ASKS_FOR_TEXT = re.compile(
    r"\b(empty|blank|required|enter|type)\b|为空|请输入|必填", re.IGNORECASE
)
_TOO_LONG = re.compile(
    r"too (long|large|many char)|\b(limit|maximum|max|exceeds?|shorte[nr])\b|\d+ ?/ ?[\d,]{3,}|"
    r"[过太]长|上限|最多|超[过出]",
    re.IGNORECASE,
)
_COMPOSING_KEY = 229
"""The key code with which a browser reports any key that an input method has taken."""


async def send_empty(user: ChatUser, action: Action) -> TurnOutcome:
    """The chat may ignore it, ask for a text, or answer. It may not break."""
    before, log = await user.lines(), user.tab.page_log
    field = await user.element("input")
    assert field
    await field.fill("")
    log.clear()

    async def send() -> None:
        if button := await user.element("enabledSubmit"):
            await user.press(button, "The send button")
        else:
            await field.press("Enter")

    question = Question("", (), action.timeout, action.max_tool_calls, action.in_flight)
    outcome = await user.turn(question, look_again=False).follow(send)
    added = new_lines(await user.lines(), before, "")
    said = "\n".join([*(line.text for line in added), *log.alerts])
    if log.exceptions:
        raise ControlFailed(f"An empty message made the page throw {quoted(log.exceptions[0])}.")
    if outcome and outcome.fault and not _ASKS_FOR_TEXT.search(said):
        raise _failure("An empty message was sent", outcome.fault)
    async with action.in_flight():
        await user.require_recovery("an empty message", "", action.timeout)
    detail = "The chat replied to an empty message." if said else "An empty message is not sent."
    return passed(action.name, detail, str(action), said)


async def send_long(user: ChatUser, action: Action) -> TurnOutcome:
    """The chat may answer, limit its input, or say that the message is too long."""
    state, before = await user.input_state(), await user.lines()
    text = _long_message(min((state and state["maxLength"]) or _LONG_CHARACTERS, _LONG_CHARACTERS))
    question = Question(text, (), action.timeout, action.max_tool_calls, action.in_flight)
    size = f"{len(text):,} characters"
    try:
        outcome = await user.turn(question).ask()
        if not (fault := outcome.fault):
            user.question = text
            user.answers.append(outcome.evidence)
            detail = f"The chat answered a message of {size}."
            return passed(action.name, detail, str(action), outcome.evidence.answer)
    except Fault as error:
        fault = error
    added = [line.text for line in new_lines(await user.lines(), before, text)]
    told = next(filter(_TOO_LONG.search, [*added, *user.tab.page_log.alerts]), None)
    if not told:
        raise _failure(f"A message of {size} got neither an answer nor a word of a limit", fault)
    async with action.in_flight():
        await user.require_recovery("a very long message", "", action.timeout)
    return passed(action.name, f"The chat refused {size}: {quoted(told)}.", str(action), told)


def _long_message(length: int) -> str:
    notes = (
        f"Note {number} is only here to fill the page." for number in range(1, length // 30 + 2)
    )
    return f"Please reply in one short sentence. {' '.join(notes)}"[:length].strip()


def _failure(what: str, fault: Fault) -> Exception:
    is_temporary = fault.cause in ("overload", "network")
    return fault if is_temporary else ControlFailed(f"{what}. {fault.detail}")


async def compose_with_input_method(user: ChatUser, text: str) -> None:
    """Type pinyin and choose its characters with Enter. A careless page sends on that Enter."""
    page = user.tab.page
    if not (page.context.browser and page.context.browser.browser_type.name == "chromium"):
        raise ControlFailed("An input method can be imitated only in Chromium.", "unsure")
    await user.call("compose")
    await user.call("focusInput")
    session, before, spelling = (
        await page.context.new_cdp_session(page),
        await user.lines(),
        "nihao",
    )
    for end in range(1, len(spelling) + 1):
        composing = {"text": spelling[:end], "selectionStart": end, "selectionEnd": end}
        await session.send("Input.imeSetComposition", composing)
    enter = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": _COMPOSING_KEY}
    await session.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", **enter})
    await session.send("Input.insertText", {"text": text})
    await session.detach()
    await asyncio.sleep(_REACTION_SECONDS)
    state, added = await user.input_state(), new_lines(await user.lines(), before, "")
    typed = state["text"] if state else ""
    if not typed.strip() or any(spelling in line.text for line in added):
        raise ControlFailed(
            "The Enter that chooses an input method's candidate sent the unfinished message. "
            "The page should ignore a keydown whose isComposing is true."
        )
    if typed.split() != text.split():
        raise ControlFailed(f"Typed through an input method, the text became {quoted(typed)}.")


async def require_shown_as_typed(user: ChatUser, evidence: Evidence) -> None:
    texts = {"question": evidence.prompt, "answer": evidence.answer}
    lines = [ShownLine(**line) for line in await user.call("linesBesideAnswer", texts) or ()]
    if problem := not_as_typed(evidence.prompt, lines):
        raise ControlFailed(problem, evidence=evidence)


def not_as_typed(question: str, lines: list[ShownLine]) -> str | None:
    """How the page has changed the question, if it has."""
    typed = [" ".join(line.split()) for line in question.splitlines() if line.strip()]
    shown = [line.text for line in lines if line.place != "sidebar"]
    for line in typed:
        if not any(line in each for each in shown):
            why = ", so its markup did not stay text" if re.search(r"<\w|&\w+;", line) else ""
            return f"The chat does not show the question as typed: {quoted(line)} is missing{why}."
    runs = (shown[start : start + len(typed)] for start in range(len(shown) - len(typed) + 1))
    if not any(all(map(str.__contains__, run, typed)) for run in runs):
        return f"The chat joins the {len(typed)} lines of the question: its line breaks are lost."
    return None
