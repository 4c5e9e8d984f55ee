"""Whether a person could see all of the answer."""

from collections.abc import Iterator, Sequence

import numpy as np
import regex

from harness.judge.visual.agreement import agreement
from harness.judge.visual.contrast import faint_characters
from harness.judge.visual.coverage import uncaptured_text
from harness.judge.visual.pixels import Pixels, area, decode
from harness.records.base import Record
from harness.records.capture import Box, Capture, Line, Reading
from harness.records.document import Document
from harness.records.verdict import Mark

_LONGEST_QUOTE = 60
_BLANK_RANGE = 16
# Numbers in such a line are not drawn in the order in which they are written.
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")


class Visibility(Record):
    visible: bool
    detail: str
    marks: tuple[Mark, ...] = ()


def check_visibility(
    capture: Capture, reading: Reading | None, document: Document | None = None
) -> Visibility:
    """Geometry and hit tests, then pixel contrast, then agreement with OCR where it ran."""
    image = decode(capture.screenshot.data)
    marks = [Mark(kind="not_visible", box=flaw.box, detail=flaw.detail) for flaw in capture.flaws]
    read_lines = reading.lines if reading else ()
    for number, line in enumerate(capture.lines):
        # A line's first fault is the cause of any others.
        if not any(line.box.contains(flaw.box) for flaw in capture.flaws):
            marks += _marks_on(image, line, read_lines[number] if read_lines else None)
    everything = Box(x=0, y=0, width=image.shape[1], height=image.shape[0])
    if not capture.lines and not marks and all(_blank(image[area(b)]) for b in capture.pictures):
        marks.append(Mark(kind="not_visible", box=everything, detail="nothing is drawn"))
    elif document and (uncaptured := uncaptured_text(document, capture.lines)):
        detail = f"{_quoted(uncaptured)} is in the answer, but was not drawn when it was captured"
        marks.append(Mark(kind="not_visible", box=everything, detail=detail))
    marks.sort(key=lambda mark: (mark.box.y, mark.box.x))
    faults = [mark.detail for mark in marks if mark.kind == "not_visible"]
    detail = _summary(faults) if faults else _all_clear(len(marks), reading is not None)
    return Visibility(visible=not faults, detail=detail, marks=tuple(marks))


def _marks_on(image: Pixels, line: Line, read: Line | None) -> Iterator[Mark]:
    if faint := faint_characters(image, line):
        detail = (
            f"{_quoted(line.text[faint[0] : faint[-1] + 1])} cannot be told from its background"
        )
        yield Mark(kind="not_visible", box=_box_of(line, faint), detail=detail)
        return
    if read is None:
        return
    agrees, unread = agreement(line.text, read.text, read.unreadable)
    if not agrees and not line.irregular and not _RIGHT_TO_LEFT.search(line.text):
        shown = f"reads as {_quoted(read.text)}" if read.text else "cannot be read"
        detail = f"{_quoted(line.text)} {shown} on the screen"
        yield Mark(kind="not_visible", box=line.box, detail=detail)
    elif unread or not agrees:
        detail = f"{_quoted(unread or line.text)} was not read by OCR"
        yield Mark(kind="not_read", box=line.box, detail=detail)


def _blank(picture: Pixels) -> bool:
    return bool(np.ptp(picture, axis=(0, 1)).max() < _BLANK_RANGE)


def _box_of(line: Line, positions: Sequence[int]) -> Box:
    spans = line.character_spans
    edges = [edge for position in positions for edge in spans[position]]
    return line.box.model_copy(update={"x": min(edges), "width": max(edges) - min(edges)})


def _quoted(text: str) -> str:
    return f'"{text[:_LONGEST_QUOTE]}..."' if len(text) > _LONGEST_QUOTE else f'"{text}"'


def _summary(faults: Sequence[str]) -> str:
    return faults[0] + (f" (and {len(faults) - 1} more)" if len(faults) > 1 else "")


def _all_clear(unread: int, ocr_ran: bool) -> str:
    if not ocr_ran:
        return "contrast, geometry and hit tests passed; OCR did not run"
    if unread:
        return f"visible; parts of {unread} line{'s' * (unread > 1)} were not read by OCR"
    return "visible, and OCR agrees with the page"
