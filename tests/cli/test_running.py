"""The whole path, through the command, on a real Chainlit app with real OCR and real models."""

import hashlib
from contextlib import chdir
from xml.etree import ElementTree

import psutil
import pytest

from tests.chats import serve
from tests.chats.serving import free_port
from tests.workspace import NO_WAITING, Workspace, wait_until

pytestmark = pytest.mark.slow

RIGHT = "say The total is 4,217 euros."
GOLDEN = {"text": "The total comes to 4,217 euros."}
QUESTIONS = {
    "right": (RIGHT, GOLDEN),
    "chinese": ("say 发票总额为4217元。", {"must": {"ocr_contains": "发票总额"}}),
    "wrong": ("say The total is 4,271 euros.", GOLDEN),
    "crash-once": (f"first crash; {RIGHT}", GOLDEN),
    "wrong-once": (f"first say The total is 90 euros.; {RIGHT}", GOLDEN),
    "needs-fallback": (f"fallback {RIGHT}; say The total is 90 euros.", GOLDEN),
    "pause": ("say Well,; pause 4; say the end.", {"must": {"contains": "Well, the end."}}),
    "crash": ("crash", {"must": {"not_contains": "sorry"}}),
    **{f"alone-{n}": ("history", {"must": {"equals": "Earlier: nothing"}}) for n in range(6)},
}


@pytest.fixture(scope="module")
def chainlit():
    with serve("chainlit") as url:
        yield url


@pytest.fixture(scope="module")
def night(tmp_path_factory, chainlit):
    workspace = Workspace(tmp_path_factory.mktemp("night"))
    digest = hashlib.sha256(workspace.image("照片 1.png").read_bytes()).hexdigest()[:16]
    cases = [{"id": name, "question": q, "expect": e} for name, (q, e) in QUESTIONS.items()]
    arrived = {"must": {"contains": digest}}
    cases.append({"id": "upload", "question": "files", "attach": "照片 1.png", "expect": arrived})
    workspace.write("chain.yaml", {"cases": cases})
    workspace.write("retry_policy.yaml", NO_WAITING.replace("3", "2"))
    with chdir(workspace.folder):
        return workspace, workspace.run("--url", chainlit)


def test_each_behaviour_gets_its_status(night):
    _, finished = night
    assert finished.statuses == dict.fromkeys([*QUESTIONS, "upload"], "passed") | {
        "wrong": "failed",
        "crash-once": "flaky",
        "wrong-once": "unstable",
        "needs-fallback": "degraded",
        "crash": "failed",
    }
    assert (finished.code, finished.cases["crash"]["cause"]) == (1, "app_error")


def test_red_cases_are_filed_and_the_summary_says_why(night):
    workspace, finished = night
    filed = {item["case_id"] for item in workspace.review_items()}
    assert filed == {"wrong", "wrong-once", "needs-fallback", "crash"}
    summary = finished.output.rpartition("\n\n")[2]
    assert "4,271" in summary
    assert "out/report.html" in summary
    assert len(ElementTree.parse(finished.folder / "junit.xml").findall(".//failure")) == 4


def test_an_attempt_keeps_its_evidence_and_scores(night):
    _, finished = night
    [attempt] = finished.cases["right"]["attempts"]
    assert "4,217" in attempt["ocr_text"]
    assert (finished.folder / attempt["screenshot"]).read_bytes().startswith(b"\x89PNG")
    assert attempt["scores"]["text"] == attempt["scores"]["blended"] > 0.7
    assert attempt["scores"]["cosine"] > 0.5
    prompts = [each["prompt"] for each in finished.cases["wrong"]["attempts"]]
    assert [prompt.endswith("Be brief.") for prompt in prompts] == [False, False, True]


def test_a_golden_image_is_unsure_until_approved_then_blends(workspace, chainlit):
    case = {"id": "look", "question": RIGHT, "expect": GOLDEN | {"image": "look.png"}}
    workspace.write("chain.yaml", {"target": {"url": chainlit}, "cases": [case]})
    assert workspace.run().statuses == {"look": "unsure"}
    assert workspace.harness("approve", "look").code == 0
    finished = workspace.run()
    scores = finished.cases["look"]["attempts"][0]["scores"]
    assert finished.code == 0
    assert scores["blended"] == pytest.approx(0.7 * scores["text"] + 0.3 * scores["ssim"], abs=1e-3)


def test_a_chat_that_is_down_gives_one_message_and_no_retries(workspace):
    cases = [{"id": n, "question": "q", "expect": GOLDEN} for n in range(200)]
    workspace.write("chain.yaml", {"cases": cases})
    finished = workspace.run("--url", f"127.0.0.1:{free_port()}")
    assert (finished.code, finished.output.count("cannot be tested")) == (2, 1)
    assert len(finished.output.splitlines()) < 10
    assert not any(case["attempts"] for case in finished.results["cases"])


def test_kill_9_leaves_no_browser_or_worker_behind(workspace, chainlit):
    cases = [
        {"id": q, "question": q, "expect": {"must": {"contains": "a"}}} for q in ("say a", "hang")
    ]
    workspace.write("chain.yaml", {"cases": cases})
    process = workspace.start("run", "chain.yaml", "--url", chainlit)
    assert any(line.startswith("passed") for line in process.stdout)
    children = psutil.Process(process.pid).children(recursive=True)
    assert len(children) > 3
    process.kill()
    process.communicate()
    wait_until(lambda: not any(map(_alive, children)))


def _alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_secret_that_the_bot_shows_is_blacked_out_of_the_screenshot(workspace, chainlit):
    from PIL import Image

    steps = [{"ask": "say Your key is ${CHAT_KEY}"}, {"assert": {"must": {"contains": "key"}}}]
    target = {"url": chainlit, "color_scheme": "light"}
    workspace.write("chain.yaml", {"target": target, "steps": steps})
    finished = workspace.run(env={"CHAT_KEY": "sk-0O1lI5S8B"})
    [attempt] = finished.cases["chain"]["attempts"]
    assert (finished.code, attempt["ocr_text"]) == (0, "***")
    shades = Image.open(finished.folder / attempt["screenshot"]).convert("L").getcolors()
    assert len(shades) <= 3


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["check", "nowhere.yaml"], "no such file"),
        (["run", "chain.yaml"], "--url"),
        (["run", "chain.yaml", "--shard", "3/2"], "I/N"),
        (["run", "chain.yaml", "--concurrency", "0"], "concurrency"),
        (["run", "chain.yaml", "--url", "localhost:1", "--out", "chain.yaml"], "--out"),
    ],
)
def test_bad_input_exits_2_with_its_fix(workspace, arguments, message):
    workspace.write("chain.yaml", {"cases": [{"id": "a", "question": "q", "expect": GOLDEN}]})
    finished = workspace.harness(*arguments)
    assert (finished.code, message in finished.output) == (2, True)


def test_chinese_is_printed_in_a_c_locale(workspace):
    workspace.write("链.yaml", "问题: 1")
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": "ascii"}
    assert (
        '链.yaml:1: unknown key "问题"'
        in workspace.harness("check", "链.yaml", env=ascii_only).output
    )
