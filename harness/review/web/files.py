"""The only files that are served: the app's own styles and scripts, and the history's pictures."""

from pathlib import Path

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import FileResponse
from pydantic import ValidationError

from harness.records.blob import Blob
from harness.report.pages import SCRIPT, STYLESHEET
from harness.review.web.visit import state_of
from harness.store.blobs import Blobs
from harness.system.media_types import media_type_of

router = APIRouter()

_OWN = Path(__file__).with_name("static")
_STATIC = {file.name: file for file in (STYLESHEET, SCRIPT, _OWN / "app.css", _OWN / "app.js")}
_PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
_SCRIPT_TYPE = "text/javascript"
"""A module is run only with this type, and Windows may have another one on record."""


def blob_url(blob: Blob) -> str:
    return f"/pictures/{blob.address}"


@router.get("/static/{name}")
def static(name: str) -> FileResponse:
    if name not in _STATIC:
        raise HTTPException(404)
    return FileResponse(_STATIC[name], media_type=_SCRIPT_TYPE if name.endswith(".js") else None)


@router.get("/pictures/{address}")
def picture(request: Request, address: str) -> FileResponse:
    """Other attachments, such as HTML or SVG, could run as this site, and so are not served."""
    blobs = Blobs(state_of(request).home)
    try:
        path = blobs.path(Blob(address=address))
    except ValidationError:
        raise HTTPException(404) from None
    inside = path.resolve().is_relative_to(blobs.folder.resolve())
    if not (inside and path.suffix in _PICTURES and path.is_file()):
        raise HTTPException(404)
    lasting = {"Cache-Control": "private, max-age=86400, immutable"}
    return FileResponse(path, media_type=media_type_of(path.name), headers=lasting)
