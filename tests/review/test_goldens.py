"""Editing goldens fact by fact, and in cases that are written once for many conversations."""

import json
from pathlib import Path

import pytest

from harness.records.document import Source
from harness.records.errors import HarnessError
from harness.records.evidence import ActionResult
from harness.records.results import CaseResult
from harness.records.verdict import Fact
from harness.review.applying import undo
from harness.review.deciding import DecisionRequest, decide, decide_all
from harness.suite import load_chain
from harness.text.markdown import read_markdown
from tests.review.project import OF_DATASET, case, expect, fail, files, write
from tests.store.building import a_turn, an_attempt, store_run

ACCEPT = DecisionRequest("accept")
CHAIN = """\
target: {url: "http://127.0.0.1:1"}
defaults: {expect: {must: {not_contains: [Acme]}}}
cases:
  - id: returns
    question: How do returns work?
    expect:
      text: You have 30 days. Returns are free. We refund by card.  # from the policy
  - id: hours
    question: [When are you open?, 几点开门？]
    expect: {text: From nine.}
  - id: status
    question: Where is {{order}}?
    vars: [{order: A1001, state: shipped}, {order: A1002, state: packed}]
    expect:
      text: "Order {{order}} is {{state}}. It goes by rail."
      must: {contains: ["{{state}}"]}
  - id: repair
    turns:
      - {question: Book a repair, save: {ref: 'RP-\\d+'}}
      - {question: "How is {{ref}}?", expect: {text: "{{ref}} is open."}}
  - id: again
    turns:
      - {question: Hello, expect: {text: Hi.}}
      - {do: reload}
"""


@pytest.fixture(autouse=True)
def chain(history):
    write({"chain.yaml": CHAIN})


def with_facts(name, **outcomes):
    turn = a_turn(case(name))
    facts = tuple(Fact(fact=fact, outcome=outcome) for fact, outcome in outcomes.items())
    text = turn.verdict.text.model_copy(update={"facts": facts})
    verdict = turn.verdict.model_copy(update={"text": text})
    return an_attempt(turn.model_copy(update={"verdict": verdict}))


def with_evidence(turn, **fields):
    return turn.model_copy(update={"evidence": turn.evidence.model_copy(update=fields)})


def fail_variants(history, name, *answers, unmet=("text",)):
    variants = [each for each in load_chain(Path("chain.yaml")).cases if each.key.case == name]
    results = [
        CaseResult(
            case=variant,
            status="failed",
            cause="wrong_answer",
            attempts=(an_attempt(a_turn(variant, answer, unmet)),),
        )
        for variant, answer in zip(variants, answers, strict=True)
    ]
    return list(history.item_ids(store_run(history, *results)).values())


RETURNS = {
    "You have 30 days.": "contradicted",
    "Returns are free.": "supported",
    "We refund by card.": "missing",
}


def test_facts_are_reworded_and_dropped_until_none_fails_the_answer(history):
    item = fail(history, "returns", with_facts("returns", **RETURNS))
    reworded = decide(history, item, DecisionRequest("fact", fact="1", text="You have 14 days."))
    assert reworded.obstacles == ('the fact "We refund by card."',)
    assert not decide(history, item, DecisionRequest("fact", fact="by CARD")).obstacles
    assert expect("returns").text == "You have 14 days. Returns are free."
    assert "# from the policy" in Path("chain.yaml").read_text()
    assert history.items.get(item).state == "decided"
    for _ in range(2):
        undo(history, None)
    assert Path("chain.yaml").read_text() == CHAIN


def test_dropping_a_fact_that_was_supported_does_not_close_the_item(history):
    item = fail(history, "returns", with_facts("returns", **RETURNS))
    assert decide(history, item, DecisionRequest("fact", fact="2")).obstacles


@pytest.mark.parametrize("named", ["4", "e", "no such words"])
def test_an_unclear_fact_gets_the_numbered_list(history, named):
    item = fail(history, "returns", with_facts("returns", **RETURNS))
    with pytest.raises(HarnessError, match=r"3\. We refund by card"):
        decide(history, item, DecisionRequest("fact", fact=named))


def test_accept_stores_the_words_without_sources_citations_or_pleasantries(history):
    said = "Great question! You have a month [1]. Let me know if you have any other questions."
    source = Source(title="Policy", text="30 days")
    document = read_markdown(said).model_copy(update={"sources": (source,)})
    turn = with_evidence(a_turn(case("returns"), document.words), document=document)
    decide(history, fail(history, "returns", an_attempt(turn)), ACCEPT)
    assert expect("returns").alternatives == ("You have a month.",)


@pytest.mark.parametrize(
    ("kind", "goldens"),
    [("accept", ("From nine.", "At 9.", "九点。")), ("text", ("At 9.", "九点。"))],
)
def test_phrasings_share_their_goldens_and_no_answer_displaces_another(history, kind, goldens):
    decide_all(history, fail_variants(history, "hours", "At 9.", "九点。"), DecisionRequest(kind))
    assert expect("hours").golden_texts == goldens


@pytest.mark.parametrize(
    "wanted",
    [
        ACCEPT,
        DecisionRequest("text"),
        DecisionRequest("text", text="It has left."),
        DecisionRequest("image"),
        DecisionRequest("must", musts={None: "contains: [left]"}),
    ],
)
def test_one_rows_answer_is_not_stored_for_all_rows(history, wanted):
    first, _ = fail_variants(history, "status", "It has left.", "No.", unmet=("text", "contains"))
    with pytest.raises(HarnessError, match=r"all values of .*\{\{state\}\}"):
        decide(history, first, wanted)
    assert files() == {"chain.yaml": CHAIN.encode()}


def test_a_template_is_edited_with_its_placeholders(history):
    _, second = fail_variants(history, "status", "?", "A1002: soon.", unmet=("text", "contains"))
    check = {None: 'contains: ["{{order}}"]'}
    wanted = DecisionRequest("text", text="{{order}} comes soon.", musts=check)
    assert not decide(history, second, wanted).obstacles
    assert (expect("status").text, expect("status").must["contains"]) == (
        "A1001 comes soon.",
        ["A1001"],
    )


def test_a_fact_of_a_template_is_found_by_its_filled_words(history):
    facts = {"Order A1001 is shipped.": "missing", "It goes by rail.": "supported"}
    item = fail(history, "status", with_facts("status", **facts))
    with pytest.raises(HarnessError, match="all values"):
        decide(history, item, DecisionRequest("fact", fact="1", text="A1001 has left."))
    decide(history, item, DecisionRequest("fact", fact="1", text="{{order}} has left."))
    assert '"{{order}} has left. It goes by rail."' in Path("chain.yaml").read_text()


def test_an_answer_about_a_saved_value_is_not_stored(history):
    item = fail(history, "repair", answer="RP-7 is pending.", index=1)
    with pytest.raises(HarnessError, match=r"\{\{ref\}\}"):
        decide(history, item, ACCEPT)


@pytest.mark.parametrize(("edited", "left"), [("", None), ("[Globex]", ["Globex"])])
def test_a_default_check_is_changed_for_this_case_alone(history, edited, left):
    items = fail_variants(history, "hours", "Acme: 9", "Acme：九点", unmet=("not_contains",))
    wanted = DecisionRequest("must", musts={None: f"not_contains: {edited}"})
    assert not decide_all(history, items, wanted).obstacles
    assert expect("hours").must.get("not_contains") == left
    assert expect("returns").must["not_contains"] == ["Acme"]


def test_a_turn_that_brings_no_answer_gets_no_golden(history):
    reloaded = ActionResult(name="reload", outcome="pass", has_answer=False)
    second = with_evidence(a_turn(case("again"), "Hey.", (), 1), action=reloaded, ended_by=None)
    attempt = an_attempt(a_turn(case("again"), "Hey."), second)
    decide(history, fail(history, "again", attempt), ACCEPT)
    assert [expect("again", n).golden_texts for n in (0, 1)] == [("Hi.", "Hey."), ()]


def test_a_garbled_answer_or_a_dead_control_cannot_be_accepted(history):
    garbled = fail(history, "returns", unmet=("intact",), cause="garbled")
    dead = ActionResult(name="reload", outcome="fail", has_answer=False)
    turn = with_evidence(a_turn(case("again"), "", ("reload",), 1, "broken_control"), action=dead)
    for item, message in (
        (garbled, "intact: false"),
        (fail(history, "again", an_attempt(turn)), "control"),
    ):
        with pytest.raises(HarnessError, match=message):
            decide(history, item, ACCEPT)


def test_an_edited_check_cannot_run_code(history):
    item = fail(history, "returns", unmet=("not_contains",))
    with pytest.raises(HarnessError, match="runs code"):
        decide(history, item, DecisionRequest("must", musts={None: "python: checks.py:f"}))


def test_a_sheet_with_mapped_columns_is_left_as_it_is(history):
    columns = {"id": "No", "question": "Customer asks", "expected": "Approved"}
    dataset = json.dumps({"file": "faq.csv", "columns": columns})
    sheet = "No,Customer asks,Approved,Owner\nq1,When?,At nine. Not on Sundays.,Jo\n"
    write({"chain.yaml": OF_DATASET % dataset, "faq.csv": sheet})
    item = fail(history, "q1", with_facts("q1", **{"Not on Sundays.": "missing"}))
    decide(history, item, DecisionRequest("fact", fact="1"))
    decide(history, fail(history, "q1", answer="From 9."), ACCEPT)
    assert expect("q1").golden_texts == ("At nine.", "From 9.")
    assert Path("faq.csv").read_text() == sheet
