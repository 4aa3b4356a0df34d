"""Remove what is the same all along the road: the surface, the layers, each channel's ringing.

The background is a running median of block means. A median over 100 m leaves 30 m of debonding
whole, and no strong target can drag it, so it paints no ghosts as a running mean does.
"""

import numpy as np

from raygpr.core.arrays import beside, on_host
from raygpr.core.physics import COLUMN_M

REACH_BLOCKS = 101
_LONGEST_BLOCK = round(1 / COLUMN_M)
# The median is taken at knots this far apart, and interpolated between them.
_KNOT_BLOCKS = 10


def _block_columns(n_columns: int) -> int:
    """Blocks shrink on a short survey, so that a target never fills most of them."""
    return int(np.clip(n_columns // REACH_BLOCKS, 1, _LONGEST_BLOCK))


def _knots(start: int, stop: int, n_columns: int) -> tuple[np.ndarray, np.ndarray]:
    """The knots around these columns, and the first column of each one's median."""
    block = _block_columns(n_columns)
    spacing = _KNOT_BLOCKS * block
    knots = np.arange(start // spacing, (stop - 1) // spacing + 2) * spacing
    last_first = max(n_columns // block - REACH_BLOCKS, 0)
    return knots, np.clip(knots // block - REACH_BLOCKS // 2, 0, last_first) * block


def columns_needed(start: int, stop: int, n_columns: int) -> tuple[int, int]:
    """The stretch whose values decide the background of `start` to `stop`."""
    _, firsts = _knots(start, stop, n_columns)
    last = int(firsts[-1]) + REACH_BLOCKS * _block_columns(n_columns)
    return int(firsts[0]), min(max(last, stop), n_columns)


def remove_background(
    values: np.ndarray,
    live: np.ndarray,
    *,
    first_column: int,
    start: int,
    stop: int,
    n_columns: int,
) -> None:
    """Subtract it from columns `start` to `stop` of `values`. Only `live` cells decide it.

    `values` and `live` begin at `first_column`, and must span `columns_needed`.
    """
    block = _block_columns(n_columns)
    knots, firsts = _knots(start, stop, n_columns)
    origin = int(firsts[0])
    n_blocks = min((int(firsts[-1]) - origin) // block + REACH_BLOCKS, n_columns // block)
    span = slice(origin - first_column, origin - first_column + n_blocks * block)
    counts = live[span].reshape(n_blocks, block, -1).sum(axis=1, dtype=np.float32)
    counted = values[span] if live.all() else values[span] * beside(values, live[span, :, None])
    sums = on_host(counted.reshape(n_blocks, block, *values.shape[1:]).sum(axis=1))
    means = sums / np.where(counts, counts, np.nan)[..., None]
    at = (firsts - origin) // block
    medians = {
        k: beside(values, live_median(means[k : k + REACH_BLOCKS])) for k in set(at.tolist())
    }

    for left, right, before, after in zip(knots[:-1], knots[1:], at[:-1], at[1:], strict=True):
        columns = np.arange(max(left, start), min(right, stop))
        share = beside(
            values, ((columns - left) / (right - left)).astype(np.float32)[:, None, None]
        )
        part = values[columns[0] - first_column : columns[-1] + 1 - first_column]
        part -= medians[before] + share * (medians[after] - medians[before])


def live_median(values: np.ndarray) -> np.ndarray:
    """The median along the first axis of what is not NaN, or 0. Far quicker than `nanmedian`."""
    ordered = np.sort(np.ascontiguousarray(np.moveaxis(values, 0, -1)))
    count = np.isfinite(ordered).sum(axis=-1, keepdims=True)
    middle = np.take_along_axis(
        ordered, np.concatenate([(count - 1) // 2, count // 2], axis=-1), -1
    )
    return np.nan_to_num(middle.mean(axis=-1))
