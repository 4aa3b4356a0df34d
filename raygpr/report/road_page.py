"""What one page of a road shows."""

from typing import Any

import numpy as np
import pyarrow as pa

from raygpr.core.places import format_chainage
from raygpr.network.mapping import on_road
from raygpr.network.sections import is_counted
from raygpr.network.spans import numbers, spans_of
from raygpr.report import drawing
from raygpr.report.cards import Pictures, card
from raygpr.report.chapters import Chapter, Part, listing

_MAP_HEIGHT, _MAP_POINTS = 280, 200


def road_page(road: Chapter, part: Part, pictures: Pictures) -> dict[str, Any]:
    rows = zip(road.defects[part.rows].to_pylist(), road.surveys[part.rows].tolist(), strict=True)
    cards = [
        card(row, pictures.of(survey, row), road.style)
        for row, survey in rows
        if row["is_distress"] or row["review"]
    ]
    coverage = _within(road.coverage, part.ends_m)
    surveyed = set(coverage["survey_id"].to_pylist())
    return {
        "road": road,
        "part": part,
        "cards": cards,
        "list": listing([(road, part)]),
        "gaps": [row for row in coverage.to_pylist() if not row["assessed"]],
        "unfamiliar": coverage.filter(coverage["unfamiliar"].is_valid()).to_pylist(),
        "passes": [one for one in road.passes if one.entry.survey_id in surveyed],
        **(_figures(road, part.ends_m, coverage) if part.ends_m else {}),
    }


def _figures(road: Chapter, ends_m: tuple[float, float], coverage: pa.Table) -> dict[str, Any]:
    """They also show debonding that began on the page before."""
    defects, sections = _within(road.defects, ends_m), _within(road.sections, ends_m)
    rows = defects.append_column("is_counted", pa.array(is_counted(defects))).to_pylist()
    counted = [row for row in rows if row["is_counted"]]
    deepest_m = float(np.nan_to_num(numbers(coverage, "depth_bottom_m")).max(initial=0)) or 1.0
    scales: dict[str, Any] = {"deepest_m": deepest_m, "worst": road.worst, "style": road.style}
    driven, assessed = (
        road.paths(spans_m.clip(*ends_m), np.ptp(ends_m) / _MAP_POINTS)
        for spans_m in (spans_of(coverage), drawing.assessed_spans(coverage))
    )
    places = np.array([(row["latitude"], row["longitude"]) for row in counted], float)
    places = np.r_[places.reshape(-1, 2), on_road(road.passes, np.array(ends_m))]
    things = [*counted, *(format_chainage(at_m, road.style) for at_m in ends_m)]
    return {
        "deepest_m": deepest_m,
        "kinds": sorted({row["kind"] for row in counted}),
        "strips": drawing.strips(ends_m, rows, coverage, sections, **scales),
        "map": drawing.draw_map(driven, assessed, places, things, _MAP_HEIGHT),
        "sections": sections.to_pylist(),
    }


def _within(table: pa.Table, ends_m: tuple[float, float] | None) -> pa.Table:
    start_m, end_m = spans_of(table).T
    return table.filter((start_m < ends_m[1]) & (end_m > ends_m[0]) if ends_m else np.isnan(end_m))
