"""The life of a worker, as a process and as a real container."""

import asyncio
import os
import shutil
import subprocess
import sys
import time
from contextlib import closing, contextmanager

import psutil
import pytest

import docker
from harness.ocr import NoModels, Ocr, find_models
from harness.ocr.container import LABEL
from harness.records.errors import HarnessError, Interrupted
from harness.records.settings.ocr import OcrSettings
from tests.studio import MODELS

BASE = os.environ.get("HARNESS_OCR_BASE_IMAGE", "chat-harness-base")
pytestmark = pytest.mark.slow

TEXT = "The total is 4,217 euros. 你好"


@pytest.fixture(scope="module")
def engine():
    try:
        client = docker.from_env()
        client.images.get(BASE)
    except docker.errors.DockerException as error:
        pytest.skip(f"needs Docker and the image {BASE}, which `make ocr-base` makes: {error}")
    with closing(client):
        yield client


@pytest.fixture(params=["local", "docker"])
def settings(request):
    if request.param == "docker":
        request.getfixturevalue("engine")
    return OcrSettings(mode=request.param, models=MODELS, base_image=BASE)


@pytest.fixture(scope="module")
def capture(studio):
    return studio.answer(TEXT)


@contextmanager
def started(studio, settings):
    ocr = Ocr(settings)
    studio.run(ocr.start())
    try:
        yield ocr
    finally:
        studio.run(ocr.close())


def worker_of(ocr):
    """Either has `kill`."""
    worker = ocr._supervisor.worker
    return getattr(worker, "_container", None) or worker._process


def is_gone(identity):
    if isinstance(identity, int):
        try:
            return psutil.Process(identity).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True
    with closing(docker.from_env()) as client:
        return not client.api.containers(all=True, filters={"id": identity})


def test_many_callers_get_their_own_text_across_a_death(studio, settings):
    texts = [f"Answer number {number}" for number in range(20, 26)]
    captures = [studio.answer(text) for text in texts]

    async def read_all(ocr):
        reading = [asyncio.create_task(ocr.read(capture)) for capture in captures]
        await reading[0]
        worker_of(ocr).kill()
        return [(await task).text for task in reading]

    with started(studio, settings) as ocr:
        first = worker_of(ocr)
        assert studio.run(read_all(ocr)) == texts
        assert studio.run(ocr.read(captures[0])).text == texts[0]
        last = worker_of(ocr)
    assert last is not first
    assert is_gone(getattr(last, "pid", None) or last.id)
    assert set(ocr.models) == {"ocr_det", "ocr_rec"}


def test_a_cancelled_reading_does_not_reach_the_next_caller(studio, capture):
    other = studio.answer("Something else")

    async def cancel_then_read(ocr):
        task = asyncio.create_task(ocr.read(other))
        await asyncio.sleep(0)
        task.cancel()
        return await ocr.read(capture)

    with started(studio, OcrSettings(models=MODELS)) as ocr:
        assert studio.run(cancel_then_read(ocr)).text == TEXT


def test_page_text_does_not_wait_for_a_picture(studio, capture):
    picture = studio.answer("<svg width=400 height=60><text x=9 y=35>Total 42</text></svg>")

    async def read_both(ocr):
        await ocr.read(picture)
        stuck = psutil.Process(ocr._picture_supervisor.worker.pid)
        stuck.suspend()
        waiting = asyncio.create_task(ocr.read(picture))
        await asyncio.sleep(0)
        first = await ocr.read(capture)
        stuck.resume()
        return first.text, (await waiting).text

    with started(studio, OcrSettings(models=MODELS)) as ocr:
        assert studio.run(read_both(ocr)) == (TEXT, "Total 42")


def test_a_worker_that_always_dies_interrupts(studio, capture):
    damaged = capture.screenshot.model_copy(update={"data": b"no image"})
    with started(studio, OcrSettings(models=MODELS)) as ocr:
        with pytest.raises(Interrupted, match="died 3 times"):
            studio.run(ocr.read(capture.model_copy(update={"screenshot": damaged})))
        assert studio.run(ocr.read(capture)).text == TEXT


def test_the_worker_of_a_killed_run_ends_by_itself(settings):
    program = f"""
import asyncio, sys
from harness.ocr import Ocr
from harness.records.settings.ocr import OcrSettings
ocr = Ocr(OcrSettings.model_validate_json({settings.model_dump_json()!r}))
asyncio.run(ocr.start())
worker = ocr._supervisor.worker
print(worker.pid if {settings.mode == "local"} else worker._container.id)
sys.stdin.read()"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-u", "-c", program], **pipes) as run:
        printed = run.stdout.readline().strip()
        identity = int(printed) if settings.mode == "local" else printed
        assert not is_gone(identity)
        run.kill()
    deadline = time.monotonic() + 120
    while not is_gone(identity):
        assert time.monotonic() < deadline
        time.sleep(0.1)


def test_the_container_is_locked_down_and_reads_pictures(studio, engine):
    picture = f"<svg width=400 height=60><text x=9 y=35>{TEXT}</text></svg>"
    capture = studio.answer(f"<p>{TEXT}</p>{picture}")
    with started(studio, OcrSettings(mode="docker", models=MODELS, base_image=BASE)) as ocr:
        reading = studio.run(ocr.read(capture))
        details = engine.api.inspect_container(worker_of(ocr).id)
    assert reading.text.replace(" ", "") == f"{TEXT}\n{TEXT}".replace(" ", "")
    assert details["HostConfig"]["NetworkMode"] == "none"
    assert details["HostConfig"]["ReadonlyRootfs"]
    assert details["HostConfig"]["Memory"] == 2048 * 2**20
    assert details["Config"]["User"] == "65534:65534"
    assert LABEL in details["Config"]["Labels"]


def test_no_engine(monkeypatch, tmp_path):
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/none.sock")
    with pytest.raises(HarnessError, match=r"Docker engine.*--ocr local"):
        asyncio.run(Ocr(OcrSettings(mode="docker", models=MODELS)).start())


def test_a_base_image_that_cannot_be_used(engine):
    with pytest.raises(HarnessError, match="HARNESS_OCR_BASE_IMAGE"):
        asyncio.run(Ocr(OcrSettings(mode="docker", models=MODELS, base_image="Not Valid")).start())


def test_a_folder_without_models(tmp_path):
    with pytest.raises(NoModels, match=r"det/inference.onnx.*HARNESS_OCR_MODELS.*--ocr off"):
        find_models(OcrSettings(models=tmp_path))


def test_an_unknown_language():
    with pytest.raises(HarnessError, match='no model for "klingon"'):
        find_models(OcrSettings(language="klingon"))


@pytest.mark.parametrize("part", ["rec", "det"])
def test_damaged_models(studio, tmp_path, part):
    capture = studio.answer("Sales<svg width=99 height=60><text y=35>42</text></svg>")
    folder = shutil.copytree(find_models(OcrSettings(models=MODELS)), tmp_path / "models")
    (folder / part / "inference.onnx").write_bytes(b"not a model")
    with (
        started(studio, OcrSettings(models=folder)) as ocr,
        pytest.raises(HarnessError, match=f"{part}/ cannot be loaded"),
    ):
        studio.run(ocr.read(capture))
