"""Regular expressions that Python and the page scripts share, from `vocabulary.json`."""

import json
from importlib.resources import files

_PATTERNS = json.loads((files("harness.text") / "vocabulary.json").read_text("utf-8"))

REASONING_OPENS: str = _PATTERNS["reasoningOpens"]
REASONING_CLOSES: str = _PATTERNS["reasoningCloses"]
SOURCES_TITLE: str = _PATTERNS["sourcesTitle"]
