"""The geometry of a report's strip charts and maps, in the units of their SVGs."""

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
import pyarrow as pa

from raygpr.core.places import MILE_M, ChainageStyle, format_chainage
from raygpr.core.track import steps_m
from raygpr.network.spans import greatest, numbers, overlapping, spans_of, union
from raygpr.report.cards import round_length

WIDTH = 1000
_N_SHADES = 5
_ROW_M, _OVERVIEW_BINS = 1000.0, 250


def shades(scores: np.ndarray, worst: float) -> np.ndarray:
    """0 for no distress, and up to 5 for the network's worst. -1 where nothing was assessed."""
    known = np.isfinite(scores)
    return np.where(
        known, np.ceil(_N_SHADES * np.sqrt(np.where(known, scores, 0) / (worst or 1))), -1
    ).astype(int)


def overview(
    sections: pa.Table, coverage: pa.Table, ends_m: tuple[float, float], worst: float
) -> list[tuple[float, float, int]]:
    """A whole road as a bar: where each piece begins, its width and its shade. The worst shows."""
    edges_m = np.linspace(*ends_m, _OVERVIEW_BINS + 1)
    spans_m = spans_of(sections)
    bins, own = overlapping(np.c_[edges_m[:-1] + 1e-3, edges_m[1:] - 1e-3], spans_m)
    scores = greatest(bins, numbers(sections, "score")[own, 0], _OVERVIEW_BINS)
    reached = np.r_[[[ends_m[0] - 1] * 2], assessed_spans(coverage)]
    totals_m = np.c_[np.zeros(len(reached)), np.diff(reached)].cumsum()
    is_assessed = np.diff(np.interp(edges_m, reached.ravel(), totals_m)) > np.diff(edges_m) / 2
    shaded, width = shades(np.where(is_assessed, scores, np.nan), worst), WIDTH / _OVERVIEW_BINS
    cuts = [0, *np.flatnonzero(np.diff(shaded)) + 1, _OVERVIEW_BINS]
    return [
        (width * start, width * (stop - start), shaded[start]) for start, stop in pairwise(cuts)
    ]


def assessed_spans(coverage: pa.Table) -> np.ndarray:
    return union(spans_of(coverage)[coverage["assessed"].to_numpy()])


@dataclass(frozen=True)
class Strip:
    """One row of a chart by chainage and depth. Places are x and a width."""

    ticks: list[tuple[float, str]]
    # Each with the reason: road of which nothing was assessed, and road of which only part was.
    gaps: list[tuple[float, float, str]]
    partial: list[tuple[float, float, str]]
    # Each with the share of the chart's depth that was searched.
    searched: list[tuple[float, float, float]]
    sections: list[tuple[float, float, int, dict[str, Any]]]
    marks: list[tuple[float, float, dict[str, Any]]]


def strips(
    ends_m: tuple[float, float],
    defects: list[dict[str, Any]],
    coverage: pa.Table,
    sections: pa.Table,
    *,
    deepest_m: float,
    worst: float,
    style: ChainageStyle | None,
) -> list[Strip]:
    unit_m = MILE_M if style == "mi" else 1.0
    length_m = ends_m[1] - ends_m[0]
    row_m = length_m if length_m <= 1.25 * _ROW_M else MILE_M / 2 if style == "mi" else _ROW_M
    tick_m = unit_m * round_length(row_m / unit_m / 5)
    patches, reached = coverage.to_pylist(), assessed_spans(coverage)
    bare = np.r_[-np.inf, reached.ravel(), np.inf].reshape(-1, 2)
    lost = [row for row in patches if not row["assessed"] and row["chainage_end_m"] is not None]
    shaded = zip(shades(numbers(sections, "score")[:, 0], worst), sections.to_pylist(), strict=True)
    cells = list(shaded)

    def strip(first_m: float) -> Strip:
        last_m = min(first_m + row_m, ends_m[1])

        def placed(start_m: float, end_m: float, *more: Any) -> list[Any]:
            start, end = (
                WIDTH * (at_m - first_m) / row_m
                for at_m in (max(start_m, first_m), min(end_m, last_m))
            )
            return (
                [(round(start, 2), round(end - start, 2), *more)]
                if start_m < last_m and end_m > first_m
                else []
            )

        def of_rows(rows: list[dict[str, Any]], more: Any) -> list[Any]:
            return [
                one
                for row in rows
                for one in placed(row["chainage_start_m"], row["chainage_end_m"], *more(row))
            ]

        def why(start_m: float, end_m: float) -> str:
            own = (
                row["reason"]
                for row in lost
                if row["chainage_start_m"] < end_m - 0.01 and row["chainage_end_m"] > start_m + 0.01
            )
            return next(own, "no survey")

        ticks_m = tick_m * np.arange(math.ceil(first_m / tick_m - 1e-9), last_m / tick_m + 1e-9)
        near = bare[
            (bare[:, 0] < last_m)
            & (bare[:, 1] > first_m)
            & (np.diff(bare.clip(*ends_m))[:, 0] > 0.03)
        ]
        return Strip(
            [
                (WIDTH * (at_m - first_m) / row_m, format_chainage(at_m, style).removesuffix(".0"))
                for at_m in ticks_m
            ],
            [one for span in near.tolist() for one in placed(*span, why(*span))],
            of_rows(lost, lambda row: [row["reason"]]),
            of_rows(
                [row for row in patches if row["assessed"]],
                lambda row: [min(row["depth_bottom_m"] / deepest_m, 1)],
            ),
            [
                one
                for shade, row in cells
                for one in placed(row["chainage_start_m"], row["chainage_end_m"], shade, row)
            ],
            of_rows(defects, lambda row: [row]),
        )

    return [strip(ends_m[0] + k * row_m) for k in range(math.ceil(length_m / row_m - 1e-9))]


@dataclass(frozen=True)
class Map:
    height: float
    # SVG's lists of points.
    driven: list[str]
    assessed: list[str]
    marks: list[tuple[float, float, Any]]
    bar: float
    bar_m: float


def draw_map(
    driven: list[np.ndarray],
    assessed: list[np.ndarray],
    places: np.ndarray,
    things: list[Any],
    height: float,
) -> Map | None:
    """North is up. Paths and `places` hold latitudes and longitudes."""
    known = np.concatenate([np.empty((0, 2)), *driven])
    if not len(known):
        return None
    centre = known[len(known) // 2]
    scale = steps_m(centre - 0.5, centre + 0.5) * (-1, 1)

    def metres(degrees: np.ndarray) -> np.ndarray:
        return (((degrees - centre + 180) % 360 - 180) * scale)[:, ::-1]

    low, high = metres(known).min(axis=0), metres(known).max(axis=0)
    size = np.array([WIDTH, height])
    per_m = ((size - (200, 70)) / (high - low).clip(5)).min()

    def drawn(degrees: np.ndarray) -> list[list[float]]:
        return ((metres(degrees) - (low + high) / 2) * per_m + size / 2).round(1).tolist()

    bar_m = round_length(WIDTH / 6 / per_m)
    whole, solid = (
        [" ".join(f"{x},{y}" for x, y in drawn(path)) for path in paths if len(path)]
        for paths in (driven, assessed)
    )
    marks = [
        (x, y, thing)
        for (x, y), thing in zip(drawn(places), things, strict=True)
        if not math.isnan(x)
    ]
    return Map(height, whole, solid, marks, bar_m * per_m, bar_m)
