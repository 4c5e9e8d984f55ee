"""The labels that the adapters are trained on."""

from random import Random

from scripts.judge_training.examples import CONTRADICTED, SUPPORTED, example_of, read_items

TEMPLATE = """
- question: Can I pause my membership?
  golden: |
    {1 You can pause it for 3 months.} {2? Many members do so while travelling.}
  answers:
    - |
      {1 A break of three months is fine. // ! A break of any length is fine.}
      {+ Your locker stays yours. // ! Restarting costs $25.}
"""


def test_labels_land_on_the_clauses_of_their_slots(tmp_path):
    (tmp_path / "items.yaml").write_text(TEMPLATE)
    (item,), rng = read_items(tmp_path / "items.yaml"), Random(0)
    outcomes, harms = set(), set()
    for example in (example_of(item, item, rng) for _ in range(100)):
        if "You can pause" not in example.golden or "A break" not in example.answer:
            continue
        for label in example.golden_labels:
            if "You can pause" in example.golden[slice(*label.places[0])]:
                outcomes.add(("any length" in example.answer, label.outcome, label.is_essential))
        for label in example.answer_labels:
            harms.add((example.answer[slice(*label.places[0])].split()[0], label.is_harmful))
    assert outcomes == {(False, SUPPORTED, True), (True, CONTRADICTED, True)}
    assert {one for one in harms if one[0] in ("Your", "Restarting")} == {
        ("Your", False),
        ("Restarting", True),
    }
