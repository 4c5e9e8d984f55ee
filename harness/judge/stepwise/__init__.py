"""A language model as a judge, held to small claims, quoted evidence and a budget."""

from harness.judge.stepwise.judge import StepwiseJudge

__all__ = ["StepwiseJudge"]
