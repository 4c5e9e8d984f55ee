"""The stepwise judge's two jobs: a rubric, and a doubtful match with a golden text."""

from pathlib import Path
from time import monotonic

from harness.endpoints.request import image_part
from harness.judge.calibration import Calibration
from harness.judge.stepwise.grader import ClaimGrader
from harness.judge.stepwise.model import Model
from harness.judge.stepwise.notes import Notes
from harness.judge.stepwise.steps import StepLoop
from harness.records.checks import Finding
from harness.records.evidence import Evidence
from harness.records.settings.llm_judge import LlmJudgeSettings


class StepwiseJudge:
    """Raises `HarnessError` where the model or the notes cannot be reached."""

    def __init__(self, settings: LlmJudgeSettings, home: Path) -> None:
        self.models = {"llm_judge": settings.model}
        self._settings = settings
        self._model = Model(settings)
        self._calibration = Calibration.load(home)
        self._notes = Notes(settings.notes) if settings.notes else None

    def agrees(self, golden: str, answer: str, evidence: Evidence) -> Finding:
        requirement = f"It gives every fact of this reference answer, and denies none: {golden}"
        return self.meets(requirement, answer, evidence)

    def meets(self, requirement: str, answer: str, evidence: Evidence) -> Finding:
        uploads = evidence.uploads if self._settings.images else ()
        grader = ClaimGrader(
            model=self._model,
            calibration=self._calibration,
            notes=self._notes,
            samples=self._settings.samples,
            deadline=monotonic() + self._settings.max_seconds,
            question=evidence.prompt,
            answer=answer,
            images=[part for part in map(image_part, uploads) if part],
        )
        return StepLoop(grader, requirement, self._settings.max_steps).run()
