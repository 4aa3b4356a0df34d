"""Echoes too strong to be clutter, found with no network, so that none is dropped in silence."""

import numpy as np
from scipy.ndimage import find_objects, label

from raygpr.core.boxes import Boxes
from raygpr.processing.calibration import Calibration
from raygpr.processing.echoes import echo_span
from raygpr.processing.grid import SLICES_PER_PERIOD, Slices, compress

# An echo must stand this far above the clutter at its depth, and above what recurs there.
_OVER_CLUTTER, _OVER_USUAL = 20, 5
_LEAST_COLUMNS, _LEAST_ROWS = 4, 2
# A bump lifts the whole array for less than this, and so moves the surface echo on every channel.
_BUMP_COLUMNS = 12
# So does an open crack. An echo with this score can support a network's box, but is not listed.
MAY_BE_A_JOLT = 0.5


def strong_echoes(slices: Slices, calibration: Calibration, columns: range, n_kinds: int) -> Boxes:
    """Boxes whose probabilities are all 0, since nothing has named them."""
    own = slice(columns.start - slices.first_column, columns.stop - slices.first_column)
    level = compress(np.maximum(_OVER_CLUTTER, _OVER_USUAL * calibration.usual_peaks))
    is_over = np.abs(slices.values[own]) > level.astype(np.float32)
    loud = is_over.view(np.uint8).sum(axis=2, dtype=np.uint8) >= 2
    patches, _ = label(loud)
    least_cells, found = _LEAST_COLUMNS * min(_LEAST_ROWS, slices.grid.n_rows), []
    for number, (along, across) in enumerate(find_objects(patches), start=1):
        start, stop = columns.start + along.start, columns.start + along.stop
        live = slices.live[max(own.start + along.start - 2, 0) : own.start + along.stop + 2]
        # Where a fault of the recording begins or ends, the echo is the fault's.
        is_steady = (live == live[0]).all()
        if is_steady and np.count_nonzero(patches[along, across] == number) >= least_cells:
            plan = np.array([start, across.start, stop, across.stop], float)
            top, bottom = echo_span(slices, plan)
            is_across = across.stop - across.start == slices.grid.n_rows > 1
            is_jolt = is_across and top < SLICES_PER_PERIOD and stop - start < _BUMP_COLUMNS
            found.append([*plan, top, bottom, MAY_BE_A_JOLT if is_jolt else 1])
    rows = np.reshape(found, (-1, 7))
    return Boxes(rows[:, :6], rows[:, 6], np.zeros((len(found), n_kinds)))
