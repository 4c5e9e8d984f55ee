"""The whole dataset for a seed, and the files of each case."""

import json
from dataclasses import dataclass
from random import Random

from pydantic import JsonValue

from harness.packs.author import Author
from harness.packs.recipes import RECIPES
from harness.packs.sample import CaseDesign

SHIPPED_SEED = 0


@dataclass(frozen=True)
class GeneratedCase:
    name: str
    tags: tuple[str, ...]
    sample: CaseDesign

    def files(self) -> dict[str, bytes]:
        return self.text_files() | self._picture_files()

    def text_files(self) -> dict[str, bytes]:
        sample, item = self.sample, self.sample.item
        expect: dict[str, JsonValue] = {"text": item.golden} if item.golden else {}
        if item.must:
            expect["must"] = item.must
        case: dict[str, object] = {"tags": self.tags}
        files = {}
        if sample.earlier:
            lead_in = ({"question": question} for question in sample.earlier)
            case["turns"] = [*lead_in, {"question": item.question, "expect": expect}]
        else:
            case |= expect
            files["question.txt"] = item.question
        if sample.tools:
            case["scripted_tools"] = [tool.model_dump() for tool in sample.tools]
        files["expectation.json"] = json.dumps(case, indent=2, ensure_ascii=False)
        return {name: f"{text}\n".encode() for name, text in files.items()}

    def _picture_files(self) -> dict[str, bytes]:
        files = {}
        for number, draw in enumerate(self.sample.pictures, 1):
            picture = draw(Random(f"{self.name}/{number}"))
            stem = "input" if len(self.sample.pictures) == 1 else f"input_{number}"
            files[f"{stem}.{picture.address.partition('.')[2]}"] = picture.data
        return files


def generate(seed: int) -> list[GeneratedCase]:
    """Other seeds have other names, as the history knows a case by its name."""
    prefix = "" if seed == SHIPPED_SEED else f"seed{seed}_"
    cases: list[GeneratedCase] = []
    for category, recipes in RECIPES.items():
        for place, recipe in enumerate(recipes):
            for index in range(recipe.count):
                author = Author(f"{seed}/{category}/{place}", index)
                sample = recipe.write(author)
                control = ("control",) if sample.control else ()
                tags = (category, recipe.kind, *control, author.language_tag)
                cases.append(GeneratedCase(f"{prefix}case_{len(cases) + 1:03}", tags, sample))
    return cases
