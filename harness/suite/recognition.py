"""Whether a YAML file in someone's test folder is one of our chains."""

import logging
import re
from pathlib import Path
from typing import Any

from harness.records.errors import HarnessError
from harness.records.expectation import Expectation
from harness.suite.files import absolute
from harness.suite.folders import EXPECTATION_FILE
from harness.suite.forms import ChainForm
from harness.suite.parsed_file import ParsedFile
from harness.suite.rows import TABLE_SUFFIXES
from harness.suite.tables import read_table
from harness.suite.turns import ACTIONS
from harness.suite.validation_errors import keys_of
from harness.system.text_files import read_text

_log = logging.getLogger(__name__)

_CHAIN_KEY = re.compile(r'^(target|dataset|cases|steps) *:|"(dataset|cases|steps)" *:', re.M)
_CHAIN_TEXT = re.compile(r"(?m)^(?:target|cases) *:[\s\S]*\bquestion *:")


def looks_like_chain(path: Path, *, is_expected: bool = False) -> bool:
    """A chain with a mistake in it still counts, so that it fails and is not passed over.

    Less evidence is needed where the file's name or the command line says to expect a chain.
    """
    try:
        text = read_text(path)
    except HarnessError:
        return False
    if not _CHAIN_KEY.search(text):
        return False
    try:
        data = ParsedFile.of_text(path, text).mapping()
    except HarnessError:
        return is_expected or bool(_CHAIN_TEXT.search(text) and re.search(r"\bexpect *:", text))
    foreign = data.keys() - keys_of(ChainForm)
    signs = {
        "a case in our format": any(map(_is_case, _listed(data.get("cases")))),
        "a chat's address and questions": _has_address(data) and _has_questions_to_ask(data),
        "steps that ask": any(map(_is_ask_step, _listed(data.get("steps")))),
        "a dataset of ours": len(foreign) <= 1 and _has_dataset(data, path.parent),
        "only our keys": is_expected and len(foreign) <= 1,
    }
    found = [name for name, is_there in signs.items() if is_there]
    _log.debug("%s is %s", path, f"a chain: it has {found[0]}" if found else "no chain")
    return bool(found)


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _is_case(written: Any) -> bool:
    """A question alone is not enough: many other tools keep questions under `cases`."""
    if not isinstance(written, dict):
        return False
    expect = written.get("expect")
    is_ours = isinstance(expect, dict) and expect.keys() & keys_of(Expectation)
    has_outcome = is_ours or written.keys() & {"stop", "fault", "draft"}
    if has_outcome and written.keys() & {*ACTIONS, "attach"}:
        return True
    turns = [turn for turn in _listed(written.get("turns")) if isinstance(turn, dict)]
    has_controls = any(turn.keys() & {"click", "edit", "do"} for turn in turns)
    return any(map(_is_case, turns)) or (has_controls and "question" in turns[0])


def _is_ask_step(step: Any) -> bool:
    return step == "ask" or (isinstance(step, dict) and list(step) == ["ask"])


def _has_address(data: dict[str, Any]) -> bool:
    target = data.get("target")
    url = str(target.get("url") if isinstance(target, dict) else target)
    return bool(re.match(r"https?://|\$\{|localhost|[\w.-]+:\d", url))


def _has_questions_to_ask(data: dict[str, Any]) -> bool:
    cases = [case for case in _listed(data.get("cases")) if isinstance(case, dict)]
    return "dataset" in data or any(case.keys() & {"question", "turns"} for case in cases)


def _has_dataset(data: dict[str, Any], folder: Path) -> bool:
    for written in _listed(data.get("dataset")):
        if isinstance(written, dict):
            if "file" in written and "columns" in written:
                return True
        elif isinstance(written, str) and "\0" not in written and len(written) < 200:
            path = absolute(folder, Path(written))
            if any(path.glob(f"**/{EXPECTATION_FILE}")) or _is_table_of_cases(path):
                return True
    return False


def _is_table_of_cases(table: Path) -> bool:
    if table.suffix.lower() not in TABLE_SUFFIXES:
        return False
    try:
        return bool(read_table(table))
    except HarnessError:
        return False
