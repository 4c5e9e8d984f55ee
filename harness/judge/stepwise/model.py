"""The endpoint of the judging model."""

import json
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import httpx
from pydantic import BaseModel, Field, JsonValue, ValidationError

from harness.judge.wording import one_line
from harness.records.api import bearer, endpoint_url, with_parameters
from harness.records.errors import HarnessError
from harness.records.secrets import Secrets
from harness.records.settings.llm_judge import LlmJudgeSettings

_BUSY = (429, 500, 502, 503, 529)
_PAUSES = (1, 4)
_MAX_REPLY_BYTES = 2**20
_TEMPERATURE = 0.7
_CONNECT_SECONDS = 10


class _Message(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _Message


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)


class Model:
    def __init__(self, settings: LlmJudgeSettings) -> None:
        self._settings = settings
        headers = {"content-type": "application/json", **bearer(settings.key)}
        self._client = httpx.Client(headers=headers)

    def ask(
        self,
        instructions: str,
        text: str,
        images: Sequence[JsonValue],
        seeds: range,
        deadline: float,
    ) -> list[str]:
        """One reply for each seed. Raises `TimeoutError` at the deadline."""
        content: JsonValue = [*images, {"type": "text", "text": text}] if images else text
        request: dict[str, JsonValue] = {
            "model": self._settings.model,
            "messages": [
                {"role": "system", "content": instructions},
                {"role": "user", "content": content},
            ],
            "temperature": _TEMPERATURE,
        }
        bodies = [with_parameters(request | {"seed": s}, self._settings.parameters) for s in seeds]
        with ThreadPoolExecutor(len(bodies)) as threads:
            return list(threads.map(lambda body: self._complete(body, deadline), bodies))

    def _complete(self, request: dict[str, JsonValue], deadline: float) -> str:
        status, body = self._post(request, deadline)
        for pause in _PAUSES:
            if status in _BUSY and time.monotonic() + pause < deadline:
                time.sleep(pause)
                status, body = self._post(request, deadline)
        if status != 200:
            raise self._error(f"answered HTTP {status}: {body.decode(errors='replace')}")
        try:
            content = _Completion.model_validate_json(body).choices[0].message.content
        except ValidationError as error:
            raise self._error("did not send a chat completion") from error
        return content or ""

    def _post(self, request: dict[str, JsonValue], deadline: float) -> tuple[int, bytes]:
        content, body = json.dumps(request).encode(), bytearray()
        try:
            url = endpoint_url(self._settings.url)
            left = httpx.Timeout(_seconds_until(deadline), connect=_CONNECT_SECONDS)
            with self._client.stream("POST", url, content=content, timeout=left) as response:
                for received in response.iter_bytes():
                    _seconds_until(deadline)
                    body += received
                    if len(body) > _MAX_REPLY_BYTES:
                        raise self._error("sent a reply of more than 1 MB")
        except (httpx.ReadTimeout, httpx.WriteTimeout) as error:
            raise TimeoutError from error
        except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
            raise self._error(f"cannot be reached: {error}") from error
        return response.status_code, bytes(body)

    def _error(self, what: str) -> HarnessError:
        said = one_line(Secrets({self._settings.key or "": "***"}).mask(what), 200).rstrip(".")
        return HarnessError(f"the judging model {said}. Check llm_judge in harness.yaml.")


def _seconds_until(deadline: float) -> float:
    if (left := deadline - time.monotonic()) <= 0:
        raise TimeoutError
    return left
