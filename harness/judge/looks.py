"""Whether an answer can be seen, and looks like its golden images."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from harness.judge.decision import Point
from harness.records.blob import Blob
from harness.records.checks import Finding
from harness.records.errors import HarnessError
from harness.records.evidence import Evidence
from harness.records.expectation import ANSWER_IMAGE, Expectation
from harness.records.verdict import ImageComparison, Mark

_NO_REGION = Finding.of(
    False,
    "the answer showed nothing that matches this region's selector. "
    "If the region was added after the run, run the case again.",
)


@dataclass
class Looks:
    visibility: list[Point] = field(default_factory=list)
    likeness: list[Point] = field(default_factory=list)
    marks: tuple[Mark, ...] = ()
    images: list[ImageComparison] = field(default_factory=list)

    @property
    def ssim(self) -> float | None:
        """The lowest, so that a good image never makes up for a bad one."""
        return min((image.ssim for image in self.images if image.ssim is not None), default=None)


def judge_looks(
    evidence: Evidence, expectation: Expectation, goldens: Mapping[str, Blob], threshold: float
) -> Looks:
    if evidence.source != "browser":
        return Looks(likeness=_not_compared(expectation, "only an answer in a browser has pixels"))
    if evidence.capture is None:
        why = "the answer was not captured. Put a `capture` step before `assert`."
        unseen = Point("visible", Finding(outcome="cannot_run", detail=why))
        return Looks(visibility=[unseen], likeness=_not_compared(expectation, why))

    from harness.judge.visual import check_visibility, compare_images

    seen = check_visibility(evidence.capture, evidence.reading, evidence.document)
    visible = Point("visible", Finding.of(seen.visible, seen.detail), if_failed="not_visible")
    looks = Looks(visibility=[visible], marks=tuple(seen.marks))
    for name in expectation.golden_images:
        shot = evidence.capture if name == ANSWER_IMAGE else evidence.capture.regions.get(name)
        if shot is None:
            looks.likeness.append(_point(name, _NO_REGION))
            continue
        try:
            image = compare_images(name, shot, goldens.get(name), threshold)
        except HarnessError as error:
            looks.likeness.append(_point(name, Finding(outcome="cannot_run", detail=str(error))))
        else:
            looks.images.append(image)
            looks.likeness.append(_point(name, _finding(image)))
    return looks


def _finding(image: ImageComparison) -> Finding:
    if image.passed is None:
        return Finding(outcome="unsure", detail=image.detail)
    return Finding.of(image.passed, image.detail)


def _not_compared(expectation: Expectation, why: str) -> list[Point]:
    finding = Finding(outcome="cannot_run", detail=why)
    return [_point(name, finding) for name in expectation.golden_images]


def _point(name: str, finding: Finding) -> Point:
    label = "image" if name == ANSWER_IMAGE else f"image:{name}"
    return Point(label, finding, if_failed="looks_different", if_unsure="no_baseline")
