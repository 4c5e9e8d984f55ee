"""A bot with no model. It answers from `script.yaml`, faults included."""

import asyncio
import json
import re
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import yaml
from PIL import Image, ImageChops, ImageStat

from harness.demo.bot import Attachment, Extras, Memory, Words
from harness.demo.help_centre import ARTICLES
from harness.demo.tools import ToolUse

HERE = Path(__file__).parent
WORD = re.compile(r"\s*(?:[!-~]+|\S{1,4})")
SECONDS_A_WORD = 0.02
SAME_PICTURE_BELOW = 3
"""Mean difference between thumbnails, of 255. Resizing and JPEG stay below it."""


@dataclass(frozen=True)
class Rule:
    hears: str
    says: str
    sees: str | None = None
    recalls: str = ""
    calls: dict[str, dict[str, str]] = field(default_factory=dict)
    cites: Sequence[str] = ()
    buttons: Sequence[str] = ()
    files: dict[str, str] = field(default_factory=dict)
    crashes_first: bool = False
    invisible: bool = False


class ScriptedBot:
    def __init__(self) -> None:
        script = yaml.safe_load((HERE / "script.yaml").read_bytes())
        self.greeting: str = script["greeting"]
        self._otherwise = Rule(hears="", says=script["otherwise"])
        self._rules = [Rule(**rule) for rule in script["rules"]]
        self._pictures = {path.name: _thumbnail(path) for path in (HERE / "chain").glob("*.png")}
        self._times_heard: Counter[str] = Counter()

    async def reply(
        self, question: str, attachments: list[Attachment], memory: Memory
    ) -> AsyncIterator[Words | ToolUse | Extras]:
        earlier = "\n".join(message["content"] for message in memory.messages)
        memory.messages.append({"role": "user", "content": question})
        rule, values = self._match(question, earlier, self._recognise(attachments))
        self._times_heard[rule.hears] += 1
        if rule.crashes_first and self._times_heard[rule.hears] % 2:
            await asyncio.sleep(0.2)
            raise RuntimeError("Planted fault: the handler crashed.")
        for name, arguments in rule.calls.items():
            filled = {key: value.format_map(values) for key, value in arguments.items()}
            use = memory.tools.call(name, json.dumps(filled, ensure_ascii=False))
            yield use
            values |= json.loads(use.result)
        for word in WORD.findall(values.get("error") or rule.says.format_map(values)):
            await asyncio.sleep(SECONDS_A_WORD)
            yield Words(word, rule.invisible)
        if rule.cites or rule.buttons or rule.files:
            sources = dict(ARTICLES[name] for name in rule.cites)
            yield Extras(sources, tuple(rule.buttons), rule.files)

    def _match(self, question: str, earlier: str, seen: set[str]) -> tuple[Rule, dict[str, str]]:
        for rule in self._rules:
            heard = re.search(rule.hears, question, re.IGNORECASE | re.DOTALL)
            recalled = re.search(rule.recalls, earlier, re.IGNORECASE)
            if heard and recalled and (rule.sees is None or rule.sees in seen):
                return rule, recalled.groupdict() | heard.groupdict()
        return self._otherwise, {}

    def _recognise(self, attachments: list[Attachment]) -> set[str]:
        """It cannot read, but it knows the demo's own pictures by sight."""
        sent = [_thumbnail(a.path) for a in attachments if a.media_type.startswith("image/")]
        return {
            name
            for name, known in self._pictures.items()
            for picture in sent
            if ImageStat.Stat(ImageChops.difference(known, picture)).mean[0] < SAME_PICTURE_BELOW
        }


def _thumbnail(path: Path) -> Image.Image:
    with Image.open(path) as image:
        return image.convert("L").resize((32, 32), Image.Resampling.BOX)
