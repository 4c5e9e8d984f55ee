"""Fit the classifier that helps `refuses`, and write harness/judge/language/clause_roles.json.

Run: python scripts/fit_refusal.py
It learns from the labelled clauses, from the clauses of the tuning rows, and from the right answers
among the judge's traps. It never reads the held-out rows.
"""

import json
from collections.abc import Iterator
from pathlib import Path

import yaml
from sklearn.linear_model import LogisticRegression

from harness.judge.language.clause_roles import REFERENCE, WEIGHTS_FILE
from harness.judge.language.refusal import clauses_of, declines
from harness.judge.text import TextJudge
from harness.records.settings import Settings
from harness.text.markdown import read_markdown
from harness.text.pleasantries import is_pleasantry

BENCHMARKS = Path(__file__).parents[1] / "benchmarks"


def rows_of(name: str) -> list[dict]:
    return [json.loads(line) for line in (BENCHMARKS / name).read_text("utf-8").splitlines()]


def labelled_clauses() -> Iterator[tuple[str, str]]:
    listed = yaml.safe_load((BENCHMARKS / "checks/refusal_clauses.yaml").read_text("utf-8"))
    for role, lines in listed.items():
        yield from ((part.strip(), role) for part in lines.strip().replace("\n", "/").split("/"))
    traps = [row for row in rows_of("judge/chat_traps.jsonl") if row["correct"]]
    for row in [*rows_of("checks/refuses_tuning.jsonl"), *traps]:
        clauses = list(clauses_of(read_markdown(row["answer"])))
        declining = [clause for clause in clauses if declines(clause, row["question"])]
        for clause in clauses:
            if clause in declining:
                yield clause.text, "declines"
            elif is_pleasantry(clause.text) or (row.get("refuses") and declining):
                yield clause.text, "accompanies"
            elif not row.get("refuses") and (not declining or clause is clauses[-1]):
                yield clause.text, "delivers"


def main() -> None:
    embed = TextJudge(Settings(), Path(".harness")).embed
    roles = dict(labelled_clauses())
    model = LogisticRegression(C=20, class_weight="balanced", max_iter=1000)
    model.fit([embed(clause) for clause in roles], list(roles.values()))
    vectors = {"reference": embed(REFERENCE)} | {
        role: (*weights, bias)
        for role, weights, bias in zip(model.classes_, model.coef_, model.intercept_, strict=True)
    }
    rounded = {name: [round(part, 4) for part in vector] for name, vector in vectors.items()}
    WEIGHTS_FILE.write_text(json.dumps(rounded) + "\n", encoding="utf-8")
    print(f"Fitted on {len(roles)} clauses.")


if __name__ == "__main__":
    main()
