"""Chainage at each vertex of a line, from measures whose unit may be unstated."""

from itertools import pairwise

import numpy as np

from raygpr.core.places import FOOT_M, MILE_M
from raygpr.core.track import steps_m
from raygpr.formats.line_features import Layer, LinePart

MEASURE_UNITS_M = (1.0, 1000.0, MILE_M, FOOT_M)
# Parts whose ends are closer than this are connected, though not snapped.
MAX_SNAP_M = 1.0
# How far the span of a line's measures may differ from its length.
_MAX_RELATIVE_ERROR, _MAX_ROUNDING_M = 0.2, 10.0
# A line that departs from its layer's unit must be this long, and fit another unit this closely.
_MIN_OWN_UNIT_LENGTH_M, _MAX_OWN_UNIT_ERROR = 200.0, 0.02
_MAX_REORDERED_PARTS = 1000


def merge_parts(parts: list[LinePart], layer: Layer) -> list[LinePart]:
    """Join parts end to start, and order the remainder along the road. M values are dropped."""
    import shapely

    if len(parts) == 1:
        return parts
    lines = shapely.multilinestrings([shapely.linestrings(part.points) for part in parts])
    merged = shapely.get_parts(shapely.line_merge(lines, directed=True))
    parts = [part for line in merged if (part := layer.project_part(shapely.get_coordinates(line)))]
    if len(parts) > _MAX_REORDERED_PARTS:
        return parts
    starts, ends = (np.array([part.degrees[index] for part in parts]) for index in (0, -1))
    gaps_m = np.linalg.norm(steps_m(ends[:, None], starts[None]), axis=-1)
    np.fill_diagonal(gaps_m, np.inf)
    # The first part is the one whose start is farthest from the end of any other.
    order = [int(gaps_m.min(axis=0).argmax())]
    while len(order) < len(parts):
        gaps_m[:, order[-1]] = np.inf
        order.append(int(gaps_m[order[-1]].argmin()))
    return [parts[index] for index in order]


def measure_gaps_m(parts: list[LinePart]) -> np.ndarray:
    """Return the straight distance before each part from the previous one: 0 for the first."""
    steps = (steps_m(first.degrees[-1], second.degrees[0]) for first, second in pairwise(parts))
    return np.array([0.0, *map(np.linalg.norm, steps)])


def infer_layer_unit_m(spans_and_lengths_m: list[tuple[float, float]]) -> float:
    """Return the unit that fits most of a layer's length. Rounding hides that of a short line."""
    lengths_by_unit_m = dict.fromkeys(MEASURE_UNITS_M, 0.0)
    for span, length_m in spans_and_lengths_m:
        if span:
            lengths_by_unit_m[_get_nearest_unit_m(span, length_m)] += length_m
    return max(lengths_by_unit_m, key=lengths_by_unit_m.__getitem__)


def fit_unit_m(span: float, length_m: float, gap_m: float, layer_unit_m: float) -> float | None:
    """Return the layer's unit if `span` fits the length in it, else a unit that fits closely."""
    if is_plausible_span(span * layer_unit_m, length_m, gap_m):
        return layer_unit_m
    if span and length_m >= _MIN_OWN_UNIT_LENGTH_M:
        unit_m = _get_nearest_unit_m(span, length_m)
        if abs(span * unit_m / length_m - 1) <= _MAX_OWN_UNIT_ERROR:
            return unit_m
    return None


def is_plausible_span(span_m: float, length_m: float, gap_m: float = 0.0) -> bool:
    """Whether measures span the line's length. Agencies may or may not count its gaps."""
    tolerance_m = _MAX_RELATIVE_ERROR * length_m + _MAX_ROUNDING_M
    return length_m - tolerance_m <= span_m <= length_m + gap_m + tolerance_m


def spread_chainage_m(parts: list[LinePart], start_m: float, end_m: float) -> list[np.ndarray]:
    """Interpolate between the ends of ordered parts. The gaps take what the parts do not need."""
    lengths_m, gaps_m = np.array([part.length_m for part in parts]), measure_gaps_m(parts)
    span_m, sign = abs(end_m - start_m), 1 if end_m >= start_m else -1
    gaps_m *= np.clip((span_m - lengths_m.sum()) / max(gaps_m.sum(), 1e-9), 0, 1)
    scale = sign * span_m / (lengths_m.sum() + gaps_m.sum())
    offsets_m = (lengths_m + gaps_m).cumsum() - lengths_m
    return [
        start_m + scale * (offset_m + part.along_m)
        for part, offset_m in zip(parts, offsets_m, strict=True)
    ]


def get_m_extent(parts: list[LinePart]) -> tuple[float, float]:
    """Return the span of the known M values, and the length in metres that they cover."""
    span, length_m = 0.0, 0.0
    for part in filter(has_m_values, parts):
        is_known = np.isfinite(part.measures)
        span += np.ptp(part.measures[is_known])
        length_m += np.ptp(part.along_m[is_known])
    return span, length_m


def has_m_values(part: LinePart) -> bool:
    """Whether it has two different M values, which is the least that gives a direction."""
    known = part.measures[np.isfinite(part.measures)]
    return len(known) > 1 and bool(np.ptp(known))


def fill_m_values(part: LinePart, unit_m: float) -> np.ndarray:
    """Return M values in metres. Missing ones are interpolated, or extrapolated by distance."""
    is_known = np.isfinite(part.measures)
    along_m, known_m = part.along_m[is_known], unit_m * part.measures[is_known]
    beyond_m = part.along_m - part.along_m.clip(along_m[0], along_m[-1])
    return np.interp(part.along_m, along_m, known_m) + np.sign(known_m[-1] - known_m[0]) * beyond_m


def _get_nearest_unit_m(span: float, length_m: float) -> float:
    return min(MEASURE_UNITS_M, key=lambda unit_m: abs(np.log(span * unit_m / length_m)))
