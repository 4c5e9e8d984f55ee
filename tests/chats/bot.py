"""The bot behind every test chat. A question is its script: commands, separated by ";".

    say TEXT        stream TEXT word by word ("\\n" is a line break)
    pause SECONDS   do nothing
    pace SECONDS    wait this long before each later word
    lines COUNT     stream numbered lines
    next            begin another message
    think TEXT      a reasoning step
    tool NAME JSON  a tool step
    loop            call a tool for ever
    image           a message that is only a picture
    files           say the name and SHA-256 of each attached file
    history         say the earlier questions of this conversation
    send JSON       a frame of its own, on the plain pages
    crash           raise
    hang            never finish
    first COMMAND   run COMMAND and stop, only the first time that this question is asked

Any other question is answered with "You asked: ...". Text after a blank line is no part of the
script, and `fallback COMMAND` runs COMMAND and stops only if there is such text.
"""

import asyncio
import hashlib
import itertools
import json
import re
import time
from collections import Counter
from pathlib import Path

PICTURE = Path(__file__).with_name("picture.png")
COMMANDS = (
    "say|pause|pace|lines|next|think|tool|loop|image|files|history|send|crash|hang|first|fallback"
)

_times_asked = Counter()


def events(question, files=(), history=()):
    """Yields (kind, value): wait, token, next, think, tool or image. `files` is (name, bytes)."""
    _times_asked[question] += 1
    script, _, addition = question.partition("\n\n")
    if not re.match(rf"({COMMANDS})\b", script):
        script = f"say You asked: {question.replace(';', ',')}"
    pace = 0.01
    for command in script.split(";"):
        verb, _, rest = command.strip().partition(" ")
        conditional = verb in ("first", "fallback")
        if conditional:
            if not (_times_asked[question] == 1 if verb == "first" else addition):
                continue
            verb, _, rest = rest.partition(" ")
        if verb == "pace":
            pace = float(rest)
        elif (text := _text(verb, rest, files, history)) is not None:
            for word in re.findall(r"\s*\S+" if verb != "lines" else r".+\n*", text):
                yield from (("wait", pace), ("token", word))
            yield "token", " "
        else:
            yield from _action(verb, rest)
        if conditional:
            return


def _text(verb, rest, files, history):
    if verb == "say":
        return rest.replace("\\n", "\n")
    if verb == "lines":
        return "\n\n".join(f"Line {number} of the answer." for number in range(1, int(rest) + 1))
    if verb == "files":
        named = [f"{name} {hashlib.sha256(data).hexdigest()[:16]}" for name, data in files]
        return f"Files: {', '.join(named) or 'none'}"
    if verb == "history":
        return f"Earlier: {', '.join(history) or 'nothing'}"
    return None


def _action(verb, rest):
    if verb == "crash":
        raise RuntimeError("the script said to crash")
    if verb in ("pause", "hang"):
        yield "wait", float(rest or 600)
    elif verb == "tool":
        name, _, arguments = rest.partition(" ")
        yield "tool", (name, json.loads(arguments or "{}"))
    elif verb == "loop":
        for number in itertools.islice(itertools.count(), 500):
            yield from (("tool", ("search", {"page": number})), ("wait", 0.2))
    elif verb in ("next", "think", "image", "send"):
        yield verb, rest


def reply(*arguments):
    for kind, value in events(*arguments):
        if kind == "wait":
            time.sleep(value)
        else:
            yield kind, value


async def reply_async(*arguments):
    for kind, value in events(*arguments):
        if kind == "wait":
            await asyncio.sleep(value)
        else:
            yield kind, value
