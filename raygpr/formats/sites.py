"""Each survey's site: survey.toml files from the top down, its row of the log, then the flags."""

from collections.abc import Iterable, Mapping

from raygpr.core.errors import DataError, SurveyError
from raygpr.core.file import File
from raygpr.core.places import NamePattern
from raygpr.core.site import Site
from raygpr.formats.crew_log import CrewLog
from raygpr.formats.files import Folder
from raygpr.formats.identity import hash_listing
from raygpr.formats.images import IMAGE_SUFFIXES
from raygpr.formats.names import DATA_SUFFIXES, INDEX_NAME, shared_stem
from raygpr.formats.road_files import RoadFiles, Shelf
from raygpr.formats.site_file import read_site, site_file

_PARALLEL_LINE_KEYS = ("line_spacing_m", "line_directions", "line_length_m")


class Sites:
    """A survey.toml that was read before, as it is now, is not read again."""

    def __init__(self, given: Site, remembered: Mapping[str, Site], road_files: RoadFiles) -> None:
        self._given, self._remembered = given, remembered
        self.shelf = Shelf(road_files)
        # The searched directories that have a survey.toml, by URL.
        self._directories: dict[str, Folder] = {}
        # For each survey.toml: its site or its error, and the part that subdirectories inherit.
        self._parsed: dict[File, Site | str] = {}
        self._inheritable: dict[str, Site] = {}
        # For each file or folder: its log, and the paths by which that has rows for it.
        self._logged: dict[str, tuple[CrewLog, list[str]]] = {}
        self._unlisted: list[str] = []

    def add_directories(self, directories: Iterable[Folder]) -> None:
        """Register the survey.toml and the road files of searched directories."""
        for directory in directories:
            self.shelf.add([directory])
            if site_file(directory):
                self._directories[directory.url] = directory

    def of(self, folder: Folder, file: File | None = None) -> Site:
        site = self.merge_site_files(folder)
        if (log := self.shelf.log(folder.url)) and log.is_log:
            stems = dict.fromkeys((shared_stem(file), file.stem) if file else ())
            paths = [f"{folder.url}/{stem}" for stem in stems]
            # A folder is often named for its file. A row of that name is the file's alone.
            if not folder.get(*(folder.url.rpartition("/")[2] + end for end in DATA_SUFFIXES)):
                paths.insert(0, folder.url)
            rows = {path: row for path in paths if (row := log.site(path))}
            for row in rows.values():
                site = site.overridden_by(row)
            self._logged[file.url if file else folder.url] = log, list(rows)
        return site.overridden_by(self._given)

    def merge_site_files(self, directory: Folder) -> Site:
        """Merge the survey.toml files in and above `directory`. The nearer one wins each key."""
        site = self.read_site_file(directory)
        for ancestor in self._list_ancestors(directory):
            site = self._get_inheritable(ancestor).overridden_by(site)
        return site

    def read_site_file(self, directory: Folder) -> Site:
        """Return the keys of the directory's own survey.toml."""
        if (file := site_file(directory)) is None:
            return Site()
        if file not in self._parsed:
            remembered = self._remembered.get(hash_listing([file])) if file.version else None
            try:
                self._parsed[file] = remembered or read_site(file)
            except SurveyError as error:
                self._parsed[file] = str(error)
        if isinstance(site := self._parsed[file], str):
            raise SurveyError(site)
        return site

    def to_remember(self, folder: Folder) -> dict[str, Site]:
        """Return the parsed survey.toml files in and above `folder`, by a digest of their state."""
        files = filter(None, map(site_file, (folder, *self._list_ancestors(folder))))
        return {
            hash_listing([file]): site
            for file in files
            if isinstance(site := self._parsed.get(file), Site)
        }

    def _list_ancestors(self, directory: Folder) -> list[Folder]:
        """Return the searched directories above it that have a survey.toml, the nearest first."""
        url, ancestors = directory.url, []
        while url := url.rpartition("/")[0]:
            if url in self._directories:
                ancestors.append(self._directories[url])
        return ancestors

    def _get_inheritable(self, directory: Folder) -> Site:
        """Leave out the keys that join files into a survey, if they describe its own files."""
        if directory.url not in self._inheritable:
            site, keys = self.read_site_file(directory), list[str]()
            if any(file.suffix in DATA_SUFFIXES for file in directory.files):
                keys += _PARALLEL_LINE_KEYS
            if site.image_pattern:
                images = (file.name for file in directory.files if file.suffix in IMAGE_SUFFIXES)
                if directory.get(INDEX_NAME) or any(map(NamePattern(site.image_pattern), images)):
                    keys.append("image_pattern")
            self._inheritable[directory.url] = site.model_copy(update=dict.fromkeys(keys))
        return self._inheritable[directory.url]

    def check(self, url: str) -> None:
        """Raises if a source's row could be another's. Call it after all sites are made."""
        if url in self._logged:
            log, paths = self._logged[url]
            if doubt := next(filter(None, map(log.doubt, paths)), None):
                raise DataError(doubt)
            if not paths and log.unassigned_error:
                raise DataError(log.unassigned_error)
            if not paths:
                self._unlisted.append(f"{url}: it has no row in {log.url}")

    def remarks(self, roots: list[str]) -> list[str]:
        """Rows with no survey matter only if all of the log's folder was searched."""
        lines = self.shelf.list_warnings() + sorted(self._unlisted)
        for log in self.shelf.logs():
            if not log.is_log:
                lines.append(
                    f"{log.url}: it is passed over; a log has columns such as file and route"
                )
            elif any(log.url.startswith(f"{root}/") for root in roots):
                lines += [f"{row.where}: no survey has this name" for row in log.unused()]
        return lines
