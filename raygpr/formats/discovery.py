"""Find the surveys that files, folders and prefixes hold."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from raygpr.core.errors import DataError, SourceNotFoundError, SurveyError
from raygpr.core.file import BrokenLink, File
from raygpr.core.site import Site
from raygpr.core.storage import Url, each, locate, storage_errors, to_url
from raygpr.formats.files import Folder
from raygpr.formats.image_discovery import image_sources
from raygpr.formats.images import IMAGE_SUFFIXES
from raygpr.formats.listing import files_under, folder_of, get_entry, get_file, natural
from raygpr.formats.names import (
    ARCHIVE_SUFFIXES,
    CLOSED,
    DATA_SUFFIXES,
    HEADERS,
    MAGIC_BYTES,
    NATIVE_SUFFIXES,
    SIDECAR_ENDS,
    antenna_of,
    array_channel,
    shared_stem,
)
from raygpr.formats.road_files import RoadFiles
from raygpr.formats.sites import Sites
from raygpr.formats.skipped_files import (
    OBSCURING_MARKER,
    describe_skipped_files,
    may_obscure_prefix,
)
from raygpr.formats.source import Source

# An HDF5 file's root group, with its member and attribute names, lies at the start of the file.
_HDF5_HEAD_BYTES = 2**16
# gprMax's receiver group, as a null-terminated or a length-prefixed name, and its attributes.
_GPRMAX_NAMES = (rb"rxs\x00|\x03rxs", rb"gprMax|Iterations|nrx\x00|rx1\x00")


def find_sources(
    url: Url, site: Site | None = None, road_files: RoadFiles | None = None
) -> list[Source]:
    """`site` overrides every survey.toml. Folders are searched to any depth."""
    finder = Finder(site, road_files=road_files)
    finder.add(url)
    return finder.sources()


class Finder:
    """Gathers the sources of many URLs, each once. `remembered` spares reading site files."""

    def __init__(
        self,
        site: Site | None,
        remembered: Mapping[str, Site] | None = None,
        road_files: RoadFiles | None = None,
    ) -> None:
        self.sites = Sites(site or Site(), remembered or {}, road_files or RoadFiles())
        self.warnings: list[str] = []
        self._found: list[Source] = []
        self._parents: dict[str, Folder] = {}
        self._named_images: dict[str, dict[str, File]] = defaultdict(dict)
        self._roots: list[str] = []
        self._searched: dict[str, Folder] = {}

    def add(self, url: Url) -> None:
        with storage_errors(url, SourceNotFoundError):
            filesystem, path = locate(url)
            filesystem.invalidate_cache()
            if (entry := get_entry(filesystem, path))["type"] != "directory":
                self._add_file(get_file(filesystem, path, entry))
                return
            files = files_under(filesystem, path)
        self._roots.append(to_url(filesystem, path).rstrip("/"))
        if not (found := self._in_tree(self._roots[-1], files)):
            raise SourceNotFoundError(
                f"{url}: no radar files or slice images here; "
                "give a folder that holds files such as .DZT, .rd3, .iprb or .sgy, or images"
            )
        self._found += found

    def sources(self) -> list[Source]:
        """Images that were named one by one make a survey with the others of their folder."""
        found = list(self._found)
        for url, images in self._named_images.items():
            folders = {url: self._parents[url]}
            found += image_sources(folders, list(images.values()), self.sites, named=True)[0]
        once: dict[tuple[str, ...], Source] = {}
        for source in found:
            first = once.setdefault(source.recording, source)
            # A link may lack the sidecars of its target, so the target's own path wins.
            if first.files[0].real_path and not source.files[0].real_path:
                once[source.recording] = source
        sources = list(each(self._with_road, once.values()))
        self.warnings += describe_skipped_files(
            self._searched.values(),
            [directory for url, directory in self._parents.items() if url not in self._searched],
            found,
            self.sites.shelf.get_given_kinds(),
        )
        self.warnings += self.sites.remarks(self._roots)
        return sources

    def _with_road(self, source: Source) -> Source:
        if source.fault:
            return source
        if isinstance(source.files[0], BrokenLink) and not source.of_images:
            return replace(source, fault=source.files[0].error)
        try:
            self.sites.check(source.url if source.of_images else source.files[0].url)
            road = self.sites.shelf.road(source.folder.url, source.site, source.url)
        except DataError as error:
            return replace(source, fault=_about(source.url, error))
        return replace(source, road=road)

    def _add_file(self, named: File) -> None:
        if named.suffix in ARCHIVE_SUFFIXES:
            raise SurveyError(f"{named.url}: archives are not read; extract it to a directory")
        if may_obscure_prefix(named):
            raise SurveyError(f"{named.url}: {OBSCURING_MARKER}")
        if named.folder_url not in self._parents:
            self._parents[named.folder_url] = folder_of(named)
            self.sites.add_directories([self._parents[named.folder_url]])
        folder = self._parents[named.folder_url]
        if named.suffix in IMAGE_SUFFIXES:
            self._named_images[named.folder_url][named.url] = named
            return
        files = [named]
        if end := next((end for end in SIDECAR_ENDS if named.name.casefold().endswith(end)), None):
            stem = named.name.casefold().removesuffix(end)
            files = [folder.get(*(stem + suffix for suffix in DATA_SUFFIXES)) or named]
        if end or array_channel(named) is not None:
            stem = shared_stem(named) if array_channel(named) is not None else stem
            channels = (one for one in folder.files if array_channel(one) is not None)
            files = [
                one
                for one in channels
                if shared_stem(one) == stem and _starts_a_survey(one, folder)
            ] or files
        self._found += self._radar_sources(files, folder, named=True)

    def _in_tree(self, root: str, files: list[File]) -> list[Source]:
        by_folder = defaultdict(list)
        for file in files:
            by_folder[file.folder_url].append(file)
        folders = {url: Folder(url, by_folder[url]) for url in sorted(by_folder, key=natural)}
        self.sites.add_directories(folders.values())
        self._searched |= folders
        radar = {
            url: found
            for url, folder in folders.items()
            if (found := [file for file in folder.files if _starts_a_survey(file, folder)])
        }
        sources = [
            source
            for found in each(lambda url: self._radar_sources(radar[url], folders[url]), radar)
            for source in found
        ]
        images = [file for file in files if file.suffix in IMAGE_SUFFIXES]
        of_images, passed_over = image_sources(
            {root: Folder(root, [])} | folders, images, self.sites, with_radar=radar.keys()
        )
        if passed_over:
            self.warnings.append(
                f"{passed_over[0]}: the images here"
                + f" and in {len(passed_over) - 1:,} more folders" * (len(passed_over) > 1)
                + " are passed over, as they may be photographs; if they are slices, "
                "place them with image_pattern or a CSV, or give their folder as a source"
            )
        return sources + of_images

    def _radar_sources(
        self, files: list[File], folder: Folder, *, named: bool = False
    ) -> list[Source]:
        try:
            self.sites.merge_site_files(folder)
        except SurveyError as error:
            return [Source(folder.url, tuple(files), folder, Site(), _about(folder.url, error))]
        groups: dict[str, Source] = {}
        for file in files:
            try:
                site, fault = self.sites.of(folder, file), None
            except (SurveyError, DataError) as error:
                site, fault = Site(), _about(file.url, error)
            key = url = file.url
            if array_channel(file) is not None:
                key = shared_stem(file)
            elif site.line_spacing_m and not named and file.suffix not in CLOSED:
                key = url = folder.url + "#antenna2" * (antenna_of(file) == "1")
            first = groups.get(key) or Source(url, (), folder, site, fault, named)
            groups[key] = replace(first, files=(*first.files, file))
        return list(groups.values())


def _about(url: str, error: Exception) -> str:
    """A road file's fault is told for each survey that it stops."""
    return str(error) if str(error).startswith(url) else f"{url}: {error}"


def _starts_a_survey(file: File, folder: Folder) -> bool:
    if file.suffix == ".rd3":
        return folder.get(f"{file.stem}.rd7") is None
    if file.suffix in NATIVE_SUFFIXES:
        return True
    if file.suffix in MAGIC_BYTES:
        if not _has_radar_signature(file):
            return False
    elif file.suffix not in (*DATA_SUFFIXES, *HEADERS, *CLOSED) or file.suffix == ".data":
        return False
    # A header needs its data, and an export is passed over beside its original.
    suffixes = NATIVE_SUFFIXES if file.suffix in DATA_SUFFIXES else DATA_SUFFIXES
    return folder.get(*(file.stem + suffix for suffix in suffixes)) is None


def _has_radar_signature(file: File) -> bool:
    if not file.size:
        return False
    if file.suffix != ".h5":
        return file.read(0, 4) == MAGIC_BYTES[file.suffix]
    head = file.read(0, _HDF5_HEAD_BYTES)
    return head.startswith(MAGIC_BYTES[".h5"]) and all(
        re.search(name, head) for name in _GPRMAX_NAMES
    )
