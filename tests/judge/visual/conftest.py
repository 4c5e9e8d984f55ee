import pytest

from tests.studio import open_studio


@pytest.fixture(scope="module")
def studio():
    with open_studio() as opened:
        yield opened
