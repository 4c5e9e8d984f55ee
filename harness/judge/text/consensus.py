"""A golden text made of what several answers to one question agree on."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Consensus:
    golden: str
    """Markdown. Empty if the samples have no fact in common."""
    varied: tuple[str, ...]
    """Facts that some samples have and others lack or contradict."""
