"""The parts of a Chat Completions request."""

import re
from base64 import b64encode
from urllib.parse import urlsplit

from pydantic import JsonValue

from harness.endpoints.reply import ModelReply
from harness.records.blob import Upload

_IMAGE_SIGNATURE = re.compile(
    rb"(?P<png>\x89PNG)|(?P<jpeg>\xff\xd8\xff)|(?P<gif>GIF8[79]a)|(?P<webp>RIFF....WEBP)", re.S
)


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


def assistant_message(said: str, reply: ModelReply, *, offers_tools: bool) -> dict[str, JsonValue]:
    """A reply as the next request carries it.

    Where tools are offered, DeepSeek and Kimi refuse a history without their `reasoning_content`,
    and Gemini one without the signature that it adds to a call.
    """
    message: dict[str, JsonValue] = {"role": "assistant", "content": said}
    if offers_tools and reply.has_reasoning_content:
        message["reasoning_content"] = reply.reasoning
    if reply.calls:
        message["content"] = said or None
        message["tool_calls"] = [
            {
                **call.other_fields,
                "id": call.id,
                "type": "function",
                "function": {"name": call.name, "arguments": call.arguments or "{}"},
            }
            for call in reply.calls
        ]
    return message
