"""The built-in checks, each an entry point in `harness.checks`."""
