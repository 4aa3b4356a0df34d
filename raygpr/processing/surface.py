"""Measure a survey's surface reflection on sampled traces, and whether its time zero wanders."""

from dataclasses import dataclass, replace

import numpy as np

from raygpr.core.errors import NotAssessedError
from raygpr.core.survey import Survey
from raygpr.processing.background import live_median
from raygpr.processing.filters import SurfaceEcho, measure_surface_echo
from raygpr.processing.time_zero import TimeZeroTracker, shift_traces

SEGMENT_COUNT = 16
_SEGMENT_TRACES = 12
# When under a quarter of the segments hold a signal, this many are read.
_SEARCH_SEGMENT_COUNT = 256
# A trace is blank if it is unlike its neighbours, and far weaker than its channel's strong traces.
_MIN_NEIGHBOUR_CORRELATION = 0.7
_MIN_RELATIVE_AMPLITUDE, _STRONG_QUANTILE = 0.25, 0.97
# The first arrival's peak, over the greatest median deviation up to it. Noise stays below the
# first value. Aligning noise makes it look steadier, so aligned traces must reach the second.
_MIN_STEADINESS, _MIN_ALIGNED_STEADINESS = 1.25, 5.0
# Time zero wanders if this fraction of a channel's traces are shifted by this many periods.
_WANDERING_FRACTION, _WANDERING_PERIODS = 0.1, 0.12
_MIN_MATCHED_FRACTION = 0.7
_BOOTSTRAP_TRACES = 48


@dataclass(frozen=True)
class TraceSample:
    """Short runs of traces, spread evenly over a survey. Channels are in the file's order."""

    # (trace, channel, sample), and each trace's index in the survey.
    samples: np.ndarray
    trace_indices: np.ndarray
    # (trace, channel): whether it is not blank, and whether it correlates with an adjacent trace.
    has_signal: np.ndarray
    is_coherent: np.ndarray


@dataclass(frozen=True)
class SurfaceCalibration:
    echo: SurfaceEcho
    # Rows that have a signal, and no steady surface reflection in it.
    noisy_rows: tuple[int, ...]
    tracker: TimeZeroTracker | None = None
    # The latest sampled time zero, after `echo`'s. It shortens the usable record.
    max_delay_ns: float = 0.0


def sample_traces(survey: Survey) -> TraceSample:
    if survey.n_traces <= 4 * SEGMENT_COUNT * _SEGMENT_TRACES:
        return _build_sample(survey.read().samples, np.arange(survey.n_traces))
    sample = _read_segments(survey, SEGMENT_COUNT)
    if sample.is_coherent.any(axis=1).mean() < 0.25:
        count = min(_SEARCH_SEGMENT_COUNT, survey.n_traces // _SEGMENT_TRACES)
        return _read_segments(survey, count)
    return sample


def calibrate_surface(
    sample: TraceSample, channels: tuple[int, ...], dt_ns: float
) -> SurfaceCalibration:
    """`channels` gives the file's channel for each of the grid's rows."""
    traces = _center_traces(sample)[:, channels]
    medians, deviations = _summarize_traces(traces)
    medians *= (np.abs(medians).max(axis=1) > _MIN_STEADINESS * deviations)[:, None]
    rows = np.flatnonzero(_may_wander(traces, medians))
    aligned_medians, shifts_ns = _align_wandering_rows(traces[:, rows], dt_ns)
    is_tracked = np.zeros(len(medians), bool)
    is_tracked[rows] = aligned_medians.any(axis=1)
    medians[is_tracked] = aligned_medians[is_tracked[rows]]

    if not (is_steady := medians.any(axis=1)).any():
        raise NotAssessedError(
            "the traces are blank or hold no steady surface echo; check the antenna and the file"
        )
    is_noisy = ~is_steady & (deviations > 2 * np.median(deviations[is_steady]))
    noisy_rows = tuple(np.flatnonzero(is_noisy).tolist())
    if not is_tracked.any():
        return SurfaceCalibration(measure_surface_echo(medians.astype(float), dt_ns), noisy_rows)
    tracker = TimeZeroTracker.from_median_traces(medians.astype(float), dt_ns)
    tracker = replace(tracker, templates=tracker.templates * is_tracked[:, None])
    max_delay_ns = max(float(np.nanquantile(shifts_ns[:, is_tracked[rows]], 0.98)), 0)
    return SurfaceCalibration(tracker.reference, noisy_rows, tracker, max_delay_ns)


def _read_segments(survey: Survey, count: int) -> TraceSample:
    starts = np.linspace(0, survey.n_traces - _SEGMENT_TRACES, count).astype(int)
    for start in starts.tolist():
        survey.expect(start, start + _SEGMENT_TRACES)
    segments = [survey.read(start, start + _SEGMENT_TRACES).samples for start in starts]
    trace_indices = (starts[:, None] + np.arange(_SEGMENT_TRACES)).ravel()
    return _build_sample(np.concatenate(segments), trace_indices)


def _build_sample(samples: np.ndarray, trace_indices: np.ndarray) -> TraceSample:
    centered = samples - samples.mean(axis=2, keepdims=True)
    norms = np.linalg.norm(centered, axis=2)
    centered /= norms[..., None].clip(1e-30)
    pairs_correlate = np.vecdot(centered[1:], centered[:-1]) > _MIN_NEIGHBOUR_CORRELATION
    is_coherent = np.pad(pairs_correlate, ((1, 0), (0, 0))) | np.pad(
        pairs_correlate, ((0, 1), (0, 0))
    )
    is_strong = norms > _MIN_RELATIVE_AMPLITUDE * np.quantile(norms, _STRONG_QUANTILE, axis=0)
    has_signal = (is_coherent | is_strong) & (np.ptp(samples, axis=2) > 0)
    return TraceSample(samples, trace_indices, has_signal, is_coherent & has_signal)


def _center_traces(sample: TraceSample) -> np.ndarray:
    """Remove each trace's mean. Blank traces become NaN."""
    traces = sample.samples - sample.samples.mean(axis=2, keepdims=True)
    traces[~sample.has_signal] = np.nan
    return traces


def _summarize_traces(traces: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return each channel's median trace, and the greatest median deviation up to its peak.

    With a strong time-varying gain, later reflections may vary by more than that peak.
    """
    medians = live_median(traces)
    peaks = (np.abs(medians) >= 0.9 * np.abs(medians).max(axis=1, keepdims=True)).argmax(axis=1)
    is_early = np.arange(medians.shape[1]) <= peaks[:, None]
    return medians, live_median(np.abs(traces - medians)).max(axis=1, where=is_early, initial=0)


def _may_wander(traces: np.ndarray, medians: np.ndarray) -> np.ndarray:
    """Return the rows whose traces often differ from their median. It spares steady surveys."""
    weights = np.square(medians / (np.abs(medians).max(axis=1, keepdims=True) + 1e-30))
    errors = np.einsum("tcs,cs->tc", np.square(traces - medians), weights)
    # A sinusoid that is shifted by a phase differs from itself by about that fraction.
    limits = (1.5 * np.pi * _WANDERING_PERIODS) ** 2 * (weights * np.square(medians)).sum(axis=1)
    return (errors >= limits).sum(axis=0) > _WANDERING_FRACTION * np.isfinite(errors).sum(axis=0)


def _align_wandering_rows(traces: np.ndarray, dt_ns: float) -> tuple[np.ndarray, np.ndarray]:
    """Return the aligned median trace of each row, and the shift of each (trace, row).

    The median is zero for a row whose time zero is steady, or that has no arrival to track.
    """
    medians, filled = _bootstrap_median_traces(traces, dt_ns), np.nan_to_num(traces)
    for _ in range(2):
        if not medians.any():
            return medians, np.zeros(traces.shape[:2])
        tracker = TimeZeroTracker.from_median_traces(medians.astype(float), dt_ns)
        shifts_ns = tracker.measure_shifts_ns(filled)
        shifts_ns -= live_median(shifts_ns)
        aligned = np.where(np.isnan(traces), np.nan, tracker.shift(filled, shifts_ns))
        medians, deviations = _summarize_traces(aligned)

    trace_counts = np.isfinite(traces[..., 0]).sum(axis=0)
    shifted_counts = (np.abs(shifts_ns) > _WANDERING_PERIODS * tracker.period_ns).sum(axis=0)
    is_tracked = (
        (np.abs(medians).max(axis=1) > _MIN_ALIGNED_STEADINESS * deviations)
        & (np.isfinite(shifts_ns).sum(axis=0) > _MIN_MATCHED_FRACTION * trace_counts)
        & (shifted_counts > _WANDERING_FRACTION * trace_counts)
    )
    return medians * is_tracked[:, None], shifts_ns


def _bootstrap_median_traces(traces: np.ndarray, dt_ns: float) -> np.ndarray:
    """Return each channel's median trace, after aligning some traces by their envelopes."""
    medians = np.zeros(traces.shape[1:], np.float32)
    for channel in range(len(medians)):
        valid_traces = traces[np.isfinite(traces[:, channel, 0]), channel]
        if len(valid_traces):
            valid_traces = valid_traces[:: -(-len(valid_traces) // _BOOTSTRAP_TRACES)]
            arrivals = measure_surface_echo(valid_traces, dt_ns).time_ns / dt_ns
            aligned = shift_traces(valid_traces, arrivals - np.median(arrivals), step=0.05)
            medians[channel] = np.median(aligned, axis=0)
    return medians
