"""The only files that are served: the app's own styles and scripts, and the history's pictures."""

from pathlib import Path

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import FileResponse
from pydantic import ValidationError

from harness.records.blob import Blob
from harness.report.pages import SCRIPT, STYLESHEET
from harness.review.web.site import site_of
from harness.store.blobs import Blobs

router = APIRouter()

_OWN = Path(__file__).with_name("static")
_STATIC = {file.name: file for file in (STYLESHEET, SCRIPT, _OWN / "app.css", _OWN / "app.js")}
_PICTURES = {
    ".png": "png",
    ".jpg": "jpeg",
    ".jpeg": "jpeg",
    ".webp": "webp",
    ".gif": "gif",
    ".bmp": "bmp",
}


def blob_url(blob: Blob) -> str:
    return f"/pictures/{blob.address}"


@router.get("/static/{name}")
def static(name: str) -> FileResponse:
    if name not in _STATIC:
        raise HTTPException(404)
    return FileResponse(_STATIC[name])


@router.get("/pictures/{address}")
def picture(request: Request, address: str) -> FileResponse:
    """Other attachments, such as HTML or SVG, could run as this site, and so are not served."""
    blobs = Blobs(site_of(request).home)
    try:
        path = blobs.path(Blob(address=address))
    except ValidationError:
        raise HTTPException(404) from None
    inside = path.resolve().is_relative_to(blobs.folder.resolve())
    if not (inside and path.suffix in _PICTURES and path.is_file()):
        raise HTTPException(404)
    lasting = {"Cache-Control": "private, max-age=86400, immutable"}
    return FileResponse(path, media_type=f"image/{_PICTURES[path.suffix]}", headers=lasting)
