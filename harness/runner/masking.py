"""Taking secrets and personal data out of an attempt's text, files and pictures.

Every picture that is stored passes through here. Where the browser gave the place of each line,
those lines are blacked out. Any other picture is read by OCR first, or else it is not kept.
"""

import io
import re
from asyncio import to_thread
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache

from harness.records.base import replace_all
from harness.records.blob import Blob, Upload
from harness.records.capture import MASKS_IN_PNG, Box, Capture, Line, Reading, Shot
from harness.records.case import Case
from harness.records.chain import Chain
from harness.records.errors import Fault
from harness.records.evidence import Evidence
from harness.records.expectation import Expectation
from harness.records.results import JudgedTurn
from harness.records.secrets import Secrets
from harness.records.verdict import ImageComparison
from harness.system.log import mask_in_log

ReadCapture = Callable[[Capture], Awaitable[Reading]]

_HIDDEN = "***"
_LOOK_ALIKES = str.maketrans("oilsbzgq", "01158299")
_MARGIN = 2


def masked_case(case: Case, secrets: Secrets) -> Case:
    """Its key stays, as the history knows it by that."""
    return secrets.mask(case).model_copy(update={"key": case.key})


def mask_log(chains: Iterable[Chain]) -> None:
    """A line is logged before its answer is judged, so with `no_pii` all personal data goes."""
    for chain in chains:
        mask_in_log(chain.file, chain.secrets.mask)
        expected = (turn.expect for case in chain.cases for turn in case.turns)
        if any(map(_forbids_personal_data, (*chain.asserted, *expected))):
            mask_in_log("no_pii", _without_personal_data)


def _forbids_personal_data(expectation: Expectation) -> bool:
    return "no_pii" in expectation.must or "no_pii" in expectation.should


def _without_personal_data(text: str) -> str:
    from harness.text.personal_data import personal_values

    for value in personal_values(text):
        text = text.replace(value.spelled, _HIDDEN)
    return text


def with_personal_data(secrets: Secrets, turns: Iterable[JudgedTurn]) -> Secrets:
    """What `no_pii` finds in one answer is masked in the whole attempt."""
    verdicts = (turn.verdict for turn in turns if turn.verdict)
    return secrets.plus({k: v for verdict in verdicts for k, v in verdict.personal_data.items()})


def personal_data_of_fault(
    fault: Fault, unfinished: Evidence | None, expectations: Iterable[Expectation]
) -> dict[str, str]:
    """What `no_pii` would have found in the error's own words and in the unfinished answer."""
    found: dict[str, str] = {}
    for expectation in filter(_forbids_personal_data, expectations):
        from harness.judge.checks.privacy import personal_data_in

        shown = unfinished or Evidence(prompt="")
        error = shown.model_copy(update={"answer": fault.detail, "document": None})
        found |= personal_data_in(shown, expectation) | personal_data_in(error, expectation)
    return found


async def masked_turns(
    turns: Sequence[JudgedTurn], secrets: Secrets, read: ReadCapture | None
) -> tuple[JudgedTurn, ...]:
    """`read` is None where OCR is off."""
    return tuple([await _masked_turn(turn, secrets, read) for turn in turns] if secrets else turns)


async def _masked_turn(turn: JudgedTurn, secrets: Secrets, read: ReadCapture | None) -> JudgedTurn:
    seen = turn.evidence if read else _without_page_pictures(turn.evidence)
    downloads = tuple([await to_thread(_masked_file, file, secrets) for file in seen.downloads])
    said = (seen.answer, seen.document, seen.tool_calls, seen.reading and seen.reading.text)
    lines = _secret_lines(seen.capture, seen.reading, secrets) if seen.capture else []
    in_answer = bool(lines) or _holds(said, secrets) or downloads != seen.downloads
    # Sources, reasoning and tool steps are in an answer's picture, but not among its lines.
    beside_words = _holds(_beside_words(seen), secrets) or (in_answer and not lines)
    on_page = in_answer or beside_words or _holds((seen.prompt, seen.earlier_prompts), secrets)

    blacked_out = {}
    for shot in _shots(seen):
        is_answer = shot is seen.capture
        boxes = [line.box for line in lines if is_answer]
        was_read = is_answer and seen.reading and seen.reading.lines
        if read and (in_answer or beside_words or not was_read):
            boxes += await _read_secret_boxes(shot, secrets, read)
        elif not read and (beside_words if is_answer else on_page):
            boxes = [_whole(shot)]
        if boxes:
            blacked_out[shot.screenshot] = _blacked_out(shot.screenshot, boxes)

    seen = seen.model_copy(update={"downloads": downloads})
    turn = turn.model_copy(update={"evidence": seen, "masked": turn.masked or in_answer})
    return secrets.mask(_without_lines(_with_pictures(turn, blacked_out), lines, secrets))


def _holds(value: object, secrets: Secrets) -> bool:
    return secrets.mask(value) != value


def _beside_words(evidence: Evidence) -> object:
    steps = tuple(message for message in evidence.messages if message.kind != "answer")
    document = evidence.document and evidence.document.model_copy(update={"blocks": ()})
    return steps, evidence.tool_calls, document


def _shots(evidence: Evidence) -> list[Shot]:
    capture, page = evidence.capture, evidence.page_screenshot
    of_answer = [capture, *capture.regions.values()] if capture else []
    return [*of_answer, Shot(screenshot=page)] if page else of_answer


def _without_page_pictures(evidence: Evidence) -> Evidence:
    """Without OCR, nothing tells what a picture of the whole page shows."""
    capture = evidence.capture
    of_answer = capture if capture and (capture.lines or capture.pictures) else None
    return evidence.model_copy(update={"capture": of_answer, "page_screenshot": None})


def _masked_file(file: Upload, secrets: Secrets) -> Upload:
    """Of a file with a secret only the text is kept, as a PDF or a workbook cannot be masked."""
    from harness.judge.checks.download import text_of_file

    text = raw = file.content.data.decode(errors="replace")
    with suppress(Exception):  # Each format's reader has its own errors for a damaged file.
        text = text_of_file(file)
    if not _holds((text, raw), secrets):
        return file
    return Upload(name=file.name, content=Blob.of(secrets.mask(text).encode(), ".txt"))


def _secret_lines(capture: Capture, reading: Reading | None, secrets: Secrets) -> list[Line]:
    """The page's lines that hold a secret, what OCR read in them, and such lines in pictures."""
    found = secrets.find_across([line.text for line in capture.lines])
    written = [line for line, spans in zip(capture.lines, found, strict=True) if spans]
    read = reading.lines if reading else ()
    boxes = {line.box for line in written}
    return [
        *written,
        *(line for line in read if line.box in boxes),
        *_resembling(read[len(capture.lines) :], secrets),
    ]


async def _read_secret_boxes(shot: Shot, secrets: Secrets, read: ReadCapture) -> list[Box]:
    whole = Capture(screenshot=shot.screenshot, scale=shot.scale, pictures=(_whole(shot),))
    return [line.box for line in _resembling((await read(whole)).lines, secrets)]


def _resembling(lines: Sequence[Line], secrets: Secrets) -> list[Line]:
    """The lines that may hold a secret, although OCR has misread some of its characters."""
    exact = secrets.find_across([line.text for line in lines])
    similar = _as_ocr_reads(secrets).find_across([_folded(line.text) for line in lines])
    return [line for line, *found in zip(lines, exact, similar, strict=True) if any(found)]


@lru_cache(maxsize=8)
def _as_ocr_reads(secrets: Secrets) -> Secrets:
    pieces: dict[str, str] = {}
    for secret in map(_folded, secrets.labels):
        # A short secret is often a word and some digits, and the word alone gives nothing away.
        length = 8 if len(secret) >= 16 else min(len(secret), 10)
        pieces |= {secret[at : at + length]: _HIDDEN for at in range(len(secret) - length + 1)}
    return Secrets(pieces)


def _folded(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.lower()).translate(_LOOK_ALIKES)


def _without_lines(turn: JudgedTurn, lines: Sequence[Line], secrets: Secrets) -> JudgedTurn:
    """A misread secret would pass the mask, so all that OCR read in these lines is removed."""
    if not lines:
        return turn
    boxes = {line.box for line in lines}

    def without(text: str) -> str:
        for line in lines:
            text = text.replace(line.text, _HIDDEN) if line.text else text
        return text

    def masked_reading(reading: Reading) -> Reading:
        texts = {"text": without(reading.text), "picture_text": without(reading.picture_text)}
        return reading.model_copy(update=texts)

    turn = replace_all(turn, Reading, masked_reading)
    turn = replace_all(turn, Line, lambda x: Line(text=_HIDDEN, box=x.box) if x.box in boxes else x)
    words = (word for line in lines for word in line.text.split() if not secrets.find(word))
    misread = {word: _HIDDEN for word in words if _as_ocr_reads(secrets).find(_folded(word))}
    return turn.model_copy(update={"verdict": Secrets(misread).mask(turn.verdict)})


def _with_pictures(turn: JudgedTurn, replaced: dict[Blob, Blob]) -> JudgedTurn:
    def without_heat_map(image: ImageComparison) -> ImageComparison:
        return image.model_copy(update={"heat_map": None}) if image.actual in replaced else image

    if not replaced:
        return turn
    turn = replace_all(turn, ImageComparison, without_heat_map)
    return replace_all(turn, Blob, lambda blob: replaced.get(blob, blob))


def _whole(shot: Shot) -> Box:
    from PIL import Image

    width, height = Image.open(io.BytesIO(shot.screenshot.data)).size
    return Box(x=0, y=0, width=width, height=height)


def _blacked_out(picture: Blob, boxes: Iterable[Box]) -> Blob:
    from PIL import Image, ImageDraw, PngImagePlugin

    original = Image.open(io.BytesIO(picture.data))
    image = original.convert("RGB")
    for box in boxes:
        right, bottom = box.x + box.width, box.y + box.height
        corners = (box.x - _MARGIN, box.y - _MARGIN, right + _MARGIN, bottom + _MARGIN)
        ImageDraw.Draw(image).rectangle(corners, "black")
    notes = PngImagePlugin.PngInfo()
    if masks := original.info.get(MASKS_IN_PNG):
        notes.add_text(MASKS_IN_PNG, masks)
    file = io.BytesIO()
    image.save(file, "PNG", pnginfo=notes)
    return Blob.of(file.getvalue())
