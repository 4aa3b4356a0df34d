"""Pages of the inventory's current findings, coverage and sections."""

import datetime
import threading
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Any, Literal, override

import numpy as np
import pyarrow as pa
from pyarrow import compute
from pydantic import BaseModel, ConfigDict, Field, field_validator

from raygpr.core.errors import UsageError
from raygpr.core.places import parse_chainage
from raygpr.core.storage import Url
from raygpr.network import Filter
from raygpr.network.caching import CachingStore
from raygpr.network.filters import parse_bbox
from raygpr.network.tables import LocatedTable
from raygpr.service.refusal import RefusalError
from raygpr.service.tables import FindingsCache, IncrementalTables

_ORDER = ("route", "chainage_start_m", "survey_id", "offset_min_m")
_Names = Annotated[list[Annotated[str, Field(max_length=200)]], Field(max_length=200)]
_Page = tuple[list[dict[str, Any]], dict[str, Any]]


class Paging(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    offset: int = Field(0, ge=0, le=10**9)
    limit: int = Field(1000, ge=1, le=10_000)


class RoadQuery(Paging):
    """A misspelt filter is refused, since it would give every row."""

    route: _Names = []
    direction: _Names = []
    lane: _Names = []
    from_m: float | None = Field(None, description="12345.0 or K12+345")
    to_m: float | None = None
    date_from: datetime.date | None = None
    date_to: datetime.date | None = None
    bbox: str | None = Field(None, max_length=200, description="WEST,SOUTH,EAST,NORTH in degrees")

    @field_validator("from_m", "to_m", mode="before")
    @classmethod
    def _metres(cls, value: Any) -> Any:
        # In a query, an unescaped + arrives as a space.
        return parse_chainage(value.strip().replace(" ", "+")) if isinstance(value, str) else value

    def to_filter(self) -> Filter:
        return Filter(
            self.route,
            self.direction,
            self.lane,
            from_m=self.from_m,
            to_m=self.to_m,
            since=self.date_from,
            until=self.date_to,
            bbox=None if self.bbox is None else parse_bbox(self.bbox),
        )


class SectionQuery(RoadQuery):
    section: str = Field("100m", max_length=40, description="A length: 100m, 1km or 0.1mi")


class FindingQuery(RoadQuery):
    kind: _Names = []
    status: _Names = []
    review: _Names = []
    min_confidence: float | None = None
    distress_only: bool = False
    raw: bool = Field(False, description="The model's rows of each survey, without reviews")
    format: Literal["json", "geojson"] = "json"

    @field_validator("kind", "status", "review")
    @classmethod
    def _split_names(cls, values: list[str]) -> list[str]:
        return [name.strip() for value in values for name in value.split(",")]

    @override
    def to_filter(self) -> Filter:
        fields = {"kind", "status", "review", "min_confidence", "distress_only"}
        return replace(super().to_filter(), **self.model_dump(include=fields))


def paged(table: pa.Table, paging: Paging, row_indices: np.ndarray | None = None) -> _Page:
    """Return a page of `row_indices` or of all rows, and the fields of a `Page`.

    Paths are reduced to their file names.
    """
    row_indices = np.arange(len(table)) if row_indices is None else row_indices
    stop, row_count = paging.offset + paging.limit, len(row_indices)
    rows = table.take(row_indices[paging.offset : stop]).to_pylist()
    for row in rows:
        row |= {name: row[name].rpartition("/")[2] for name in ("image", "source") if row.get(name)}
    return rows, {"total": row_count, "next_offset": stop if stop < row_count else None}


def geojson(rows: list[dict[str, Any]]) -> dict[str, Any]:
    features = [
        {
            "type": "Feature",
            "id": row["finding_id"],
            "geometry": None
            if row["latitude"] is None
            else {"type": "Point", "coordinates": [row["longitude"], row["latitude"]]},
            "properties": row,
        }
        for row in rows
    ]
    return {"type": "FeatureCollection", "features": features}


class Queries:
    """Keeps the tables in memory until the inventory lists another run or decision."""

    def __init__(self, inventory_url: Url) -> None:
        self._inventory, self._lock = CachingStore(inventory_url), threading.Lock()
        self._listed_names: tuple[list[str], list[str]] | None = None
        self._findings_cache = FindingsCache()
        self._get_table = lru_cache(maxsize=8)(self._build_table)

    def get_page(self, table_name: str, query: RoadQuery) -> _Page:
        """Return the matching rows. Raises a 422 `RefusalError` where `export` refuses a filter."""
        section_length = query.section if isinstance(query, SectionQuery) else ""
        try:
            where = query.to_filter()
            with self._lock:
                self._refresh_tables()
                located, order = self._get_table(table_name, section_length)
                is_match = self._tables.match_rows(located, where)
        except UsageError as error:
            raise RefusalError(422, str(error)) from error
        return paged(located.table, query, order[is_match[order]])

    def _refresh_tables(self) -> None:
        names = self._inventory.names("runs"), self._inventory.names("reviews")
        if names != self._listed_names:
            self._tables = IncrementalTables(self._inventory, self._findings_cache)
            self._listed_names = names
            self._get_table.cache_clear()

    def _build_table(self, table_name: str, section_length: str) -> tuple[LocatedTable, np.ndarray]:
        """Return the table, and its row indices in the order of the responses."""
        located = self._tables.get_table(table_name, section_length, None)
        if table_name == "sections":
            return located, np.arange(len(located.table))
        sort_keys = [(column, "ascending") for column in _ORDER]
        return located, compute.sort_indices(located.table, sort_keys).to_numpy()
