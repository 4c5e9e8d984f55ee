"""Whether a comparison lets a release through."""

import re

from harness.records.errors import HarnessError
from harness.report.comparison import Comparison
from harness.report.wording import counted

_PERCENTAGE = re.compile(r"\+?(?P<number>\d+(?:[.,]\d+)?)\s*[%％]")


def parse_slowdown(written: str) -> float:
    """`25%` is 0.25. A bare number is refused, as 1.5 could mean 1.5%, 50% or 150%."""
    if found := _PERCENTAGE.fullmatch(written.strip()):
        return float(found["number"].replace(",", ".")) / 100
    raise HarnessError(f'--max-slowdown: "{written}" is not a percentage. Write it as in 25%.')


def objections(comparison: Comparison, fail_on_drop: bool, max_slowdown: float | None) -> list[str]:
    """Why the gate fails. Raises `HarnessError` if nothing does, but too little was tested."""
    found = []
    if fail_on_drop and (regressions := comparison.regressions):
        found.append(
            f"--fail-on-drop: {counted(len(regressions), 'case')} went from green to failed."
        )
    if fail_on_drop and comparison.drops:
        found.append("--fail-on-drop: B is significantly worse.")
    if max_slowdown is not None:
        found += [
            f"--max-slowdown {100 * max_slowdown:g}%: {change}."
            for change in comparison.speed
            if change.exceeds(max_slowdown)
        ]
    if found:
        return found
    if comparison.gaps and (fail_on_drop or max_slowdown is not None):
        what = "drop" if fail_on_drop else "slowdown"
        raise HarnessError(
            f"a {what} cannot be ruled out. {' '.join(comparison.gaps)} Run it again."
        )
    if max_slowdown is not None and not comparison.speed:
        raise HarnessError(
            "a slowdown cannot be ruled out, as no answer was timed in both runs. "
            "Run them again without the cache."
        )
    return []
