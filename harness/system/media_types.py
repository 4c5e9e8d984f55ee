"""The media type that a browser would give a file."""

import mimetypes
from pathlib import PurePath

_OFFICE = "application/vnd.openxmlformats-officedocument"
# Python knows these only from the system's table, which Windows and slim images may lack.
_ADDED = {
    ".webp": "image/webp",
    ".md": "text/markdown",
    ".markdown": "text/markdown",
    ".docx": f"{_OFFICE}.wordprocessingml.document",
    ".xlsx": f"{_OFFICE}.spreadsheetml.sheet",
    ".pptx": f"{_OFFICE}.presentationml.presentation",
}


def media_type_of(name: str) -> str:
    known = _ADDED.get(PurePath(name).suffix.lower()) or mimetypes.guess_type(name)[0]
    return known or "application/octet-stream"
