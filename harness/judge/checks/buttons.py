"""`buttons`: the answer offers buttons with these labels."""

from harness.judge.checks.arguments import Phrases
from harness.judge.checks.contains import listed
from harness.judge.language.spelling import folded
from harness.records.checks import Check, Finding, Subject
from harness.records.errors import HarnessError


def _key(label: str) -> str:
    """The letters and digits of a label, or its symbols if it has nothing else."""
    text = folded(label).casefold()
    return "".join(filter(str.isalnum, text)) or "".join(text.split())


def _buttons(labels: tuple[str, ...], subject: Subject) -> Finding:
    """Each label is the whole label of a button, so "Cancel" is not "Don't cancel".

    Case, spacing, punctuation and icons do not count.
    """
    if subject.evidence.source != "browser":
        raise HarnessError("only an answer in a browser has buttons. Use `should` on this target.")
    offered = subject.document.buttons
    keys = set(map(_key, offered))
    if missing := [label for label in labels if _key(label) not in keys]:
        has = f"its buttons are {listed(offered)}" if offered else "it offers no buttons"
        return Finding.of(False, f"the answer has no button {listed(missing)}; {has}")
    return Finding.of(True, f"the answer offers {listed(labels)}")


buttons = Check(Phrases, _buttons)
