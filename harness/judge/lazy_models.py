"""The parts of the judge that use models. Each is imported and built when first asked for."""

from collections.abc import Collection
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from harness.records.checks import Need
from harness.records.errors import HarnessError
from harness.records.settings import Settings
from harness.system.cpu import cores

if TYPE_CHECKING:
    from harness.judge.stepwise import StepwiseJudge
    from harness.judge.text import TextJudge

_MOST_THREADS = 4


class LazyModels:
    def __init__(self, settings: Settings, home: Path) -> None:
        self.settings = settings
        self._home = home

    @cached_property
    def text(self) -> "TextJudge":
        from harness.judge.text import TextJudge

        return TextJudge(self.settings, self._home, threads=min(cores(), _MOST_THREADS))

    @cached_property
    def stepwise(self) -> "StepwiseJudge":
        if self.settings.llm_judge is None:
            raise HarnessError("no model is set to judge it. Add `llm_judge` to harness.yaml.")
        from harness.judge.stepwise import StepwiseJudge

        return StepwiseJudge(self.settings.llm_judge, self._home)

    def warm(self, needs: Collection[Need]) -> None:
        if "embedding" in needs or "entailment" in needs:
            self.text.warm(needs)

    @property
    def models(self) -> dict[str, str]:
        built = (vars(self).get(name) for name in ("text", "stepwise"))
        return {role: model for expert in built if expert for role, model in expert.models.items()}
