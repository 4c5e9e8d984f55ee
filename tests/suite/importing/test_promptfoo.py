import pytest

from harness import HarnessError
from harness.records.checks import CHECKS
from harness.records.evidence import Evidence
from harness.review.musts import StoredAnswer
from harness.text.markdown import read_markdown

CONFIG = "promptfooconfig.yaml"


def config(assertion, **more):
    tests = [{"vars": {"question": "q"}, "assert": [assertion]}]
    return {"prompts": ["{{question}}"], "tests": tests, **more}


@pytest.mark.parametrize(
    ("kind", "value", "right", "wrong"),
    [
        ("equals", "Paris", "Paris", "It is Paris"),
        ("equals", {"days": 30}, '{"days": 30}', '{"days": 30, "fee": 1}'),
        ("not-equals", "No.", "No. Sorry.", "No."),
        ("icontains", "30 days", "Within 30 Days.", "Within 14 days."),
        ("contains", "US", "We ship to the US.", "Contact us."),
        ("contains-any", ["YES", "是"], "YES", "No, yes is wrong."),
        ("contains", "?", "Why?", "Because."),
        ("contains-all", ["a1", "b2"], "a1 and b2", "a1"),
        ("icontains-any", "a1, b2", "B2", "c3"),
        ("not-icontains", "Acme", "Ours is better.", "Try ACMECorp."),
        ("not-contains", "US", "Contact us.", "In the US."),
        ("not-contains-any", ["$5 (net)", "free"], "$5", "It is $5 (net)."),
        ("not-contains-all", ["user", "password"], "The user.", "The user's\npassword."),
        ("regex", r"(?<order>A\d{4})", "A1001", "A1"),
        ("not-regex", r"sk-\w+", "No key.", "sk-abc"),
        ("starts-with", "Yes.", "Yes. Sure.", "Oh, Yes."),
        ("is-json", None, '{"a": 1}', 'Here: {"a": 1}'),
        ("contains-json", {"required": ["a"]}, 'Here: {"a": 1}', 'Here: {"b": 1}'),
    ],
)
def test_an_assertion_keeps_its_meaning(imported, kind, value, right, wrong):
    [turn] = imported(CONFIG, config({"type": kind, "value": value})).turns

    def passes(text):
        answer = StoredAnswer(text, Evidence(prompt="q", answer=text), read_markdown(text))
        findings = (CHECKS[n].run(CHECKS[n].parse(a), answer) for n, a in turn.expect.must.items())
        return all(finding.outcome == "pass" for finding in findings)

    assert (passes(right), passes(wrong)) == (True, False)


def test_defaults_variables_templates_and_sets_are_resolved(imported):
    result = imported(
        CONFIG,
        """
        prompts: ['Shop {{shop}}: {{ question | trim }}']
        providers: [{id: http, config: {headers: {Authorization: Bearer sk-secret}}}]
        defaultTest:
          vars: {shop: Lumen}
          assert: [{type: contains, value: "{{shop}}"}, {type: latency, threshold: 5000}]
        assertionTemplates: {kind: {type: llm-rubric, value: Is kind}}
        tests:
          - description: Returns
            vars: {question: [Can I return it?, 可以退吗？], days: 30}
            metadata: {category: policy, owner: jo}
            assert:
              - {type: assert-set, assert: [{type: contains, value: "{{days}} days"}]}
              - {$ref: "#/assertionTemplates/kind"}
              - {type: is-refusal, weight: 0}
              - {type: factuality, value: Returns take 30 days.}
        """,
    )
    assert result.questions == ["Shop Lumen: Can I return it?", "Shop Lumen: 可以退吗？"]
    assert [(case.key.case, case.tags) for case in result.chain.cases] == [
        (name, ("policy", "owner:jo")) for name in ("returns", "returns-2")
    ]
    expect = result.turns[0].expect
    assert expect.must == {
        "contains": ["Lumen", "30 days"],
        "max_seconds": 5,
        "rubric": ["Is kind"],
    }
    assert (expect.should, expect.text) == ({"refuses": True}, "Returns take 30 days.")
    assert "sk-secret" not in result.text + result.output
    assert imported(CONFIG, question="question").questions[0] == "Can I return it?"


def test_tests_come_from_tables_and_other_files(workspace, imported):
    workspace.write("t/a.csv", "topic,__expected,__prefix\ntax,contains: VAT,Briefly:")
    workspace.write("t/b.yaml", "- {vars: {topic: 'file://topic.txt'}, assert: [{type: is-json}]}")
    workspace.write("t/c.jsonl", '{"vars": {"topic": "bills", "scan": "file://scan.png"}}')
    workspace.write("topic.txt", "fees\n")
    workspace.write("prompts.txt", "Explain {{topic}}\n---\n解释{{topic}}")
    workspace.image("scan.png")
    result = imported(CONFIG, "prompts: [file://prompts.txt]\ntests: [file://t/*]")
    assert result.questions[::2] == ["Briefly: Explain tax", "Explain fees", "Explain bills"]
    assert result.questions[3] == "解释fees"
    last = result.chain.cases[-1]
    assert last.draft
    assert last.turns[0].attach[0].is_relative_to(workspace.folder / "out")


def test_tests_that_share_a_conversation_become_its_turns(workspace, imported):
    workspace.write(
        "chat.json",
        """[{"role": "system", "content": "Be kind."},
        {% for turn in _conversation %}{"role": "user", "content": "{{ turn.input }}"},{% endfor %}
        {"role": "user", "content": "{{ question }}"}]""",
    )
    tests = [
        {"vars": {"question": question}, "metadata": {"conversationId": name}}
        for name, question in (("a", 'I am "Ada"'), ("b", "Hi"), ("a", "Who am I?"))
    ]
    result = imported(CONFIG, {"prompts": ["file://chat.json"], "tests": tests})
    assert [len(case.turns) for case in result.chain.cases] == [2, 1]
    assert result.questions == ['I am "Ada"', "Who am I?", "Hi"]
    assert "system message" in result.output


@pytest.mark.parametrize(
    ("assertion", "why"),
    [
        ({"type": "python", "value": "open('ran', 'w')"}, "it runs code"),
        ({"type": "contains", "value": "file://make.py"}, "it runs code"),
        ({"type": "contains", "value": "x", "transform": "output.a"}, "a transform"),
        ({"type": "contains", "value": "{{ range(9) | join }}"}, "is template code"),
        ({"type": "contains", "value": "{{env.HOME}}"}, 'no variable "env.HOME"'),
        ({"type": "contains", "value": "file://../secret.txt"}, "outside the imported"),
        ({"type": "contains", "value": "file://.env"}, "a hidden file"),
        ({"type": "rouge-n", "value": "x"}, "no check means the same"),
        ({"type": "regex", "value": "("}, "not a regular expression"),
        ({"type": "assert-set", "threshold": 0.5, "assert": []}, "only some"),
        ({"$ref": "#/nowhere"}, "refers to nothing"),
    ],
)
def test_what_has_no_counterpart_is_listed_and_never_run(workspace, imported, assertion, why):
    workspace.write("theirs/make.py", "open('ran', 'w')")
    workspace.write("theirs/.env", "KEY=1")
    workspace.write("secret.txt", "hunter2")
    result = imported(f"theirs/{CONFIG}", config(assertion))
    assert why in result.output
    assert why in result.text
    assert result.chain.cases[0].skip == "none of its checks could be imported"
    assert not list(workspace.folder.rglob("ran"))


def test_a_case_that_lost_a_check_is_tagged(imported):
    default = {"assert": [{"type": "contains", "value": "x"}]}
    [case] = imported(CONFIG, config({"type": "javascript"}, defaultTest=default)).chain.cases
    assert (case.skip, case.tags) == (None, ("partly-imported",))


def test_without_a_prompt_the_question_is_not_guessed(imported, capsys):
    with pytest.raises(HarnessError, match="no test that can be imported"):
        imported("t.csv", "language,body,__expected\nFrench,Hello,icontains: bonjour")
    assert "(language, body) with --question" in capsys.readouterr().out
    assert 'the variable "language": it is not sent' in imported("t.csv", question="body").output


def test_a_question_that_is_only_part_of_an_unread_prompt_is_skipped(imported):
    tests = [{"vars": {"input": "Hi", "language": "French"}, "assert": [{"type": "is-json"}]}]
    [case] = imported(CONFIG, {"prompts": ["file://p.js"], "tests": tests}).chain.cases
    assert "prompt could not be read" in case.skip


def test_files_that_refer_to_each_other_are_refused(workspace, imported):
    workspace.write("a.yaml", "[file://a.yaml]")
    with pytest.raises(HarnessError, match="in a circle"):
        imported(CONFIG, "tests: file://a.yaml")


def test_checks_of_an_endpoints_answer_field_are_checks_of_the_chats_answer(imported):
    assertions = [
        {"type": "is-json"},
        {"type": "icontains", "value": "30 days", "transform": "output.answer"},
        {"type": "icontains", "value": "/help", "transform": "JSON.stringify(output.links)"},
        {"type": "latency", "threshold": 2000, "transform": "output.links"},
    ]
    endpoint = {"id": "https", "config": {"transformResponse": "json"}}
    tests = [{"vars": {"question": "q"}, "assert": assertions}]
    result = imported(CONFIG, {"providers": [endpoint], "tests": tests})
    assert result.turns[0].expect.must == {"contains": ["30 days"], "max_seconds": 2}
    assert '"output.answer" is taken to be the answer' in result.output
    assert '"is-json": it is about the endpoint' in result.output
    of_a_model = imported(CONFIG, {"providers": ["openai:gpt"], "tests": tests})
    assert of_a_model.turns[0].expect.must.keys() == {"json_schema", "regex", "max_seconds"}


def test_an_escaped_comma_stays_in_its_tag(imported):
    result = imported("t.csv", 'question,__metadata:tags[],__expected\nq,"a,b\\,c",contains: x')
    assert result.chain.cases[0].tags == ("a", "b,c")
    assert "whole words" in result.output
