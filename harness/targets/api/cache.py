"""Replies kept from earlier runs, found by the content of their request."""

import hashlib
import json
from pathlib import Path

from harness.endpoints.reply import ModelReply
from harness.records.secrets import SECRET_NAME, Secrets
from harness.records.target import TargetSpec
from harness.system.atomic import write_atomically


class AnswerCache:
    """It stands in for the first asking only: a retry or a repeat must reach the model."""

    def __init__(self, folder: Path, spec: TargetSpec, secrets: Secrets) -> None:
        self._folder = folder
        self._asked: set[Path] = set()
        public = {k: v for k, v in spec.headers.items() if not SECRET_NAME.search(k)}
        self._address = json.dumps([spec.url, public], sort_keys=True).encode()
        self._secrets = secrets

    def take(self, request: bytes) -> ModelReply | None:
        file = self._file(request)
        if file in self._asked:
            return None
        self._asked.add(file)
        reply = _load(file)
        return reply and reply.model_copy(update={"cached": True})

    def keep(self, request: bytes, reply: ModelReply) -> None:
        """The first reply stays, so that a lucky retry never becomes the next run's first try."""
        file = self._file(request)
        is_empty = not reply.content.strip() and not reply.calls
        if is_empty or self._is_private(reply) or _load(file):
            return
        write_atomically(file, reply.model_dump_json().encode(), private=True)

    def _is_private(self, reply: ModelReply) -> bool:
        """A reply is kept before any check has run, and so before anything is masked."""
        from harness.text.personal_data import personal_values

        texts = [reply.content, reply.reasoning, *(call.arguments for call in reply.calls)]
        return self._secrets.mask(reply) != reply or any(map(personal_values, texts))

    def _file(self, request: bytes) -> Path:
        return self._folder / f"{hashlib.sha256(self._address + request).hexdigest()}.json"


def _load(file: Path) -> ModelReply | None:
    try:
        return ModelReply.model_validate_json(file.read_bytes())
    except (OSError, ValueError):
        return None
