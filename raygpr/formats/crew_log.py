"""A crew's log: a table with a row for each survey, and a column for any key of survey.toml."""

import difflib
import re
import unicodedata
from collections import defaultdict
from typing import Any

from raygpr.core.dates import is_day_first, parse_date
from raygpr.core.errors import DataError
from raygpr.core.file import File
from raygpr.core.site import Site
from raygpr.formats.column_warnings import describe_columns, list_unused_columns
from raygpr.formats.headings import CHAINAGES, ROAD
from raygpr.formats.names import DATA_SUFFIXES, GPRMAX_SUFFIXES, SIDECAR_ENDS
from raygpr.formats.site_file import parse_site
from raygpr.formats.tables import Fields, Row, read_table

_SURVEY = "(survey|(radar_|data_|gpr_)?file|folder|profile|line)(_?(name|path|id|no|number))?|path"
_RENAMED = {"start": "start_chainage", "end": "end_chainage"}
_NUMBERS = [key for key in Site.model_fields if key.endswith(("_m", "_ns"))]
_HEADINGS: dict[str, Any] = (
    {key: key.removesuffix("_m") for key in Site.model_fields if key not in _RENAMED.values()}
    | ROAD
    | {
        "start": (*CHAINAGES["start"][:-1], *CHAINAGES["at"], CHAINAGES["start"][-1]),
        "end": CHAINAGES["end"],
        "date": "(survey_)?date|date_surveyed",
        "permittivity": "(relative_)?permittivity|dielectric(_constant)?",
        "crs": "crs|epsg",
    }
)
_FIELDS = Fields(
    file="(radar_|data_|gpr_)?file(_?name)?", survey=_SURVEY, folder="folder", **_HEADINGS
)
_RESEMBLES_KEY = (
    r"(^|_)(route|road|rte|hwy|highway|lanes?|dir|direction|carriageway|cwy|date|permittivity"
    r"|dielectric|epsilon|spacing|interval|offset|crs|epsg|exclu\w+|layers?)($|_(?!cond|surf|note))"
    "|路线|车道|方向|日期|介电"
)
_EMPTY_CELLS = ("", "-", "n/a")


def path_parts(path: str) -> tuple[str, ...]:
    """Alike for names in any case, with any radar suffix, and after a spreadsheet made 007 a 7."""
    text = unicodedata.normalize("NFC", path).casefold().replace("\\", "/")
    ends = (*DATA_SUFFIXES, *GPRMAX_SUFFIXES, *SIDECAR_ENDS)
    end = next((end for end in ends if text.endswith(end)), "")
    parts = text.removesuffix(end).split("/")
    return tuple(re.sub(r"^0+(?=\d+$)", "", part) for part in parts if part not in ("", "."))


def _is_log(header: list[str]) -> bool:
    found = _FIELDS.among(tuple(header)).keys()
    return bool(found & {"file", "survey"} and found - {"file", "survey"})


class CrewLog:
    def __init__(self, file: File) -> None:
        self.url = file.url
        rows = read_table(file, _is_log, keep_invalid=True)
        self.is_log = rows is not None
        self.warnings = _describe_log_columns(file.url, rows) if rows else []
        # The error of a row whose survey name is illegible, which may be any unlisted survey's.
        self.unassigned_error: str | None = None
        self._rows: dict[tuple[str, ...], list[Row]] = defaultdict(list)
        # The paths that each row was taken for.
        self._taken: dict[tuple[str, ...], set[tuple[str, ...]]] = defaultdict(set)
        self._by_end: dict[tuple[str, ...], set[tuple[str, ...]]] = defaultdict(set)
        for header in {tuple(row.cells) for row in rows or []}:
            _check_spelling(file, header)
        for row in rows or []:
            try:
                self._add_row(row)
            except DataError as error:
                self.unassigned_error = self.unassigned_error or str(error)
                self.warnings.append(str(error))
        self._day_first = is_day_first(_FIELDS.get_cell(row, "date") for row in rows or [])

    def _add_row(self, row: Row) -> None:
        field = "file" if _FIELDS.text(row, "file") else "survey"
        if row.error and _FIELDS.get_column(row, field)[0] != next(iter(row.cells)):
            raise DataError(row.error)  # the name's cell may be shifted
        if not (name := _FIELDS.text(row, field)):
            if _FIELDS.get_cell(row, "start") or _FIELDS.get_cell(row, "exclude"):
                self.warnings.append(f"{row.where}: the row names no file and is ignored; add it")
            return
        key = path_parts(f"{_FIELDS.text(row, 'folder')}/{name}" if field == "file" else name)
        self._rows[key].append(row)
        for k in range(len(key)):
            self._by_end[key[k:]].add(key)

    def _key(self, url: str) -> tuple[str, ...] | None:
        """The row whose path ends most like this one. It may be from another machine."""
        parts, home = path_parts(url), path_parts(self.url)[:-1]
        for k in range(len(parts)):
            if parts[k:] in self._rows:
                return parts[k:]
        inside = parts[len(home) :] if parts[: len(home)] == home else parts[-2:]
        return next(iter(keys)) if len(keys := self._by_end.get(inside, ())) == 1 else None

    def site(self, url: str) -> Site | None:
        """Of a file or a folder. Raises for a faulty row, which fails its own survey alone."""
        if (key := self._key(url)) is None:
            return None
        self._taken[key].add(path_parts(url))
        first, *others = self._rows[key]
        site = self._site(first)
        if other := next((row for row in others if self._site(row) != site), None):
            raise DataError(f"{other.where}: an earlier row names {url} too; keep one")
        return site

    def doubt(self, url: str) -> str | None:
        """Ask once every survey has been looked up."""
        key, home = self._key(url), path_parts(self.url)[:-1]
        if key is None or len(taken := self._taken[key]) < 2 or path_parts(url) == home + key:
            return None
        one, other = ("/".join(parts[-len(key) - 1 :]) for parts in sorted(taken)[:2])
        return f"{self._rows[key][0].where}: it may be {one} or {other}; give its folder too"

    def unused(self) -> list[Row]:
        return [rows[0] for key, rows in self._rows.items() if not self._taken.get(key)]

    def _site(self, row: Row) -> Site:
        if row.error:
            raise DataError(row.error)
        values: dict[str, Any] = {}
        for field in _HEADINGS:
            if (text := _FIELDS.text(row, field)).lower() in _EMPTY_CELLS:
                continue
            is_number = field in (*_NUMBERS, *_RENAMED, "permittivity")
            values[_RENAMED.get(field, field)] = _FIELDS.number(row, field) if is_number else text
        if "lane" in values:  # a numeric column with gaps is often saved as 2.0
            values["lane"] = values["lane"].removesuffix(".0")
        if "start_chainage" in values and "end_chainage" in values:
            values["start_chainage"], values["end_chainage"] = _FIELDS.parse_ends(row)
        if "date" in values:
            try:
                values["date"] = parse_date(values["date"], self._day_first)
            except ValueError as error:
                raise DataError(f"{row.where}: date is {values['date'][:40]!r}; {error}") from error
        return parse_site(values, row.where)


def _describe_log_columns(url: str, rows: list[Row]) -> list[str]:
    unused = list_unused_columns(_FIELDS, rows)
    if unused and not any(_FIELDS.get_column(row, "start")[0] for row in rows):
        return [
            f"{url}: it has no start chainage column, and these columns are ignored: "
            f"{', '.join(unused)}; if one holds the chainage, name it start_chainage"
        ]
    return describe_columns(url, _FIELDS, rows, _RESEMBLES_KEY)


def _check_spelling(file: File, header: tuple[str, ...]) -> None:
    """Other columns are the crew's own. One that is nearly a key would be lost in silence."""
    found = _FIELDS.among(header)
    absent = [_RENAMED.get(field, field) for field in _HEADINGS if field not in found]
    for name in set(header) - {name for name, _ in found.values()}:
        if close := difflib.get_close_matches(
            name, [key for key in absent if len(key) > 4], 1, 0.85
        ):
            raise DataError(f"{file.url}: unknown column {name!r}; did you mean {close[0]}?")
