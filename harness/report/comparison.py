"""Is run B better than run A? Only first attempts count, and only cases that both runs tested."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from harness.records.errors import HarnessError
from harness.report.overview import counted
from harness.report.pairing import Entry, Pair, Side, pair_up
from harness.report.rates import Rate, case_means, holm, rate_of, sign_test
from harness.report.tally import Spending
from harness.report.wording import duration

SIGNIFICANCE = 0.05
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Row:
    name: str
    a: Rate
    b: Rate
    better: int
    worse: int
    p_value: float

    @property
    def change(self) -> str:
        return f"{100 * (self.b.value - self.a.value):+.1f}"

    @property
    def finding(self) -> Literal["better", "worse", ""]:
        if self.p_value >= SIGNIFICANCE:
            return ""
        return "better" if self.better > self.worse else "worse"


class Measure(NamedTuple):
    name: str
    a: str
    b: str


@dataclass(frozen=True)
class Comparison:
    a: Side
    b: Side
    pairs: list[Pair]
    overall: Row
    tags: list[Row]
    untested_in_b: int
    """Cases that have a score in A, and that B tried but could not test."""

    @property
    def drops(self) -> list[Row]:
        return [row for row in (self.overall, *self.tags) if row.finding == "worse"]

    @property
    def headline(self) -> str:
        tags = ", ".join(row.name for row in self.tags if row.finding == "worse")
        if self.overall.finding == "worse":
            return "B is significantly worse than A"
        if self.overall.finding == "better":
            return "B is significantly better than A" + (f", but worse on {tags}" if tags else "")
        return f"B is significantly worse on {tags}" if tags else "No significant change overall"

    @property
    def gaps(self) -> list[str]:
        """Why a gate cannot pass: a drop could hide in what was not tested."""
        sides = (("A", self.a), ("B", self.b))
        gaps = [f"Run {name} is partial." for name, side in sides if side.partial]
        if self.untested_in_b:
            gaps.append(f"Run B could not test {counted(self.untested_in_b, 'case')} that A did.")
        return gaps

    def notes(self) -> Iterator[str]:
        yield from self.gaps
        for name, side in (("A", self.a), ("B", self.b)):
            if left_out := len(side.entries) - len(self.pairs):
                yield f"Left out, as not tested in both: {counted(left_out, 'case')} of {name}."
        if reworded := sum(a.opening != b.opening for a, b in self.pairs):
            yield f"The question differs between the runs in {counted(reworded, 'case')}."

    def flips(self, better: bool) -> list[Pair]:
        sign = 1 if better else -1
        return [pair for pair in self.pairs if sign * _gain(pair) > _ROUNDING]

    def measures(self) -> list[Measure]:
        a = _figures([pair.a for pair in self.pairs])
        b = _figures([pair.b for pair in self.pairs])
        return [Measure(name, a.get(name, "–"), b.get(name, "–")) for name in a | b]


def compare(a: Side, b: Side) -> Comparison:
    matched = pair_up(a, b)
    pairs = [pair for pair in matched if pair.a.score is not None and pair.b.score is not None]
    if not pairs:
        several = len(a.targets) > 1 or len(b.targets) > 1
        advice = "Choose with --target-a and --target-b." if several else "Run the same cases."
        raise HarnessError(f"runs {a.run.id} and {b.run.id} tested no case in common. {advice}")
    by_tag = defaultdict(list)
    for pair in pairs:
        for tag in {*pair.a.tags, *pair.b.tags}:
            by_tag[tag].append(pair)
    tags = [_row(tag, by_tag[tag]) for tag in sorted(by_tag)]
    adjusted = holm([row.p_value for row in tags])
    tags = [replace(row, p_value=p_value) for row, p_value in zip(tags, adjusted, strict=True)]
    untested = sum(pair.a.score is not None and pair.b.score is None for pair in matched)
    return Comparison(a, b, pairs, _row("All cases", pairs), tags, untested)


def _gain(pair: Pair) -> float:
    return (pair.b.score or 0) - (pair.a.score or 0)


def _row(name: str, pairs: list[Pair]) -> Row:
    def by_case(value_of: Callable[[Pair], float | None]) -> list[float]:
        return case_means(((p.a.key.chain, p.a.key.case), value_of(p) or 0) for p in pairs)

    gains = by_case(_gain)
    better = sum(gain > _ROUNDING for gain in gains)
    worse = sum(gain < -_ROUNDING for gain in gains)
    a, b = rate_of(by_case(lambda p: p.a.score)), rate_of(by_case(lambda p: p.b.score))
    return Row(name, a, b, better, worse, sign_test(better, worse))


def _figures(entries: list[Entry]) -> dict[str, str]:
    spent = [entry.spending for entry in entries]
    times = Spending(
        [seconds for each in spent for seconds in each.seconds],
        [seconds for each in spent for seconds in each.first_token_seconds],
    )
    figures = {
        f"{measure}, {rank}": duration(ranks[rank])
        for measure, ranks in times.latency().items()
        for rank in ("p50", "p95")
    }
    if tokens := [each.tokens for each in spent if each.tokens is not None]:
        figures["Tokens"] = f"{sum(tokens):,}"
    if costs := [each.cost for each in spent if each.cost is not None]:
        figures["Cost"] = f"{sum(costs):.4f}"
    return figures
