"""The default text judge: does an answer agree with its golden text?"""

from harness.judge.text.judge import TextJudge, prepare_models

__all__ = ["TextJudge", "prepare_models"]
