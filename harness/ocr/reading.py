"""From a capture to a worker's request, and from its reply to text in reading order."""

from collections.abc import Iterable, Sequence

from harness.ocr.worker.wire import Message
from harness.records.capture import Box, Capture, Line, Reading


def request_for(capture: Capture) -> Message:
    return {
        "lines": [
            {"text": line.text, "box": _listed(line.box), "spans": line.character_spans}
            for line in capture.lines
        ],
        "scale": capture.scale,
        "pictures": [_listed(box) for box in _outermost(capture.pictures)],
    }


def reading_from(capture: Capture, reply: Message) -> Reading:
    written = [
        Line(text=read["text"], box=line.box, unreadable=read["unreadable"])
        for line, read in zip(capture.lines, reply["lines"], strict=True)
    ]
    pictures = [_in_rows(_not_page_text(found, capture)) for found in reply["pictures"]]
    drawn = [line for picture in pictures for line in picture]
    everything = list(written)
    for picture in filter(None, pictures):
        above = [n for n, line in enumerate(everything, 1) if line.box.y <= picture[0].box.y]
        place = max(above, default=0)
        everything[place:place] = picture
    return Reading(text=_text(everything), picture_text=_text(drawn), lines=(*written, *drawn))


def _listed(box: Box) -> list[int]:
    return [box.x, box.y, box.width, box.height]


def _has_middle_of(outer: Box, inner: Box) -> bool:
    x, y = inner.x + inner.width / 2, inner.y + inner.height / 2
    return outer.x <= x <= outer.x + outer.width and outer.y <= y <= outer.y + outer.height


def _outermost(pictures: Sequence[Box]) -> list[Box]:
    """Chart libraries stack several canvases, which are one picture on the screen."""
    distinct = list(dict.fromkeys(pictures))
    return [a for a in distinct if not any(a is not b and b.contains(a) for b in distinct)]


def _not_page_text(found: Iterable[Message], capture: Capture) -> list[Line]:
    """A caption over a picture has been read already."""
    lines = (
        Line(text=entry["text"], box=Box(**dict(zip(Box.model_fields, entry["box"], strict=True))))
        for entry in found
    )
    return [a for a in lines if not any(_has_middle_of(b.box, a.box) for b in capture.lines)]


def _same_row(a: Box, b: Box) -> bool:
    shared = min(a.y + a.height, b.y + b.height) - max(a.y, b.y)
    return shared >= min(a.height, b.height) / 2


def _in_rows(lines: Iterable[Line]) -> list[Line]:
    rows: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.box.y + line.box.height / 2):
        if rows and _same_row(min((other.box for other in rows[-1]), key=_height), line.box):
            rows[-1].append(line)
        else:
            rows.append([line])
    return [line for row in rows for line in sorted(row, key=lambda line: line.box.x)]


def _height(box: Box) -> int:
    return box.height


def _text(lines: Iterable[Line]) -> str:
    parts: list[str] = []
    last = None
    for line in (line for line in lines if line.text):
        if last is not None and not _same_row(last, line.box):
            parts.append("\n")
        elif last is not None and abs(line.box.x - last.x - last.width) > 1:
            parts.append(" ")
        parts.append(line.text)
        last = line.box
    return "".join(parts)
