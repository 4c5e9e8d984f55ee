"""The built-in steps, by the names that users write. Each is imported on first use."""

BUILT_IN = {
    "open": "harness.runner.steps.page:open_page",
    "ask": "harness.runner.steps.answer:ask",
    "wait_for": "harness.runner.steps.page:wait_for",
    "click": "harness.runner.steps.page:click",
    "fill": "harness.runner.steps.page:fill",
    "press": "harness.runner.steps.page:press",
    "upload": "harness.runner.steps.page:upload",
    "capture": "harness.runner.steps.answer:capture",
    "ocr": "harness.runner.steps.answer:ocr",
    "script": "harness.runner.steps.script:script",
    "assert": "harness.runner.steps.answer:assert_that",
}
