from pathlib import Path

import pytest

from harness.store.gone import close_items_of_gone_cases
from harness.suite import load_chain
from tests.review.project import CHAIN, fail, write
from tests.store.building import a_case, a_result, store_run


def states_after_loading(history, file):
    close_items_of_gone_cases(history, [load_chain(Path(file))])
    return [history.items.get(number).state for number in (1, 2)]


@pytest.fixture
def two_items(history, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write({"chain.yaml": CHAIN, "other.yaml": CHAIN})
    return fail(history, "007"), fail(history, "strict")


@pytest.mark.parametrize(
    ("old", "new", "states"),
    [
        ("id: strict", "id: strict", ["open", "open"]),
        ("id: strict", "id: renamed", ["open", "closed"]),
        ("id: strict", "id: strict\n      skip: until May", ["open", "closed"]),
        ("127.0.0.1:1", "staging.test", ["open", "open"]),
    ],
)
def test_an_item_closes_when_its_case_leaves_the_chain(history, two_items, old, new, states):
    write({"chain.yaml": CHAIN.replace(old, new)})
    assert states_after_loading(history, "chain.yaml") == states


def test_another_chains_run_closes_them_only_once_their_chain_is_deleted(history, two_items):
    assert states_after_loading(history, "other.yaml") == ["open", "open"]
    Path("chain.yaml").unlink()
    assert states_after_loading(history, "other.yaml") == ["closed", "closed"]


def test_a_shared_item_closes_with_its_last_case_and_a_return_opens_a_new_one(history):
    a, b = a_case("a"), a_case("b")
    store_run(history, a_result(a, "error", "network"), a_result(b, "error", "network"))
    store_run(history, a_result(a, "skipped"))
    assert history.items.counts() == {"open": 1}
    store_run(history, a_result(b, "skipped"))
    assert history.items.counts() == {"closed": 1}
    store_run(history, a_result(a, "error", "network"))
    assert history.items.counts() == {"closed": 1, "open": 1}
