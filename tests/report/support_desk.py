"""Results of a support assistant, with every part that an answer can have."""

from pathlib import Path

from harness.records.document import Source
from harness.records.evidence import ActionResult, LinkResult
from harness.records.verdict import CheckResult, Fact, TextComparison
from harness.text.markdown import read_markdown
from tests.report.samples import a_case, a_result, picture

GOLDEN = "You can return items within 30 days. Returns are free. Keep the receipt."
RIGHT = "You can return items within 30 days. Returns are free of charge."
WRONG = """\
You can return items within ~~30~~ 14 days [1]. Returns are free of charge.

| Item | Days |
|---|---|
| Shoes | 14 |

1. Print the [label](https://shop.test/label).
2. Post the parcel.
"""
FACTS = (
    Fact(
        fact="You can return items within 30 days.",
        outcome="contradicted",
        evidence="You can return items within 14 days.",
    ),
    Fact(fact="Returns are free.", outcome="supported", evidence="Returns are free of charge."),
    Fact(fact="Keep the receipt.", outcome="missing", essential=False),
)
SOURCE = Source(title="Returns policy", url="https://shop.test/returns", text="30 days to return.")


def changed(result, evidence=None, verdict=None, attempt=None):
    """A copy with these fields changed in every attempt and turn."""

    def turn_of(turn):
        new = {"evidence": turn.evidence.model_copy(update=evidence)}
        if turn.verdict:
            new["verdict"] = turn.verdict.model_copy(update=verdict)
        return turn.model_copy(update=new)

    attempts = tuple(
        each.model_copy(update={"turns": tuple(map(turn_of, each.turns))} | (attempt or {}))
        for each in result.attempts
    )
    return result.model_copy(update={"attempts": attempts})


def returns_case():
    case = a_case("returns", question="How long do I have to return?", expect={"text": GOLDEN})
    return case.model_copy(update={"description": "The policy of March", "role": "customer"})


def right_returns():
    return a_result(returns_case(), answer=RIGHT)


def wrong_returns():
    parts = {"sources": (SOURCE,), "buttons": ("Start a return",), "files": ("label.pdf",)}
    document = read_markdown(WRONG).model_copy(update=parts)
    reason = 'the answer says "14 days" where the golden text says "30 days"'
    result = a_result(
        returns_case(), "failed", ["wrong_answer"], reason, shot=picture("14 days"), answer="-"
    )
    evidence = {
        "answer": document.words,
        "document": document,
        "link_results": (LinkResult(url="https://shop.test/label", status=404),),
        "response_headers": {"x-trace-id": "4bf92f3577b34da6"},
        "page_screenshot": picture("The whole page", (1280, 720)),
    }
    text = TextComparison(golden=GOLDEN, outcome="fail", score=0.02, reason=reason, facts=FACTS)
    checks = (CheckResult(name="text", level="must", passed=False, detail=reason),)
    trace = Path("/project/.harness/traces/run/returns-1.zip")
    return changed(result, evidence, {"text": text, "checks": checks}, {"trace": trace})


def dead_stop(name="stop"):
    detail = "the answer kept growing for 2 s after Stop was pressed"
    case = a_case(name, question="Tell me a long story", stop=True, expect={})
    action = ActionResult(name="stop", outcome="fail", detail=detail, has_answer=False)
    check = CheckResult(name="stop", level="must", passed=False, detail=detail)
    result = a_result(case, "failed", ["broken_control"], detail, answer="Once upon a time")
    return changed(result, {"action": action, "ended_by": None}, {"text": None, "checks": (check,)})
