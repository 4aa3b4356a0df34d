"""Find where a vehicle reversed over road that it had recorded, so that the road counts once.

A reversal is a leg between two cusps that retraces the legs before and after it. A U-turn, a
hairpin and a roundabout lead onto other ground, and are no reversal. Points are complex metres.
"""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from raygpr.core.structure import Withheld
from raygpr.core.track import estimate_noise_m, select_knots, travelled_m

REVERSAL_MESSAGE = (
    "its GNSS shows that the vehicle reversed, so the traces that repeat road are left out"
)
_MIN_CUSP_RAD = np.radians(120)
_MIN_REVERSAL_M, _MAX_REVERSAL_M = 5.0, 200.0
# Under a lane's width, so that a pass in the next lane is not a repeat.
_MAX_OFFSET_M = 2.0
# With one cusp, only an accurate GNSS tells a reversal from a U-turn. Centrelines cut longer ones.
_MAX_END_REVERSAL_M, _MAX_END_OFFSET_M = 50.0, 1.0
# Multipath that moves the fixes backward moves them forward again within this distance.
MULTIPATH_RANGE_M = 500.0
# Between fixes that are further apart, the road may have looped.
MAX_UNSEEN_M = 30.0
_MAX_COMPARED_FIXES = 200


@dataclass(frozen=True)
class Distances:
    """The distance along the road at some trace indices. It never decreases."""

    traces: np.ndarray
    along_m: np.ndarray
    # Warnings, without the URL.
    messages: tuple[str, ...] = ()
    withheld: tuple[Withheld, ...] = ()
    # The trace spacing wherever the wheel is right.
    wheel_dx_m: float | None = None


@dataclass(frozen=True)
class Reversal:
    """The road at `start_trace` is reached again at `stop_trace`, which is infinite if never."""

    start_trace: float
    stop_trace: float


def measure_distances(traces: np.ndarray, points_m: np.ndarray) -> Distances:
    """Measure the distance to each fix of a survey that has no wheel."""
    reversals = find_reversals(traces, points_m)
    kept_traces, kept_m = remove_reversals(traces, points_m, reversals)
    along_m = travelled_m(np.c_[kept_m.real, kept_m.imag])
    if not reversals:
        return Distances(traces, along_m)
    knots, along_m = restore_reversals(kept_traces, along_m, reversals, traces[-1])
    # With every fix as a knot, a reversal does not look like a gap in the GNSS.
    all_knots = np.union1d(knots, traces)
    return Distances(all_knots, np.interp(all_knots, knots, along_m), (REVERSAL_MESSAGE,))


def remove_reversals(
    traces: np.ndarray, points_m: np.ndarray, reversals: list[Reversal]
) -> tuple[np.ndarray, np.ndarray]:
    """Return the fixes as if the repeated traces had never been recorded."""
    starts, stops = _to_arrays(reversals)
    n_begun = np.searchsorted(starts, traces)
    is_kept = traces > np.r_[-np.inf, stops][n_begun]
    n_removed = np.r_[0, (stops - starts).cumsum()][n_begun[is_kept]]
    return traces[is_kept] - n_removed, points_m[is_kept]


def restore_reversals(
    traces: np.ndarray, along: np.ndarray, reversals: list[Reversal], last_trace: float
) -> tuple[np.ndarray, np.ndarray]:
    """Undo the renumbering of `remove_reversals`. `along` is constant over each reversal."""
    starts, stops = _to_arrays(reversals)
    stops = np.minimum(stops, last_trace)
    n_removed = np.r_[0, (stops - starts).cumsum()]
    cuts = starts - n_removed[:-1]
    held = np.interp(cuts, traces, along)
    knots = np.r_[starts, stops, traces + n_removed[np.searchsorted(cuts, traces - 1e-6)]]
    knots, first_rows = np.unique(knots.round(6), return_index=True)
    return knots, np.maximum.accumulate(np.r_[held, held, along][first_rows])


def _to_arrays(reversals: list[Reversal]) -> np.ndarray:
    return np.reshape([(item.start_trace, item.stop_trace) for item in reversals], (-1, 2)).T


def find_reversals(
    traces: np.ndarray, points_m: np.ndarray, wheel_dx_m: float | None = None
) -> list[Reversal]:
    """Find the reversals, in order and disjoint. With `wheel_dx_m`, the wheel must confirm each."""
    path = _Path(traces, points_m, wheel_dx_m)
    ends = [0, *path.cusps, len(traces) - 1]
    lengths_m = [path.along_m[stop] - path.along_m[start] for start, stop in pairwise(ends)]
    reversals: list[Reversal] = []
    previous_leg = -2
    for leg, length_m in enumerate(lengths_m):
        adjacent_m = lengths_m[max(leg - 1, 0) : leg] + lengths_m[leg + 1 : leg + 2]
        # Legs of equal length are the passes of a grid.
        if leg == previous_leg + 1 or length_m > max(adjacent_m, default=0) * (
            0.9 if len(adjacent_m) == 2 else 0.5
        ):
            continue
        bounds = ends[max(leg - 1, 0)], ends[leg], ends[leg + 1], ends[min(leg + 2, len(ends) - 1)]
        if not (path.is_retraced(*bounds) and (reversal := path.measure_reversal(*bounds))):
            continue
        previous_leg = leg
        if reversals and reversal.start_trace <= reversals[-1].stop_trace:
            earlier = reversals.pop()
            reversal = Reversal(earlier.start_trace, max(earlier.stop_trace, reversal.stop_trace))
        reversals.append(reversal)
    return reversals


class _Path:
    """The fixes of one survey. Methods take the fix indices at which three legs begin and end."""

    def __init__(self, traces: np.ndarray, points_m: np.ndarray, wheel_dx_m: float | None) -> None:
        self.traces, self.points_m, self.wheel_dx_m = traces, points_m, wheel_dx_m
        self.noise_m = estimate_noise_m(traces, points_m)
        self.chord_m = max(_MIN_REVERSAL_M / 2, 5 * self.noise_m)
        self.knots = select_knots(points_m, self.chord_m)
        self.cusps = self._find_cusps()
        self.knots = np.union1d(self.knots, [*self.cusps, len(traces) - 1]).astype(int)
        knots_m = np.r_[0, np.abs(np.diff(points_m[self.knots])).cumsum()]
        self.along_m = np.interp(np.arange(len(traces)), self.knots, knots_m)

    def _find_cusps(self) -> list[int]:
        """Return the indices of the fixes at which the direction inverts."""
        chords_m = np.diff(self.points_m[self.knots])
        cusps: list[int] = []
        for k in np.flatnonzero(np.abs(np.angle(chords_m[1:] / chords_m[:-1])) > _MIN_CUSP_RAD):
            start = max(self.knots[k], cusps[-1] + 1 if cusps else 0)
            if len(nearby_m := self.points_m[start : self.knots[k + 2]]):
                cusps.append(int(start + (nearby_m / chords_m[k]).real.argmax()))
        return cusps

    def is_retraced(self, before: int, start: int, stop: int, after: int) -> bool:
        """Test whether the leg from `start` to `stop` lies on its neighbours."""
        length_m = self.along_m[stop] - self.along_m[start]
        is_end = before == start or stop == after
        # A parked receiver's noise spans more, and there is no wheel to contradict it.
        min_length_m = max(_MIN_REVERSAL_M, (5 if self.wheel_dx_m else 9) * self.noise_m)
        if abs(self.points_m[stop] - self.points_m[start]) < min_length_m or length_m > (
            _MAX_END_REVERSAL_M if is_end else _MAX_REVERSAL_M
        ):
            return False
        first, last = np.searchsorted(self.knots, [start, stop])
        polyline_m = self.points_m[self.knots[first : last + 1]]
        polyline_m = polyline_m[
            np.union1d(select_knots(polyline_m, self.chord_m)[:-1], [0, last - first])
        ]
        reach = np.searchsorted(self.along_m, self.along_m[[start, stop]] + [-length_m, length_m])
        own_m = _measure_offsets(self.points_m[start : stop + 1], polyline_m)
        for first, last in ((max(before, reach[0] - 1), start), (stop, min(after, reach[1]))):
            if first == last:
                continue
            offsets_m = _measure_offsets(self.points_m[first : last + 1], polyline_m)
            if not (len(offsets_m) and len(own_m)):
                return False
            separation_m = abs(np.median(offsets_m) - np.median(own_m))
            if separation_m > (_MAX_END_OFFSET_M - self.noise_m if is_end else _MAX_OFFSET_M):
                return False
            if np.abs(offsets_m).max() > 2 * _MAX_OFFSET_M + 5 * self.noise_m:
                return False
        return True

    def measure_reversal(self, before: int, start: int, stop: int, after: int) -> Reversal | None:
        """Return the repeated traces, or None if the leg is a jump of the GNSS."""
        traces, points_m = self.traces, self.points_m
        steps_m = np.abs(np.diff(points_m[start : stop + 1]))
        length_m = self.along_m[stop] - self.along_m[start]
        is_gradual = steps_m.max() < 0.6 * length_m
        if not (self._wheel_confirms(start, stop, is_gradual) if self.wheel_dx_m else is_gradual):
            return None
        # The direction of the road at the first cusp.
        behind = min(stop, np.searchsorted(self.along_m, self.along_m[start] + 2 * self.chord_m))
        heading = np.exp(-1j * np.angle(points_m[start] - points_m[behind]))
        # The true cusp lies between two fixes, so the cut is made at an earlier one.
        cut = max(
            before,
            min(start - 1, np.searchsorted(self.along_m, self.along_m[start] - 2 * self.noise_m)),
        )
        if (heading * (points_m[cut] - points_m[stop])).real < 0:
            cut = start
        # The search goes past `after`, since the vehicle may reverse again before it is back.
        limit = np.searchsorted(self.along_m, self.along_m[stop] + 4 * (length_m + self.chord_m))
        relative_m = (points_m[stop : limit + 1] - points_m[cut]) * heading
        is_near = np.abs(relative_m.imag) < 2 * _MAX_OFFSET_M + 5 * self.noise_m + 0.5 * np.abs(
            relative_m.real
        )
        crossings = np.flatnonzero(
            (relative_m[:-1].real <= 0) & (relative_m[1:].real > 0) & is_near[1:]
        )
        if not len(crossings):
            is_last = (
                after == len(traces) - 1 and self.along_m[after] - self.along_m[stop] <= length_m
            )
            return Reversal(traces[start], np.inf) if is_last else None
        regained = stop + 1 + int(crossings[0])
        if self.wheel_dx_m:
            n_fixes = 1 + int(4 * self.noise_m)
            lags = [
                np.median(
                    traces[rows]
                    - ((points_m[rows] - points_m[cut]) * heading).real / self.wheel_dx_m
                )
                for rows in (
                    slice(max(before, cut + 1 - n_fixes), cut + 1),
                    slice(regained, regained + n_fixes),
                )
            ]
            stop_trace = traces[cut] + round(lags[1] - lags[0])
        else:
            pair = slice(regained - 1, regained + 1)
            stop_trace = np.interp(
                0, ((points_m[pair] - points_m[cut]) * heading).real, traces[pair]
            )
        return Reversal(traces[cut], stop_trace) if stop_trace > traces[cut] else None

    def _wheel_confirms(self, start: int, stop: int, is_gradual: bool) -> bool:
        """Test whether the wheel turned as far as the fixes moved back."""
        assert self.wheel_dx_m
        radius = MULTIPATH_RANGE_M / self.wheel_dx_m
        first, last = np.searchsorted(self.traces, self.traces[[start, stop]] + [-radius, radius])
        excess_m = np.abs(np.diff(self.points_m[first:last])) - 1.2 * self.wheel_dx_m * np.diff(
            self.traces[first:last]
        )
        tolerance_m = 1 + 6 * self.noise_m
        n_back = self.traces[stop] - self.traces[start]
        # The legs on either side must be driven too, and not be the jumps.
        nearby = (
            np.searchsorted(self.traces, self.traces[[start, stop]] + [-n_back, n_back]) - first
        )
        if excess_m[max(nearby[0], 0) : nearby[1]].max(initial=0) > tolerance_m:
            return False
        length_m, wheel_m = self.along_m[stop] - self.along_m[start], n_back * self.wheel_dx_m
        if wheel_m < _MIN_REVERSAL_M:
            return False
        if is_gradual and abs(wheel_m - length_m) < 0.25 * length_m + min(
            2 * self.noise_m, 0.2 * length_m
        ):
            return True
        # Sparse fixes miss the cusps. That is a reversal unless the fixes also jump nearby.
        is_sparse = stop - start <= 4 and wheel_m <= (stop - start) * MAX_UNSEEN_M
        is_possible = length_m < 1.2 * wheel_m + 3 * self.noise_m
        return bool(is_sparse and is_possible and excess_m.max() < tolerance_m)


def _measure_offsets(points_m: np.ndarray, polyline_m: np.ndarray) -> np.ndarray:
    """Return the signed distances from the polyline of the points that lie abreast of it."""
    points_m = points_m[:: 1 + len(points_m) // _MAX_COMPARED_FIXES]
    segments_m = np.diff(polyline_m) + 1e-9
    local = (points_m[:, None] - polyline_m[:-1]) / segments_m
    nearest = np.abs((local - local.real.clip(0, 1)) * segments_m).argmin(axis=1)
    local = local[np.arange(len(points_m)), nearest]
    is_beyond = ((nearest == 0) & (local.real < -0.05)) | (
        (nearest == len(segments_m) - 1) & (local.real > 1.05)
    )
    return (local.imag * np.abs(segments_m[nearest]))[~is_beyond]
