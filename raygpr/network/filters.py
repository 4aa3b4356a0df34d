"""Choose rows of the network's tables."""

import datetime
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
import pyarrow as pa
import shapely
from pyarrow import compute

from raygpr.core.errors import UsageError
from raygpr.core.kinds import KINDS, UNKNOWN
from raygpr.core.places import same_name
from raygpr.core.road_names import normalize_road_name
from raygpr.network.history import STATUSES
from raygpr.network.spans import numbers

REVIEWS = ("confirmed", "relabelled", "rejected", "added", "disputed", "unreviewed")
_USUAL = {"kind": (*KINDS, UNKNOWN), "status": STATUSES, "review": REVIEWS}


def parse_bbox(text: str) -> tuple[float, float, float, float]:
    """Parse `WEST,SOUTH,EAST,NORTH` in degrees."""
    try:
        west, south, east, north = map(float, text.split(","))
    except ValueError as error:
        raise UsageError(
            f"bbox={text!r} is not four numbers; give WEST,SOUTH,EAST,NORTH in degrees"
        ) from error
    return west, south, east, north


@dataclass(frozen=True)
class Filter:
    """A row must fit each part that is given and that its table has a column for."""

    route: Sequence[str] = ()
    direction: Sequence[str] = ()
    lane: Sequence[str] = ()
    kind: Sequence[str] = ()
    status: Sequence[str] = ()
    review: Sequence[str] = ()
    from_m: float | None = None
    to_m: float | None = None
    since: datetime.date | None = None
    until: datetime.date | None = None
    min_confidence: float | None = None
    distress_only: bool = False
    # West, south, east and north, in degrees of WGS84. A row with no position is outside.
    bbox: tuple[float, float, float, float] | None = None

    def __post_init__(self) -> None:
        """Order `from_m` and `to_m`, and refuse limits that no row could match."""
        limits_m = [limit_m for limit_m in (self.from_m, self.to_m) if limit_m is not None]
        if any(map(math.isnan, limits_m)):
            raise UsageError(f"from_m={self.from_m} and to_m={self.to_m} must not be NaN")
        if len(limits_m) == 2:
            object.__setattr__(self, "from_m", min(limits_m))
            object.__setattr__(self, "to_m", max(limits_m))
        if self.since and self.until and self.since > self.until:
            raise UsageError(f"the first date {self.since} is after the last date {self.until}")
        if self.min_confidence is not None and not 0 <= self.min_confidence <= 1:
            raise UsageError(f"min_confidence={self.min_confidence} is outside the range [0, 1]")
        if self.bbox is not None and not (
            len(self.bbox) == 4
            and -180 <= self.bbox[0] < self.bbox[2] <= 180
            and -90 <= self.bbox[1] < self.bbox[3] <= 90
        ):
            raise UsageError(
                f"bbox={self.bbox} must be west, south, east and north in degrees, "
                "with -180 <= west < east <= 180 and -90 <= south < north <= 90"
            )

    def of_road(self) -> Filter:
        return Filter(
            self.route,
            self.direction,
            self.lane,
            from_m=self.from_m,
            to_m=self.to_m,
            since=self.since,
            until=self.until,
            bbox=self.bbox,
        )

    def check(self, defects: pa.Table, coverage: pa.Table) -> None:
        """A misspelt name would give an empty table, which reads as sound road."""
        for column, wanted in self._names().items():
            own = (
                (defects if column in _USUAL else coverage)[column].drop_null().unique().to_pylist()
            )
            if column == "kind":
                # A model's own label is valid also where it found nothing.
                own += compute.list_flatten(coverage["kinds"]).unique().to_pylist()
            known = list(dict.fromkeys([*_USUAL.get(column, ()), *own]))
            if unknown := [name for name in wanted if not _is_among(column, name, known)]:
                raise UsageError(
                    f"there is no {column} {unknown[0]!r}; "
                    + (f"give one of: {', '.join(known[:20])}" if known else "no survey has one")
                )

    def fits(self, table: pa.Table, line_strings: np.ndarray | None = None) -> np.ndarray:
        """Return the mask of matching rows. `bbox` takes a row by its centre or its line string."""
        kept, has = np.ones(len(table), bool), table.column_names
        for column, wanted in self._names().items():
            if column in has:
                values = table[column].fill_null("unreviewed" if column == "review" else "")
                names = [
                    one for one in values.unique().to_pylist() if _is_among(column, one, wanted)
                ]
                kept &= compute.is_in(values, pa.array(names, pa.string())).to_numpy()
        dated = "date" if "date" in has else "last_assessed"
        # What a reviewer added has no confidence, and passes.
        for column, test, limit, if_null in (
            ("chainage_end_m", compute.greater, self.from_m, False),
            ("chainage_start_m", compute.less, self.to_m, False),
            (dated, compute.greater_equal, self.since, False),
            (dated, compute.less_equal, self.until, False),
            ("confidence", compute.greater_equal, self.min_confidence, True),
            ("is_distress", compute.equal, self.distress_only or None, False),
        ):
            if limit is not None and column in has:
                kept &= test(table[column], limit).fill_null(if_null).to_numpy()
        if self.bbox:
            box = shapely.box(*self.bbox)
            is_inside = np.zeros(len(table), bool) | shapely.intersects(box, line_strings)
            if "latitude" in has:
                degrees = numbers(table, "longitude", "latitude")
                is_inside |= ((degrees >= self.bbox[:2]) & (degrees <= self.bbox[2:])).all(axis=1)
            kept &= is_inside
        return kept

    def _names(self) -> dict[str, Sequence[str]]:
        given = {name: getattr(self, name) for name in ("route", "direction", "lane", *_USUAL)}
        return {name: [one] if isinstance(one, str) else one for name, one in given.items() if one}


def _is_among(column: str, name: str, names: Sequence[str]) -> bool:
    is_road_name = column in ("direction", "lane")
    normalize = partial(normalize_road_name, column) if is_road_name else same_name
    return normalize(name) in map(normalize, names)
