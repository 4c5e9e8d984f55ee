"""The schedule and alerts."""
