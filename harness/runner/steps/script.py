"""The step that runs a program. It reads the latest answer and prints what `assert` sees."""

import asyncio
from asyncio.subprocess import PIPE
from contextlib import suppress
from typing import Annotated

from pydantic import BeforeValidator, Field

from harness.records.errors import Fault
from harness.records.evidence import Evidence
from harness.records.limits import MAX_ANSWER_CHARACTERS
from harness.records.steps import Scene, Step

_CHECK_FAILED = 1
_SHOWN = 500


def _no_shell_string(written: object) -> object:
    if isinstance(written, str):
        raise ValueError("give the program and its arguments as a list, as in [python, check.py]")
    return written


async def _run(command: list[str], scene: Scene) -> None:
    try:
        process = await asyncio.create_subprocess_exec(
            *command, cwd=scene.folder, stdin=PIPE, stdout=PIPE, stderr=PIPE
        )
    except OSError as error:
        raise Fault("setup", f'the script "{command[0]}" cannot start: {error.strerror}') from error
    assert process.stdin and process.stdout and process.stderr
    try:
        async with asyncio.timeout(scene.timeout):
            process.stdin.write(scene.answer.encode(errors="replace"))
            process.stdin.close()
            output, errors = await asyncio.gather(_text(process.stdout), _text(process.stderr))
            code = await process.wait()
    except TimeoutError:
        raise Fault("setup", f'the script "{command[0]}" ran past {scene.timeout:g} s') from None
    finally:
        with suppress(ProcessLookupError):
            process.kill()
    if code not in (0, _CHECK_FAILED):
        raise Fault("setup", f'the script "{command[0]}" exited with {code}: {_end_of(errors)}')
    prompt = " ".join(command)
    scene.observe(
        Evidence(source="script", prompt=prompt, answer=output, ended_by="exit", end_confirmed=True)
    )
    if code == _CHECK_FAILED:
        why = _end_of(errors or output) or "it printed no reason"
        scene.fail("script", f'"{prompt}" exited with 1: {why}')


def _end_of(printed: str) -> str:
    return printed if len(printed) <= _SHOWN else f"…{printed[-_SHOWN:]}"


async def _text(stream: asyncio.StreamReader) -> str:
    try:
        await stream.readexactly(MAX_ANSWER_CHARACTERS + 1)
    except asyncio.IncompleteReadError as whole:
        return whole.partial.decode(errors="replace").strip()
    raise Fault("setup", f"a script printed more than the limit of {MAX_ANSWER_CHARACTERS:,} bytes")


script = Step(Annotated[list[str], BeforeValidator(_no_shell_string), Field(min_length=1)], _run)
