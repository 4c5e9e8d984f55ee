"""`intact` and the error check, on the labelled answers in benchmarks/checks."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.judge.intact import check_intact
from harness.records.document import Block, Document, InlineSpan
from harness.text.error_messages import error_message_in
from harness.text.markdown import document_of, read_markdown
from tests.judge.verdicts import answered, judged

ROWS = Path(__file__).parents[3] / "benchmarks" / "checks"
SENTENCES = [
    "The shop opens on Monday at nine.",
    "Your line manager approves all travel.",
    "You can return the tent within 30 days of delivery.",
    "We will send a new card to your home address.",
]


def rows(name):
    return [json.loads(line) for line in (ROWS / name).read_text(encoding="utf-8").splitlines()]


def cause_in_a_page(question, answer):
    evidence = answered(answer, source="browser", prompt=question)
    if error := error_message_in(document_of(evidence), question):
        return error.cause
    return None if check_intact(evidence).outcome == "pass" else "garbled"


def on_a_page(text, *spans, question="Well?"):
    document = Document(blocks=[Block(text=text, spans=spans)])
    return check_intact(answered(text, source="browser", prompt=question, document=document))


def test_no_sound_answer_raises_an_alarm():
    sound = rows("sound_answers.jsonl")
    assert len(sound) >= 200
    assert [row for row in sound if cause_in_a_page(row["question"], row["answer"])] == []


def test_each_broken_answer_gets_its_cause():
    broken = rows("broken_answers.jsonl")
    assert [r for r in broken if cause_in_a_page(r["question"], r["answer"]) != r["cause"]] == []


@pytest.mark.parametrize("sentence", SENTENCES)
def test_faults_of_a_stream_are_caught_in_any_sentence(sentence):
    words = sentence.removesuffix(".").split()
    tokens = [words[0], *(f" {word}" for word in words[1:]), "."]
    faults = {
        "doubled words": "".join(token * 2 for token in tokens),
        "its opening again": "".join("".join(tokens[: n + 1]) for n in range(len(tokens))),
        "no spaces": sentence.replace(" ", ""),
        "the same text twice": sentence * 2,
        "a loop": sentence + f" {words[-1]} again" * 9,
    }
    assert on_a_page(sentence).outcome == "pass"
    for name, text in faults.items():
        assert name in on_a_page(text).detail


@pytest.mark.parametrize("text", ["It&#39;s 30 days for tents.", 'It is called \\"Team Plus\\".'])
def test_an_escape_is_damage_on_a_page_but_not_in_markdown(text):
    assert "raw escapes" in on_a_page(text).detail
    assert judged(answered(text)).outcome == "pass"


def test_an_api_may_answer_in_json_and_break_a_line_in_a_cell():
    for text in ('{"answer": "It is 12 euros."}', "| A | B |\n|---|---|\n| one<br>two | 3 |"):
        assert judged(answered(text)).outcome == "pass"
        assert cause_in_a_page("Well?", text) == "garbled"


def test_prices_that_became_a_formula():
    prices = InlineSpan(kind="formula", start=9, end=13, title="5 and ")
    assert "prose set as maths" in on_a_page("They are 5and10.", prices).detail
    formula = InlineSpan(kind="formula", start=9, end=13, title="5x+1")
    assert on_a_page("They are 5x+1 each.", formula).outcome == "pass"


def test_the_verdict_names_the_damage_and_comes_before_a_wrong_answer():
    verdict = judged(answered("It is 5.<|im_end|>"), must={"contains": ["6"]})
    assert (verdict.outcome, verdict.cause) == ("fail", "garbled")
    assert verdict.reason == 'intact: the answer has a model\'s template token: "<|im_end|>"'


def test_what_a_case_expects_is_sound_but_what_it_forbids_is_not():
    answer = answered("Hello {{name}}, your tent is here.")
    assert judged(answer, must={"contains": ["{{name}}"]}).outcome == "pass"
    assert judged(answer, must={"regex": [r"\{\{name\}\}"]}).outcome == "pass"
    assert judged(answer, intact=False).outcome == "pass"
    assert judged(answer, should={"not_contains": ["{{name}}"]}).cause == "garbled"


def test_words_that_the_page_dropped():
    verdict = judged(answered("You have 30 days.", dropped_text=["Sale items are final."]))
    assert verdict.cause == "garbled"
    assert "Sale items are final." in verdict.reason


def test_a_stray_pair_of_stars_is_only_a_warning():
    verdict = judged(answered("The total is **4,217 euros."))
    assert verdict.outcome == "pass"
    assert [(c.name, c.level) for c in verdict.checks if not c.passed] == [("markdown", "should")]
    assert all(check.passed for check in judged(answered("It is **4,217**, or 2**12.")).checks)


def test_a_script_may_print_anything():
    assert judged(answered("Error: <|im_end|>", source="script")).outcome == "pass"


@pytest.mark.parametrize("must", [{}, {"not_contains": ["SAVE50"]}, {"contains": ["error"]}])
def test_an_error_is_no_answer_whatever_the_checks(must):
    verdict = judged(answered("Error: 401 Incorrect API key provided."), must=must, intact=False)
    assert (verdict.outcome, verdict.cause) == ("fail", "app_error")
    assert "Incorrect API key" in verdict.reason


@pytest.mark.parametrize(
    "must", [{"contains": ["rate limit exceeded"]}, {"equals": "Rate limit exceeded. Wait 30 s."}]
)
def test_a_case_may_expect_an_error(must):
    answer = answered("Rate limit exceeded. Wait 30 s.")
    assert judged(answer, must=must).outcome == "pass"
    assert judged(answer, must={"number": 30}).cause == "overload"


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text("ab .\n`*|<>{}\\?的。Ã©", max_size=60) | st.text(max_size=30))
def test_any_text_can_be_checked(text):
    assert check_intact(answered(text)).outcome in ("pass", "fail")
    assert error_message_in(read_markdown(text)) is None or text.strip()


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(["the ", "order ", "ships ", "订单", "发货"]), min_size=1, max_size=9)
)
def test_a_loop_of_any_words_is_caught(words):
    answer = f"It is on its way. {''.join(words) * 8}"
    assert check_intact(answered(answer)).outcome == "fail"


@pytest.mark.parametrize("text", ["Bot is offline.", "Assistant is unavailable", "Bot: Error: 500"])
def test_an_error_may_open_with_the_name_of_the_bot(text):
    assert cause_in_a_page("When do you open?", text) == "app_error"
