"""Running schedules until told to stop."""

import logging
import signal
import threading
import time
from collections.abc import Sequence
from contextlib import ExitStack
from datetime import UTC, datetime

from apscheduler.events import EVENT_JOB_MAX_INSTANCES
from apscheduler.executors.pool import ThreadPoolExecutor
from apscheduler.schedulers.background import BackgroundScheduler
from apscheduler.triggers.base import BaseTrigger
from filelock import FileLock, Timeout

from harness.daily.cron import trigger_for
from harness.daily.firing import ScheduledRun, log
from harness.records.errors import HarnessError
from harness.records.settings.daily import Schedule
from harness.store import History


def run_schedules(schedules: Sequence[Schedule]) -> None:
    """Until Ctrl-C or SIGTERM. One run goes at a time, and a schedule never queues up twice."""
    triggers = {each: trigger_for(each.cron, each.timezone) for each in schedules}
    _log_to_stderr()
    stopping = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopping.set())
    scheduler = BackgroundScheduler(
        executors={"default": ThreadPoolExecutor(1)},
        job_defaults={"coalesce": True, "max_instances": 1, "misfire_grace_time": None},
        timezone=UTC,
    )
    scheduler.add_listener(
        lambda _: log.warning("a firing was skipped, as the last one has not ended"),
        EVENT_JOB_MAX_INSTANCES,
    )
    with History.open() as history, ExitStack() as locks:
        for schedule, trigger in triggers.items():
            job = ScheduledRun(schedule, history, stopping)
            locks.enter_context(_claimed(job))
            scheduler.add_job(job.fire, trigger, next_run_time=_first_firing(job, trigger))
        scheduler.start()
        while not stopping.is_set():
            time.sleep(0.5)
            # The scheduler's own timer stands still while the machine sleeps.
            scheduler.wakeup()
        log.info("stopping")
        scheduler.shutdown()


def _first_firing(job: ScheduledRun, trigger: BaseTrigger) -> datetime:
    now = datetime.now(UTC)
    served = job.served_until()
    if served is None or served > now:
        job.mark_served(served := now)
    due: datetime = trigger.get_next_fire_time(None, served)
    if due < now:
        log.info("%s: catching up on the run of %s", job.name, f"{due:%a %Y-%m-%d %H:%M:%S %Z}")
        return now
    log.info("%s: first run at %s", job.name, f"{due:%a %Y-%m-%d %H:%M:%S %Z}")
    return due


def _claimed(job: ScheduledRun) -> ExitStack:
    lock = FileLock(job.mark_file.with_suffix(".lock"), blocking=False)
    held = ExitStack()
    try:
        held.enter_context(lock)
    except Timeout:
        raise HarnessError(
            f'{job.name}: another "harness schedule" already runs this schedule. Stop that first.'
        ) from None
    return held


def _log_to_stderr() -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    log.setLevel(logging.INFO)
    logging.getLogger("apscheduler").setLevel(logging.ERROR)
    # Their messages hold webhook addresses.
    for library in ("apprise", "httpx", "urllib3"):
        logging.getLogger(library).setLevel(logging.CRITICAL)
