"""One firing of a schedule: a `harness run` in a process of its own."""

import hashlib
import logging
import subprocess
import sys
import threading
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from harness.daily.alerts import announce_failure_to_start, last_announced
from harness.records.errors import HarnessError
from harness.records.settings.daily import Schedule
from harness.store import History
from harness.suite import load_settings
from harness.system.atomic import write_atomically
from harness.system.text_files import shown
from harness.text.printable import printable

log = logging.getLogger("harness.schedule")
_SECONDS_TO_END = 60


class ScheduledRun:
    def __init__(self, schedule: Schedule, history: History, stopping: threading.Event) -> None:
        self.schedule = schedule
        self.name = printable(" ".join(map(shown, schedule.chains)))
        identity = schedule.model_dump_json(exclude={"max_hours"})
        digest = hashlib.sha256(identity.encode()).hexdigest()[:16]
        self.mark_file = history.home / "schedules" / digest
        self._history = history
        self._stopping = stopping
        self._alerts = load_settings(self._folder).alerts

    @property
    def _folder(self) -> Path:
        first = self.schedule.chains[0]
        return first if first.is_dir() else first.parent

    def served_until(self) -> datetime | None:
        """No firing that was due up to this time is still owed."""
        try:
            return datetime.fromisoformat(self.mark_file.read_text(encoding="utf-8"))
        except (OSError, ValueError):
            return None

    def mark_served(self, until: datetime) -> None:
        try:
            write_atomically(self.mark_file, until.isoformat().encode())
        except HarnessError as error:
            log.warning("%s", error)

    def fire(self) -> None:
        if self._stopping.is_set():
            return
        before = self.served_until()
        self.mark_served(datetime.now(UTC))
        self._reload_alerts()
        announced = last_announced(self._history, self._alerts)
        log.info("%s: started", self.name)
        try:
            code = self._run()
            ending = f"was killed by signal {-code}" if code < 0 else f"ended with exit code {code}"
        except OSError as error:
            code, ending = 2, f"could not be launched: {error.strerror}"
        log.info("%s: %s", self.name, ending)
        if self._stopping.is_set():
            if code and before:
                self.mark_served(before)
            return
        # Firings that fell due meanwhile were skipped, and are not owed.
        self.mark_served(datetime.now(UTC))
        if code and last_announced(self._history, self._alerts) == announced:
            self._announce(self._reload_alerts() or f"The run {ending}. See the scheduler's log.")

    def _reload_alerts(self) -> str | None:
        """With a broken `harness.yaml`, the run cannot raise an alert. The last good one can."""
        try:
            self._alerts = load_settings(self._folder).alerts
        except (HarnessError, OSError) as error:
            return str(error)
        return None

    def _announce(self, message: str) -> None:
        chains = self.schedule.chains
        for problem in announce_failure_to_start(self._history, chains, message, self._alerts):
            log.warning("alert: %s", printable(problem))

    def _run(self) -> int:
        # -P keeps a folder of the user's that is named "harness" from being imported.
        command = [sys.executable, "-P", "-m", "harness", "run"]
        command += [*map(str, self.schedule.chains), *self.schedule.options]
        deadline = time.monotonic() + self.schedule.max_hours * 3600
        # In its own session, it gets one signal from us, and not Ctrl-C as well.
        with subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True) as run:
            while run.poll() is None and not self._stopping.wait(0.1):
                if time.monotonic() > deadline:
                    log.warning("%s: is past max_hours, and is being stopped", self.name)
                    break
            run.terminate()
            with suppress(subprocess.TimeoutExpired):
                run.wait(_SECONDS_TO_END)
            run.kill()
        return run.returncode
