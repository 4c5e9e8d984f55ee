import subprocess
import sys

import pytest

from harness.suite.recognition import looks_like_chain

OTHER_TOOLS = {
    "parser.yaml": "cases:\n  - {input: 1 + 1, expect: {value: 2}}",
    "quiz.yaml": "cases:\n  - {id: 1, question: Why?, answer: Because}",
    "test_api.yaml": "target: http://localhost:9\ncases:\n  - {path: /health, status: 200}",
    "training.yaml": "dataset: mnist\ntarget: label\nepochs: 3",
    "dbt.yaml": "dataset: analytics\ntarget: dev",
    "tagged.yaml": "cases: !include more.yaml",
    "ci.yaml": "steps: [{run: make}]",
    "binary.yaml": b"\0\1cases:",
}


@pytest.mark.parametrize(
    "content",
    [
        "cases: [{id: a, question: q, expect: {text: t}}]",
        "cases: [{id: a, turns: [{question: q}, {do: reload}]}]",
        "target: {url: '${CHAT_URL}'}\ncases: [{id: a, question: q, expcet: {text: t}}]",
        "target: http://a.test\ndataset: gone",
        "dataset: t.csv",
        "steps: [open, {ask: Hello}, {assert: {text: Hi}}]",
        "cases:\n  - id: a\n    question: a: b\n    expect: {text: t}",
    ],
)
def test_a_chain_is_recognised_even_with_a_mistake_in_it(workspace, content):
    workspace.write("t.csv", "question,expected\nq,t")
    assert looks_like_chain(workspace.write("support.yaml", content))


@pytest.mark.slow
def test_pytest_passes_over_the_yaml_of_an_unrelated_project(workspace):
    for name, content in OTHER_TOOLS.items():
        workspace.write(f"tests/{name}", content)
    workspace.write("tests/test_own.py", "def test_own(): pass")
    command = [sys.executable, "-m", "pytest", "-q", "tests/"]
    ran = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (ran.returncode, "1 passed" in ran.stdout) == (0, True), ran.stdout
