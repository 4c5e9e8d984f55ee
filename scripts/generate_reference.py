"""Write the files that come from the code: the command reference and the JSON Schemas."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import typer.main

from harness.cli import app
from harness.suite.schemas import KINDS, schema_text

ROOT = Path(__file__).parent.parent


def sections(command: Any, name: str, parent: Any = None) -> Iterator[str]:
    context = command.context_class(command, info_name=name, parent=parent, terminal_width=96)
    yield f"## {context.command_path}\n\n```text\n{command.get_help(context)}\n```\n"
    for child, subcommand in getattr(command, "commands", {}).items():
        yield from sections(subcommand, child, context)


def generated() -> dict[Path, str]:
    heading = "# Commands\n\n`make generated` writes this page from the commands' help.\n"
    reference = "\n".join([heading, *sections(typer.main.get_command(app), "harness")])
    schemas = {ROOT / "schemas" / f"{kind}.json": schema_text(kind) for kind in KINDS}
    return {ROOT / "docs" / "commands.md": reference, **schemas}


if __name__ == "__main__":
    for path, text in generated().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
