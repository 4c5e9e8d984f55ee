"""The built-in checks, by the names that users write. Each is imported on first use."""

BUILT_IN = {
    "contains": "harness.judge.checks.contains:contains",
    "not_contains": "harness.judge.checks.contains:not_contains",
    "equals": "harness.judge.checks.equals:equals",
    "regex": "harness.judge.checks.regex:regex",
    "ocr_contains": "harness.judge.checks.contains:ocr_contains",
    "number": "harness.judge.checks.number:number",
    "json_schema": "harness.judge.checks.json_schema:json_schema",
    "json_template": "harness.judge.checks.json_template:json_template",
    "json_values": "harness.judge.checks.json_values:json_values",
    "similarity": "harness.judge.checks.similarity:similarity",
    "language": "harness.judge.checks.language:language",
    "tools": "harness.judge.checks.tools:tools",
    "no_tools": "harness.judge.checks.tools:no_tools",
    "max_tool_calls": "harness.judge.checks.tools:max_tool_calls",
    "max_seconds": "harness.judge.checks.limits:max_seconds",
    "max_first_token_seconds": "harness.judge.checks.limits:max_first_token_seconds",
    "max_tokens": "harness.judge.checks.limits:max_tokens",
    "rubric": "harness.judge.checks.rubric:rubric",
}
