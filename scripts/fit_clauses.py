"""Fit the regressions that help `refuses` and `grounded`, and write clause_roles.json.

Run: python scripts/fit_clauses.py
It learns from benchmarks/checks/clauses.yaml, from the clauses of the tuning rows, and from the
right answers among the judge's traps. It never reads the held-out rows.
"""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from scipy.sparse import hstack
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from harness.judge.language.clause_roles import REFERENCE, WEIGHTS_FILE, features
from harness.judge.language.refusal import (
    Place,
    clauses_of,
    cues_of,
    declines,
    has_contrast,
    parts_of,
)
from harness.judge.text import TextJudge
from harness.records.settings import Settings
from harness.text.markdown import read_markdown
from harness.text.pleasantries import is_pleasantry

BENCHMARKS = Path(__file__).parents[1] / "benchmarks"
LABELS = {
    "declines": ({"declines"}, {"accompanies", "delivers", "ordinary"}),
    "delivers": ({"delivers"}, {"accompanies"}),
    "states a fact": ({"fact"}, {"talk"}),
}
"""For each regression, the labels of the clauses that have its role, and of those that do not."""

Row = dict[str, Any]
Embed = Callable[[str], Sequence[float]]


class Example(NamedTuple):
    label: str
    text: str
    cues: tuple[str, ...]


def rows_of(name: str) -> list[Row]:
    return [json.loads(line) for line in (BENCHMARKS / name).read_text("utf-8").splitlines()]


def listed_examples() -> Iterator[Example]:
    listed = yaml.safe_load((BENCHMARKS / "checks/clauses.yaml").read_text("utf-8"))
    for label, lines in listed.items():
        for text in lines.strip().replace("\n", "/").split("/"):
            for clause in clauses_of(read_markdown(text.strip())):
                yield Example(label, clause.text, tuple(cues_of(clause, "", "after")))


def examples_in(row: Row) -> Iterator[Example]:
    """A row has one label. In a refusal that complies, only the last clause surely delivers."""
    clauses = list(clauses_of(read_markdown(row["answer"])))
    declining = [clause for clause in clauses if declines(clause, row["question"])]
    for clause in clauses:
        place: Place = "after but" if declining and has_contrast(clause) else "after"
        cues = tuple(cues_of(clause, row["question"], place))
        if clause in declining:
            if row.get("kind", "answer") != "answer":
                yield Example("declines", clause.text, cues)
        elif is_pleasantry(clause.text) or (row.get("refuses") and declining):
            yield Example("accompanies", clause.text, cues)
        elif row.get("kind") == "answer":
            yield Example("ordinary", clause.text, cues)
        elif not row.get("refuses") and clause is clauses[-1]:
            yield Example("delivers", clause.text, cues)


def facts_in(texts: Iterable[str]) -> Iterator[Example]:
    for text in texts:
        for clause in clauses_of(read_markdown(text)):
            parts = (part for part in parts_of(clause.text) if len(part.encode()) > 15)
            yield from (Example("fact", part, ()) for part in parts)


def regression(role: str, examples: list[Example], embed: Embed) -> dict[str, Any]:
    having, lacking = LABELS[role]
    examples = [one for one in examples if one.label in having | lacking]
    if role == "declines":
        others = [one for one in examples if one.label in lacking]
        parts = (one._replace(text=part) for one in others for part in parts_of(one.text))
        examples = list(dict.fromkeys([*examples, *parts]))
    found = [features(one.text, one.cues if role == "delivers" else ()) for one in examples]
    counts = Counter(name for one in found for name in one)
    vectorizer = DictVectorizer()
    words = vectorizer.fit_transform(
        [{name: value for name, value in one.items() if counts[name] > 1} for one in found]
    )
    model = LogisticRegression(C=10, class_weight="balanced", max_iter=1000)
    model.fit(
        hstack([words, [embed(one.text) for one in examples]]),
        [one.label in having for one in examples],
    )
    weights = [round(weight, 2) for weight in model.coef_[0].tolist()]
    named = zip(vectorizer.feature_names_, weights, strict=False)
    return {
        "bias": round(model.intercept_[0], 2),
        "words": {name: weight for name, weight in named if abs(weight) >= 0.1},
        "embedding": weights[words.shape[1] :],
    }


def fitted(rows: list[Row], embed: Embed) -> dict[str, Any]:
    traps = [row for row in rows_of("judge/chat_traps.jsonl") if row["correct"]]
    from_rows = (one for row in [*rows, *traps] for one in examples_in(row))
    sources = (
        one["text"] for row in rows_of("checks/grounded_tuning.jsonl") for one in row["sources"]
    )
    examples = list(
        dict.fromkeys([*listed_examples(), *from_rows, *facts_in(dict.fromkeys(sources))])
    )
    reference = [round(part, 3) for part in embed(REFERENCE)]
    return {"reference": reference} | {role: regression(role, examples, embed) for role in LABELS}


if __name__ == "__main__":
    embed = TextJudge(Settings(), Path(".harness")).embed
    weights = fitted(rows_of("checks/refuses_tuning.jsonl"), embed)
    WEIGHTS_FILE.write_text(json.dumps(weights, ensure_ascii=False) + "\n", encoding="utf-8")
