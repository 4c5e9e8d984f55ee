"""A real Chainlit chat to try the harness on, and a chain of cases for it."""

from pathlib import Path

from harness.demo.process import DemoError, serve

__all__ = ["CHAIN", "PLANTED", "DemoError", "serve"]

CHAIN = Path(__file__).with_name("chain") / "demo.yaml"

PLANTED = {
    "planted-crash": "flaky",
    "planted-needs-fallback": "degraded",
    "planted-wrong-digits": "failed",
    "planted-invisible": "failed",
    "planted-invented-promise": "failed",
    "planted-wrong-source": "failed",
    "planted-dead-link": "failed",
    "planted-personal-data": "failed",
    "planted-no-confirmation": "failed",
}
"""The status that each of the scripted bot's faults must get. Every other case must pass."""
