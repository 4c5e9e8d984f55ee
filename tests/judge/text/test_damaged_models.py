import os
import shutil

import pytest

from harness.judge.text import TextJudge
from harness.judge.text.models import folder as model_folder
from harness.judge.text.models.folder import WEIGHTS, prepared
from harness.judge.text.models.health import check_model
from harness.records.errors import HarnessError
from harness.records.settings import Settings

pytestmark = pytest.mark.slow
MODELS = Settings().models


@pytest.fixture
def damage(tmp_path, monkeypatch):
    """Puts a damaged copy of a real model in a new cache."""

    def damage(role, kind):
        whole = prepared(role, getattr(MODELS, role))
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
        copy = tmp_path / "chat-harness" / "text-models" / whole.name
        if kind == "empty":
            copy.mkdir(parents=True)
        else:
            shutil.copytree(whole, copy, ignore=shutil.ignore_patterns(WEIGHTS))
            (copy / WEIGHTS).touch()
            os.truncate(copy / WEIGHTS, (whole / WEIGHTS).stat().st_size)
        return whole

    return damage


@pytest.mark.parametrize("role", ["entailment", "embedding"])
def test_zeroed_weights_do_not_load(damage, tmp_path, role):
    damage(role, "zeroed")
    with pytest.raises(HarnessError, match="doctor --fetch"):
        TextJudge(Settings(models={"english_entailment": None}), tmp_path).warm([role])


@pytest.mark.parametrize("kind", ["zeroed", "empty"])
def test_damage_is_found_and_repaired_from_a_new_download(damage, monkeypatch, kind):
    whole, conversions = damage("embedding", kind), []

    def convert(role, source, folder, *options):
        conversions.append(options)
        shutil.copytree(whole, folder)

    monkeypatch.setattr(model_folder, "_convert", convert)
    with pytest.raises(HarnessError, match="damaged"):
        check_model("embedding", MODELS.embedding, repair=False)
    check_model("embedding", MODELS.embedding, repair=True)
    check_model("embedding", MODELS.embedding, repair=False)
    assert conversions == [("--download-again",)]
