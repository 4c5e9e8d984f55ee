"""A question and its files as the content of a message."""

from pydantic import JsonValue

from harness.endpoints.request import data_url, image_part
from harness.records.blob import Upload
from harness.records.errors import Fault
from harness.system.text_files import decode


def content_of(text: str, uploads: tuple[Upload, ...]) -> JsonValue:
    """Plain text where that can say it all, as servers for text models may take nothing else."""
    parts = [*map(_part, uploads), text]
    if all(isinstance(part, str) for part in parts):
        return "\n\n".join(map(str, parts))
    return [{"type": "text", "text": p} if isinstance(p, str) else p for p in parts if p]


def _part(upload: Upload) -> JsonValue:
    data = upload.content.data
    if image := image_part(upload):
        return image
    if data.startswith(b"%PDF-"):
        file_data = data_url("application/pdf", data)
        return {"type": "file", "file": {"filename": upload.name, "file_data": file_data}}
    text = decode(data)
    if text is None:
        raise Fault(
            "setup",
            f"{upload.name} cannot be sent to an API. "
            "Attach a PNG, JPEG, GIF or WebP image, a PDF or a text file.",
        )
    return f"File {upload.name}:\n{text}"
