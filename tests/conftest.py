import gc
import os

import pytest

from tests.workspace import Workspace

KEPT_VARIABLES = ("HARNESS_BROWSER", "HARNESS_OCR_MODELS", "HARNESS_OCR_BASE_IMAGE")

# Our own pytest plugin would run the chains that these tests use.
collect_ignore_glob = ["*.yaml"]

for name in [name for name in os.environ if name.startswith("HARNESS_")]:
    if name not in KEPT_VARIABLES:
        del os.environ[name]


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Workspace(tmp_path)


@pytest.fixture(autouse=True, scope="module")
def collected_garbage():
    """A finaliser that fails is blamed on its own module, and cannot break a later import."""
    yield
    gc.collect()
