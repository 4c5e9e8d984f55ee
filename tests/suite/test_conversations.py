"""Defaults, roles, variants and the kinds of turn, as a chain writes them."""

import random
import re

import pytest

from harness import HarnessError
from harness.records.case import Case
from harness.suite.variables import fill_turn
from harness.text.wildcards import name_matches

API = "target: {url: 'http://a.test', api: {model: m}}\n"


def case(keys):
    return f"cases: [{{id: a, {keys}}}]"


def turns(*written):
    return case(f"turns: [{', '.join(f'{{{turn}}}' for turn in written)}]")


def test_a_case_overrides_or_turns_off_a_default_by_its_name(load):
    chain = load("""
        defaults:
          expect: {must: {no_pii: true, language: same, refuses: false}, mask: .clock}
        cases:
          - {id: plain, question: q, expect: {text: t}}
          - {id: other, question: q, expect: {must: {refuses: true}, should: {language: zh}}}
          - {id: off, question: q, expect: {must: {no_pii: false, language: null}}}
        """)
    plain, other, off = (each.turns[0].expect for each in chain.cases)
    assert (plain.text, plain.mask) == ("t", (".clock",))
    assert list(plain.must) == ["no_pii", "language", "refuses"]
    assert (list(other.must), other.must["refuses"]) == (["no_pii", "refuses"], True)
    assert other.should == {"language": "zh"}
    assert off.must == {"refuses": False}


def test_defaults_reach_datasets_and_every_answered_turn(workspace, load):
    workspace.write("t.csv", "id,question\nrow,q")
    workspace.write("d/folder/question.txt", "q")
    workspace.write("d/folder/expectation.json", "{}")
    chain = load("""
        dataset: [t.csv, d]
        defaults: {expect: {must: {not_contains: sorry}}}
        cases:
          - id: talk
            turns:
              - {question: q, replies: {ZIP: "94107"}, expect: {must: {contains: done}}}
              - {click: "Yes"}
              - {do: regenerate}
              - {do: reload}
              - {question: q, stop: true}
              - {question: q, fault: offline}
        """)
    talk, row, folder = chain.cases
    assert ["not_contains" in turn.expect.must for turn in talk.turns] == [True] * 3 + [False] * 3
    assert [turn.expect.intact for turn in talk.turns] == [True] * 4 + [False] * 2
    default = {"not_contains": ["sorry"]}
    assert talk.turns[0].expect_earlier.must == default
    assert row.turns[0].expect.must == folder.turns[0].expect.must == default


def test_intact_is_set_by_the_turn_then_the_case_then_the_defaults(load):
    chain = load("""
        defaults: {intact: false, expect: {must: {max_seconds: 9}}}
        cases:
          - {id: a, question: q}
          - {id: b, intact: true, turns: [{question: q}, {question: q, expect: {intact: false}}]}
        """)
    assert [turn.expect.intact for each in chain.cases for turn in each.turns] == [0, 1, 0]
    assert (
        not load(case("question: q, intact: no, expect: {text: t}")).cases[0].turns[0].expect.intact
    )


def test_each_role_has_its_steps_and_its_secrets_are_masked(load, monkeypatch):
    monkeypatch.setenv("ADMIN_PASSWORD", "correct-horse")
    chain = load("""
        roles:
          admin: {setup: [{fill: {selector: "#p", text: "${ADMIN_PASSWORD}"}}]}
          guest:
        defaults: {as: guest}
        cases:
          - {id: a, as: admin, description: Admins see sales, question: q, expect: {text: t}}
          - {id: b, question: q, expect: {text: t}}
        """)
    assert [(c.role, c.description) for c in chain.cases] == [
        ("admin", "Admins see sales"),
        ("guest", ""),
    ]
    assert {name: len(steps) for name, steps in chain.roles.items()} == {"admin": 1, "guest": 0}
    assert chain.secrets.mask("correct-horse") == "${ADMIN_PASSWORD}"


def test_each_phrasing_and_each_row_is_a_variant(load):
    chain = load("""
        cases:
          - id: status
            question: ["Where is {{order}}?", "{{ order }}到哪了？{{other}}"]
            vars: [{order: A1001, state: shipped}, {order: 007, state: "{{order}}"}]
            expect: {must: {contains: ["{{state}}"]}}
        """)
    assert [(str(c.key), c.turns[0].question, c.turns[0].expect.must) for c in chain.cases] == [
        ("status [phrasing 1, order=A1001]", "Where is A1001?", {"contains": ["shipped"]}),
        ("status [phrasing 1, order=007]", "Where is 007?", {"contains": ["{{order}}"]}),
        ("status [phrasing 2, order=A1001]", "A1001到哪了？{{other}}", {"contains": ["shipped"]}),
        ("status [phrasing 2, order=007]", "007到哪了？{{other}}", {"contains": ["{{order}}"]}),
    ]


@pytest.mark.parametrize(
    ("name", "table"),
    [
        ("v.csv", "Orders in June\n\nOrder;Total;Who pays?\n订单1;12.10;Jo\n".encode("gbk")),
        ("v.jsonl", '{"order": "订单1", "total": 12.10}'),
    ],
)
def test_vars_may_come_from_a_table(workspace, load, name, table):
    workspace.write(name, table)
    keys = 'question: "{{order}}?", expect: {text: "{{total}}", must: {number: "{{total}}"}}'
    [turn] = load(case(f"vars: {name}, {keys}")).cases[0].turns
    assert (turn.question, turn.expect.text) == ("订单1?", "12.10")
    assert turn.expect.must["number"] == {"value": 12.1}


def test_a_case_folder_may_have_vars_and_replies(workspace, load):
    workspace.write("d/a/question.txt", "Where is {{order}}?")
    fields = {
        "vars": [{"order": "A1"}, {"order": "A2"}],
        "replies": {"ZIP": "1"},
        "text": "{{order}}",
    }
    workspace.write("d/a/expectation.json", fields)
    read = [
        (t.question, t.expect.text, t.replies) for c in load("dataset: d").cases for t in c.turns
    ]
    assert read == [("Where is A1?", "A1", {"ZIP": "1"}), ("Where is A2?", "A2", {"ZIP": "1"})]


def test_a_value_stays_text_inside_a_pattern(load):
    checks = {"regex": "^{{v}}$", "not_regex": "{{v}}x", "links": {"include": "*/{{v}}"}}
    asks = {"question": "q", "replies": {"^{{v}}$": "{{v}}"}, "expect": {"must": checks}}
    draw = random.Random(19)
    values = {"a" + "".join(draw.choices(r"a1.*+?()[]{}|\^$ -#", k=6)) + "z" for _ in range(40)}
    rows = {"id": "rows", "vars": [{"v": value} for value in values], **asks}
    saves = {"id": "saves", "turns": [{"question": "q", "save": {"v": r"\S+"}}, asks]}
    *from_rows, saving = load({"cases": [rows, saves]}).cases
    filled = [(each.vars["v"], each.turns[0]) for each in from_rows]
    filled += [(value, fill_turn(saving.turns[1], {"v": value})) for value in values]
    for value, turn in filled:
        other = re.sub(r"\W", "b", value) + "b"
        for pattern in (*turn.expect.must["regex"], *turn.replies):
            assert (bool(re.search(pattern, value)), re.search(pattern, other)) == (True, None)
        [include] = turn.expect.must["links"]["include"]
        assert name_matches(f"http://a.test/{value}", include)
        assert not name_matches(f"http://a.test/{other[:-1]}bz", include)
        assert list(turn.replies.values()) == [value]


def test_a_saved_value_is_validated_when_it_is_known(load):
    written = turns(
        r"question: q, save: {n: '\S+'}", "question: q, expect: {must: {number: '{{n}}'}}"
    )
    later = load(written).cases[0].turns[1]
    assert fill_turn(later, {"n": "1,200"}).expect.must == {"number": {"value": 1200}}
    with pytest.raises(HarnessError, match="saved value"):
        fill_turn(later, {"n": "many"})


def test_a_turn_that_uses_a_control_needs_no_expectation(load):
    [talk] = load(turns("question: q", "do: New chat", "click: Yes", "edit: r")).cases
    assert [turn.label for turn in talk.turns] == ["q", "do: new_chat", "click: Yes", "edit: r"]


def test_a_goal_needs_a_model_before_it_can_run(workspace, load):
    chain = load("target: a.test\n" + case("goal: Refund, max_turns: 3, expect: {text: t}"))
    assert chain.cases[0].turns[0].max_turns == 3
    assert ['"llm_judge"' in lacking for lacking in chain.lacking] == [True]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (case("question: q, click: x"), 'both "question" and "click"'),
        (case("do: reload"), "needs an answer before it"),
        (case("question: q, do: relaod"), 'Did you mean "reload"?'),
        (case("click: x, stop: true"), 'goes with a "question"'),
        (case("question: q, stop: true, fault: offline"), "a turn each"),
        (case("question: q, stop: true, save: {a: b}"), "needs a whole answer"),
        (case("goal: g"), "nothing can fail"),
        (case("goal: g, replies: {a: b}"), "the model writes the replies"),
        (case("question: q, max_turns: 2, expect: {text: t}"), 'limits a "goal" or "replies"'),
        (case("question: q, replies: {'(': b}, expect: {text: t}"), "not a regular expression"),
        (case("question: q, save: {a: '.*'}"), "matches any answer"),
        (case("question: '{{a}}', save: {a: b}"), "used before it is saved"),
        (turns("question: '{{a}}'", "question: q, save: {a: b}"), "used before it is saved"),
        (case("question: q, vars: {a: 1}, save: {a: b}"), 'in both "vars" and "save"'),
        (case("question: q, as: admin, expect: {text: t}"), 'no role "admin"'),
        (case("stop: true, turns: [{question: q}]"), 'each turn has its own "stop"'),
        (case("question: [], expect: {text: t}"), "holds phrasings"),
        (case("question: '{{a}}', vars: {a: [1, 2]}"), "Write a row for each"),
        (case("question: '{{a}}', vars: [{a: 1}, {a: 1}]"), "the row a=1 twice"),
        (case("question: '{{a}}', vars: [{a: 1}, {b: 1}]"), 'has no "a"'),
        (case("question: '{{ordr}}', vars: {order: 1}"), 'Did you mean "order"?'),
        (case("question: q, vars: [{a: 1}, {a: x}], expect: {must: {number: '{{a}}'}}"), "a=x"),
        (case("question: q, vars: gone.csv"), 'no file "gone.csv"'),
        (case("question: q, expect: {text: t, must: {contains: null}}"), '"contains"'),
        ("defaults: {expect: {image: a.png}}\n" + case("question: q"), "belongs to one case"),
        ("roles: {a: {steps: []}}\n" + case("question: q, stop: true"), 'unknown key "steps"'),
        (API + case("question: q, fault: offline"), '"fault" needs a browser'),
        (API + turns("question: q", "click: x"), '"click" needs a browser'),
        (API + "roles: {a: {}}\n" + case("as: a, question: q"), '"as" needs a browser'),
    ],
)
def test_mistakes_name_their_fix(refusal, content, message):
    assert message in refusal(content)


def test_a_product_past_the_limit_is_refused_before_it_is_built(refusal):
    turn = {"question": [f"q{n}" for n in range(10)]}
    assert "over 100,000 variants" in refusal({"cases": [{"id": "a", "turns": [turn] * 9}]})
    huge = {"id": "a", "question": "{{a}}" * 20_000, "vars": {"a": "x" * 20_000}}
    assert "over 100 MB" in refusal({"cases": [huge]})


def test_in_a_mixed_matrix_an_api_target_skips_what_needs_a_browser(load):
    targets = "matrix: {targets: [{url: 'http://a.test'}, {url: 'http://b.test', api: {model: m}}]}"
    skips = [each.skip for each in load(f"{targets}\n" + case("question: q, stop: true")).cases]
    assert skips == [None, '"stop" needs a browser, and this target is an API']


def test_a_python_check_is_for_chains_and_never_for_datasets(workspace, load, refusal):
    file = workspace.write("checks.py", "def polite(subject):\n    return True\n")
    workspace.write("t.csv", "question\nq")
    chain = load("dataset: t.csv\ndefaults: {expect: {must: {python: 'checks.py:polite'}}}")
    assert f"{file}:polite" in str(chain.cases[0].turns[0].expect.must["python"])
    workspace.write("t.csv", "question,should python\nq,checks.py:polite")
    workspace.write("d/a/question.txt", "q")
    workspace.write("d/a/expectation.json", {"must": {"python": "checks.py:polite"}})
    workspace.write("u.csv", "id,question,expected\na,q,t")
    workspace.write("u.csv.review.yaml", "a: {must: {python: 'checks.py:polite'}}")
    assert refusal("dataset: [t.csv, d, u.csv]").count("a dataset cannot run code") == 3


def test_a_case_stored_in_format_1_still_opens():
    stored = """{"key": {"chain": "c", "target": "t", "case": "a", "variant": ""},
        "origin": {"kind": "inline", "file": "/c.yaml", "chain_file": "/c.yaml"},
        "turns": [{"question": "q", "attach": [], "expect": {"text": "t", "alternatives": [],
            "image": null, "regions": {}, "mask": [], "must": {}, "should": {}}}],
        "tags": [], "variant": {"size": null, "jpeg_quality": null}, "scripted_tools": [],
        "fallback_prompt": null, "retry": true, "skip": null, "draft": false}"""
    [turn] = Case.model_validate_json(stored).turns
    assert (turn.label, turn.is_answered, turn.expect.intact) == ("q", True, True)
