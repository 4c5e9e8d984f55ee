import pytest

from harness.judge.judge import Judge
from harness.records.expectation import Expectation
from harness.records.settings import Settings


@pytest.fixture(scope="session")
def must(tmp_path_factory):
    """Judges with models that load only once."""
    judge = Judge(Settings(), tmp_path_factory.mktemp("home"))
    return lambda evidence, **checks: judge.judge(evidence, Expectation(must=checks), {})
