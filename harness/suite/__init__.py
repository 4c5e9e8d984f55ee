"""Chains, golden cases and policies: from files to validated cases."""
