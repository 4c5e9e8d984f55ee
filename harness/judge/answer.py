"""An answer as checks see it."""

from dataclasses import dataclass
from functools import cached_property

from harness.judge.echo import without_echoed_uploads
from harness.judge.lazy_models import LazyModels
from harness.records.checks import Finding
from harness.records.document import Document
from harness.records.errors import HarnessError
from harness.records.evidence import Evidence
from harness.text.markdown import document_of


@dataclass(frozen=True)
class Answer:
    """The `Subject` of checks. If something is not available, it raises `HarnessError`."""

    evidence: Evidence
    golden_texts: tuple[str, ...]
    lazy_models: LazyModels

    @cached_property
    def document(self) -> Document:
        return document_of(self.evidence)

    @cached_property
    def page_text(self) -> str:
        """The bot's words, without the text in its pictures."""
        return self.document.words.replace("\xa0", " ")

    @cached_property
    def text(self) -> str:
        read = without_echoed_uploads(self._read_by_ocr(), self.evidence)
        if self._is_judged_by_ocr:
            return without_other_parts(read, self.document)
        return f"{self.page_text}\n{read}".strip()

    @cached_property
    def shown_text(self) -> str:
        """All that the bot's side of the turn displays, an attachment shown again included."""
        shown = self.document.shown.replace("\xa0", " ")
        return f"{shown}\n{self._read_by_ocr()}".strip()

    @property
    def _is_judged_by_ocr(self) -> bool:
        source = self.lazy_models.settings.scoring.source
        return self.evidence.source == "browser" and source == "ocr"

    def _read_by_ocr(self) -> str:
        """The text in the answer's pictures, or all of its text with `scoring.source: ocr`."""
        capture, reading = self.evidence.capture, self.evidence.reading
        if reading is not None:
            return reading.text if self._is_judged_by_ocr else reading.picture_text
        if self._is_judged_by_ocr:
            raise HarnessError("`scoring.source` is `ocr`, but OCR did not run. Turn it on.")
        if capture and capture.pictures and not self.page_text:
            raise HarnessError("the answer is a picture, and OCR did not run. Turn it on.")
        return ""

    def cosine(self) -> float | None:
        return self._cosine

    @cached_property
    def _cosine(self) -> float | None:
        if not self.golden_texts:
            return None
        return self.lazy_models.text.cosine(self.text, self.golden_texts)

    def embedding(self, text: str) -> tuple[float, ...]:
        return self.lazy_models.text.embed(text)

    def entailment(self, premise: str, claim: str) -> tuple[float, float]:
        return self.lazy_models.text.relation(premise, claim)

    def meets(self, rubric: str) -> Finding:
        return self.lazy_models.stepwise.meets(rubric, self.text, self.evidence)


class ShownAnswer(Answer):
    """The `Subject` of checks that only forbid."""

    @cached_property
    def text(self) -> str:
        return self.shown_text


def without_other_parts(read: str, document: Document) -> str:
    """OCR text without the sources, struck-out text and buttons that the screenshot also shows."""
    struck = [
        block.text[span.start : span.end]
        for block in document.blocks
        for span in block.spans
        if span.kind == "struck"
    ]
    others = [*document.shown_beside, *document.buttons, *struck]
    if not others:
        return read.strip()

    from rapidfuzz.fuzz import partial_ratio

    beside = " ".join(others)
    lines = [
        line
        for line in read.splitlines()
        if partial_ratio(line, beside, score_cutoff=90) <= partial_ratio(line, document.words)
        or len(line) > len(beside) + 2
    ]
    kept = "\n".join(lines)
    for text in struck:
        kept = kept.replace(text, "", 1)
    return kept.strip()
