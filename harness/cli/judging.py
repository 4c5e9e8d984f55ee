"""Commands that judge text with no browser."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

if TYPE_CHECKING:
    from harness.records.review import Label
    from harness.records.settings import Settings

app = typer.Typer()


@app.command()
def judge(
    file: Annotated[Path, typer.Argument(help="A JSONL file of answers.", metavar="FILE.jsonl")],
) -> None:
    """Judge answers against golden texts, with no browser.

    Each line of the file is a JSON object with id, question, expected, answer and, optionally,
    alternatives. Each line of the output has id, verdict (pass, fail or unsure), score (the
    probability that the answer is right) and reason. The exit code is 0 whatever the verdicts.
    """
    from harness.judge.text import TextJudge
    from harness.judge.text.rows import AnswerRow, judge_rows, read_rows
    from harness.store import home_folder
    from harness.text.printable import printable

    rows = read_rows(file, AnswerRow)
    text_judge = TextJudge(_settings_for(file), home_folder())
    for row, found in zip(rows, judge_rows(text_judge, rows), strict=True):
        line = {"id": row.id, "verdict": found.outcome, "score": found.score}
        # ASCII, so that no character can break a line or steer a terminal.
        typer.echo(json.dumps({**line, "reason": printable(found.reason)}))


@app.command()
def calibrate(
    file: Annotated[
        Path | None,
        typer.Argument(
            help='Answers as for "harness judge", each with "correct": true or false. '
            "Without a file, the labels are your review decisions.",
            metavar="[FILE.jsonl]",
        ),
    ] = None,
    method: Annotated[
        Literal["platt", "temperature"],
        typer.Option(help="Platt scaling can move the point of even odds; temperature cannot."),
    ] = "platt",
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show it, but save nothing.")] = False,
) -> None:
    """Fit the judge's scores to your own labels.

    For each kind of check, this shows the expected calibration error (ECE) and a reliability
    diagram, before and after, on held-out questions. A fit that predicts them better is saved
    in the history folder, and later runs use it.
    """
    from harness.judge.calibration import Calibration, fitting
    from harness.store import History, home_folder
    from harness.system.text_files import shown

    with History.open() as history:
        labels = list(_labels_in(file)) if file else history.labels()
    current = Calibration.load(home_folder())
    fitted, account = fitting.calibrate(current, labels, method)
    typer.echo(f"{account}\n")
    if dry_run or fitted == current:
        typer.echo("Nothing was changed.")
    else:
        typer.echo(
            f"Saved {shown(fitted.save(home_folder()))}. Delete it to go back to raw scores."
        )


def _settings_for(file: Path) -> "Settings":
    """Those found from the file's folder upwards, or else those of the current folder."""
    from harness.suite import load_settings

    settings = load_settings(file.parent, need_variables=False)
    if {"scoring", "models"} & settings.model_fields_set:
        return settings
    return load_settings(Path.cwd(), need_variables=False)


def _labels_in(file: Path) -> Iterator["Label"]:
    from harness.judge.text import TextJudge
    from harness.judge.text.rows import LabelledRow, judge_rows, read_rows
    from harness.records.errors import HarnessError
    from harness.records.review import Label
    from harness.store import home_folder

    rows = read_rows(file, LabelledRow)
    settings = _settings_for(file)
    if settings.scoring.text == "cosine":
        raise HarnessError(
            "scoring.text is cosine, which is not a probability and is never calibrated. "
            "Set scoring.cosine_threshold in harness.yaml instead."
        )
    for row, found in zip(rows, judge_rows(TextJudge(settings, home_folder()), rows), strict=True):
        group = row.question or row.expected
        assert found.raw_score is not None
        yield Label(kind="text", raw_score=found.raw_score, correct=row.correct, group=group)
