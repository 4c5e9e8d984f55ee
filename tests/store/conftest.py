import pytest

from harness.store import History


@pytest.fixture
def history(tmp_path):
    with History.open(tmp_path / "home") as opened:
        yield opened
