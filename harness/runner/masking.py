"""Taking secrets out of an attempt, its screenshots too, before anything stores it."""

import io

from harness.records.base import replace_all
from harness.records.blob import Blob
from harness.records.capture import Capture, Line, Reading
from harness.records.case import Case
from harness.records.results import Attempt, JudgedTurn
from harness.records.secrets import Secrets
from harness.records.verdict import ImageComparison


def without_secrets(attempt: Attempt, secrets: Secrets) -> Attempt:
    if not secrets:
        return attempt
    marked = [t.model_copy(update={"masked": _shows_a_secret(t, secrets)}) for t in attempt.turns]
    attempt = attempt.model_copy(update={"turns": tuple(marked)})
    for turn in attempt.turns:
        capture = turn.evidence.capture
        if capture and (telling := _telling_lines(capture, secrets)):
            attempt = _blacked_out(attempt, capture, telling)
    return secrets.mask(attempt)


def masked_case(case: Case, secrets: Secrets) -> Case:
    """Its key stays, as the history knows it by that."""
    return secrets.mask(case).model_copy(update={"key": case.key})


def _shows_a_secret(turn: JudgedTurn, secrets: Secrets) -> bool:
    seen = turn.evidence
    said = (seen.answer, seen.tool_calls, seen.reading and seen.reading.text)
    return secrets.mask(said) != said


def _telling_lines(capture: Capture, secrets: Secrets) -> list[Line]:
    """A long secret may wrap over several lines."""
    found = secrets.find_across([line.text for line in capture.lines])
    return [line for line, spans in zip(capture.lines, found, strict=True) if spans]


def _blacked_out(attempt: Attempt, capture: Capture, telling: list[Line]) -> Attempt:
    from PIL import Image, ImageDraw

    image = Image.open(io.BytesIO(capture.screenshot.data)).convert("RGB")
    for box in (line.box for line in telling):
        corners = (box.x, box.y, box.x + box.width, box.y + box.height)
        ImageDraw.Draw(image).rectangle(corners, "black")
    file = io.BytesIO()
    image.save(file, "PNG")
    safe = Blob.of(file.getvalue())
    hidden = {line.box for line in telling}

    def unread(reading: Reading) -> Reading:
        # OCR may misread one character, and the rest would then pass the mask.
        text = reading.text
        for line in reading.lines:
            text = text.replace(line.text, "***") if line.text and line.box in hidden else text
        return reading.model_copy(update={"text": text})

    attempt = replace_all(attempt, Reading, unread)
    attempt = replace_all(
        attempt, Line, lambda x: x.model_copy(update={"text": "***"}) if x.box in hidden else x
    )
    attempt = replace_all(
        attempt, ImageComparison, lambda x: x.model_copy(update={"heat_map": None})
    )
    return replace_all(attempt, Blob, lambda blob: safe if blob == capture.screenshot else blob)
