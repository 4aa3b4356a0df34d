"""What is measured once a survey, so that every window is processed alike."""

from dataclasses import dataclass, replace

import numpy as np

from raygpr.core.arrays import HOST, Array, beside
from raygpr.core.channel_layout import forms_volume
from raygpr.core.errors import NotAssessedError
from raygpr.core.physics import COLUMN_M
from raygpr.core.survey import Survey
from raygpr.processing.background import live_median
from raygpr.processing.filters import SurfaceEcho, time_filters
from raygpr.processing.grid import HEADROOM, SLICES_PER_PERIOD, Grid, count_slices
from raygpr.processing.ground import Variogram, is_smooth_ground
from raygpr.processing.quality import at_limits, repeated
from raygpr.processing.resample import Habits, Resampler
from raygpr.processing.surface import SEGMENT_COUNT, TraceSample, calibrate_surface, sample_traces
from raygpr.processing.time_zero import TimeZeroTracker

_STRETCH_COLUMNS = 128
_LEAST_PERIODS = 2
_USUAL_REPEATS = 0.4
# In multiples of the usual stretch's, at the greatest depth.
_MOST_DEEP_NOISE = 3
# On a spotless slab the gain stops here, as a share of the surface echo.
_CLUTTER_FLOOR = 0.003
# Aligning traces removes the antenna's bounce from the clutter, and leaves errors of this size.
_TRACKING_CLUTTER_FLOOR = 0.02
_NORMAL_DEVIATIONS_PER_MAD = 1.4826


@dataclass(frozen=True)
class Calibration:
    grid: Grid
    echo: SurfaceEcho
    channels: tuple[int, ...]
    leads_m: tuple[float, ...]
    # At each slice, as shares of the surface echo. The survey's one gain is 1 / clutter.
    clutter: np.ndarray
    layering: np.ndarray
    habits: Habits | None = None
    # Rows that have a signal, and no steady surface echo in it.
    noisy_rows: tuple[int, ...] = ()
    # At each slice, over the clutter: the strongest echo that most stretches of 6.4 m hold.
    usual_peaks: np.ndarray | float = 0.0
    # Set if time zero wanders. `echo` then describes the aligned traces.
    tracker: TimeZeroTracker | None = None
    # For several profiles, each row's own calibration: their antennas and pavements may differ.
    profiles: tuple[Calibration, ...] = ()
    # Whether a segment whose traces vary by noise alone is a fault.
    checks_ground: bool = False

    @staticmethod
    def of_grid(grid: Grid) -> Calibration:
        """For slice images, in which there is nothing to measure."""
        nothing = np.empty(0)
        echo = SurfaceEcho(1 / grid.period_ns, nothing, nothing)
        return Calibration(grid, echo, (), (), nothing, nothing)

    def down_to(self, n_slices: int) -> Calibration:
        grid = replace(self.grid, n_slices=min(n_slices, self.grid.n_slices))
        kept = slice(HEADROOM + grid.n_slices)
        peaks = np.broadcast_to(self.usual_peaks, self.clutter.shape)[kept]
        return replace(
            self,
            grid=grid,
            clutter=self.clutter[kept],
            layering=self.layering[kept],
            usual_peaks=peaks,
            profiles=tuple(profile.down_to(n_slices) for profile in self.profiles),
        )

    def get_row_calibration(self, row: int) -> Calibration:
        """Return the calibration whose clutter scales this row."""
        return self.profiles[row] if self.profiles else self

    @property
    def row_clutter(self) -> np.ndarray:
        """(row, slice)"""
        return np.array([self.get_row_calibration(row).clutter for row in range(self.grid.n_rows)])

    def resampler(self, survey: Survey, place: Array = HOST) -> Resampler:
        """The matrices are megabytes, so each worker builds them from these few numbers."""
        assert survey.dx_m is not None
        times_ns = np.arange(-HEADROOM, self.grid.n_slices) * self.grid.slice_ns
        matrices = beside(place, time_filters(self.echo, survey.n_samples, survey.dt_ns, times_ns))
        return Resampler(
            self.channels, self.leads_m, matrices, self.grid.origin_m, survey.dx_m, self.tracker
        )


def calibrate(
    survey: Survey, *, is_volume: bool | None = None, check_ground: bool = False
) -> Calibration:
    """Measure the surface reflection, the clutter and the stagger's sign on sampled segments.

    `is_volume` defaults to how the default models would search these channels. With `check_ground`,
    segments with no ground signal are left out of the clutter, and are faults when sliced.
    """
    assert survey.dx_m is not None
    if is_volume is None:
        is_volume = forms_volume(survey.offsets_m)
    channels = tuple(np.argsort(survey.offsets_m, kind="stable").tolist())
    sample = sample_traces(survey)
    surface = calibrate_surface(sample, channels, survey.dt_ns)
    echo = surface.echo
    habits = _habits(sample, echo, survey.dt_ns)
    leads_m = np.array(survey.leads_m)[list(channels)]
    n_columns = int(((survey.n_traces - 1) * survey.dx_m - np.ptp(leads_m)) / COLUMN_M + 1e-6) + 1

    period_ns = 1 / echo.centre_ghz
    last_zero_ns = echo.time_ns[echo.amplitude != 0].max() + surface.max_delay_ns
    recorded_ns = survey.n_samples * survey.dt_ns - last_zero_ns - period_ns / 2
    if recorded_ns < _LEAST_PERIODS * period_ns:
        raise NotAssessedError(
            "the record ends just after the surface echo; record a longer time window"
        )
    n_slices = count_slices(recorded_ns, period_ns)
    offsets_m = tuple(survey.offsets_m[channel] for channel in channels)

    def measured(leads_m: np.ndarray) -> tuple[Calibration, float]:
        grid = Grid(float(leads_m.max()), n_columns, offsets_m, period_ns, n_slices, is_volume)
        leads, nothing = tuple(leads_m.tolist()), np.empty(0)
        blank = Calibration(
            grid,
            echo,
            channels,
            leads,
            clutter=nothing,
            layering=nothing,
            habits=habits,
            noisy_rows=surface.noisy_rows,
            tracker=surface.tracker,
            checks_ground=check_ground,
        )
        return _with_clutter(survey, blank, _choose_segments(survey, sample, grid, echo))

    calibration, agreement = measured(leads_m)
    if np.ptp(leads_m) > 2 * COLUMN_M:
        # Headers disagree on whether a positive offset is ahead or behind. The road knows.
        mirrored, mirrored_agreement = measured(-leads_m)
        if mirrored_agreement > max(1.3 * agreement, agreement + 0.015):
            return mirrored
    return calibration


def _habits(sample: TraceSample, echo: SurfaceEcho, dt_ns: float) -> Habits:
    counts = at_limits(sample.samples).sum(axis=2).astype(np.float32)
    counts[~sample.has_signal] = np.nan
    buried_ns = echo.time_ns.max() + _LEAST_PERIODS / echo.centre_ghz
    repeats = bool(repeated(sample.samples)[sample.has_signal].mean() > _USUAL_REPEATS)
    return Habits(live_median(counts), int(buried_ns / dt_ns), repeats)


def _choose_segments(
    survey: Survey, sample: TraceSample, grid: Grid, echo: SurfaceEcho
) -> list[range]:
    """Return column ranges that are spread evenly over the part of the survey with a signal."""
    assert survey.dx_m is not None
    length = min(_STRETCH_COLUMNS, grid.n_columns)
    working_channels = np.argsort(survey.offsets_m, kind="stable")[echo.amplitude != 0]
    has_signal = sample.has_signal[:, working_channels].any(axis=1)
    count = min(SEGMENT_COUNT, int(np.ceil(has_signal.mean() * grid.n_columns / length)))
    starts = np.linspace(0, grid.n_columns - length, count)
    if has_signal.mean() < 0.9:
        traces = np.quantile(
            sample.trace_indices[has_signal], np.linspace(0, 1, count + 2)[1:-1], method="nearest"
        )
        starts = (traces * survey.dx_m / COLUMN_M - length / 2).clip(0, grid.n_columns - length)
    return [range(start, start + length) for start in starts.astype(int).tolist()]


def _without_noisy(residues: list[np.ndarray]) -> list[np.ndarray]:
    """A noisy stretch would lower the gain, and hide faint defects on all the other road."""
    levels = np.ravel([live_median(np.abs(one[::4, :, -4:]).reshape(-1, 1)) for one in residues])
    most = _MOST_DEEP_NOISE * np.median(levels[levels > 0]) if (levels > 0).any() else np.inf
    return [one for one, level in zip(residues, levels, strict=True) if not level > most]


def _with_clutter(
    survey: Survey, calibration: Calibration, segments: list[range]
) -> tuple[Calibration, float]:
    """Fill in the clutter and layering. Also return how well adjacent rows agree, from -1 to 1."""
    resampler, grid = calibration.resampler(survey), calibration.grid
    for columns in segments:
        survey.expect(*resampler.traces(columns.start, columns.stop))
    segment_values = []
    for columns in segments:
        values, live = resampler.columns(survey, columns.start, columns.stop)
        values[~live] = np.nan
        segment_values.append(values)
    if calibration.checks_ground:
        calibration, segment_values = _drop_groundless(
            survey, calibration, segments, segment_values
        )
    calibration, residue = _measure_clutter(calibration, segment_values)
    if not grid.is_volume and grid.n_rows > 1:
        profiles = tuple(
            _measure_clutter(
                replace(calibration, grid=grid.select_row(row)),
                [values[:, row : row + 1] for values in segment_values],
            )[0]
            for row in range(grid.n_rows)
        )
        calibration = replace(calibration, profiles=profiles)

    # Bounce moves all rows at once wherever they are, so only change along the road is compared.
    buried = residue[..., 2 * HEADROOM :] / calibration.clutter[2 * HEADROOM :]
    scaled = np.tanh(np.nan_to_num(np.diff(buried, axis=0)) / 4)
    agreement = np.sum(scaled[:, 1:] * scaled[:, :-1]) / max(np.sum(scaled[:, 1:] ** 2), 1e-9)
    return calibration, float(agreement)


def _drop_groundless(
    survey: Survey,
    calibration: Calibration,
    segments: list[range],
    segment_values: list[np.ndarray],
) -> tuple[Calibration, list[np.ndarray]]:
    """Keep the segments with a ground signal: the others would lower the clutter to the noise."""
    assert survey.dx_m is not None
    variograms = [
        Variogram.from_values(np.nan_to_num(values), np.isfinite(values[..., 0]), survey.dx_m)
        for values in segment_values
    ]

    def read_columns(start: int, stop: int) -> tuple[np.ndarray, np.ndarray]:
        return calibration.resampler(survey).columns(survey, start, stop)

    grid = calibration.grid
    if is_smooth_ground(
        segments, variograms, read_columns, column_count=grid.n_columns, dx_m=survey.dx_m
    ):
        return replace(calibration, checks_ground=False), segment_values
    with_ground = [
        values
        for values, variogram in zip(segment_values, variograms, strict=True)
        if not variogram.find_groundless(len(values), pool_rows=True).any()
    ]
    return calibration, with_ground or segment_values


def _measure_clutter(
    calibration: Calibration, segment_values: list[np.ndarray]
) -> tuple[Calibration, np.ndarray]:
    """Each segment is (column, row, slice), with NaN where blank. Also return their residues."""
    backgrounds = [live_median(values) for values in segment_values]
    residues = _without_noisy(
        [values - median for values, median in zip(segment_values, backgrounds, strict=True)]
    )
    residue = np.concatenate(residues)
    n_slices = residue.shape[2]

    # The median ignores the defects; smoothing over a period keeps the pulse's shape.
    spread = live_median(np.abs(residue.reshape(-1, n_slices))) * _NORMAL_DEVIATIONS_PER_MAD
    periods = (np.arange(n_slices) - HEADROOM) / SLICES_PER_PERIOD
    near = np.exp(-(((periods[:, None] - periods) / 0.7) ** 2) / 2)
    floor = _CLUTTER_FLOOR / (1 + periods.clip(0) / 3)
    if calibration.tracker:
        floor = np.maximum(floor, _TRACKING_CLUTTER_FLOOR * np.exp(-np.square(periods)))
    clutter = np.maximum(near @ spread / near.sum(axis=1), floor).astype(np.float32)
    background_traces = np.concatenate(backgrounds)
    background_traces[~background_traces.any(axis=1)] = np.nan

    # On a short survey, one defect would pass for what is usual.
    peaks = np.median(
        [np.fmax.reduce(np.abs(part), axis=(0, 1), initial=0) for part in residues], axis=0
    )
    peaks *= (len(segment_values) >= SEGMENT_COUNT / 2) / clutter
    measured = replace(
        calibration, clutter=clutter, layering=live_median(background_traces), usual_peaks=peaks
    )
    return measured, residue
