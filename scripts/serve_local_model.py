"""Serve a small Hugging Face chat model on loopback, as an OpenAI-compatible endpoint.

    python scripts/serve_local_model.py HuggingFaceTB/SmolVLM-256M-Instruct --port 8001

It answers one request at a time, greedily, on the CPU. It takes images as data URLs, and ignores
tools. It is for trying the harness on a real model with no key and no GPU.
"""

import base64
import io
import json
import time
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue
from typing import Annotated, Any

import torch
import transformers
import typer
import uvicorn
from fastapi import FastAPI, HTTPException
from fastapi.responses import JSONResponse, Response, StreamingResponse
from PIL import Image
from pydantic import BaseModel

Json = dict[str, Any]


class ChatRequest(BaseModel):
    messages: list[Json]
    stream: bool = False
    max_tokens: int | None = None
    max_completion_tokens: int | None = None


class Model:
    def __init__(self, name: str, longest_edge: int) -> None:
        self.name = name
        self._sees = hasattr(transformers.AutoConfig.from_pretrained(name), "vision_config")
        if self._sees:
            kind = transformers.AutoModelForImageTextToText
            self._processor = transformers.AutoProcessor.from_pretrained(
                name, size={"longest_edge": longest_edge}
            )
            self._tokenizer = self._processor.tokenizer
        else:
            kind = transformers.AutoModelForCausalLM
            self._processor = self._tokenizer = transformers.AutoTokenizer.from_pretrained(name)
        self._model = kind.from_pretrained(name, dtype=torch.float32)

    def read(self, messages: list[Json]) -> list[Json]:
        """From OpenAI's form of a conversation to the chat template's."""
        return [{"role": m["role"], "content": self._content(m.get("content"))} for m in messages]

    def _content(self, content: str | list[Json] | None) -> str | list[Json]:
        parts = content if isinstance(content, list) else [{"type": "text", "text": content or ""}]
        if self._sees:
            return [part if part["type"] == "text" else _image(part) for part in parts]
        if any(part["type"] != "text" for part in parts):
            raise ValueError(f"{self.name} takes text only.")
        return "\n".join(part["text"] for part in parts)

    def generate(self, chat: list[Json], limit: int, emit: Callable[[str], None]) -> Json:
        """Pass the answer to `emit` piece by piece, and return the token counts."""
        inputs = self._processor.apply_chat_template(
            chat, add_generation_prompt=True, tokenize=True, return_dict=True, return_tensors="pt"
        )
        streamer = transformers.TextStreamer(self._tokenizer, True, skip_special_tokens=True)
        streamer.on_finalized_text = lambda text, stream_end=False: emit(text)
        output = self._model.generate(
            **inputs, max_new_tokens=limit, do_sample=False, streamer=streamer
        )
        prompt, total = inputs["input_ids"].shape[1], output.shape[1]
        return {"prompt_tokens": prompt, "completion_tokens": total - prompt, "total_tokens": total}


def _image(part: Json) -> Json:
    url = part["image_url"]["url"]
    if not url.startswith("data:"):
        raise ValueError("Send images as data URLs.")
    data = base64.b64decode(url.partition(",")[2])
    return {"type": "image", "image": Image.open(io.BytesIO(data)).convert("RGB")}


class Completion:
    """One answer, generated on the model's thread and read on the request's."""

    def __init__(self, model: Model, chat: list[Json], limit: int, worker: ThreadPoolExecutor):
        self._head = {"id": uuid.uuid4().hex, "created": int(time.time()), "model": model.name}
        self._limit = limit
        self._pieces: SimpleQueue[str | None] = SimpleQueue()
        self._usage: Future[Json] = worker.submit(model.generate, chat, limit, self._pieces.put)
        self._usage.add_done_callback(lambda _: self._pieces.put(None))

    def whole(self) -> Json:
        message = {"role": "assistant", "content": "".join(iter(self._pieces.get, None)).strip()}
        return self._last("chat.completion", message=message)

    def events(self) -> Iterator[str]:
        kind = "chat.completion.chunk"
        for piece in filter(None, iter(self._pieces.get, None)):
            choice = {"index": 0, "delta": {"role": "assistant", "content": piece}}
            yield f"data: {json.dumps({**self._head, 'object': kind, 'choices': [choice]})}\n\n"
        yield f"data: {json.dumps(self._last(kind, delta={}))}\n\n"
        yield "data: [DONE]\n\n"

    def _last(self, kind: str, **content: Json) -> Json:
        usage = self._usage.result()
        reason = "length" if usage["completion_tokens"] >= self._limit else "stop"
        choice = {"index": 0, "finish_reason": reason, **content}
        return {**self._head, "object": kind, "choices": [choice], "usage": usage}


def create_app(model: Model, max_tokens: int) -> FastAPI:
    app = FastAPI(openapi_url=None)
    worker = ThreadPoolExecutor(1)

    @app.get("/v1/models")
    def models() -> Json:
        return {"object": "list", "data": [{"id": model.name, "object": "model"}]}

    @app.post("/v1/chat/completions")
    def complete(request: ChatRequest) -> Response:
        try:
            chat = model.read(request.messages)
        except (KeyError, OSError, ValueError) as error:
            raise HTTPException(400, str(error)) from error
        limit = min(request.max_completion_tokens or request.max_tokens or max_tokens, max_tokens)
        completion = Completion(model, chat, limit, worker)
        if request.stream:
            return StreamingResponse(completion.events(), media_type="text/event-stream")
        return JSONResponse(completion.whole())

    return app


def main(
    model: Annotated[str, typer.Argument()] = "HuggingFaceTB/SmolVLM-256M-Instruct",
    port: int = 8001,
    max_tokens: Annotated[int, typer.Option(help="The longest answer.")] = 64,
    longest_edge: Annotated[int, typer.Option(help="Pixels; 512 is one SmolVLM tile.")] = 512,
    threads: int = 1,
) -> None:
    """Serve MODEL at http://127.0.0.1:PORT/v1."""
    torch.set_num_threads(threads)
    uvicorn.run(create_app(Model(model, longest_edge), max_tokens), host="127.0.0.1", port=port)


if __name__ == "__main__":
    typer.run(main)
