from datetime import date
from pathlib import Path

import pytest

from harness.records.errors import HarnessError
from harness.review.applying import undo
from harness.review.deciding import DecisionRequest, decide_all
from harness.review.groups import grouped
from harness.store.items import ItemFilter
from tests.report import samples
from tests.review.project import CHAIN, expect, fail, files, write
from tests.store.building import a_case, a_result, store_run

ACCEPT = DecisionRequest("accept")


@pytest.fixture(autouse=True)
def chain(history):
    write({"chain.yaml": CHAIN})


def test_one_decision_edits_many_cases_and_one_undo_takes_it_back(history):
    items = [fail(history, "007", answer="4217"), fail(history, "strict", answer="19")]
    decision = decide_all(history, [*items, items[0]], ACCEPT).decision
    assert (expect("007").alternatives, expect("strict").alternatives) == (("4217",), ("19",))
    assert history.decisions.newest(9) == [history.decisions.get(decision.id)]
    assert history.items.counts() == {"decided": 2}
    assert [label.correct for label in history.labels()] == [True, True]
    assert {each.answer for each in history.decided_failures("wrong_answer")} == {"4217", "19"}
    undo(history, None)
    assert Path("chain.yaml").read_text() == CHAIN
    assert (history.items.counts(), history.labels()) == ({"open": 2}, [])


def test_one_refusal_stops_the_whole_decision_and_is_named(history):
    fine = fail(history, "007")
    hidden = fail(history, "strict", unmet=("visible",), cause="not_visible")
    with pytest.raises(HarnessError, match=r"(?s)2 items cannot.*Item 2: .*visible.*Item 9: "):
        decide_all(history, [fine, hidden, 9], ACCEPT)
    assert files() == {"chain.yaml": CHAIN.encode()}
    assert history.items.counts() == {"open": 2}


def test_an_item_that_would_still_fail_stays_open_and_the_others_close(history):
    items = [fail(history, "007"), fail(history, "strict", unmet=("text", "contains"))]
    decided = decide_all(history, items, ACCEPT)
    assert [each.item_id for each in decided.still_open] == items[1:]
    assert decided.decision.closed_items == (items[0],)


def test_a_quarantine_of_many_covers_each_case_only_for_its_own_cause(history):
    a, b = a_case("a"), a_case("b")
    store_run(history, a_result(a, cause="app_error"), a_result(b))
    decide_all(history, [1, 2], DecisionRequest("quarantine", until=date(2999, 1, 1)))
    run = store_run(history, a_result(a), a_result(b))
    assert [row.quarantined for row in history.statuses(run)] == [False, True]


def failure(name, cause="wrong_answer", reason=None, answer=None, **case):
    case = samples.a_case(name, question=f"About {name}?", **case)
    return samples.a_result(case, "failed", [cause], reason, answer=answer or f"On {name}.")


def test_like_failures_are_grouped(history):
    results = [
        *(failure(f"wrong{n}") for n in range(5)),
        *(failure(f"canned{n}", answer="Sorry, I cannot help.") for n in range(4)),
        *(
            failure(f"down{n}", "app_error", f"HTTP 500 from x.test/c/{n}ab, id {n}f")
            for n in "123"
        ),
        *(failure(f"slow{n}", "timeout", f"no end after {n}0.5 s") for n in "12"),
        failure("gateway", "app_error", "HTTP 502 from x.test/c/1ab, id 1f"),
    ]
    samples.store_run(history, results)
    groups = grouped(history.items.in_state("open"))
    assert [(len(items), likeness.detail) for likeness, items in groups] == [
        (5, "not met: contains"),
        (4, "the same answer: Sorry, I cannot help."),
        (3, "HTTP 500 from x.test…, id …"),
        (2, "no end after … s"),
        (1, "HTTP 502 from x.test…, id …"),
    ]


@pytest.mark.parametrize(
    ("wanted", "found"),
    [
        ({}, "cba"),
        ({"search": "ÉCLAIR about"}, "a"),
        ({"search": "退货"}, "b"),
        ({"search": "%"}, ""),
        ({"cause": "timeout"}, "c"),
        ({"tag": "rag", "target": "staging"}, "a"),
        ({"chain": "orders", "status": "failed"}, "c"),
        ({"state": "decided"}, ""),
    ],
)
def test_search_and_filters(history, wanted, found):
    results = [
        failure("a", answer="An éclair.", tags=("rag",)),
        failure("b", answer="不能退货。", tags=("rag",), target="production"),
        failure("c", "timeout", chain="orders"),
    ]
    samples.store_run(history, results)
    assert "".join(item.key.case for item in history.items.matching(ItemFilter(**wanted))) == found
