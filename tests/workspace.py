"""A user's folder: small files to write, and the command to run on them."""

import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

from PIL import Image

COMMAND = [sys.executable, "-m", "harness"]
NO_WAITING = "max_retries: 3\nretry_delay: 0\nfallback_prompt: Be brief.\n"


@dataclass
class Finished:
    code: int
    output: str
    folder: Path

    @property
    def results(self):
        assert (self.folder / "results.json").exists(), self.output
        return json.loads((self.folder / "results.json").read_text("utf-8"))

    @property
    def cases(self):
        return {case["id"]: case for case in self.results["cases"]}

    @property
    def statuses(self):
        return {name: case["status"] for name, case in self.cases.items()}


class Workspace:
    def __init__(self, folder):
        self.folder = folder

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, dict):
            content = json.dumps(content, ensure_ascii=False, indent=1)
        if isinstance(content, str):
            content = dedent(content).lstrip("\n").encode()
        path.write_bytes(content)
        return path

    def image(self, name, size=(40, 30), colour="teal"):
        path = self.write(name, b"")
        Image.new("RGB", size, colour).save(path)
        return path

    def start(self, *arguments, env=None):
        return subprocess.Popen(
            [*COMMAND, *map(str, arguments)],
            cwd=self.folder,
            env=os.environ | (env or {}),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )

    def finish(self, process, out="out"):
        try:
            output, _ = process.communicate(timeout=600)
        finally:
            process.kill()
        assert "Traceback" not in output, output
        return Finished(process.returncode, output, self.folder / out)

    def harness(self, *arguments, env=None, out="out"):
        return self.finish(self.start(*arguments, env=env), out)

    def run(self, *arguments, env=None, out="out"):
        return self.harness("run", "chain.yaml", "--out", out, *arguments, env=env, out=out)

    def review_items(self):
        return json.loads(self.harness("review", "list", "--json").output)


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)
