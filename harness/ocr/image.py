"""The container's image. Its tag is a hash of all that goes into it, so it is built only once."""

import hashlib
import io
import logging
import sys
import tarfile
import threading
from collections import deque
from importlib.metadata import version
from pathlib import Path

from docker.errors import ImageNotFound

from docker import DockerClient
from harness.ocr.models import CONFIG, PARTS, WEIGHTS
from harness.records.errors import HarnessError, Interrupted
from harness.text.printable import printable

_REPOSITORY = "chat-harness-ocr"
_DEFAULT_BASE = f"python:{sys.version_info.major}.{sys.version_info.minor}-slim"
_PINNED = ("numpy", "onnx", "onnxruntime", "opencv-contrib-python", "pyyaml")

_log = logging.getLogger(__name__)


def ensure_image(
    client: DockerClient, models: Path, base: str | None, given_up: threading.Event
) -> str:
    base = base or _DEFAULT_BASE
    files = _context(models)
    digest = hashlib.sha256(base.encode())
    for name, content in files.items():
        digest.update(name.encode() + hashlib.sha256(content).digest())
    tag = f"{_REPOSITORY}:{digest.hexdigest()[:16]}"
    try:
        client.images.get(tag)
    except ImageNotFound:
        _log.warning("Building the OCR image on %s. The first time takes a few minutes.", base)
        _build(client, tag, base, files, given_up)
    return tag


def _context(models: Path) -> dict[str, bytes]:
    here = Path(__file__).parent
    paths = {
        "Dockerfile": here / "Dockerfile",
        **{f"worker/{path.name}": path for path in sorted((here / "worker").glob("*.py"))},
        **{f"models/{p}/{name}": models / p / name for p in PARTS for name in (WEIGHTS, CONFIG)},
    }
    requirements = "".join(f"{name}=={version(name)}\n" for name in _PINNED)
    return {"requirements.txt": requirements.encode()} | {
        name: path.read_bytes() for name, path in paths.items()
    }


def _archive(files: dict[str, bytes]) -> io.BytesIO:
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w") as tar:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            tar.addfile(entry, io.BytesIO(content))
    archive.seek(0)
    return archive


def _build(
    client: DockerClient, tag: str, base: str, files: dict[str, bytes], given_up: threading.Event
) -> None:
    output: deque[str] = deque(maxlen=6)
    for event in client.api.build(
        fileobj=_archive(files),
        custom_context=True,
        tag=tag,
        buildargs={"BASE_IMAGE": base},
        forcerm=True,
        decode=True,
    ):
        if given_up.is_set():
            raise Interrupted("The build of the OCR image was stopped.")
        output.append(event.get("stream") or event.get("error", ""))
        if "error" in event:
            raise HarnessError(
                f"The OCR image could not be built on {base}:\n{printable(''.join(output))}\n"
                "If this machine cannot pull that image, set HARNESS_OCR_BASE_IMAGE to one that "
                "it has (`make ocr-base` makes chat-harness-base). Or run with --ocr local."
            )
