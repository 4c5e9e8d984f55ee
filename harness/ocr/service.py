"""One long-lived worker, shared by all callers and replaced when it dies."""

import asyncio
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol

from harness.ocr.embedded import EmbeddedWorker
from harness.ocr.models import describe, find_models
from harness.ocr.reading import reading_from, request_for
from harness.ocr.worker.wire import Message, pack, unpack
from harness.records.capture import Capture, Reading
from harness.records.errors import HarnessError, Interrupted
from harness.records.settings.ocr import OcrSettings
from harness.text.printable import printable

_TRIES = 3


class Worker(Protocol):
    def send(self, data: bytes) -> None: ...

    def receive(self, count: int) -> bytes:
        """Fewer bytes mean that the worker has ended."""

    def stop(self) -> bytes:
        """End the worker, and return what it wrote to its standard error."""


class Ocr:
    def __init__(self, settings: OcrSettings) -> None:
        self.models: dict[str, str] = {}
        """The models in use, once started."""
        self._settings = settings
        self._folder = Path()
        self._launch: Callable[[], Worker] | None = None
        self._worker: Worker | None = None
        self._closed = threading.Event()
        self._changing_worker = threading.Lock()
        self._turn = asyncio.Lock()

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
        patience = 120 + 2 * len(capture.lines) + 300 * len(capture.pictures)
        async with self._turn:
            reply = await self._ask(request, patience)
        if "bad_model" in reply:
            raise HarnessError(
                f"{self._folder}: {reply['bad_model']}. Set HARNESS_OCR_MODELS to a folder of "
                "PaddleOCR models in ONNX format, or run with --ocr off."
            )
        return reading_from(capture, reply)

    async def close(self) -> None:
        self._closed.set()
        await asyncio.to_thread(self._stop_worker)

    def _start(self) -> None:
        self._folder = find_models(self._settings)
        if self._settings.mode == "docker":
            from harness.ocr.container import Engine

            self._launch = Engine(self._settings, self._folder, self._closed).launch
        else:
            self._launch = partial(EmbeddedWorker, self._folder)
        try:
            self._running_worker()
        except OSError as error:
            other = "local" if self._settings.mode == "docker" else "off"
            raise HarnessError(
                f"The OCR worker did not start ({error}). Correct that, or run with --ocr {other}."
            ) from error
        self.models = describe(self._folder)

    async def _ask(self, request: bytes, patience: float) -> Message:
        for _ in range(_TRIES):
            try:
                return await asyncio.wait_for(asyncio.to_thread(self._exchange, request), patience)
            except (EOFError, OSError, ValueError) as error:  # ValueError: its pipe was closed.
                last_words = await asyncio.to_thread(self._stop_worker) or repr(error)
            except asyncio.CancelledError:
                # The reply is still to come, and must not reach the next caller.
                await asyncio.to_thread(self._stop_worker)
                raise
        raise Interrupted(f"The OCR worker died {_TRIES} times on one answer: {last_words}")

    def _exchange(self, request: bytes) -> Message:
        worker = self._running_worker()
        worker.send(request)
        return unpack(worker.receive)[0]

    def _running_worker(self) -> Worker:
        with self._changing_worker:
            if self._launch is None or self._closed.is_set():
                raise Interrupted("OCR is not running.")
            if self._worker is None:
                self._worker = self._launch()
            return self._worker

    def _stop_worker(self) -> str:
        """Returns the last line that it printed."""
        with self._changing_worker:
            worker, self._worker = self._worker, None
            log = worker.stop() if worker else b""
        return printable(log.decode(errors="replace").strip().rpartition("\n")[2])
