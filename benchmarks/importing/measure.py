"""How long `harness import` takes on small and large files, and `harness check` on its chain.

Run it from the top of the repository: python -m benchmarks.importing.measure [--tests 10 10000]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

QUESTION = "How long do I have to return order {}?"
ANSWER = "You can return order {} within 30 days of delivery. Returns are free of charge."


def promptfoo_config(count: int) -> str:
    test = (
        f"  - vars: {{{{question: '{QUESTION}'}}}}\n"
        "    assert: [{{type: icontains, value: 30 days}}, {{type: not-contains, value: Acme}}]\n"
    )
    return "prompts: ['{{question}}']\ntests:\n" + "".join(map(test.format, range(count)))


def promptfoo_table(count: int) -> str:
    rows = (f"{QUESTION.format(n)},icontains: order {n}\n" for n in range(count))
    return "question,__expected\n" + "".join(rows)


def deepeval_goldens(count: int) -> str:
    goldens = [
        {"input": QUESTION.format(n), "expected_output": ANSWER.format(n), "context": ["Returns"]}
        for n in range(count)
    ]
    return json.dumps(goldens, indent=2)


def botium_table(count: int) -> str:
    rows = (f"c{n},me,{QUESTION.format(n)}\nc{n},bot,order {n}\n" for n in range(count))
    return "conversationId,sender,text\n" + "".join(rows)


def conversations(count: int) -> str:
    def line(number: int) -> str:
        asked = f"I am customer{number}@shop.example. {QUESTION.format(number)}"
        said = (("user", asked), ("assistant", ANSWER.format(number)))
        return json.dumps({"messages": [{"role": role, "content": text} for role, text in said]})

    return "\n".join(map(line, range(count)))


FILES: dict[str, Callable[[int], str]] = {
    "promptfooconfig.yaml": promptfoo_config,
    "promptfoo.csv": promptfoo_table,
    "deepeval.json": deepeval_goldens,
    "botium.csv": botium_table,
    "conversations.jsonl": conversations,
}


def measured(folder: str, *arguments: str) -> str:
    command = [sys.executable, "-m", "harness", *arguments]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, arguments
    return f"{usage.ru_utime + usage.ru_stime:6.2f} CPU s {usage.ru_maxrss // 1024:4} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tests", type=int, nargs="+", default=[10, 10_000])
    for count in parser.parse_args().tests:
        for name, content in FILES.items():
            with tempfile.TemporaryDirectory() as folder:
                Path(folder, name).write_text(content(count), "utf-8")
                imported = measured(folder, "import", name, "--url", "localhost:1", "--out", "out")
                checked = measured(folder, "check", "out/chain.yaml")
            print(f"{name:<22}{count:>7,} tests   import {imported}   check {checked}")


if __name__ == "__main__":
    main()
