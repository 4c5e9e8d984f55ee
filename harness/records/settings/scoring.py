"""Settings for scores and the models behind them."""

from typing import Literal

from harness.records.base import Record, Share


class ScoringSettings(Record):
    text: Literal["entailment", "cosine"] = "entailment"
    source: Literal["page", "ocr"] = "page"
    text_weight: Share = 0.7
    ssim_weight: Share = 0.3
    pass_from: Share = 0.7
    fail_below: Share = 0.3
    cosine_threshold: Share = 0.8
    ssim_threshold: Share = 0.9


class ModelSettings(Record):
    entailment: str = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"
    embedding: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
