import os
import sys

import pytest
from PIL import Image

CHAIN = "dataset: 数据 集"


@pytest.fixture
def case(workspace):
    def write(name="case_1", question="What is it?", **expectation):
        if question:
            workspace.write(f"数据 集/{name}/question.txt", question)
        written = workspace.write(
            f"数据 集/{name}/expectation.json", expectation or {"text": "A cat."}
        )
        return written.parent

    return write


def test_folders_are_found_at_any_depth_in_natural_order(workspace, case, load):
    for name in ("case_10", "case_2", "more/deep/last"):
        case(name)
    for litter in (".DS_Store", "case_2/._input.png", "__MACOSX/case_2/question.txt", "README.md"):
        workspace.write(f"数据 集/{litter}", b"\0")
    assert [each.key.case for each in load(CHAIN).cases] == ["case_2", "case_10", "last"]


def test_every_input_is_attached_in_any_letter_case(workspace, case, load):
    folder = case()
    for name in ("input2.webp", "INPUT1.JPG", "golden.chromium-linux-1280x720.png"):
        workspace.image(folder / name)
    [turn] = load(CHAIN).cases[0].turns
    assert [path.name for path in turn.attach] == ["INPUT1.JPG", "input2.webp"]
    assert turn.expect.image == folder / "golden.png"


def test_a_conversation_sends_each_file_with_its_own_turn(workspace, case, load):
    second = {"question": "And this?", "attach": "input2.png", "expect": {"text": "A dog."}}
    folder = case(question=None, turns=[{"question": "Look."}, second])
    for name in ("input1.png", "input2.png"):
        workspace.image(folder / name)
    turns = load(CHAIN).cases[0].turns
    assert [[path.name for path in turn.attach] for turn in turns] == [
        ["input1.png"],
        ["input2.png"],
    ]


def test_a_number_in_json_keeps_its_spelling_as_text(workspace, case, load):
    workspace.write(case() / "expectation.json", '{"must": {"contains": 12.10}}')
    assert load(CHAIN).cases[0].turns[0].expect.must == {"contains": ["12.10"]}


def test_errors_give_the_line_in_expectation_json(workspace, case, refusal):
    workspace.write(case() / "expectation.json", '{\n\t"text": "a",\n\t"musts": {}\n}')
    assert 'expectation.json:3: unknown key "musts". Did you mean "must"?' in refusal(CHAIN)


@pytest.mark.parametrize("name", ["question.txt", "expectation.json"])
def test_half_a_case_is_refused_and_not_passed_over(case, refusal, name):
    case("whole")
    (case("half") / name).unlink()
    assert name in refusal(CHAIN)


@pytest.mark.parametrize(
    "reach",
    [
        {"attach": "../../private.png"},
        {"image": "../../private.png"},
        {"regions": {"r": {"selector": "p", "image": "../../new.png"}}},
        {"steps": [{"script": ["true"]}]},
    ],
)
def test_a_dataset_cannot_reach_outside_itself(workspace, case, refusal, reach):
    workspace.image("private.png")
    case(text="A cat.", **reach)
    message = refusal(CHAIN)
    assert "outside the dataset" in message or 'unknown key "steps"' in message


@pytest.mark.parametrize("name", ["input.png", "question.txt", "folder"])
def test_a_link_cannot_lead_outside_a_dataset(workspace, case, refusal, name):
    link = case() / name
    link.unlink(missing_ok=True)
    link.symlink_to(workspace.image("private.png"))
    assert "outside the dataset" in refusal(CHAIN)


def test_a_dataset_cannot_read_the_environment(case, load):
    case(question="Say ${HOME}")
    assert load(CHAIN).cases[0].turns[0].question == "Say ${HOME}"


def test_oversized_and_broken_inputs_are_refused(case, refusal):
    path = case() / "input.png"
    Image.new("1", (8000, 8000)).save(path)
    assert "50,000,000 pixels" in refusal(CHAIN)
    path.write_bytes(b"not a picture")
    assert "not a readable image" in refusal(CHAIN)
    with path.open("wb") as file:
        file.truncate(51 * 2**20)
    assert "limit of 50 MB" in refusal(CHAIN)


def test_a_case_whose_files_are_misnamed_is_not_passed_over(workspace, case, refusal):
    case()
    for name in ("question.txt.txt", "expectation.json.txt"):
        workspace.write(f"数据 集/case_2/{name}", "{}")
    assert "case_2: has no expectation.json" in refusal(CHAIN)


def test_a_golden_image_is_found_in_any_letter_case(workspace, case, load):
    golden = workspace.image(case() / "Golden.PNG")
    assert load(CHAIN).cases[0].turns[0].expect.image == golden


def test_an_impossible_path_is_refused_by_line(case, refusal, load):
    case(text="t", attach="a" * 300)
    assert "expectation.json:3: there is no file" in refusal(CHAIN)
    case()
    assert load(f"{CHAIN}\nocr: {{models: ~nobody-by-this-name/models}}").cases


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_folder_whose_name_is_not_utf_8_is_refused(case, refusal):
    case(os.fsdecode("发票".encode("gbk")))
    assert "this path is not UTF-8" in refusal(CHAIN)
