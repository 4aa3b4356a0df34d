"""Tables as spreadsheets save them: xlsx, or CSV of any locale, with titles and empty rows."""

import csv
import io
import math
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import Any

from raygpr.core.chainage_ranges import check_bare_range, parse_range, resolve_range
from raygpr.core.errors import DataError
from raygpr.core.file import File
from raygpr.core.places import FOOT_M, UNITS_M, AmbiguousChainageError, WrittenChainage
from raygpr.formats.headings import (
    CHAINAGES,
    get_implied_unit,
    is_station,
)

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")
MAX_BYTES, MAX_ROWS, _MAX_COLUMNS = 2**28, 1_048_576, 200
_MOST_TITLE_ROWS = 20
_TOTAL = re.compile(r"(grand |sub)?totals?:?|sum:?", re.IGNORECASE)
_SPACED = re.compile(r"(?<=\d)[\s'\u2019](?=\d{3}(?!\d))")
_EITHER_WAY = re.compile(r"-?[1-9]\d{0,2}([.,])\d{3}")
_GROUPED = re.compile(r"-?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_DECIMAL = re.compile(r"(?:K?\d+\+)?[-\d.,]*\d([.,])\d+", re.IGNORECASE)
_THOUSANDS_WITH_UNIT = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)? ?(m|ft)")
warnings.filterwarnings("ignore", module=r"openpyxl\.")

Recogniser = Callable[[list[str]], bool]


@dataclass(frozen=True)
class Row:
    # The file and line, for messages.
    where: str
    cells: dict[str, str]
    # The marks that may part the decimals in its table.
    decimal_marks: str = "."
    # Set if its cells do not line up with the header.
    error: str | None = None


class Fields:
    """The columns that a table may have, each by patterns of its heading. A unit may follow."""

    def __init__(self, **headings: str | tuple[str, ...]) -> None:
        self._patterns = {
            field: [
                re.compile(f"(?:{pattern})(?:_(?:in_)?(?P<unit>{'|'.join(UNITS_M)}))?")
                for pattern in ((patterns,) if isinstance(patterns, str) else patterns)
            ]
            for field, patterns in headings.items()
        }
        self.among = cache(self._among)

    def _among(self, header: tuple[str, ...]) -> dict[str, tuple[str, str | None]]:
        """Each field's heading and unit. An earlier pattern wins, then the field's own name."""
        columns = {}
        for field, patterns in self._patterns.items():
            names = sorted(header, key=lambda name: name != field)
            matches = (pattern.fullmatch(name) for pattern in patterns for name in names)
            if match := next(filter(None, matches), None):
                implied_unit = get_implied_unit(match[0]) if field in CHAINAGES else None
                columns[field] = match[0], match["unit"] or implied_unit
        if "start" in columns and "end" in columns:  # as in "Km from" and "To"
            (start, start_unit), (end, end_unit) = columns["start"], columns["end"]
            columns["start"] = start, start_unit or end_unit
            columns["end"] = end, end_unit or start_unit
        return columns

    def get_column(self, row: Row, field: str) -> tuple[str, str | None]:
        """Return the field's heading and unit. The heading is empty if the table lacks it."""
        return self.among(tuple(row.cells)).get(field, ("", None))

    def get_cell(self, row: Row, field: str) -> str:
        """Return the field's text without checking its encoding."""
        name, _ = self.get_column(row, field)
        return row.cells[name] if name else ""

    def text(self, row: Row, field: str) -> str:
        if "\ufffd" in (written := self.get_cell(row, field)):
            raise DataError(
                f"{row.where}: {self.get_column(row, field)[0]} is not UTF-8 text; "
                "save the table as CSV UTF-8 or as xlsx"
            )
        return written

    def number(self, row: Row, field: str) -> float:
        """In metres if it is a length, and NaN if it is left out."""
        if not self.text(row, field):
            return math.nan
        return self.parse_cell(row, field).to_metres(self._get_units_m(row, field)[0])

    def parse_cell(self, row: Row, field: str) -> WrittenChainage:
        """Parse a number or a chainage, without applying the heading's unit."""
        text, (name, unit) = self._normalize_number(row, field), self.get_column(row, field)
        advice = (
            "write 12345.0 or K12+345" if field in CHAINAGES else "write a number, such as 0.25"
        )
        try:
            value = WrittenChainage.from_text(text, self._get_units_m(row, field)[1])
            if value.is_kilometre_post and text[0].isdigit() and UNITS_M[unit or "m"] == FOOT_M:
                advice = "a station in feet has two digits after the +, as in 123+45"
            elif math.isfinite(value.value):
                return value
        except AmbiguousChainageError as error:
            advice = str(error)
        except ValueError:
            pass
        raise DataError(f"{row.where}: {name} is {self.text(row, field)[:40]!r}; {advice}")

    def parse_ends(self, row: Row, *, is_exclusion: bool = False) -> tuple[float, float]:
        """Parse the fields `start` and `end` together, in metres. An empty one is NaN."""
        texts = self._normalize_number(row, "start"), self._normalize_number(row, "end")
        units_m = self._get_units_m(row, "start")
        if not all(texts) or units_m[0] != self._get_units_m(row, "end")[0]:
            return self.number(row, "start"), self.number(row, "end")
        for field in ("start", "end"):
            self.parse_cell(row, field)
        try:
            if is_exclusion:
                check_bare_range(*texts, units_m[0])
            return resolve_range(*texts, *units_m)
        except ValueError as error:
            raise DataError(f"{row.where}: the range is {' to '.join(texts)!r}; {error}") from error

    def parse_range_cell(self, row: Row, field: str) -> tuple[float, float, str]:
        """Parse a cell such as "K12+350-360 bridge" into two chainages in metres and its text."""
        text = self.text(row, field)
        try:
            return parse_range(text, *self._get_units_m(row, field))
        except ValueError as error:
            raise DataError(f"{row.where}: the range is {text[:40]!r}; {error}") from error

    def _get_units_m(self, row: Row, field: str) -> tuple[float | None, float | None]:
        """Return the units of a bare number and of a station such as 123+45, where known."""
        name, unit = self.get_column(row, field)
        unit_m = UNITS_M[unit] if unit else None
        if unit_m in (1, FOOT_M):
            return unit_m, unit_m
        return unit_m, FOOT_M if is_station(name) else None

    def _normalize_number(self, row: Row, field: str) -> str:
        """Return the cell with a decimal point and no thousands marks."""
        written, (_, unit) = self.text(row, field), self.get_column(row, field)
        text = _SPACED.sub("", written).replace("\u2212", "-")
        if either := _EITHER_WAY.fullmatch(text):
            may_be_thousands = UNITS_M[unit or "m"] <= 1 if field in CHAINAGES else unit == "mm"
            if may_be_thousands and len(row.decimal_marks) > 1:
                raise DataError(
                    f"{row.where}: {written!r} may have decimals or thousands; "
                    "write it with no mark for thousands, and not with three decimals"
                )
            if may_be_thousands and either[1] != row.decimal_marks:
                text = text.replace(either[1], "")
        elif grouped := _GROUPED.fullmatch(text):
            text = text.replace(grouped[1], "")
        elif field in CHAINAGES and _THOUSANDS_WITH_UNIT.fullmatch(text):
            text = text.replace(",", "")
        return text.replace(",", ".")


def read_table(
    file: File, is_header: Recogniser, *, keep_invalid: bool = False
) -> list[Row] | None:
    """The rows under the first line that `is_header` accepts, or None if there is no such line.

    Headings are lower case, with one underscore for each run of spaces and signs. A row with too
    many cells raises, unless `keep_invalid` leaves `Row.error` to the caller.
    """
    if file.suffix == ".xlsx":
        return _read_workbook(file, is_header)
    # Excel's plain CSV is in the locale's own encoding. That only matters in a cell that is used.
    text = file.text(max_bytes=MAX_BYTES)
    if "\0" in text:
        raise DataError(f"{file.url}: it is not UTF-8 text; save it as CSV UTF-8 or as xlsx")
    lines = io.StringIO(text, newline=None).readlines()
    if not (found := find_header(file, lines, is_header)):
        return None
    header, first, separator = found
    reader = _cells(lines[first + 1 :], separator)
    with _csv_errors(file):
        numbered = ((f"{file.url}, line {first + 1 + reader.line_num}", cells) for cells in reader)
        rows = _rows(f"{file.url}, line {first + 1}", header, numbered)
    if not keep_invalid and (error := next((row.error for row in rows if row.error), None)):
        raise DataError(error)
    marks = _decimal_marks([row for row in rows if not row.error], separator)
    return [Row(row.where, row.cells, marks, row.error) for row in rows]


def find_header(
    file: File, lines: list[str], is_header: Recogniser
) -> tuple[list[str], int, str] | None:
    """The headings, their line and their separator."""
    with _csv_errors(file):
        for first, line in enumerate(lines[:_MOST_TITLE_ROWS]):
            for separator in ",;\t|":
                header = [heading(cell) for cell in next(_cells([line], separator))]
                if is_header(header):
                    return header, first, separator
    return None


def heading(cell: str) -> str:
    return re.sub(r"[\W_]+", "_", unicodedata.normalize("NFKC", cell).casefold()).strip("_")


@contextmanager
def _csv_errors(file: File) -> Iterator[None]:
    try:
        yield
    except csv.Error as error:
        raise DataError(f"{file.url}: {error}; save it again as CSV") from error


def _cells(lines: list[str], separator: str) -> Any:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _rows(place: str, header: list[str], numbered: Iterable[tuple[str, list[str]]]) -> list[Row]:
    if twice := [name for name in header if name and header.count(name) > 1]:
        raise DataError(f"{place}: two columns are called {twice[0]}; keep one")
    rows: list[Row] = []
    for where, written in numbered:
        cells = [cell.strip() for cell in written] + [""] * (len(header) - len(written))
        if not rows and _is_unit_row(cells):
            header = list(map(_append_unit, header, cells, strict=False))
            continue
        error = None
        if any(cells[len(header) :]):
            error = (
                f"{where}: it has more cells than the header; write decimals with a point, "
                "and quote text that holds the separator"
            )
        first = next(filter(None, cells), "#")
        is_aside = cells[0].startswith("#") or first == "#" or _TOTAL.fullmatch(first)
        if not is_aside and list(map(heading, cells[: len(header)])) != header:
            rows.append(Row(where, dict(zip(header, cells, strict=False)), error=error))
    return rows


def _is_unit_row(cells: list[str]) -> bool:
    units = [heading(cell) for cell in cells]
    return any(unit in UNITS_M for unit in units) and all(
        unit in ("", "ns", *UNITS_M) or cell.startswith(("(", "["))
        for unit, cell in zip(units, cells, strict=True)
    )


def _append_unit(name: str, cell: str) -> str:
    is_needed = name and heading(cell) in UNITS_M and name.rpartition("_")[2] not in UNITS_M
    return f"{name}_{heading(cell)}" if is_needed else name


def _decimal_marks(rows: list[Row], separator: str) -> str:
    """What the table's other numbers show. Without them, only a point among commas is sure."""
    cells = [
        _SPACED.sub("", cell)
        for row in rows
        for name, cell in row.cells.items()
        if not re.search("lane|route|road|file|survey|name|note|date|time$", name)
    ]
    either = {found[1] for cell in cells if (found := _EITHER_WAY.fullmatch(cell))}
    shown = {
        found[1]
        for cell in cells
        if (found := _DECIMAL.fullmatch(cell))
        and cell.count(found[1]) == 1
        and not _EITHER_WAY.fullmatch(cell)
    }
    if len(shown) == 1:
        return shown.pop()
    return "." if separator != ";" and "," not in either else ".,"


def _read_workbook(file: File, is_header: Recogniser) -> list[Row] | None:
    """Every sheet that has the header counts, since a log may have a sheet for each day."""
    found = None
    for title, lines in _sheets(file):
        headers = (list(map(heading, cells)) for cells in lines[:_MOST_TITLE_ROWS])
        for first, header in enumerate(headers, start=1):
            if is_header(header):
                place = f"{file.url}, sheet {title}, row"
                below = enumerate(lines[first:], start=first + 1)
                numbered = ((f"{place} {k}", cells[: len(header)]) for k, cells in below)
                found = (found or []) + _rows(f"{place} {first}", header, numbered)
                break
    return found


def _sheets(file: File) -> list[tuple[str, list[list[str]]]]:
    from openpyxl import load_workbook

    too_large = DataError(f"{file.url}: it holds over 256 MiB; keep only the table in it")
    if file.size > MAX_BYTES:
        raise too_large
    content, sheets = io.BytesIO(file.read()), []
    try:
        if sum(part.file_size for part in zipfile.ZipFile(content).infolist()) > MAX_BYTES:
            raise too_large
        for sheet in load_workbook(content, read_only=True, data_only=True).worksheets:
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()  # some programs state them wrongly
                rows = islice(sheet.iter_rows(values_only=True), MAX_ROWS)
                sheets.append((sheet.title, [list(map(_text, row[:_MAX_COLUMNS])) for row in rows]))
    except DataError:
        raise
    except Exception as error:  # the archive, its XML and the library each fail in their own way
        raise DataError(f"{file.url}: it is not a whole xlsx workbook; save it again") from error
    return sheets


def _text(value: object) -> str:
    return "" if value is None else f"{value:.15g}" if isinstance(value, float) else str(value)
