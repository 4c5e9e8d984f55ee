"""Kept until `harness record` no longer uses it."""

from contextlib import nullcontext

RunLoop = nullcontext
