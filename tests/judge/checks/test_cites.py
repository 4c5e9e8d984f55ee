import pytest

from harness.records.checks import CHECKS
from harness.records.document import Source
from tests.judge.verdicts import checked, with_parts

SHOWN = with_parts(
    "You have 30 days. See the shipping guide.",
    sources=[
        Source(title="Returns policy", url="https://shop.example/help/returns"),
        Source(title="warranty_terms.md", url="https://shop.example/help/warranty"),
        Source(title="退货政策（2024 版）"),
    ],
)


@pytest.mark.parametrize(
    ("written", "outcome"),
    [
        ("returns policy", "pass"),
        (["Warranty terms", "退货政策"], "pass"),
        ([{"title": "Returns policy", "url": "*/help/returns"}], "pass"),
        ([{"url": "*/help/warranty"}], "pass"),
        ([{"title": "Returns policy", "url": "*/help/warranty"}], "fail"),
        ([{"title": "退货政策", "url": "*"}], "fail"),
        (["Returns policy", "运费说明"], "fail"),
        ("shipping guide", "fail"),
    ],
)
def test_each_entry_must_match_one_source(written, outcome):
    assert checked("cites", written, **SHOWN).outcome == outcome


def test_the_reason_lists_the_sources_that_are_shown():
    assert '"Returns policy" <https://' in checked("cites", "Shipping", **SHOWN).reason
    assert "it shows no sources" in checked("cites", "Shipping", "See Shipping.").reason


@pytest.mark.parametrize(
    ("answer", "title"),
    [
        ("30 days [1].\n\nSources:\n1. [Returns](https://shop.example/returns)", "Returns"),
        ("30 天[1]。\n\n参考资料：\n1. [退货政策](https://shop.example/returns)", "退货政策"),
    ],
)
def test_sources_are_read_from_markdown(answer, title):
    assert checked("cites", [{"title": title, "url": "*/returns"}], answer).outcome == "pass"


@pytest.mark.parametrize("written", [[], [{}]])
def test_an_entry_that_names_nothing_is_refused(written):
    with pytest.raises(ValueError, match=r"at least 1|title or the url"):
        CHECKS["cites"].parse(written)
