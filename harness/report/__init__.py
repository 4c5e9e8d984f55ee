"""What a run writes: the HTML report, JUnit, JSON, CSV and Markdown. No model is loaded here."""

from harness.report.overview import exit_code
from harness.report.writing import write_reports

__all__ = ["exit_code", "write_reports"]
