"""Runs the unit tests of the page scripts, which need no browser."""

import os
import shutil
import subprocess
from pathlib import Path

from deno import find_deno_bin

ROOT = Path(__file__).parents[3]


def deno(*arguments):
    environment = os.environ | {"DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}
    command = [find_deno_bin(), *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


def test_the_unit_tests_of_the_page_scripts_pass():
    ran = deno("test", "--no-check", Path(__file__).with_name("scripts"))
    assert ran.returncode == 0, ran.stdout + ran.stderr


def test_the_type_check_finds_a_misspelled_property(tmp_path):
    for folder in ("harness/targets/browser/scripts", "harness/text"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "deno.json", tmp_path)
    script = tmp_path / "harness/targets/browser/scripts/turn/ending.js"
    script.write_text(script.read_text("utf-8").replace(".isPending", ".isPendign"), "utf-8")
    checked = deno("check", "--config", tmp_path / "deno.json", script)
    assert checked.returncode != 0
    assert "isPendign" in checked.stderr
