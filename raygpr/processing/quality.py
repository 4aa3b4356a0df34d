"""Faults of the recording, which would otherwise be read as faults of the road.

Each is first suspected cell by cell, and confirmed where it lasts longer than a manhole does.
"""

from enum import IntEnum

import numpy as np

from raygpr.core.arrays import beside, on_host
from raygpr.core.physics import COLUMN_M
from raygpr.core.survey import Survey
from raygpr.processing.grid import HEADROOM, SLICES_PER_PERIOD, Grid


class Fault(IntEnum):
    NONE = 0
    BLANK = 1
    REPEATED = 2
    CLIPPED = 3
    NOISY = 4
    TIME_ZERO = 5
    FEW_CHANNELS = 6
    NO_GROUND = 7
    # This and the codes above it are a survey's `withheld`, in order.
    WITHHELD = 8


_REASONS = {
    Fault.BLANK: "blank traces or dead channels",
    Fault.REPEATED: "dropped traces, which repeat the one before",
    Fault.CLIPPED: "the signal is clipped",
    Fault.NOISY: "the channel is noisy",
    Fault.TIME_ZERO: "a jump in time zero or gain",
    Fault.FEW_CHANNELS: "too few channels work here",
    Fault.NO_GROUND: "no ground signal: the antenna was raised, or stood while the wheel counted",
}
_LASTING = round(2 / COLUMN_M)
# In columns: how long each must last, and how far it then reaches beyond its ends.
_CONFIRMATION = {
    Fault.REPEATED: (5, 1),
    Fault.TIME_ZERO: (_LASTING, 2),
    Fault.NOISY: (_LASTING, 4),
    Fault.CLIPPED: (_LASTING, 4),
}
# How far the rise of the surface echo may stray, as a share of itself: a fifth of a period, or
# twice the gain. The van's bounce does less.
_MOST_STRAY = 1.0
# On this many channels at once, an echo that has lost its shape is a jump however short.
_WIDE_ROWS, _LEAST_LIKENESS = 8, 0.3
# Change from column to column, in multiples of the clutter, at nearly every depth.
_MOST_NOISE, _NOISE_DEPTHS, _NOISE_COLUMNS = 3.0, 8, 11
_LEAST_CLIPPED, _CLIPPED_SHARE, _CLIPPED_TAIL_SHARE = 4, 0.015, 0.05


def reason(code: int, survey: Survey) -> str:
    if code >= Fault.WITHHELD:
        return survey.withheld[code - Fault.WITHHELD].reason
    return _REASONS[Fault(code)]


def at_limits(samples: np.ndarray) -> np.ndarray:
    """Which samples equal their trace's greatest or least. An unclipped trace has two."""
    return (samples == samples.max(-1, keepdims=True)) | (samples == samples.min(-1, keepdims=True))


def clipped(samples: np.ndarray, usual: np.ndarray, first_buried: int) -> np.ndarray:
    """For each (trace, channel). Many radars always clip the surface echo, which hides nothing."""
    limited, n_samples = at_limits(samples), samples.shape[2]
    counts = np.count_nonzero(limited, axis=2)
    more = counts >= usual + max(_LEAST_CLIPPED, _CLIPPED_SHARE * n_samples)
    least_buried = max(2 * _LEAST_CLIPPED, _CLIPPED_TAIL_SHARE * (n_samples - first_buried))
    many = counts >= least_buried
    more[many] |= np.count_nonzero(limited[many][:, first_buried:], axis=1) >= least_buried
    return more


def repeated(samples: np.ndarray) -> np.ndarray:
    """For each (trace, channel). A radar that is driven too fast writes its last trace again."""
    middle = samples[..., samples.shape[2] // 2]
    same = np.r_[np.zeros((1, samples.shape[1]), bool), middle[1:] == middle[:-1]]
    trace, channel = np.nonzero(same)
    same[trace, channel] = (samples[trace, channel] == samples[trace - 1, channel]).all(axis=1)
    return same


def mark_surface_jumps(suspects: np.ndarray, values: np.ndarray, layering: np.ndarray) -> None:
    """Only the surface echo's rise is compared, since nothing in the road comes that early."""
    usual = layering[: HEADROOM + 1]
    change = on_host(values[..., : HEADROOM + 1]) - usual
    stray = np.einsum("xrt,xrt->xr", change, change) > _MOST_STRAY**2 * usual @ usual
    suspects[stray & (suspects == Fault.NONE)] = Fault.TIME_ZERO


def confirmed(
    suspects: np.ndarray, values: np.ndarray, clutter: np.ndarray, layering: np.ndarray
) -> np.ndarray:
    """Return the fault of each (column, row), given `clutter` as (row, slice).

    Within 2.5 m of either end, the result may be incomplete.
    """
    faults = np.where(suspects == Fault.BLANK, suspects, Fault.NONE).astype(np.uint16)
    is_odd = suspects > Fault.BLANK
    marks = {fault: suspects == fault for fault in _CONFIRMATION}
    # Clipping bends the surface echo too, so the two add up to one lasting fault.
    marks[Fault.TIME_ZERO] = is_odd
    marks[Fault.NOISY] = _noisy(values, clutter) & (suspects != Fault.BLANK)
    for fault in (Fault.CLIPPED, Fault.REPEATED, Fault.NOISY, Fault.TIME_ZERO):
        least, reach = _CONFIRMATION[fault]
        if marks[fault].any():
            faults[_lasting(marks[fault], least, reach) & (faults == Fault.NONE)] = fault
    if suspects.shape[1] >= _WIDE_ROWS:
        is_jump = _window_sums(_all_out_of_step(suspects, values, layering), 5) > 0
        faults[is_jump[:, None] & (faults == Fault.NONE)] = Fault.TIME_ZERO
    return faults


def _all_out_of_step(suspects: np.ndarray, values: np.ndarray, layering: np.ndarray) -> np.ndarray:
    """For each column. Steel strengthens the surface echo, and a pit delays it on few channels."""
    live = suspects != Fault.BLANK
    found = ((suspects > Fault.REPEATED) | ~live).all(axis=1) & (live.sum(axis=1) >= _WIDE_ROWS)
    rise, usual = on_host(values[..., : HEADROOM + 1])[found], layering[: HEADROOM + 1]
    sizes = np.linalg.norm(rise, axis=2) * np.linalg.norm(usual)
    found[found] = (rise @ usual <= _LEAST_LIKENESS * sizes).all(axis=1)
    return found


def _noisy(values: np.ndarray, clutter: np.ndarray) -> np.ndarray:
    last_slice = clutter.shape[1] - 1
    depths = np.linspace(HEADROOM + SLICES_PER_PERIOD, last_slice, _NOISE_DEPTHS).astype(int)
    some = on_host(values[..., beside(values, depths)])
    change = np.zeros(some.shape, np.int16)
    # In whole numbers, whose sum is the same wherever it starts.
    over_clutter = np.abs(some[2:] - some[:-2]) / clutter[:, depths]
    change[1:-1] = 16 * over_clutter.clip(max=4 * _MOST_NOISE)
    is_high = _window_sums(change, _NOISE_COLUMNS) > 16 * _MOST_NOISE * _NOISE_COLUMNS
    return is_high @ np.ones(_NOISE_DEPTHS, np.float32) >= _NOISE_DEPTHS - 2


def _window_sums(values: np.ndarray, width: int) -> np.ndarray:
    """Along the first axis, over an odd width."""
    edges = [(width // 2 + 1, width // 2)] + [(0, 0)] * (values.ndim - 1)
    totals = np.pad(values, edges).cumsum(axis=0, dtype=np.int32)
    return totals[width:] - totals[:-width]


def _lasting(marked: np.ndarray, least: int, reach: int) -> np.ndarray:
    """Runs of at least `least` columns, or of most of a shorter survey, widened by `reach`."""
    width = min(least, len(marked) - 2) | 1
    cores = _window_sums(marked, max(width, 1)) >= max(0.9 * width, 1)
    near = _window_sums(cores, max(width, 1)) > 0
    return _window_sums(near & marked, 2 * reach + 1) > 0


def withheld_columns(survey: Survey, grid: Grid, start: int, stop: int) -> np.ndarray:
    """Each column's code, as (column, 1)."""
    codes = np.zeros((stop - start, 1), np.uint16)
    for k, one in enumerate(survey.withheld):
        first, last = (
            round((at_m - grid.origin_m) / COLUMN_M) - start for at_m in (one.start_m, one.end_m)
        )
        codes[max(first, 0) : max(last, 0)] = Fault.WITHHELD + k
    return codes
