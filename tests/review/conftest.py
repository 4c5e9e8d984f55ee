import pytest

from harness.store import History


@pytest.fixture
def history(tmp_path, monkeypatch):
    """The default history of a project folder, which is the current one."""
    (tmp_path / "project").mkdir()
    monkeypatch.chdir(tmp_path / "project")
    monkeypatch.delenv("HARNESS_HOME", raising=False)
    monkeypatch.setenv("HARNESS_REVIEWER", "qa")
    with History.open() as opened:
        yield opened
