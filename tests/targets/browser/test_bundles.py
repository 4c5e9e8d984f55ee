import pytest

from scripts.bundle_page_scripts import entry_points, header


@pytest.mark.parametrize("bundle", entry_points(), ids=lambda bundle: bundle.name)
def test_a_bundle_is_made_from_the_current_scripts(bundle):
    first_line, code = bundle.read_text("utf-8").split("\n", 1)
    assert f"{first_line}\n" == header(code), "run: make generated"
