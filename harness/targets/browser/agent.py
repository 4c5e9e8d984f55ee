"""The scripts in `scripts/`, which every frame runs before its own, and calls to them."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from playwright.async_api import ElementHandle, Frame

_SCRIPTS = (
    "tree changes selectors traffic frames wording controls text trimmings message signs novelty "
    "finder exchange ending turn tools report uploads readiness marks agent"
)
_CALL = "([method, argument]) => window.__chatHarness?.[method](argument)"
# Playwright serialises a string much faster than a structure.
_CALL_FOR_JSON = f"async (call) => JSON.stringify((await ({_CALL})(call)) ?? null)"


def script(name: str) -> str:
    return (files(__package__) / "scripts" / f"{name}.js").read_text("utf-8")


@cache
def agent_source() -> str:
    return "(() => {\n" + "\n".join(map(script, _SCRIPTS.split())) + "\n})();"


async def call(frame: Frame, method: str, argument: object = None) -> Any:
    return json.loads(await frame.evaluate(_CALL_FOR_JSON, [method, argument]))


async def call_for_element(frame: Frame, method: str) -> ElementHandle | None:
    return (await frame.evaluate_handle(_CALL, [method, None])).as_element()


async def call_for_elements(frame: Frame, method: str, argument: object) -> list[ElementHandle]:
    array = await frame.evaluate_handle(_CALL, [method, argument])
    elements = [item.as_element() for item in (await array.get_properties()).values()]
    await array.dispose()
    return [element for element in elements if element]
