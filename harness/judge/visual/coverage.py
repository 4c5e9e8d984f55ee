"""Whether every character that is judged was also captured."""

from collections.abc import Iterator, Sequence

from rapidfuzz.distance import Indel

from harness.records.capture import Line
from harness.records.document import Document


def uncaptured_text(document: Document, lines: Sequence[Line]) -> str:
    """The first stretch of the bot's words that lies in no line of the capture, if there is one.

    Maths is judged from its markup and drawn from other elements, so it cannot be compared.
    """
    text = " ".join(_judged_texts(document))
    places = [place for place, character in enumerate(text) if character.isalnum()]
    judged = "".join(text[place] for place in places)
    captured = "".join(filter(str.isalnum, "".join(line.text for line in lines)))
    remaining = iter(captured)
    if all(character in remaining for character in judged):
        return ""
    missing = [edit.src_pos for edit in Indel.editops(judged, captured) if edit.tag == "delete"]
    start, end = places[missing[0]], places[missing[-1]] + 1
    return text[text.rfind(" ", max(0, start - 20), start) + 1 or start : end]


def _judged_texts(document: Document) -> Iterator[str]:
    columns: tuple[str, ...] = ()
    for block in document.blocks:
        if block.columns != columns:
            columns = block.columns
            yield from columns
        yield block.without("citation", "struck", "formula")
