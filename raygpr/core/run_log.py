"""The log of one run, and its display on request. Everything logs under the name `raygpr`."""

import io
import logging
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from raygpr.core.redaction import redact_text

LOGGER = logging.getLogger("raygpr")
# Without a handler, Python would print each error a second time.
LOGGER.addHandler(logging.NullHandler())


class _RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return redact_text(super().format(record))


def _attach_handler(stream: io.TextIOBase) -> logging.Handler:
    handler = logging.StreamHandler(stream)
    formatter = _RedactingFormatter("%(asctime)sZ %(levelname)s %(message)s", "%Y-%m-%dT%H:%M:%S")
    formatter.converter = time.gmtime
    handler.setFormatter(formatter)
    LOGGER.addHandler(handler)
    if not LOGGER.isEnabledFor(logging.INFO):
        LOGGER.setLevel(logging.INFO)
    return handler


@contextmanager
def capture_log() -> Iterator[io.StringIO]:
    handler = _attach_handler(text := io.StringIO())
    try:
        yield text
    finally:
        LOGGER.removeHandler(handler)


def show_log() -> None:
    """Send the log, with tracebacks, to standard error."""
    _attach_handler(sys.stderr)  # type: ignore[arg-type]
