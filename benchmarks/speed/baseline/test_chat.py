"""What a careful team writes by hand: pytest-playwright, xdist, and a warm, tuned PaddleOCR."""

import os
from pathlib import Path

import cv2
import numpy as np
import pytest
from answers import answer, code, golden, is_long, question
from playwright.sync_api import expect
from rapidfuzz import fuzz

GOLDENS = os.environ.get("GOLDENS")
FRAMEWORK = os.environ["FRAMEWORK"]
INPUT, SUBMIT, BUSY, ANSWER = {
    "chainlit": (
        "#chat-input",
        "#chat-submit",
        "#stop-button",
        "[data-step-type=assistant_message] .message-content",
    ),
    "plain": ("textarea", "#send", "#stop:visible", ".assistant"),
    "gradio": (
        "[data-testid=textbox]",
        None,
        ".stop-button, [data-testid=textbox]:disabled",
        "[data-testid=bot]",
    ),
    "streamlit": (
        "[data-testid=stChatInputTextArea]",
        "[data-testid=stChatInputSubmitButton]",
        "[data-testid=stApp]:not([data-test-script-state=notRunning])",
        "[aria-label='Chat message from assistant']",
    ),
}[FRAMEWORK]


@pytest.fixture(scope="session")
def browser_type_launch_args():
    return {
        "executable_path": os.environ["BROWSER_PATH"],
        "args": ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    }


@pytest.fixture(scope="session")
def ocr():
    from paddleocr import PaddleOCR

    models = Path(os.environ["OCR_MODELS"])
    return PaddleOCR(
        engine="onnxruntime",
        engine_config={"intra_op_num_threads": 1, "inter_op_num_threads": 1},
        text_detection_model_name="PP-OCRv6_small_det",
        text_detection_model_dir=str(models / "det"),
        text_recognition_model_name="PP-OCRv6_small_rec",
        text_recognition_model_dir=str(models / "rec"),
        text_recognition_batch_size=1,
        use_doc_orientation_classify=False,
        use_doc_unwarping=False,
        use_textline_orientation=False,
    )


@pytest.fixture(scope="session")
def sentence_bert():
    if not GOLDENS:
        return None
    import torch
    from sentence_transformers import SentenceTransformer

    torch.set_num_threads(1)
    name = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    return SentenceTransformer(name, local_files_only=True)


@pytest.mark.parametrize("number", range(1, int(os.environ["CASES"]) + 1))
def test_answer(page, ocr, sentence_bert, number):
    page.set_default_timeout(120_000)
    page.goto(os.environ["CHAT_URL"])
    page.fill(INPUT, question(number))
    page.click(SUBMIT) if SUBMIT else page.press(INPUT, "Enter")
    reply = page.locator(ANSWER).last
    reply.wait_for()
    expect(page.locator(BUSY)).to_have_count(0, timeout=120_000)
    shot = reply.screenshot(animations="disabled")
    image = cv2.imdecode(np.frombuffer(shot, np.uint8), cv2.IMREAD_COLOR)
    text = " ".join(ocr.predict(image)[0]["rec_texts"])
    if is_long():
        assert fuzz.ratio("".join(text.split()), "".join(reply.inner_text().split())) > 50
    else:
        assert code(number) in text
    if GOLDENS:
        ours, theirs = sentence_bert.encode([text, golden(number)], normalize_embeddings=True)
        assert ours @ theirs > 0.1, answer(number)
        assert _ssim(image, Path(GOLDENS) / f"{number}.png") > 0.9


def _ssim(image, path):
    from skimage.metrics import structural_similarity

    if not path.exists():
        cv2.imwrite(str(path), image)
    expected = cv2.resize(cv2.imread(str(path)), image.shape[1::-1])
    return structural_similarity(image, expected, channel_axis=2)
