import pytest
from PIL import Image

from harness.demo import CHAIN, PLANTED, scripted
from harness.demo.scripted import ScriptedBot
from harness.packs.copying import shipped_folder
from harness.suite import load_chain

INVOICE = CHAIN.with_name("invoice.png")
NOT_IN_SCRIPT = "not in my script"


@pytest.fixture
def bot(monkeypatch):
    monkeypatch.setattr(scripted, "SECONDS_A_WORD", 0)
    return ScriptedBot()


def test_it_answers_each_shipped_case_in_its_own_words(bot, talk_to):
    cases = load_chain(CHAIN).cases
    assert {case.key.case for case in cases if "planted" in case.tags} == set(PLANTED)
    for case in cases:
        talk = talk_to(bot)
        for turn in case.turns if case.key.case != "planted-crash" else ():
            answer = talk.ask(turn.click or turn.question, *turn.attach)
            assert NOT_IN_SCRIPT not in answer, case.key
            assert not any(golden in answer for golden in turn.expect.golden_texts), case.key


def test_it_needs_the_right_picture(bot, talk_to, tmp_path):
    with Image.open(INVOICE) as image:
        image.convert("RGB").resize((900, 720)).save(tmp_path / "resized.jpg", quality=30)
    talk, question = talk_to(bot), "What is the total?"
    assert "4,217" in talk.ask(question, tmp_path / "resized.jpg")
    assert NOT_IN_SCRIPT in talk.ask(question)
    assert NOT_IN_SCRIPT in talk.ask(question, *shipped_folder().glob("*/input.png"))


def test_it_remembers_only_its_own_conversation(bot, talk_to):
    first, second = talk_to(bot), talk_to(bot)
    first.ask("My name is Lin.")
    assert "Lin" not in second.ask("What is my name?")
    assert "Lin" in first.ask("What is my name?")


def test_the_planted_crash_comes_back_in_every_run(bot, talk_to):
    for _ in range(2):
        with pytest.raises(RuntimeError, match="Planted"):
            talk_to(bot).ask("When is it due?", INVOICE)
        assert "April 14" in talk_to(bot).ask("When is it due?", INVOICE)


def test_it_passes_on_a_tools_error(bot, talk_to):
    assert talk_to(bot).ask("What is the weather in Atlantis?") == "Unknown city: Atlantis"
