"""The harness against a hand-written pytest suite, on the same cases."""
