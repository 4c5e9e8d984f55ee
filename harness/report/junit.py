"""`junit.xml`. It holds a failure or an error exactly when the exit code is not 0."""

from collections import Counter
from collections.abc import Iterator
from typing import TextIO
from xml.etree.ElementTree import Element, SubElement, tostring

from harness.records.results import NEEDS_REVIEW, CaseResult
from harness.report.overview import Overview
from harness.report.wording import clipped, one_line
from harness.store import StatusRow
from harness.store.attempts import is_cached, shown_attempt, shown_turn
from harness.text.printable import printable

_SUITE = "chat-harness"


class Junit:
    def __init__(self, file: TextIO, overview: Overview) -> None:
        self._file = file
        self._overview = overview
        run = overview.run
        kinds = Counter(map(self._kind, overview.rows))
        totals = {
            "name": _SUITE,
            "tests": str(len(overview.rows) + bool(overview.shortfall)),
            "failures": str(kinds["failure"]),
            "errors": str(kinds["error"] + bool(overview.shortfall)),
            "time": f"{((run.ended_at or run.started_at) - run.started_at).total_seconds():.3f}",
        }
        started = run.started_at.isoformat(timespec="seconds")
        suite = {**totals, "skipped": str(kinds["skipped"]), "timestamp": started}
        file.write('<?xml version="1.0" encoding="utf-8"?>\n')
        file.write(_opening("testsuites", totals) + _opening("testsuite", suite))

    def add(self, row: StatusRow, result: CaseResult) -> None:
        case = Element(
            "testcase",
            classname=printable(row.key.chain),
            name=printable(self._overview.name_of(row.key)),
            time=f"{sum(attempt.seconds for attempt in result.attempts):.3f}",
        )
        if kind := self._kind(row):
            status = self._status(row)
            message = printable(one_line(f"{status}: {row.reason}" if row.reason else status, 500))
            outcome = SubElement(case, kind, message=message)
            if kind != "skipped":
                outcome.set("type", row.cause or row.status)
                outcome.text = printable(_details(result))
        if remarks := list(_remarks(result)):
            SubElement(case, "system-out").text = printable("\n".join(remarks))
        self._write(case)

    def finish(self) -> None:
        if shortfall := self._overview.shortfall:
            case = Element("testcase", classname=_SUITE, name="the whole run", time="0")
            SubElement(case, "error", message=printable(shortfall), type="incomplete")
            self._write(case)
        self._file.write("</testsuite>\n</testsuites>\n")

    def _status(self, row: StatusRow) -> str:
        if row.quarantined:
            return f"{row.status}, quarantined"
        is_known = self._overview.run.fail_on_new and self._overview.standing(row) == "known"
        return f"{row.status}, known" if is_known else row.status

    def _kind(self, row: StatusRow) -> str | None:
        if self._overview.sets_exit_code(row):
            return "error" if row.status == "error" else "failure"
        return "skipped" if row.status in (*NEEDS_REVIEW, "skipped") else None

    def _write(self, case: Element) -> None:
        self._file.write(tostring(case, encoding="unicode") + "\n")


def _opening(tag: str, attributes: dict[str, str]) -> str:
    return tostring(Element(tag, attributes), encoding="unicode").removesuffix(" />") + ">\n"


def _remarks(result: CaseResult) -> Iterator[str]:
    if result.status == "flaky":
        yield f"flaky: {len(result.attempts)} attempts"
    if is_cached(result):
        yield "cached: the answer came from the cache, so the chat was not asked"


def _details(result: CaseResult) -> str:
    lines = list(filter(None, [result.reason, result.case.description]))
    if turn := shown_turn(shown_attempt(result)):
        lines.append(f"Question: {turn.evidence.prompt}")
        lines += [f"Expected: {text}" for text in turn.expect.golden_texts]
        lines.append(f"Answer: {turn.evidence.answer}")
        lines += [f"{name}: {value}" for name, value in turn.evidence.response_headers.items()]
        lines += [
            f"{check.level} {check.name}: {check.detail}"
            for check in (turn.verdict.checks if turn.verdict else ())
            if not check.passed
        ]
    lines += [
        f"Attempt {attempt.number}: {attempt.cause or attempt.outcome} {one_line(attempt.reason)}"
        for attempt in result.attempts
    ]
    return "\n".join(clipped(line, 4000) for line in lines)
