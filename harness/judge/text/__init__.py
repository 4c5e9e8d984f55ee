"""The default text judge: does an answer agree with its golden text?"""

from harness.judge.text.judge import TextJudge, models_are_ready, models_in_use, prepare_models

__all__ = ["TextJudge", "models_are_ready", "models_in_use", "prepare_models"]
