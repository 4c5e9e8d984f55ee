"""Questions about the text that a page shows: is an answer in it, and does it tell of trouble?"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from harness.records.evidence import Evidence
from harness.text.markdown import document_of

_TROUBLE = re.compile(
    r"\b(\w*errors?|fail(s|ed|ure)?|wrong|problems?|trouble|issue|unable|unavailable|unreachable|"
    r"offline|disconnected|reconnecting|interrupted|incomplete|timed out|time-?out|oops|sorry|"
    r"(could ?n[o’']t|can ?n?[o’']t)|try again|not (sent|delivered|connected)|cut (off|short)|"
    r"no (internet|network|connection|response)|(lost|dropped|broke|closed).{0,20}connection|"
    r"(connection|stream).{0,20}(lost|dropped|broke|closed|ended))\b|"
    r"错误|失败|出错|异常|中断|断开|离线|无法|不可用|超时|抱歉|重连|重新连接|繁忙|故障|开小差|未能|连不上|网络.{0,4}(不|问题)|[请再].{0,4}试|出了.{0,2}问题",
    re.IGNORECASE,
)
_AT_WORK = re.compile(r"(…|\.\.\.)$")
_SHORTEST_BUTTON_NOTICE = 13
"""A button that only says "Try again" is there after good answers too."""
_SHORTEST_SENTENCE = 20
_HINT = re.compile(r"^\W*(retry|resend|try again|重试|重发|重新发送)\W*$", re.IGNORECASE)
_CONTEXT = 6
"""The letters beside a word by which it is known as a part of the answer."""


@dataclass(frozen=True)
class ShownLine:
    text: str
    place: Literal["text", "button", "sidebar", "error"] = "text"


def letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())


def conversation_text(lines: Iterable[ShownLine]) -> str:
    """Without a sidebar's titles of chats, and without suggested questions."""
    return "\n".join(line.text for line in lines if line.place in ("text", "error"))


def answer_pieces(evidence: Evidence) -> list[str]:
    """The answer, split wherever another rendering of it could have more or other characters."""
    pieces = []
    for block in document_of(evidence).blocks:
        if block.kind == "formula":
            continue
        edges = {0, len(block.text), *(at for s in block.spans for at in (s.start, s.end))}
        skipped = [span for span in block.spans if span.kind in ("citation", "formula")]
        for start, end in pairwise(sorted(edges)):
            if not any(span.start <= start < span.end for span in skipped):
                pieces += re.split(r"(?<=[.!?;。！？；\n])", block.text[start:end])
    return [piece.strip() for piece in pieces if letters(piece)]


def first_missing(pieces: Sequence[str], text: str) -> str | None:
    """The first piece that the text does not have in its place. None if it has them all."""
    held, position = letters(text), 0
    for piece in pieces:
        if (found := held.find(letters(piece), position)) < 0:
            return piece
        position = found + len(letters(piece))
    return None


def new_lines(
    now: Iterable[ShownLine], before: Iterable[ShownLine], question: str
) -> list[ShownLine]:
    """What the page has added, other than the question. Of a line that grew, the added part."""
    earlier = Counter(line.text for line in before)
    fresh = []
    for line in now:
        if earlier[line.text] > 0:
            earlier[line.text] -= 1
        else:
            fresh.append(line)
    gone = sorted(earlier.elements(), key=len, reverse=True)
    added = []
    for line in fresh:
        text = line.text.removeprefix(next((old for old in gone if line.text.startswith(old)), ""))
        for asked in filter(None, (" ".join(part.split()) for part in question.splitlines())):
            text = re.sub(rf"(?<![a-zA-Z]){re.escape(asked)}(?![a-zA-Z])", "", text)
        if letters(text):
            added.append(ShownLine(text.strip(), line.place))
    return added


def notice_in(lines: Iterable[ShownLine], sent: str = "") -> str | None:
    """The first line that tells the user that something went wrong.

    `sent` is what the server said before the fault. "Sorry about the problem" there is no notice.
    """
    answer = letters(sent)

    def is_notice(found: re.Match[str]) -> bool:
        before, after = letters(found.string[: found.start()]), letters(found.string[found.end() :])
        word = letters(found[0])
        return (before[-_CONTEXT:] + word if before else word + after[:_CONTEXT]) not in answer

    for line in lines:
        is_label = line.place == "button" and len(line.text) < _SHORTEST_BUTTON_NOTICE
        tells = not is_label and any(map(is_notice, _TROUBLE.finditer(line.text)))
        if line.place == "error" or tells:
            return line.text
    return None


def possible_notice_in(lines: Iterable[ShownLine], sent: str = "") -> str | None:
    """A sentence in words that we do not know, or a short label such as "Retry"."""
    for line in lines:
        is_long = len(line.text.encode()) >= _SHORTEST_SENTENCE and not _AT_WORK.search(line.text)
        is_sentence = line.place == "text" and is_long
        if (is_sentence or _HINT.search(line.text)) and letters(line.text) not in letters(sent):
            return line.text
    return None


def quoted(text: str, longest: int = 120) -> str:
    one_line = " ".join(text.split())
    return f'"{one_line}"' if len(one_line) <= longest else f'"{one_line[:longest]}…"'
