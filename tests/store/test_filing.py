from datetime import timedelta

import pytest

from harness.records.review import Decision
from harness.report.overview import Overview
from tests.store.building import a_case, a_result, a_turn, ago, an_attempt, store_run

CASE = a_case()


def open_items(history):
    return history.items.in_state("open")


def quarantine(history, days):
    [item] = open_items(history)
    until = ago().astimezone().date() + timedelta(days=days)
    decision = Decision(
        kind="quarantine",
        keys=(item.key,),
        closed_items=(item.id,),
        who="qa",
        when=ago(),
        until=until,
    )
    return history.decisions.add(decision)


def test_a_repeat_adds_to_the_item_and_another_cause_opens_one(history):
    store_run(history, a_result(CASE))
    again = store_run(history, a_result(CASE, "unstable"))
    store_run(history, a_result(CASE, cause="timeout"))
    timeout, wrong = open_items(history)
    assert (wrong.times_seen, wrong.run_id, wrong.status) == (2, again, "unstable")
    assert (timeout.cause, timeout.times_seen) == ("timeout", 1)
    assert history.item_ids(again) == {CASE.key: wrong.id}


@pytest.mark.parametrize("status", ["passed", "flaky"])
def test_green_recovers_and_a_relapse_is_a_new_item(history, status):
    store_run(history, a_result(CASE))
    store_run(history, a_result(CASE, status))
    assert history.items.counts() == {"recovered": 1}
    store_run(history, a_result(CASE))
    assert history.items.counts() == {"recovered": 1, "open": 1}


@pytest.mark.parametrize(
    ("case", "status", "days_ago"),
    [
        (a_case(target="production"), "passed", 0),
        (a_case(variant="4K"), "passed", 0),
        (CASE, "passed", 3),
    ],
    ids=["another target", "another variant", "an older answer judged again"],
)
def test_what_does_not_recover_an_item(history, case, status, days_ago):
    store_run(history, a_result(CASE))
    store_run(history, a_result(case, status, days_ago=days_ago))
    assert history.items.counts() == {"open": 1}


def test_errors_share_one_item_until_every_case_has_been_tested(history):
    cases = [a_case(name) for name in "abc"]
    store_run(history, *(a_result(case, "error", "network") for case in cases))
    [item] = open_items(history)
    assert (item.case_count, item.times_seen) == (3, 1)
    store_run(history, a_result(cases[0], "passed"), a_result(cases[1], "passed"))
    assert history.items.get(item.id).state == "open"
    store_run(history, a_result(cases[2]))
    assert history.items.get(item.id).state == "recovered"
    assert [item.key.case for item in open_items(history)] == ["c"]


def test_a_quarantined_case_adds_to_its_item_until_that_is_undone(history):
    store_run(history, a_result(CASE))
    decision = quarantine(history, days=0)
    run = store_run(history, a_result(CASE), a_result(a_case(target="production")))
    assert [(row.key.target, row.quarantined) for row in history.statuses(run)] == [
        ("production", False),
        ("staging", True),
    ]
    assert history.items.counts() == {"decided": 1, "open": 1}
    history.decisions.mark_undone(decision, "qa", ago())
    assert history.items.counts() == {"open": 2}
    assert not history.finish_case(store_run(history), a_result(CASE)).quarantined


def test_a_quarantine_ends(history):
    store_run(history, a_result(CASE))
    quarantine(history, days=-1)
    assert not history.finish_case(store_run(history), a_result(CASE)).quarantined
    assert len(open_items(history)) == 1


def test_the_quarantine_of_an_outage_does_not_cover_a_wrong_answer(history):
    untested = a_result(CASE, "error", "network")
    store_run(history, untested)
    quarantine(history, days=7)
    assert history.finish_case(store_run(history), untested).quarantined
    assert not history.finish_case(store_run(history), a_result(CASE)).quarantined


@pytest.mark.parametrize(("status", "cause"), [("failed", "wrong_answer"), ("passed", None)])
def test_a_quarantine_covers_only_the_cause_that_was_decided_on(history, status, cause):
    store_run(history, a_result(CASE, cause="app_error"))
    quarantine(history, days=7)
    assert history.finish_case(store_run(history), a_result(CASE, cause="app_error")).quarantined
    assert not history.finish_case(store_run(history), a_result(CASE, status, cause)).quarantined


def test_a_quarantined_fault_does_not_hide_a_wrong_answer_in_another_repetition(history):
    down = a_result(CASE, cause="app_error")
    store_run(history, down)
    quarantine(history, days=7)
    wrong = an_attempt(a_turn(CASE), number=2, repetition=2)
    both = down.model_copy(update={"attempts": (*down.attempts, wrong)})
    assert not history.finish_case(store_run(history), both).quarantined


def failing(*checks):
    attempt = an_attempt(a_turn(CASE, unmet=checks))
    return a_result(CASE).model_copy(update={"attempts": (attempt,)})


def test_a_quarantine_covers_only_the_checks_that_failed_when_it_was_decided(history):
    store_run(history, failing("text", "no_pii"))
    store_run(history, failing("text", "contains"))
    quarantine(history, days=7)
    for checks, is_covered in (
        (["text"], True),
        (["text", "contains"], True),
        (["text", "no_pii"], False),
        (["text", "no_pii"], False),
        (["contains"], True),
    ):
        assert history.finish_case(store_run(history), failing(*checks)).quarantined == is_covered
    assert len(open_items(history)) == 1


def test_a_failure_is_new_if_it_fails_a_check_that_it_did_not_last_time(history):
    standings = []
    for checks in (["text"], ["text"], ["text", "no_pii"], ["no_pii"]):
        overview = Overview.of(history, store_run(history, failing(*checks)))
        standings += map(overview.standing, overview.rows)
    assert standings == ["new", "known", "new", "known"]
