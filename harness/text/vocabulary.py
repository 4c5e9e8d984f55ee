"""Regular expressions that Python and the page scripts share, from `vocabulary.js`."""

import json
from importlib.resources import files

_MODULE = (files("harness.text") / "vocabulary.js").read_text("utf-8")
_PATTERNS = json.loads(_MODULE.partition("export default")[2].strip().removesuffix(";"))

REASONING_OPENS: str = _PATTERNS["reasoningOpens"]
REASONING_CLOSES: str = _PATTERNS["reasoningCloses"]
DOCUMENT_NAME: str = _PATTERNS["documentName"]
SOURCES_TITLE: str = _PATTERNS["sourcesTitle"]
