"""Cross-validates the text judge on labelled files, and fits the weights that it ships with.

    python scripts/fit_text_judge.py FILE.jsonl... [--test FILE.jsonl...] [--write]

Rows are those of `harness calibrate`. Model outputs are cached in the history folder.
"""

import argparse
import zlib
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, get_args

import numpy
from scipy.optimize import minimize
from scipy.special import expit

import harness.judge.text
from harness.judge.text import TextJudge
from harness.judge.text.assessment import obvious
from harness.judge.text.doubts import WORD_RULES, Findings
from harness.judge.text.rows import LabelledRow, read_rows
from harness.judge.text.support import harm_signals
from harness.judge.text.weights import (
    POWER,
    GoldenKind,
    Regression,
    Signals,
    Weights,
    combined,
)
from harness.records.settings import Settings
from harness.records.verdict import TextComparison
from harness.store import History

FOLDS = 4
PENALTY = 0.2
PRIOR = 0.1
"""Each signal is signed, so the penalty draws its weight to this and not to 0."""
REMARK_PENALTY = 0.5
REMARK_PRIOR = 0.3
PULL = 0.3
"""Draws the regressions for support towards each other."""
ALREADY_CAUGHT = 0.3
"""The weight of a wrong row that a value or a word rule stops anyway."""
WRONG_ROW = {"phrase": 1.5, "sentence": 1.5, "passage": 2}
"""The weight of any other wrong row. These keep false passes to about one in twenty."""
KINDS = get_args(GoldenKind)
WEIGHTS_FILE = Path(harness.judge.text.__file__).with_name("weights.json")


class Example(NamedTuple):
    row: LabelledRow
    kind: GoldenKind
    support: list[Signals]
    remark: list[Signals]
    harm: list[Signals]
    doubts: list[str]
    has_wrong_value: bool


def fold_of(row: LabelledRow) -> int:
    return zlib.crc32(row.question.encode()) % FOLDS


def example_of(judge: TextJudge, row: LabelledRow) -> Example | None:
    """With the likeliest golden text. None if the verdict needs no weights."""
    pair = next(iter(judge.pairings(row.question, row.goldens, row.answer).values()))
    if obvious(pair):
        return None
    found = Findings(pair)
    clauses = [clause for reading in found.readings for clause in reading.clauses]
    has_wrong_value = any(one.is_wrong for one in found.values)
    return Example(
        row,
        pair.kind,
        [clause.signals for clause in clauses],
        [clause.remark_signals for clause in clauses],
        list(harm_signals(pair).values()),
        list(filter(found.raised, WORD_RULES)),
        has_wrong_value,
    )


def matrix(groups: list[list[Signals]]) -> tuple[list[str], numpy.ndarray, numpy.ndarray]:
    """The names, the values with a last column for the bias, and the example of each line."""
    lines = [signals for group in groups for signals in group]
    owners = numpy.repeat(numpy.arange(len(groups)), [len(group) for group in groups])
    return list(lines[0]), numpy.array([[*one.values(), 1] for one in lines], dtype=float), owners


def fit(examples: Sequence[Example]) -> Weights:
    """Maximum likelihood of the verdicts, as `combined` makes them, with an L2 penalty."""
    support_names, support, owner = matrix([one.support for one in examples])
    remark_names, remark, _ = matrix([one.remark for one in examples])
    harm_names, harm, harm_owner = matrix([one.harm for one in examples])
    kind = numpy.array([one.kind for one in examples])[owner, None]
    support = numpy.hstack([support * (kind == one) for one in KINDS])
    has_others = numpy.bincount(owner)[owner] > 1
    owners = numpy.concatenate([owner, harm_owner])
    correct = numpy.array([one.row.correct for one in examples])
    is_caught = numpy.array([bool(one.doubts) or one.has_wrong_value for one in examples])
    share = numpy.where(
        correct,
        1,
        numpy.where(is_caught, ALREADY_CAUGHT, [WRONG_ROW[one.kind] for one in examples]),
    )
    names = [*[support_names] * len(KINDS), remark_names, harm_names]
    ends = numpy.cumsum([len(own) + 1 for own in names])
    is_bias = numpy.isin(numpy.arange(ends[-1]), ends - 1)
    is_remark = (numpy.arange(ends[-1]) >= ends[-3]) & (numpy.arange(ends[-1]) < ends[-2])
    penalties = numpy.where(is_bias, 0.01, numpy.where(is_remark, REMARK_PENALTY, PENALTY))
    prior = numpy.where(is_remark, REMARK_PRIOR, PRIOR) * ~is_bias

    def loss(weights: numpy.ndarray) -> tuple[float, numpy.ndarray]:
        for_support, for_remark, for_harm = numpy.split(weights, ends[-3:-1])
        s = expit(support @ for_support)
        r, h = expit(remark @ for_remark) * has_others, expit(harm @ for_harm)
        best = numpy.zeros(len(examples))
        numpy.maximum.at(best, owner, s)
        excuse = best[owner]
        risk = numpy.concatenate([(1 - s) * (1 - r * excuse), h]).clip(1e-6, 1 - 1e-6)
        odds = risk / (1 - risk)
        total = numpy.bincount(owners, odds**POWER) ** (1 / POWER)
        value = share @ (numpy.log1p(total) - ~correct * numpy.log(total))
        error = share * (total / (1 + total) - ~correct)
        by_risk = error[owners] * (odds / total[owners]) ** POWER / (risk * (1 - risk))
        by_clause, by_addition = numpy.split(by_risk, [len(s)])
        slope = numpy.concatenate(
            [
                support.T @ (-by_clause * (1 - r * excuse) * s * (1 - s)),
                remark.T @ (-by_clause * (1 - s) * excuse * r * (1 - r)),
                harm.T @ (by_addition * h * (1 - h)),
            ]
        )
        by_kind = for_support.reshape(len(KINDS), -1)
        gap = (by_kind - by_kind.mean(axis=0)).ravel() * ~is_bias[: ends[-3]]
        slope[: ends[-3]] += PULL * gap
        off = weights - prior
        return value + (penalties @ off**2 + PULL * gap @ gap) / 2, slope + penalties * off

    bounds = [(None, None) if is_free else (0, None) for is_free in is_bias]
    start = numpy.where(is_bias, -3, prior)
    best = minimize(loss, start, jac=True, method="L-BFGS-B", bounds=bounds).x.round(3)
    *by_kind, for_remark, for_harm = (
        Regression(bias=part[-1], weights=dict(zip(own, part[:-1].tolist(), strict=True)))
        for own, part in zip(names, numpy.split(best, ends[:-1]), strict=True)
    )
    return Weights(support=dict(zip(KINDS, by_kind, strict=True)), remark=for_remark, harm=for_harm)


def table_row(name: str, results: list[tuple[LabelledRow, TextComparison]]) -> str:
    right, wrong = (
        [found for row, found in results if row.correct == side] for side in (True, False)
    )
    cells = [
        f"{sum(one.outcome == outcome for one in side) / len(side):.0%}" if side else ""
        for side, outcome in ((right, "pass"), (right, "fail"), (wrong, "pass"), (wrong, "fail"))
    ]
    if right and wrong:
        rates = (
            numpy.mean([one.score >= 0.5 for one in right]),
            numpy.mean([one.score < 0.5 for one in wrong]),
        )
        cells.append(f"{sum(rates) / 2:.1%}")
    return f"| {name} | {len(results)} | {' | '.join(cells)} |"


def print_ablation(examples: Sequence[Example], weights: Weights) -> None:
    """For each word rule, the answers that would pass without it."""
    stopped: Counter[tuple[str, bool]] = Counter()
    for one in examples:
        regression = weights.support[one.kind]
        supports = [regression.probability(signals) for signals in one.support]
        excuse = max(supports) if len(supports) > 1 else 0
        risks = [
            (1 - support) * (1 - excuse * weights.remark.probability(signals))
            for support, signals in zip(supports, one.remark, strict=True)
        ]
        passes = (
            combined([*risks, *map(weights.harm.probability, one.harm)])
            >= Settings().scoring.pass_from
        )
        if passes and len(one.doubts) == 1 and not one.has_wrong_value:
            stopped[one.doubts[0], one.row.correct] += 1
    print(
        "\n| Only this rule says that the answer | Wrong answers stopped | Right answers stopped |"
    )
    print("|---|---|---|")
    for name in WORD_RULES:
        print(f"| {name} | {stopped[name, False]} | {stopped[name, True]} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("files", nargs="+", type=Path, help="labelled files to fit on")
    parser.add_argument("--test", nargs="+", type=Path, default=[], help="files only to score")
    parser.add_argument("--write", action="store_true", help=f"replace {WEIGHTS_FILE.name}")
    arguments = parser.parse_args()

    with History.open() as history:
        judge = TextJudge(Settings(), history.home)
    sets = {path: read_rows(path, LabelledRow) for path in [*arguments.files, *arguments.test]}
    rows = (row for path in arguments.files for row in sets[path])
    examples = [example for row in rows if (example := example_of(judge, row))]
    by_fold = [fit([one for one in examples if fold_of(one.row) != fold]) for fold in range(FOLDS)]
    final = fit(examples)
    if arguments.write:
        WEIGHTS_FILE.write_text(final.model_dump_json(indent=2) + "\n", encoding="utf-8")

    print(
        "| File | Rows | Right, passed | Right, failed | Wrong, passed | Wrong, failed "
        "| Balanced accuracy |"
    )
    print("|---" * 7 + "|")
    for path, labelled in sets.items():
        results = []
        for row in labelled:
            judge.weights = final if path in arguments.test else by_fold[fold_of(row)]
            results.append((row, judge.compare(row.question, row.goldens, row.answer)))
        print(table_row(path.name, results), flush=True)
    print_ablation(examples, final)


if __name__ == "__main__":
    main()
