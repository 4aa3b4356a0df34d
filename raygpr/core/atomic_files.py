"""Write a local file so that readers see all of it or none, and leave no temporary file."""

import os
import re
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import BinaryIO

# Each write renews a temporary file's modification time, so an older one has no running writer.
_STALE_AFTER_S = 3600
_TEMPORARY_NAME = re.compile(r"\.[0-9a-f]{32}\.part")


@contextmanager
def open_atomic(path: str) -> Iterator[BinaryIO]:
    """Yield a temporary file, which replaces `path` on success and is removed on failure."""
    directory = os.path.dirname(path)
    os.makedirs(directory, exist_ok=True)
    _remove_stale_files(directory, int(time.time() // _STALE_AFTER_S))
    # Readers of a Parquet directory skip hidden files.
    temporary_path = f"{directory}/.{uuid.uuid4().hex}.part"
    try:
        with open(temporary_path, "wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        os.replace(temporary_path, path)
    except BaseException:
        with suppress(OSError):
            os.remove(temporary_path)
        raise


@lru_cache(maxsize=1024)
def _remove_stale_files(directory: str, period_index: int) -> None:
    """Remove what killed processes left. The cache limits this to one listing in each period."""
    with suppress(OSError):
        for name in filter(_TEMPORARY_NAME.fullmatch, os.listdir(directory)):
            with suppress(OSError):
                if time.time() - os.path.getmtime(f"{directory}/{name}") > _STALE_AFTER_S:
                    os.remove(f"{directory}/{name}")
