from pathlib import Path

import pytest

from harness.suite import load_chain

CHAINS = sorted((Path(__file__).parents[2] / "task_chains").glob("*.yaml"))


@pytest.mark.parametrize("file", CHAINS, ids=lambda file: file.stem)
def test_an_example_chain_is_ready_to_run_once_its_variables_are_set(file, monkeypatch):
    for name in ("CHAT_URL", "MODEL_URL"):
        monkeypatch.setenv(name, "http://127.0.0.1:1")
    for name in ("CHAT_USER", "CHAT_PASSWORD", "MODEL_NAME", "OPENAI_API_KEY"):
        monkeypatch.setenv(name, f"some-{name}")
    chain = load_chain(file)
    assert chain.cases
    assert not chain.lacking
