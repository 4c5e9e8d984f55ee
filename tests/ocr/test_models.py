import pytest

from harness.ocr.models import CONFIG, WEIGHTS, NoModels, find_models
from harness.records.settings.ocr import OcrSettings

pytestmark = pytest.mark.slow


@pytest.fixture
def host(monkeypatch, tmp_path):
    """Stands in for PaddleX's hosts, behind its own choice of names and formats."""
    from paddlex.inference.utils.official_models import official_models

    def download(names):
        if not (folder := tmp_path / "host" / names[0]).is_dir():
            raise Exception("No model source is available")
        return folder

    monkeypatch.setattr("harness.ocr.models.user_cache_path", lambda _: tmp_path)
    monkeypatch.setattr(official_models, "_get_model_local_path", download)

    def offer(name):
        (tmp_path / "host" / name).mkdir(parents=True)
        for file in (CONFIG, WEIGHTS):
            (tmp_path / "host" / name / file).write_text(name)

    return offer


@pytest.mark.parametrize(
    ("language", "recogniser"),
    [("zh", "PP-OCRv6_small_rec_onnx"), ("ko-KR", "korean_PP-OCRv5_mobile_rec_onnx")],
)
def test_the_models_come_through_paddlex(host, language, recogniser):
    host("PP-OCRv6_small_det_onnx")
    host(recogniser)
    assert (find_models(OcrSettings(language=language)) / "rec" / WEIGHTS).read_text() == recogniser


def test_a_failed_download_leaves_nothing(host, tmp_path):
    host("PP-OCRv6_small_det_onnx")
    with pytest.raises(NoModels, match=r"korean.*HARNESS_OCR_MODELS.*--ocr off"):
        find_models(OcrSettings(language="ko-KR"))
    assert list((tmp_path / "ocr").iterdir()) == []
