"""Reading captures with OCR workers, which all callers share."""

import asyncio
import threading
from functools import partial
from pathlib import Path
from weakref import WeakSet

from harness.ocr.glyph_cache import GlyphCache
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
    def __init__(self, settings: OcrSettings, home: Path | None = None) -> None:
        """In `home`, the history's folder, confirmed glyphs are kept for later runs."""
        self.models: dict[str, str] = {}
        """The models in use, once started."""
        self._settings = settings
        self._folder = Path()
        self._launch = self._launch_locally
        self._supervisor = Supervisor(lambda: self._launch(), _TRIES)
        # A picture takes far longer than page text. This worker starts only if one is read.
        self._picture_supervisor = Supervisor(lambda: self._launch(), _TRIES)
        self._closed = threading.Event()
        self._home = home
        self._glyphs = GlyphCache(None)
        self._informed: WeakSet[Worker] = WeakSet()
        """The workers that have been sent the glyph cache."""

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
        supervisor = self._picture_supervisor if capture.pictures else self._supervisor
        # Only a worker that hangs comes near this, however busy the machine.
        seconds = 120 + 2 * len(capture.lines) + 300 * len(capture.pictures)
        try:
            reply = await supervisor.ask(partial(self._exchange, capture), seconds)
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
        self._glyphs.add(bytes.fromhex(reply["confirmed"]))
        return reading_from(capture, reply)

    async def close(self) -> None:
        self._closed.set()
        await asyncio.gather(self._supervisor.close(), self._picture_supervisor.close())
        await asyncio.to_thread(self._glyphs.save)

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
        if self._home:
            weights = self.models["ocr_rec"].rpartition("@")[2]
            self._glyphs = GlyphCache(self._home / f"glyphs-{weights}.bin")

    def _launch_locally(self) -> Worker:
        arguments = ("-m", "worker", self._folder)
        return WorkerProcess(arguments, folder=Path(__file__).parent, low_priority=True)

    def _exchange(self, capture: Capture, worker: Worker) -> Message:
        request = request_for(capture)
        if capture.lines and worker not in self._informed:
            request["confirmed"] = self._glyphs.data().hex()
            self._informed.add(worker)
        worker.send(pack(request, capture.screenshot.data))
        return unpack(worker.receive)[0]
