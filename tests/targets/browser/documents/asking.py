import asyncio

from harness.records.errors import Fault
from tests.targets.browser.talking import question, started


def ask_all(url, home, texts, ui=None, *, capture=True):
    """The evidence, or the fault, for each question of one conversation."""

    async def run():
        found = {}
        options = {"look_again_seconds": 0, **(ui or {})}
        async with started(url, home, ui=options) as target, target.conversation("t", ()) as chat:
            await chat.open(None)
            for text in texts:
                try:
                    evidence = await chat.ask(question(text, timeout=20))
                    picture = await chat.capture({}, []) if capture else None
                    found[text] = evidence.model_copy(update={"capture": picture})
                except Fault as fault:
                    found[text] = fault
        return found

    return asyncio.run(run())
