"""Steps that get an answer and say what is expected of it.

OCR and judging run once the page is free, so that they never delay the next question.
"""

from harness.records.base import Text
from harness.records.expectation import Expectation
from harness.records.steps import Scene, Step


async def _assert(expectation: Expectation | None, scene: Scene) -> None:
    if expectation is None:
        await scene.capture(None)
    scene.add_assertion(expectation)


ask = Step(Text | None, lambda question, scene: scene.ask(question))
capture = Step(Text | None, lambda selector, scene: scene.capture(selector))
ocr = Step(None, lambda _, scene: scene.capture(None))
assert_that = Step(Expectation | None, _assert)
