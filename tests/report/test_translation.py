import re
from string import Formatter

import pytest
from babel.messages.pofile import read_po
from typer.testing import CliRunner

from harness.cli import app
from harness.report.translation import LOCALE, preferred_language
from scripts.update_messages import catalogue_files
from tests.report.samples import a_result, store_run
from tests.report.support_desk import right_returns, wrong_returns


def test_the_catalogues_are_up_to_date():
    stale = [path for path, content in catalogue_files().items() if path.read_bytes() != content]
    assert not stale, "Run: python scripts/update_messages.py"


def test_every_message_is_translated_with_the_same_placeholders():
    def names(text):
        return {name for _, name, _, _ in Formatter().parse(text) if name}

    with (LOCALE / "zh/LC_MESSAGES/messages.po").open("rb") as file:
        messages = [message for message in read_po(file) if message.id]
    for message in messages:
        pair = (message.id, message.string)
        english, chinese = (each[-1] for each in pair) if message.pluralizable else pair
        assert chinese and names(chinese) == names(english), english


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("zh-CN,zh;q=0.9,en;q=0.8", "zh"),
        ("de, en;q=0.5, zh-TW;q=0.7", "zh"),
        ("en-US,en;q=0.9,zh;q=0.8", "en"),
        ("zh;q=0, fr", "en"),
        ("*;q=x,,;", "en"),
    ],
)
def test_the_browsers_preference_decides(header, language):
    assert preferred_language(header) == language


def test_lang_changes_what_people_read_and_not_what_programs_read(history, tmp_path):
    store_run(history, [right_returns(), a_result("total")])
    store_run(history, [wrong_returns()], state="partial", case_count=2)

    def harness(*arguments):
        return CliRunner().invoke(app, [*arguments, "--out", tmp_path / "zh"]).exit_code

    assert harness("report", "--lang", "zh-CN") == 0
    assert harness("compare", "previous", "latest", "--lang", "ZH") == 0
    assert harness("report", "--lang", "fr") == 2
    read = {path.name: path.read_text("utf-8") for path in (tmp_path / "zh").glob("*.*")}
    assert '<html lang="zh-Hans">' in read["report.html"]
    assert all("1 个新增失败" in read[name] for name in ("report.html", "summary.md"))
    assert "1 个变差" in read["compare.html"]
    for name in ("junit.xml", "results.json", "results.csv"):
        assert not re.search("[\u4e00-\u9fff]", read[name])
