import pytest

from harness.system.text_files import decode

CHINESE = ["总额？", "1+1等于几？", "“好”的意思？", '{"text": "总金额是4,217元。"}']
SYMBOLS = ["¥100", '{"text": "€4,217"}', '{"text": "−5%"}', "→ ✓ 😀", ""]


@pytest.mark.parametrize("text", CHINESE + SYMBOLS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_short_unicode_files_are_read_as_saved(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("text", CHINESE)
def test_short_gbk_files_are_read_as_saved(text):
    assert decode(text.encode("gbk")) == text


@pytest.mark.parametrize("text", ["It’s here", "What is 20°C in °F?", "Café Müller", "Is it €40?"])
def test_short_windows_files_are_not_taken_for_chinese(text):
    assert decode(text.encode("cp1252")) == text


def test_utf_16_with_no_mark_is_never_misread():
    assert decode("What is it?".encode("utf-16-le")) in (None, "What is it?")
