"""Tables by chainage: cores, and stretches to exclude."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import takewhile

from raygpr.core.errors import DataError
from raygpr.core.file import File
from raygpr.core.road_names import are_comparable, normalize_road_name
from raygpr.core.site import Site
from raygpr.core.structure import Withheld, excluded
from raygpr.core.survey import Core
from raygpr.formats.column_warnings import describe_columns
from raygpr.formats.crew_log import path_parts
from raygpr.formats.headings import CHAINAGES, POINT_CHAINAGE, ROAD
from raygpr.formats.tables import Fields, Row, read_table

_SCOPE = ROAD | {"survey": "survey|file(_?name)?"}
_SCOPE_FIELDS = Fields(**_SCOPE)
_CORE_FIELDS = Fields(
    **_SCOPE,
    at=POINT_CHAINAGE,
    thickness="(\\w+_)?thickness|(core_)?(depth|length)",
    offset="offset",
)
_EXCLUSION_FIELDS = Fields(
    **_SCOPE,
    start=CHAINAGES["start"],
    end=CHAINAGES["end"],
    # One cell with both ends.
    at=("(chainage_)?range|起[止讫]桩号|桩号范围", *POINT_CHAINAGE),
    reason="reason|type|kind|name|description|structure|notes?",
)
_RESEMBLES_SCOPE = r"(^|_)(route|road|rte|hwy|highway|lanes?|dir|direction|cwy)($|_)|路线|车道|方向"
_THINNEST_M, _THICKEST_M = 0.01, 1.5


@dataclass(frozen=True)
class InvalidRow:
    """A row that cannot be read. It fails the surveys that it may apply to."""

    error: str
    # Where it applies, if that is known.
    chainage_m: float | None = None


@dataclass(frozen=True)
class OnRoad[T]:
    """A row, and the route, direction, lane and survey that it is limited to."""

    item: T | InvalidRow
    road: tuple[tuple[str, str], ...]
    survey: tuple[str, ...]

    def may_apply(self, site: Site, url: str) -> bool:
        """Return False only if the site or the URL certainly contradicts this row."""
        return not any(are_comparable(*mismatch) for mismatch in self.list_mismatches(site)) and (
            not self.survey or path_parts(url)[-len(self.survey) :] == self.survey
        )

    def list_mismatches(self, site: Site) -> list[tuple[str, str, str]]:
        """Return the key, the row's name and the site's name, wherever both are set and differ."""
        stated = (
            (key, name, normalize_road_name(key, getattr(site, key) or ""))
            for key, name in self.road
        )
        return [
            (key, name, site_name) for key, name, site_name in stated if site_name not in ("", name)
        ]

    @property
    def names_route(self) -> bool:
        return "route" in dict(self.road) and not self.survey


@dataclass(frozen=True)
class RoadTable[T]:
    rows: list[OnRoad[T]]
    warnings: list[str]


def read_cores(file: File) -> RoadTable[Core]:
    def is_header(header: list[str]) -> bool:
        return {"at", "thickness"} <= _CORE_FIELDS.among(tuple(header)).keys()

    rows = _read_rows(file, is_header, "chainage and thickness_mm")
    return RoadTable(
        _parse_rows(rows, _parse_core),
        describe_columns(file.url, _CORE_FIELDS, rows, f"{_RESEMBLES_SCOPE}|thick|offset"),
    )


def read_exclusions(file: File) -> RoadTable[Withheld]:
    def is_header(header: list[str]) -> bool:
        fields = _EXCLUSION_FIELDS.among(tuple(header)).keys()
        return {"start", "end"} <= fields or ("at" in fields and len(fields) > 1)

    rows = _read_rows(file, is_header, "start_chainage and end_chainage")
    return RoadTable(
        _parse_rows(rows, _parse_exclusion),
        describe_columns(file.url, _EXCLUSION_FIELDS, rows, _RESEMBLES_SCOPE),
    )


def _read_rows(file: File, is_header: Callable[[list[str]], bool], columns: str) -> list[Row]:
    if (rows := read_table(file, is_header, keep_invalid=True)) is None:
        raise DataError(f"{file.url}: it lacks the columns {columns}; add them, or rename the file")
    return rows


def _parse_rows[T](
    rows: list[Row], parse: Callable[[Row], T | InvalidRow | None]
) -> list[OnRoad[T]]:
    parsed: list[OnRoad[T]] = []
    for row in rows:
        try:
            for field in _SCOPE:
                _SCOPE_FIELDS.text(row, field)
            item = InvalidRow(row.error) if row.error else parse(row)
        except DataError as error:
            item = InvalidRow(str(error))
        if item is not None:
            scope = _get_legible_scope(row)
            road = tuple(
                (key, normalize_road_name(key, scope[key])) for key in ROAD if scope.get(key)
            )
            parsed.append(OnRoad(item, road, path_parts(scope.get("survey", ""))))
    return parsed


def _get_legible_scope(row: Row) -> dict[str, str]:
    """In a row with too many cells, only the leading scope columns are certainly not shifted."""
    fields = {name: field for field, (name, _) in _SCOPE_FIELDS.among(tuple(row.cells)).items()}
    names = takewhile(fields.__contains__, row.cells) if row.error else fields
    return {fields[name]: row.cells[name] for name in names if "\ufffd" not in row.cells[name]}


def _parse_core(row: Row) -> Core | InvalidRow | None:
    if not _CORE_FIELDS.text(row, "thickness"):  # planned, or not recovered
        return None
    if math.isnan(chainage_m := _CORE_FIELDS.number(row, "at")):
        raise DataError(f"{row.where}: it lacks a chainage; fill it in or remove the row")
    try:
        offset_m, thickness_m = (_CORE_FIELDS.number(row, key) for key in ("offset", "thickness"))
    except DataError as error:
        return InvalidRow(str(error), chainage_m)
    if not _THINNEST_M <= thickness_m <= _THICKEST_M:
        return InvalidRow(
            f"{row.where}: thickness is {thickness_m:g} m, outside 0.01 to 1.5 m; "
            "name any other unit in the heading, as in thickness_mm",
            chainage_m,
        )
    return Core(chainage_m, offset_m, thickness_m)


def _parse_exclusion(row: Row) -> Withheld:
    fields, reason = _EXCLUSION_FIELDS, _EXCLUSION_FIELDS.text(row, "reason")
    if fields.text(row, "at") and not fields.text(row, "start") + fields.text(row, "end"):
        start_m, end_m, cell_reason = fields.parse_range_cell(row, "at")
        reason = reason or cell_reason
    else:
        start_m, end_m = fields.parse_ends(row, is_exclusion=True)
    if math.isnan(start_m + end_m):
        raise DataError(f"{row.where}: it lacks a chainage; fill it in or remove the row")
    return excluded(start_m, end_m, reason[:200])
