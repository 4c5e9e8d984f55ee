import json
import random

import pytest
import yaml

from harness.records.errors import HarnessError
from harness.review.editing.data_file import DataFile
from harness.review.editing.reverting import Overwritten, reverted

AWKWARD = [
    "no", "007", "a: b # c", "*star", "- x", "${HOME}", "'\"\\", "two\nlines\r\n",
    "\x1b[2J\x00\x7f", "\x85\u2028\ufeff", "发票 😀", "\U000e0001", "{[", "!!python/object", "---",
]  # fmt: skip


def edited(tmp_path, before, change, name="chain.yaml"):
    path = tmp_path / name
    path.write_bytes(before if isinstance(before, bytes) else before.encode())
    file = DataFile(path)
    change(file.data)
    return file.content() if isinstance(before, bytes) else file.content().decode()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "e:\n    id: 007  # 注\n\n# next\nz: no\n",
            'e:\n    id: 007  # 注\n    a:\n      - "x"\n\n# next\nz: no\n',
        ),
        ("e:\n  a:\n  - old # why\nz: 1", 'e:\n  a:\n  - old # why\n  - "x"\nz: 1'),
        ("e: {a: [old], z: 1} # c\n", 'e: {a: [old, "x"], z: 1} # c\n'),
        ("e: {a: []}\n", 'e: {a: ["x"]}\n'),
        ("e:\n  a: # none yet\n", 'e:\n  a: ["x"] # none yet\n'),
        ("e: {\n  z: 1  # c\n}\n", 'e: {\n  z: 1,  # c\n  a: ["x"]\n}\n'),
        (
            "e:\r\n  z: |\r\n    t\r\n\r\ny: 1\r\n",
            'e:\r\n  z: |\r\n    t\r\n  a:\r\n    - "x"\r\n\r\ny: 1\r\n',
        ),
        ("d: &d {z: 1}\ne: *d\n", 'd: &d {z: 1}\ne: {z: 1, a: ["x"]}\n'),
        (
            "d: &d {a: [o]}\ne:\n  <<: *d\n",
            'd: &d {a: [o]}\ne:\n  <<: *d\n  a:\n    - "o"\n    - "x"\n',
        ),
        ("# only a comment", '# only a comment\ne:\n  a:\n    - "x"\n'),
    ],
)
def test_adding_touches_nothing_else(tmp_path, before, after):
    def add(data):
        entry = data.setdefault("e", {})
        entry["a"] = [*(entry.get("a") or []), "x"]

    assert edited(tmp_path, before, add) == after


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("c:\n- id: a\n  # about\n  draft: true\n  q: b\n", "c:\n- id: a\n  # about\n  q: b\n"),
        ("c:\n- draft: true\n  # about\n  id: a\n", "c:\n- # about\n  id: a\n"),
        ("c: [{draft: true, id: a}]", "c: [{id: a}]"),
        ("c: [{id: a, draft: true}]", "c: [{id: a}]"),
    ],
)
def test_removing_keeps_the_comments_around(tmp_path, before, after):
    assert edited(tmp_path, before, lambda data: data["c"][0].pop("draft")) == after


def test_json_keeps_its_tabs_numbers_and_escapes(tmp_path):
    before = '{\r\n\t"text": "\\ud83d\\ude00\\/",\r\n\t"must": {"max_seconds": 1.50}\r\n}'
    after = edited(tmp_path, before, lambda data: data.update(image="g.png"), "expectation.json")
    assert after == before.replace("1.50}", '1.50},\r\n\t"image": "g.png"')


@pytest.mark.parametrize(
    ("codec", "bom"),
    [("utf-8", "\ufeff"), ("gbk", ""), ("utf-16-le", "\ufeff"), ("utf-16-be", "\ufeff")],
)
def test_the_encoding_stays(tmp_path, codec, bom):
    before = f"{bom}# 这是发票的测试用例\r\ntext: 总额是四千元\r\n"
    after = edited(tmp_path, before.encode(codec), lambda data: data.update(text="总额是五千元"))
    assert after == before.replace("总额是四千元", '"总额是五千元"').encode(codec)


def test_text_that_the_encoding_lacks_is_escaped(tmp_path):
    before = "# Le café coûte très cher à Paris\ntext: x\n".encode("cp1252")
    after = edited(tmp_path, before, lambda data: data.update(text="五😀"))
    assert after == before.replace(b"text: x", b'text: "\\u4e94\\U0001f600"')


def test_an_edit_that_would_reach_other_cases_is_refused(tmp_path):
    with pytest.raises(HarnessError, match="anchor"):
        edited(tmp_path, "a: &same {text: x}\nb: *same\n", lambda data: data["a"].update(text="y"))


def random_value(chance, depth):
    if depth == 0 or chance.random() < 0.3:
        return chance.choice(AWKWARD)
    if chance.random() < 0.4:
        return [random_value(chance, depth - 1) for _ in range(chance.randrange(4))]
    return random_mapping(chance, depth)


def random_mapping(chance, depth):
    return {
        key: random_value(chance, depth - 1) for key in chance.sample("abcde", chance.randrange(5))
    }


def mutated(chance, value):
    if chance.random() < 0.1:
        return random_value(chance, 2)
    if isinstance(value, list):
        kept = value[: chance.choice([1, 9, 9])]
        return [mutated(chance, item) for item in kept] + chance.sample(
            AWKWARD, chance.randrange(2)
        )
    if isinstance(value, dict):
        kept = {key: mutated(chance, item) for key, item in value.items() if chance.random() < 0.8}
        return random_mapping(chance, 1) | kept if chance.random() < 0.4 else kept
    return value


@pytest.mark.parametrize(
    ("name", "dump", "load"),
    [
        ("a.json", lambda data: json.dumps(data, indent=2), json.loads),
        ("a.json", lambda data: json.dumps(data, ensure_ascii=False), json.loads),
        ("a.yaml", yaml.safe_dump, yaml.safe_load),
        ("a.yaml", lambda data: yaml.safe_dump(data, default_flow_style=True), yaml.safe_load),
        ("a.yaml", lambda d: yaml.safe_dump(d, default_flow_style=None, indent=4), yaml.safe_load),
    ],
)
def test_any_change_is_read_back_by_another_parser(tmp_path, name, dump, load):
    chance = random.Random(1)
    for _ in range(150):
        old = {"root": random_mapping(chance, 3)}
        new = {"root": mutated(chance, old["root"])}
        assert (
            load(edited(tmp_path, dump(old), lambda data, new=new: data.update(new), name)) == new
        )


def test_reverting_keeps_later_changes_elsewhere_and_refuses_overlaps():
    before = {"cases": [{"id": "a"}, {"id": "b"}]}
    after = {"cases": [{"id": "a", "text": "x"}, {"id": "b"}]}
    later = {"cases": [{"id": "a", "text": "x"}, {"id": "b", "text": "y"}, {"id": "c"}]}
    assert reverted(later, before, after)["cases"] == [{"id": "a"}, *later["cases"][1:]]
    for cases in ([{"id": "a", "text": "z"}, {"id": "b"}], [{"id": "b", "text": "x"}, {"id": "a"}]):
        with pytest.raises(Overwritten):
            reverted({"cases": cases}, before, after)
