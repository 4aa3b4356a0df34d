"""What the first page of a network's report shows."""

import datetime
import heapq
from collections import Counter
from typing import Any

import numpy as np

from raygpr.network import Network, Weights
from raygpr.network.history import STATUSES
from raygpr.network.mapping import on_road
from raygpr.network.sections import is_counted
from raygpr.network.spans import numbers, spans_of, union
from raygpr.report import drawing
from raygpr.report.chapters import Chapter

_N_WORST, _MAP_HEIGHT, _MAP_POINTS = 20, 360, 5000
# Of more roads, only the worst get a bar.
_MOST_BARS = 200


def network_page(network: Network, roads: list[Chapter], weights: Weights) -> dict[str, Any]:
    defects = network.defects()
    distress, entries = (
        defects.filter(defects["is_distress"]),
        [one.entry for one in network.passes],
    )
    statuses, by_model = (
        Counter(distress["status"].to_pylist()),
        Counter(one.model_id for one in entries),
    )
    totals, worst = list(map(_totals, roads)), _worst(roads)
    if len(totals) > _MOST_BARS:
        totals.sort(key=lambda road: -road["worst"])
    return {
        "today": datetime.date.today(),
        "passes": network.passes,
        "dates": sorted({one.date for one in network.passes if one.date}),
        "notes": network.notes,
        "unfamiliar": [
            (road, length_m)
            for road in roads
            if (length_m := sum(one.entry.unfamiliar_m for one in road.passes))
        ],
        "failures": network.inventory.get_open_failures(),
        "counts": Counter(defects["kind"].filter(is_counted(defects)).to_pylist()),
        "statuses": {name: statuses[name] for name in STATUSES},
        "n_model_changed": distress["model_changed"].to_pylist().count(True),
        "reviews": Counter(defects["review"].drop_null().to_pylist()),
        "worst": worst,
        "map": _map(roads, sum(road["driven_m"] for road in totals), worst),
        "roads": totals,
        "most_bars": _MOST_BARS,
        "models": [
            (name, n, network.inventory.model_card(name)) for name, n in by_model.most_common()
        ],
        "precision": network.precision(),
        "section_m": next(
            (np.ptp(spans_of(one.sections)[0]) for one in roads if one.sections), None
        ),
        "weights": {group: weights.of(group) for group in ("kind", "layer", "status")},
        "permittivities": sorted({one.permittivity for one in entries if one.permittivity}),
        "runtimes": sorted({one.runtime for one in entries if one.runtime}),
    }


def _scores(road: Chapter) -> np.ndarray:
    return np.nan_to_num(numbers(road.sections, "score")[:, 0])


def _totals(road: Chapter) -> dict[str, Any]:
    driven_m = float(np.diff(union(spans_of(road.coverage))).sum())
    return {
        "road": road,
        "driven_m": driven_m,
        "assessed_m": float(np.diff(drawing.assessed_spans(road.coverage)).sum()),
        "assessed_area_m2": float(numbers(road.sections, "assessed_area_m2").sum()),
        "lane_area_m2": driven_m * road.passes[0].lane_width_m,
        "latest_gap_m": float(numbers(road.sections, "latest_gap_m").sum()),
        "last_assessed": max(road.sections["last_assessed"].drop_null().to_pylist(), default=None),
        "is_searched": road.coverage["assessed"].to_numpy().any(),
        "n_defects": int(is_counted(road.defects).sum()),
        "worst": float(_scores(road).max(initial=0)),
    }


def _worst(roads: list[Chapter]) -> list[dict[str, Any]]:
    scored = ((score, road, k) for road in roads for k, score in enumerate(_scores(road)) if score)
    rows = []
    for _, road, k in heapq.nlargest(_N_WORST, scored, key=lambda one: one[0]):
        middle_m = spans_of(road.sections)[k].mean(keepdims=True)
        ends = [(part.ends_m[1], part.name) for part in road.parts if part.ends_m]
        href = next((name for end_m, name in ends if middle_m[0] < end_m), ends[-1][1])
        placed = {"road": road, "href": href, "degrees": on_road(road.passes, middle_m)[0]}
        rows.append(road.sections.slice(k, 1).to_pylist()[0] | placed)
    return rows


def _map(roads: list[Chapter], length_m: float, worst: list[dict[str, Any]]) -> drawing.Map | None:
    step_m = max(length_m / _MAP_POINTS, 1)
    driven, assessed = (
        [path for road in roads for path in road.paths(spans(road.coverage), step_m)]
        for spans in (spans_of, drawing.assessed_spans)
    )
    places = np.array([row["degrees"] for row in worst]).reshape(-1, 2)
    return drawing.draw_map(driven, assessed, places, worst, _MAP_HEIGHT)
