"""A file as a listing showed it."""

from dataclasses import dataclass, field
from posixpath import splitext
from typing import Any, ClassVar

from raygpr.core.errors import SurveyError
from raygpr.core.fetching import FETCHER
from raygpr.core.storage import is_remote, locate, patiently, read_bytes, storage_errors, to_url

# How far reading runs ahead of the work.
AHEAD_BYTES = 32 * 2**20
# Reading this much is quicker than asking for its parts.
_SPAN_BYTES = 4 * 2**20
_VERSIONS = ("ETag", "etag", "generation", "mtime")


@dataclass(frozen=True, slots=True)
class File:
    url: str
    size: int
    # Changes whenever the content does. None where the store does not tell.
    version: str | None = None
    # The canonical path, if a symbolic link leads to the file.
    real_path: str | None = field(default=None, repr=False, compare=False, kw_only=True)

    @staticmethod
    def listed(filesystem: Any, entry: dict[str, Any], real_path: str | None = None) -> File:
        if entry.get("islink"):  # a listing gives the link's own times
            entry = filesystem.info(entry["name"])
        url = to_url(filesystem, entry["name"])
        version = next((str(entry[name]) for name in _VERSIONS if entry.get(name)), None)
        if not is_remote(url):  # a copy can keep the time of modification, but not this one
            version = f"{version} {entry['created']}"
        return File(url, entry["size"], version, real_path=real_path)

    @property
    def name(self) -> str:
        return self.url.rpartition("/")[2]

    @property
    def folder_url(self) -> str:
        return self.url.rpartition("/")[0]

    @property
    def stem(self) -> str:
        return splitext(self.name)[0].casefold()

    @property
    def suffix(self) -> str:
        return splitext(self.name)[1].casefold()

    @property
    def _is_fetched(self) -> bool:
        return self.version is not None and is_remote(self.url)

    def read(self, start: int = 0, stop: int | None = None) -> bytes:
        with storage_errors(self.url, SurveyError):
            if self._is_fetched:
                stop = self.size if stop is None else min(stop, self.size)
                return FETCHER.read((self.url, self.version), start, stop)
            return read_bytes(self.url, start, stop) if self.size else b""

    def read_each(self, starts: list[int], n_bytes: int) -> bytes:
        """Many small ranges in rising order, joined. They must lie within the file."""
        first, last = starts[0], starts[-1] + n_bytes
        if last - first <= _SPAN_BYTES:
            span = self.read(first, last)
            parts = [span[at - first : at - first + n_bytes] for at in starts]
        elif is_remote(self.url):
            filesystem, path = locate(self.url)
            ranges = [path] * len(starts), starts, [at + n_bytes for at in starts]
            with storage_errors(self.url, SurveyError):
                parts = patiently(
                    self.url, lambda: filesystem.cat_ranges(*ranges, on_error="raise")
                )
        else:  # fsspec would open the file for each
            with storage_errors(self.url, SurveyError), open(self.url, "rb", buffering=0) as file:
                parts = [file.read(n_bytes) for _ in map(file.seek, starts)]
        if len(joined := b"".join(parts)) != len(starts) * n_bytes:
            raise SurveyError(f"{self.url}: it changed while it was being read; score it again")
        return joined

    def expect(self, start: int = 0, stop: int | None = None) -> None:
        """Begin to fetch the first of these bytes, which will soon be read."""
        if self._is_fetched:
            stop = min(self.size if stop is None else stop, self.size, start + AHEAD_BYTES)
            FETCHER.request((self.url, self.version), start, stop)

    def text(self, *, max_bytes: int) -> str:
        if self.size > max_bytes:
            raise SurveyError(
                f"{self.url}: {self.size:,} bytes is over the limit of {max_bytes:,}; "
                "check that it is the right file"
            )
        return self.read().decode("utf-8-sig", errors="replace")

    def check_unchanged(self) -> None:
        """Ranges of two versions would make one survey that never existed."""
        filesystem, path = locate(self.url)
        with storage_errors(self.url, SurveyError):
            filesystem.invalidate_cache(path)
            now = File.listed(filesystem, patiently(self.url, lambda: filesystem.info(path)))
        if (now.size, now.version) != (self.size, self.version):
            raise SurveyError(f"{self.url}: it changed while it was being read; score it again")


@dataclass(frozen=True, slots=True)
class BrokenLink(File):
    """A symbolic link with no target. Reading it raises, so it is never taken for an empty file."""

    CAUSE: ClassVar[str] = "it is a broken symbolic link; restore its target, or remove the link"

    @property
    def error(self) -> str:
        return f"{self.url}: {self.CAUSE}"

    def read(self, start: int = 0, stop: int | None = None) -> bytes:
        raise SurveyError(self.error)


@dataclass(frozen=True, slots=True)
class HeldFile(File):
    """One that came in a request."""

    content: bytes = field(default=b"", repr=False)

    @staticmethod
    def of(name: str, content: bytes) -> HeldFile:
        return HeldFile(name[:200], len(content), None, content)

    def read(self, start: int = 0, stop: int | None = None) -> bytes:
        return self.content[start:stop]
