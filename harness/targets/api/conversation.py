"""One conversation with the model: its history, and the rounds of tool calls in a turn."""

import asyncio
from collections.abc import Mapping, Sequence
from pathlib import Path

from pydantic import JsonValue

from harness.endpoints.reply import GrowingReply, ModelReply, too_long
from harness.endpoints.request import assistant_message, with_parameters
from harness.records.api import ScriptedTool
from harness.records.blob import Upload
from harness.records.conversation import Action, FetchRequest, Question
from harness.records.errors import Fault
from harness.records.evidence import Evidence
from harness.records.limits import MAX_ANSWER_CHARACTERS
from harness.records.target import TargetSpec
from harness.targets.api.attachments import content_of
from harness.targets.api.endpoint import Endpoint
from harness.targets.api.toolbox import Toolbox
from harness.targets.api.turn import GrowingTurn
from harness.targets.links import fetch_links

# A looping agent spends money, so it is stopped even where the case sets no limit.
DEFAULT_TOOL_LIMIT = 50
_STALL_SECONDS = 5


class ApiConversation:
    trace_file: Path | None = None

    def __init__(self, endpoint: Endpoint, spec: TargetSpec, tools: Sequence[ScriptedTool]) -> None:
        assert spec.api
        api = spec.api
        self._spec = spec
        self._endpoint = endpoint
        self._api = api
        self._toolbox = Toolbox(tools)
        self._history: list[JsonValue] = []
        if api.system:
            self._history.append({"role": "system", "content": api.system})

    async def ask(self, question: Question) -> Evidence:
        content = content_of(question.text, question.uploads)
        self._history.append({"role": "user", "content": content})
        turn = GrowingTurn(question, self._api.prices, self._spec.keep_headers)
        async with question.in_flight():
            try:
                async with asyncio.timeout(question.timeout):
                    return await self._rounds(turn)
            except TimeoutError:
                detail = f"the answer did not finish in {question.timeout:g} s"
                endless = turn.latest.is_growing(min(_STALL_SECONDS, question.timeout / 2))
                raise Fault("timeout", detail, turn.evidence(None), bad_answer=endless) from None
            except Fault as fault:
                raise fault.with_evidence(turn.evidence(None)) from fault

    async def _rounds(self, turn: GrowingTurn) -> Evidence:
        limit = turn.question.max_tool_calls
        limit = DEFAULT_TOOL_LIMIT if limit is None else limit
        offers_tools = bool(self._toolbox.declarations or self._api.parameters.get("tools"))
        while True:
            reply = await self._next_reply(turn)
            said = turn.add_reply(reply)
            if len(turn.answer) > MAX_ANSWER_CHARACTERS:
                raise too_long()
            self._history.append(assistant_message(said, reply, offers_tools=offers_tools))
            if not reply.calls:
                if not said:
                    raise Fault("app_error", "the turn ended with no answer")
                return turn.evidence("finish_reason" if reply.finish_reason else "end of reply")
            for call in reply.calls:
                stopped = len(turn.calls) >= limit
                result = "Error: too many tool calls." if stopped else self._toolbox.result_of(call)
                turn.add_call(call, None if stopped else result)
                self._history.append({"role": "tool", "tool_call_id": call.id, "content": result})
            if len(turn.calls) > limit:
                return turn.evidence("tool limit", at_tool_limit=True)

    async def _next_reply(self, turn: GrowingTurn) -> ModelReply:
        streams = self._api.parameters.get("stream", True)
        request: dict[str, JsonValue] = {
            "model": self._api.model,
            "messages": self._history,
            "tools": self._toolbox.declarations or None,
            "stream": True,
            "stream_options": {"include_usage": True} if streams else None,
        }
        growing = turn.latest = GrowingReply()
        try:
            return await self._endpoint.complete(
                with_parameters(request, self._api.parameters), growing
            )
        except (Fault, asyncio.CancelledError):
            turn.add_reply(growing.so_far())
            raise

    async def act(self, action: Action) -> Evidence:
        raise _needs_browser(action.name)

    async def fetch(self, evidence: Evidence, wanted: FetchRequest) -> Evidence:
        results = await fetch_links(wanted.links, wanted.include, self._spec)
        return evidence.model_copy(update={"link_results": results})

    async def open(self, url: str | None) -> None:
        if url is not None:
            raise _needs_browser("open")

    async def capture(self, regions: Mapping[str, str], mask: Sequence[str]) -> None:
        return None

    async def page_screenshot(self) -> None:
        return None

    async def look_at(self, selector: str) -> Evidence:
        raise _needs_browser("capture")

    async def wait_for(self, selector: str, timeout: float) -> None:
        raise _needs_browser("wait_for")

    async def click(self, selector: str) -> None:
        raise _needs_browser("click")

    async def fill(self, selector: str, text: str) -> None:
        raise _needs_browser("fill")

    async def press(self, selector: str | None, key: str) -> None:
        raise _needs_browser("press")

    async def upload(self, selector: str | None, uploads: Sequence[Upload]) -> None:
        raise _needs_browser("upload")


def _needs_browser(step: str) -> Fault:
    return Fault("setup", f'the step "{step}" needs a page, and an API has none. Remove the step.')
