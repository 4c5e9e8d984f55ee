import pytest

from harness.system.media_types import media_type_of


@pytest.mark.parametrize(
    ("name", "ending"),
    [
        ("a.WEBP", "image/webp"),
        ("a.md", "text/markdown"),
        ("a.docx", "wordprocessingml.document"),
        ("a.xlsx", "spreadsheetml.sheet"),
        ("a.bin", "octet-stream"),
    ],
)
def test_types_are_known_without_the_systems_table(monkeypatch, name, ending):
    monkeypatch.setattr("mimetypes.guess_type", lambda _: (None, None))
    assert media_type_of(name).endswith(ending)
