"""From the page's report of a turn to evidence, or to the fault that it shows."""

from collections.abc import Sequence

from harness.records.conversation import Question
from harness.records.errors import Fault
from harness.records.evidence import Evidence
from harness.records.ui import Ui
from harness.targets.browser.content import Step, read_content
from harness.targets.browser.page_log import PageLog
from harness.targets.browser.sending import Report


def evidence_of(
    question: Question, report: Report, steps: Sequence[Step], page_log: PageLog
) -> Evidence:
    content = read_content(report, steps)
    return Evidence(
        prompt=question.text,
        uploads=question.uploads,
        answer=content.answer,
        document=content.document,
        messages=content.messages,
        tool_calls=content.tool_calls,
        ended_by=report.get("endedBy"),
        end_confirmed=report.get("confirmed", False),
        stopped_at_tool_limit=report.get("stoppedAtToolLimit", False),
        first_token_seconds=report["firstTokenSeconds"],
        seconds=report.get("seconds"),
        console_errors=tuple(page_log.console_errors),
        failed_requests=tuple(page_log.failed_requests),
    )


def fault_in(
    question: Question, report: Report, evidence: Evidence, page_log: PageLog, own: Ui
) -> Fault | None:
    answered = bool(evidence.answer or report["pictures"])
    if fault := report.get("fault"):
        return Fault(fault["cause"], fault["detail"], retry_after=page_log.retry_after)
    if evidence.stopped_at_tool_limit:
        return None
    if broken := page_log.broken.intersection(report["addresses"]):
        return Fault("network", f"The connection to {min(broken)} dropped during the answer.")
    if own.answer and report.get("unmatchedAnswer"):
        return Fault("setup", f'ui.answer: the chat replied, but nothing matches "{own.answer}".')
    if page_log.alerts and not answered:
        return Fault("app_error", f"The chat showed an error: {page_log.alerts[0]}")
    if not evidence.ended_by:
        what = "The answer did not end" if answered else "No answer came"
        still = f" The page still had {report['hold']}." if report["hold"] else ""
        return Fault("timeout", f"{what} in {question.timeout:g} s.{still}")
    if not answered:
        return _absence(report, evidence)
    opened = report["openedFiles"]
    ignored = [upload.name for upload in question.uploads if upload.name not in (opened or ())]
    if ignored and opened is not None:
        return Fault(
            "app_error", f"The chat answered without ever reading or sending {ignored[0]}."
        )
    return None


def _absence(report: Report, evidence: Evidence) -> Fault:
    if report["hidden"]:
        return Fault("not_visible", "The answer is on the page, but it is hidden.")
    if report.get("unmatchedAnswer"):
        return Fault("app_error", "The turn ended with no message. If it has one, set ui.answer.")
    after = " after its reasoning or tool steps" if evidence.messages else ""
    return Fault("app_error", f"The turn ended{after} with no answer.")
