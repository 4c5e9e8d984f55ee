import re
from datetime import date
from zipfile import ZipFile

import pytest
from openpyxl import Workbook

CLEAN = 'id,question,expected,contains,tags\ntotal,总金额是多少？,"4,217元",4217|元,"发票, zh"\n'


def turns(chain):
    return [(case.key.case, case.tags, case.turns) for case in chain.cases]


@pytest.fixture
def table(workspace, load):
    def read(content, name="cases.csv"):
        workspace.write(name, content)
        return load(f"dataset: {name}")

    return read


def test_a_row_is_a_case(table):
    [case] = table(CLEAN).cases
    expect = case.turns[0].expect
    assert (case.tags, expect.text, expect.must) == (
        ("发票", "zh"),
        "4,217元",
        {"contains": ["4217", "元"]},
    )


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n").encode("gbk"),
        CLEAN.encode("utf-8-sig"),
        f"Regression cases, June\n\n{CLEAN},,,,\n\n",
        "sep=;\nID;Question;Expected Answer;Contains;Tags\n"
        "total;总金额是多少？;4,217元;4217|元;发票, zh",
        "编号\t问题\t答案\t包含\t标签\t备注\ntotal\t总金额是多少？\t4,217元\t4217|元\t发票，zh\t无".encode(
            "utf-16"
        ),
    ],
    ids=range(5),
)
def test_a_table_reads_the_same_however_it_was_saved(table, saved):
    assert turns(table(saved)) == turns(table(CLEAN))


def test_jsonl_rows_may_be_flat_or_nested(table):
    flat = '{"id": "a", "question": "q", "expected": "t", "contains": ["x"]}'
    nested = '{"id": "a", "question": "q", "expect": {"text": "t", "must": {"contains": "x"}}}'
    assert turns(table(flat, "flat.jsonl")) == turns(table(nested, "nested.jsonl"))


def test_workbook_cells_read_as_they_are_displayed(workspace, load):
    book = Workbook()
    book.active.append(["Cases for June"])
    book.active.append(["id", "question", "expected"])
    shown = [
        (12.1, "0.00"),
        (0.2, "0%"),
        (4217, "#,##0"),
        (7, "000"),
        (date(2026, 6, 30), "d/m/yy"),
        (12.5, "[$€-407]#,##0.00"),
        (12.25, "0.###"),
        (2.5, "0"),
        (0.5, "# ?/?"),
        (12345.5, "0.00E+00"),
    ]
    for number, (value, form) in enumerate(shown):
        book.active.append([number, "q", value])
        book.active.cell(number + 3, 3).number_format = form
    book.save(workspace.folder / "cases.xlsx")
    texts = [case.turns[0].expect.text for case in load("dataset: cases.xlsx").cases]
    assert " ".join(texts) == "12.10 20% 4,217 007 2026-06-30 12.50 12.25 3 0.5 12345.5"


def test_a_formula_is_read_by_its_saved_result_and_refused_without_one(workspace, load, refusal):
    book = Workbook()
    book.active.append(["question", "expected", "contains"])
    book.active.append(["q", "t", "=2+2"])
    book.save(file := workspace.folder / "cases.xlsx")
    assert "Sheet!C2 has no saved result" in refusal("dataset: cases.xlsx")

    with ZipFile(file) as saved:
        parts = {name: saved.read(name) for name in saved.namelist()}
    for result, checks in (("4", ["contains"]), ("", [])):
        cell = f'<c r="C2" t="str"><f>2+2</f><v>{result}</v></c>'.encode()
        with ZipFile(file, "w") as calculated:
            for name, part in parts.items():
                calculated.writestr(name, re.sub(rb'<c r="C2".*?</c>', cell, part))
        assert list(load("dataset: cases.xlsx").cases[0].turns[0].expect.must) == checks


def test_ids_made_from_questions_survive_sorting(table):
    first, second = table("question,expected\nA?,a\nB?,b"), table("question,expected\nB?,b\nA?,a")
    assert turns(first) == turns(second)[::-1]


def test_decisions_beside_a_table_replace_the_rows_own_keys(workspace, table):
    workspace.write("cases.csv.review.yaml", "total: {alternatives: [四千二百一十七]}")
    assert table(CLEAN).cases[0].turns[0].expect.golden_texts == ("4,217元", "四千二百一十七")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.csv", "question,contain\nq,x", 't.csv:1: unknown column "contain". Did you mean'),
        ("t.csv", "question,expected\nq,t\nr,4,217", 't.csv:3: "217" stands under no heading'),
        ("t.csv", 'question,expected\nq,"open\nr,t', "t.csv:2: a quoted cell"),
        ("t.csv", "question,expected,answer\nq,a,b", "two columns"),
        ("t.csv", "a,b\n1,2", 'heading named "question"'),
        ("t.csv", "question,expected\nq,t\nr,", "t.csv:3: nothing can fail"),
        ("t.csv", "question,expected,attach\nq,t,../x.png", "outside the dataset"),
        ("t.jsonl", '{"question": "q", "expected": "t"}\n\n{oops', "t.jsonl:3: is not valid JSON"),
        ("t.jsonl", '[\n{"question": "q"}]', "t.jsonl:1: each line must be one whole JSON object"),
        ("t.jsonl", '{"question": "q", "expect": {"text": "a"}, "text": {}}', "given both"),
        pytest.param("t.csv", "question\n" + "q\n" * 100_001, "limit of 100,000", id="rows"),
        ("t.xlsx", "plain text", "cannot be read as a workbook"),
    ],
)
def test_a_doubtful_table_is_refused_by_line(workspace, refusal, name, content, message):
    workspace.write(name, content)
    assert message in refusal(f"dataset: {name}")


@pytest.mark.parametrize("no", ["否", "N/A", "-", "none", "No", "0"])
def test_a_no_in_the_skip_column_is_not_a_reason_to_skip(table, no):
    cases = table(f"question,expected,skip\na,t,{no}\nb,t,是\nc,t,too slow").cases
    assert [case.skip for case in cases] == [None, "marked as skipped", "too slow"]
