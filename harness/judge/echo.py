"""A chat that shows the question or its picture again has not answered it."""

import re
from collections.abc import Sequence
from io import BytesIO
from statistics import StatisticsError, correlation
from typing import TYPE_CHECKING

from harness.judge.decision import Point
from harness.judge.expected import expected_texts
from harness.judge.language.spelling import folded, wording
from harness.records.blob import Upload
from harness.records.capture import Box, Capture
from harness.records.checks import Finding
from harness.records.evidence import Evidence
from harness.records.expectation import Expectation
from harness.text.markdown import read_markdown
from harness.text.pleasantries import is_pleasantry
from harness.text.sentences import sentence_spans

if TYPE_CHECKING:
    from PIL.Image import Image

_LEAD_IN = re.compile(
    r"(?:you (?:asked|said|wrote)|your (?:question|message)(?: is| was)?|question|q|echo|user"
    r"|received|[你您](?:问的是|说的是|问|说|的问题是?)|问题?|收到)\s*[:：,，]",
    re.IGNORECASE,
)
_LONGEST_PLEASANTRIES = 400
_THUMBNAIL = (48, 48)
_SAME_PICTURE = 0.95


def doubt_about_echo(evidence: Evidence, text: str, expectation: Expectation) -> Point | None:
    """Checks can be met by the words of the question alone, as in "Paris or Rome?"."""
    if evidence.source == "script" or not expectation.can_fail:
        return None
    if len(text) > len(evidence.prompt) + _LONGEST_PLEASANTRIES:
        return None
    core = _without_pleasantries(text)
    # A fallback prompt may follow the question, and a page may render its Markdown.
    asked = [evidence.prompt, evidence.prompt.partition("\n\n")[0]]
    asked += [read_markdown(question).words for question in asked]
    lead_in = _LEAD_IN.match(core)
    quoted = core[lead_in.end() :] if lead_in else core
    said = {_bare(one) for one in (text, core, quoted, _LEAD_IN.sub("", text, 1))}
    if not _bare(quoted) or said.isdisjoint(map(_bare, asked)):
        return None
    exact = [*expectation.golden_texts, str(expectation.must.get("equals", ""))]
    if any(wording(text) == wording(read_markdown(one).words) for one in exact):
        return None
    if lead_in and any(_bare(lead_in[0]) in _bare(one) for one in expected_texts(expectation)):
        return None
    return Point("echo", Finding(outcome="unsure", detail="the answer only repeats the question"))


def _without_pleasantries(text: str) -> str:
    sentences = (text[start:end] for start, end in sentence_spans(text))
    return " ".join(sentence for sentence in sentences if not is_pleasantry(sentence))


def _bare(text: str) -> str:
    """A closing full stop stays, as it turns "It opens at 9?" into an answer."""
    return _squeezed(folded(text)).strip("\"'>?:")


def without_question(text: str, prompt: str, goldens: Sequence[str]) -> str:
    """The text less each question that it quotes word for word, unless a golden does so too."""
    expected = _squeezed("".join(goldens))
    rest = text
    for line in map(str.strip, prompt.splitlines()):
        if re.search("[?？]", line[1:]) and _squeezed(line) not in expected:
            rest = rest.replace(line, "")
    return rest.strip() or text


def without_echoed_uploads(read: str, evidence: Evidence) -> str:
    """OCR text, less what came from pictures that are only the question's own attachments."""
    capture, reading = evidence.capture, evidence.reading
    if not (capture and reading and reading.picture_text and evidence.uploads):
        return read
    echoes = _echoed_pictures(capture, evidence.uploads)
    drawn = reading.lines[len(capture.lines) :]
    echoed = [line.text for line in drawn if any(_lies_in(line.box, box) for box in echoes)]
    for text in sorted(echoed, key=len, reverse=True):
        read = read.replace(text, "", 1)
    return read


def _echoed_pictures(capture: Capture, uploads: Sequence[Upload]) -> list[Box]:
    from PIL import Image, ImageOps

    sent = []
    for upload in uploads:
        try:
            image = ImageOps.exif_transpose(Image.open(BytesIO(upload.content.data)))
            opaque = Image.new("RGBA", image.size, "white")
            sent.append(_thumbnail(Image.alpha_composite(opaque, image.convert("RGBA"))))
        except (OSError, Image.DecompressionBombError):
            continue
    screenshot = Image.open(BytesIO(capture.screenshot.data))
    echoes = []
    for box in capture.pictures:
        shown = _thumbnail(screenshot.crop((box.x, box.y, box.x + box.width, box.y + box.height)))
        if any(_look_alike(shown, original) for original in sent):
            echoes.append(box)
    return echoes


def _thumbnail(image: "Image") -> bytes:
    return image.convert("L").resize(_THUMBNAIL).tobytes()


def _look_alike(first: bytes, second: bytes) -> bool:
    try:
        return correlation(first, second) >= _SAME_PICTURE
    except StatisticsError:
        return False


def _lies_in(inner: Box, outer: Box) -> bool:
    x, y = inner.x + inner.width / 2, inner.y + inner.height / 2
    return outer.x <= x <= outer.x + outer.width and outer.y <= y <= outer.y + outer.height


def _squeezed(text: str) -> str:
    return "".join(text.split()).casefold()
