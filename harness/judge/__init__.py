"""From evidence and an expectation to a verdict. Imports nothing, so that checks load quickly."""
