"""Changing the files that users wrote, and nothing in them but what was decided."""
