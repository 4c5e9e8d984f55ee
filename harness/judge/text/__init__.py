"""The default text judge: does an answer agree with its golden text, fact by fact?"""

from harness.judge.text.judge import TextJudge, models_in_use
from harness.judge.text.scorer import Scorer

__all__ = ["Scorer", "TextJudge", "models_in_use"]
