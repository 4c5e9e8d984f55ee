import pytest

from harness.records.target import TargetSpec
from harness.targets.browser.first_chain import public_address


@pytest.mark.parametrize(
    "written, public",
    [
        ("/?token=abcd&lang=zh", "/?token=${CHAT_TOKEN}&lang=zh"),
        ("/#/chat?api-key=a%2Fb", "/#/chat?api-key=${CHAT_API_KEY}"),
        ("/?t=eyJhbGciOiJIUzI1NiJ9.e30", "/?t=${CHAT_T_SECRET}"),
        ("/?key=one1#key=two2", "/?key=${CHAT_KEY}#key=${CHAT_KEY_2}"),
        ("/?model=small&page=2", "/?model=small&page=2"),
    ],
)
def test_init_puts_variables_in_the_place_of_secrets(written, public):
    spec = TargetSpec(url=f"http://ada:hunter2@localhost{written}")
    assert public_address(spec).url == f"http://localhost{public}"
