"""A row for each section of road, and the order in which to look at them."""

import datetime
from typing import Any

import numpy as np
import pyarrow as pa
from pyarrow import compute

from raygpr.core.boxes import ranges
from raygpr.core.kinds import DISTRESS
from raygpr.formats.tables import heading
from raygpr.network.history import GONE, GROWN, NEW, ROUND_DAYS
from raygpr.network.layout import Rows
from raygpr.network.passes import Pass, Road
from raygpr.network.spans import boxes_of, greatest, sizes, union
from raygpr.network.weights import Weights

_STRIP_M = 0.01
_EPOCH = datetime.date(1970, 1, 1)
# Of the section's length. Less assessed area says too little to be scaled up.
_MIN_SCORED_WIDTH_M = 0.5


def is_counted(defects: pa.Table) -> np.ndarray:
    """Distress that is still there, and that no reviewer has rejected."""
    return defects["is_distress"].to_numpy() & compute.not_equal(defects["status"], GONE).to_numpy()


class _Grid:
    """Sections begin at multiples of their length. Roads lie one after another."""

    def __init__(self, length_m: float, reach_m: float) -> None:
        self.length_m, self._half = length_m, int(reach_m / length_m) + 2

    def places(self, roads: np.ndarray, spans_m: np.ndarray) -> np.ndarray:
        return spans_m / self.length_m + ((2 * roads + 1) * self._half)[:, None]

    def road_and_start(self, cells: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        roads, own = np.divmod(cells, 2 * self._half)
        return roads, (own - self._half) * self.length_m

    def pieces(self, places: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Each stretch's number, a section that it reaches into, and its length there."""
        slack = 0.002 / self.length_m
        firsts = np.floor(places[:, 0] + slack).astype(int)
        owners, cells = ranges(
            firsts, np.maximum(np.ceil(places[:, 1] - slack).astype(int), firsts + 1)
        )
        shares = np.minimum(places[owners, 1], cells + 1) - np.maximum(places[owners, 0], cells)
        return owners, cells, self.length_m * shares.clip(0)

    def measure_areas(
        self, spans: np.ndarray, offsets_m: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return section indices and areas that sum to the union of these rectangles."""
        edges, indices = np.unique((offsets_m / _STRIP_M).round(), return_inverse=True)
        owners, strips = ranges(*indices.reshape(-1, 2).T)
        # Strips across the road lie one after another, so that one union serves them all.
        stride = int(spans.max(initial=0)) + 2
        _, cells, lengths_m = self.pieces(union(spans[owners] + stride * strips[:, None]))
        strips, cells = np.divmod(cells, stride)
        return cells, lengths_m * np.diff(edges)[strips] * _STRIP_M


def sections(
    roads: list[Road],
    passes: list[Pass],
    coverage: Rows,
    road_of: np.ndarray,
    defects: pa.Table,
    defect_roads: np.ndarray,
    length_m: float,
    weights: Weights,
) -> tuple[pa.Table, np.ndarray]:
    """Those that any survey reached, in road order, and each one's road."""
    spans_m = coverage.boxes[:, 0::2]
    is_placed = np.isfinite(spans_m).all(axis=1)
    kept = is_counted(defects) & defects["chainage_start_m"].is_valid().to_numpy()
    defects, boxes = defects.filter(kept), boxes_of(defects)[kept]
    grid = _Grid(length_m, np.abs(np.r_[spans_m[is_placed], boxes[:, 0::2]]).max(initial=0))
    driven = grid.places(road_of[coverage.survey], spans_m)
    places = grid.places(defect_roads[kept], boxes[:, 0::2])
    owners, reached, lengths_m = grid.pieces(places)
    cells = np.union1d(grid.pieces(driven[is_placed])[1], reached)

    def total(at: np.ndarray, values: np.ndarray) -> np.ndarray:
        return np.bincount(np.searchsorted(cells, at).clip(max=len(cells) - 1), values, len(cells))

    is_assessed = is_placed & coverage.table["assessed"].to_numpy()
    assessed_m = total(*grid.pieces(union(driven[is_assessed]))[1:])
    patch, at, _ = grid.pieces(driven[is_assessed])
    days = np.array([(item.date - _EPOCH).days if item.date else np.nan for item in passes])
    patch_cells, patch_surveys = np.searchsorted(cells, at), coverage.survey[is_assessed][patch]
    last_days = greatest(patch_cells, days[patch_surveys], len(cells))
    round_days = greatest(road_of, days, len(roads))
    is_latest = is_assessed & ~(days < round_days[road_of] - ROUND_DAYS)[coverage.survey]
    latest_m = total(*grid.pieces(union(driven[is_latest]))[1:])
    assessed_m2 = total(*grid.measure_areas(driven[is_assessed], coverage.boxes[is_assessed, 1::2]))
    widths_m = np.array([survey.lane_width_m for survey in passes])
    lane_m2 = length_m * greatest(patch_cells, widths_m[patch_surveys], len(cells)).clip(_STRIP_M)

    # A defect is counted where its middle lies, and its size is shared out.
    middles = np.floor(places.mean(axis=1)).astype(int)
    shares = (lengths_m + 1e-9) / np.bincount(owners, lengths_m + 1e-9)[owners]
    names = {name: _Names(defects[name]) for name in ("kind", "layer", "status")}
    areas_m2, is_crack = sizes(boxes).prod(axis=1), names["kind"].among("crack")
    cracks_m = sizes(boxes).max(axis=1, initial=0) * is_crack
    weight = np.prod([one.weights(weights.of(group)) for group, one in names.items()], axis=0)

    def counted(chosen: np.ndarray) -> np.ndarray:
        return total(middles, chosen).astype(int)

    def spread(values: np.ndarray) -> np.ndarray:
        return total(reached, values[owners] * shares)

    measures = {
        "n_defects": counted(np.ones(len(defects))),
        "n_new": counted(names["status"].among(NEW)),
        "n_grown": counted(names["status"].among(GROWN)),
        "area_m2": spread(areas_m2).round(3),
        "crack_length_m": spread(cracks_m).round(3),
    }
    for kind in dict.fromkeys([*DISTRESS, *names["kind"].known]):
        parts = {kind: names["kind"].among(kind)}
        parts |= {
            f"{kind}_in_{one}": parts[kind] & names["layer"].among(one)
            for one in names["layer"].known
        }
        for name, chosen in parts.items():
            if name == kind or chosen.any():
                measures.setdefault(f"n_{name}", counted(chosen))
                measures[f"{name}_area_m2"] = spread(areas_m2 * chosen).round(3)
    points = total(middles, weight) + spread(weight * np.where(is_crack, cracks_m, areas_m2))
    score = (100 * points / np.maximum(assessed_m2, _MIN_SCORED_WIDTH_M * length_m)).round(2)
    is_unknown = (assessed_m == 0) & (points == 0)
    own_roads, starts_m = grid.road_and_start(cells)
    columns: dict[str, Any] = {
        name: pa.array([getattr(road, name) for road in roads], pa.string()).take(own_roads)
        for name in ("route", "direction", "lane", "source")
    }
    columns |= {
        "chainage_start_m": starts_m.round(3),
        "chainage_end_m": (starts_m + length_m).round(3),
        "last_assessed": _to_dates(last_days),
        "assessed_m": assessed_m.round(2),
        "share_assessed": (assessed_m / length_m).round(4),
        "assessed_area_m2": assessed_m2.round(2),
        "share_of_lane": (assessed_m2 / lane_m2).clip(max=1).round(4),
        "latest_round": _to_dates(round_days[own_roads]),
        "latest_gap_m": (assessed_m - latest_m).clip(0).round(2),
        "rank": pa.array(1 + np.searchsorted(np.sort(-score), -score), mask=is_unknown),
    }
    measures = {"score": score} | measures
    return pa.table(
        columns | {name: pa.array(one, mask=is_unknown) for name, one in measures.items()}
    ), own_roads


def _to_dates(days: np.ndarray) -> pa.Array:
    return pa.array(days.clip(0).astype(np.int32), pa.date32(), mask=np.isinf(days))


class _Names:
    """A column of text, by the spelling that headings have."""

    def __init__(self, column: pa.ChunkedArray) -> None:
        distinct = column.unique()
        self._codes = compute.index_in(column, distinct).to_numpy().astype(int)
        self._names = [name and heading(name) for name in distinct.to_pylist()]
        self.known = sorted(set(filter(None, self._names)))

    def among(self, name: str) -> np.ndarray:
        return np.array([one == name for one in self._names], bool)[self._codes]

    def weights(self, by_name: dict[str, float]) -> np.ndarray:
        return np.array([by_name.get(one, 1) for one in self._names], float)[self._codes]
