"""Working through the claims of one requirement: go on, rephrase, split, back up or replan."""

from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import count

from pydantic import JsonValue

from harness.judge.stepwise.claims import Claim, Opinion
from harness.judge.stepwise.grader import ClaimGrader
from harness.judge.stepwise.notes import NotePassage
from harness.judge.wording import counted, one_line
from harness.records.checks import Finding
from harness.records.verdict import ClaimStep

GO_ON_FROM = 0.8
REVISE_FROM = 0.4
REPLAN_SHARE = 0.4


@dataclass(frozen=True)
class _Task:
    claim: Claim
    root: int
    """The planned claim that it stems from, whose steps it counts towards."""
    passages: tuple[NotePassage, ...]
    tried: frozenset[str] = frozenset()

    def having_tried(self, remedy: str) -> "_Task":
        return replace(self, tried=self.tried | {remedy})


@dataclass
class StepLoop:
    grader: ClaimGrader
    requirement: str
    max_steps: int
    _steps: list[ClaimStep] = field(default_factory=list)
    _pending: list[_Task] = field(default_factory=list)
    _settled: list[tuple[_Task, str]] = field(default_factory=list)
    _spent: Counter[int] = field(default_factory=Counter)
    _roots: "count[int]" = field(default_factory=count)
    _replanned: bool = False
    _refutation: str | None = None
    _doubt: str | None = None

    def run(self) -> Finding:
        try:
            self._plan(stuck_on="")
            while self._pending and not self._refutation and len(self._steps) < self.max_steps:
                self._step(self._pending.pop(0))
            if not (self._refutation or self._doubt):
                self._cross_check()
        except TimeoutError:
            self._doubt = f"it ran out of time after {counted(len(self._steps), 'step')}"
        steps = tuple(self._steps)
        if self._refutation:
            return Finding(outcome="fail", detail=self._refutation, claim_steps=steps)
        if self._doubt:
            return Finding(outcome="unsure", detail=self._doubt, claim_steps=steps)
        detail = f"the stepwise judge confirmed: {_cited(self.requirement, self._settled[-1][1])}"
        return Finding(outcome="pass", detail=detail, claim_steps=steps)

    def _plan(self, stuck_on: str) -> None:
        """The whole requirement comes last, in case the plan lost a part of it."""
        claims = self.grader.plan(self.requirement, self._established(), stuck_on)
        kinds = {claim.about for claim in (*claims, *(task.claim for task, _ in self._settled))}
        only_forbids = kinds - {"image"} == {"absence"}
        whole = Claim(
            layer="reason",
            claim=f"The answer meets this requirement: {self.requirement}",
            about="absence" if only_forbids else "answer",
        )
        self._pending = [self._task(claim) for claim in (*claims, whole)]

    def _task(self, claim: Claim) -> _Task:
        passages = self.grader.look_up(f"{self.grader.question} {claim.claim}")
        return _Task(claim, next(self._roots), tuple(passages))

    def _step(self, task: _Task) -> None:
        opinion = self.grader.check(task.claim, self._established(), task.passages)
        self._spent[task.root] += 1
        action = "stop: out of time"
        try:
            action = self._act(task, opinion)
        finally:
            self._record(task.claim, opinion, action)

    def _act(self, task: _Task, opinion: Opinion) -> str:
        if opinion.holds is not None and opinion.confidence >= GO_ON_FROM:
            return self._accept(task, opinion)
        if len(self._steps) + 1 == self.max_steps:
            self._pending.insert(0, task)
            return "stop: out of steps"
        if self._spent[task.root] >= REPLAN_SHARE * self.max_steps:
            return self._replan(task, opinion)
        if opinion.confidence >= REVISE_FROM:
            return self._revise(task, opinion)
        return self._look_up(task, opinion) or self._back_up(task) or self._give_up(task, opinion)

    def _accept(self, task: _Task, opinion: Opinion) -> str:
        if opinion.holds:
            self._settled.append((task, opinion.quote))
            return "go on"
        cited = _cited(task.claim.claim, opinion.quote)
        if task.claim.about == "image":
            # A misread image, or a requirement that does not fit it, is no fault of the answer.
            self._doubt = self._doubt or f"the image does not bear out: {cited}"
            return "go on, in doubt"
        self._refutation = f"the stepwise judge found untrue: {cited}"
        return "stop: the claim is false"

    def _revise(self, task: _Task, opinion: Opinion) -> str:
        remedy = "split" if "rephrase" in task.tried else "rephrase"
        revise = self.grader.split if remedy == "split" else self.grader.rephrase
        claims = revise(task.claim)
        # A claim about the answer cannot be revised into one that needs no quote from it.
        if task.claim.about not in {claim.about for claim in claims}:
            return self._give_up(task, opinion)
        self._pending[:0] = [replace(task.having_tried(remedy), claim=claim) for claim in claims]
        return remedy

    def _look_up(self, task: _Task, opinion: Opinion) -> str | None:
        found = [p for p in self.grader.look_up(opinion.lookup) if p not in task.passages]
        if not found or "look up" in task.tried:
            return None
        informed = replace(task.having_tried("look up"), passages=(*task.passages, *found))
        self._pending.insert(0, informed)
        files = ", ".join(dict.fromkeys(passage.file for passage in found))
        return f'look up "{one_line(opinion.lookup, 60)}" in {files}'

    def _back_up(self, task: _Task) -> str | None:
        """The claim before may have been settled wrongly, and be what misleads."""
        if "back up" in task.tried or not self._settled:
            return None
        earlier, _ = self._settled.pop()
        self._pending[:0] = [earlier.having_tried("back up"), task.having_tried("back up")]
        return "back up"

    def _replan(self, task: _Task, opinion: Opinion) -> str:
        if self._replanned:
            return self._give_up(task, opinion)
        self._replanned = True
        self._plan(stuck_on=task.claim.claim)
        return "replan"

    def _give_up(self, task: _Task, opinion: Opinion) -> str:
        """The other claims are still checked, as one of them may be plainly false."""
        why = opinion.obstacle
        self._doubt = self._doubt or f"{why} for: {one_line(task.claim.claim, 160)}"
        self._pending = [other for other in self._pending if other.root != task.root]
        return why

    def _cross_check(self) -> None:
        """A model that agrees with everything also agrees with the opposite."""
        if self._pending or len(self._steps) >= self.max_steps:
            self._doubt = f"it did not finish in {self.max_steps} steps"
            return
        opposite = Claim(
            layer="reason", claim=f"The answer fails this requirement: {self.requirement}"
        )
        passages = self._settled[-1][0].passages
        opinion = self.grader.check(opposite, [], passages)
        denied = opinion.holds is False and opinion.confidence >= GO_ON_FROM
        if not denied:
            self._doubt = "the model confirmed the requirement, but did not deny its opposite"
        # Recorded the right way round, so that in every step `holds` speaks for the answer.
        as_shown = Claim(layer="reason", claim=f"Cross-check: it is false that: {opposite.claim}")
        holds = None if opinion.holds is None else not opinion.holds
        self._record(
            as_shown, replace(opinion, holds=holds), "pass" if denied else "stop: in doubt"
        )

    def _established(self) -> list[JsonValue]:
        return [task.claim.claim for task, _ in self._settled]

    def _record(self, claim: Claim, opinion: Opinion, action: str) -> None:
        self._steps.append(
            ClaimStep(
                layer=claim.layer,
                claim=claim.claim,
                quote=opinion.quote,
                raw_confidence=opinion.raw_confidence,
                confidence=opinion.confidence,
                holds=opinion.holds,
                action=action,
            )
        )


def _cited(claim: str, quote: str) -> str:
    return one_line(claim, 160) + (f' ("{one_line(quote, 80)}")' if quote else "")
