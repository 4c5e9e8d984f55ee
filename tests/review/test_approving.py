from pathlib import Path

import pytest

from harness.records.errors import HarnessError
from harness.records.results import JudgedTurn
from harness.review.applying import undo
from harness.review.approving import approve
from harness.suite.drafts import note_recording
from tests.review.project import CHAIN, OF_DATASET, case, expect, fail, files, result, write
from tests.store.building import RENDERING, a_turn, an_attempt, png, store_run

GOLDEN = f"set/a/golden.{RENDERING}.png"
CHANGED = {"unmet": ("answer",), "cause": "looks_different", "shot": png("red")}


def write_folders(**expectations):
    write({"chain.yaml": OF_DATASET % "set"})
    for name, text in expectations.items():
        write({f"set/{name}/question.txt": "Q", f"set/{name}/expectation.json": text})


def test_the_answer_and_its_regions_are_approved_and_the_old_ones_kept(history):
    write_folders(
        a='{"image": "golden.png", "regions": {"bar": {"selector": "p", "image": "b.png"}}}'
    )
    write({GOLDEN: png()})
    before = files()
    item = fail(history, "a", **CHANGED)
    approve(history, ["set/a"])
    assert files() == before | {GOLDEN: png("red"), f"set/a/b.{RENDERING}.png": png("red") + b"bar"}
    assert history.items.get(item).state == "decided"
    undo(history, None)
    assert files() == before


def test_a_named_case_gains_an_image_and_all_passes_it_by(history):
    write({"chain.yaml": CHAIN})
    store_run(history, result("007", unmet=(), shot=png()))
    with pytest.raises(HarnessError, match="declares an image or is a draft"):
        approve(history, None)
    approve(history, ["007"])
    assert expect("007").image == Path("chain.goldens/007.png").absolute()
    assert files()[f"chain.goldens/007.{RENDERING}.png"] == png()


def test_an_id_cannot_steer_where_its_image_goes(history):
    write({"chain.yaml": CHAIN.replace("007", "../../up")})
    store_run(history, result("../../up", unmet=(), shot=png()))
    approve(history, ["../../up"])
    assert expect("../../up").image.parent == Path("chain.goldens").absolute()


def test_approving_a_draft_makes_it_a_case_that_can_fail(history):
    write_folders(a='{"draft": true}', b='{"draft": true, "text": "B"}')
    store_run(history, result("a", answer="A", unmet=()), result("b", unmet=()))
    approve(history, None)
    assert [(case(n).draft, expect(n).text) for n in "ab"] == [(False, "A"), (False, "B")]


@pytest.mark.parametrize("problem", ["not visible", "did not finish"])
def test_an_unfit_answer_is_refused(history, problem):
    write_folders(a='{"image": "golden.png"}', b='{"image": "golden.png"}')
    turn = a_turn(case("b"), unmet=("visible",), cause="not_visible")
    if problem == "did not finish":
        turn = JudgedTurn(evidence=turn.evidence.model_copy(update={"ended_by": None}))
    store_run(history, result("a", **CHANGED), result("b", an_attempt(turn)))
    before = files()
    with pytest.raises(HarnessError, match=problem):
        approve(history, ["a", "b"])
    assert files() == before
    assert problem in approve(history, None).refused[0]
    assert set(files()) - set(before) == {GOLDEN}


def test_an_approved_picture_does_not_excuse_a_wrong_text(history):
    write_folders(a='{"text": "A", "image": "golden.png"}')
    item = fail(history, "a", unmet=("text", "answer"))
    assert list(approve(history, ["a"]).still_failing.values()) == [["the golden text"]]
    assert history.items.get(item).state == "open"


def test_no_image_is_written_through_a_link_to_elsewhere(history, tmp_path):
    write({"chain.yaml": CHAIN})
    (tmp_path / "elsewhere").mkdir()
    Path("chain.goldens").symlink_to(tmp_path / "elsewhere")
    fail(history, "007")
    with pytest.raises(HarnessError, match="leads outside"):
        approve(history, ["007"])
    assert not list((tmp_path / "elsewhere").iterdir())


def test_a_misspelt_name_gets_a_suggestion(history):
    write({"chain.yaml": CHAIN})
    fail(history, "strict")
    with pytest.raises(HarnessError, match='Did you mean "strict"'):
        approve(history, ["strikt"])


@pytest.mark.parametrize("earlier_run", [False, True])
def test_recorded_drafts_are_approved_with_no_run_of_them(history, earlier_run):
    write_folders(
        a='{"draft": true, "text": "A"}', b='{"draft": true, "text": "B"}', c='{"text": "C"}'
    )
    note_recording(history.home, Path("set"))
    if earlier_run:
        store_run(history, result("c", unmet=()))
    approve(history, ["a"])
    assert [case(name).draft for name in "ab"] == [False, True]
    assert [key.case for key in approve(history, None).approved] == ["b"]
    assert (case("b").draft, expect("b").text) == (False, "B")
    undo(history, None)
    assert case("b").draft


def test_approving_a_recording_leaves_the_changed_screenshots_of_an_older_run(history):
    write_folders(a='{"image": "golden.png"}', b='{"draft": true, "text": "B"}')
    write({GOLDEN: png()})
    store_run(history, result("a", **CHANGED), days_ago=1)
    note_recording(history.home, Path("set"))
    assert approve(history, None).left_images
    assert (case("b").draft, files()[GOLDEN]) == (False, png())
    approve(history, None)
    assert files()[GOLDEN] == png("red")
