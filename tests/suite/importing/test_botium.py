import re

import pytest
from openpyxl import Workbook

from harness.suite.variables import fill_turn


def test_a_conversation_keeps_its_turns_buttons_and_negations(workspace, imported):
    workspace.write("UTT_CANCEL.utterances.txt", "UTT_CANCEL\nCancel it\n取消订单\n")
    workspace.write("hello.pconvo.txt", "HELLO\n\n#me\nHi\n\n#bot\nWelcome\n")
    result = imported(
        "cancel.convo.txt",
        """
        Cancel an order
        The bot asks first.

        #bot
        Hello!

        #include HELLO

        #me
        UTT_CANCEL

        #bot
        !cancelled
        BUTTONS Yes|No
        INTENT cancel

        #me
        BUTTON confirm_1|Yes

        #bot
        Order * is <b>cancelled</b>

        #bot
        ?Anything else
        """,
    )
    first, second = result.chain.cases
    assert (first.key.case, first.description) == ("cancel-an-order", "The bot asks first.")
    assert [turn.label for turn in second.turns] == ["Hi", "取消订单", "click: Yes"]
    hello, cancel, confirm = (turn.expect for turn in first.turns)
    assert hello.must == {"contains": ["Welcome"]}
    assert cancel.must == {"not_regex": ["(?is)cancelled"], "buttons": ["Yes", "No"]}
    assert re.search(confirm.must["regex"][0], "Your order A1 is\ncancelled.")
    assert confirm.should == {"contains": ["Anything else"]}
    assert "cancel.convo.txt:12: INTENT" in result.output
    assert "opening message" in result.output


def test_scripting_memory_becomes_vars_and_save(workspace, imported):
    workspace.write("spec/items.scriptingmemory.txt", "|$item|$price\na|lamp|$5\nb|desk|$90\n")
    convo = "buy\n#me\nBuy a $item\n#bot\n$price, ticket $ref\n#me\nTrack $ref\n#bot\n$ref is open"
    workspace.write("spec/buy.convo.txt", convo)
    lamp, desk = imported("spec").chain.cases
    assert (lamp.turns[0].question, desk.turns[0].question) == ("Buy a lamp", "Buy a desk")
    pattern = lamp.turns[0].save["ref"]
    assert not re.search(pattern, "It is $90, ticket T-7")
    later = fill_turn(lamp.turns[1], {"ref": re.search(pattern, "It is $5, ticket T-7")[1]})
    assert (later.question, later.expect.must) == ("Track T-7", {"contains": ["T-7 is open"]})


def test_the_projects_matching_mode_counts(workspace, imported):
    capabilities = {"SCRIPTING_MATCHING_MODE": "regexp"}
    workspace.write("botium.json", {"botium": {"Capabilities": capabilities}})
    [turn] = imported("spec/convo/a.convo.txt", "a\n#me\nq\n#bot\n\\d+ days").turns
    assert turn.expect.must == {"regex": [r"(?s)\d+ days"]}


@pytest.mark.parametrize("step", ["FORM name|Ada", "UTT_MISSING", '{"postback": 1}'])
def test_a_step_that_cannot_be_typed_skips_its_case(imported, step):
    result = imported("a.convo.txt", f"a\n#me\n{step}\n#bot\nThanks")
    assert "steps could not be imported" in result.chain.cases[0].skip
    assert "a.convo.txt:2: a step of the user" in result.output


def test_a_workbook_holds_conversations_and_utterances(workspace, imported):
    book = Workbook()
    sheets = {
        "Dialogs": [["User", "Bot"], ["HI", ""], ["", "Hello"], ["Bye", ""], [], ["Hours?", ""]],
        "Convos": [["", "me", "bot"], ["", "Price?", "5 euros"], ["", "Tax?", "!free"]],
        "Utterances": [["Name", "Text"], ["HI", "Hi"], ["", "Hey"]],
        "Notes": [["Ask Jo."]],
    }
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(workspace.folder / "book.xlsx")
    result = imported("book.xlsx")
    assert [[turn.question for turn in case.turns] for case in result.chain.cases] == [
        *(["Hi", "Bye"], ["Hey", "Bye"], ["Hours?"], ["Price?"], ["Tax?"])
    ]
    assert list(result.turns[-1].expect.must) == ["not_regex"]
    assert 'sheet "Notes": the whole sheet' in result.output


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "conversationId,sender,text\nc,me,q\nc,bot,TEXT_CONTAINS_ALL_IC x|y"),
        ("a.csv", "Conversation ID,Sender,Text\nc,me,q\nc,bot,TEXT_CONTAINS_ALL_IC x|y"),
        ("a.convo.csv", 'question,answer\nq,"TEXT x\nTEXT y"'),
        ("a.yaml", "convos: [{name: c, steps: [me: [q], bot: [x, {asserter: TEXT, args: y}]]}]"),
    ],
)
def test_csv_and_yaml_conversations_are_read(imported, name, content):
    [turn] = imported(name, content).turns
    assert (turn.question, turn.expect.must) == ("q", {"contains": ["x", "y"]})
