"""A text file with one question a line, and how to tell it from other documents."""

import logging
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from harness.records.errors import HarnessError
from harness.records.limits import MAX_CASES
from harness.suite.columns import is_known, key_of
from harness.suite.rows import clipped
from harness.system.text_files import read_text, shown

_log = logging.getLogger(__name__)

_OTHER_SUFFIXES = {
    **dict.fromkeys((".yaml", ".yml", ".json"), 'For another tool\'s tests, use "harness import".'),
    **dict.fromkeys((".xls", ".ods", ".numbers"), "Save it as .xlsx or .csv."),
    **dict.fromkeys(
        (".pdf", ".doc", ".docx", ".rtf", ".odt", ".pptx", ".html", ".htm", ".xml", ".py", ".js"),
        "Copy its questions into a text file, one on each line.",
    ),
}
_COMMENT = re.compile(r"#+(\s|$)")
_MARKER = re.compile(
    r"(?:[-*•]\s+|\d{1,5}[.)]\s+|\d{1,5}(?:、|．(?!\d))|(?:Q\d*|Question|问题?)[:：])\s*"
)
_MARKUP = re.compile(
    r"""```.*|[-=*_]{3,}|\|.*\||</?[a-zA-Z!?][^>]*>(.*>)?|[\[\]{}(),;]+|[\[{].*["\]}][,\]}]?
    |"[\w$-]+"\s*:.*|(-\s+)?[a-z_]+:(\s+\S+)?|\#(me|bot)|!\[.*\]\(.*\)""",
    re.VERBOSE,
)
_ANSWER_LABEL = re.compile(r"(A\d*|Ans|Answer|Bot|Assistant|Agent|答案?|回答|客服)\s*[:：]", re.I)
_ASKS = re.compile(
    r"[?？]|[吗呢么]\W*$|什么|怎[么样]|如何|多少|多久|哪|是否|能否|^请|帮我"
    r"|^(what|how|why|when|where|who|which|can|could|do|does|is|are|please)\b",
    re.I,
)
_SPEAKS_AS_USER = re.compile(r"\b(I|[Mm]y|me)\b|我(?!们)")
_SENTENCE_END = re.compile(r"[.!](?=\s+[A-Z]|$)|[。！]")


@dataclass(frozen=True)
class QuestionLine:
    number: int
    typed: str

    @property
    def text(self) -> str:
        """Without the bullet or the number of a list."""
        marker = _MARKER.match(self.typed)
        return self.typed[marker.end() :] or self.typed if marker else self.typed

    @property
    def is_statement(self) -> bool:
        return not (_ASKS.search(self.text) or _SPEAKS_AS_USER.search(self.text))

    @property
    def sentences(self) -> int:
        return len(_SENTENCE_END.findall(self.text))


_Lines = Sequence[QuestionLine]


def _if_share(found: _Lines, lines: _Lines, share: float, at_least: int = 1) -> _Lines:
    return found if len(found) >= max(at_least, share * len(lines)) else ()


def _markup(lines: _Lines) -> _Lines:
    """One such line among many may be a question about code."""
    found = [line for line in lines if _MARKUP.fullmatch(line.typed)]
    is_fenced = any(line.typed.startswith("```") for line in found)
    return found if is_fenced else _if_share(found, lines, 0.15, min(2, len(lines)))


def _table_header(lines: _Lines) -> _Lines:
    keys = [key_of(cell.strip('" ')) for cell in re.split(r"[,;\t|]", lines[0].typed)]
    return lines[:1] if "question" in keys and sum(map(is_known, keys)) > 1 else ()


def _labelled_answers(lines: _Lines) -> _Lines:
    return _if_share([line for line in lines if _ANSWER_LABEL.match(line.typed)], lines, 0.1)


def _answers_after_questions(lines: _Lines) -> _Lines:
    followers = [after for line, after in pairwise(lines) if line.text.endswith(("?", "？"))]
    answers = [line for line in followers if line.is_statement and line.sentences]
    return _if_share(answers, followers, 0.9, 3) if 4 * len(answers) >= len(lines) else ()


def _wrapped_sentences(lines: _Lines) -> _Lines:
    return _if_share(
        [
            after
            for line, after in pairwise(lines)
            if after.number == line.number + 1
            and len(line.typed) > 55
            and (line.typed[-1].isalpha() or line.typed[-1] == ",")
            and after.typed[0].islower()
            and "?" not in after.typed
            and "." in after.typed
        ],
        lines,
        0.1,
        2,
    )


def _paragraphs(lines: _Lines) -> _Lines:
    long = [line for line in lines if line.sentences > 1 and len(line.text.encode()) > 80]
    is_mostly_told = 3 * sum(line.is_statement for line in lines) >= 2 * len(lines)
    return _if_share([line for line in long if line.is_statement and is_mostly_told], lines, 0.3)


_SIGNS: dict[str, Callable[[_Lines], _Lines]] = {
    "markup or data": _markup,
    "the header of a table. Give the file the suffix .csv": _table_header,
    "an answer": _labelled_answers,
    "the answer to the line above": _answers_after_questions,
    "the rest of a sentence": _wrapped_sentences,
    "a paragraph of a document": _paragraphs,
}
"""What a line looks like, and the lines that show it if they are enough to refuse the file."""


def read_questions(path: Path) -> list[QuestionLine]:
    """Each question once. Empty lines, `# comments` and a heading are left out."""
    if advice := _OTHER_SUFFIXES.get(path.suffix.lower()):
        raise HarnessError(f"{shown(path)}: is not a list of questions. {advice}")
    typed = [(n, text.strip()) for n, text in enumerate(read_text(path).split("\n"), 1) if text]
    if len(typed) > MAX_CASES:
        raise HarnessError(f"{shown(path)}: is past the limit of {MAX_CASES:,} cases. Split it.")
    lines = [QuestionLine(n, text) for n, text in typed if text and not _COMMENT.match(text)]
    if lines and key_of(lines[0].typed) == "question":
        del lines[0]
    if not lines:
        raise HarnessError(f"{shown(path)}: holds no questions. Write one on each line.")
    signs = dict(_SIGNS)
    if path.suffix.lower() in (".md", ".markdown", ".rst") or any(t[:3] == "## " for _, t in typed):
        signs["a document's text"] = lambda all_: _if_share(
            [line for line in all_ if line.is_statement and line.sentences], all_, 0.5
        )
    for name, sign in signs.items():
        if found := sign(lines):
            _log.debug("%s is no list of questions: %d lines are %s", path, len(found), name)
            raise HarnessError(
                f"{shown(path)}:{found[0].number}: this is not a list of questions: "
                f'"{clipped(found[0].typed)}" looks like {name}. Write one question on each line, '
                'or put them in a table under the heading "question".'
            )
    return list({line.text: line for line in lines}.values())
