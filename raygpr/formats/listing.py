"""List a directory or an object prefix."""

import os
import re
from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any

from fsspec.implementations.local import LocalFileSystem

from raygpr.core.errors import SurveyError
from raygpr.core.file import BrokenLink, File
from raygpr.core.storage import Url, locate, storage_errors
from raygpr.formats.files import Folder

# A removable drive holds deleted files, and system directories that users cannot read.
_SYSTEM_DIRECTORY = re.compile(
    r"/(\$RECYCLE\.BIN|\.Trash(es|-\d+)?|__MACOSX|System Volume Information|lost\+found)/",
    re.IGNORECASE,
)


def file_at(url: Url) -> File:
    with storage_errors(url, SurveyError):
        filesystem, path = locate(url)
        filesystem.invalidate_cache()
        return get_file(filesystem, path, get_entry(filesystem, path))


def get_entry(filesystem: Any, path: str) -> dict[str, Any]:
    """Return fsspec's `info`. A prefix that has a marker object of its own name is a directory."""
    is_local = isinstance(filesystem, LocalFileSystem)
    if is_local and os.path.islink(path) and not os.path.exists(path):
        raise SurveyError(BrokenLink(path, 0).error)
    entry = filesystem.info(path)
    may_be_marker = not is_local and entry["type"] != "directory" and not entry["size"]
    if may_be_marker and any(name.startswith(f"{path}/") for name in filesystem.find(path)):
        return entry | {"type": "directory"}
    return entry


def get_file(filesystem: Any, path: str, entry: dict[str, Any]) -> File:
    """Return the `File` for a result of `get_entry`."""
    real_path = _resolve(path) if isinstance(filesystem, LocalFileSystem) else path
    return File.listed(filesystem, entry | {"name": path}, None if real_path == path else real_path)


def folder_of(file: File) -> Folder:
    with storage_errors(file.url, SurveyError):
        filesystem, path = locate(file.url)
        directory = path.rpartition("/")[0] or "/"
        entries = filesystem.ls(directory, detail=True)
        if isinstance(filesystem, LocalFileSystem):
            files = _iter_local_files(filesystem, entries, _resolve(directory))
        else:
            files = _iter_objects(filesystem, entries)
        return Folder(file.folder_url, _sort_files(files))


def files_under(filesystem: Any, path: str) -> list[File]:
    """List files at any depth. Symbolic links are followed, and each directory is listed once."""
    if isinstance(filesystem, LocalFileSystem):
        return _sort_files(_walk_local(filesystem, path))
    entries = [
        entry
        for name, entry in filesystem.find(path, detail=True).items()
        if not _SYSTEM_DIRECTORY.search(name, len(path))
    ]
    return _sort_files(_iter_objects(filesystem, entries))


def _walk_local(filesystem: Any, root: str) -> Iterator[File]:
    """Visit links last, so that a directory within the tree is listed under its own path."""
    pending, visited = deque([(root, _resolve(root))]), set()
    while pending:
        directory, real_directory = pending.popleft()
        if real_directory in visited:
            continue
        visited.add(real_directory)
        entries = sorted(filesystem.ls(directory, detail=True), key=lambda entry: entry["name"])
        yield from _iter_local_files(filesystem, entries, real_directory)
        for entry in entries:
            path, name = entry["name"], entry["name"].rpartition("/")[2]
            if entry["type"] == "file" or _SYSTEM_DIRECTORY.match(f"/{name}/"):
                continue
            if entry["type"] == "directory":
                pending.appendleft((path, f"{real_directory}/{name}"))
            # A link to one of its own ancestors is a loop, even if that lies above the root.
            elif os.path.isdir(path) and not real_directory.startswith(f"{_resolve(path)}/"):
                pending.append((path, _resolve(path)))


def _iter_local_files(
    filesystem: Any, entries: Iterable[dict[str, Any]], real_directory: str
) -> Iterator[File]:
    for entry in entries:
        path = entry["name"]
        if entry["type"] == "directory":
            continue
        if not entry["islink"]:
            real_path = f"{real_directory}/{path.rpartition('/')[2]}"
            yield File.listed(filesystem, entry, None if real_path == path else real_path)
        elif not os.path.exists(path):
            yield BrokenLink(path, 0)
        elif not os.path.isdir(path):
            yield File.listed(filesystem, entry, _resolve(path))


def _iter_objects(filesystem: Any, entries: list[dict[str, Any]]) -> Iterator[File]:
    """Leave out directory markers, whose key is a prefix with or without its last slash."""
    prefixes = {entry["name"].rpartition("/")[0] for entry in entries}
    for entry in entries:
        is_marker = not entry["size"] and entry["name"].rstrip("/") in prefixes
        if entry["type"] != "directory" and not is_marker:
            yield File.listed(filesystem, entry)


def _resolve(path: str) -> str:
    return os.path.realpath(path).replace(os.sep, "/").rstrip("/")


def _sort_files(files: Iterable[File]) -> list[File]:
    # macOS writes a hidden ._ file beside each file that it copies.
    visible = (file for file in files if not file.name.startswith("._"))
    return sorted(visible, key=lambda file: natural(file.name))


def natural(name: str) -> list[str | int]:
    """Sorts line2 before line10."""
    return [
        int(part) if k % 2 else part
        for k, part in enumerate(re.split(r"([0-9]+)", name.casefold()))
    ]
