import pytest

from harness.report import write_reports
from harness.store import History
from tests.report.samples import store_run


@pytest.fixture
def history(workspace):
    with History.open() as opened:
        yield opened


@pytest.fixture
def report(history, workspace):
    """Stores a run, and gives the folder of its reports."""

    def write(results, out="out", **fields):
        write_reports(history, store_run(history, results, **fields), workspace.folder / out)
        return workspace.folder / out

    return write
