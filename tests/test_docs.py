"""The manual's examples are loaded or run, and its generated parts are current."""

import json
import re
import runpy
import shlex
from functools import cache
from pathlib import Path

import jsonschema
import pytest
import typer.main

from harness.cli import app
from harness.records.base import Bare, replace_all
from harness.records.policy import DEFAULT_POLICY
from harness.suite import load_chain, load_chains
from harness.suite.parsing import parse_yaml
from harness.suite.schemas import schema_text
from tests.targets.api.scripted_endpoint import serving

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
CASE = {"id": "a", "question": "q", "expect": {"must": {"contains": "Hello"}}}


def examples(*titles):
    return list(_examples(titles))


def _examples(titles):
    for page in PAGES:
        text = page.read_text("utf-8")
        for found in re.finditer(r"^```(.+)\n((?s:.*?))^```$", text, re.M):
            if found[1] in titles:
                line = text.count("\n", 0, found.start()) + 1
                yield pytest.param(found[2], id=f"{page.name}:{line}")


@cache
def validator(kind):
    schema = json.loads(schema_text(kind))
    dialect = jsonschema.validators.validator_for(schema)
    dialect.check_schema(schema)
    return dialect(schema)


def fits_schema(text, kind):
    validator(kind).validate(replace_all(parse_yaml(text), Bare, Bare.as_json))


@pytest.fixture
def project(workspace):
    """Has whatever files an example names."""

    def furnish(text):
        for name in re.findall(r"[\w./-]+\.(?:png|jpg)", text):
            workspace.image(name)
        for name in re.findall(r"[\w./-]+\.(?:pem|crt)", text):
            workspace.write(name, "")
        for name in re.findall(r"dataset: ([\w./-]+)", text):
            tags = re.findall(r"\w+", "".join(re.findall(r"^tags: (.*)", text, re.M)))
            workspace.write(f"{name}/one/question.txt", "q")
            workspace.write(f"{name}/one/expectation.json", {"text": "t", "tags": tags})
        workspace.write("chain.yaml", {"cases": [CASE]})
        return workspace

    return furnish


@pytest.mark.parametrize("text", examples("yaml chain"))
def test_a_chain_loads(project, text):
    assert load_chain(project(text).write("chain.yaml", text)).cases
    fits_schema(text, "chain")


@pytest.mark.parametrize("text", examples("yaml expect", "json expect"))
def test_an_expectation_loads(project, text):
    indented = "".join(f"    {line}\n" for line in text.splitlines())
    chain = project(text).write(
        "chain.yaml", f"cases:\n- id: a\n  question: q\n  expect:\n{indented}"
    )
    assert load_chain(chain).cases
    fits_schema(text, "expectation")


@pytest.mark.parametrize("text", examples("yaml harness.yaml"))
def test_settings_load(project, text):
    folder = project(text).write("harness.yaml", text).parent
    assert load_chain(folder / "chain.yaml").settings.model_fields_set
    fits_schema(text, "settings")


@pytest.mark.parametrize("text", examples("yaml retry_policy.yaml"))
def test_the_policy_shown_is_the_default_and_the_shipped_one(project, text):
    folder = project(text).write("retry_policy.yaml", text).parent
    shipped = load_chains([ROOT / "task_chains"])[0].policy
    assert load_chain(folder / "chain.yaml").policy == DEFAULT_POLICY == shipped
    fits_schema(text, "retry_policy")


@pytest.mark.parametrize("text", examples("csv table"))
def test_a_table_loads(workspace, text):
    assert load_chain(workspace.write("cases.csv", text)).cases


@pytest.mark.parametrize("text", examples("python example"))
def test_python_runs(workspace, text):
    with serving() as endpoint:
        target = {"url": endpoint.url, "api": {"model": "m"}}
        workspace.write("chain.yaml", {"target": target, "cases": [CASE]})
        names = runpy.run_path(str(workspace.write("example.py", text)))
    assert names.get("result") or names["max_words"].parse("3") == 3


@pytest.mark.parametrize("text", examples("sh", "bash", "console"))
def test_commands_and_their_options_exist(text):
    for line in re.findall(r"^(?:\$ )?(?:\S*/)?harness (.*)", text, re.M):
        command, words = typer.main.get_command(app), shlex.split(line.rstrip("\\"), comments=True)
        while hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        known = {name for each in command.params for name in (*each.opts, *each.secondary_opts)}
        assert {word for word in words if re.fullmatch(r"--\S+", word)} <= known


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_generated_files_are_current():
    generated = runpy.run_path(str(ROOT / "scripts/generate_reference.py"))["generated"]()
    stale = [path.name for path, text in generated.items() if path.read_text("utf-8") != text]
    assert stale == [], "run: make generated"


def test_the_schema_refuses_what_the_loader_refuses():
    with pytest.raises(jsonschema.ValidationError):
        fits_schema("cases: [{id: a, question: q, expect: {must: {contain: x}}}]", "chain")
