import signal
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from itertools import pairwise

import psutil
import pytest

from tests.runner.conftest import chat, write_chain
from tests.workspace import wait_until

pytestmark = pytest.mark.slow

__all__ = ["chat", "write_chain"]
EVERY_SECOND = "* * * * * *"


@contextmanager
def scheduling(workspace, *arguments):
    process = workspace.start("schedule", *arguments)
    try:
        yield process
    finally:
        process.send_signal(signal.SIGTERM)
        output, _ = process.communicate(timeout=120)
    assert process.returncode == 0, output


def read_until(process, text):
    assert any(text in line for line in process.stdout), f"it ended before saying {text!r}"


def configure(workspace, hooks, **schedule):
    settings = {
        "schedules": [{"cron": EVERY_SECOND, "chains": "chain.yaml", **schedule}],
        "alerts": {"urls": f"{hooks.url}/hook", "heartbeat": f"{hooks.url}/beat"},
    }
    workspace.write("harness.yaml", settings)


def test_it_fires_again_and_again_and_alerts_only_on_a_change(
    workspace, write_chain, hooks, history
):
    write_chain({"total": "say wrong"})
    configure(workspace, hooks, timezone="Asia/Shanghai", options="--label 'every night'")
    with scheduling(workspace):
        wait_until(lambda: len(hooks.got["/beat"]) >= 2)
        assert hooks.events() == [["new_failure"]]
        workspace.write("harness.yaml", "alerts: [")
        wait_until(lambda: len(hooks.events()) == 2)
        write_chain({"total": "say right"})
        configure(workspace, hooks)
        wait_until(lambda: len(hooks.events()) == 3)
    assert hooks.events() == [["new_failure"], ["could_not_start"], ["recovery"]]
    assert "harness.yaml" in hooks.got["/hook"][1]["detail"]
    runs = history.runs()
    assert {run.label for run in runs} == {"every night"}
    assert all(earlier.ended_at <= later.started_at for later, earlier in pairwise(runs))


def test_a_killed_run_is_announced_and_a_stopped_one_ends_in_order(
    workspace, write_chain, chat, hooks, history
):
    write_chain({"total": "hang"})
    configure(workspace, hooks)
    with scheduling(workspace) as process:
        wait_until(lambda: chat.asked)
        (run,) = psutil.Process(process.pid).children()
        run.kill()
        wait_until(lambda: len(chat.asked) == 2)
        (run,) = psutil.Process(process.pid).children()
    assert "killed by signal 9" in hooks.got["/hook"][0]["detail"]
    assert (history.run("latest").state, run.is_running()) == ("partial", False)


def test_a_run_that_never_ends_is_stopped(workspace, write_chain, hooks):
    write_chain({"total": "hang"})
    configure(workspace, hooks, max_hours=0.0001)
    with scheduling(workspace) as process:
        read_until(process, "past max_hours")
        wait_until(hooks.events)


def test_many_missed_runs_are_made_up_once(workspace, write_chain, history):
    write_chain({"total": "say right"})
    monthly = ("chain.yaml", "--cron", f"0 0 {(datetime.now(UTC).day + 13) % 28 + 1} * *")
    with scheduling(workspace, *monthly) as process:
        read_until(process, "first run at")
        second = workspace.harness("schedule", *monthly)
        assert (second.code, "already runs" in second.output) == (2, True)
    assert history.runs() == []
    (mark,) = (path for path in (history.home / "schedules").iterdir() if not path.suffix)
    mark.write_text((datetime.now(UTC) - timedelta(days=200)).isoformat())
    with scheduling(workspace, *monthly) as process:
        read_until(process, "ended with exit code 0")
    with scheduling(workspace, *monthly) as process:
        read_until(process, "first run at")
    assert len(history.runs()) == 1


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ([], "nothing to run"),
        (["chain.yaml"], "--cron"),
        (["chain.yml", "--cron", "@daily"], "does not exist"),
        (["chain.yaml", "--cron", "@daily", "--options", "--tga x"], "--tga"),
    ],
)
def test_mistakes_are_refused_at_once(workspace, arguments, complaint):
    workspace.write("chain.yaml", "")
    finished = workspace.harness("schedule", *arguments)
    assert (finished.code, complaint in finished.output) == (2, True)
