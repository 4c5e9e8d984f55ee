"""Chains as pytest tests. pytest loads this on every start, so the rest is imported on use."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from harness.api import RunResult
    from harness.records.case import Case, CaseKey
    from harness.records.chain import Chain
    from harness.runner.options import RunOptions
    from harness.store import History

_OPTIONS = {
    "url": "the chat's address, in place of the chains' own",
    "out": "a folder for report.html, junit.xml and results.json",
    "concurrency": "questions in flight at once",
    "retry_policy": "a retry policy file",
    "ocr": "local, docker or off",
    "label": "a name for the run, such as the model's version",
    "fail_on": "the statuses that fail a test, with commas, or new",
}
_NAMED_AS_TEST = re.compile(r"(test_.*|(.*\.)?chain)\.ya?ml", re.I)
_NAMED_AS_CHAIN = re.compile(r"(.*\.)?chain\.ya?ml", re.I)
_FAILING = pytest.StashKey["dict[str, set[CaseKey]]"]()
_RESULT = pytest.StashKey["RunResult | Exception"]()


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("harness", "chat-harness chains")
    for name, meaning in _OPTIONS.items():
        group.addoption(f"--harness-{name.replace('_', '-')}", help=meaning)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> "ChainFile | None":
    """A plain `pytest` asks a chat only for chains that are named as tests."""
    if file_path.suffix.lower() not in (".yaml", ".yml"):
        return None
    has_arguments = parent.config.args_source == pytest.Config.ArgsSource.ARGS
    is_named = has_arguments and parent.session.isinitpath(file_path)
    is_in_named_folder = has_arguments and parent.session.isinitpath(file_path.parent)
    if not (is_named or is_in_named_folder or _NAMED_AS_TEST.fullmatch(file_path.name)):
        return None
    from harness.suite.recognition import looks_like_chain

    is_expected = is_named or bool(_NAMED_AS_CHAIN.fullmatch(file_path.name))
    if looks_like_chain(file_path, is_expected=is_expected):
        return ChainFile.from_parent(parent, path=file_path)
    return None


def pytest_configure(config: pytest.Config) -> None:
    """If collection fails, an earlier run's green reports must not stand for this one."""
    if (out := config.getoption("harness_out")) and not config.getoption("collectonly"):
        from harness.records.errors import HarnessError
        from harness.runner.session import clear_reports

        try:
            clear_reports(Path(out))
        except HarnessError as error:
            raise pytest.UsageError(str(error)) from None


def pytest_terminal_summary(terminalreporter: Any, config: pytest.Config) -> None:
    if folder := getattr(config.stash.get(_RESULT, None), "folder", None):
        terminalreporter.write_line(f"harness report: {folder / 'report.html'}")


def _options(config: pytest.Config) -> "RunOptions":
    from harness.runner.options import read_options

    return read_options({name: config.getoption(f"harness_{name}") for name in _OPTIONS})


class ChainFile(pytest.File):
    def collect(self) -> Iterator["CaseItem"]:
        from harness.records.errors import HarnessError
        from harness.suite import load_chain

        try:
            chain = load_chain(self.path, _options(self.config).overrides)
        except HarnessError as error:
            raise self.CollectError(str(error)) from None
        for case in chain.cases:
            name = f"{case.key} on {case.key.target}" if len(chain.targets) > 1 else str(case.key)
            yield CaseItem.from_parent(self, name=name, chain=chain, case=case)


class CaseItem(pytest.Item):
    def __init__(self, *, chain: "Chain", case: "Case", **node: Any) -> None:
        super().__init__(**node)
        self.chain = chain
        self.case = case
        self.extra_keyword_matches.update(case.tags)
        if case.skip:
            self.add_marker(pytest.mark.skip(reason=case.skip))

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name

    def runtest(self) -> None:
        from harness.records.results import NEEDS_REVIEW
        from harness.store import History
        from harness.text.printable import printable

        ran = self._run()
        if isinstance(ran, Exception):
            pytest.fail(printable(str(ran)), pytrace=False)
        with History.open(ran.home) as history:
            result = history.result(ran.run.id, self.case.key)
            failing = self._failing_keys(history, ran.run.id)
        if result is None:
            pytest.exit(f"the run is partial: {ran.run.note}", pytest.ExitCode.INTERRUPTED)
        self.user_properties.append(("harness_status", result.status))
        message = printable(f"{result.status} ({result.cause}): {result.reason}")
        if self.case.key in failing:
            pytest.fail(message, pytrace=False)
        if result.status in (*NEEDS_REVIEW, *ran.run.fail_on):
            pytest.xfail(f"quarantined; {message}" if result.quarantined else message)

    def _failing_keys(self, history: "History", run_id: str) -> "set[CaseKey]":
        """The cases that give `harness run` its exit code, and those that were never tested."""
        from harness.report.overview import Overview

        by_run = self.config.stash.setdefault(_FAILING, {})
        if run_id not in by_run:
            overview = Overview.of(history, run_id)
            by_run[run_id] = {
                row.key
                for row in overview.rows
                if overview.sets_exit_code(row) or (row.status == "error" and overview.shortfall)
            }
        return by_run[run_id]

    def _run(self) -> "RunResult | Exception":
        """The first test runs all selected cases at once. An xdist worker knows only its next."""
        if hasattr(self.config, "workerinput"):
            return _run_items([self], self.config)
        if _RESULT not in self.config.stash:
            items = [item for item in self.session.items if isinstance(item, CaseItem)]
            self.config.stash[_RESULT] = _run_items(items, self.config)
        return self.config.stash[_RESULT]


def _run_items(items: list[CaseItem], config: pytest.Config) -> "RunResult | Exception":
    from harness.api import run_chains
    from harness.records.errors import HarnessError
    from harness.runner.listener import Listener
    from harness.suite.discovery import refuse_doubled_names

    chains = {item.path: item.chain for item in items}
    narrowed = [
        replace(chain, cases=tuple(item.case for item in items if item.path == path))
        for path, chain in chains.items()
    ]
    options = _options(config)
    if options.out and hasattr(config, "workerinput"):
        return HarnessError("--harness-out needs one run. Leave out -n: cases run at once anyway.")
    try:
        refuse_doubled_names(narrowed)
        return run_chains(narrowed, options, Listener())
    except HarnessError as error:
        return error
