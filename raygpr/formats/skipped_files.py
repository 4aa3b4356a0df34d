"""Warnings for files that look like survey data or metadata and are not read.

Only names are inspected, so a large listing costs no further requests.
"""

import difflib
import re
from collections import defaultdict
from collections.abc import Collection, Iterable

from raygpr.core.file import BrokenLink, File
from raygpr.core.storage import is_remote
from raygpr.formats.files import Folder
from raygpr.formats.images import IMAGE_SUFFIXES
from raygpr.formats.names import (
    ARCHIVE_SUFFIXES,
    DATA_SUFFIXES,
    POSITION_ENDS,
    SIDECAR_ENDS,
    shared_stem,
)
from raygpr.formats.road_files import road_file_kind
from raygpr.formats.site_file import site_file
from raygpr.formats.source import Source

OBSCURING_MARKER = (
    "it is an empty object, and some stores, such as MinIO, list nothing under a prefix of the "
    "same name; if it marks a directory, delete it"
)
_IMAGE = (
    "images beside radar files are not scored; "
    "if they are slices, set image_pattern or list them in slices.csv"
)
_UNREAD_SIDECAR = (
    "no radar file reads this position file; "
    "check that its radar file is here, with the same name and from the same vendor"
)
_SITE_FILE = "it is not read; if it holds site keys, merge them into a file named survey.toml"
_INCOMPLETE = "it looks like an incomplete copy of a radar file; copy it again"
_OTHER_VENDOR_SUFFIXES = (".gsf", ".gpr", ".gpr2", ".ra1", ".ra2", ".sgpr", ".lte", ".rd6")
_DATA_CAUSES = {
    suffix: cause
    for suffixes, cause in (
        (ARCHIVE_SUFFIXES, "archives are not searched; extract it if it holds surveys"),
        (
            (".sgy", ".segy"),
            "it is skipped as an export of the radar file of the same name; "
            "rename it if it is another survey",
        ),
        ((".h5", ".hdf5"), "it is skipped, since only gprMax's .h5 or .out output is read as HDF5"),
        (
            (*_OTHER_VENDOR_SUFFIXES, ".00r", ".00t", ".sg2", ".seg2", ".seg", ".su"),
            "this radar format is not read; export the survey as SEG-Y with the suffix .sgy",
        ),
        (
            (".gpx", ".nmea", ".nma", ".gga", ".ubx"),
            "this position format is not read; "
            "export the positions by trace in the radar's own format, such as .cor or .DZG",
        ),
    )
    for suffix in suffixes
}
_POSITION_SUFFIXES = {end for ends in POSITION_ENDS.values() for end in ends}
_INCOMPLETE_SUFFIXES = (".part", ".partial", ".filepart", ".crdownload", ".tmp", ".icloud")
_SITE_SUFFIXES = (
    ".tml",
    ".tom",
    ".tmol",
    ".txt",
    ".ini",
    ".cfg",
    ".conf",
    ".yaml",
    ".yml",
    ".json",
)
_TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".xlsm", ".xlsb", ".ods", ".numbers")
_MAP_SUFFIXES = (
    ".gpkg",
    ".geojson",
    ".json",
    ".shp",
    ".kml",
    ".kmz",
    ".gml",
    ".dxf",
    ".dwg",
    ".tab",
)
# For each kind of road file: a pattern of similar names, their suffixes, and the names to use.
_ROAD_FILES = {
    "log": (r"(crew|survey|field)?_?logs?(book|sheet)?", _TABLE_SUFFIXES, "log.csv or log.xlsx"),
    "cores": (r"cor(es?|ing)(list)?", _TABLE_SUFFIXES, "cores.csv or cores.xlsx"),
    "exclusions": (r"exclu(sions?|ded?)", _TABLE_SUFFIXES, "exclusions.csv or exclusions.xlsx"),
    "centrelines": (
        r"(road|route)?cent(re|er)_?lines?|routes|lrs|alignments?",
        _MAP_SUFFIXES,
        "centrelines.gpkg, .geojson or .shp",
    ),
}
_OTHER_TABLE = re.compile(r"defect|distress|label|truth|finding|error|event|train|photo")
_SLICE_NAME = re.compile(r"slice|c_?scan|depth|\d\+\d{3}|\d ?(cm|mm|ns)(?![a-z])")
_PHOTOGRAPH_NAME = re.compile(
    r"^(img|dsc\w?|pxl|dji|gopr)_?\d|photo|screen|sheet|sketch|map|plan|logo|layout|site|core|thumb"
)


def describe_skipped_files(
    searched: Iterable[Folder],
    parents: Iterable[Folder],
    sources: list[Source],
    given_kinds: Collection[str],
) -> list[str]:
    """Return one warning for each cause, with the first file and a count.

    `searched` are the directories within a source. `parents` hold files that were named singly, so
    only their metadata and the sidecars of those files count. `given_kinds` were given by flag.
    """
    used_urls = {file.url for source in sources for file in source.files}
    # For each directory and radar file stem: whether it has a position file that is read.
    has_positions: dict[str, dict[str, bool]] = defaultdict(dict)
    for source in sources:
        for file in () if source.of_images else source.files:
            stems, ends = {file.stem, shared_stem(file)}, POSITION_ENDS.get(file.suffix, ())
            is_located = bool(source.folder.get(*(stem + end for stem in stems for end in ends)))
            for stem in stems:
                has_positions[source.folder.url][stem] = is_located

    urls_by_cause = defaultdict(list)
    for directories, is_searched in ((searched, True), (parents, False)):
        for directory in directories:
            radar_stems = has_positions[directory.url]
            for file in directory.files:
                if file.url in used_urls or file.name.startswith(("~$", ".~")):
                    continue
                cause = _get_metadata_cause(file, directory, given_kinds)
                if not cause and (is_searched or file.stem in radar_stems):
                    cause = _get_data_cause(file, radar_stems)
                if cause:
                    urls_by_cause[cause].append(file.url)
    return [
        f"{urls[0]}: {cause}" + (f" (and {len(urls) - 1:,} more like it)" if urls[1:] else "")
        for cause, urls in urls_by_cause.items()
    ]


def may_obscure_prefix(file: File) -> bool:
    """Whether it resembles a directory marker, though the store lists no key below it."""
    is_bare_name = file.name[:1].isalnum() and not file.suffix
    return not file.size and is_bare_name and is_remote(file.url)


def _get_data_cause(file: File, radar_stems: dict[str, bool]) -> str | None:
    suffix, stem = file.suffix, file.stem
    if isinstance(file, BrokenLink):
        return BrokenLink.CAUSE
    if may_obscure_prefix(file):
        return OBSCURING_MARKER
    if suffix in _POSITION_SUFFIXES:
        # A receiver's raw log beside the position file that is read adds nothing.
        is_located = radar_stems.get(stem) or radar_stems.get(re.sub(r"_g\d+$", "", stem))
        return None if is_located else _UNREAD_SIDECAR
    if suffix in IMAGE_SUFFIXES and radar_stems and stem not in radar_stems:
        is_photograph = suffix in (".jpg", ".jpeg") or _PHOTOGRAPH_NAME.search(stem)
        return _IMAGE if _SLICE_NAME.search(stem) or not is_photograph else None
    if suffix in _INCOMPLETE_SUFFIXES and stem.endswith((*DATA_SUFFIXES, *SIDECAR_ENDS)):
        return _INCOMPLETE
    return _DATA_CAUSES.get(suffix)


def _get_metadata_cause(file: File, directory: Folder, given_kinds: Collection[str]) -> str | None:
    suffix, stem = file.suffix, file.stem
    if (
        suffix == ".toml"
        or stem.endswith(".toml")
        or (stem == "survey" and suffix in _SITE_SUFFIXES)
    ):
        if file == site_file(directory) or suffix in (".bak", ".swp"):
            return None
        is_similar = difflib.get_close_matches(stem, ["survey"], cutoff=0.7) or re.search(
            "survey|site|meta|config|setting", stem
        )
        is_sidecar = directory.get(*(stem + end for end in DATA_SUFFIXES))
        return _SITE_FILE if is_similar or is_sidecar else None
    if suffix not in (*_TABLE_SUFFIXES, *_MAP_SUFFIXES) or _OTHER_TABLE.search(stem):
        return None
    if road_file_kind(file):
        return None
    words = re.sub(r"[\W\d_]+", "_", stem)
    for kind, (pattern, suffixes, names) in _ROAD_FILES.items():
        is_similar_name = suffix in suffixes and re.search(f"(^|_)({pattern})($|_)", words)
        if is_similar_name and kind not in given_kinds:
            # The original is often kept beside its export.
            if any(other.stem == stem and road_file_kind(other) for other in directory.files):
                return None
            return f"it is not read as the {kind} file; to use it, save it as {names}"
    return None
