"""Route centrelines with a chainage at each vertex, from an agency's fields or M values."""

import math
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

import numpy as np

from raygpr.core.errors import DataError
from raygpr.core.file import File
from raygpr.core.places import UNITS_M, same_name
from raygpr.formats import linear_referencing as referencing
from raygpr.formats.headings import LINE_MEASURES, LINE_NAMES, has_regional_unit, resembles_measure
from raygpr.formats.line_features import Layer, LinePart, read_layers
from raygpr.formats.tables import Fields, Row, heading

_FIELDS = Fields(route=LINE_NAMES, **LINE_MEASURES)
# Two measures of one point agree if they are this close.
_AGREEMENT_M = 2.0
# An inferred unit is doubtful if the measures and the length differ by more than this.
_MAX_INFERRED_ERROR, _MAX_ROUNDING_M = 0.1, 20.0
_get_heading = cache(heading)
_resembles_measure = cache(resembles_measure)


@dataclass(frozen=True)
class Centreline:
    """One part of a route. Chainage rises along it, and is meaningless if it has an `error`."""

    route: str
    # (n, 2) of latitude and longitude. Empty if the feature has no usable geometry.
    degrees: np.ndarray
    chainage_m: np.ndarray
    layer: Layer = field(repr=False)
    # Each is for the surveys that use this line.
    error: str | None = None
    warnings: tuple[str, ...] = ()


@dataclass
class _Feature:
    row: Row
    route: str
    layer: Layer
    # As stored, with M values; and joined and ordered, without them.
    parts: list[LinePart]
    merged: list[LinePart]
    # Its measure fields, as bare numbers unless `unit_m` is known. NaN where there is none.
    start: float = math.nan
    end: float = math.nan
    unit_m: float | None = None
    field_error: str | None = None
    warnings: list[str] = field(default_factory=list)

    @property
    def length_m(self) -> float:
        return sum(part.length_m for part in self.parts)

    @property
    def gap_m(self) -> float:
        return float(referencing.measure_gaps_m(self.merged).sum())

    @property
    def field_names(self) -> list[str]:
        if math.isnan(self.start):
            return []
        keys = ("start",) if math.isnan(self.end) else ("start", "end")
        return [_FIELDS.get_column(self.row, key)[0] for key in keys]

    def build_line(self, part: LinePart, chainage_m: np.ndarray) -> Centreline:
        step = 1 if chainage_m[-1] > chainage_m[0] else -1
        return Centreline(self.route, part.degrees[::step], chainage_m[::step], self.layer)

    def build_invalid_lines(self, parts: list[LinePart], error: str) -> list[Centreline]:
        """With no parts, return one line without vertices, so that the route keeps its error."""
        lines = [self.build_line(part, part.along_m) for part in parts] or [
            Centreline(self.route, np.empty((0, 2)), np.empty(0), self.layer)
        ]
        return [replace(line, error=error) for line in lines]


def read_centrelines(files: tuple[File, ...]) -> list[Centreline]:
    """Read every line, valid or not. Raise only if none has both a name and a position."""
    url, first_number = files[0].url, 1
    lines: list[Centreline] = []
    for layer in read_layers(files):
        lines += _read_layer(url, layer, first_number)
        first_number += len(layer.records)
    if not any(line.route and len(line.degrees) for line in lines):
        errors = (line.error for line in lines if line.error)
        raise DataError(next(errors, f"{url}: it holds no lines; give each route as a line"))
    return lines


def _read_layer(url: str, layer: Layer, first_number: int) -> Iterator[Centreline]:
    features, empty_features = [], []
    for number, (vertices, attributes) in enumerate(layer.records, start=first_number):
        feature = _parse_feature(f"{url}, line feature {number}", vertices, attributes, layer)
        if not vertices:
            empty_features.append(feature)
        elif error := _check_feature(feature, len(vertices)):
            yield from feature.build_invalid_lines(feature.parts, error)
        else:
            features.append(feature)
    # Networks are full of zero-length slivers, which matter only if a route has nothing else.
    routes = {same_name(feature.route) for feature in features}
    for feature in empty_features:
        if feature.route and same_name(feature.route) not in routes:
            error = f"route {feature.route} has no line of non-zero length; correct its geometry"
            yield from feature.build_invalid_lines([], f"{feature.row.where}: {error}")
    spans_by_heading = defaultdict(list)
    for feature in features:
        if not feature.unit_m and not math.isnan(span := abs(feature.end - feature.start)):
            # Gaps make the unit less certain, so the measures are taken to count half of them.
            length_m = feature.length_m + feature.gap_m / 2
            spans_by_heading[feature.field_names[0]].append((span, length_m))
    field_units_m = {
        name: referencing.infer_layer_unit_m(spans) for name, spans in spans_by_heading.items()
    }
    m_unit_m = referencing.infer_layer_unit_m(
        [referencing.get_m_extent(feature.parts) for feature in features]
    )
    unmeasured = defaultdict(list)
    for feature in features:
        if lines := _measure_feature(url, feature, field_units_m, m_unit_m):
            feature.warnings += _describe_unused_fields(url, feature, lines)
            yield from (replace(line, warnings=tuple(feature.warnings)) for line in lines)
        else:
            unmeasured[feature.route].append(feature)
    for group in unmeasured.values():
        yield from _count_from_zero(url, group)


def _parse_feature(
    where: str, vertices: list[np.ndarray], attributes: dict[str, Any], layer: Layer
) -> _Feature:
    texts = {key: str(value).strip() for key, value in attributes.items() if value is not None}
    row = Row(where, {_get_heading(k): v for k, v in texts.items() if v not in ("", "nan")})
    parts = list(filter(None, map(layer.project_part, vertices)))
    merged = referencing.merge_parts(parts, layer) if parts else []
    feature = _Feature(row, _FIELDS.get_cell(row, "route")[:200], layer, parts, merged)
    try:
        feature.start, feature.end, feature.unit_m = _parse_measure_fields(row)
    except DataError as error:
        feature.field_error = str(error)
    return feature


def _parse_measure_fields(row: Row) -> tuple[float, float, float | None]:
    """Return the start, the end and their unit. Text without a digit is a name, not a measure."""
    keys = [key for key in ("start", "end") if any(map(str.isdigit, _FIELDS.get_cell(row, key)))]
    if "start" not in keys:
        return math.nan, math.nan, None
    values = [_FIELDS.parse_cell(row, key) for key in keys]
    name, unit = _FIELDS.get_column(row, "start")
    # In FROM_M and TO_M, the M may mean a measure in any unit.
    if (unit and name not in ("from_m", "begin_m", "start_m")) or any(v.unit_m for v in values):
        ends_m = _FIELDS.parse_ends(row) if keys[1:] else (_FIELDS.number(row, "start"), math.nan)
        return *ends_m, 1.0
    return values[0].value, values[1].value if keys[1:] else math.nan, None


def _check_feature(feature: _Feature, stored_part_count: int) -> str | None:
    where, route = feature.row.where, feature.route
    if not route:
        fields = ", ".join(feature.row.cells)[:200] or "none"
        return f"{where}: it has no name; give it a field called route (its fields: {fields})"
    if len(feature.parts) < stored_part_count:
        return f"{where}: route {route} is not on the Earth; check its reference system"
    return None


def _measure_feature(
    url: str, feature: _Feature, field_units_m: dict[str, float], m_unit_m: float
) -> list[Centreline]:
    """Use the fields, or the M values where they agree with the fields or replace invalid ones."""
    from_m_values = _apply_m_values(feature, m_unit_m)
    is_m_valid = any(not line.error for line in from_m_values)
    if is_m_valid and not feature.field_error and _has_matching_m_values(feature, from_m_values):
        return from_m_values
    from_fields = _apply_fields(url, feature, field_units_m)
    route, names = feature.route, ", ".join(feature.field_names)
    if errors := [line.error for line in from_fields if line.error]:
        if is_m_valid:
            feature.warnings.append(f"{errors[0]} (route {route} uses its M values instead)")
            return from_m_values
    elif from_fields and from_m_values:
        feature.warnings.append(
            f"{url}: the M values of route {route} are not used, since they disagree with {names}; "
            "remove whichever is wrong"
        )
    return from_fields or from_m_values


def _apply_m_values(feature: _Feature, layer_unit_m: float) -> list[Centreline]:
    span, length_m = referencing.get_m_extent(feature.parts)
    if not span:
        return []
    unit_m = referencing.fit_unit_m(span, length_m, 0, layer_unit_m)
    lines = []
    for part in feature.parts:
        part_span, part_length_m = referencing.get_m_extent([part])
        if (
            unit_m
            and part_span
            and referencing.is_plausible_span(part_span * unit_m, part_length_m)
        ):
            lines.append(feature.build_line(part, referencing.fill_m_values(part, unit_m)))
        else:
            lines += feature.build_invalid_lines(
                [part],
                f"{feature.row.where}: route {feature.route} is {part.length_m:,.0f} m long there, "
                f"and its M values span {part_span:g}, which fits no unit; recalibrate them",
            )
    return lines


def _has_matching_m_values(feature: _Feature, lines: list[Centreline]) -> bool:
    """Whether the fields, in some unit, equal the M values at the feature's ends."""
    if math.isnan(feature.start):
        return True
    values = np.array([value for value in (feature.start, feature.end) if not math.isnan(value)])
    units_m = [feature.unit_m] if feature.unit_m else referencing.MEASURE_UNITS_M
    return not any(line.error for line in lines) and any(
        _are_line_ends(values * unit_m, lines) for unit_m in units_m
    )


def _are_line_ends(chainages_m: np.ndarray, lines: list[Centreline]) -> bool:
    ends_m = np.concatenate([line.chainage_m[[0, -1]] for line in lines])
    errors_m = np.abs(chainages_m[:, None] - [ends_m.min(), ends_m.max()])
    return bool(errors_m.min(axis=1).max() <= _AGREEMENT_M)


def _apply_fields(url: str, feature: _Feature, layer_units_m: dict[str, float]) -> list[Centreline]:
    if feature.field_error:
        return feature.build_invalid_lines(feature.parts, feature.field_error)
    if math.isnan(feature.start):
        return []
    route, names = feature.route, feature.field_names
    if math.isnan(feature.end):
        unit_m = feature.unit_m or layer_units_m.get(names[0])
        if not unit_m and feature.start and has_regional_unit(names[0]):
            feature.warnings.append(
                f"{url}: {names[0]} of route {route} has no unit and is read as metres; "
                "add an end field, or name the unit, as in start_km"
            )
        return _count_from_start(url, feature, feature.start * (unit_m or 1))
    span, length_m, gap_m = abs(feature.end - feature.start), feature.length_m, feature.gap_m
    unit_m = feature.unit_m or referencing.fit_unit_m(
        span, length_m, gap_m, layer_units_m[names[0]]
    )
    if not unit_m or not referencing.is_plausible_span(span * unit_m, length_m, gap_m):
        return feature.build_invalid_lines(
            feature.parts,
            f"{feature.row.where}: route {route} is {length_m:,.0f} m long there, and "
            f"{' and '.join(names)} span {span:,g}{' m' if feature.unit_m else ''}; "
            "correct them, or name their unit, as in start_km",
        )
    error_m = min(abs(span * unit_m - length_m), abs(span * unit_m - length_m - gap_m))
    is_unit_doubtful = unit_m != 1 and error_m > _MAX_INFERRED_ERROR * length_m + _MAX_ROUNDING_M
    if is_unit_doubtful or (gap_m > referencing.MAX_SNAP_M and error_m > _MAX_ROUNDING_M):
        unit = next(name for name in ("m", "km", "mi", "ft") if UNITS_M[name] == unit_m)
        feature.warnings.append(
            f"{url}: {' and '.join(names)} of route {route}"
            f"{'' if feature.unit_m else f', read as {unit},'} fit its length poorly, "
            "so its chainage is uncertain; give each part its own measures, and name their unit"
        )
    ends_m = feature.start * unit_m, feature.end * unit_m
    chainages_m = referencing.spread_chainage_m(feature.merged, *ends_m)
    return list(map(feature.build_line, feature.merged, chainages_m, strict=True))


def _count_from_start(url: str, feature: _Feature, start_m: float) -> list[Centreline]:
    """Count along the parts up to the first gap, beyond which the chainage is unknown."""
    lines: list[Centreline] = []
    gaps_m = referencing.measure_gaps_m(feature.merged)
    for index, part in enumerate(feature.merged):
        if gaps_m[index] > referencing.MAX_SNAP_M:
            error = _describe_gap(url, feature.route)
            return lines + feature.build_invalid_lines(feature.merged[index:], error)
        lines.append(feature.build_line(part, start_m + gaps_m[index] + part.along_m))
        start_m += gaps_m[index] + part.length_m
    return lines


def _count_from_zero(url: str, features: list[_Feature]) -> list[Centreline]:
    """Join a route's features that have no measures."""
    first, parts = features[0], [part for feature in features for part in feature.parts]
    joined = replace(first, merged=referencing.merge_parts(parts, first.layer))
    if referencing.measure_gaps_m(joined.merged).max() > referencing.MAX_SNAP_M:
        return first.build_invalid_lines(parts, _describe_gap(url, first.route))
    unused = list(dict.fromkeys(name for f in features for name in _list_unused_measures(f)))
    if any(np.nan_to_num(part.measures).any() for part in parts):
        unused.append("M values")
    warning = (
        f"{url}: route {first.route} has no usable measures, so its chainage is counted from 0"
        + (f" (ignored: {', '.join(unused)})" if unused else "")
        + "; give it a field start_chainage, or M values"
    )
    return [replace(line, warnings=(warning,)) for line in _count_from_start(url, joined, 0.0)]


def _describe_gap(url: str, route: str) -> str:
    return (
        f"{url}: the pieces of route {route} do not join end to start; "
        "give each piece as a feature with a start_chainage"
    )


def _list_unused_measures(feature: _Feature) -> list[str]:
    used = (*feature.field_names, _FIELDS.get_column(feature.row, "route")[0])
    return [
        name
        for name, text in feature.row.cells.items()
        if _resembles_measure(name) and name not in used and text[-1].isdigit()
    ]


def _describe_unused_fields(url: str, feature: _Feature, lines: list[Centreline]) -> list[str]:
    """A field that repeats the chainage of an end, in any unit, needs no warning."""
    names = _list_unused_measures(feature)
    for name in list(names):
        with suppress(ValueError):
            value = np.array([float(feature.row.cells[name])])
            if any(_are_line_ends(value * unit_m, lines) for unit_m in referencing.MEASURE_UNITS_M):
                names.remove(name)
    if not names:
        return []
    return [
        f"{url}: route {feature.route} takes its chainage from "
        f"{', '.join(feature.field_names) or 'its M values'} (ignored: {', '.join(names)}); "
        "to use other fields, name them start_chainage and end_chainage"
    ]
