"""A model behind an OpenAI-compatible endpoint, asked with no browser."""

from harness.targets.api.target import ApiTarget

__all__ = ["ApiTarget"]
