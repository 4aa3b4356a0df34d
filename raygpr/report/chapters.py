"""Divide a network's report into a chapter for each road, and each chapter into pages."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
import pyarrow as pa

from raygpr.core.places import MILE_M, ChainageStyle, format_chainage
from raygpr.core.schemas import DEFECTS
from raygpr.network import Network, Weights
from raygpr.network.mapping import lines
from raygpr.network.passes import Pass
from raygpr.network.spans import boxes_of, numbers, sizes, spans_of, union
from raygpr.report import drawing

_PAGE_M, _PAGE_DEFECTS = 5000.0, 800
_LISTED = ("finding_id", "kind", "is_distress", "chainage_start_m", "depth_top_m", "layer")
_Ends = tuple[float, float]


@dataclass(frozen=True)
class Part:
    """A page. What has no chainage gets one with no ends."""

    name: str
    ends_m: _Ends | None
    # Of its chapter's defects.
    rows: slice


@dataclass(frozen=True, eq=False)
class Chapter:
    number: int
    name: str
    style: ChainageStyle | None
    # The latest first.
    passes: list[Pass]
    defects: pa.Table
    # For each defect, its place among the network's passes.
    surveys: np.ndarray
    sections: pa.Table
    # The network's highest score, which has the darkest shade.
    worst: float

    @cached_property
    def coverage(self) -> pa.Table:
        return pa.concat_tables(one.coverage for one in self.passes)

    @cached_property
    def parts(self) -> list[Part]:
        starts_m, spans_m = self.defects["chainage_start_m"].to_numpy(), spans_of(self.coverage)
        n_placed = int(np.isfinite(starts_m).sum())
        ends = _cut(union(spans_m), starts_m, 3 * MILE_M if self.style == "mi" else _PAGE_M)
        stops = [*np.searchsorted(starts_m, [end_m for _, end_m in ends[:-1]]).tolist(), n_placed]
        pages: list[tuple[_Ends | None, int, int]] = list(
            zip(ends, [0, *stops], stops, strict=False)
        )
        if np.isnan(spans_m).any():
            firsts = range(n_placed, max(len(starts_m), n_placed + 1), _PAGE_DEFECTS)
            pages += [(None, first, first + _PAGE_DEFECTS) for first in firsts]
        return [
            Part(f"road-{self.number}-{k}.html", ends_m, slice(first, stop))
            for k, (ends_m, first, stop) in enumerate(pages, start=1)
        ]

    @property
    def ends_m(self) -> _Ends | None:
        placed = [part.ends_m for part in self.parts if part.ends_m]
        return (placed[0][0], placed[-1][1]) if placed else None

    @cached_property
    def overview(self) -> list[tuple[float, float, int]]:
        ends_m = self.ends_m
        return drawing.overview(self.sections, self.coverage, ends_m, self.worst) if ends_m else []

    def paths(self, spans_m: np.ndarray, step_m: float) -> list[np.ndarray]:
        """The track along these stretches, as latitudes and longitudes."""
        owners, degrees = lines(self.passes, union(spans_m), step_m=step_m)
        return np.split(degrees, np.flatnonzero(np.diff(owners)) + 1)


def chapters(
    network: Network, section: float | str, weights: Weights, style: ChainageStyle | None
) -> list[Chapter]:
    sections, section_roads = network.sections_and_roads(section, weights)
    worst = float(np.nan_to_num(numbers(sections, "score")).max(initial=0))
    surveys = network.defect_surveys
    defect_roads, found = network.road_of[surveys], []
    for k, road in enumerate(network.roads):
        passes = network.passes_by_road[k]
        rows, own = (
            slice(*np.searchsorted(one, (k, k + 1)).tolist())
            for one in (defect_roads, section_roads)
        )
        written = style or passes[0].entry.chainage_style
        tables = network.defects()[rows], surveys[rows], sections[own]
        found.append(Chapter(k + 1, road.name, written, passes, *tables, worst))
    return found


def _cut(driven_m: np.ndarray, starts_m: np.ndarray, page_m: float) -> list[_Ends]:
    """At round chainages, at long gaps between surveys, and where defects are very many."""
    stretches: list[_Ends] = []
    for start_m, end_m in driven_m.tolist():
        is_near = stretches and start_m - stretches[-1][1] < page_m / 5
        stretches.append((stretches.pop()[0] if is_near else start_m, max(end_m, start_m + 0.1)))
    ends: list[_Ends] = []
    for start_m, end_m in stretches:
        round_m = page_m * np.arange(np.ceil(start_m / page_m + 0.1), end_m / page_m - 0.1)
        inner_m = round_m.tolist() * (end_m - start_m > page_m)
        for first_m, last_m in pairwise([start_m, *inner_m, end_m]):
            n_defects = np.ptp(np.searchsorted(starts_m, (first_m, last_m)))
            n_pages = -(-n_defects // _PAGE_DEFECTS) or 1
            ends += pairwise(np.linspace(first_m, last_m, n_pages + 1).tolist())
    return ends


def listing(pages: list[tuple[Chapter, Part]]) -> dict[str, Any]:
    """What list.js needs to list these pages' defects."""
    tables = [chapter.defects[part.rows] for chapter, part in pages]
    table = pa.concat_tables([DEFECTS.empty_table(), *tables])
    columns = {
        name: table[name].to_pylist() for name in (*_LISTED, "confidence", "status", "review")
    }
    boxes = boxes_of(table)
    for name, values in (
        ("length_m", sizes(boxes)[:, 0]),
        ("offset_m", boxes[:, 1::2].mean(axis=1)),
    ):
        columns[name] = pa.array(values.round(2) + 0.0, from_pandas=True).to_pylist()
    columns["page"] = [k for k, own in enumerate(tables) for _ in range(len(own))]
    columns["place"] = [
        "" if at_m is None else format_chainage(at_m, pages[k][0].style)
        for at_m, k in zip(columns["chainage_start_m"], columns["page"], strict=True)
    ]
    return {"columns": columns, "pages": [(chapter.name, part.name) for chapter, part in pages]}
