"""Cross-validates the text judge on labelled files, and fits the weights that it ships with.

    python scripts/fit_text_judge.py FILE.jsonl... [--test FILE.jsonl...] [--write]

Rows are those of `harness calibrate`. Model outputs are cached in the history folder.
"""

import argparse
import zlib
from collections.abc import Sequence
from pathlib import Path

import numpy
from scipy.optimize import minimize
from scipy.special import expit

import harness.judge.text
from harness.judge.calibration.reliability import calibration_error
from harness.judge.text.agreement import agreement, obvious, pairings
from harness.judge.text.inquiry import Inquiry
from harness.judge.text.models.cache import OutputCache
from harness.judge.text.models.network import Network
from harness.judge.text.objections import refutation
from harness.judge.text.rows import LabelledRow, read_rows
from harness.judge.text.signals import Signals, Weights, signals_of
from harness.records.settings import Settings
from harness.store import History

FOLDS = 10
PENALTY = 1.0
WEIGHTS_FILE = Path(harness.judge.text.__file__).with_name("weights.json")

Example = tuple[LabelledRow, Signals]


def fold_of(row: LabelledRow) -> int:
    return zlib.crc32(row.question.encode()) % FOLDS


def examples_of(network: Network, rows: Sequence[LabelledRow]) -> list[Example]:
    """Each row with its likeliest golden text, less the rows that need no weights."""
    examples = []
    for row in rows:
        _, pair = pairings(row.question, row.goldens, row.answer)[0]
        inquiry = Inquiry(network, pair)
        if not (obvious(pair) or refutation(inquiry)):
            examples.append((row, signals_of(inquiry)))
    return examples


def fit(examples: Sequence[Example]) -> Weights:
    """Logistic regression with an L2 penalty, in which no weight may be negative."""
    names = list(examples[0][1])
    inputs = numpy.array([[*signals.values(), 1] for _, signals in examples], dtype=float)
    correct = numpy.array([row.correct for row, _ in examples])
    penalties = numpy.array([PENALTY] * len(names) + [0])

    def loss(weights: numpy.ndarray) -> tuple[float, numpy.ndarray]:
        log_odds = inputs @ weights
        value = (numpy.logaddexp(0, log_odds) - correct * log_odds).sum()
        slope = inputs.T @ (expit(log_odds) - correct)
        return value + penalties @ weights**2 / 2, slope + penalties * weights

    bounds = [(0, None)] * len(names) + [(None, None)]
    best = minimize(loss, numpy.zeros(len(bounds)), jac=True, method="L-BFGS-B", bounds=bounds)
    *weights, bias = best.x.round(3).tolist()
    return Weights(bias=bias, weights=dict(zip(names, weights, strict=True)))


def table_row(name: str, rows: Sequence[LabelledRow], raw_scores: list[float]) -> str:
    scoring, labels = Settings().scoring, [row.correct for row in rows]
    scores, correct = numpy.array(raw_scores), numpy.array(labels)
    right, wrong = scores[correct], scores[~correct]
    shares = (
        ((right >= 0.5).mean() + (wrong < 0.5).mean()) / 2,
        (wrong >= scoring.pass_from).mean(),
        (right < scoring.fail_below).mean(),
        ((scores >= scoring.fail_below) & (scores < scoring.pass_from)).mean(),
    )
    cells = [name, str(len(rows)), *(f"{share:.1%}" for share in shares)]
    return f"| {' | '.join(cells)} | {calibration_error(raw_scores, labels):.3f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("files", nargs="+", type=Path, help="labelled files to fit on")
    parser.add_argument("--test", nargs="+", type=Path, default=[], help="files only to score")
    parser.add_argument("--write", action="store_true", help=f"replace {WEIGHTS_FILE.name}")
    arguments = parser.parse_args()

    with History.open() as history:
        network = Network("entailment", Settings().models, OutputCache(history.home))
    sets = {path: read_rows(path, LabelledRow) for path in [*arguments.files, *arguments.test]}
    examples = [one for path in arguments.files for one in examples_of(network, sets[path])]
    by_fold = [fit([one for one in examples if fold_of(one[0]) != fold]) for fold in range(FOLDS)]
    final = fit(examples)

    print("| File | Rows | Balanced accuracy | Wrong, passed | Right, failed | Unsure | ECE |")
    print("|---" * 7 + "|")
    for path, rows in sets.items():
        scores = []
        for row in rows:
            weights = final if path in arguments.test else by_fold[fold_of(row)]
            found = agreement(network, weights, row.question, row.goldens, row.answer)
            scores.append(found.probability)
        print(table_row(path.name, rows, scores), flush=True)
    if arguments.write:
        WEIGHTS_FILE.write_text(final.model_dump_json(indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
