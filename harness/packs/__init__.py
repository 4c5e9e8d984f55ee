"""The golden dataset: its shipped cases, and the seeded generator that made them."""

from harness.packs.copying import copy_pack

__all__ = ["copy_pack"]
