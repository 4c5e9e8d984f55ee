"""An answer as checks see it."""

from dataclasses import dataclass
from functools import cached_property

from harness.judge.echo import without_echoed_uploads
from harness.judge.lazy_models import LazyModels
from harness.records.checks import Finding
from harness.records.errors import HarnessError
from harness.records.evidence import Evidence


@dataclass(frozen=True)
class Answer:
    """The `Subject` of checks. What cannot be had raises `HarnessError`: the check cannot run."""

    evidence: Evidence
    golden_texts: tuple[str, ...]
    lazy_models: LazyModels
    counts_echoes: bool = False
    """An attachment shown again is no part of what the answer says, but it is on display."""

    @cached_property
    def text(self) -> str:
        evidence, reading = self.evidence, self.evidence.reading
        from_ocr = (
            evidence.source == "browser" and self.lazy_models.settings.scoring.source == "ocr"
        )
        if reading is None:
            if from_ocr:
                raise HarnessError("`scoring.source` is `ocr`, but OCR did not run. Turn it on.")
            if evidence.capture and evidence.capture.pictures and not self.page_text:
                raise HarnessError("the answer is a picture, and OCR did not run. Turn it on.")
            return self.page_text
        read = reading.text if from_ocr else reading.picture_text
        if not self.counts_echoes:
            read = without_echoed_uploads(read, evidence)
        return (read if from_ocr else f"{self.page_text}\n{read}").strip()

    @property
    def page_text(self) -> str:
        return self.evidence.answer.replace("\xa0", " ").strip()

    def cosine(self) -> float | None:
        return self._cosine

    @cached_property
    def _cosine(self) -> float | None:
        if not self.golden_texts:
            return None
        return self.lazy_models.text.cosine(self.text, self.golden_texts)

    def meets(self, rubric: str) -> Finding:
        return self.lazy_models.stepwise.meets(rubric, self.text, self.evidence)
