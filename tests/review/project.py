"""A user's files in the current folder, and stored runs of the cases in them."""

from pathlib import Path

from harness.records.results import CaseResult
from harness.suite import load_chain
from tests.store.building import a_turn, an_attempt, store_run

CHAIN = """\
# Invoices
target: {url: "http://127.0.0.1:1"}
cases:
    - id: 007   # the first customer
      question: What is the total?
      expect:
          text: The total is 4,217.
          should: {not_contains: [no]}

    - id: strict
      question: And the tax?
      expect:
          text: The tax is 19.
          must:
              contains: ["19"]  # the rate
              max_seconds: 30
"""
OF_DATASET = 'target: {url: "http://127.0.0.1:1"}\ndataset: %s\n'


def write(files):
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())


def files():
    paths = (path for path in Path().rglob("*") if path.parts[0] != ".harness")
    return {str(path): path.read_bytes() for path in paths if path.is_file()}


def case(name):
    return next(each for each in load_chain(Path("chain.yaml")).cases if each.key.case == name)


def expect(name, turn=0):
    return case(name).turns[turn].expect


def result(name, *attempts, status="failed", **turn):
    attempts = attempts or (an_attempt(a_turn(case(name), **turn)),)
    cause = next((attempt.cause for attempt in attempts if attempt.cause), None)
    return CaseResult(
        case=case(name), status=status if cause else "passed", cause=cause, attempts=attempts
    )


def fail(history, name, *attempts, **options):
    """Store a run in which the case failed. Returns its item's id."""
    [item] = history.item_ids(store_run(history, result(name, *attempts, **options))).values()
    return item
