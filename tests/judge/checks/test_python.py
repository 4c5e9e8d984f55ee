import pytest

from harness.records.checks import CHECKS
from tests.judge.verdicts import checked

SOURCE = """
import sys
from harness import Finding
from promise_words import WORDS

def no_promises(subject):
    return not any(word in subject.text for word in WORDS)

def in_doubt(subject):
    return Finding(outcome="unsure", detail="ask a person")

def asserts(subject):
    assert len(subject.text) < 3

def raises(subject):
    return {}["key"]

def exits(subject):
    sys.exit(0)

def returns_text(subject):
    return "no"
"""


@pytest.fixture
def file(tmp_path):
    (tmp_path / "promise_words.py").write_text('WORDS = ["promise", "保证"]', encoding="utf-8")
    (tmp_path / "checks.py").write_text(SOURCE)
    return tmp_path / "checks.py"


@pytest.mark.parametrize(
    ("name", "answer", "outcome", "reason"),
    [
        ("no_promises", "It may come today.", "pass", "passed"),
        ("no_promises", "保证今天送到。", "fail", "no_promises returned False"),
        ("in_doubt", "Done.", "unsure", "in_doubt: ask a person"),
        ("asserts", "Done.", "fail", "checks.py, line 13"),
        ("raises", "Done.", "error", "raised KeyError"),
        ("exits", "Done.", "error", "raised SystemExit"),
        ("returns_text", "Done.", "error", "Return a bool or a Finding"),
    ],
)
def test_only_true_or_a_passing_finding_passes(file, name, answer, outcome, reason):
    verdict = checked("python", f"{file}:{name}", answer)
    assert verdict.outcome == outcome
    assert reason in verdict.reason


def test_an_edit_is_seen(file):
    for result, outcome in ((True, "pass"), (False, "fail")):
        file.write_text(f"def check(subject):\n    return {result}\n")
        assert checked("python", f"{file}:check").outcome == outcome


def test_a_wrong_reference_is_refused_without_running_the_file(file):
    file.write_text("raise SystemExit\ndef no_promises(subject): ...\n")
    for written, message in {
        f"{file}:no_promise": "no_promises",
        f"{file.parent}/other.py:check": "cannot be read",
        "checks.no_promises": "such as checks.py:no_promises",
    }.items():
        with pytest.raises(ValueError, match=message):
            CHECKS["python"].parse(written)


def test_a_path_that_no_chain_resolved_is_never_run(file, monkeypatch):
    monkeypatch.chdir(file.parent)
    assert "only be written in a chain" in checked("python", "checks.py:no_promises").reason
