import json

import pytest
from PIL import ImageFont

from harness.packs import copy_pack
from harness.packs.copying import shipped_folder
from harness.packs.drawing import fonts
from harness.records.errors import HarnessError


def contents(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.glob("*/*")}


def test_all_is_the_shipped_dataset(tmp_path):
    assert copy_pack("all", tmp_path / "new", None) == len(list(shipped_folder().iterdir()))
    assert contents(tmp_path / "new") == contents(shipped_folder())


def test_a_pack_is_the_cases_with_its_tag(tmp_path):
    assert copy_pack(" Honesty", tmp_path, None) == len(list(tmp_path.iterdir())) == 36
    for file in tmp_path.glob("*/expectation.json"):
        assert "honesty" in json.loads(file.read_bytes())["tags"]


def test_an_edited_case_is_not_overwritten(tmp_path):
    signs = copy_pack("sign", tmp_path, None)
    edited = tmp_path / "case_001" / "question.txt"
    edited.write_text("Mine?")
    assert copy_pack("sign", tmp_path, None) == 0
    assert copy_pack("reading", tmp_path, None) == len(list(tmp_path.iterdir())) - signs
    assert edited.read_text() == "Mine?"


def test_a_fresh_set_fits_beside_the_shipped_one(tmp_path):
    count = copy_pack("label", tmp_path, None)
    assert copy_pack("label", tmp_path, 7) == count
    assert len({file.read_bytes() for file in tmp_path.glob("*/input*")}) == 2 * count


@pytest.mark.parametrize("seed", [None, 7])
def test_an_unknown_pack_gets_a_suggestion(tmp_path, seed):
    with pytest.raises(HarnessError, match='Did you mean "spatial"'):
        copy_pack("spacial", tmp_path / "new", seed)
    assert not (tmp_path / "new").exists()


def test_a_file_in_the_way_is_reported(tmp_path):
    (tmp_path / "taken").write_text("mine")
    with pytest.raises(HarnessError, match="cannot write cases there"):
        copy_pack("sign", tmp_path / "taken", None)


def test_with_no_fonts_nothing_half_drawn_is_left(tmp_path, monkeypatch):
    def not_installed(*_):
        raise OSError("cannot open resource")

    monkeypatch.setattr(ImageFont, "truetype", not_installed)
    fonts._find.cache_clear()
    with pytest.raises(HarnessError, match="fonts-noto-cjk"):
        copy_pack("sign", tmp_path, 7)
    assert not list(tmp_path.iterdir())
