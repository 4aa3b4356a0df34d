"""Read a stretch of road, filter it in time, and resample it to the grid's columns."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from raygpr.core.arrays import Array, beside, empty, library, on_host
from raygpr.core.physics import COLUMN_M
from raygpr.core.survey import Survey
from raygpr.processing import quality
from raygpr.processing.grid import HEADROOM, SLICES_PER_PERIOD
from raygpr.processing.time_zero import MEDIAN_LENGTH_M, TimeZeroTracker

# Columns are computed in chunks that start at fixed places, so that no window changes a bit.
CHUNK_COLUMNS = 800
_CHUNK_VALUES = 8_000_000
_LEAST_HALF_WIDTH_M = 0.6 * COLUMN_M
# Clipping lasts, so it is looked for in one trace of every so many metres.
_PROBE_M = 0.25


@dataclass(frozen=True)
class Habits:
    """What is usual in a survey's traces, and so no fault."""

    # For each of the file's channels, how many samples lie at a trace's limits.
    n_limited: np.ndarray
    # The first sample that is clear of the surface echo.
    first_buried: int
    # Computed data has no noise to tell its traces apart.
    repeats: bool


@dataclass(frozen=True)
class Resampler:
    """For each row of the grid: its channel, its lead, and its (sample, slice) matrix."""

    channels: tuple[int, ...]
    leads_m: tuple[float, ...]
    # The work is done where these are kept.
    matrices: Array
    origin_m: float
    dx_m: float
    tracker: TimeZeroTracker | None

    @property
    def _half_width(self) -> float:
        return max(self.dx_m, _LEAST_HALF_WIDTH_M) / self.dx_m

    def _places(self, columns: np.ndarray) -> np.ndarray:
        """The trace at each (row, column)."""
        return (self.origin_m + columns * COLUMN_M - np.array(self.leads_m)[:, None]) / self.dx_m

    def traces(self, start: int, stop: int) -> tuple[int, int]:
        """The range of traces that these columns are made from."""
        places = self._places(np.array([start, stop - 1]))
        first = max(int(np.floor(places.min() - self._half_width)), 0)
        return first, int(places.max() + self._half_width) + 1

    def columns(self, survey: Survey, start: int, stop: int) -> tuple[np.ndarray, np.ndarray]:
        """Values (column, row, slice), and which (column, row) cells hold a signal."""
        values, suspects = self.checked_columns(survey, start, stop, None)
        return values, suspects != quality.Fault.BLANK

    def checked_columns(
        self, survey: Survey, start: int, stop: int, habits: Habits | None
    ) -> tuple[np.ndarray, np.ndarray]:
        """The values, and the fault that each cell's traces are suspected of."""
        places, half_width = self._places(np.arange(start, stop)), self._half_width
        first, last = self.traces(start, stop)
        filtered, signal, marks = self._filtered(survey, first, last, habits)
        nearest = np.rint(places - first).astype(int).clip(0, signal.shape[1] - 1)

        values = empty(filtered, stop - start, len(self.channels), self.matrices.shape[2])
        tents = {
            lead_m: _tents(own - first, half_width, signal.shape[1])
            for lead_m, own in dict(zip(self.leads_m, places, strict=True)).items()
        }
        shares = np.stack(
            [tents[lead_m] @ own for lead_m, own in zip(self.leads_m, signal, strict=True)], axis=1
        )
        live = shares > 0.3
        placed = {lead_m: beside(filtered, one) for lead_m, one in tents.items()}
        for row, lead_m in enumerate(self.leads_m):
            values[:, row] = placed[lead_m] @ filtered[row]
        values *= beside(values, (live / shares.clip(0.3))[..., None])
        suspects = np.take_along_axis(marks, nearest, axis=1).T
        return values, np.where(live, suspects, np.uint8(quality.Fault.BLANK))

    def _filtered(
        self, survey: Survey, first: int, stop: int, habits: Habits | None
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        stop = min(stop, survey.n_traces)
        xp, (n_rows, _, n_slices) = library(self.matrices), self.matrices.shape
        filtered = empty(self.matrices, n_rows, stop - first, n_slices)
        marks = np.zeros((n_rows, stop - first), np.uint8)
        step = max(1, _CHUNK_VALUES // (survey.n_channels * survey.n_samples))
        for at in range(first, stop, step):
            samples, aligned = self._read_traces(survey, at, min(at + step, stop))
            part = slice(at - first, at - first + len(samples))
            sent = beside(filtered, aligned)
            for row, channel in enumerate(self.channels):
                xp.matmul(sent[:, channel], self.matrices[row], out=filtered[row, part])
            if habits:
                marks[:, part] = self._marks(samples, habits).T[list(self.channels)]
        # A trace without its surface echo was dropped, or its antenna was lifted or dead.
        surface = on_host(filtered[:, :, : HEADROOM + 2 * SLICES_PER_PERIOD])
        signal = (np.abs(surface) > 0.15) @ np.ones(surface.shape[2], np.float32) > 0
        filtered[beside(filtered, ~signal)] = 0
        return filtered, signal.astype(np.float32), marks

    def _read_traces(self, survey: Survey, start: int, stop: int) -> tuple[np.ndarray, np.ndarray]:
        """Return the traces as recorded, and with a constant time zero."""
        if not self.tracker:
            samples = survey.read(start, stop).samples
            return samples, samples
        halo = int(MEDIAN_LENGTH_M / self.dx_m)
        first = max(start - halo, 0)
        samples, inner = survey.read(first, stop + halo).samples, slice(start - first, stop - first)
        aligned = self.tracker.align(samples[:, self.channels], self.dx_m)
        return samples[inner], aligned[inner][:, np.argsort(self.channels)]

    def _marks(self, samples: np.ndarray, habits: Habits) -> np.ndarray:
        step = max(round(_PROBE_M / self.dx_m), 1)
        probed = quality.clipped(samples[::step], habits.n_limited, habits.first_buried)
        marks = probed.repeat(step, axis=0)[: len(samples)] * np.uint8(quality.Fault.CLIPPED)
        if not habits.repeats:
            marks[quality.repeated(samples)] = quality.Fault.REPEATED
        return marks


def _tents(places: np.ndarray, half_width: float, n_traces: int) -> csr_array:
    """Triangular weights: they interpolate sparse traces, and average dense ones."""
    n_taps = int(np.ceil(2 * half_width)) + 1
    taps = np.ceil(places - half_width).astype(int)[:, None] + np.arange(n_taps)
    weight = (1 - np.abs(taps - places[:, None]) / half_width).clip(0)
    weight[(taps < 0) | (taps >= n_traces) | (weight < 1e-6)] = 0
    weight /= weight.sum(axis=1, keepdims=True).clip(1e-9)
    starts = np.arange(len(places) + 1) * n_taps
    entries = (weight.ravel().astype(np.float32), taps.clip(0, n_traces - 1).ravel(), starts)
    matrix = csr_array(entries, shape=(len(places), n_traces))
    matrix.eliminate_zeros()
    return matrix
