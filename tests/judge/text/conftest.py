import pytest

from harness.judge.text import TextJudge
from harness.records.settings import Settings


@pytest.fixture(scope="session")
def text_judge(tmp_path_factory):
    return TextJudge(Settings(), tmp_path_factory.mktemp("home"))
