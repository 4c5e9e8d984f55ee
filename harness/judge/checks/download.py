"""`download`: the answer offers a file, and the file has these contents."""

import html
import re
import zipfile
from io import BytesIO
from pathlib import PurePath
from typing import Annotated

from pydantic import BeforeValidator, Field

from harness.judge.checks.arguments import as_switch, must_be_on, short_for
from harness.judge.checks.contains import listed
from harness.judge.language.phrases import phrases_in
from harness.judge.wording import counted
from harness.records.base import Many, Record, Text
from harness.records.blob import Blob, Upload
from harness.records.checks import Check, Finding, Subject
from harness.records.errors import HarnessError
from harness.system.text_files import decode
from harness.text.wildcards import name_matches

_MAX_UNPACKED_BYTES = 20 * 2**20
_ZIP, _PDF = b"PK\x03\x04", b"%PDF"
_SIGNATURES = {
    ".pdf": _PDF,
    ".png": b"\x89PNG",
    **dict.fromkeys((".jpg", ".jpeg"), b"\xff\xd8"),
    **dict.fromkeys((".zip", ".xlsx", ".docx", ".pptx"), _ZIP),
}
_BLANK = b" \t\r\n\0\xef\xbb\xbf\xff\xfe"
_WEB_PAGE = re.compile(rb"\s*<(?:!doctype html|html)", re.IGNORECASE)
_OFFICE_BREAK = re.compile(r"</(?:[wa]:p|text:p|si|c)>|<w:(?:tab|br)\b")


class ExpectedFile(Record):
    name: Text = "*"
    """A `*` stands for any text."""
    contains: Many[Text] = ()


def _download(expected: tuple[ExpectedFile, ...], subject: Subject) -> Finding:
    findings = [_offered(entry, subject) for entry in expected]
    failed = [finding for finding in findings if finding.outcome != "pass"]
    return failed[0] if failed else Finding.of(True, "; ".join(one.detail for one in findings))


def _offered(expected: ExpectedFile, subject: Subject) -> Finding:
    evidence, offered = subject.evidence, subject.document.files
    files = [file for file in evidence.downloads if name_matches(file.name, expected.name)]
    if files:
        if damage := next(filter(None, map(_damage, files)), None):
            return Finding.of(False, damage)
        findings = [_has_phrases(file, expected.contains) for file in files]
        return next((one for one in findings if one.outcome == "pass"), findings[0])
    for result in evidence.link_results:
        name = result.url.partition("?")[0].rpartition("/")[2]
        failed = result.status is None or result.status >= 400
        if failed and (name_matches(name, expected.name) or len(offered) == 1):
            why = result.problem or f"HTTP {result.status}"
            if why.startswith("not fetched"):
                raise HarnessError(f"{result.url} was {why}")
            return Finding.of(False, f"the download of {name} failed: {why}")
    if named := [name for name in offered if name_matches(name, expected.name)]:
        return Finding.of(False, f"the answer offers {listed(named)}, but no file was downloaded")
    names = list(dict.fromkeys([*offered, *(file.name for file in evidence.downloads)]))
    has = f"it offers {listed(names)}" if names else "it offers no file"
    return Finding.of(False, f"the answer has no download named {expected.name}; {has}")


def _damage(file: Upload) -> str | None:
    data, suffix = file.content.data, PurePath(file.name).suffix.lower()
    if not data and not file.content.address.startswith(Blob.of(b"", "").address):
        raise HarnessError(f"{file.name} is no longer in the history. Run the case again.")
    if not data.strip(_BLANK):
        return f"the download {file.name} is empty"
    if _WEB_PAGE.match(data) and suffix not in ("", ".html", ".htm", ".xhtml", ".xls", ".doc"):
        return f"the download {file.name} is a web page, not a {suffix} file"
    is_stored_as_text = file.content.address.endswith(".txt")  # So is a file that held a secret.
    if not is_stored_as_text and _SIGNATURES.get(suffix, b"") not in data[:1024]:
        return f"the download {file.name} is not a valid {suffix} file"
    return None


def _has_phrases(file: Upload, phrases: tuple[str, ...]) -> Finding:
    if not phrases:
        return Finding.of(True, f"{file.name} has {counted(len(file.content.data), 'byte')}")
    text = text_of_file(file)
    found = phrases_in(text, phrases)
    if file.name.lower().endswith(".csv"):  # In 12,345 the comma may part two cells.
        found += phrases_in(text.replace(",", " , "), phrases)
    if missing := [phrase for phrase in phrases if phrase not in found]:
        return Finding.of(False, f"the download {file.name} lacks {listed(missing)}")
    return Finding.of(True, f"{file.name} has {listed(phrases)}")


def text_of_file(file: Upload) -> str:
    data = file.content.data
    if data.startswith(_ZIP):
        return _text_of_archive(file)
    if data.startswith(_PDF):
        from pypdfium2 import PdfDocument

        return "\n".join(page.get_textpage().get_text_bounded() for page in PdfDocument(data))
    if (text := decode(data)) is None:
        raise HarnessError(f"{file.name} is not text, a PDF, an Office file or a ZIP archive.")
    return text


def _text_of_archive(file: Upload) -> str:
    """Office files are ZIP archives of XML."""
    with zipfile.ZipFile(BytesIO(file.content.data)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > _MAX_UNPACKED_BYTES:
            limit = _MAX_UNPACKED_BYTES // 2**20
            raise HarnessError(f"{file.name} unpacks to more than the limit of {limit} MB.")
        names = archive.namelist()
        if "xl/workbook.xml" in names:
            return _text_of_workbook(file.content.data)
        if "[Content_Types].xml" not in names and "content.xml" not in names:
            return "\n".join([*names, *(decode(archive.read(name)) or "" for name in names)])
        contents = r"word/(?:document|header|footer|footnotes)|ppt/slides/slide|content\.xml"
        xml = "".join(archive.read(name).decode() for name in names if re.match(contents, name))
    return html.unescape(re.sub(r"<[^<>]*>", "", _OFFICE_BREAK.sub(r"\n\g<0>", xml)))


def _text_of_workbook(data: bytes) -> str:
    from openpyxl import load_workbook

    return "\n".join(
        " | ".join(str(cell) for cell in row if cell is not None)
        for sheet in load_workbook(BytesIO(data), read_only=True, data_only=True)
        for row in sheet.iter_rows(values_only=True)
    )


def _from_switch(written: object) -> object:
    is_on = as_switch(written)
    return written if is_on is None else must_be_on(is_on) and "*"


_Entry = Annotated[ExpectedFile, short_for("name")]
download = Check(
    Annotated[Many[_Entry], Field(min_length=1), BeforeValidator(_from_switch)], _download
)
