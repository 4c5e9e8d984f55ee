"""Chains, golden cases and policies: from files to validated cases."""

from harness.suite.chains import Overrides, load_chain
from harness.suite.discovery import load_chains
from harness.suite.settings import load_settings

__all__ = ["Overrides", "load_chain", "load_chains", "load_settings"]
