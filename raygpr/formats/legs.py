"""Compare a wheel's distance with the GNSS's, over the legs of a track.

GNSS errors are bounded and cancel, while a wheel's accumulate. So a disagreement is the wheel's
only if it exceeds the noise and persists. Points are complex metres.
"""

from collections.abc import Iterator

import numpy as np

from raygpr.core.track import estimate_noise_m, select_knots, travelled_m
from raygpr.formats.reversals import MAX_UNSEEN_M, MULTIPATH_RANGE_M

# The widest trace spacing that can be searched.
MAX_SPACING_M = 0.105
# An uncorrected receiver drifts by less than the first, and multipath by less than the second.
_MIN_ERROR_M, _MAX_MULTIPATH_M = 10.0, 50.0
# With fewer fixes, the noise cannot be measured and is assumed.
_MIN_FIXES_FOR_NOISE, _ASSUMED_NOISE_M = 7, 1.5
# Relative errors of a whole survey, of `_CONTEXT_M` and of one leg that are left to the wheel.
_SCALE_TOLERANCE, _CONTEXT_TOLERANCE, _LEG_TOLERANCE = 0.03, 0.08, 0.2
_CONTEXT_M = 200.0
_HEADING_RADIUS_M = 15.0
_MAX_STRAIGHT_TURN_RAD = np.radians(30)


class Legs:
    """The chords between fixes that are far enough apart for the noise to matter little."""

    def __init__(self, traces: np.ndarray, points_m: np.ndarray) -> None:
        self.traces, self.points_m = traces, points_m
        self.noise_m = estimate_noise_m(traces, points_m)
        if len(traces) < _MIN_FIXES_FOR_NOISE:
            self.noise_m = max(self.noise_m, _ASSUMED_NOISE_M)
        self.tolerance_m = _MIN_ERROR_M + 4 * self.noise_m
        self.knots = select_knots(points_m, max(3.0, 10 * self.noise_m))
        self.chords_m = np.diff(points_m[self.knots])
        self.trace_counts = np.diff(traces[self.knots])
        # The turn at each knot, which is unknown at the first and last.
        self.turns_rad = np.zeros(len(self.knots))
        self.turns_rad[1:-1] = np.angle(self.chords_m[1:] / self.chords_m[:-1])
        is_gentle = np.abs(self.turns_rad) < _MAX_STRAIGHT_TURN_RAD
        self.is_straight = is_gentle[:-1] & is_gentle[1:]
        # An arc is longer than its chord, and lateral noise lengthens a chord.
        bends_rad = (self.turns_rad[:-1] + self.turns_rad[1:]) / 2 * self.is_straight
        self.lengths_m = np.sqrt(np.abs(self.chords_m) ** 2 - 2 * self.noise_m**2)
        self.lengths_m *= 1 + bends_rad**2 / 24
        self.spacings_m = self.lengths_m / self.trace_counts

    def measure_steps_m(self) -> np.ndarray:
        return np.diff(travelled_m(np.c_[self.points_m.real, self.points_m.imag]))

    def _select_reference(self) -> np.ndarray:
        """Mask the straight legs. Those of a stalled wheel say nothing of its scale."""
        return self.is_straight & (self.trace_counts >= 1)

    def estimate_spacing_m(self, default_m: float) -> float:
        """Estimate the trace spacing from the straight legs that agree with the median one."""
        is_reference = self._select_reference()
        if is_reference.sum() < max(3, len(is_reference) / 4):
            return default_m
        median_m = np.quantile(self.spacings_m[is_reference], 0.5, method="lower")
        is_reference &= ~self._find_deviating(median_m)
        return float(self.lengths_m[is_reference].sum() / self.trace_counts[is_reference].sum())

    def _find_deviating(self, spacing_m: float) -> np.ndarray:
        wheel_m = self.trace_counts * spacing_m
        return np.abs(self.lengths_m - wheel_m) > _LEG_TOLERANCE * wheel_m + 3 * self.noise_m

    def refutes_scale(self, dx_m: float, spacing_m: float) -> bool:
        """Test whether `spacing_m`, from the GNSS, differs significantly from `dx_m`."""
        is_reference = self._select_reference() & ~self._find_deviating(spacing_m)
        counts = self.trace_counts[is_reference]
        residuals_m = self.lengths_m[is_reference] - counts * spacing_m
        standard_error_m = np.linalg.norm(residuals_m)
        tolerance_m = (
            max(self.tolerance_m, 3 * standard_error_m) + _SCALE_TOLERANCE * dx_m * counts.sum()
        )
        return bool(len(counts) >= 3 and abs(spacing_m - dx_m) * counts.sum() > tolerance_m)

    def is_time_triggered(self) -> bool:
        """Test whether the spacing varies throughout, by more than isotropic noise explains."""
        is_reference = self._select_reference()
        if is_reference.sum() < max(8, 0.8 * len(is_reference)):
            return False
        spacings_m, counts = self.spacings_m[is_reference], self.trace_counts[is_reference]
        low_m, high_m = np.quantile(spacings_m, [0.25, 0.75])
        lag = int(np.clip(30 / np.median(self.lengths_m), 1, len(self.chords_m) // 2))
        lateral_rad = np.median(np.abs(np.angle(self.chords_m[lag:] / self.chords_m[:-lag])))
        drift_m = np.ptp(((spacings_m - np.average(spacings_m, weights=counts)) * counts).cumsum())
        return bool(np.log(high_m / low_m) > 0.15 + 4 * lateral_rad and drift_m > self.tolerance_m)

    def find_sparse_steps(self, steps_m: np.ndarray, wheel_dx_m: float) -> np.ndarray:
        """Mask the steps of each leg whose traces are too far apart to be searched."""
        lengths_m = np.diff(np.r_[0, steps_m.cumsum()][self.knots])
        is_sparse = lengths_m > max(MAX_SPACING_M, 1.5 * wheel_dx_m) * self.trace_counts
        is_sparse = np.repeat(is_sparse, np.diff(self.knots))
        return np.pad(is_sparse, (0, len(steps_m) - len(is_sparse)))

    def find_disagreements(self, spacing_m: float) -> Iterator[tuple[int, int, float]]:
        """Yield each range of legs where the wheel is wrong, and the metres that it missed."""
        if not len(self.chords_m):
            return
        wheel_m = self.trace_counts * spacing_m
        along_m = np.r_[0, wheel_m.cumsum()]
        errors_m = self.lengths_m - wheel_m
        is_direct = self._find_direct(spacing_m)
        is_deviating = self._find_deviating(spacing_m) | self._find_drifting(spacing_m, is_direct)
        signs = np.sign(errors_m) * (is_deviating & (is_direct | (errors_m > 0)))
        # The legs on either side of a stall hold its beginning and its end.
        is_stalled = np.pad(self.trace_counts < 1, 1)
        signs[is_stalled[:-2] | is_stalled[2:]] = 1
        headings = self._estimate_headings(wheel_m, along_m)
        error_vectors_m = self.chords_m - wheel_m * headings
        # Each sum errs against the sign that it is to confirm.
        forward_m = np.r_[0, (error_vectors_m / headings).real.cumsum()]
        backward_m = np.r_[0, np.where(is_direct, errors_m, errors_m.clip(0)).cumsum()]
        bounds = np.flatnonzero(np.diff(signs, prepend=np.nan, append=np.nan))
        for first, last in zip(bounds[:-1].tolist(), bounds[1:].tolist(), strict=True):
            error_m = float(errors_m[first:last].sum())
            # A roundabout with a radius of three deviations hides in the noise.
            if error_m * signs[first] < self.tolerance_m + 20 * self.noise_m * (error_m < 0):
                continue
            ends_m = along_m[[first, last]]
            start, stop = np.searchsorted(along_m, ends_m + np.array([-1, 1]) * MULTIPATH_RANGE_M)
            if self._is_multipath(first, last, error_vectors_m, max(start - 1, 0), stop):
                continue
            if abs(error_m) < _MAX_MULTIPATH_M:
                start, stop = np.searchsorted(along_m, ends_m + np.array([-1, 1]) * _CONTEXT_M)
                sums_m = forward_m if error_m > 0 else backward_m
                shift_m = (
                    np.median(sums_m[last : stop + 1] - sums_m[last])
                    - np.median(sums_m[min(start, first) : first + 1] - sums_m[first])
                    + error_m
                )
                is_persistent = shift_m * signs[first] > max(self.tolerance_m, 0.6 * abs(error_m))
                is_persistent &= error_m < 0 or not self._is_near_end(first, last, spacing_m)
                if not (is_persistent and self._follows_road(first, last)):
                    continue
            yield first, last, error_m

    def _find_direct(self, spacing_m: float) -> np.ndarray:
        """Mask the legs whose fixes show that the road is no longer than the chord."""
        n_steps, starts = np.diff(self.knots), self.knots[:-1]
        longest_step_m = spacing_m * np.maximum.reduceat(
            np.diff(self.traces)[: n_steps.sum()], starts
        )
        relative_m = self.points_m[: n_steps.sum()] - np.repeat(self.points_m[starts], n_steps)
        offsets_m = (relative_m * np.repeat(np.exp(-1j * np.angle(self.chords_m)), n_steps)).imag
        is_narrow = np.maximum.reduceat(np.abs(offsets_m), starts) < 1 + 5 * self.noise_m
        return self.is_straight & is_narrow & (longest_step_m <= MAX_UNSEEN_M)

    def _find_drifting(self, spacing_m: float, is_direct: np.ndarray) -> np.ndarray:
        """Mask the blocks of about `_CONTEXT_M` whose median spacing is not `spacing_m`."""
        n_legs = max(int(_CONTEXT_M / np.median(self.lengths_m)), 10)
        is_drifting = np.zeros(len(self.lengths_m), bool)
        for start in range(0, len(is_drifting), n_legs):
            block = slice(start, start + n_legs)
            errors = self.spacings_m[block][is_direct[block]] / spacing_m - 1
            if len(errors) > n_legs / 2:
                low, median, high = np.quantile(errors, [0.1, 0.5, 0.9])
                is_drifting[block] = abs(median) > _CONTEXT_TOLERANCE and low * high > 0
        return is_drifting

    def _estimate_headings(self, wheel_m: np.ndarray, along_m: np.ndarray) -> np.ndarray:
        """Return the road's unit direction at each leg, from the legs around it."""
        directions = self.chords_m / np.abs(self.chords_m)
        sums = np.r_[0, (directions * wheel_m).cumsum()]
        starts = np.searchsorted(along_m, along_m[:-1] - _HEADING_RADIUS_M, "right") - 1
        stops = np.searchsorted(along_m, along_m[1:] + _HEADING_RADIUS_M)
        around = sums[stops.clip(max=len(wheel_m))] - sums[starts.clip(0)] - directions * wheel_m
        return np.exp(1j * np.angle(around + 1e-3 * directions))

    def _is_multipath(
        self, first: int, last: int, error_vectors_m: np.ndarray, start: int, stop: int
    ) -> bool:
        """Test whether a jump within legs `start` to `stop` takes back these legs' displacement."""
        own_m = error_vectors_m[first:last]
        others_m = np.r_[error_vectors_m[start:first], error_vectors_m[last:stop]]
        if (np.abs(others_m + own_m.sum()) < 0.5 * abs(own_m.sum())).any():
            return True
        # An excursion that returns within these legs displaces nothing.
        has_cusp = (np.abs(self.turns_rad[first + 1 : last]) > np.pi / 2).any()
        return bool(has_cusp and abs(own_m.sum()) < 0.7 * np.abs(own_m).sum())

    def _is_near_end(self, first: int, last: int, spacing_m: float) -> bool:
        """Test whether the legs' worst step is so near an end that multipath could not return."""
        rows = slice(self.knots[first], self.knots[last] + 1)
        traces, trace_counts = self.traces[rows], np.diff(self.traces[rows])
        if (trace_counts < 1).any():  # the fixes went on while the traces stopped
            return False
        worst = np.abs(np.abs(np.diff(self.points_m[rows])) - trace_counts * spacing_m).argmax()
        margin = min(traces[worst] - self.traces[0], self.traces[-1] - traces[worst + 1])
        return bool(margin * spacing_m < _HEADING_RADIUS_M)

    def _follows_road(self, first: int, last: int) -> bool:
        """Test whether the legs continue the road at both ends, with no sideways jump."""
        entry_rad, exit_rad = self.turns_rad[[first, last]]
        noise_rad = np.radians(10) + 4 * self.noise_m / np.median(self.lengths_m)
        is_one_bend = entry_rad * exit_rad > 0 and abs(entry_rad + exit_rad) < 0.75 * np.pi
        is_inner_gentle = (np.abs(self.turns_rad[first + 1 : last]) < np.pi / 3).all()
        is_aligned = max(abs(entry_rad), abs(exit_rad)) < noise_rad
        return bool(is_inner_gentle and (is_one_bend or is_aligned))
