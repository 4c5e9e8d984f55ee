"""Frozen, serialisable records, and the seams between the other packages."""
