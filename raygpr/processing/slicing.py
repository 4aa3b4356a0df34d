"""The whole chain, from a survey's bytes to a stretch of slices."""

from dataclasses import dataclass

import numpy as np
from scipy.ndimage import maximum_filter1d

from raygpr.core.arrays import HOST, Array, beside, empty
from raygpr.core.physics import COLUMN_M
from raygpr.core.survey import Survey
from raygpr.processing.background import columns_needed, remove_background
from raygpr.processing.calibration import Calibration
from raygpr.processing.grid import Slices, compress
from raygpr.processing.ground import Variogram
from raygpr.processing.metal_covers import find_metal_covers
from raygpr.processing.quality import Fault, confirmed, mark_surface_jumps, withheld_columns
from raygpr.processing.resample import CHUNK_COLUMNS, Resampler

_CACHED_COLUMNS = 200
_EXPLAINED_COLUMNS = 211


def _columns_read(start: int, stop: int, n_columns: int) -> tuple[int, int]:
    first, last = columns_needed(max(start, 0), min(stop, n_columns), n_columns)
    return first - first % CHUNK_COLUMNS, min(last + -last % CHUNK_COLUMNS, n_columns)


def expect_slices(survey: Survey, calibration: Calibration, start: int, stop: int) -> None:
    """Begin to fetch what `slice_survey` will read first."""
    assert survey.dx_m
    first, last = _columns_read(start, stop, calibration.grid.n_columns)
    survey.expect(int(first * COLUMN_M / survey.dx_m), int(last * COLUMN_M / survey.dx_m))


@dataclass(frozen=True)
class Columns:
    values: np.ndarray
    # For each (column, row): what it is suspected of, and its confirmed fault.
    suspects: np.ndarray
    faults: np.ndarray


def read_columns(
    survey: Survey, calibration: Calibration, resampler: Resampler, first: int, last: int
) -> Columns:
    grid = calibration.grid
    values = empty(resampler.matrices, last - first, grid.n_rows, len(calibration.clutter))
    suspects = np.empty(values.shape[:2], np.uint16)
    for at in range(first, last, CHUNK_COLUMNS):
        survey.expect(*resampler.traces(at, last))
        chunk = slice(at - first, at - first + CHUNK_COLUMNS)
        values[chunk], suspects[chunk] = resampler.checked_columns(
            survey, at, min(at + CHUNK_COLUMNS, last), calibration.habits
        )
        mark_surface_jumps(suspects[chunk], values[chunk], calibration.layering)
    faults = confirmed(suspects, values, calibration.row_clutter, calibration.layering)
    is_cover = find_metal_covers(suspects == Fault.BLANK, values, calibration.row_clutter)
    faults[is_cover] = Fault.NONE
    if calibration.checks_ground:
        variogram = Variogram.from_values(values, suspects != Fault.BLANK, resampler.dx_m)
        _mark_groundless(variogram, suspects, faults, pool_rows=grid.is_volume)
    faults[:, list(calibration.noisy_rows)] = Fault.NOISY
    withheld = withheld_columns(survey, grid, first, last)
    return Columns(values, np.maximum(suspects, withheld), np.maximum(faults, withheld))


def _mark_groundless(
    variogram: Variogram, suspects: np.ndarray, faults: np.ndarray, *, pool_rows: bool
) -> None:
    """Set NO_GROUND in place. It replaces TIME_ZERO, which a raised antenna also causes."""
    is_groundless = variogram.find_groundless(len(faults), pool_rows=pool_rows)
    if is_groundless.any():
        # These faults also hide the ground, and their ends are known more exactly.
        is_explained = np.isin(faults, (Fault.NOISY, Fault.REPEATED))
        is_groundless = is_groundless & ~maximum_filter1d(is_explained, _EXPLAINED_COLUMNS, axis=0)
    faults[is_groundless & np.isin(faults, (Fault.NONE, Fault.TIME_ZERO))] = Fault.NO_GROUND
    # Suspects decide the background up to the ends of what is read, so each chunk stands alone.
    for start in range(0, len(faults), CHUNK_COLUMNS):
        chunk = suspects[start : start + CHUNK_COLUMNS]
        in_chunk = variogram.select_columns(start, start + len(chunk))
        is_groundless = in_chunk.find_groundless(len(chunk), pool_rows=pool_rows)
        chunk[is_groundless & (chunk == Fault.NONE)] = Fault.NO_GROUND


def slice_survey(
    survey: Survey,
    calibration: Calibration,
    start: int = 0,
    stop: int | None = None,
    place: Array = HOST,
) -> Slices:
    """Columns `start` to `stop`, with the same values whatever stretch they are asked for in."""
    grid = calibration.grid
    start, stop = max(start, 0), grid.n_columns if stop is None else min(stop, grid.n_columns)
    first, last = _columns_read(start, stop, grid.n_columns)
    read = read_columns(survey, calibration, calibration.resampler(survey, place), first, last)

    # Suspicion does not depend on the window, so it decides what stays out of the background.
    remove_background(
        read.values,
        read.suspects == 0,
        first_column=first,
        start=start,
        stop=stop,
        n_columns=grid.n_columns,
    )
    values, faults = (one[start - first : stop - first] for one in (read.values, read.faults))
    values[beside(place, faults > 0)] = 0
    clutter = beside(place, calibration.row_clutter)
    for at in range(0, len(values), _CACHED_COLUMNS):
        chunk = values[at : at + _CACHED_COLUMNS]
        chunk[:] = compress(chunk / clutter)
    return Slices(values, faults == 0, start, grid, faults=faults)
