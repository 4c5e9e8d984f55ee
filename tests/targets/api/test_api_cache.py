from itertools import count

import pytest

from harness.records.blob import Blob, Upload
from harness.records.errors import Fault
from tests.targets.api.scripted_endpoint import streamed

CACHED = {"cache": True}


@pytest.fixture(autouse=True)
def numbered_answers(endpoint):
    numbers = count(1)
    endpoint.respond = lambda body: streamed(str(next(numbers)))


def image(name, pixels):
    return (Upload(name=name, content=Blob.of(b"\x89PNG" + pixels)),)


def test_it_is_off_by_default(ask, tmp_path):
    assert [ask().answer, ask().answer] == ["1", "2"]
    assert not list(tmp_path.iterdir())


def test_a_later_run_gets_the_same_answer_and_figures(ask):
    first, second = ask(api=CACHED), ask(api=CACHED)
    assert (second.answer, second.usage, second.seconds) == ("1", first.usage, first.seconds)
    assert (first.cached, second.cached) == (False, True)


def test_asking_again_in_one_run_reaches_the_model_and_leaves_the_first_answer(ask):
    assert ask(api=CACHED, conversations=2).answer == "2"
    assert ask(api=CACHED, conversations=2).answer == "3"
    assert ask(api=CACHED).answer == "1"


def test_the_key_is_content_and_not_a_file_name(ask):
    assert ask(api=CACHED, uploads=image("a.png", b"cat")).answer == "1"
    assert ask(api=CACHED, uploads=image("b.png", b"cat")).answer == "1"
    assert ask(api=CACHED, uploads=image("a.png", b"dog")).answer == "2"


@pytest.mark.parametrize("change", [{"model": "n"}, {"system": "x"}, {"parameters": {"seed": 1}}])
def test_another_model_or_prompt_is_asked_afresh(ask, change):
    ask(api=CACHED)
    assert ask(api=CACHED | change).answer == "2"


def test_a_damaged_entry_is_replaced(ask, tmp_path):
    ask(api=CACHED)
    next(tmp_path.rglob("*.json")).write_text("{")
    assert [ask(api=CACHED).answer, ask(api=CACHED).answer] == ["2", "2"]


def test_cut_answers_and_secrets_are_not_kept(endpoint, ask, tmp_path):
    endpoint.script(streamed("Half", finish="length"), streamed("Your key is sk-secret"))
    with pytest.raises(Fault):
        ask(api=CACHED)
    ask(api=CACHED | {"key": "sk-secret"})
    assert not list(tmp_path.iterdir())


def test_an_answer_with_personal_data_is_not_kept(endpoint, ask, tmp_path):
    endpoint.script(streamed("Her address is jo.lee@example.com"))
    ask(api=CACHED)
    assert not list(tmp_path.iterdir())
