"""A worker in a locked-down container, spoken to over its standard input and output."""

import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from docker.errors import DockerException
from docker.utils.socket import STDOUT, SocketError, frames_iter

import docker
from harness.ocr.image import ensure_image
from harness.records.errors import HarnessError
from harness.records.settings.ocr import OcrSettings
from harness.system.worker import last_line

LABEL = "chat-harness.ocr"


class Engine:
    """A Docker engine that has the worker's image."""

    def __init__(self, settings: OcrSettings, models: Path, given_up: threading.Event) -> None:
        self._memory = f"{settings.memory_mb}m"
        try:
            self._client = docker.from_env()
            self._image = ensure_image(self._client, models, settings.base_image, given_up)
        except (DockerException, OSError) as error:
            raise HarnessError(
                f"--ocr docker needs a working Docker engine, and there is none ({error}). "
                "Start Docker, or run with --ocr local."
            ) from error

    def launch(self) -> "ContainerWorker":
        """Raises OSError if the engine refuses."""
        container = self._client.containers.create(
            self._image,
            # Input closes when the harness goes, however it goes. The worker then ends, and the
            # engine removes the container.
            stdin_open=True,
            detach=False,
            auto_remove=True,
            network_mode="none",
            read_only=True,
            tmpfs={"/tmp": "size=16m"},
            environment={"HOME": "/tmp"},
            cap_drop=["ALL"],
            security_opt=["no-new-privileges"],
            mem_limit=self._memory,
            memswap_limit=self._memory,
            log_config=docker.types.LogConfig(type="none"),  # Answers stay out of Docker's logs.
            labels=[LABEL],
        )
        try:
            return ContainerWorker(container)
        except BaseException:
            container.remove(force=True)
            raise


class ContainerWorker:
    def __init__(self, container: Any) -> None:
        self._container = container
        self._stream = container.attach_socket(
            params={"stdin": 1, "stdout": 1, "stderr": 1, "stream": 1}
        )
        # Over a Unix socket the SDK returns a read-only file, and otherwise the socket itself.
        self._socket = getattr(self._stream, "_sock", self._stream)
        self._socket.settimeout(None)
        self._frames = frames_iter(self._stream, tty=False)  # type: ignore[no-untyped-call]
        self._received = bytearray()
        self._log = b""
        container.start()

    def send(self, data: bytes) -> None:
        self._socket.sendall(data)

    def receive(self, count: int) -> bytes:
        with suppress(StopIteration, SocketError):
            while len(self._received) < count:
                stream, data = next(self._frames)
                if stream == STDOUT:
                    self._received += data
                else:
                    self._log = (self._log + data)[-4096:]
        data = bytes(self._received[:count])
        del self._received[:count]
        return data

    def stop(self) -> str:
        with suppress(OSError):  # The SDK's errors are OSErrors. It may be going or gone already.
            self._container.remove(force=True)
        with suppress(OSError):
            self._container.wait(condition="removed", timeout=30)
        self._stream.close()
        self._socket.close()
        return last_line(self._log)
