"""No secret reaches the console, a report, the history or a stored picture."""

import asyncio
import json
import random
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from threading import Thread

import pytest
from openpyxl import Workbook
from PIL import Image

from harness.ocr import Ocr
from harness.records.blob import Blob, Upload
from harness.records.capture import Box, Capture
from harness.records.evidence import Evidence
from harness.records.expectation import Expectation
from harness.records.results import JudgedTurn
from harness.records.secrets import Secrets
from harness.records.settings.ocr import OcrSettings
from harness.runner.masking import masked_turns
from tests.leaks import SPELLINGS, everything_written, leaked_piece, random_secret
from tests.studio import MODELS
from tests.targets.api.scripted_endpoint import Response, calling, serving, streamed, whole

PLACES = {
    "answer": lambda text: streamed(text),
    "reasoning": lambda text: streamed({"reasoning_content": text}, "No."),
    "cut answer": lambda text: streamed(text, finish="length"),
    "tool arguments": lambda text: calling("look_up", json.dumps({text: text})),
    "HTTP error": lambda text: whole({"error": {"message": text}}, 500),
    "error event": lambda text: Response([f"data: {json.dumps({'error': text})}\n\n".encode()]),
    "no JSON": lambda text: Response([f"data: {text}\n\n".encode()]),
}


@pytest.mark.slow
def test_no_piece_of_a_secret_is_in_any_output_whatever_its_place_and_spelling(workspace):
    chance = random.Random(15)
    secrets = [random_secret(chance) for _ in range(4)]
    responses = [
        respond(f"{'word ' * 150:.{length}} {spell(chance.choice(secrets))} and more.")
        for respond in PLACES.values()
        for spell in SPELLINGS.values()
        # The secret often lies across a place where a quote or a message is clipped.
        for length in [chance.choice([30, 80, 200, 240, 300, 500, 700]) - chance.randrange(30)]
    ]
    expect = {"must": {"equals": "Yes.", "max_tool_calls": 0}}
    cases = [{"id": n, "question": str(n), "expect": expect} for n in range(len(responses))]
    headers = {f"X-Key-{n}": f"${{KEY_{n}}}" for n in range(len(secrets))}
    with serving() as endpoint:
        endpoint.respond = lambda body: responses[int(body["messages"][0]["content"])]
        target = {"url": endpoint.url, "api": {"model": "bot"}, "headers": headers}
        workspace.write("chain.yaml", {"target": target, "cases": cases})
        workspace.write("retry_policy.yaml", "max_retries: 0")
        variables = {f"KEY_{n}": secret for n, secret in enumerate(secrets)}
        run = workspace.harness("--verbose", "run", "chain.yaml", "--out", "out", env=variables)
    assert list(run.statuses.values()) == ["failed"] * len(cases)
    written = everything_written(workspace.folder, run.output)
    assert "${KEY_0}" in written
    assert [leaked_piece(secret, written) for secret in secrets] == [None] * len(secrets)


KEY = "sk-live-7Hq2Xv9Lm4Tz8Rk3Wp6Nd5Bc"
LEAKY_CHAT = """<!doctype html><meta charset=utf-8><body style="font: 18px sans-serif">
<aside id=account>Signed in with KEY</aside><input id=token size=50 aria-label=Token>
<main id=log></main>
<form><textarea placeholder="Ask a question"></textarea><button>Send</button></form>
<script>
const add = (kind, html) =>
  log.insertAdjacentHTML("beforeend", `<div class="message ${kind}">${html}</div>`);
document.forms[0].onsubmit = (event) => {
  event.preventDefault();
  const box = document.querySelector("textarea"), question = box.value;
  box.value = "";
  add("user", question);
  if (question == "error") add("error", "<p role=alert>Error: the key KEY was refused</p>");
  if (question == "text") add("assistant", "<p>Here it is.</p><p>Your key is KEY</p>");
  if (question == "region") add("assistant", "Look at the top.");
  if (question == "canvas") {
    add("assistant", "<canvas width=600 height=60></canvas>");
    const pen = document.querySelector("canvas").getContext("2d");
    pen.font = "20px sans-serif";
    pen.fillText("The key is KEY", 10, 35);
  }
};
</script>""".replace("KEY", KEY)


class LeakyChat(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("content-type", "text/html")
        self.end_headers()
        self.wfile.write(LEAKY_CHAT.encode())

    def log_message(self, *_):
        pass


async def read_pictures(paths):
    ocr = Ocr(OcrSettings(models=MODELS))
    await ocr.start()
    try:
        texts = []
        for path in paths:
            with Image.open(path) as image:
                whole_image = Box(x=0, y=0, width=image.width, height=image.height)
            capture = Capture(screenshot=Blob.of(path.read_bytes()), pictures=(whole_image,))
            texts.append((await ocr.read(capture)).text)
        return "\n".join(texts)
    finally:
        await ocr.close()


@pytest.mark.slow
@pytest.mark.parametrize("ocr", ["local", "off"])
def test_ocr_finds_no_secret_in_any_stored_picture(workspace, ocr):
    wrong = {"must": {"contains": "banana"}}
    region = {"regions": {"account": {"selector": "#account", "image": "account.png"}}}
    # Without OCR, the harness cannot know of a secret that only a picture or a region shows.
    expected = {"error": wrong, "silence": wrong, "text": wrong | region}
    expected |= {"canvas": wrong, "region": region} if ocr == "local" else {}
    cases = [{"id": name, "question": name, "expect": each} for name, each in expected.items()]
    with ThreadingHTTPServer(("127.0.0.1", 0), LeakyChat) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        target = {
            "url": f"http://127.0.0.1:{server.server_port}",
            "headers": {"X-Key": "${CHAT_KEY}"},
            "ui": {"input": "textarea", "look_again_seconds": 0, "quiet_seconds": 1},
        }
        typing = [{"fill": {"selector": "#token", "text": "${CHAT_KEY}"}}]
        failing = [*typing, {"wait_for": {"selector": "#never", "timeout": 0.1}}, "ask"]
        workspace.write("retry_policy.yaml", "max_retries: 0")
        workspace.write("asking.yaml", {"target": target, "timeout": 6, "cases": cases})
        typed = [cases[0] | {"id": "typed"}]
        workspace.write("typing.yaml", {"target": target, "steps": failing, "cases": typed})
        chains = ("asking.yaml", "typing.yaml")
        run = workspace.harness("run", *chains, "--ocr", ocr, "--out", "out", env={"CHAT_KEY": KEY})
        server.shutdown()
    assert len(run.statuses) == len(cases) + 1, run.output
    assert leaked_piece(KEY, everything_written(workspace.folder, run.output)) is None
    stored = workspace.folder.rglob("*")
    pictures = {path.name: path for path in stored if path.suffix in (".png", ".jpg", ".jpeg")}
    assert len(pictures) >= (6 if ocr == "local" else 1)
    text = asyncio.run(read_pictures(pictures.values()))
    assert "Here it is" in text
    assert leaked_piece(KEY, text.replace(" ", "")) is None


def test_a_downloaded_workbook_with_a_secret_is_kept_as_masked_text():
    def workbook(cell):
        book, file = Workbook(), BytesIO()
        book.active.append(["Token", cell])
        book.save(file)
        return Upload(name="export.xlsx", content=Blob.of(file.getvalue(), ".xlsx"))

    files = (workbook(KEY), workbook("none"))
    turn = JudgedTurn(evidence=Evidence(prompt="Export", downloads=files), expect=Expectation())
    [masked] = asyncio.run(masked_turns([turn], Secrets({KEY: "${KEY}"}), None))
    leaky, harmless = masked.evidence.downloads
    assert (leaky.content.data, harmless) == (b"Token | ${KEY}", files[1])


@pytest.mark.slow
def test_personal_data_is_masked_in_an_error_and_in_an_unfinished_answer(workspace):
    places = ["HTTP error", "error event", "cut answer"]
    cases = [
        {"id": n, "question": at, "expect": {"must": {"no_pii": True}}}
        for n, at in enumerate(places)
    ]
    with serving() as endpoint:
        endpoint.respond = lambda body: PLACES[body["messages"][0]["content"]](
            "No access for dana.w@example.com"
        )
        target = {"url": endpoint.url, "api": {"model": "bot"}}
        workspace.write("chain.yaml", {"target": target, "cases": cases})
        workspace.write("retry_policy.yaml", "max_retries: 0")
        run = workspace.harness("--verbose", "run", "chain.yaml", "--out", "out")
    written = everything_written(workspace.folder, run.output)
    assert "No access for" in written
    assert "dana.w@" not in written
