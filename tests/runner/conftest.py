import threading
import time

import pytest

from tests.chats import bot
from tests.targets.api.scripted_endpoint import serving, streamed, whole
from tests.workspace import NO_WAITING


class Chat:
    """The scripted bot behind an OpenAI-compatible endpoint, which counts what it is asked."""

    def __init__(self, endpoint):
        self.endpoint = endpoint
        self.asked = []
        self.most_at_once = 0
        self.down = False
        self._at_once = 0
        self._lock = threading.Lock()
        endpoint.respond = self._respond

    def go(self, *, down):
        self.down = down
        self.endpoint.models_status = 502 if down else 200

    def _respond(self, body):
        if self.down:
            return whole({}, 502)
        content = body["messages"][-1]["content"]
        question = content if isinstance(content, str) else content[-1]["text"]
        with self._lock:
            self.asked.append(question)
            self._at_once += 1
            self.most_at_once = max(self.most_at_once, self._at_once)
        try:
            time.sleep(0.02)
            return streamed(*(text for kind, text in bot.reply(question) if kind == "token"))
        except RuntimeError:
            return whole({}, 500)
        finally:
            with self._lock:
                self._at_once -= 1


@pytest.fixture
def chat(monkeypatch):
    monkeypatch.setattr(bot, "_times_asked", bot.Counter())
    with serving() as endpoint:
        yield Chat(endpoint)


@pytest.fixture
def write_chain(workspace, chat):
    """Each question, by its id, must be answered with "right"."""

    def write(questions, **more):
        workspace.write("retry_policy.yaml", NO_WAITING)
        cases = [
            {"id": name, "expect": {"must": {"contains": "right"}}}
            | (asked if isinstance(asked, dict) else {"question": asked})
            for name, asked in questions.items()
        ]
        target = {"url": chat.endpoint.url, "api": {"model": "bot"}} | more.pop("target", {})
        return workspace.write("chain.yaml", {"target": target, "cases": cases, **more})

    return write
