"""Where on the Earth a survey ran."""

from dataclasses import dataclass

import numpy as np

_EQUATOR_RADIUS_M = 6_378_137.0
_ECCENTRICITY_SQUARED = 6.69437999014e-3
# Beyond these, a curve between fixes no longer puts a crew on the defect.
MAX_GAP_M = 100.0
MAX_OVERHANG_M = 30.0
# The heading comes from this far before and after a point, so that jitter does not turn it.
_HEADING_REACH_M = 3.0
_LONGEST_CHORD_M = 20.0
# More than this is the curvature of the road between sparse fixes.
_MAX_NOISE_M = 5.0


def metres_per_degree(latitude: np.ndarray | float) -> tuple[np.ndarray, np.ndarray]:
    """The length of a degree northward and eastward on the WGS84 ellipsoid."""
    angle = np.radians(latitude)
    squash = 1 - _ECCENTRICITY_SQUARED * np.sin(angle) ** 2
    across = np.radians(_EQUATOR_RADIUS_M) / np.sqrt(squash)
    return across * (1 - _ECCENTRICITY_SQUARED) / squash, across * np.cos(angle)


def steps_m(start: np.ndarray, end: np.ndarray) -> np.ndarray:
    """Metres north and east between nearby points, each (..., 2) of latitude and longitude."""
    scale = np.stack(metres_per_degree((start[..., 0] + end[..., 0]) / 2), axis=-1)
    return ((end - start + 180) % 360 - 180) * scale


def unrolled_m(degrees: np.ndarray) -> np.ndarray:
    """A path as metres north and east of its start, with each leg at its true length."""
    return np.cumsum(np.r_[[[0, 0]], steps_m(degrees[:-1], degrees[1:])], axis=0)


def to_complex_m(degrees: np.ndarray) -> np.ndarray:
    """Convert rows of latitude and longitude to `unrolled_m` as north + 1j * east."""
    return unrolled_m(degrees) @ np.array([1, 1j])


def estimate_noise_m(traces: np.ndarray, points_m: np.ndarray) -> float:
    """Estimate the standard deviation of each coordinate of complex `points_m`.

    It is measured across the path, where neither the speed nor the wheel affects it.
    """
    if len(points_m) < 5:
        return 0.0
    chords_m = points_m[2:] - points_m[:-2]
    fractions = (traces[1:-1] - traces[:-2]) / (traces[2:] - traces[:-2])
    residuals_m = points_m[1:-1] - points_m[:-2] - fractions * chords_m
    lateral_m = (residuals_m * np.exp(-1j * np.angle(chords_m))).imag
    # The median of a normal magnitude is 0.674 deviations, and a residual has sqrt(1.5) of one.
    return min(float(np.median(np.abs(lateral_m))) / (0.674 * 1.5**0.5), _MAX_NOISE_M)


def select_knots(points_m: np.ndarray, chord_m: float) -> np.ndarray:
    """Return the indices of complex `points_m`, from 0, each `chord_m` or more from the last."""
    points, knots = points_m.tolist(), [0]
    for index, point in enumerate(points):
        if abs(point - points[knots[-1]]) >= chord_m:
            knots.append(index)
    return np.array(knots)


def travelled_m(points_m: np.ndarray) -> np.ndarray:
    """The distance to each point of a path. Jitter adds none, though the van stands for long."""
    places = points_m @ np.array([1, 1j])
    # Third differences hold the jitter, about five times over, and little of the drive.
    roughness_m = np.median(np.abs(np.diff(places, 3))) if len(places) > 8 else 0
    chord_m = np.clip(3 * roughness_m, _HEADING_REACH_M, _LONGEST_CHORD_M)
    marks = select_knots(places, chord_m).tolist()
    if len(marks) == 1:
        marks.append(len(places) - 1)
    chords = np.diff(points_m[marks], axis=0)
    lengths_m = np.linalg.norm(chords, axis=1)
    leg = (np.searchsorted(marks, np.arange(len(places)), "right") - 1).clip(max=len(chords) - 1)
    on_leg_m = ((points_m - points_m[marks][leg]) * chords[leg]).sum(axis=1)
    along_m = np.r_[0, lengths_m.cumsum()][leg] + on_leg_m / lengths_m[leg].clip(1e-9)
    # Jitter along the road would stretch and squeeze it. A rough fix is averaged over its chord.
    share = min(3 * roughness_m / _HEADING_REACH_M, 1)
    along_m = smoothed(along_m, int(share * np.median(np.diff(marks))) // 2)
    return (np.maximum.accumulate(along_m) + np.minimum.accumulate(along_m[::-1])[::-1]) / 2


def smoothed(values: np.ndarray, reach: int) -> np.ndarray:
    """A running mean over `reach` values either way. It keeps a slope up to the ends."""
    totals = np.r_[0, np.pad(values, reach, "reflect", reflect_type="odd").cumsum()]
    return (totals[2 * reach + 1 :] - totals[: len(values)]) / (2 * reach + 1)


def extended(at: np.ndarray, knots: np.ndarray, values: np.ndarray) -> np.ndarray:
    """Linear interpolation that carries the first and last legs on."""
    leg = np.clip(np.searchsorted(knots, at) - 1, 0, len(knots) - 2)
    share = (at - knots[leg]) / (knots[leg + 1] - knots[leg])
    return values[..., leg] + share * (values[..., leg + 1] - values[..., leg])


@dataclass(frozen=True)
class Track:
    """Two or more WGS84 fixes, at strictly increasing trace numbers counted from 0."""

    trace: np.ndarray
    latitude: np.ndarray
    longitude: np.ndarray

    @property
    def degrees(self) -> np.ndarray:
        return np.c_[self.latitude, self.longitude]

    def locate(
        self, along_m: np.ndarray, offset_m: np.ndarray, *, dx_m: float
    ) -> tuple[np.ndarray, np.ndarray]:
        """Latitude and longitude of points beside the track; NaN where no fix is near."""
        fix_m = self.trace * dx_m
        here = self._curve(fix_m, along_m)
        scale = np.stack(metres_per_degree(here[0]))
        ahead, behind = (self._curve(fix_m, along_m + way * _HEADING_REACH_M) for way in (1, -1))
        north, east = (ahead - behind) * scale
        right = np.stack([-east, north]) / np.maximum(np.hypot(north, east), 1e-9)
        latitude, longitude = here + offset_m * right / scale

        after = np.clip(np.searchsorted(fix_m, along_m), 1, len(fix_m) - 1)
        overhang_m = np.maximum(fix_m[0] - along_m, along_m - fix_m[-1])
        lost = (fix_m[after] - fix_m[after - 1] > MAX_GAP_M) | (overhang_m > MAX_OVERHANG_M)
        return np.where(lost, np.nan, latitude), np.where(
            lost, np.nan, (longitude + 180) % 360 - 180
        )

    def gaps_m(self, length_m: float, *, dx_m: float) -> list[tuple[float, float]]:
        """The stretches in which `locate` gives nothing."""
        fix_m = self.trace * dx_m
        wide = np.flatnonzero(np.diff(fix_m) > MAX_GAP_M)
        gaps = [(0, fix_m[0] - MAX_OVERHANG_M), *zip(fix_m[wide], fix_m[wide + 1], strict=True)]
        gaps.append((fix_m[-1] + MAX_OVERHANG_M, length_m))
        within = np.clip(gaps, 0, length_m).tolist()
        return [(start_m, end_m) for start_m, end_m in within if start_m < end_m]

    def _curve(self, fix_m: np.ndarray, at_m: np.ndarray) -> np.ndarray:
        """A cubic through the fixes. At a fix a second, a chord would cut a bend by 0.25 m.

        Its other two points lie a leg's length away, so a short, jittery leg bends no long one.
        """
        degrees = np.stack([self.latitude, np.unwrap(self.longitude, period=360)])
        leg = np.clip(np.searchsorted(fix_m, at_m) - 1, 0, len(fix_m) - 2)
        start_m, leg_m = fix_m[leg], np.diff(fix_m)[leg]
        points = [extended(start_m + k * leg_m, fix_m, degrees) for k in (-1, 0, 1, 2)]
        early, late = np.diff(points, 2, axis=0)
        # The first and last legs bend as their one neighbour does.
        early, late = np.where(leg == 0, late, early), np.where(leg == len(fix_m) - 2, early, late)
        share = ((at_m - start_m) / leg_m).clip(0, 1)
        bend = share * (share - 1) * ((2 - share) * early + (1 + share) * late) / 6
        return extended(at_m, fix_m, degrees) + bend
