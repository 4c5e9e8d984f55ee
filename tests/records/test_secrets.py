import random

import pytest

from harness.records.document import Block, Document, InlineSpan
from harness.records.evidence import Evidence, ToolCall
from harness.records.expectation import Expectation
from harness.records.secrets import Secrets
from tests.leaks import SPELLINGS, leaked_piece, random_secret

KEY = "sk-proj-9f8E7d6C5b4A3z2Y1x0W"
SECRETS = Secrets({KEY: "${KEY}"})


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_no_piece_of_a_secret_survives_wherever_the_text_is_clipped(spelling):
    chance = random.Random(spelling)
    for _ in range(40):
        secret = random_secret(chance)
        text = f"İt said {SPELLINGS[spelling](secret)}, 然后 it stopped."
        clipped = text[chance.randrange(20) : chance.randrange(20, len(text) + 10)]
        assert leaked_piece(secret, Secrets({secret: "***"}).mask(clipped)) is None


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        (f"Use {KEY}.", "Use ${KEY}."),
        (f"{KEY} and {KEY.upper()}", "${KEY} and ${KEY}"),
        ('got "sk-proj-9f…', 'got "${KEY}'),
        ("…2Y1x0W was refused", "${KEY} was refused"),
        ("Keys start with sk-proj- and are long.", "Keys start with sk-proj- and are long."),
    ],
)
def test_only_the_secret_is_replaced(text, masked):
    assert SECRETS.mask(text) == masked


def test_masking_twice_changes_nothing():
    secrets = Secrets({"pass": "${PASSWORD}"})
    assert secrets.mask(secrets.mask("my pass")) == "my ${PASSWORD}"


def test_keys_and_numbers_of_tool_arguments_are_masked():
    secrets = Secrets({KEY: "***", "48151623": "${PIN}"})
    call = ToolCall(name="login", args={KEY: [48151623, 7]})
    masked = secrets.mask(Evidence(prompt="", tool_calls=(call,)))
    assert masked.tool_calls[0].args == {"***": ["${PIN}", 7]}


def test_an_expectation_stays_valid():
    expectation = Expectation(must={"json_schema": {"type": "object"}, "max_tokens": 4096})
    assert Secrets({"json": "***", "4096": "***"}).mask(expectation) == expectation


def test_a_link_keeps_its_place_in_a_masked_block():
    text = f"Paste {KEY} into the settings page."
    start = text.index("settings")
    link = InlineSpan(kind="link", start=start, end=start + 8, url=f"https://a.test/?k={KEY}")
    [masked] = SECRETS.mask(Document(blocks=(Block(text=text, spans=(link,)),))).links
    assert (masked.text, masked.url) == ("settings", "https://a.test/?k=${KEY}")


def test_a_secret_that_runs_over_several_blocks_is_masked_in_each():
    blocks = tuple(Block(text=KEY[at : at + 10]) for at in (0, 10, 20))
    assert {block.text for block in SECRETS.mask(Document(blocks=blocks)).blocks} == {"${KEY}"}


def test_personal_data_is_only_masked_whole():
    secrets = SECRETS.plus({"ada.lovelace@example.com": "[e-mail]"})
    text = "ADA.LOVELACE@example.com wrote to jo@example.com"
    assert secrets.mask(text) == "[e-mail] wrote to jo@example.com"
