"""Make a track from a file's fixes, without the invalid ones and the outliers."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from raygpr.core.grids import from_grid
from raygpr.core.track import Track, estimate_noise_m, steps_m, to_complex_m

# Trace index, then latitude and longitude or easting and northing.
Fix = tuple[float, float, float]
INVALID_FIX = (np.nan,) * 3
_MIN_OUTLIER_M = 5.0
_MAX_END_OUTLIERS = 3
# Fixes of one trace that span this much show a vehicle that moved while its wheel did not.
_MIN_STALL_M, _MIN_STALL_FIXES = 10.0, 3


@dataclass(frozen=True)
class Positions:
    """The track that the file at `url` gives, or the `error` that leaves it without one."""

    url: str
    track: Track | None = None
    error: str = ""
    remedy: str = ""
    has_rejected_fixes: bool = False

    def format_warnings(self, effect: str = "findings have no coordinates") -> tuple[str, ...]:
        """Return the warnings about the file. `effect` is the consequence of its `error`."""
        if self.error:
            return (
                f"{self.url}: {self.error}, so {effect}" + f"; {self.remedy}" * bool(self.remedy),
            )
        message = "some positions are invalid, unmeasured or outliers, and were left out"
        return (f"{self.url}: {message}",) * self.has_rejected_fixes

    def to_fields(self) -> dict[str, Any]:
        """Return the fields of a `Survey`."""
        return {"track": self.track, "warnings": self.format_warnings()}


def build_grid_track(url: str, fixes: np.ndarray, crs: str | None) -> Positions:
    """Build a track from rows of trace index, easting and northing in `crs`."""
    if not len(fixes):
        return build_track(url, fixes)
    if crs is None:
        return Positions(url, error="its positions name no map grid", remedy="set position_crs")
    is_known = fixes[:, 1:].any(axis=1, keepdims=True)
    degrees = from_grid(crs, np.where(is_known, fixes[:, 1:], np.nan))
    if is_known.any() and np.isnan(degrees).all():
        return Positions(url, error=f"its positions lie outside {crs}", remedy="set position_crs")
    return build_track(url, np.c_[fixes[:, 0], degrees])


def build_track(url: str, fixes: np.ndarray) -> Positions:
    """Build a track from rows of trace index, latitude and longitude."""
    fixes = fixes.reshape(-1, 3)
    # Receivers without a fix write zeros.
    valid = fixes[(np.abs(fixes[:, 1:]) <= (90, 180)).all(axis=1) & fixes[:, 1:].any(axis=1)]
    _, first_rows, groups = np.unique(valid[:, 0], return_index=True, return_inverse=True)
    spread_m = np.linalg.norm(steps_m(valid[:, 1:], valid[first_rows[groups], 1:]), axis=1)
    is_renumbered = (np.diff(valid[:, 0]) < 0).any()
    if is_renumbered and (spread_m > _MIN_OUTLIER_M).any():
        return Positions(url, error="its trace numbers start again, as after lines were merged")
    if len(first_rows) < 2:
        return Positions(url, error="fewer than two valid positions")
    unique = valid[first_rows] if is_renumbered else _deduplicate(valid, first_rows, spread_m)
    inliers = unique[~_find_spikes(unique)]
    for _ in range(_MAX_END_OUTLIERS):
        is_first_outlier, is_last_outlier = map(_starts_with_outlier, (inliers, inliers[::-1]))
        inliers = inliers[int(is_first_outlier) : len(inliers) - is_last_outlier]
        if not (is_first_outlier or is_last_outlier):
            break
    has_rejected_fixes = len(valid) < len(fixes) or len(inliers) < len(unique)
    return Positions(url, Track(*inliers.T), has_rejected_fixes=has_rejected_fixes)


def _deduplicate(fixes: np.ndarray, first_rows: np.ndarray, spread_m: np.ndarray) -> np.ndarray:
    """Keep each trace's first fix. A stalled wheel's fixes all stay, at fractional indices."""
    counts = np.diff(first_rows, append=len(fixes))
    is_stall = (counts >= _MIN_STALL_FIXES) & (spread_m[first_rows + counts - 1] > _MIN_STALL_M)
    ranks = np.arange(len(fixes)) - np.repeat(first_rows, counts)
    traces = fixes[:, 0] + ranks / np.repeat(2 * counts, counts)
    return np.c_[traces, fixes[:, 1:]][(ranks == 0) | np.repeat(is_stall, counts)]


def _find_spikes(fixes: np.ndarray) -> np.ndarray:
    """Mark each fix far from two neighbours that agree, unless a turn at that speed explains it."""
    if len(fixes) < 3:
        return np.zeros(len(fixes), bool)
    points_m, trace_counts = to_complex_m(fixes[:, 1:]), np.diff(fixes[:, 0])
    legs_m, bypasses_m = np.abs(np.diff(points_m)), np.abs(points_m[2:] - points_m[:-2])
    spacings_m = np.pad(legs_m / trace_counts, 1, constant_values=np.nan)
    outer_spacings_m = np.nan_to_num(np.fmin(spacings_m[:-3], spacings_m[3:]))
    expected_m = outer_spacings_m * (trace_counts[:-1] + trace_counts[1:])
    is_far = np.minimum(legs_m[:-1], legs_m[1:]) > bypasses_m + _MIN_OUTLIER_M
    return np.r_[False, is_far & (legs_m[:-1] + legs_m[1:] > 1.25 * expected_m), False]


def _starts_with_outlier(fixes: np.ndarray) -> bool:
    """Test whether the first leg is too long for the speed that follows, or opposes it."""
    if len(fixes) < 4:
        return False
    points_m, traces = to_complex_m(fixes[:, 1:]), fixes[:, 0]
    legs_m, trace_counts = np.diff(points_m), np.abs(np.diff(traces))
    spacings_m = np.abs(legs_m[1:]) / trace_counts[1:]
    # The other end may be an outlier too, so the last leg does not set the speed.
    expected_m = trace_counts[0] * max(spacings_m[:-1][:3].max(), np.median(spacings_m[:-1]))
    tolerance_m = max(_MIN_OUTLIER_M, 6 * estimate_noise_m(traces[1:], points_m[1:]))
    is_opposed = (
        min(np.abs(legs_m[:3])) > 0
        and trace_counts[0] < 2 * trace_counts[1]
        and (np.abs(np.angle(legs_m[1:3] / legs_m[0])) > np.radians(170)).all()
    )
    return bool(abs(legs_m[0]) > tolerance_m + (0 if is_opposed else 1.5 * expected_m))


def spread_traces(n_traces: int) -> np.ndarray:
    """The traces whose stored positions are read: a metre apart, or a few thousand in all."""
    step = max(min(20, n_traces // 8), -(-n_traces // 4096), 1)
    return np.unique(np.r_[0:n_traces:step, n_traces - 1])
