import zipfile
from io import BytesIO

import pytest
from openpyxl import Workbook

from harness.records.blob import Blob, Upload
from harness.records.evidence import LinkResult
from tests.judge.verdicts import checked, with_parts


def downloaded(written, name, data):
    files = [Upload(name=name, content=Blob.of(data, ""))]
    return checked("download", written, downloads=files, **with_parts("Here.", files=[name]))


def workbook():
    book, file = Workbook(), BytesIO()
    book.active.append(["A1001", "已发货"])
    book.save(file)
    return file.getvalue()


def word_file():
    file = BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("[Content_Types].xml", "<Types/>")
        runs = "<w:p><w:t>A10</w:t><w:t>01</w:t></w:p><w:p><w:t>已发货</w:t></w:p>"
        archive.writestr("word/document.xml", runs)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "data"),
    [
        *(
            ("orders.csv", "订单,状态\nA1001,已发货\n".encode(encoding))
            for encoding in ("utf-8", "utf-8-sig", "utf-16", "gbk")
        ),
        ("orders.xlsx", workbook()),
        ("orders.docx", word_file()),
    ],
    ids=["utf-8", "bom", "utf-16", "gbk", "xlsx", "docx"],
)
def test_a_file_is_read_as_its_user_would_open_it(name, data):
    wanted = {"name": "orders.*", "contains": ["A1001", "已发货"]}
    assert downloaded(wanted, name, data).outcome == "pass"
    assert 'lacks "A1002"' in downloaded({"contains": "A1002"}, name, data).reason


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("orders.csv", b"", "is empty"),
        ("orders.csv", b"\xef\xbb\xbf\r\n", "is empty"),
        ("orders.csv", b"<!DOCTYPE html><title>Sign in</title>", "is a web page"),
        ("invoice.pdf", b'{"error": "not found"}', "not a valid .pdf"),
    ],
)
def test_a_damaged_file_fails(name, data, reason):
    verdict = downloaded(True, name, data)
    assert verdict.outcome == "fail"
    assert reason in verdict.reason


def test_a_file_that_never_came_fails_with_the_cause():
    offered = with_parts("Here.", files=["orders.csv"])
    dead = [LinkResult(url="https://shop.example/orders.csv", status=404)]
    assert "failed: HTTP 404" in checked("download", "*.csv", link_results=dead, **offered).reason
    assert "no file was downloaded" in checked("download", "*.csv", **offered).reason
    assert 'it offers "orders.csv"' in downloaded("*.pdf", "orders.csv", b"a").reason
    assert "it offers no file" in checked("download", True, "See orders.csv").reason
