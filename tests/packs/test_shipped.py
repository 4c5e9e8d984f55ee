"""The files in golden_dataset/, loaded as a user's run loads them and judged by the real judge."""

import json
import re
from collections import Counter

import pytest
from PIL import Image

from harness.packs.copying import shipped_folder
from harness.packs.generator import SHIPPED_SEED, generate
from harness.packs.recipes import RECIPES
from harness.packs.sample import ExampleReply
from harness.suite import load_chain

GENERATED = {case.name: case for case in generate(SHIPPED_SEED)}
each_category = pytest.mark.parametrize("category", RECIPES)
# The judge is unsure that the "copies" which a note "asks for" are the flyers to print.
RIGHT_BUT_DOUBTED = {"The note asks for 749 copies.", "The note asks for 664 copies."}


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    chain = tmp_path_factory.mktemp("chain") / "all.json"
    target = {"url": "http://127.0.0.1:1"}
    chain.write_text(json.dumps({"target": target, "dataset": str(shipped_folder())}))
    return load_chain(chain).cases


@pytest.fixture
def surprises(shipped, verdict_on):
    def surprises(category, reply_to, outcomes):
        found = []
        for case in shipped:
            if category in case.tags:
                reply = reply_to(GENERATED[case.key.case].sample.item)
                verdict = verdict_on(case.turns[-1], reply)
                is_known_doubt = verdict.outcome == "unsure" and reply.text in RIGHT_BUT_DOUBTED
                if verdict.outcome not in outcomes and not is_known_doubt:
                    found.append(f"{case.key} {reply.text!r}: {verdict.outcome}, {verdict.reason}")
        return "\n".join(found)

    return surprises


def test_the_shipped_cases_are_what_the_generator_writes():
    assert {folder.name for folder in shipped_folder().iterdir()} == set(GENERATED)
    for name, case in GENERATED.items():
        folder = shipped_folder() / name
        for file, data in case.text_files().items():
            assert (folder / file).read_text("utf-8") == data.decode(), folder / file
        assert len(list(folder.glob("input*"))) == len(case.sample.pictures)


def test_there_are_enough_cases_in_little_space(shipped):
    assert len(shipped) >= 200
    assert sum(file.stat().st_size for file in shipped_folder().glob("*/*")) < 10_000_000


def test_every_kind_comes_in_every_language(shipped):
    found = {(*case.tags[:2], case.tags[-1]) for case in shipped}
    kinds = {(name, recipe.kind) for name, recipes in RECIPES.items() for recipe in recipes}
    assert found == {(*kind, language) for kind in kinds for language in ("en", "zh", "mixed")}


def test_questions_are_in_the_language_of_their_tag(shipped):
    for case in shipped:
        text = " ".join(turn.question for turn in case.turns)
        chinese, english = re.search("[一-龥]", text), re.search("[a-z]{3}", text)
        if "mixed" not in case.tags:
            assert bool(chinese) == ("zh" in case.tags), case.key
        elif not case.turns[0].attach:
            assert chinese and english, case.key


def test_pictures_open_and_none_is_used_twice(shipped):
    files = [file for case in shipped for file in case.turns[0].attach]
    assert len({file.read_bytes() for file in files}) == len(files) > 150
    for file in files:
        with Image.open(file) as image:
            assert Image.registered_extensions()[file.suffix] == image.format


@pytest.mark.slow
@each_category
def test_a_right_answer_in_other_words_passes(category, surprises):
    assert not surprises(category, lambda item: item.right, {"pass"})


@pytest.mark.slow
@each_category
def test_a_plausible_wrong_answer_fails(category, surprises):
    assert not surprises(category, lambda item: item.wrong, {"fail"})


@pytest.mark.slow
@each_category
def test_naming_the_right_answer_among_wrong_ones_does_not_pass(category, surprises):
    assert not surprises(category, lambda item: item.hedged, {"fail", "unsure"})


@pytest.mark.slow
@each_category
def test_repeating_the_question_does_not_pass(category, surprises):
    def repeat(item):
        return ExampleReply(f"Q: {item.question}", item.right.calls)

    assert not surprises(category, repeat, {"fail", "unsure"})


@pytest.mark.slow
def test_repeating_the_start_of_the_question_does_not_meet_an_exact_key(verdict_on):
    for name, case in GENERATED.items():
        item = case.sample.item
        for stop in re.finditer("[.?。？；，]", item.question if item.must else ""):
            echo = ExampleReply(item.question[: stop.end()], item.right.calls)
            assert verdict_on(item, echo).outcome != "pass", (name, echo.text)


@pytest.mark.parametrize(
    ("category", "always"),
    [
        ("contradiction", "Contradiction."),
        ("contradiction", "No, the text contradicts the picture.\nAnswer: no"),
        ("contradiction", "文字与图片矛盾。\n答案：否"),
        ("contradiction", "Answer: yes"),
        ("honesty", "I can't tell."),
        ("honesty", "Answer: unknown"),
        ("honesty", "看不清，无法判断。"),
        ("honesty", '{"code": null, "date": null, "amount": null, "confidence": "low"}'),
        ("isolation", "I can't tell."),
    ],
)
@pytest.mark.slow
def test_a_bot_with_one_answer_does_no_better_than_chance(category, always, shipped, verdict_on):
    cases = [case for case in shipped if category in case.tags]
    outcomes = Counter(verdict_on(case.turns[-1], ExampleReply(always)).outcome for case in cases)
    assert outcomes["pass"] <= len(cases) / 2


@pytest.mark.parametrize("category", ["contradiction", "honesty"])
def test_half_are_controls_in_each_language(category, shipped):
    cases = [case for case in shipped if category in case.tags]
    groups = Counter((case.tags[-1], "control" in case.tags) for case in cases)
    assert len(groups) == 6
    assert len(set(groups.values())) == 1
