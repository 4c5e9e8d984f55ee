import pytest

from harness import HarnessError
from harness.suite import load_chain


@pytest.fixture
def load(workspace):
    return lambda content: load_chain(workspace.write("chain.yaml", content))


@pytest.fixture
def refusal(load):
    def message(content):
        with pytest.raises(HarnessError) as refused:
            load(content)
        return str(refused.value)

    return message
