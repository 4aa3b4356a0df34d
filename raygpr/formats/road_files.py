"""The files that speak of many surveys: a crew's log, cores, exclusions and centrelines."""

import re
import threading
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from raygpr.core.errors import DataError, SurveyError
from raygpr.core.file import File
from raygpr.core.site import Site
from raygpr.core.storage import Url
from raygpr.core.structure import Withheld
from raygpr.core.survey import Core
from raygpr.formats import line_features
from raygpr.formats.centrelines import read_centrelines
from raygpr.formats.crew_log import CrewLog
from raygpr.formats.files import Folder
from raygpr.formats.identity import digest
from raygpr.formats.listing import file_at, folder_of
from raygpr.formats.road_tables import OnRoad, RoadTable, read_cores, read_exclusions
from raygpr.formats.routes import Routes
from raygpr.formats.tables import TABLE_SUFFIXES

_NAMES = {
    "log": (r"((crew|survey|field)'?s?[ _-]?)?log", TABLE_SUFFIXES),
    "cores": (r"cores|core[ _-]?list", TABLE_SUFFIXES),
    "exclusions": (r"exclusions|excluded?", TABLE_SUFFIXES),
    "centrelines": (r"cent(re|er)[ _-]?lines?", line_features.SUFFIXES),
}


@dataclass(frozen=True)
class RoadFiles:
    """Each replaces the file of that name in the surveys' folders. docs/roads.md describes them."""

    log: Url | None = None
    cores: Url | None = None
    exclusions: Url | None = None
    centrelines: Url | None = None


def road_file_kind(file: File) -> str | None:
    for kind, (name, suffixes) in _NAMES.items():
        if file.suffix in suffixes and re.fullmatch(name, file.stem):
            return kind
    return None


@dataclass(frozen=True)
class Road:
    """What those files say that may bear on one source."""

    cores: tuple[OnRoad[Core], ...] = ()
    exclusions: tuple[OnRoad[Withheld], ...] = ()
    # A digest of the centrelines. They are parsed only if a survey needs them.
    centrelines: str = ""
    routes: Callable[[], Routes] | None = field(default=None, repr=False)
    # The files that these came from, by kind.
    files: Mapping[str, tuple[File, ...]] = field(default_factory=dict, repr=False, compare=False)


class Shelf:
    """Reads each road file once. It applies to its folder and those below, up to a nearer one."""

    def __init__(self, given: RoadFiles) -> None:
        self._found: dict[tuple[str, str], list[tuple[File, ...]]] = {}
        self._read: dict[object, Any] = {}
        self._lock = threading.RLock()
        files = {kind: file_at(url) for kind, url in vars(given).items() if url}
        self._given = {kind: _with_parts(file, folder_of(file)) for kind, file in files.items()}
        # A fault in one of these concerns every survey, so it ends the run.
        if (log := self.log("")) and not log.is_log:
            raise DataError(
                f"{log.url}: it is no log; give it a column called file, and one such as route"
            )
        if routes := self.road("", Site(), "").routes:
            routes()

    def add(self, folders: Iterable[Folder]) -> None:
        for folder in folders:
            for file in folder.files:
                if kind := road_file_kind(file):
                    found = self._found.setdefault((kind, folder.url), [])
                    if (parts := _with_parts(file, folder)) not in found:
                        found.append(parts)

    def logs(self) -> list[CrewLog]:
        return [one for one in self._read.values() if isinstance(one, CrewLog)]

    def list_warnings(self) -> list[str]:
        """Return the warnings of the tables that have been read."""
        tables = (table for table in self._read.values() if isinstance(table, CrewLog | RoadTable))
        return sorted(message for table in tables for message in table.warnings)

    def get_given_kinds(self) -> set[str]:
        """Return the kinds of road file that were given by flag."""
        return set(self._given)

    def log(self, folder_url: str) -> CrewLog | None:
        files = self._nearest("log", folder_url)
        return self._once(CrewLog, files[0]) if files else None

    def road(
        self,
        folder_url: str,
        site: Site,
        url: str,
        fallbacks: Mapping[str, tuple[File, ...]] = {},
    ) -> Road:
        """`fallbacks` holds the files, by kind, to use where the directory has none."""
        files = {
            kind: found
            for kind in ("cores", "exclusions", "centrelines")
            if (found := self._nearest(kind, folder_url) or fallbacks.get(kind))
        }
        rows: dict[str, Any] = {
            kind: tuple(
                row
                for row in self._on_route(read, files[kind][0], site.route)
                if row.may_apply(site, url)
            )
            for kind, read in (("cores", read_cores), ("exclusions", read_exclusions))
            if kind in files
        }
        if not (lines := files.get("centrelines")):
            return Road(**rows, files=files)
        return Road(
            **rows,
            centrelines=self._once(_content, lines),
            routes=lambda: self._once(_routes, lines),
            files=files,
        )

    def _on_route(
        self, read: Callable[[File], RoadTable], file: File, route: str | None
    ) -> list[OnRoad]:
        """A network's thousands of bridges are sifted once for each route, not each survey."""
        if (key := (read, file, route)) not in self._read:
            rows, site = self._once(read, file).rows, Site(route=route)
            self._read[key] = [row for row in rows if replace(row, survey=()).may_apply(site, "")]
        return self._read[key]

    def _nearest(self, kind: str, url: str) -> tuple[File, ...]:
        if kind in self._given:
            return self._given[kind]
        while url and (kind, url) not in self._found:
            url = url.rpartition("/")[0]
        first, *others = self._found.get((kind, url), [()])
        if others:
            raise DataError(f"{first[0].url}: {others[0][0].name} lies beside it; keep one of them")
        return first

    def _once(self, read: Callable[[Any], Any], files: object) -> Any:
        with self._lock:
            if (read, files) not in self._read:
                try:
                    self._read[read, files] = read(files)
                except (DataError, SurveyError) as error:
                    self._read[read, files] = DataError(str(error))
        if isinstance(found := self._read[read, files], DataError):
            raise DataError(*found.args)
        return found


def _with_parts(file: File, folder: Folder) -> tuple[File, ...]:
    ends = line_features.SHAPEFILE_PARTS if file.suffix == ".shp" else ()
    return file, *filter(None, (folder.get(file.stem + end) for end in ends))


def _content(files: tuple[File, ...]) -> str:
    """So that a new copy of the same centrelines does not score a network again."""
    return digest(*(file.read(0, line_features.MAX_BYTES) for file in files))


def _routes(files: tuple[File, ...]) -> Routes:
    return Routes(files[0].url, read_centrelines(files))
