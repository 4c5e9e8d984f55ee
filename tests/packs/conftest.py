import pytest

from harness.judge.judge import Judge
from harness.records.evidence import Evidence
from harness.records.expectation import Expectation
from harness.records.settings import Settings


@pytest.fixture(scope="package")
def verdict_on(tmp_path_factory):
    """The real judge, on a reply to a generated item or to a loaded turn."""
    judge = Judge(Settings(), tmp_path_factory.mktemp("home"))

    def verdict_on(asked, reply):
        expect = getattr(asked, "expect", None) or Expectation(text=asked.golden, must=asked.must)
        evidence = Evidence(
            source="api",
            prompt=asked.question,
            answer=reply.text,
            tool_calls=reply.calls,
            ended_by="stop",
            end_confirmed=True,
        )
        return judge.judge(evidence, expect, {})

    return verdict_on
