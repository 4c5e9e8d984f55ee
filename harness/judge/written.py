"""The answer as the bot wrote it, for checks on its Markdown or its JSON."""

from harness.records.evidence import Evidence


def markdown_source(evidence: Evidence) -> str:
    """Empty for an answer in a browser, where only the rendered text is known."""
    if evidence.source == "browser":
        return ""
    if evidence.document is None:
        return evidence.answer
    return "\n\n".join(part.text for part in evidence.messages if part.kind == "answer")
