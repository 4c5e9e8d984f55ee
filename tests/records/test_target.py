import pytest
from pydantic import ValidationError

from harness.records.target import TargetSpec
from harness.records.ui import preset_names
from harness.targets.presets import load_preset, over_preset


@pytest.mark.parametrize(
    "written, url",
    [
        ("localhost:8000", "http://localhost:8000"),
        ("localhost/chat", "http://localhost/chat"),
        ("10.0.0.7", "http://10.0.0.7"),
        ("[::1]:8000/chat", "http://[::1]:8000/chat"),
        ("chat.example:8080", "http://chat.example:8080"),
        ("chat.example:443", "https://chat.example:443"),
        (" chat.example/a?next=http://b ", "https://chat.example/a?next=http://b"),
        ("ada:pw@chat.example", "https://ada:pw@chat.example"),
        ("HTTP://chat.example", "HTTP://chat.example"),
    ],
)
def test_an_address_gets_its_likely_scheme(written, url):
    assert TargetSpec(url=written).url == url


@pytest.mark.parametrize(
    "fields, words",
    [
        ({"url": "file:///etc/hosts"}, "must be an address"),
        ({"url": "javascript:alert(1)"}, "must be an address"),
        ({"url": "http://"}, "must be an address"),
        ({"url": "http://chat:99999"}, "must be an address"),
        ({"url": "my chat"}, "must be an address"),
        ({"ui": "chainlt"}, 'Did you mean "chainlit"'),
        ({"ui": {"preset": "gradoi", "answer": ".bot"}}, 'Did you mean "gradio"'),
        ({"ui": {"traffic": {"end": "("}}}, "not a regular expression"),
        ({"headers": {"X-Key": "a\nb"}}, "one line"),
        ({"headers": {"X-Key": "a"}, "browser": "Firefox"}, "work in chromium"),
        ({"proxy": "ftp://proxy"}, "must be an address"),
        ({"locale": "English (UK)"}, "language tag"),
        ({"viewport": "10x10"}, "greater than or equal to 200"),
    ],
)
def test_a_target_that_cannot_work_is_refused(fields, words):
    with pytest.raises(ValidationError, match=words):
        TargetSpec(**{"url": "localhost", **fields})


def test_short_forms():
    spec = TargetSpec(url="localhost", ui="Open WebUI", viewport="800x600", basic_auth="ada:p:w")
    assert (spec.ui.preset, spec.viewport.width) == ("open-webui", 800)
    assert spec.basic_auth.password == "p:w"


@pytest.mark.parametrize("name", preset_names())
def test_own_selectors_lie_over_a_preset(name):
    own = TargetSpec(url="localhost", ui={"preset": name, "busy": ".typing"}).ui
    merged = over_preset(own, name)
    assert (merged.busy, merged.answer) == (".typing", load_preset(name).answer)
    assert merged.settle_seconds is None


def test_kept_headers_match_in_any_case_and_never_hold_a_login():
    assert TargetSpec(url="a.test", keep_headers="X-Trace-Id").keep_headers == ("x-trace-id",)
    with pytest.raises(ValidationError, match="never stored"):
        TargetSpec(url="a.test", keep_headers=["Set-Cookie"])
