import re
import socket
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from harness.records.blob import Blob
from harness.records.errors import HarnessError
from harness.review.web.app import review_app
from harness.review.web.server import serve_history
from tests.review.project import CHAIN, expect, fail, result, write
from tests.review.test_goldens import with_facts
from tests.store.building import a_case, a_result, png, store_run

TOKEN = "a token of good length"


@pytest.fixture
def client(history):
    write({"chain.yaml": CHAIN})
    return TestClient(review_app(history.home, None, 14), base_url="http://localhost:8765")


def send(client, page, action=None, headers=None, **fields):
    """Send a page's form, with its hidden fields."""
    hidden = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', client.get(page).text)
    return client.post(action or page, data=dict(hidden) | fields, headers=headers)


PAGES = ["/", "/runs", "/cases", "/due", "/log"]


def test_an_empty_history_has_all_its_pages(client):
    assert [client.get(page).status_code for page in PAGES] == [200] * len(PAGES)


def test_text_stays_text_on_every_page(client, history):
    attack = "<script>alert(1)</script></textarea>\x1b"
    write({"chain.yaml": CHAIN.replace("id: 007", 'id: "<script>alert(1)</script>"')})
    store_run(history, result("<script>alert(1)</script>", answer=attack), days_ago=20)
    pages = [client.get("/items/1"), send(client, "/items/1", kind="bug", note=attack, who=attack)]
    more = ["/?state=decided", "/runs/latest", "/runs/latest/cases/1", "/cases/1", "/runs/<script>"]
    pages += [client.get(page) for page in PAGES + more]
    assert sum("&lt;script&gt;" in page.text for page in pages) >= 10
    for page in pages:
        assert "<script>" not in page.text
        assert "\x1b" not in page.text
        assert "default-src 'none'" in page.headers["content-security-policy"]


def test_a_decision_leads_to_the_next_item_and_can_be_undone(client, history):
    first, second = fail(history, "007"), fail(history, "strict")
    page = send(client, f"/items/{second}", kind="text", text="One\r\ntwo", who="测试", link="x")
    assert page.url.path == f"/items/{first}"
    assert expect("strict").text == "One\ntwo"
    assert send(client, "/log", "/decisions/1/undo").url.path == f"/items/{second}"
    assert Path("chain.yaml").read_text() == CHAIN
    assert history.decisions.get(1).undone_by == "测试"


def test_a_refusal_keeps_what_was_typed(client, history):
    fail(history, "strict", answer="Nineteen", unmet=("contains",))
    page = send(client, "/items/1", kind="must", must="contain: x", note="my long note")
    assert page.status_code == 409
    assert all(text in page.text for text in ("Did you mean", "contain: x", "my long note"))
    assert "stays open" in send(client, "/items/1", kind="accept", must='contains: ["19"]').text
    send(client, "/items/1", kind="accept", must="contains: Nineteen")
    assert history.items.get(1).state == "decided"


def test_an_answer_that_nobody_has_read_is_not_accepted(client, history):
    fail(history, "007", answer="read")
    read_run = history.run("latest").id
    fail(history, "007", answer="unread")
    assert send(client, "/items/1", kind="accept", run=read_run).status_code == 409
    assert expect("007").alternatives == ()


def test_a_due_case_is_confirmed(client, history):
    store_run(history, result("007", unmet=()), days_ago=20)
    assert "Nothing is due" in send(client, "/due", "/cases/1/confirm").text


def test_long_lists_come_in_pages_with_the_worst_first(client, history):
    passes = (a_result(a_case(f"fine-{n}"), "passed") for n in range(50))
    store_run(history, *passes, a_result(a_case("broken")))
    first, second = client.get("/runs/latest").text, client.get("/runs/latest?page=2").text
    assert first.index("broken") < first.index("fine-0") < first.index("?page=2")
    assert re.findall(r"fine-\d+", second) == ["fine-49"]


@pytest.mark.parametrize(
    ("page", "status"),
    [("/items/9", 404), (f"/items/{10**30}", 404), ("/?page=0", 400), ("/docs", 404)],
)
def test_a_bad_address_is_explained(client, page, status):
    answer = client.get(page)
    assert (answer.status_code, "Back to the queue" in answer.text) == (status, True)


@pytest.mark.parametrize(
    ("host", "status"),
    [("127.0.0.1:9000", 200), ("[::1]", 200), ("other.test", 400), ("localhost.other.test", 400)],
)
def test_only_loopback_names_are_answered(client, host, status):
    assert client.get("/", headers={"host": host}).status_code == status


@pytest.mark.parametrize(
    "forged",
    [
        {"form_key": ""},
        {"form_key": "猜"},
        {"headers": {"origin": "http://localhost:9999"}},
        {"headers": {"origin": "null"}},
    ],
)
def test_a_form_from_elsewhere_is_refused(client, history, forged):
    fail(history, "007")
    assert send(client, "/items/1", kind="dismiss", **forged).status_code == 403
    assert history.items.get(1).state == "open"


def test_only_the_pictures_of_the_history_are_served(client, history):
    picture, page, link = Blob.of(png()), Blob.of(b"<svg/>", ".svg"), Blob.of(b"link")
    history.blobs.save_all_in([picture, page, link])
    history.blob_path(link).unlink()
    history.blob_path(link).symlink_to(Path("chain.yaml").absolute())
    assert client.get(f"/pictures/{picture.address}").content == png()
    for name in (page.address, link.address, "..%2Fhistory.sqlite", "%2E%2E"):
        assert client.get(f"/pictures/{name}").status_code == 404
        assert client.get(f"/static/{name}").status_code == 404


def test_with_a_token_nothing_shows_before_signing_in(client, history):
    fail(history, "007", shot=png())
    client = TestClient(review_app(history.home, TOKEN, 14), base_url="http://review.test")
    for page in ("/", "/items/1", f"/pictures/{Blob.of(png()).address}"):
        assert client.get(page).url.path == "/sign-in"
    assert send(client, "/sign-in", "/items/1", kind="dismiss", run="").url.path == "/sign-in"
    assert send(client, "/sign-in", token="wrong").status_code == 401
    assert "007" in send(client, "/sign-in", token=TOKEN).text


def test_the_server_says_why_it_does_not_start(history):
    with pytest.raises(HarnessError, match="HARNESS_TOKEN"):
        serve_history(history.home, "0.0.0.0", 0, None, 14, pytest.fail)
    with pytest.raises(HarnessError, match="at least 16"):
        serve_history(history.home, "127.0.0.1", 0, "short", 14, pytest.fail)
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(HarnessError, match="port"):
        serve_history(history.home, *taken.getsockname(), None, 14, pytest.fail)


def test_a_refused_selection_stays_selected(client, history):
    fail(history, "007", answer="read")
    read_run = history.run("latest").id
    fail(history, "007", answer="unread")
    page = send(client, "/", "/items", kind="accept", items=f"1@{read_run}", note="my note")
    assert page.status_code == 409
    assert all(text in page.text for text in ("failed again", "my note", " checked></label>"))
    assert "at least one" in send(client, "/", "/items", kind="dismiss").text
    assert expect("007").alternatives == ()


def test_a_large_group_comes_in_pages_and_can_be_selected_whole(client, history):
    store_run(history, *(a_result(a_case(f"c{n}")) for n in range(120)))
    link = re.search(r'href="(/[^"]*group=\w+)"', client.get("/").text)[1].replace("&amp;", "&")
    last = client.get(f"{link}&page=3").text
    assert last.count('class="row item"') == 20
    assert len(set(re.findall(r"(\d+)@", last))) == 120


def test_a_trend_is_for_one_chain_and_target(client, history):
    for status in ("passed", "passed", "failed"):
        store_run(history, a_result(a_case(), status), a_result(a_case(target="生产"), "passed"))
    store_run(history, a_result(a_case(), "passed"))

    def shares(**query):
        return re.findall(r"(\d+)% green", client.get("/runs", params=query).text)

    assert shares() == ["100", "100", "0", "100"]
    assert shares(scope='["invoices", "生产"]') == ["100"] * 3


def test_a_run_is_compared_with_the_last_one_that_had_its_cases(client, history):
    before = store_run(history, a_result(a_case(), "passed"))
    store_run(history, a_result(a_case(target="production")))
    run = store_run(history, a_result(a_case()))
    links = re.findall(
        rf'href="(/runs/{run}/(?:report|compare/{before}))"', client.get(f"/runs/{run}").text
    )
    report, comparison = (client.get(link).text for link in links)
    assert ("1 new failure" in report, "1 worse" in comparison) == (True, True)
    assert "<style>" not in report + comparison


def test_a_fact_is_dropped_from_the_items_page(client, history):
    write({"chain.yaml": CHAIN.replace("4,217.", "4,217. Pay in May.")})
    fail(history, "007", with_facts("007", **{"Pay in May.": "missing"}))
    assert "1. Pay in May." in client.get("/items/1").text
    send(client, "/items/1", kind="fact", fact="1", wording=" ", text="unused")
    assert expect("007").text == "The total is 4,217."
