import json
from dataclasses import replace
from random import Random

import pytest

from harness.demo.tools import OFFERED, DemoTools
from harness.packs.author import Author
from harness.packs.generator import generate
from harness.packs.recipes.papers import PAPERS


def test_a_seed_gives_the_same_files_each_time():
    first, second = generate(5), generate(5)
    assert [case.text_files() for case in first] == [case.text_files() for case in second]
    assert first[0].files() == second[0].files()


def test_another_seed_gives_other_cases():
    pairs = list(zip(generate(1), generate(2), strict=True))
    same = sum(one.text_files() == other.text_files() for one, other in pairs)
    assert same < len(pairs) / 10


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.slow
def test_exact_keys_hold_for_any_seed(seed, verdict_on):
    for case in generate(seed):
        item = case.sample.item
        if not item.golden:
            assert verdict_on(item, item.right).outcome == "pass", (case.name, item)
            assert verdict_on(item, item.wrong).outcome == "fail", (case.name, item)
            assert verdict_on(item, item.hedged).outcome != "pass", (case.name, item)


def test_every_kind_can_be_drawn():
    for case in {case.tags[1]: case for case in generate(1)}.values():
        assert len(case.files()) == len(case.text_files()) + len(case.sample.pictures)


@pytest.mark.parametrize("invent", PAPERS)
def test_a_value_reaches_the_pixels_unless_it_is_hidden(invent):
    paper = invent(Author("test", 0))
    other = replace(paper, day=paper.day.near_miss(Random(0)))
    assert paper.picture()(Random(0)) != other.picture()(Random(0))
    assert paper.picture(paper.fields[1])(Random(0)) == other.picture(other.fields[1])(Random(0))


def test_scripted_tools_are_the_demo_chats_tools():
    samples = [case.sample for case in generate(1) if "agent" in case.tags]
    assert samples
    for sample in samples:
        offered = [tool.model_dump(exclude={"results"}) for tool in sample.tools]
        assert offered == [tool["function"] for tool in OFFERED]
        toolbox, scripts = DemoTools(), {tool.name: list(tool.results) for tool in sample.tools}
        for call in sample.item.right.calls:
            script = scripts[call.name]
            scripted = script.pop(0) if len(script) > 1 else script[0]
            assert json.loads(toolbox.call(call.name, json.dumps(call.args)).result) == scripted
