"""Which URLs a client may name. They are judged as text, before anything is opened."""

import os
import re
from collections.abc import Iterable

from raygpr.service.refusal import RefusalError

# fsspec reads these as a chain of filesystems, a version or a home folder.
_UNSAFE = re.compile(r"::|[?#\\\x00-\x1f\ud800-\udfff]|%2[ef]|(^|/)\.\.(/|$)|^~", re.IGNORECASE)


def _plain(url: str) -> str:
    url = url.removeprefix("file://")
    return url.rstrip("/") if "://" in url else os.path.realpath(url)


class Roots:
    def __init__(self, urls: Iterable[str], flag: str) -> None:
        self._roots, self._flag = [_plain(url) for url in urls], flag

    def __call__(self, url: str) -> str:
        """The URL to open. A relative path lies under the first root."""
        if self._roots and not _UNSAFE.search(url):
            is_whole = "://" in url or url.startswith("/")
            if self._holds(whole := _plain(url if is_whole else f"{self._roots[0]}/{url}")):
                return whole
        raise self._refusal()

    def check_links(self, url: str) -> None:
        """A link among a survey's files could lead out of the roots. This lists the folder."""
        if "://" in url:
            return
        is_directory, visited = os.path.isdir(url), set()
        top = url if is_directory else os.path.dirname(url)
        for directory, subdirectories, names in os.walk(top, followlinks=True):
            if (real_directory := os.path.realpath(directory)) in visited:
                subdirectories.clear()
                continue
            visited.add(real_directory)
            names += subdirectories if is_directory else []
            if not all(self._holds(os.path.realpath(f"{directory}/{name}")) for name in names):
                raise self._refusal()
            if not is_directory:
                return

    def hidden(self, text: str) -> str:
        """Without the server's own paths."""
        for root in self._roots:
            text = text if "://" in root else text.replace(f"{root}/", "").replace(root, ".")
        return text

    def _holds(self, url: str) -> bool:
        return any(url == root or url.startswith(f"{root.rstrip('/')}/") for root in self._roots)

    def _refusal(self) -> RefusalError:
        return RefusalError(403, f"it is not under a {self._flag} that the operator has set")
