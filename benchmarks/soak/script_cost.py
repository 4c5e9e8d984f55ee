"""Our page script's share of a page's main thread while a long answer streams.

python -m benchmarks.soak.script_cost
"""

import asyncio
import tempfile
from pathlib import Path
from typing import Any

from tests.chats import serve
from tests.targets.browser.talking import question, started

CHATS = [("chainlit", ""), ("gradio", ""), ("streamlit", ""), ("pages", "/bubbles")]
PARAGRAPH = (
    "Our **returns policy** covers most items bought online or in a store, and the refund goes "
    "back to the original payment method within five days."
)
LIST = r"- First item of the list\n- Second item of the list\n- Third one"
ANSWER = r"\n\n".join([PARAGRAPH, LIST, PARAGRAPH] * 6)


def our_share(profile: dict[str, Any]) -> float:
    """Of the samples in which the thread was busy, those with our script anywhere on the stack."""
    frames = {node["id"]: node["callFrame"] for node in profile["nodes"]}
    parents = {child: node["id"] for node in profile["nodes"] for child in node.get("children", [])}
    script = next(one["scriptId"] for one in frames.values() if one["functionName"] == "leavesOf")

    def is_ours(node: int | None) -> bool:
        return node is not None and (
            frames[node]["scriptId"] == script or is_ours(parents.get(node))
        )

    busy = [node for node in profile["samples"] if frames[node]["functionName"] != "(idle)"]
    return sum(map(is_ours, busy)) / len(busy)


async def measure(url: str, home: Path) -> tuple[float, float]:
    """Our share, and the CPU seconds of the thread, from typing the question to its evidence."""
    async with started(url, home) as target, target.conversation("cost", ()) as conversation:
        await conversation.ask(question("say Ready"))
        page = conversation.chat.tab.page
        devtools = await page.context.new_cdp_session(page)
        await devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        await devtools.send("Profiler.enable")
        await devtools.send("Profiler.start")
        await conversation.ask(question(f"pace 0.008; say {ANSWER}", timeout=200))
        metrics = (await devtools.send("Performance.getMetrics"))["metrics"]
        profile = (await devtools.send("Profiler.stop"))["profile"]
    seconds = next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")
    return our_share(profile), seconds


def main() -> None:
    tokens = len(ANSWER.split())
    for name, page in CHATS:
        with serve(name) as url, tempfile.TemporaryDirectory() as home:
            share, seconds = asyncio.run(measure(url + page, Path(home)))
        each = 1000 * share * seconds / tokens
        print(f"{name}{page}: {share:.0%} of {seconds:.1f} CPU s; {each:.2f} ms a token")


if __name__ == "__main__":
    main()
