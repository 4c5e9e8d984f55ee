from dataclasses import dataclass
from pathlib import Path

import pytest

from harness.cli.importing import import_chain
from harness.records.chain import Chain
from harness.suite import load_chain


@dataclass
class Outcome:
    chain: Chain
    output: str

    @property
    def text(self):
        return self.chain.file.read_text("utf-8")

    @property
    def turns(self):
        return [turn for case in self.chain.cases for turn in case.turns]

    @property
    def questions(self):
        return [turn.label for turn in self.turns]


@pytest.fixture
def imported(workspace, capsys):
    """Imports a file, and loads the chain that was written."""

    def run(name, content=None, *, url="a.test", question=None, expected=None):
        if content is not None:
            workspace.write(name, content)
        chain = workspace.folder / "out/chain.yaml"
        chain.unlink(missing_ok=True)
        import_chain(Path(name), Path("out"), url, question, expected)
        return Outcome(load_chain(chain), capsys.readouterr().out)

    return run
