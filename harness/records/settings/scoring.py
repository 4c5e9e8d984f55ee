"""Settings for scores and the models behind them."""

from pathlib import Path
from typing import Literal, Self

from pydantic import model_validator

from harness.records.base import Record, Share, Text


class ScoringSettings(Record):
    text: Literal["entailment", "cosine"] = "entailment"
    """What gives the text score: entailment, fact by fact, or Sentence-BERT alone."""
    scorer: Path | None = None
    """A Python file whose `score(premise, hypothesis)` takes the place of the entailment model."""
    source: Literal["page", "ocr"] = "page"
    """Whether content is judged on the page's text or on the OCR text alone."""
    text_weight: Share = 0.7
    ssim_weight: Share = 0.3
    pass_from: Share = 0.7
    """The lowest text score that passes."""
    fail_below: Share = 0.3
    """A lower text score fails. One between the two is unsure."""
    cosine_threshold: Share = 0.8
    ssim_threshold: Share = 0.9

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.fail_below > self.pass_from:
            raise ValueError(
                f"fail_below ({self.fail_below}) must not be above pass_from ({self.pass_from})"
            )
        if self.text_weight + self.ssim_weight == 0:
            raise ValueError("text_weight and ssim_weight cannot both be 0")
        return self


class ModelSettings(Record):
    entailment: Text = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"
    """A cross-encoder trained on NLI: its name on the model hub, or a folder."""
    english_entailment: Text | None = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
    """Takes its place where all texts are English. The default yields to your own `entailment`."""
    embedding: Text = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    """A Sentence-BERT model: its name on the model hub, or a folder."""
    device: Literal["auto", "cpu", "cuda", "mps"] = "auto"
    """`auto` takes an NVIDIA GPU if torch can use one."""

    @property
    def for_english(self) -> str:
        """The entailment model that reads English."""
        names = ("entailment", "english_entailment")
        is_own, has_own_english = (
            getattr(self, one) != ModelSettings.model_fields[one].default for one in names
        )
        if is_own and not has_own_english:
            return self.entailment
        return self.english_entailment or self.entailment
