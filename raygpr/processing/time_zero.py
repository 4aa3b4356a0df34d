"""Track a time zero that wanders along the road, and shift each trace to a constant one."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import fft
from scipy.ndimage import maximum_filter1d, median_filter, minimum_filter1d

from raygpr.processing.filters import SurfaceEcho, measure_surface_echo, time_filters

_POINTS_PER_PERIOD = 8
# The template is the quiet record before the first arrival, and that arrival to just past its
# peak. Later samples hold reflections from the road.
_TEMPLATE_POINTS = np.arange(-12, 4)
# Time zero is sought this far from the survey's median, in periods.
_MAX_SHIFT_PERIODS = 8
# The onset is the first point above this fraction of the surface reflection's amplitude. The
# template is matched within a radius of it, so that it cannot lock onto a deeper reflection.
_ONSET_AMPLITUDE, _MATCH_RADIUS_POINTS = 0.6, 7
_MIN_CORRELATION = 0.8
# A pothole or a cover delays the first arrival too, over less than half of this length.
MEDIAN_LENGTH_M = 4.0
_MIN_TOLERANCE_PERIODS, _TOLERANCE_MADS = 0.15, 6.0
_SHIFT_STEPS_PER_PERIOD = 256


@dataclass(frozen=True)
class TimeZeroTracker:
    """Measures each trace's time zero against its channel's reference, by template matching."""

    # Channels are in the grid's row order, here and in every argument.
    reference: SurfaceEcho
    # (channel, point): the filtered surface reflection at `_TEMPLATE_POINTS`. A channel whose
    # template is zero is never shifted.
    templates: np.ndarray
    n_samples: int
    dt_ns: float

    @staticmethod
    def from_median_traces(traces: np.ndarray, dt_ns: float) -> TimeZeroTracker:
        """Build the templates from (channel, sample)."""
        reference = measure_surface_echo(traces, dt_ns)
        times_ns = _TEMPLATE_POINTS / _POINTS_PER_PERIOD / reference.centre_ghz
        filters = time_filters(reference, traces.shape[1], dt_ns, times_ns)
        templates = np.einsum("cs,csp->cp", traces, filters).astype(np.float32)
        return TimeZeroTracker(reference, templates, traces.shape[1], dt_ns)

    @property
    def period_ns(self) -> float:
        return 1 / self.reference.centre_ghz

    def __getstate__(self) -> dict[str, object]:
        """Omit the cached filters, which are megabytes, from a task's descriptor."""
        return {name: value for name, value in vars(self).items() if name != "_search"}

    @cached_property
    def _search(self) -> tuple[np.ndarray, np.ndarray]:
        """The times that are searched, from the reference, and the filters that sample them."""
        step_ns = self.period_ns / _POINTS_PER_PERIOD
        earliest_ns = min(self.reference.time_ns.max(), _MAX_SHIFT_PERIODS * self.period_ns)
        first_point = _TEMPLATE_POINTS[0] - _MATCH_RADIUS_POINTS - int(earliest_ns / step_ns)
        times_ns = np.arange(first_point, _MAX_SHIFT_PERIODS * _POINTS_PER_PERIOD) * step_ns
        return times_ns, time_filters(self.reference, self.n_samples, self.dt_ns, times_ns)

    def measure_shifts_ns(self, samples: np.ndarray) -> np.ndarray:
        """Return the delay of each (trace, channel), or NaN where no arrival matches."""
        times_ns, filters = self._search
        points = [
            _match_template(samples[:, channel] @ filters[channel], template)
            for channel, template in enumerate(self.templates)
        ]
        return times_ns[0] + np.stack(points, axis=1) * (times_ns[1] - times_ns[0])

    def align(self, samples: np.ndarray, dx_m: float) -> np.ndarray:
        """Shift consecutive traces (trace, channel, sample) to the reference time zero.

        A short departure from steady surroundings belongs to the road, and is kept (a Hampel
        filter). Within `MEDIAN_LENGTH_M` of either end, the result depends on where that is.
        """
        shifts_ns = _interpolate_gaps(self.measure_shifts_ns(samples))
        size = min(int(MEDIAN_LENGTH_M / dx_m), len(samples) - 1) | 1
        medians_ns = _compute_running_median(shifts_ns, size, "nearest")
        deviations_ns = np.abs(shifts_ns - medians_ns)
        # A median clips the crests of a wander, so the tolerance grows with the local range.
        tolerances_ns = (
            _MIN_TOLERANCE_PERIODS * self.period_ns
            + _TOLERANCE_MADS * _compute_running_median(deviations_ns, size, "mirror")
            + maximum_filter1d(medians_ns, size, axis=0)
            - minimum_filter1d(medians_ns, size, axis=0)
        )
        return self.shift(samples, np.where(deviations_ns <= tolerances_ns, shifts_ns, medians_ns))

    def shift(self, samples: np.ndarray, shifts_ns: np.ndarray) -> np.ndarray:
        """Advance each (trace, channel) by its shift. A trace is continued by its end values."""
        step_ns = self.period_ns / _SHIFT_STEPS_PER_PERIOD
        return shift_traces(samples, shifts_ns / self.dt_ns, step_ns / self.dt_ns)


def _interpolate_gaps(shifts_ns: np.ndarray) -> np.ndarray:
    """Fill the NaNs of (trace, channel) along the road. A channel of only NaN becomes 0."""
    filled_ns, indices = np.zeros(shifts_ns.shape), np.arange(len(shifts_ns))
    for channel, channel_shifts_ns in enumerate(shifts_ns.T):
        if (is_valid := np.isfinite(channel_shifts_ns)).any():
            filled_ns[:, channel] = np.interp(
                indices, indices[is_valid], channel_shifts_ns[is_valid]
            )
    return filled_ns


def _compute_running_median(values: np.ndarray, size: int, edge_mode: str) -> np.ndarray:
    """Filter (trace, channel) along the road. SciPy's fast method takes one dimension only."""
    return np.stack([median_filter(channel, size, mode=edge_mode) for channel in values.T], axis=1)


def shift_traces(samples: np.ndarray, shifts: np.ndarray, step: float) -> np.ndarray:
    """Advance (..., sample) by `shifts` samples, rounded to multiples of `step`. NaN is 0."""
    n_samples = samples.shape[-1]
    levels, level_indices = np.unique(np.rint(np.nan_to_num(shifts) / step), return_inverse=True)
    margin = int(np.abs(levels).max() * step) + 8
    n_padded = fft.next_fast_len(n_samples + 2 * margin, real=True)
    padding = [(0, 0)] * (samples.ndim - 1) + [(margin, n_padded - n_samples - margin)]
    spectra = fft.rfft(np.pad(samples, padding, "edge"))
    phase_ramps = np.exp(2j * np.pi * np.outer(levels * step, fft.rfftfreq(n_padded)))
    spectra *= phase_ramps.astype(spectra.dtype)[level_indices]
    return fft.irfft(spectra, n_padded)[..., margin : margin + n_samples]


def _match_template(filtered: np.ndarray, template: np.ndarray) -> np.ndarray:
    """Return the fractional index of time zero in each of (trace, point), or NaN."""
    template_onset = int((np.abs(template) > _ONSET_AMPLITUDE).argmax())
    is_above = np.abs(filtered) > _ONSET_AMPLITUDE
    n_lags = 2 * _MATCH_RADIUS_POINTS + 1
    segments = sliding_window_view(filtered, len(template) + n_lags - 1, axis=1)
    starts = is_above.argmax(axis=1) - template_onset - _MATCH_RADIUS_POINTS
    starts, traces = starts.clip(0, segments.shape[1] - 1), np.arange(len(filtered))
    windows = sliding_window_view(segments[traces, starts], len(template), axis=1)
    norms = np.sqrt(np.einsum("tlp,tlp->tl", windows, windows) * (template @ template))
    correlations = np.einsum("tlp,p->tl", windows, template) / (norms + 1e-12)

    best_lags = correlations[:, 1:-1].argmax(axis=1) + 1
    before, peak, after = (correlations[traces, best_lags + lag] for lag in (-1, 0, 1))
    fractions = ((after - before) / (4 * peak - 2 * before - 2 * after).clip(1e-6)).clip(-1, 1)
    points = starts + best_lags + fractions - _TEMPLATE_POINTS[0]
    return np.where(is_above.any(axis=1) & (peak > _MIN_CORRELATION), points, np.nan)
