"""How to reach an OpenAI-compatible endpoint, what to send it, and the tools to offer there."""

import re
from base64 import b64encode
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, JsonValue, NonNegativeFloat

from harness.records.base import Json, Many, Record, Text
from harness.records.blob import Upload

_IMAGE_SIGNATURE = re.compile(
    rb"(?P<png>\x89PNG)|(?P<jpeg>\xff\xd8\xff)|(?P<gif>GIF8[79]a)|(?P<webp>RIFF....WEBP)", re.S
)


def _sendable(key: str) -> str:
    if not (key.strip().isascii() and key.strip().isprintable()):
        raise ValueError("a key must be one line of ASCII")
    return key.strip()


Key = Annotated[str, AfterValidator(_sendable)]


class Prices(Record):
    """The cost of a million tokens."""

    input: NonNegativeFloat = 0
    output: NonNegativeFloat = 0


class ApiSpec(Record):
    model: Text
    key: Key | None = None
    system: str | None = None
    parameters: dict[str, Json] = {}
    """More fields of the request, such as `temperature`. A null leaves a field out."""
    prices: Prices | None = None
    cache: bool = False


class ScriptedTool(Record):
    """A tool offered to the model. Calls get `results` in order, and the last one repeats."""

    name: Text
    description: str = ""
    parameters: dict[str, Json] = {}
    """A JSON Schema of the arguments."""
    results: Many[Json] = ()


def endpoint_url(base: str, route: str = "chat/completions") -> str:
    """`base` may end in `/v1` or in `/chat/completions`. A bare host stands for its `/v1`."""
    url = urlsplit(base.strip())
    path = url.path.rstrip("/") or "/v1"
    return url._replace(path=f"{path.removesuffix('/chat/completions')}/{route}").geturl()


def bearer(key: str | None) -> dict[str, str]:
    return {"authorization": f"Bearer {key}"} if key else {}


def with_parameters(
    request: dict[str, JsonValue], parameters: dict[str, JsonValue]
) -> dict[str, JsonValue]:
    return {name: value for name, value in (request | parameters).items() if value is not None}


def data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"


def image_part(upload: Upload) -> JsonValue:
    """An upload as a part of a message. None unless its bytes are an image that the API takes."""
    data = upload.content.data
    if kind := _IMAGE_SIGNATURE.match(data):
        return {
            "type": "image_url",
            "image_url": {"url": data_url(f"image/{kind.lastgroup}", data)},
        }
    return None
