"""What changed from run A to run B: which cases, how much in all, and how fast the answers were."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean
from typing import Literal, NamedTuple

from harness.records.errors import HarnessError
from harness.report.figures import Spending
from harness.report.latency import MEASURES, Measure, SpeedChange, speed_change
from harness.report.pairing import ComparedCase, Pair, Side, pair_up
from harness.report.rates import Rate, case_means, holm, rate_of, sign_test
from harness.report.translation import _, ngettext
from harness.report.wording import duration, p_value, percent

SIGNIFICANCE = 0.05
_ROUNDING = 1e-9


@dataclass(frozen=True)
class RateChange:
    """The share of right first attempts in both runs, for all cases or for one tag."""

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


class FigurePair(NamedTuple):
    name: str
    a: str
    b: str


@dataclass(frozen=True)
class Comparison:
    a: Side
    b: Side
    matched: list[Pair]
    """Every case that both runs have."""
    pairs: list[Pair]
    """Those of them whose first attempts reached the model in both."""
    overall: RateChange
    tags: list[RateChange]

    @property
    def drops(self) -> list[RateChange]:
        return [row for row in (self.overall, *self.tags) if row.finding == "worse"]

    @property
    def regressions(self) -> list[Pair]:
        """Green in A, and `failed` in B."""
        return [pair for pair in self.matched if _regressed(pair)]

    @cached_property
    def worse(self) -> list[Pair]:
        """The regressions come first."""
        others = [p for p in self.pairs if _gain(p) < -_ROUNDING and not _regressed(p)]
        return self.regressions + others

    @cached_property
    def better(self) -> list[Pair]:
        return [pair for pair in self.pairs if _gain(pair) > _ROUNDING and not _regressed(pair)]

    @cached_property
    def untested_in_b(self) -> int:
        lost = (p for p in self.matched if p.a.score is not None and p.b.score is None)
        return sum(not _regressed(pair) for pair in lost)

    @cached_property
    def speed(self) -> list[SpeedChange]:
        """For each measure that both runs have times for."""
        changes = (speed_change(each, list(_times(self.pairs, each))) for each in MEASURES)
        return [change for change in changes if change]

    @property
    def headline(self) -> str:
        counts = [
            _("{count} worse", count=len(self.worse)) if self.worse else "",
            _("{count} better", count=len(self.better)) if self.better else "",
            _("{count} not tested", count=self.untested_in_b) if self.untested_in_b else "",
        ]
        cases = _(", ").join(filter(None, counts)) or _("No case changed")
        speed = _(", ").join(str(change) for change in self.speed if change.is_notable)
        return _("{cases}; {speed}", cases=cases, speed=speed) if speed else cases

    @property
    def significance(self) -> str:
        overall = self.overall
        values = {
            "a": percent(overall.a.value),
            "b": percent(overall.b.value),
            "p": p_value(overall.p_value),
        }
        sentences = [_("Right at the first attempt: {a} in A, {b} in B.", **values)]
        if overall.finding == "worse":
            sentences.append(_("B is significantly worse than A (p {p}).", **values))
        elif overall.finding == "better":
            sentences.append(_("B is significantly better than A (p {p}).", **values))
        elif overall.better or overall.worse:
            sentences.append(_("A difference of this size could be chance (p {p}).", **values))
        if tags := [row.name for row in self.tags if row.finding == "worse"]:
            sentences.append(_("B is significantly worse on {tags}.", tags=", ".join(tags)))
        return " ".join(sentences)

    @property
    def gaps(self) -> list[str]:
        """Why a gate cannot pass: a drop could hide in what was not tested."""
        sides = (("A", self.a), ("B", self.b))
        gaps = [_("Run {name} is partial.", name=name) for name, side in sides if side.partial]
        if self.untested_in_b:
            gaps.append(
                ngettext(
                    "Run B could not test {count} case that A did.",
                    "Run B could not test {count} cases that A did.",
                    self.untested_in_b,
                )
            )
        return gaps

    def notes(self) -> Iterator[str]:
        yield from self.gaps
        for name, side in (("A", self.a), ("B", self.b)):
            if left_out := len(side.cases) - len(self.pairs):
                yield ngettext(
                    "Left out of the rates, as not tested in both: {count} case of {name}.",
                    "Left out of the rates, as not tested in both: {count} cases of {name}.",
                    left_out,
                    name=name,
                )
            if cached := sum(case.cached for case in side.cases):
                yield ngettext(
                    "{count} case of {name} was answered from the cache, not by the chat.",
                    "{count} cases of {name} were answered from the cache, not by the chat.",
                    cached,
                    name=name,
                )
        if reworded := sum(a.opening != b.opening for a, b in self.pairs):
            yield ngettext(
                "The question differs between the runs in {count} case.",
                "The question differs between the runs in {count} cases.",
                reworded,
            )

    def figures(self) -> list[FigurePair]:
        a = _figures([pair.a for pair in self.pairs])
        b = _figures([pair.b for pair in self.pairs])
        return [FigurePair(name, a.get(name, "–"), b.get(name, "–")) for name in a | b]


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
    tags = [_rate_change(tag, by_tag[tag]) for tag in sorted(by_tag)]
    adjusted = holm([row.p_value for row in tags])
    tags = [replace(row, p_value=value) for row, value in zip(tags, adjusted, strict=True)]
    return Comparison(a, b, matched, pairs, _rate_change("", pairs), tags)


def _regressed(pair: Pair) -> bool:
    return pair.a.status in ("passed", "flaky") and pair.b.status == "failed"


def _gain(pair: Pair) -> float:
    return (pair.b.score or 0) - (pair.a.score or 0)


def _times(pairs: list[Pair], measure: Measure) -> Iterator[tuple[float, float]]:
    """Answer by answer where both runs have as many, and otherwise the case's averages."""
    for pair in pairs:
        before, after = (getattr(case.spending, measure) for case in pair)
        if len(before) == len(after):
            yield from zip(before, after, strict=True)
        elif before and after:
            yield fmean(before), fmean(after)


def _rate_change(name: str, pairs: list[Pair]) -> RateChange:
    def by_case(value_of: Callable[[Pair], float | None]) -> list[float]:
        return case_means(((p.a.key.chain, p.a.key.case), value_of(p) or 0) for p in pairs)

    gains = by_case(_gain)
    better = sum(gain > _ROUNDING for gain in gains)
    worse = sum(gain < -_ROUNDING for gain in gains)
    a, b = rate_of(by_case(lambda p: p.a.score)), rate_of(by_case(lambda p: p.b.score))
    return RateChange(name, a, b, better, worse, sign_test(better, worse))


def _figures(cases: list[ComparedCase]) -> dict[str, str]:
    spent = [case.spending for case in cases]
    times = Spending(
        [seconds for each in spent for seconds in each.seconds],
        [seconds for each in spent for seconds in each.first_token_seconds],
    )
    figures = {
        f"{_(MEASURES[measure])}, {rank}": duration(ranks[rank])
        for measure, ranks in times.latency().items()
        for rank in ("p50", "p95")
    }
    if tokens := [each.tokens for each in spent if each.tokens is not None]:
        figures[_("Tokens")] = f"{sum(tokens):,}"
    if costs := [each.cost for each in spent if each.cost is not None]:
        figures[_("Cost")] = f"{sum(costs):.4f}"
    return figures
