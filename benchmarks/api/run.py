"""Time `harness run` on many cases against a local endpoint that takes one second for each.

python benchmarks/api/run.py --cases 500 --concurrency 50
"""

import asyncio
import json
import resource
import sys
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

SECONDS = 1
CHUNKS = 20
HEAD = b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\ncontent-length: %d\r\n\r\n"


def event(content: str, finish: str | None = None) -> bytes:
    chunk = {"choices": [{"delta": {"content": content}, "finish_reason": finish}]}
    return f"data: {json.dumps(chunk)}\n\n".encode()


async def answer(request: bytes, writer: asyncio.StreamWriter) -> None:
    number = int(json.loads(request)["messages"][-1]["content"].split()[-1].rstrip("?"))
    events = [event("Well, ") for _ in range(CHUNKS - 1)]
    events.append(event(f"it is {2 * number}.", "stop") + b"data: [DONE]\n\n")
    writer.write(HEAD % sum(map(len, events)))
    began = time.monotonic()
    for position, data in enumerate(events, 1):
        await asyncio.sleep(began + SECONDS * position / CHUNKS - time.monotonic())
        writer.write(data)


async def serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with suppress(asyncio.IncompleteReadError, ConnectionError):
        while head := (await reader.readuntil(b"\r\n\r\n")).lower():
            if head.startswith(b"get"):
                writer.write(HEAD % 0)
                continue
            length = int(head.partition(b"content-length:")[2].split()[0])
            await answer(await reader.readexactly(length), writer)
    writer.close()


def chain(port: int, cases: int) -> str:
    listed = [
        {
            "id": f"double-{number}",
            "question": f"What is twice {number}?",
            "expect": {"must": {"contains": [str(2 * number)]}},
        }
        for number in range(cases)
    ]
    target = {"url": f"http://127.0.0.1:{port}/v1", "api": {"model": "doubler"}}
    return json.dumps({"name": "api", "target": target, "cases": listed})


async def measure(cases: int, concurrency: int, folder: Path) -> None:
    async with await asyncio.start_server(serve, "127.0.0.1", 0, backlog=1024) as server:
        (folder / "chain.yaml").write_text(chain(server.sockets[0].getsockname()[1], cases))
        command = ["run", "chain.yaml", "--out", "out", "--concurrency", str(concurrency)]
        began = time.monotonic()
        harness = await asyncio.create_subprocess_exec(
            sys.executable, "-m", "harness", *command, cwd=folder, stdout=asyncio.subprocess.DEVNULL
        )
        await harness.wait()
        seconds = time.monotonic() - began
    results = json.loads((folder / "out" / "results.json").read_text("utf-8"))
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(dict(Counter(case["status"] for case in results["cases"])))
    print(f"{seconds:.1f} s, of which the endpoint needs {SECONDS * cases / concurrency:g} s")
    print(f"{used.ru_utime + used.ru_stime:.1f} CPU s in the harness")


def main(cases: int = 500, concurrency: int = 50) -> None:
    with TemporaryDirectory() as folder:
        asyncio.run(measure(cases, concurrency, Path(folder)))


if __name__ == "__main__":
    typer.run(main)
