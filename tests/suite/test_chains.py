import subprocess
import sys
from unittest.mock import Mock

import pytest
import yaml

from harness import HarnessError
from harness.suite import Overrides, load_chain, load_chains

CASE = "cases: [{id: a, question: q, expect: {text: t}}]\n"


def test_an_unknown_check_gives_file_line_and_fix(refusal):
    message = refusal("""
        cases:
          - id: total
            question: What is the total?
            expect:
              must:
                contain: ["4,217"]
        """)
    assert message == 'chain.yaml:6: unknown check "contain". Did you mean "contains"?'


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CASE + "timout: 3", 'chain.yaml:2: unknown key "timout". Did you mean "timeout"?'),
        (CASE + "timeout: 30s", 'chain.yaml:2: "timeout" must be a plain number'),
        (CASE + "target:\n  url: a.test\n  ui: {inptu: x}", '4: unknown key "inptu". Did you mean'),
        (CASE + "ocr: dokcer", 'Did you mean "docker"?'),
        (CASE + "steps: [open, aks]", 'unknown step "aks". Did you mean "ask"?'),
        (CASE + "steps: [open]", "is never asked"),
        (CASE + "steps: [ask, ask]", "may stand once"),
        (CASE + "steps: [ask, script: rm -rf x]", "as a list"),
        (CASE + "steps: [ask, fill: {selector: x}]", '"text" is missing'),
        (CASE + "setup: [ask]", 'belongs in "steps"'),
        (CASE + "dataset: nowhere", "nowhere is no folder"),
        (CASE + "tags: [absent]", 'no case has the tag "absent"'),
        ("name: empty", "has no cases"),
        ("", "has no cases"),
        ("cases: [{question: q, expect: {text: t}}]", 'has no "id"'),
        ("cases: [{id: a, expect: {text: t}}]", 'lacks a "question"'),
        ("cases: [{id: a, question: q}]", "nothing can fail"),
        ("cases: [{id: a, question: q, expect: {should: {contains: x}}}]", "nothing can fail"),
        ("cases: [{id: a, question: q, expect: {must: {contains: []}}}]", '"contains"'),
        ("cases: [{id: a, question: q, expect: {text: ' '}}]", '"text" is empty'),
        ("cases: [{id: a, question: q, expect: {contains: x}}]", 'Put it under "must"'),
        ("cases: [{id: a, question: q, text: t}]", 'belongs under "expect"'),
        ("cases: [{id: a, question: q, attach: x.png, expect: {text: t}}]", 'no file "x.png"'),
        ("cases: [{id: a, question: q, expect: {must: {similarity: 0.5}}}]", 'Add "text"'),
        ("cases: [{id: a, question: q, turns: [{question: r}]}]", "each turn has its own"),
    ],
)
def test_mistakes_name_their_fix(refusal, content, message):
    assert message in refusal(content)


def test_a_doubled_id_names_both_places(refusal):
    case = "  - {id: a, question: q, expect: {text: t}}\n"
    assert 'chain.yaml:3: the case id "a" is also used at chain.yaml:2' in refusal(
        f"cases:\n{case * 2}"
    )


def test_the_problems_of_several_cases_come_at_once(refusal):
    assert len(refusal("cases:\n- {id: a, quest: q}\n- {id: b, expec: q}").splitlines()) == 2


def test_steps_that_assert_are_a_case_by_themselves(load):
    chain = load("steps: [open, ask: Hello, assert: {must: {contains: Hi}}]")
    assert [case.key.case for case in chain.cases] == ["chain"]


def test_a_matrix_multiplies_only_cases_with_images(workspace, load):
    workspace.image("in.png")
    chain = load("""
        target: {url: "http://a.test"}
        matrix: {image_size: [720p, 4k], jpeg_quality: 30, targets: [{name: old}, {url: "http://b.test"}]}
        cases:
          - {id: seen, question: q, attach: in.png, expect: {text: t}}
          - {id: plain, question: q, expect: {text: t}}
        """)
    assert list(chain.targets) == ["old (http://a.test)", "http://b.test"]
    assert [str(case.key) for case in chain.cases] == [
        "seen [720p q30]",
        "seen [4K q30]",
        "plain",
    ] * 2


def test_a_flag_beats_the_environment_then_the_chain_then_the_settings(workspace, monkeypatch):
    workspace.write("harness.yaml", "concurrency: 1\nscoring: {pass_from: 0.8, fail_below: 0.1}")
    path = workspace.write("deep/chain.yaml", CASE)
    assert load_chain(path).settings.concurrency == 1
    workspace.write("deep/chain.yaml", CASE + "concurrency: 2\nscoring: {fail_below: 0.2}")
    settings = load_chain(path).settings
    assert (settings.concurrency, settings.scoring.pass_from, settings.scoring.fail_below) == (
        2,
        0.8,
        0.2,
    )
    monkeypatch.setenv("HARNESS_CONCURRENCY", "3")
    assert load_chain(path).settings.concurrency == 3
    assert load_chain(path, Overrides(settings={"concurrency": 4})).settings.concurrency == 4


def test_the_policy_is_the_nearest_file_in_yaml_or_json(workspace):
    path = workspace.write("deep/chain.yaml", CASE)
    assert load_chain(path).policy.retry_delay == (2, 30, 60)
    workspace.write("retry_policy.yaml", "max_retries: 1\nretry_delay: 5")
    assert load_chain(path).policy.retry_delay == (5,)
    workspace.write("deep/retry_policy.json", {"max_retries": 0})
    assert load_chain(path).policy.max_retries == 0
    workspace.write("deep/retry_policy.json", {"by_cause": {"timeot": {}}})
    with pytest.raises(HarnessError, match=r'retry_policy.json:3: .*Did you mean "timeout"'):
        load_chain(path)


def test_a_target_keeps_its_name_when_its_credentials_change(load, monkeypatch):
    monkeypatch.setenv("CHAT_URL", "https://ada:hunter22@chat.test/app/?model=b&token=t0ps3cret")
    monkeypatch.setenv("TEAM", "blue-team")
    chain = load(CASE + 'target: {url: "${CHAT_URL}", headers: {X-Team: "${TEAM}"}}')
    assert list(chain.targets) == ["https://chat.test/app?model=b"]
    assert (
        chain.secrets.mask("hunter22 t0ps3cret blue-team chat.test") == "*** *** ${TEAM} chat.test"
    )


def test_an_unset_variable_is_noted_with_its_line_unless_the_url_is_given(workspace, load):
    chain = load(CASE + "target:\n  url: ${NOT_SET_ANYWHERE}")
    assert "chain.yaml:3: the environment variable NOT_SET_ANYWHERE" in chain.lacking[0]
    assert not load_chain(chain.file, Overrides(url="localhost:1")).lacking


def test_a_folder_stands_for_its_chains(workspace):
    for name in ("one.yaml", "two.YML"):
        workspace.write(f"chains/{name}", CASE)
    workspace.write("chains/retry_policy.yaml", "max_retries: 0")
    assert [chain.name for chain in load_chains([workspace.folder / "chains"])] == ["one", "two"]
    workspace.write("chains/two.YML", CASE + "name: one")
    with pytest.raises(HarnessError, match='another "name"'):
        load_chains([workspace.folder / "chains"])


def test_the_problems_of_all_parts_of_a_chain_come_at_once(refusal):
    message = refusal("""
        timout: 3
        retries: 2
        target: {url: a.test, brwser: firefox}
        setup: [clik, {fill: {selector: x}}]
        cases:
          - id: a
            quest: q
            expect: {must: {contans: x, max_seconds: slow}}
          - {id: b, question: q}
        """)
    assert [line.split(":")[1] for line in message.splitlines()] == list("123447889")


def test_one_typo_in_many_cases_is_reported_once_and_the_file_is_not_parsed_for_each(
    refusal, monkeypatch
):
    monkeypatch.setattr(yaml, "parse", spy := Mock(wraps=yaml.parse))
    cases = "".join(f"- {{id: c{n}, question: q, expcet: {{text: t}}}}\n" for n in range(1500))
    first, last = refusal(f"cases:\n{cases}").splitlines()
    assert first.startswith('chain.yaml:2: unknown key "expcet". Did you mean "expect"? (Also on')
    assert (last, spy.call_count) == ("Stopped after 1,000 problems. There may be more.", 2)


@pytest.mark.slow
def test_a_chain_loads_where_pyyaml_has_no_c_parser(workspace):
    workspace.write("chain.yaml", CASE + "timout: 3")
    script = (
        "import sys; sys.modules['yaml._yaml'] = None; import yaml, harness\n"
        "assert not hasattr(yaml, 'CSafeLoader')\n"
        "import harness.suite.importing.writing\n"
        "try: harness.check('chain.yaml')\n"
        "except harness.HarnessError as error: print(error)"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert ran.stdout.startswith('chain.yaml:2: unknown key "timout"')


def test_an_unset_variable_is_named_whatever_its_value_must_be(workspace, load, refusal):
    chain = "cases: [{id: a, question: q, expect: {text: a}}]"
    workspace.write("harness.yaml", 'alerts: {urls: ["${NO_SUCH_WEBHOOK}"]}')
    assert "NO_SUCH_WEBHOOK is not set" in load(chain).lacking[0]
    workspace.write("harness.yaml", "concurrency: ${NO_SUCH_NUMBER}")
    assert "NO_SUCH_NUMBER is not set" in refusal(chain)
