"""Where a detector's outputs sit on its input."""

from collections.abc import Sequence
from functools import cache

import numpy as np

Strides = Sequence[Sequence[int]]


def level_strides(strides: Strides) -> tuple[tuple[int, int], ...]:
    """(Across, along) strides of the three output levels, from those of the five stages."""
    return tuple((int(across), int(along)) for across, along in np.cumprod(strides, axis=0)[2:])


@cache
def anchors(n_rows: int, n_columns: int, levels: tuple[tuple[int, int], ...]) -> np.ndarray:
    """For each output, in the network's order: its centre (x, y) and its stride (x, y)."""
    parts = []
    for across, along in levels:
        y, x = np.mgrid[: n_rows // across, : n_columns // along].reshape(2, -1) + 0.5
        parts.append(np.stack(np.broadcast_arrays(x * along, y * across, along, across), axis=1))
    return np.concatenate(parts).astype(np.float32)
