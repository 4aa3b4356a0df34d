"""The classifier's input: a box seen from the top, along the road and across it.

Training and scoring both prepare it here.
"""

import numpy as np

from raygpr.core.arrays import Array, beside, zeros
from raygpr.core.boxes import LEFT, RIGHT, START, STOP, TOP
from raygpr.processing.calibration import Calibration
from raygpr.processing.grid import HEADROOM, Slices, compress
from raygpr.processing.tiles import TILE_COLUMNS

VIEW_SIZE = 32
N_VIEWS = 3
_N_PLAN, _N_DEPTH = 4, 4
N_CONTEXT = _N_PLAN + _N_DEPTH + VIEW_SIZE
_SLICES_ABOVE = 11
_SURROUND = 1.5
# How far outside its tile a box's views can reach.
VIEW_MARGIN = int(TILE_COLUMNS * (_SURROUND - 1) / 2) + VIEW_SIZE


def volume_views(
    slices: Slices, calibration: Calibration, box: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Views (3, 32, 32), and the context: the box's size and depth, and the layers around it."""
    top = int(np.clip(round(box[TOP]), 0, slices.grid.n_slices - 1)) + HEADROOM
    depths = top - _SLICES_ABOVE + np.arange(VIEW_SIZE)
    recorded = (depths >= 0) & (depths < slices.values.shape[2])
    frame = _Frame(slices, box, slice(depths[recorded][0], depths[recorded][-1] + 1))
    # Each is averaged over the middle of the box.
    along, across = frame.rows_inside @ frame.values, frame.over_columns(frame.values)

    views, rows = zeros(along, N_VIEWS, VIEW_SIZE, VIEW_SIZE), np.flatnonzero(recorded)
    shown = slice(rows[0], rows[-1] + 1)
    views[1, shown], views[2, shown] = (frame.along @ along).T, (frame.across @ across).T
    # The top view is the brightest slice of the echo's first period.
    first = _SLICES_ABOVE - 1 - rows[0]
    power = frame.rows_inside @ frame.over_columns(frame.values[..., first : first + 4] ** 2)
    views[0] = frame.from_top(first + int(power.argmax()))

    grid, context = slices.grid, _plan_context(slices, box)
    context[_N_PLAN : _N_PLAN + _N_DEPTH] = (
        np.log1p((top - HEADROOM) * grid.slice_ns),
        1 + np.log(grid.period_ns),
        np.log(grid.pitch_m / 0.08),
        np.log10(calibration.clutter[top]) + 2.3,
    )
    layering = compress(calibration.layering / calibration.clutter) / 4
    context[-VIEW_SIZE:][recorded] = layering[depths[recorded]]
    return views, context


def image_views(slices: Slices, box: np.ndarray, depth: int) -> tuple[np.ndarray, np.ndarray]:
    """The same from slice `depth` alone. What an image cannot tell is left at zero."""
    views = np.zeros((N_VIEWS, VIEW_SIZE, VIEW_SIZE), np.float32)
    views[0] = _Frame(slices, box, slice(HEADROOM + depth, HEADROOM + depth + 1)).from_top(0)
    return views, _plan_context(slices, box)


def _plan_context(slices: Slices, box: np.ndarray) -> np.ndarray:
    n_columns, n_rows = max(box[STOP] - box[START], 1), max(box[RIGHT] - box[LEFT], 1)
    context = np.zeros(N_CONTEXT, np.float32)
    context[:_N_PLAN] = (
        np.log(n_columns / 16),
        np.log(n_rows / 8),
        n_rows / slices.grid.n_rows,
        np.log(slices.grid.n_rows / 12),
    )
    return context


class _Frame:
    """The values around a box, with the weights that resample them to a view."""

    def __init__(self, slices: Slices, box: np.ndarray, depths: slice) -> None:
        span = max(VIEW_SIZE, _SURROUND * (box[STOP] - box[START]))
        centre = (box[START] + box[STOP]) / 2
        start = max(int(centre - span / 2) - 8, slices.first_column)
        stop = min(int(centre + span / 2) + 8, slices.first_column + len(slices.values))
        self.values = slices.values[
            start - slices.first_column : stop - slices.first_column, :, depths
        ]
        columns, rows = np.arange(start, stop) + 0.5, np.arange(slices.grid.n_rows) + 0.5
        row_span = max(VIEW_SIZE / 2, _SURROUND * (box[RIGHT] - box[LEFT]))
        weights = (
            _resampling(columns, centre, span),
            _resampling(rows, (box[LEFT] + box[RIGHT]) / 2, row_span),
            _middle(columns, box[START], box[STOP]),
            _middle(rows, box[LEFT], box[RIGHT]),
        )
        self.along, self.across, self._columns_inside, self.rows_inside = (
            beside(self.values, one) for one in weights
        )

    def over_columns(self, values: Array) -> Array:
        return self._columns_inside @ values.swapaxes(0, 1)

    def from_top(self, depth: int) -> np.ndarray:
        return self.across @ self.values[..., depth].T @ self.along.T


def _resampling(cells: np.ndarray, centre: float, span: float) -> np.ndarray:
    step = span / VIEW_SIZE
    places = centre + (np.arange(VIEW_SIZE) - (VIEW_SIZE - 1) / 2) * step
    width = max(step, 1)
    return ((1 - np.abs(cells - places[:, None]) / width).clip(0) / width).astype(np.float32)


def _middle(cells: np.ndarray, low: float, high: float) -> np.ndarray:
    """Weights that average the middle of a range, which lifts a faint echo out of the clutter."""
    weight = np.exp(-(((cells - (low + high) / 2) / max((high - low) / 5, 0.8)) ** 2))
    weight[weight < 1e-12] = 0  # arithmetic on denormal numbers is slow
    return (weight / max(weight.sum(), 1e-9)).astype(np.float32)
