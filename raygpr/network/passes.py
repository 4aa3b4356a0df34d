"""The inventory's surveys: the road and the day of each, and where it lies."""

import datetime
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import pyarrow as pa

from raygpr.core.alignment import Alignment
from raygpr.core.dates import is_future
from raygpr.core.physics import DEFAULT_PERMITTIVITY, speed_m_per_ns
from raygpr.core.road_names import normalize_road_name
from raygpr.core.site import DEFAULT_LANE_WIDTH_M
from raygpr.core.track import Track
from raygpr.inventory import Entry, InventoryStore
from raygpr.network.spans import numbers

ROAD_COLUMNS = ("route", "direction", "lane")


@dataclass(frozen=True)
class Road:
    """A lane of a route. A survey that no route, chainage or track places is a road of its own."""

    route: str | None
    direction: str | None
    lane: str | None
    # The survey that defines such a road. Two recordings may have had one source.
    source: str | None = None
    survey_id: str | None = None

    def with_survey(self, entry: Entry) -> Road:
        return replace(self, source=entry.source, survey_id=entry.survey_id)

    @property
    def name(self) -> str:
        parts = self.route, "/".join((self.source or "").split("/")[-2:]), self.direction
        return ", ".join(filter(None, (*parts, self.lane and f"lane {self.lane}")))

    @property
    def key(self) -> tuple[str, ...]:
        names = (normalize_road_name(key, getattr(self, key) or "") for key in ROAD_COLUMNS)
        return *names, self.source or "", self.survey_id or ""


@dataclass(frozen=True)
class Pass:
    inventory: InventoryStore
    entry: Entry
    coverage: pa.Table

    @cached_property
    def about(self) -> dict[str, Any]:
        return self.coverage.slice(0, 1).to_pylist()[0]

    @cached_property
    def road(self) -> Road:
        route, direction, lane = (self.about[name] for name in ROAD_COLUMNS)
        is_placed = route and (self.has_chainage or self.entry.has_track)
        road = Road(route or None, direction, lane)
        return road if is_placed else road.with_survey(self.entry)

    @property
    def has_chainage(self) -> bool:
        """Images carry chainages in their names, and format 1 does not record the site."""
        site = self.entry.site
        return not site or site.start_chainage is not None or self.entry.n_images > 0

    @property
    def lane_width_m(self) -> float:
        return (self.entry.site and self.entry.site.lane_width_m) or DEFAULT_LANE_WIDTH_M

    @property
    def located_track(self) -> np.ndarray:
        """Rows of chainage, latitude and longitude."""
        return self._path[np.isfinite(self._path[:, 3])][:, [1, 3, 4]]

    @property
    def date(self) -> datetime.date | None:
        """None also for a future date, which a stored result may hold."""
        date = self.about["date"]
        return None if date and is_future(date) else date

    @cached_property
    def findings(self) -> pa.Table:
        return self.inventory.table(self.entry, "findings")

    @property
    def m_per_ns(self) -> float:
        return speed_m_per_ns(self.entry.permittivity or DEFAULT_PERMITTIVITY) / 2

    @cached_property
    def _path(self) -> np.ndarray:
        table = self.inventory.table(self.entry, "track")
        return numbers(table, *table.column_names)

    @cached_property
    def alignment(self) -> Alignment:
        """From the first trace of the whole recording."""
        site = self.entry.site
        if self.entry.has_track:
            return Alignment(self._path[:, 0] + self.entry.first_m, *self._path[:, 1:3].T)
        if site:
            return site.alignment
        return Alignment.straight(self.about["chainage_start_m"] or 0, backward=False)

    def locate(self, chainage_m: np.ndarray, offset_m: np.ndarray | None = None) -> np.ndarray:
        """Rows of latitude and longitude, or NaN. With no offsets, on the survey's own track."""
        known = self._path[np.isfinite(self._path[:, 3])]
        if len(known) < 2:
            return np.full((len(chainage_m), 2), np.nan)
        along_m, right_m = self.alignment.along(chainage_m), 0 * chainage_m
        if offset_m is not None:
            right_m = self.alignment.sign * (offset_m - self.alignment.shift(along_m))
        track = Track(known[:, 0] + self.entry.first_m, *known[:, 3:].T)
        return np.c_[track.locate(along_m, right_m, dx_m=1)]
