import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.judge.text.models.cache import FILE_NAME, OutputCache
from harness.judge.text.models.folder import is_prepared, prepared
from harness.judge.text.models.network import onnx_forward, torch_forward
from harness.records.errors import HarnessError

pytestmark = pytest.mark.slow


@pytest.fixture
def own_model(tmp_path, monkeypatch):
    """A user's folder with a very small entailment model."""
    from transformers import BertConfig, BertForSequenceClassification, BertTokenizer, set_seed

    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    set_seed(0)
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "an", "example"]
    config = BertConfig(
        vocab_size=len(words),
        hidden_size=32,
        num_hidden_layers=1,
        num_attention_heads=2,
        intermediate_size=32,
        initializer_range=0.5,
        id2label=dict(enumerate(["CONTRADICTION", "NEUTRAL", "ENTAILMENT"])),
    )
    folder = tmp_path / "model"
    BertForSequenceClassification(config).save_pretrained(folder)
    BertTokenizer({word: index for index, word in enumerate(words)}).save_pretrained(folder)
    return str(folder)


def test_a_model_is_converted_once_and_gives_what_torch_gives(own_model, capfd):
    assert not is_prepared("entailment", own_model)
    with ThreadPoolExecutor() as pool:
        (folder,) = set(pool.map(prepared, ["entailment"] * 2, [own_model] * 2))
    assert capfd.readouterr().err.count("Preparing") == 1
    assert json.loads((folder / "manifest.json").read_text())["labels"][2] == "entailment"
    inputs = {
        "input_ids": [2, 5, 3, 6, 3],
        "token_type_ids": [0, 0, 0, 1, 1],
        "attention_mask": [1] * 5,
    }
    expected = torch_forward("entailment", own_model, "cpu")(inputs)
    assert onnx_forward(folder)(inputs) == pytest.approx(expected, abs=1e-4)


def test_a_folder_with_no_model_is_named_and_leaves_nothing_behind(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (tmp_path / "empty").mkdir()
    with pytest.raises(HarnessError, match=r"Check models\.entailment"):
        prepared("entailment", str(tmp_path / "empty"))
    assert not [path for path in tmp_path.glob("cache/*/*/*") if path.is_dir()]


def test_an_output_is_computed_once_and_its_text_is_not_stored(tmp_path):
    assert OutputCache(tmp_path).get(["secret"], lambda: [0.5]) == [0.5]
    assert OutputCache(tmp_path).get(["secret"], lambda: [9]) == [0.5]
    assert OutputCache(tmp_path).get(["sec", "ret"], lambda: [9]) == [9]
    assert not any(b"secret" in path.read_bytes() for path in tmp_path.iterdir())


def test_a_damaged_cache_is_passed_over(tmp_path):
    (tmp_path / FILE_NAME).write_text("not a database" * 100)
    assert OutputCache(tmp_path).get(["a"], lambda: [0.5]) == [0.5]
