"""Making scores mean what they say on the user's own answers."""

from harness.judge.calibration.scaling import Calibration

__all__ = ["Calibration"]
