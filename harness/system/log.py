"""Keeping secrets out of the log, whichever handler a program has given it."""

import logging
from collections.abc import Callable
from functools import cache
from typing import Any

_masks: dict[object, Callable[[str], str]] = {}


def mask_in_log(key: object, mask: Callable[[str], str]) -> None:
    """Pass every later message of our loggers through `mask`. It replaces one of the same key."""
    _install_record_factory()
    _masks[key] = mask


@cache
def _install_record_factory() -> None:
    """A filter on the `harness` logger would not see the records of the loggers below it."""
    make_record = logging.getLogRecordFactory()

    def make_masked_record(*arguments: Any, **options: Any) -> logging.LogRecord:
        record = make_record(*arguments, **options)
        if (record.name or "").startswith("harness."):
            message = record.getMessage()
            for mask in list(_masks.values()):
                message = mask(message)
            record.msg, record.args = message, ()
        return record

    logging.setLogRecordFactory(make_masked_record)
