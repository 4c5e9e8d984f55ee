"""What each column of a dataset's table means."""

import logging
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from harness.records.checks import CHECKS
from harness.records.errors import did_you_mean
from harness.records.typos import likely_meant
from harness.suite.forms import CaseForm, ExpectationForm
from harness.suite.problems import Problems
from harness.suite.rows import Header
from harness.suite.validation_errors import keys_of

_log = logging.getLogger(__name__)

CASE_KEYS = keys_of(CaseForm)
EXPECTATION_KEYS = keys_of(ExpectationForm)
ASSERTION = "__expected"
"""The key of promptfoo's columns of assertions."""

_SPELLINGS = {
    "id": "case case_id test_id 编号 序号 用例编号",
    "question": "questions prompt query input user_input user_question 问题 提问 用户问题",
    "text": "expected expected_answer expected_output expected_response answer golden "
    "golden_answer ground_truth ground_truths reference reference_answer "
    "答案 期望答案 预期答案 标准答案 参考答案",
    "alternatives": "其他答案",
    "attach": "attachment attachments image images file files 附件 图片",
    "image": "golden_image",
    "tags": "tag category 标签 分类",
    "description": "描述",
    "contains": "包含 关键词",
    "not_contains": "不包含",
    "": "note notes comment comments remark remarks owner 备注 说明",
}
_KEYS = {spelling: key for key, others in _SPELLINGS.items() for spelling in others.split()}
_EVALUATION_GOLDENS = {"expected_output", "ground_truth", "ground_truths"}
_EVALUATION_NOTES = re.compile(
    r"answer|response|actual_output|(retrieval_|retrieved_|reference_)?contexts?|tools_called"
    r"|source_file|(additional_)?metadata|custom_column_key_values|name|synthesizer_name"
    r"|persona_name|query_(style|length)|evolution_type|episode_done"
)
"""Beside their goldens, DeepEval and Ragas keep an old answer and where a row came from."""
_PROMPTFOO_NOTES = re.compile(r"__(metadata\b.*|metric)")
_LABELS = ("question", "id", "description", "tags")
"""In a promptfoo table, any other column is a variable, even one that is called `language`."""
_ROW_NUMBERS = re.compile(r"unnamed_\d+|index|no")


@dataclass(frozen=True)
class Columns:
    mapped: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """A chain's `columns`: the table's own headings for each of our names."""

    @cached_property
    def _mapped_keys(self) -> dict[str, str]:
        return {_plain(h): key_of(name) for name, each in self.mapped.items() for h in each}

    @property
    def question_heading(self) -> str:
        """Quoted, for a message."""
        named = (each[0] for name, each in self.mapped.items() if key_of(name) == "question")
        return next((f'"{heading}"' for heading in named), '"question" or "问题"')

    def is_header(self, cells: list[str]) -> bool:
        if "question" in self._mapped_keys.values():
            return any(self._mapped_keys.get(_plain(cell)) == "question" for cell in cells)
        return "question" in map(key_of, cells)

    def keys(self, header: Header, problems: Problems) -> list[str]:
        """The key of each column, or "" for one that is not read."""
        keys = self._chosen(header, problems) if self.mapped else _by_heading(header, problems)
        _log.debug("%s: the columns %r are read as %r", header.path, header.headings, keys)
        first: dict[str, str] = {}
        for heading, key in zip(header.headings, keys, strict=True):
            if key in first and key not in ("", ASSERTION) and not self._joins(key):
                problems.add(
                    header.error(
                        f'two columns give "{key}": "{first[key]}" and "{heading}". Start one '
                        'heading with #, or choose one with "columns" in the chain.'
                    )
                )
            first.setdefault(key, heading)
        return keys

    def _joins(self, key: str) -> bool:
        return is_list(key) and any(key_of(n) == key and h[1:] for n, h in self.mapped.items())

    def _chosen(self, header: Header, problems: Problems) -> list[str]:
        present = set(map(_plain, header.headings))
        absent = [h for each in self.mapped.values() for h in each if _plain(h) not in present]
        for heading in absent if header.path.suffix.lower() != ".jsonl" else ():
            close = likely_meant(heading, header.headings)
            hint = f'Did you mean "{close}"?' if close else f"The headings found are {header}."
            problems.add(header.error(f'there is no column "{heading}". {hint}'))
        given = set(self._mapped_keys.values())

        def key(heading: str) -> str:
            usual = key_of(heading)
            if mapped := self._mapped_keys.get(_plain(heading)):
                return ASSERTION if usual == ASSERTION and mapped == "text" else mapped
            is_needed = usual == "question" and usual not in given
            return usual if is_needed or (usual == ASSERTION and "text" not in given) else ""

        return [key(heading) for heading in header.headings]


def is_list(key: str) -> bool:
    return key.rpartition(".")[2] in {
        *("alternatives", "attach", "mask", "tags", "buttons"),
        *("contains", "not_contains", "contains_any", "ocr_contains"),
    }


def key_of(heading: str) -> str:
    """Notes have the key "". `should contains`, in any spelling, is `should.contains`."""
    if (typed := heading.strip().casefold()).startswith(ASSERTION):
        return ASSERTION
    if typed.startswith("#") or _PROMPTFOO_NOTES.fullmatch(typed):
        return ""
    name = _plain(heading)
    level, _, check = name.partition("_")
    if level in ("must", "should") and check:
        return f"{level}.{check}"
    key = _KEYS.get(name, name)
    return f"must.{key}" if key in CHECKS.names() else key


def is_known(key: str) -> bool:
    level, _, check = key.partition(".")
    return check in CHECKS.names() if check else level in CASE_KEYS | EXPECTATION_KEYS


def suggestion_for(heading: str) -> str:
    if check := key_of(heading).partition(".")[2]:
        return did_you_mean(check, CHECKS.names())
    close = likely_meant(heading, [*_KEYS, *CASE_KEYS, *CHECKS.names()])
    return f'Did you mean "{close}"?' if close else ""


def _plain(heading: str) -> str:
    return re.sub(r"[\s._:：-]+", "_", heading.strip().casefold()).strip("_*")


def _by_heading(header: Header, problems: Problems) -> list[str]:
    names = set(map(_plain, header.headings))
    is_evaluation = bool(names & _EVALUATION_GOLDENS or {"user_input", "reference"} <= names)
    is_promptfoo = ASSERTION in map(key_of, header.headings) or "assert" in names
    keys, unknown = [], []
    for heading in header.headings:
        key, name = key_of(heading), _plain(heading)
        if _ROW_NUMBERS.fullmatch(name) or (is_evaluation and _EVALUATION_NOTES.fullmatch(name)):
            key = ""
        elif key not in ("", ASSERTION) and not (key in _LABELS if is_promptfoo else is_known(key)):
            unknown.append(heading)
            key = ""
        keys.append(key)
    for heading in unknown:
        hint = "" if is_promptfoo else suggestion_for(heading)
        problems.add(header.error(f'unknown column "{heading}". {hint}'.strip()))
    if unknown:
        problems.add(
            header.error(
                f"the headings found are {header}. "
                + 'For a promptfoo table, use "harness import". ' * is_promptfoo
                + 'Name the columns to read with "columns" in the chain, or start the heading of '
                "a note with #."
            )
        )
    return keys
