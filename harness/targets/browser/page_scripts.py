"""The scripts in `scripts/`, which every frame runs before its own, and calls to them."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from playwright.async_api import ElementHandle, Frame, JSHandle

_CALL = "([method, argument]) => window.__chatHarness?.[method](argument)"
# Playwright serialises a string much faster than a structure.
_CALL_FOR_JSON = f"async (call) => JSON.stringify((await ({_CALL})(call)) ?? null)"


def script(name: str) -> str:
    return (files(__package__) / "scripts" / f"{name}.js").read_text("utf-8")


@cache
def bundle(name: str) -> str:
    """Code that leaves the exports of its `main.js` in a variable named `bundle`."""
    return (files("harness.targets.browser") / "bundles" / f"{name}.js").read_text("utf-8")


def agent_source() -> str:
    return f"(() => {{\n{bundle('page')}\n}})();"


async def call(frame: Frame, method: str, argument: object = None) -> Any:
    return json.loads(await frame.evaluate(_CALL_FOR_JSON, [method, argument]))


async def call_for_handle(frame: Frame, method: str, argument: object = None) -> JSHandle:
    return await frame.evaluate_handle(_CALL, [method, argument])


async def call_for_element(frame: Frame, method: str) -> ElementHandle | None:
    """Not for the usual path: a page's first element handle makes Playwright send it 350 kB."""
    return (await call_for_handle(frame, method)).as_element()
