"""Position sidecars: choose one, and read it. A damaged one never stops the radar data."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from raygpr.core.dates import FileDate
from raygpr.core.errors import SurveyError
from raygpr.core.file import File
from raygpr.core.site import Site
from raygpr.core.survey import Survey
from raygpr.formats.files import MAX_POSITION_BYTES, Folder
from raygpr.formats.fixes import INVALID_FIX, Fix, Positions, build_grid_track, build_track
from raygpr.formats.names import shared_stem
from raygpr.formats.nmea import parse_nmea

_MALA_ENDINGS = (".cor", "_g01.pos", ".pos")
# For each data suffix, the endings of its position sidecars in order of preference.
_SIDECAR_ENDINGS = {
    ".dzt": (".dzg",),
    ".rd3": _MALA_ENDINGS,
    ".rd7": _MALA_ENDINGS,
    ".iprb": (*_MALA_ENDINGS, ".tsp"),
    ".dt1": (".gps", ".gp2"),
    ".dt": (".gec",),
}
_DEGREES = r"(\d{1,3}(?:[.,]\d+)?)"
_GAP = r"[\s;,\"]+"
_COR = re.compile(
    rf"[\s\"]*(\d{{1,12}})(?:\.0+)?(?={_GAP})(.*?)"
    rf"[\s;,\"]{_DEGREES}{_GAP}([NS]){_GAP}{_DEGREES}{_GAP}([EW])\b",
    re.IGNORECASE,
)
_DATE = re.compile(r"\d{1,4}[-/.]\w{1,3}[-/.]\d{1,4}")
_NUMBER = r"(-?\d{1,12}(?:[.,]\d+)?)"
_POS = re.compile(rf"\s*(\d{{1,12}})(?:\.0+)?{_GAP}{_NUMBER}{_GAP}{_NUMBER}")
_GEC = re.compile(r"(\d{1,12}),[^,]*,[^,]*,(-?\d{1,12}\.?\d*),(-?\d{1,12}\.?\d*),[^,]*(?:,(.*))?")
# S may be a hemisphere or a band north of the equator, so it names no grid.
_UTM_ZONE = re.compile(r"(0?[1-9]|[1-5]\d|60),?(?:([NP-RT-X])|[C-HJ-M])", re.IGNORECASE)
_DATA_ROW = re.compile(r"[\s\"]*\d+(?:[\s;,\"]+[^\s;,\"]+){2}")
_MAX_LINE_LENGTH = 400
_MAX_HEADER_LINES = 10
# A receiver's first dates can be its default, so a date counts from this many fixes.
_MIN_DATE_COUNT = 3


def add_positions(
    survey: Survey, data: File, directory: Folder, site: Site, *, error: str = ""
) -> Survey:
    """Add the track and the dates of the first usable sidecar of `data`, and warn of the others.

    `error` is a cause, known from the header, for which no sidecar's positions apply.
    """
    files = _find_sidecars(data, directory, _SIDECAR_ENDINGS[data.suffix])
    attempts: list[Positions] = []
    dates: list[FileDate] = []
    for file in files:
        positions, file_dates = _read_sidecar(file, site)
        attempts.append(Positions(file.url, error=error) if error else positions)
        dates = file_dates + dates
        if attempts[-1].track:
            break
    track = attempts[-1].track if attempts else None
    warnings: list[str] = []
    for positions in attempts:
        warnings += (
            positions.format_warnings("another position file is used")
            if track
            else positions.format_warnings()
        )
    warnings += [
        f"{file.url}: it is not used, because the {files[len(attempts) - 1].suffix} file gives "
        "the positions; remove that file to use this one"
        for file in files[len(attempts) :]
    ]
    return replace(
        survey,
        track=track,
        warnings=(*survey.warnings, *warnings),
        file_dates=(*survey.file_dates, *dates),
    )


def report_foreign_sidecars(data: File, directory: Folder) -> tuple[str, ...]:
    """Return a warning for each position file named like `data` that no reader takes."""
    all_endings = {ending for endings in _SIDECAR_ENDINGS.values() for ending in endings}
    read_endings = {
        ending
        for suffix, endings in _SIDECAR_ENDINGS.items()
        if directory.get(data.stem + suffix)
        for ending in endings
    }
    return tuple(
        f"{file.url}: it is not used, because {data.suffix} data does not take its positions "
        f"from a {file.suffix} file"
        for file in _find_sidecars(data, directory, tuple(sorted(all_endings - read_endings)))
    )


def _find_sidecars(data: File, directory: Folder, endings: tuple[str, ...]) -> list[File]:
    stems = dict.fromkeys((data.stem, shared_stem(data)))
    return list(filter(None, (directory.get(stem + end) for end in endings for stem in stems)))


def _read_sidecar(file: File, site: Site) -> tuple[Positions, list[FileDate]]:
    if file.suffix == ".tsp":
        return Positions(file.url, error="total-station files are not read"), []
    try:
        text = file.text(max_bytes=MAX_POSITION_BYTES)
    except SurveyError as error:
        return Positions(file.url, error="it cannot be read", remedy=str(error)), []
    lines = [line[:_MAX_LINE_LENGTH] for line in text.splitlines()]
    if file.suffix == ".pos":
        fixes, _ = _parse_rows(lines, _POS, lambda row: _to_floats(row[3], row[2]))
        return build_grid_track(file.url, np.array(fixes, float), site.position_crs), []
    if file.suffix == ".gec":
        lines = [line.replace(" ", "") for line in lines]
        fixes, rows = _parse_rows(lines, _GEC, lambda row: _to_floats(row[2], row[3]))
        zone = _UTM_ZONE.match(rows[0][4] or "") if rows else None
        crs = site.position_crs or (zone and f"EPSG:{(32600 if zone[2] else 32700) + int(zone[1])}")
        return build_grid_track(file.url, np.array(fixes, float), crs), []
    fixes, date_texts = parse_cor(lines) if file.suffix == ".cor" else parse_nmea(lines)
    positions = build_track(file.url, np.array(fixes, float))
    if positions.error and file.suffix != ".cor" and np.isnan(fixes).any():
        positions = replace(positions, remedy="check its NMEA checksums and fix quality")
    dates = []
    if counts := Counter(date_texts):
        min_count = min(_MIN_DATE_COUNT, max(counts.values()))
        first_text = next(date_text for date_text, n in counts.items() if n >= min_count)
        dates.append(FileDate(file.url, first_text, is_gnss=True))
    dates += [  # a .GP2 begins with the instrument's clock
        FileDate(file.url, line[6:])
        for line in lines[:_MAX_HEADER_LINES]
        if line.lower().startswith(";date=")
    ]
    return positions, dates


def parse_cor(lines: list[str]) -> tuple[list[Fix], list[str]]:
    """Return a .cor file's fixes, with `INVALID_FIX` for each damaged row, and their dates."""

    def parse_degrees(row: re.Match[str]) -> tuple[float, float]:
        latitude, longitude = _to_floats(row[3], row[5])
        return -latitude if row[4] in "Ss" else latitude, -longitude if row[
            6
        ] in "Ww" else longitude

    fixes, rows = _parse_rows(lines, _COR, parse_degrees)
    return fixes, [date[0] for row in rows if (date := _DATE.search(row[2]))]


def _parse_rows(
    lines: list[str],
    pattern: re.Pattern[str],
    parse_coordinates: Callable[[re.Match[str]], tuple[float, float]],
) -> tuple[list[Fix], list[re.Match[str]]]:
    """Parse a table whose rows begin with a trace number from 1, after any heading."""
    fixes: list[Fix] = []
    rows = []
    for line in lines:
        if row := pattern.match(line):
            fixes.append((int(row[1]) - 1, *parse_coordinates(row)))
            rows.append(row)
        elif _DATA_ROW.match(line) or (rows and line.strip(" \t\0\x1a")[:1] not in ("", "<")):
            fixes.append(INVALID_FIX)
    return fixes, rows


def _to_floats(first: str, second: str) -> tuple[float, float]:
    return float(first.replace(",", ".")), float(second.replace(",", "."))
