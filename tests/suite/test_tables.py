import re
from datetime import date
from unittest.mock import Mock
from zipfile import ZipFile

import openpyxl
import pytest
from openpyxl import Workbook

from harness.suite.tables import written_rows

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


def faq_workbook(workspace):
    book = Workbook()
    book.active.title = "Read me"
    book.active.append(["Ask Jo before you edit this."])
    for title in ("Returns", "Shipping"):
        sheet = book.create_sheet(title)
        sheet.append(["Approved FAQ"])
        sheet.append(["Owner", "Customer question", "Answer", "Approved answer", "Hits"])
        sheet.append(["Jo", f"{title}?", "An old draft", f"About {title}.", "=1+1", "a side note"])
    book.save(workspace.folder / "faq.xlsx")


def test_with_columns_a_sheet_that_someone_else_owns_needs_no_edit(workspace, load):
    faq_workbook(workspace)
    columns = "columns: {question: customer question, expected: Approved answer}"
    chain = load(f"dataset: {{file: faq.xlsx, {columns}}}")
    read = [(case.turns[0].question, case.turns[0].expect.text) for case in chain.cases]
    assert read == [("Returns?", "About Returns."), ("Shipping?", "About Shipping.")]
    assert list(written_rows(chain.cases[1].origin)) == [chain.cases[1].key.case]
    assert len(load(f"dataset: {{file: faq.xlsx, sheet: shipping, {columns}}}").cases) == 1


def test_a_missing_column_is_reported_with_the_sheet_and_its_headings(workspace, refusal):
    faq_workbook(workspace)
    message = refusal("dataset: faq.xlsx")
    assert 'faq.xlsx:2: sheet "Returns": the headings found are "Owner", "Customer q' in message
    assert "columns: {question: HEADING" in message
    message = refusal("dataset: {file: faq.xlsx, columns: {question: Owner, text: Aproved answer}}")
    assert 'sheet "Shipping": there is no column "Aproved answer". Did you mean "Appr' in message
    assert "not one of our columns" in refusal("dataset: {file: faq.xlsx, columns: {Owner: id}}")


def test_a_workbook_is_parsed_once(workspace, load, monkeypatch):
    book = Workbook()
    book.active.append(["question", "expected"])
    book.active.append(["q", "t"])
    book.save(workspace.folder / "cases.xlsx")
    monkeypatch.setattr(openpyxl, "load_workbook", spy := Mock(wraps=openpyxl.load_workbook))
    assert (len(load("dataset: cases.xlsx").cases), spy.call_count) == (1, 1)


@pytest.mark.parametrize(
    "content",
    [
        "input,actual_output,expected_output,retrieval_context,source_file\nq,old,t,a|b,",
        ",user_input,reference_contexts,reference,synthesizer_name\n0,q,['a'],t,single_hop",
        "question,answer,contexts,ground_truth\nq,old,['a'],t",
        "question,ground_truths\nq,['t']",
    ],
)
def test_the_headings_of_deepeval_and_ragas_are_known(table, content):
    [turn] = table(content).cases[0].turns
    assert (turn.question, turn.expect.golden_texts, turn.expect.must) == ("q", ("t",), {})


def test_expected_in_promptfoos_sense_is_translated(table):
    content = (
        "question,__expected1,__expected2,__description,__metadata:topic\n"
        'a,not-icontains: Acme,"contains-any: 30 days, a month",Rivals,sales\n'
        "b,Paris,latency(2500),,\n"
        "c,similar(0.8):It is Paris.,,,"
    )
    rivals, exact, similar = table(content).cases
    assert (rivals.description, rivals.turns[0].expect.text) == ("Rivals", None)
    assert rivals.turns[0].expect.must == {
        "not_regex": ["(?i)Acme"],
        "contains_any": ["30 days", "a month"],
    }
    assert exact.turns[0].expect.must == {"equals": "Paris", "max_seconds": 2.5}
    assert similar.turns[0].expect.text == "It is Paris."


def test_expected_in_promptfoos_sense_is_translated_under_columns_too(workspace, load):
    workspace.write("t.csv", "body,__expected\nq,not-icontains: Acme")
    [case] = load("dataset: {file: t.csv, columns: {question: body, expected: __expected}}").cases
    assert (case.turns[0].expect.text, list(case.turns[0].expect.must)) == (None, ["not_regex"])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("question,__expected\nq,javascript: output.length < 9", "it runs code"),
        ("question,__expected\nq,file://check.py", "it runs code"),
        ("question,__expected\nq,cost(0.1)", "no check means the same"),
        ("question,__expected\nq,some-new-type: x", "no check means the same"),
        ("question,__expected\nq,contains: {{question}}", "it uses variables"),
        ("question,language,__expected\nq,fr,contains: x", '"harness import"'),
        ("question,__prefix,__expected\nq,Say,contains: x", 'unknown column "__prefix"'),
        ("question,expected\nq,not-icontains: Acme", "holds a promptfoo assertion"),
        ("question,expected\nq,grade: Is polite", "holds a promptfoo assertion"),
        ("question,expected\nq,python: len(output) < 9", "holds a promptfoo assertion"),
    ],
)
def test_an_assertion_with_no_counterpart_is_refused(workspace, refusal, content, message):
    workspace.write("t.csv", content)
    assert message in refusal("dataset: t.csv")


def test_all_of_a_tables_problems_come_at_once(workspace, refusal):
    rows = "".join(f"q{n},1,x,slow,,\n" for n in range(8))
    header = "question,version,contain,max_seconds,regex,attach"
    workspace.write("t.csv", f"{header}\n{rows}r,1,x,2,(,\ns,1,x,2,,gone.png\nt,1,x,2,,,217\n")
    version, contain, headings, slow, pattern, file, stray = refusal("dataset: t.csv").splitlines()
    assert version == 't.csv:1: unknown column "version".'
    assert contain == 't.csv:1: unknown column "contain". Did you mean "contains"?'
    assert 'the headings found are "question", "version", "contain"' in headings
    assert slow.endswith("(Also on lines 3, 4, 5, 6, 7 and 2 more.)")
    assert [line.split(": ")[0] for line in (pattern, file, stray)] == [
        f"t.csv:{line}" for line in (10, 11, 12)
    ]


def test_wrong_headings_and_cells_do_not_hide_doubled_ids_or_empty_questions(workspace, refusal):
    workspace.write("t.csv", "id,question,contians,max_seconds\na,q,x,ten\na,r,x,\nb,,x,")
    message = refusal("dataset: t.csv")
    for problem in ('"contians"', "plain number", '"a" is also used', 'lacks a "question"'):
        assert problem in message
    assert "nothing can fail" not in message
