"""Where the traces of a SEG-Y file lie, by their headers."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from raygpr.core.site import Site
from raygpr.core.survey import Survey
from raygpr.core.track import metres_per_degree, travelled_m
from raygpr.formats.channels import layout
from raygpr.formats.files import MAX_OFFSET_M
from raygpr.formats.fixes import build_grid_track, build_track
from raygpr.formats.reversals import measure_distances
from raygpr.formats.segy_header import TRACE_HEADER_BYTES
from raygpr.formats.traces import PackedTraces

# Coordinates that put traces further apart than this were written with a wrong scale.
_MOST_STEP_M = 10.0
# Integer coordinates that are misread as floats put traces further apart than this.
_MAX_FLOAT_STEP_M = 2.0
_METRES_PER_ARC_MINUTE = 1852
_ARC_SECONDS, _DEGREES, _DEGREES_MINUTES_SECONDS = _ANGULAR_UNITS = (2, 3, 4)
_EXTENSION_NAMES = tuple("SEG00001".encode(codec) for codec in ("ascii", "cp037"))


@dataclass(frozen=True)
class Heads:
    """The headers of some traces."""

    stored: np.ndarray
    order: str

    @staticmethod
    def of(traces: PackedTraces, numbers: np.ndarray) -> Heads:
        starts = (traces.first_byte + numbers * traces.trace_bytes).tolist()
        n_bytes = min(traces.head_bytes, 2 * TRACE_HEADER_BYTES)
        stored = np.frombuffer(traces.file.read_each(starts, n_bytes), "u1")
        return Heads(stored.reshape(-1, n_bytes), traces.dtype[0])

    def __call__(self, at: int, dtype: str, count: int = 1) -> np.ndarray:
        field = self.stored[:, at : at + count * int(dtype[1])].copy().view(self.order + dtype)
        return field if count > 1 else field[:, 0]


def placed(
    survey: Survey, sides: list[Heads], numbers: np.ndarray, unit_m: float, site: Site
) -> dict[str, Any]:
    """A `Survey`'s fields, from these traces of its first and last channels."""
    n_channels = survey.n_channels
    read = [_decode_coordinates(heads, numbers) for heads in sides]
    is_degrees, points = read[0][1], np.array([one for one, _ in read])
    sound = np.isfinite(points).all(axis=(0, 2)) & points.any(axis=2).all(axis=0)
    numbers, points = numbers[sound], points[:, sound]
    if len(numbers) < 2:
        return layout(n_channels, site)
    middles = points.mean(axis=0)
    if is_degrees:
        positions = build_track(survey.url, np.c_[numbers, middles[:, ::-1]])
        scale = np.array(metres_per_degree(middles[0, 1].clip(-89, 89))[::-1])
    else:
        positions = build_grid_track(survey.url, np.c_[numbers, middles], site.position_crs)
        scale = np.full(2, unit_m)
    if not sound.all():
        positions = replace(positions, has_rejected_fixes=True)
    found = positions.to_fields()
    if is_degrees and not positions.track:  # invalid angles give no distance either
        return found | layout(n_channels, site)
    if positions.track:
        is_inlier = np.isin(numbers, positions.track.trace)
        numbers, points, middles = numbers[is_inlier], points[:, is_inlier], middles[is_inlier]
    if not 0 < (length_m := travelled_m(middles * scale)[-1]) <= _MOST_STEP_M * np.ptp(numbers):
        warning = (
            f"{survey.url}: its coordinates put the traces over {_MOST_STEP_M:g} m apart, so they "
            "are not used; export it with the right coordinate scalar"
        )
        return layout(n_channels, site) | {"warnings": (warning,) * bool(length_m)}
    if not positions.track:
        distances = measure_distances(numbers, (middles * scale) @ np.array([1, 1j]))
        found["distances_m"] = np.stack([distances.traces, distances.along_m])
        found["warnings"] += tuple(f"{survey.url}: {text}" for text in distances.messages)
    ahead, across = np.gradient(middles * scale, axis=0), (points[-1] - points[0]) * scale
    rightward = (across[:, 0] * ahead[:, 1] - across[:, 1] * ahead[:, 0]) / np.linalg.norm(
        ahead, axis=1
    ).clip(1e-9)
    half_m = float(np.median(rightward).clip(-MAX_OFFSET_M, MAX_OFFSET_M)) / 2
    return found | layout(
        n_channels, site, np.linspace(-half_m, half_m, n_channels).round(4).tolist()
    )


def _decode_coordinates(heads: Heads, traces: np.ndarray) -> tuple[np.ndarray, bool]:
    """Return easting and northing, or longitude and latitude, and whether it is the latter."""
    unit = heads(88, "i2")[0]
    with np.errstate(invalid="ignore", over="ignore"):
        if decoded := _decode_float_coordinates(heads, traces, unit in _ANGULAR_UNITS):
            return decoded
        points = _read_standard_coordinates(heads)
    if unit == _ARC_SECONDS:
        return points / 3600, True
    if unit == _DEGREES_MINUTES_SECONDS:
        dms = np.abs(points)
        return np.copysign(dms // 10_000 + dms // 100 % 100 / 60 + dms % 100 / 3600, points), True
    return points, unit == _DEGREES


def _read_standard_coordinates(heads: Heads) -> np.ndarray:
    """Read the source's coordinates, else the CDP's. Revision 2's extension overrides both."""
    if heads.stored[0, TRACE_HEADER_BYTES + 232 :].tobytes() in _EXTENSION_NAMES:
        for offset in (96, 160):
            extended = heads(TRACE_HEADER_BYTES + offset, "f8", 2)
            if (extended := np.where(np.abs(extended) < 1e9, extended, 0)).any():
                return extended
    source, scalar = heads(72, "i4", 2), heads(70, "i2").astype(float)[:, None]
    points = source if source.any() else heads(180, "i4", 2)
    return np.where(scalar < 0, points / np.abs(scalar).clip(1), points * scalar.clip(1))


def _decode_float_coordinates(
    heads: Heads, traces: np.ndarray, is_angular: bool
) -> tuple[np.ndarray, bool] | None:
    """Decode source coordinates that are float32, against the standard. None if they are not.

    Zond writes degrees and minutes (DDMM.mmm) so, and may repeat them as float64.
    """
    singles, doubles = heads(72, "f4", 2).astype(float), heads(182, "f8", 2)
    has_fix = heads(72, "i4", 2).any(axis=1)
    # Integers under 9e8 read as floats under 1e-4, or as NaN if they are negative.
    is_float = ((np.abs(singles) > 1e-4) & (np.abs(singles) < 1e8)).all(axis=1)
    if is_float.sum() <= 0.9 * has_fix.sum():
        return None
    points, magnitudes = np.where(is_float[:, None], singles, 0), np.abs(singles[is_float])
    has_doubles = is_float & np.isclose(singles, doubles, rtol=1e-5).all(axis=1)
    is_repeated = has_doubles.sum() > is_float.sum() / 2
    if is_repeated:
        points = np.where(has_doubles[:, None], doubles, points)
    typical = np.median(magnitudes, axis=0)
    if (typical <= (180, 90)).all():  # as degrees and minutes, that is open sea
        return (points, is_angular) if is_angular or is_repeated else None
    is_minutes = (typical < (18_000, 9000)).all() and np.median(
        magnitudes % 100, axis=0
    ).max() <= 60
    steps = np.linalg.norm(np.diff(singles[is_float], axis=0), axis=1) / np.diff(traces[is_float])
    step_m = np.median(steps) * (_METRES_PER_ARC_MINUTE if is_minutes else 1) if len(steps) else 0
    if is_minutes and (is_angular or is_repeated or step_m <= _MAX_FLOAT_STEP_M):
        degrees, minutes = np.divmod(np.abs(points), 100)
        return np.copysign(degrees + minutes / 60, points), True
    is_projected = not is_angular and typical.min() > 1e5 and step_m <= _MAX_FLOAT_STEP_M
    return (points, False) if is_projected else None
