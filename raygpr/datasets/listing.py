"""The files of a data folder, and what their paths say."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import PurePosixPath

from raygpr.core.errors import DataError
from raygpr.core.storage import Url, absolute, each, locate, storage_errors
from raygpr.datasets.items import Faults
from raygpr.formats.listing import files_under, get_entry, natural

MAX_FILES = 1_000_000
_SPLIT = re.compile(
    r"(?:[a-z]+[_-])?(?:(?P<train>train(?:ing)?)|(?P<val>val(?:id(?:ation)?)?|dev)"
    r"|(?P<test>test(?:ing)?))(?:[_ -]?(?:set|data|images|\d{4}))?"
)
_TRAINVAL = re.compile(r"train[_-]?val(?:id)?")
# Folders that part images from their labels, and say nothing else.
_SIDES = re.compile(r"(?:jpeg)?images?|imgs?|labels?|annotations?|anns?|xmls?")


def split_named(name: str) -> str | None:
    found = _SPLIT.fullmatch(_TRAINVAL.sub("train", name.strip().casefold()))
    return found and found.lastgroup


def parse_split(stem: str) -> str | None:
    """Return the one split that the words of a file name give: train, val, test or trainval."""
    stem = stem.casefold()
    splits = set(filter(None, map(split_named, re.split(r"[ ._-]", _TRAINVAL.sub("train", stem)))))
    if len(splits) != 1:
        return None
    return "trainval" if splits == {"train"} and _TRAINVAL.search(stem) else splits.pop()


def split_of(path: str) -> str | None:
    """The split that a file's folders name."""
    return next(filter(None, map(split_named, reversed(path.split("/")[:-1]))), None)


def read_each[T](read: Callable[[str], T], names: Iterable[str], faults: Faults) -> dict[str, T]:
    """What `read` gives for each name that has no fault."""

    def attempt(name: str) -> tuple[str, Faults, list[T]]:
        own = Faults()
        with own.caught():
            return name, own, [read(name)]
        return name, own, []

    results = {}
    for name, own, result in each(attempt, names):
        faults += own
        results.update(dict.fromkeys([name] * len(result), *result))
    return results


class Listing:
    """Files by their path within the folder, in natural order. Hidden ones are passed over."""

    def __init__(self, url: Url) -> None:
        with storage_errors(url, DataError):
            self.url = absolute(url)
            filesystem, path = locate(url)
            filesystem.invalidate_cache()
            if get_entry(filesystem, path)["type"] != "directory":
                raise DataError(f"{url}: it is a file; give the folder that holds it and the data")
            found = files_under(filesystem, path)
        if len(found) > MAX_FILES:
            raise DataError(f"{url}: it has over {MAX_FILES:,} files; give a smaller folder")
        named = {file.url[len(self.url) :].lstrip("/"): file for file in found}
        self.files = {
            name: named[name]
            for name in sorted(named, key=natural)
            if not re.search(r"(^|/)(\.|__MACOSX/|~\$)", name) and not name.endswith("/")
        }

    def ending(self, *suffixes: str) -> list[str]:
        return [name for name, file in self.files.items() if file.suffix in suffixes]

    def called(self, *names: str) -> list[str]:
        """Files of these names, the shallowest first."""
        found = [path for path, file in self.files.items() if file.name.casefold() in names]
        return sorted(found, key=lambda path: path.count("/"))


class Lookup:
    """Finds the file that another file, or a path written on another machine, refers to."""

    def __init__(self, names: Iterable[str]) -> None:
        self._by_stem = defaultdict(list)
        for name in names:
            self._by_stem[PurePosixPath(name).stem.casefold()].append(name)

    def __call__(self, path: str) -> list[str]:
        """The files with its stem whose folders are most like its own."""
        wanted = PurePosixPath(path.strip().replace("\\", "/").casefold())
        found = self._by_stem.get(wanted.name) or self._by_stem.get(wanted.stem, [])
        if len(found) < 2:
            return found
        likeness = [
            (-len(_folders(name) ^ _folders(str(wanted))), name.casefold().endswith(wanted.name))
            for name in found
        ]
        most = max(likeness)
        return [name for name, one in zip(found, likeness, strict=True) if one == most]

    def find_image(self, path: str, *, where: str, subject: str) -> str:
        """Return the only match of `path`. `where` and `subject` describe it in the error."""
        match self(path):
            case [name]:
                return name
            case [first, second, *_]:
                raise DataError(f"{where}: {first} and {second} both fit {subject}; rename one")
        raise DataError(
            f"{where}: there is no image for {subject}; add the image or remove its labels"
        )


def _folders(path: str) -> set[str]:
    folders = path.casefold().split("/")[:-1]
    return {split_named(name) or name for name in folders if not _SIDES.fullmatch(name)}
