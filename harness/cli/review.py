"""Commands for goldens, the review queue and the history's size."""

import json
import re
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal, get_args

import typer

app = typer.Typer()
review = typer.Typer(help="Work through the failures that need a decision.", no_args_is_help=True)
app.add_typer(review, name="review")

_LONGEST_RANGE = 100_000

State = Literal["open", "recovered", "decided", "closed"]
RedStatus = Literal["failed", "unstable", "degraded", "unsure", "error"]
Kind = Literal["accept", "text", "fact", "image", "must", "bug", "dismiss", "quarantine"]
Item = Annotated[int, typer.Argument(metavar="ID", help='From "harness review list".')]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
By = Annotated[
    str | None, typer.Option(help="Who decides. Default: HARNESS_REVIEWER, or your login name.")
]
Note = Annotated[str, typer.Option(help="Kept in the log, and shown beside similar failures.")]
OfChain = Annotated[str | None, typer.Option(help="Only cases of the chain of this name.")]
AttemptNumber = Annotated[
    int | None, typer.Option(help="The attempt to look at. Default: the first that went wrong.")
]
DueDays = Annotated[int | None, typer.Option(min=0, help="Default: the setting review.due_days.")]


@app.command()
def approve(
    cases: Annotated[
        list[str] | None, typer.Argument(metavar="CASE...", help="Ids, or case folders.")
    ] = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Every case that declares an image or is a draft.")
    ] = False,
    run: Annotated[str, typer.Option(help="The run to take the screenshots from.")] = "latest",
    chain: OfChain = None,
    by: By = None,
) -> None:
    """Approve drafts, and make the latest run's screenshots the golden images.

    The old images stay in the history, and "harness review undo" brings them back. A named case
    with no golden image gets one, and a draft stops being a draft. Drafts from "harness record"
    need no run. An unfinished, invisible or garbled answer is refused.
    """
    from harness.review import approving
    from harness.review.terminal import approval_lines
    from harness.store import History

    if everything == bool(cases):
        raise typer.BadParameter("name the cases to approve, or give --all.")
    with History.open() as history:
        approval = approving.approve(history, cases or None, run, chain, by)
    _say(*approval_lines(approval))
    raise typer.Exit(1 if approval.refused else 0)


@review.command("list")
def list_items(
    state: Annotated[State, typer.Option(case_sensitive=False)] = "open",
    search: Annotated[
        str, typer.Option(metavar="WORDS", help="In the id, question, answer, reason or tags.")
    ] = "",
    status: Annotated[RedStatus | None, typer.Option(case_sensitive=False)] = None,
    cause: Annotated[str, typer.Option(help="Such as wrong_answer or timeout.")] = "",
    chain: OfChain = None,
    tag: Annotated[str, typer.Option(help="Only cases with this tag.")] = "",
    as_json: AsJson = False,
) -> None:
    """List the review items, in groups of like failures. JSON lists them newest first."""
    from harness.records.errors import did_you_mean
    from harness.records.verdict import Cause
    from harness.review.groups import grouped
    from harness.review.terminal import group_lines, item_json
    from harness.store import History
    from harness.store.items import ItemFilter

    if cause and cause not in get_args(Cause):
        raise typer.BadParameter(did_you_mean(cause, get_args(Cause)), param_hint="--cause")
    wanted = ItemFilter(state, search, status or "", cause, chain or "", tag=tag)
    with History.open() as history:
        items = history.items.matching(wanted)
    groups = grouped(items)
    if as_json:
        group_of = {item.id: likeness.id for likeness, members in groups for item in members}
        _print_json([item_json(item) | {"group": group_of[item.id]} for item in items])
    else:
        lines = (line for group in groups for line in group_lines(group))
        _say(*lines, f"Items {state}: {len(items)}.")


@review.command()
def show(item_id: Item, attempt: AttemptNumber = None, as_json: AsJson = False) -> None:
    """Show an item: the question, what was expected, the answer and what it failed."""
    from harness.review.inspection import attempt_in_question
    from harness.review.terminal import item_details, item_json
    from harness.store import History

    with History.open() as history:
        item = history.items.get(item_id)
        result = history.result(item.run_id, item.key)
        if as_json:
            _print_json(item_json(item) | {"result": result and result.model_dump(mode="json")})
        else:
            chosen = attempt_in_question(result, attempt) if result else None
            _say(*item_details(history, item, result, chosen))


@review.command()
def resolve(
    items: Annotated[
        list[str], typer.Argument(metavar="ID...", help="One or more ids, or ranges such as 3-9.")
    ],
    decision: Annotated[Kind, typer.Argument(case_sensitive=False)],
    text: Annotated[
        str | None,
        typer.Option(help="The new golden text (default: the answer), or a fact's new wording."),
    ] = None,
    fact: Annotated[
        str | None, typer.Option(help='A fact\'s number in "harness review show", or its words.')
    ] = None,
    must: Annotated[
        list[str] | None,
        typer.Option(help="A check in YAML, such as 'max_seconds: 40'. With no value, removes it."),
    ] = None,
    until: Annotated[
        datetime | None, typer.Option(formats=["%Y-%m-%d"], help="A quarantine's last day.")
    ] = None,
    note: Note = "",
    link: Annotated[str, typer.Option(help="The bug's address in your tracker.")] = "",
    attempt: AttemptNumber = None,
    turn: Annotated[
        int | None, typer.Option(help="The turn to edit. Default: the first that did not pass.")
    ] = None,
    by: By = None,
) -> None:
    """Decide items, as one decision with one undo. Exits 1 if an answer would still fail.

    \b
    accept      the answer is right: it joins the alternatives
    text        replace the golden text, and drop its alternatives
    fact        drop one --fact of the golden text, or reword it with --text
    image       make the screenshots the golden images
    must        edit or remove must checks
    bug         a real bug; add --note and --link
    dismiss     close the item and change nothing
    quarantine  this failure does not set the exit code, --until a date
    """
    from harness.review.deciding import DecisionRequest, decide_all
    from harness.review.terminal import decided_lines
    from harness.store import History

    checks = {turn: "\n".join(must)} if must else {}
    last_day = until.date() if until else None
    request = DecisionRequest(decision, by, note, link, last_day, text, fact, checks, attempt, turn)
    with History.open() as history:
        decided = decide_all(history, _item_ids(items), request)
    _say(*decided_lines(decided))
    raise typer.Exit(1 if decided.obstacles else 0)


@review.command()
def undo(
    number: Annotated[
        int | None, typer.Argument(metavar="[DECISION]", help="Default: the last one.")
    ] = None,
    by: By = None,
) -> None:
    """Undo a decision or an approval: restore its files and open its items again."""
    from harness.review import applying
    from harness.review.terminal import decision_lines
    from harness.store import History

    with History.open() as history:
        _say(decision_lines(applying.undo(history, number, by)))


@review.command()
def log(
    limit: Annotated[int, typer.Option(min=1, help="How many to list.")] = 50,
    as_json: AsJson = False,
) -> None:
    """List the decisions, newest first, with who made them and when."""
    from harness.review.terminal import decision_lines
    from harness.store import History

    with History.open() as history:
        decisions = history.decisions.newest(limit)
    if as_json:
        _print_json([each.model_dump(mode="json", exclude={"failure"}) for each in decisions])
    else:
        _say(*map(decision_lines, decisions) if decisions else ["No decision has been made."])


@review.command()
def due(days: DueDays = None, as_json: AsJson = False) -> None:
    """List the cases whose goldens nobody has reviewed for a while."""
    from harness.review.due import due_cases
    from harness.review.terminal import due_json, due_lines
    from harness.store import History

    days = _due_days() if days is None else days
    with History.open() as history:
        cases = due_cases(history, days)
    if as_json:
        _print_json([due_json(case) for case in cases])
    else:
        _say(*due_lines(cases, days))


@review.command()
def confirm(
    cases: Annotated[list[str], typer.Argument(metavar="CASE...", help="Ids of cases.")],
    chain: OfChain = None,
    note: Note = "",
    by: By = None,
) -> None:
    """Log that these cases' goldens are still right, so that they are no longer due."""
    from harness.review import due
    from harness.review.terminal import decision_lines
    from harness.store import History

    with History.open() as history:
        _say(decision_lines(due.confirm(history, cases, chain, by, note)))


@app.command()
def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. Any but loopback needs a token.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 8765,
    token: Annotated[
        str | None,
        typer.Option(envvar="HARNESS_TOKEN", help="What visitors sign in with."),
    ] = None,
) -> None:
    """Serve the review queue, the runs and their trends as a web app."""
    from harness.review.web.server import serve_history
    from harness.store import home_folder

    serve_history(home_folder(), host, port, token, _due_days(), announce=_say)


@app.command()
def prune(
    days: Annotated[
        int | None,
        typer.Option(min=0, max=100_000, help="Keep this many days. Default: retention.days."),
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would go.")] = False,
) -> None:
    """Remove old runs from the history.

    Goldens, decisions, the latest run and the evidence of open review items always stay. It is
    safe while a run is going.
    """
    from harness.review.terminal import pruned_line
    from harness.store import History
    from harness.store import prune as pruning
    from harness.suite import load_settings

    if days is None:
        days = load_settings(Path.cwd(), need_variables=False).retention.days
    if days is None:
        raise typer.BadParameter("give --days, or set retention.days in harness.yaml.")
    with History.open(use_reserve=True) as history:
        pruned = pruning.prune(history, days, dry_run)
        history.keep_reserve()
    _say(pruned_line(pruned, dry_run))


def _item_ids(written: list[str]) -> list[int]:
    numbers: list[int] = []
    for part in " ".join(written).replace(",", " ").split():
        found = re.fullmatch(r"(\d{1,9})(?:-(\d{1,9}))?", part)
        span = range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)
        if not 0 < len(span) <= _LONGEST_RANGE:
            problem = f'"{part}" is not an id, or a range such as 3-9. The decision comes last.'
            raise typer.BadParameter(problem, param_hint="ID")
        numbers += span
    return numbers


def _due_days() -> int:
    from harness.suite import load_settings

    return load_settings(Path.cwd(), need_variables=False).review.due_days


def _say(*lines: str) -> None:
    from harness.text.printable import printable

    print(printable("\n".join(lines)), flush=True)


def _print_json(data: object) -> None:
    print(json.dumps(data, indent=2))
