"""`harness --verbose`: the log of each choice, on standard error."""

import logging
import re
import sys

from harness.records.secrets import SECRET_NAME
from harness.system.log import mask_in_log
from harness.text.printable import printable

_PARAMETER = re.compile(r"(?<=[?&#])(?P<name>[\w.%-]{1,100})=[^&#\s'\"]+")
_PASSWORD = re.compile(r"(://[^\s/:@]*:)[^\s/]+@")


class _Handler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        # The progress bar replaces sys.stderr while it is shown, so it is looked up each time.
        print(printable(self.format(record)), file=sys.stderr, flush=True)


def start_log() -> None:
    """A run adds the secrets of its chains. Those in addresses are masked for every command."""
    mask_in_log("addresses", _without_credentials)
    handler = _Handler()
    handler.setFormatter(logging.Formatter("%(asctime)s.%(msecs)03d %(name)s: %(message)s", "%X"))
    log = logging.getLogger("harness")
    log.addHandler(handler)
    log.setLevel(logging.DEBUG)


def _without_credentials(text: str) -> str:
    def masked(parameter: re.Match[str]) -> str:
        return f"{parameter['name']}=***" if SECRET_NAME.search(parameter["name"]) else parameter[0]

    return _PASSWORD.sub(r"\1***@", _PARAMETER.sub(masked, text))
