"""Find segments with no ground signal: the antenna is raised, or stands while the wheel counts.

Such traces are one fixed trace plus independent noise, so their variogram along the road is the
same at every lag. Aggregate, layer thickness and the antenna's bounce make a road's depend on lag.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from raygpr.core.arrays import Array, on_host
from raygpr.core.physics import COLUMN_M

# Blocks start at multiples of this, so that the result does not depend on the window.
BLOCK_COLUMNS = 10
_FAR_LAG = 15
# The shortest segment that is flagged, and the shortest gap that separates two targets.
_SEGMENT_BLOCKS, _GAP_BLOCKS = 8, 2
_BAND_SLICES, _MAX_BAND_COUNT = 6, 8
# Noise stays below a variogram ratio of 1 + _NOISE_SPREAD / sqrt(difference count).
_NOISE_SPREAD, _MIN_RATIO_LIMIT = 6.5, 1.35
# Earlier bands hold the surface reflection, whose jitter is no evidence of ground.
_FIRST_BURIED_BAND, _MAX_NOISE_DECAY = 2, 4.0
# Of the surface reflection, squared. It is above rounding errors, for data with no noise.
_VARIANCE_FLOOR = 1e-12
# A longer run of varying traces is textured road, and not a target.
_MAX_TARGET_BLOCKS, _CONTEXT_COLUMNS = 24, 200
_MIN_TARGET_RATIO, _MAX_GAP_ENERGY = 2.0, 4.0

# Takes a column range. Returns values (column, row, slice) and the (column, row) cells with signal.
type ColumnReader = Callable[[int, int], tuple[np.ndarray, np.ndarray]]


@dataclass(frozen=True)
class Variogram:
    """Sums of squared differences along the road, for each block of columns."""

    # (block, lag, row, depth band). The lags ascend.
    sums: np.ndarray
    # (block, row, depth band): the same between the means of this block and the next, scaled so
    # that noise gives no more than in `sums`. Averaging reveals layers that vary below the noise.
    mean_sums: np.ndarray
    # (block, row): whether every column that the block's sums use has a signal.
    is_live: np.ndarray
    # The columns after a block's end that its sums use.
    halo_columns: int

    @classmethod
    def from_values(cls, values: Array, is_live: np.ndarray, dx_m: float) -> Self:
        """`values` is (column, row, slice) before background removal, from traces `dx_m` apart."""
        # Closer columns are interpolated from the same traces, and share their noise.
        near_lag = max(int(np.ceil((2 * dx_m - 0.011) / COLUMN_M)), 1)
        lags = (near_lag, near_lag + 1, near_lag + 2, max(_FAR_LAG, near_lag + 3))
        row_count = values.shape[1]
        band_count = min(values.shape[2] // _BAND_SLICES, _MAX_BAND_COUNT)
        step = 3 if row_count > 4 else 1
        sampled = np.ascontiguousarray(on_host(values[..., : band_count * _BAND_SLICES : step]))
        block_count = max((len(sampled) - lags[-1]) // BLOCK_COLUMNS, 0)
        stop = block_count * BLOCK_COLUMNS
        sums = np.empty((block_count, len(lags), row_count, band_count))
        for index, lag in enumerate(lags):
            blocks = (sampled[lag : lag + stop] - sampled[:stop]).reshape(
                block_count, BLOCK_COLUMNS, row_count, band_count, _BAND_SLICES // step
            )
            sums[:, index] = np.square(blocks, out=blocks).sum(axis=1).sum(axis=-1)
        means = (
            sampled[: stop + BLOCK_COLUMNS * bool(stop)]
            .reshape(-1, BLOCK_COLUMNS, row_count, band_count, _BAND_SLICES // step)
            .mean(axis=1)
        )
        independent_count = BLOCK_COLUMNS / max(1.5 * dx_m / COLUMN_M, 1)
        mean_sums = (
            np.square(np.diff(means, axis=0)).sum(axis=-1) * BLOCK_COLUMNS * independent_count
        )
        blank_counts = np.pad(~is_live, ((1, 0), (0, 0))).cumsum(axis=0)
        starts = np.arange(0, stop, BLOCK_COLUMNS)
        has_signal = blank_counts[starts + BLOCK_COLUMNS + lags[-1]] == blank_counts[starts]
        return cls(sums + _VARIANCE_FLOOR, mean_sums, has_signal, lags[-1])

    def select_columns(self, start: int, stop: int) -> Variogram:
        """Return the variogram of these columns alone. `start` is a multiple of BLOCK_COLUMNS."""
        blocks = slice(start // BLOCK_COLUMNS, max((stop - self.halo_columns) // BLOCK_COLUMNS, 0))
        return Variogram(
            self.sums[blocks], self.mean_sums[blocks], self.is_live[blocks], self.halo_columns
        )

    def measure_coherence(self, block_count: int, *, pool_rows: bool) -> np.ndarray:
        """Return (run, row or 1) for each run of `block_count` blocks: below 1 for noise alone.

        It is NaN where the run is blank.
        """
        if len(self.sums) < block_count:
            return np.empty((0, 1))
        sums = sliding_window_view(self.sums, block_count, axis=0).sum(axis=-1)
        is_live = sliding_window_view(self.is_live, block_count, axis=0).all(axis=-1)
        # Each row is normalised, so that a noisy channel does not outweigh the others.
        shapes = sums / sums.mean(axis=1, keepdims=True) * is_live[:, None, :, None]
        row_counts = is_live.astype(int)
        if pool_rows:
            shapes, row_counts = shapes.sum(2, keepdims=True), row_counts.sum(1, keepdims=True)
        with np.errstate(invalid="ignore", divide="ignore"):
            ratios = (shapes.max(axis=1) / shapes.min(axis=1)).max(axis=-1)
            return ratios / _get_ratio_limit(row_counts * block_count * BLOCK_COLUMNS)

    def measure_mean_coherence(self, block_count: int, *, pool_rows: bool) -> np.ndarray:
        """Return the same as `measure_coherence`, from the differences between block means."""
        if len(self.sums) < block_count:
            return np.empty((0, 1))
        between, within = (
            sliding_window_view(sums, block_count, axis=0).sum(axis=-1)
            for sums in (self.mean_sums, self.sums[:, 0])
        )
        row_counts = sliding_window_view(self.is_live, block_count, axis=0).all(axis=-1).astype(int)
        ratios = between / within * row_counts[..., None]
        if pool_rows:
            ratios, row_counts = ratios.sum(1, keepdims=True), row_counts.sum(1, keepdims=True)
        with np.errstate(invalid="ignore", divide="ignore"):
            return ratios.max(axis=-1) / row_counts / _get_ratio_limit(row_counts * block_count)

    def measure_decay(self, block_count: int, *, pool_rows: bool) -> np.ndarray:
        """Return the same as `measure_coherence`, from the fall of the variance with depth.

        Fine clutter is independent from column to column, but fades with depth, as noise does not.
        """
        if len(self.sums) < block_count:
            return np.empty((0, 1))
        sums = sliding_window_view(self.sums[:, 0], block_count, axis=0).sum(axis=-1)
        buried = sums[..., min(_FIRST_BURIED_BAND, sums.shape[-1] - 1) :]
        ratios = (np.maximum.accumulate(buried, axis=-1) / buried).max(axis=-1)
        return (
            np.median(ratios, axis=1, keepdims=True) if pool_rows else ratios
        ) / _MAX_NOISE_DECAY

    def find_groundless(self, column_count: int, *, pool_rows: bool) -> np.ndarray:
        """Return (column, row or 1): whether the cell lies in a segment with no ground signal."""
        block_count = min(_SEGMENT_BLOCKS, max(len(self.sums), 1))
        is_noise = self.measure_coherence(block_count, pool_rows=pool_rows) < 1
        is_noise &= self.measure_mean_coherence(block_count, pool_rows=pool_rows) < 1
        is_noise &= self.measure_decay(block_count, pool_rows=pool_rows) < 1
        is_groundless = np.zeros((column_count, is_noise.shape[1]), bool)
        length = block_count * BLOCK_COLUMNS + self.halo_columns
        for row, runs in enumerate(is_noise.T):
            previous_stop = 0
            for start in (np.flatnonzero(runs) * BLOCK_COLUMNS).tolist():
                # Noise exceeds the limit by chance in places, so short gaps are closed.
                first = previous_stop if start - previous_stop < length else start - BLOCK_COLUMNS
                previous_stop = start + length
                is_groundless[first : previous_stop + BLOCK_COLUMNS, row] = True
            if previous_stop and column_count - previous_stop < length:
                is_groundless[previous_stop:, row] = True
        return is_groundless


def is_smooth_ground(
    segments: list[range],
    variograms: list[Variogram],
    read_columns: ColumnReader,
    *,
    column_count: int,
    dx_m: float,
) -> bool:
    """Return whether a survey shows uniform ground with isolated targets, as computed data does.

    The trace is then the same before and after a target, which proves that the antenna moved over
    ground without texture. Textured road around any of the sampled `segments` refutes that.
    """
    coherences = [item.measure_coherence(_GAP_BLOCKS, pool_rows=True) for item in variograms]
    if not any((coherence < 1).any() for coherence in coherences):
        return False
    max_energy = _MAX_GAP_ENERGY * min(
        _measure_energy(variogram).min(initial=np.inf) for variogram in variograms
    )
    has_target = False
    for segment, coherence in zip(segments, coherences, strict=True):
        if (coherence < 1).all():
            continue
        values, is_live = read_columns(
            max(segment.start - _CONTEXT_COLUMNS, 0),
            min(segment.stop + _CONTEXT_COLUMNS, column_count),
        )
        variogram = Variogram.from_values(values, is_live, dx_m)
        context = variogram.measure_coherence(_GAP_BLOCKS, pool_rows=True)[:, 0]
        # A metal cover is blank in the middle, so blank blocks belong to a run.
        is_varying = ~((context < 1) & (_measure_energy(variogram)[: len(context)] < max_energy))
        runs = np.flatnonzero(np.diff(is_varying, prepend=False, append=False)).reshape(-1, 2)
        for start, stop in runs.tolist():
            if stop - start > _MAX_TARGET_BLOCKS:
                return False
            # The rim of a metal cover is too close to its blank middle for a variogram.
            is_coherent = not context[start:stop].max() <= _MIN_TARGET_RATIO
            if start > 0 and stop < len(context) and is_coherent:
                around = slice((start - 1) * BLOCK_COLUMNS, (stop + _GAP_BLOCKS) * BLOCK_COLUMNS)
                has_target |= _is_isolated_target(values[around], is_live[around])
    return has_target


def _get_ratio_limit(difference_counts: np.ndarray) -> np.ndarray:
    return np.maximum(1 + _NOISE_SPREAD / np.sqrt(difference_counts), _MIN_RATIO_LIMIT)


def _measure_energy(variogram: Variogram) -> np.ndarray:
    """Return each block's mean variance at the longest lag. It is infinite where blank."""
    row_counts = variogram.is_live.sum(axis=1)
    totals = (variogram.sums[:, -1].sum(axis=-1) * variogram.is_live).sum(axis=1)
    return np.where(row_counts, totals / row_counts.clip(1), np.inf)


def _is_isolated_target(values: np.ndarray, is_live: np.ndarray) -> bool:
    """Return whether the traces leave those of the first block, and return to them in the last."""
    first, last = values[:BLOCK_COLUMNS], values[-BLOCK_COLUMNS:]
    noise = first.var(axis=0).mean() + _VARIANCE_FLOOR
    peak = (np.square(values - first.mean(axis=0)).mean(axis=2) * is_live).mean(axis=1).max()
    difference = np.square(first.mean(axis=0) - last.mean(axis=0)).mean()
    return bool(peak > _MAX_GAP_ENERGY * noise and difference <= max(2 * noise, 0.01 * peak))
