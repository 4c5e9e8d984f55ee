"""Reading captures with one OCR worker, which all callers share."""

import asyncio
import threading
from functools import partial
from pathlib import Path

from harness.ocr.models import describe, find_models
from harness.ocr.reading import reading_from, request_for
from harness.ocr.worker.wire import Message, pack, unpack
from harness.records.capture import Capture, Reading
from harness.records.errors import HarnessError, Interrupted
from harness.records.settings.ocr import OcrSettings
from harness.system.worker import Supervisor, Worker, WorkerDied, WorkerProcess
from harness.text.printable import printable

_TRIES = 3


class Ocr:
    def __init__(self, settings: OcrSettings) -> None:
        self.models: dict[str, str] = {}
        """The models in use, once started."""
        self._settings = settings
        self._folder = Path()
        self._launch = self._launch_locally
        self._supervisor = Supervisor(lambda: self._launch(), _TRIES)
        self._closed = threading.Event()

    async def start(self) -> None:
        """Start the worker, which then loads its models while the caller goes on."""
        try:
            await asyncio.to_thread(self._start)
        except BaseException:
            await self.close()
            raise

    async def read(self, capture: Capture) -> Reading:
        if not capture.lines and not capture.pictures:
            return Reading(text="")
        request = pack(request_for(capture), capture.screenshot.data)
        # Only a worker that hangs comes near this, however busy the machine.
        seconds = 120 + 2 * len(capture.lines) + 300 * len(capture.pictures)
        try:
            reply = await self._supervisor.ask(
                partial(_exchange, request), seconds, slow=bool(capture.pictures)
            )
        except WorkerDied as error:
            why = printable(str(error))
            raise Interrupted(f"The OCR worker died {_TRIES} times on one answer: {why}") from error
        except TimeoutError:
            raise Interrupted(f"The OCR worker took over {seconds} s on one answer") from None
        if "bad_model" in reply:
            raise HarnessError(
                f"{self._folder}: {reply['bad_model']}. Set HARNESS_OCR_MODELS to a folder of "
                "PaddleOCR models in ONNX format, or run with --ocr off."
            )
        return reading_from(capture, reply)

    async def close(self) -> None:
        self._closed.set()
        await self._supervisor.close()

    def _start(self) -> None:
        self._folder = find_models(self._settings)
        if self._settings.mode == "docker":
            from harness.ocr.container import Engine

            self._launch = Engine(self._settings, self._folder, self._closed).launch
        try:
            self._supervisor.start()
        except OSError as error:
            other = "local" if self._settings.mode == "docker" else "off"
            raise HarnessError(
                f"The OCR worker did not start ({error}). Correct that, or run with --ocr {other}."
            ) from error
        self.models = describe(self._folder)

    def _launch_locally(self) -> Worker:
        arguments = ("-m", "worker", self._folder)
        return WorkerProcess(arguments, folder=Path(__file__).parent, low_priority=True)


def _exchange(request: bytes, worker: Worker) -> Message:
    worker.send(request)
    return unpack(worker.receive)[0]
