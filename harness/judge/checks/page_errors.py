"""`no_page_errors`: no uncaught exception, and no failed request to the chat's own origin."""

from harness.judge.checks.arguments import On
from harness.judge.wording import counted
from harness.records.checks import Check, Finding, Subject
from harness.records.errors import HarnessError


def _no_page_errors(_: bool, subject: Subject) -> Finding:
    errors = subject.evidence.page_errors
    if errors is None and subject.evidence.source != "browser":
        raise HarnessError("only a browser target has a page. Use `should` on this target.")
    if errors is None:
        raise HarnessError("this run did not record the page's errors. Run the case again.")
    if not errors:
        return Finding.of(True, "the page had no errors")
    distinct = "; ".join(dict.fromkeys(errors))
    return Finding.of(False, f"the page had {counted(len(errors), 'error')}: {distinct}")


no_page_errors = Check(On, _no_page_errors, negative=True)
