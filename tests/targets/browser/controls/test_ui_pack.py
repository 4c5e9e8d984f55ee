import asyncio

import pytest

from harness.records.target import TargetSpec
from harness.suite import load_chain
from harness.targets.browser.ui_pack import UiPack, find_ui_pack
from tests.chats.support import serve_support

ALL = ("stop", "regenerate", "edit", "copy", "thumbs_up", "thumbs_down", "new_chat")


def ids_of(pack, folder):
    file = folder / "chain.yaml"
    file.write_text(f"target: {{url: 'http://127.0.0.1:8000'}}\ncases:\n{pack.cases}", "utf-8")
    return {case.key.case for case in load_chain(file).cases}


def test_the_pack_always_has_a_reload_and_the_faults_and_adds_the_controls_found(tmp_path):
    always = ids_of(UiPack((), takes_several_lines=False), tmp_path)
    assert {"reload", "http-500", "offline", "cut-stream"} < always
    added = ids_of(UiPack(ALL, takes_several_lines=True), tmp_path) - always
    assert added == {name.replace("_", "-") for name in ALL}


@pytest.mark.slow
def test_icons_are_found_and_quick_replies_that_hold_a_controls_name_are_not(tmp_path):
    async def found(url):
        specs = (TargetSpec(url=f"{url}/?widget&bugs={bugs}") for bugs in ("", "no_controls"))
        return await asyncio.gather(*(find_ui_pack(spec, tmp_path) for spec in specs))

    with serve_support("plain") as url:
        assert [pack.controls for pack in asyncio.run(found(url))] == [ALL, ()]
