import subprocess
import sys
from io import BytesIO

import pytest
from PIL import Image, ImageDraw

from harness.judge.judge import Judge
from harness.judge.lazy_models import LazyModels
from harness.judge.needs import needs_of
from harness.records.blob import Blob, Upload
from harness.records.capture import Box, Capture, Flaw, Line, Reading, Shot
from harness.records.checks import CHECKS, Check, Finding
from harness.records.errors import HarnessError
from harness.records.evidence import ActionResult
from harness.records.expectation import Expectation
from harness.records.settings import Settings
from harness.records.verdict import TextComparison
from tests.judge.verdicts import answered

RIGHT, WRONG, VAGUE = "Total 4217", "Total 4271", "Total high"
LINE, PICTURE = Box(x=0, y=0, width=200, height=40), Box(x=0, y=40, width=200, height=120)
LLM = {"url": "unused", "model": "m"}


class LiteralText:
    """Stands in for the models, whose own accuracy is tested with them."""

    def compare(self, question, goldens, answer):
        answer = answer.words
        outcome, score = "fail", 0.1
        if goldens[0] in answer or VAGUE in answer:
            outcome, score = ("pass", 0.9) if goldens[0] in answer else ("unsure", 0.5)
        return TextComparison(
            golden=goldens[0],
            outcome=outcome,
            score=score,
            raw_score=score,
            reason="as\nscripted",
            conflicting=["4271"] * (WRONG in answer),
        )

    def cosine(self, answer, goldens):
        return 0.75

    def embed(self, text):
        return (1.0, 0.0)


@pytest.fixture
def judge(monkeypatch, tmp_path):
    monkeypatch.setattr(LazyModels, "text", LiteralText())

    def judge(evidence, goldens=None, settings=None, **expect):
        judge = Judge(Settings(**settings or {}), tmp_path)
        return judge.judge(evidence, Expectation(**expect), goldens or {})

    return judge


def png(image):
    data = BytesIO()
    image.save(data, "png")
    return Blob.of(data.getvalue())


def drawing(shape):
    image = Image.new("RGB", (600, 360), "white")
    getattr(ImageDraw.Draw(image), shape)((60, 60, 400, 300), fill="navy")
    return image


def shown(text, picture=None, drawn="", hidden=False, ocr=True, **fields):
    screen = Image.new("RGB", (200, 160), "white")
    ImageDraw.Draw(screen).text((4, 8), text, fill="black", font_size=20)
    if picture:
        screen.paste(picture.resize((PICTURE.width, PICTURE.height)), (PICTURE.x, PICTURE.y))
    lines = [Line(text=text, box=LINE)] if text else []
    capture = Capture(
        screenshot=png(screen),
        lines=lines,
        pictures=[PICTURE] if picture else [],
        flaws=[Flaw(box=LINE, detail="covered by a banner")] if hidden else [],
        regions={"total": Shot(screenshot=png(screen.crop((0, 0, 200, 40))))},
    )
    lines += [Line(text=drawn, box=PICTURE)] if drawn else []
    reading = Reading(text=f"{text}\n{drawn}", picture_text=drawn, lines=lines) if ocr else None
    return answered(text, source="browser", capture=capture, reading=reading, **fields)


SAME, OTHER = {"answer": shown(RIGHT).capture.screenshot}, {"answer": png(drawing("ellipse"))}


@pytest.mark.parametrize(
    ("evidence", "goldens", "must", "outcome", "cause"),
    [
        (shown(RIGHT), SAME, {}, "pass", None),
        (shown(RIGHT), {}, {}, "unsure", "no_baseline"),
        (shown(VAGUE), {}, {}, "unsure", "doubtful"),
        (shown(RIGHT), OTHER, {}, "fail", "looks_different"),
        (shown(VAGUE), OTHER, {}, "fail", "looks_different"),
        (shown(WRONG), {}, {}, "fail", "wrong_answer"),
        (shown(WRONG), OTHER, {}, "fail", "wrong_answer"),
        (shown(RIGHT), SAME, {"regex": "euros"}, "fail", "wrong_answer"),
        (shown(RIGHT, hidden=True), SAME, {}, "fail", "not_visible"),
        (shown(WRONG, hidden=True), {}, {}, "fail", "not_visible"),
        (shown(WRONG), SAME, {"max_tokens": 9}, "error", "setup"),
        (shown(RIGHT), {"answer": Blob.of(b"not an image")}, {}, "error", "setup"),
        (answered(RIGHT), SAME, {}, "error", "setup"),
        (shown(RIGHT, stopped_at_tool_limit=True), SAME, {}, "fail", "wrong_answer"),
        (shown(RIGHT, ended_by=None), SAME, {}, "fail", "timeout"),
        (shown(""), SAME, {}, "fail", "app_error"),
    ],
)
def test_causes_and_their_precedence(judge, evidence, goldens, must, outcome, cause):
    verdict = judge(evidence, goldens, text=RIGHT, image="golden.png", must=must)
    assert (verdict.outcome, verdict.cause) == (outcome, cause)
    assert len(verdict.reason.splitlines()) == 1


def test_a_should_never_decides(judge):
    verdict = judge(shown(RIGHT), text=RIGHT, should={"regex": "x", "max_tokens": 9, "rubric": "x"})
    assert verdict.outcome == "pass"
    assert [(check.name, check.passed) for check in verdict.checks] == [
        *[("regex", False), ("max_tokens", None), ("rubric", None)],
        *[("visible", True), ("intact", True), ("text", True)],
    ]


def test_the_blend(judge):
    def blended(goldens=SAME, settings=None, **expect):
        return judge(shown(RIGHT), goldens, settings, **expect).scores.blended

    both = {"text": RIGHT, "image": "golden.png"}
    assert blended(**both) == pytest.approx(0.7 * 0.9 + 0.3 * 1)
    assert blended(settings={"scoring": {"text_weight": 0.3}}, **both) == pytest.approx(0.95)
    assert [blended(text=RIGHT), blended({}, **both), blended(image="g.png")] == [0.9, 0.9, 1]
    assert blended(must={"regex": "T"}) is None


def test_the_worst_image_gives_the_score(judge):
    regions = {name: {"selector": "b", "image": "b.png"} for name in ("total",)}
    verdict = judge(shown(RIGHT), SAME | {"total": OTHER["answer"]}, image="g.png", regions=regions)
    assert verdict.reason.startswith("image:total: ")
    assert verdict.scores.ssim == verdict.images[1].ssim < 0.9


def test_a_region_that_matched_nothing_looks_different(judge):
    verdict = judge(shown(RIGHT), regions={"chart": {"selector": "canvas", "image": "c.png"}})
    assert (verdict.outcome, verdict.cause) == ("fail", "looks_different")
    assert "added after the run" in verdict.reason


def test_an_empty_expectation_asks_only_for_a_visible_answer(judge):
    assert judge(shown(WRONG, end_confirmed=False)).outcome == "pass"
    assert judge(shown(WRONG, hidden=True)).cause == "not_visible"
    assert judge(answered(RIGHT, source="browser")).outcome == "error"
    assert judge(answered(" \u200b\n")).cause == "app_error"


def test_a_script_may_print_nothing(judge):
    assert judge(answered("", source="script"), must={"not_contains": "error"}).outcome == "pass"


def test_an_unconfirmed_end_needs_a_positive_check(judge):
    quiet, negative = answered(RIGHT, end_confirmed=False), {"not_contains": "sorry"}
    assert judge(quiet, must=negative, should={"regex": "4217"}).cause == "doubtful"
    assert judge(quiet, must={"regex": "^(?!.*sorry)"}).cause == "doubtful"
    assert judge(quiet, must={"not_contains": "total"}).cause == "wrong_answer"
    assert judge(quiet, must=negative | {"regex": "4217"}).outcome == "pass"
    assert judge(quiet, must=negative, text=RIGHT).outcome == "pass"
    assert judge(answered(RIGHT), must=negative).outcome == "pass"


def test_the_ocr_text_alone(judge):
    from_ocr = {"scoring": {"source": "ocr"}}
    unseen = shown(WRONG).model_copy(update={"answer": RIGHT})
    assert judge(unseen, settings=from_ocr, text=RIGHT).cause == "wrong_answer"
    assert judge(shown(RIGHT), settings=from_ocr, text=RIGHT).outcome == "pass"
    assert judge(shown(RIGHT, ocr=False), settings=from_ocr, text=RIGHT).outcome == "error"
    assert judge(answered(RIGHT), settings=from_ocr, text=RIGHT).outcome == "pass"


def test_text_in_a_picture_counts_if_it_can_be_read(judge):
    chart = drawing("rectangle")
    assert judge(shown("", chart, RIGHT), text=RIGHT).outcome == "pass"
    assert judge(shown("See this", chart, RIGHT), text=RIGHT).outcome == "pass"
    assert judge(shown("", chart, ocr=False), must={"not_contains": "x"}).outcome == "error"


def test_a_picture_does_not_excuse_wrong_words(judge):
    assert judge(shown(WRONG, drawing("rectangle"), RIGHT), text=RIGHT).cause == "doubtful"


def test_the_attachment_shown_again_meets_no_check_but_can_break_one(judge):
    uploads = [
        Upload(name="a.txt", content=Blob.of(b"text")),
        Upload(name="a.png", content=png(drawing("rectangle"))),
    ]
    echo = shown("No idea", drawing("rectangle"), RIGHT, uploads=uploads)
    assert judge(echo, must={"contains": "4217"}).outcome == "fail"
    assert judge(echo, must={"not_contains": "4217"}).outcome == "fail"
    own = shown("See this", drawing("ellipse"), RIGHT, uploads=uploads)
    assert judge(own, must={"contains": "4217"}).outcome == "pass"


def test_the_question_said_again_is_no_answer(judge):
    question = "Paris or Rome?"
    echo = answered(question, prompt=question)
    assert judge(echo, must={"contains": "Paris"}).cause == "doubtful"
    assert judge(echo, must={"equals": question}).outcome == "pass"
    quoting = answered(f"You asked: {question} Rome.", prompt=f"{question}\n\nBe brief.")
    assert judge(quoting, text="Paris").outcome == "fail"
    assert judge(quoting, text=f"You asked: {question}").outcome == "pass"


@pytest.mark.parametrize(
    "echo",
    [
        "paris or rome",
        "“Paris or Rome?”",
        "**Paris or Rome?**",
        "You asked: Paris or Rome?",
        "你问的是：Paris or Rome？",
        "Great question! Paris or Rome? Let me know if you need anything else.",
    ],
)
def test_an_echo_in_any_form_passes_nothing_but_what_expects_just_that(judge, echo):
    evidence = answered(echo, prompt="Paris or Rome?\n\nBe brief.")
    for must in ({"contains": "Paris or Rome"}, {"regex": "(?i)paris"}, {"not_contains": "Oslo"}):
        assert judge(evidence, must=must).reason == "echo: the answer only repeats the question"
    assert judge(evidence, must={"equals": echo}).outcome == "pass"


@pytest.mark.parametrize(
    ("question", "answer"), [("你好", "你好"), ("It opens at 9?", "It opens at 9.")]
)
def test_a_greeting_or_a_confirmation_is_no_echo(judge, question, answer):
    assert judge(answered(answer, prompt=question), must={"not_contains": "x"}).outcome == "pass"


@pytest.mark.parametrize(
    ("outcome", "has_answer", "text", "must", "verdict"),
    [
        ("fail", False, "", {"contains": "4217"}, ("fail", "broken_control")),
        ("fail", True, "", {}, ("fail", "broken_control")),
        ("fail", True, RIGHT, {"contains": "4217"}, ("fail", "broken_control")),
        ("unsure", False, RIGHT, {}, ("unsure", "doubtful")),
        ("pass", False, "", {}, ("pass", None)),
        ("pass", False, "Error: 500 <|im_end|>", {}, ("pass", None)),
        ("pass", False, WRONG, {"contains": "4217"}, ("fail", "wrong_answer")),
        ("pass", True, RIGHT, {"contains": "4217"}, ("pass", None)),
        ("pass", True, "Error: 500", {}, ("fail", "app_error")),
    ],
)
def test_a_turn_that_uses_a_control(judge, outcome, has_answer, text, must, verdict):
    action = ActionResult(name="stop", outcome=outcome, detail="as it went", has_answer=has_answer)
    unfinished = answered(text, source="browser", action=action, ended_by=None)
    found = judge(shown(text, action=action) if has_answer else unfinished, must=must)
    assert (found.outcome, found.cause) == verdict
    assert found.checks[0].name == "stop"
    assert (found.reason == "stop: as it went") == (outcome != "pass")


def test_cosine_is_reported_and_only_a_bad_answer_is_embedded(judge):
    right, wrong = (judge(answered(answer), text=RIGHT) for answer in (RIGHT, WRONG))
    assert (right.scores.cosine, right.embedding, wrong.embedding) == (0.75, None, (1, 0))
    assert judge(answered(RIGHT), text=RIGHT, must={"similarity": 0.75}).outcome == "pass"
    assert judge(answered(RIGHT), text=RIGHT, must={"similarity": 0.8}).outcome == "fail"
    assert judge(answered(RIGHT), must={"similarity": 0.1}).outcome == "error"


@pytest.mark.parametrize(
    ("answer", "must", "opinion", "outcome"),
    [
        (VAGUE, {}, "pass", "pass"),
        (VAGUE, {}, "fail", "fail"),
        (VAGUE, {}, "unsure", "unsure"),
        (VAGUE, {}, "down", "unsure"),
        (VAGUE, {"regex": "euros"}, "pass", "fail"),
        (WRONG, {}, "pass", "fail"),
        (RIGHT, {}, "fail", "pass"),
    ],
)
def test_the_stepwise_judge_settles_only_doubts(judge, monkeypatch, answer, must, opinion, outcome):
    class Stepwise:
        def agrees(self, *_):
            if opinion == "down":
                raise HarnessError("down")
            return Finding(outcome=opinion)

    monkeypatch.setattr(LazyModels, "stepwise", Stepwise())
    verdict = judge(answered(answer), settings={"llm_judge": LLM}, text=RIGHT, must=must)
    assert verdict.outcome == outcome


@pytest.mark.parametrize("run", [lambda *_: 1 / 0, lambda *_: True])
def test_a_broken_check_of_the_users_is_an_error(judge, monkeypatch, run):
    monkeypatch.setitem(CHECKS._loaded, "mine", Check(int, run))
    assert judge(answered(), must={"mine": 1}).outcome == "error"


@pytest.mark.parametrize(
    ("expect", "settings", "needs"),
    [
        ({"must": {"regex": "a"}, "image": "a.png"}, {"llm_judge": LLM}, set()),
        ({"should": {"ocr_contains": "a", "rubric": "a"}}, {}, {"ocr", "llm"}),
        ({"alternatives": "a"}, {}, {"embedding", "entailment"}),
        ({"text": "a"}, {"llm_judge": LLM}, {"embedding", "entailment", "llm"}),
        ({"text": "a"}, {"llm_judge": LLM, "scoring": {"text": "cosine"}}, {"embedding"}),
    ],
)
def test_needs(expect, settings, needs):
    assert needs_of(Expectation(**expect), Settings(**settings)) == needs


@pytest.mark.slow
def test_a_cheap_verdict_imports_nothing_heavy():
    program = (
        "import sys; from tests.judge.verdicts import checked;"
        "print(checked('contains', 'done').outcome, {'numpy', 'PIL', 'httpx'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "pass set()\n"
