"""Files by URL, local or remote, through fsspec."""

import errno
import mimetypes
import os
import random
import re
import shutil
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, BinaryIO

import fsspec
from fsspec.implementations.local import LocalFileSystem

from raygpr.core.atomic_files import open_atomic
from raygpr.core.errors import OutageError, RaygprError, UsageError
from raygpr.core.redaction import redact_text, redact_url

Url = str | os.PathLike[str]
N_REQUESTS_AT_ONCE = 16
# How long a store that has answered before is waited for, after its client's own retries.
PATIENCE_S = 60.0
# botocore's classes are matched by name, so that reading a disk does not import it.
_UNREACHABLE = {"ConnectionError", "HTTPClientError", "ClientPayloadError", "TimeoutError"}
_S3_BUSY = {errno.EBUSY, errno.ETIMEDOUT, getattr(errno, "EREMOTEIO", errno.EBUSY)}
# The package that implements each supported URL scheme.
_SCHEME_PACKAGES = {
    **dict.fromkeys(("file", "local", "memory"), "fsspec"),
    **dict.fromkeys(("s3", "s3a"), "s3fs"),
    **dict.fromkeys(("gs", "gcs"), "gcsfs"),
    **dict.fromkeys(("az", "abfs", "abfss"), "adlfs"),
}
# A single letter is a Windows drive. `cache::s3://` is fsspec's syntax for a filesystem chain.
_SCHEME = re.compile(r"([a-z][\w+.-]+(?:::[\w+.-]+)*)://", re.IGNORECASE)
# Python's own table, which unlike the module's functions ignores the machine's configuration.
_CONTENT_TYPES = mimetypes.MimeTypes().types_map[True] | {
    ".geojson": "application/geo+json",
    ".gpkg": "application/geopackage+sqlite3",
    ".kml": "application/vnd.google-earth.kml+xml",
    ".kmz": "application/vnd.google-earth.kmz",
    ".parquet": "application/vnd.apache.parquet",
}


class UnsupportedUrlError(UsageError):
    """A URL's scheme is not supported or its package is not installed, or it has credentials."""


@contextmanager
def storage_errors(url: Url, error_type: type[RaygprError]) -> Iterator[None]:
    """Report a store's failure as one line. Each store's client has exception types of its own."""
    try:
        yield
    except UnsupportedUrlError as error:
        raise error_type(str(error)) from error
    except RaygprError:
        raise
    except Exception as error:
        raise error_type(f"{redact_url(url)}: {redact_text(_explained(url, error))}") from error


def _explained(url: Url, error: Exception) -> str:
    cause = " ".join(str(getattr(error, "strerror", None) or error).split()).rstrip(".")
    on_s3 = str(url).startswith("s3")
    if isinstance(error, FileNotFoundError):
        if on_s3 and (_get_s3_error_code(error) == "NoSuchBucket" or not _has_bucket(url)):
            return "no such bucket; check its name, and AWS_ENDPOINT_URL"
        return "no such file or folder; check the path"
    if on_s3 and (isinstance(error, PermissionError) or "Credential" in type(error).__name__):
        return f"access is refused ({cause}); check your AWS credentials, and what they may do here"
    if _is_unreachable(error):
        return f"the store does not answer ({cause}); check its address and the network"
    if getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT):
        return f"{cause}; free some space, and run the same command again"
    return f"{cause}; check the path and your access to it"


def _get_s3_error_code(error: Exception) -> str | None:
    """s3fs raises an OSError whose cause is botocore's ClientError."""
    return getattr(error.__cause__, "response", {}).get("Error", {}).get("Code")


def _has_bucket(url: Url) -> bool:
    filesystem, path = locate(url)
    try:
        filesystem.call_s3("head_bucket", Bucket=path.partition("/")[0])
    except Exception as error:
        return not isinstance(error, FileNotFoundError)
    return True


def _is_unreachable(error: Exception) -> bool:
    return any(kind.__name__ in _UNREACHABLE for kind in type(error).__mro__)


def patiently[R](url: Url, request: Callable[[], R]) -> R:
    """Try again, with back-off, while the store is throttling or out of reach.

    The first request to a store does not use this, so that a wrong address is reported at once.
    """
    deadline_s, wait_s = time.monotonic() + PATIENCE_S, 0.5
    while True:
        try:
            return request()
        except Exception as error:
            if not _is_unreachable(error) and getattr(error, "errno", None) not in _S3_BUSY:
                raise
            if time.monotonic() > deadline_s:
                if not _is_unreachable(error):
                    raise
                raise OutageError(
                    f"{url}: the store has not answered for {PATIENCE_S:g} s; "
                    "run the same command again when it is back, and finished surveys are kept"
                ) from error
        time.sleep(wait_s * random.uniform(0.5, 1))
        wait_s = min(2 * wait_s, 8)


def each[T, R](request: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
    """`map`, on threads that hide a store's latency."""
    with ThreadPoolExecutor(N_REQUESTS_AT_ONCE) as pool:
        yield from pool.map(request, items)


def is_remote(url: str) -> bool:
    """Of a URL that `absolute` gave."""
    return "://" in url


def locate(url: Url) -> tuple[Any, str]:
    """Return the filesystem and the path within it, with `/` as the separator on any platform."""
    # fsspec.url_to_fs would split a name that contains `::` into a filesystem chain.
    text, scheme = os.fspath(url), "file"
    if match := _SCHEME.match(text):
        scheme = match[1].lower()
        text = scheme + text[len(scheme) :]
    filesystem_class = _get_filesystem_class(redacted_url := redact_url(url), scheme)
    if redacted_url != os.fspath(url):
        raise UnsupportedUrlError(
            f"{redacted_url}: a URL with a user, password or signed query is refused, because URLs "
            "are stored in results; remove that part, and set the store's credentials in the "
            "environment, such as AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY"
        )
    filesystem = filesystem_class(**filesystem_class._get_kwargs_from_urls(text))
    path = filesystem_class._strip_protocol(text)
    if isinstance(filesystem, LocalFileSystem):
        return filesystem, os.path.abspath(path).replace(os.sep, "/")
    return filesystem, path.rstrip("/")


def _get_filesystem_class(url: Url, scheme: str) -> Any:
    if scheme not in _SCHEME_PACKAGES:
        raise UnsupportedUrlError(
            f"{url}: the URL scheme {scheme}:// is not supported; "
            "copy or extract the files to a local directory, s3://, gs:// or az://"
        )
    try:
        return fsspec.get_filesystem_class("abfs" if scheme == "abfss" else scheme)
    except ImportError as error:
        package = _SCHEME_PACKAGES[scheme]
        raise UnsupportedUrlError(
            f"{url}: {scheme}:// needs the package {package}; run pip install {package}"
        ) from error


def to_url(filesystem: Any, path: str) -> str:
    """Return a URL that `locate` resolves to the same file from any working directory."""
    if isinstance(filesystem, LocalFileSystem):
        return path
    # An Azure path has the container but not the host, which names the storage account.
    if account_name := filesystem.storage_options.get("account_name"):
        container, separator, key = path.partition("/")
        path = f"{container}@{account_name}.dfs.core.windows.net{separator}{key}"
    return filesystem.unstrip_protocol(path)


def absolute(url: Url) -> str:
    return to_url(*locate(url))


def exists(url: Url) -> bool:
    """As of now: s3fs would otherwise answer from an earlier listing."""
    filesystem, path = locate(url)
    filesystem.invalidate_cache(path)
    return filesystem.exists(path)


def names_in(url: Url) -> list[str]:
    """What a folder holds as of now, in order. One that does not exist holds nothing."""
    filesystem, path = locate(url)
    filesystem.invalidate_cache(path)
    try:
        return sorted(name.rpartition("/")[2] for name in filesystem.ls(path, detail=False))
    except FileNotFoundError:
        return []


def read_bytes(url: Url, start: int | None = None, stop: int | None = None) -> bytes:
    filesystem, path = locate(url)
    return filesystem.cat_file(path, start=start, end=stop)


def write_bytes(url: Url, content: bytes) -> None:
    """Write a file that readers see whole or not at all."""
    filesystem, path = locate(url)
    if isinstance(filesystem, LocalFileSystem):
        with open_atomic(path) as file:
            file.write(content)
    else:
        filesystem.pipe_file(path, content, **_get_upload_options(filesystem, path))


def write_stream(url: Url, stream: BinaryIO) -> None:
    """Copy `stream` to `url` without holding it in memory."""
    filesystem, path = locate(url)
    with (
        open_atomic(path)
        if isinstance(filesystem, LocalFileSystem)
        else filesystem.open(path, "wb", **_get_upload_options(filesystem, path))
    ) as file:
        shutil.copyfileobj(stream, file, 2**20)


def _get_upload_options(filesystem: Any, path: str) -> dict[str, str]:
    """A browser downloads a page on S3, and does not show it, unless it has a content type."""
    content_type = _CONTENT_TYPES.get(os.path.splitext(path)[1].lower())
    if content_type is None or "s3" not in filesystem.protocol:
        return {}
    return {"ContentType": content_type + "; charset=utf-8" * content_type.startswith("text/")}
