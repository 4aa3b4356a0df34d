"""Tell a metal cover, which shorts a ground-coupled antenna, from a dropout of the recording.

Neither has a surface reflection. A cover is short, and either has a round outline or disturbs the
traces at its rim. A dropout starts and ends abruptly between normal traces.
"""

import numpy as np
from scipy.ndimage import find_objects, label

from raygpr.core.arrays import Array, on_host
from raygpr.core.physics import COLUMN_M
from raygpr.processing.grid import HEADROOM, SLICES_PER_PERIOD

_MAX_COLUMNS = round(2 / COLUMN_M)
# The rim is compared with the road this many columns beyond it.
_RIM_COLUMNS, _REFERENCE_COLUMNS = 2, 6
_SURFACE_SLICES = HEADROOM + 2 * SLICES_PER_PERIOD
# Of the usual surface reflection. Over a cover, the signal may hover about the blank level.
_WEAK_AMPLITUDE = 0.4
# The rim's RMS change, in multiples of the clutter.
_MIN_RIM_CONTRAST = 4.0
_ALONG_ROAD = np.array([[0, 1, 0]] * 3)


def find_metal_covers(is_blank: np.ndarray, values: Array, clutter: np.ndarray) -> np.ndarray:
    """Return the blank (column, row) cells that lie over a cover.

    `values` is (column, row, slice) before background removal, and `clutter` is (row, slice).
    """
    is_cover, has_rim = np.zeros((2, *is_blank.shape), bool)
    if not is_blank.any():
        return is_cover
    surfaces = on_host(values[..., :_SURFACE_SLICES])
    is_weak = is_blank | (np.abs(surfaces).max(axis=2) < _WEAK_AMPLITUDE)
    for columns, rows in find_objects(label(is_weak, _ALONG_ROAD)[0]):
        start, stop = columns.start - _REFERENCE_COLUMNS, columns.stop + _REFERENCE_COLUMNS
        if columns.stop - columns.start <= _MAX_COLUMNS and start >= 0 and stop <= len(is_blank):
            is_cover[columns, rows] = True
            if not is_weak[[start, stop - 1], rows].any():
                surface = surfaces[start:stop, rows.start] / clutter[rows.start, :_SURFACE_SLICES]
                has_rim[columns, rows] = _measure_rim_contrast(surface) > _MIN_RIM_CONTRAST

    components = label(is_cover)[0]
    for index, region in enumerate(find_objects(components), start=1):
        cells = components[region] == index
        if not (_is_round(cells) or 2 * has_rim[region][cells].sum() >= cells.sum()):
            is_cover[region] &= ~cells
    return is_cover & is_blank


def _measure_rim_contrast(surface: np.ndarray) -> float:
    """Return the lesser of both ends' contrasts. `surface` starts and ends at the references."""
    rim = slice(_REFERENCE_COLUMNS - _RIM_COLUMNS, _REFERENCE_COLUMNS)
    return min(
        float(np.sqrt(np.square(end[rim] - end[0]).mean(axis=1).max()))
        for end in (surface, surface[::-1])
    )


def _is_round(cells: np.ndarray) -> bool:
    """Return whether the rows' chords differ in length, about a common centre."""
    lengths = cells.sum(axis=0)
    centres = np.arange(len(cells)) @ cells / lengths
    return bool(len(lengths) >= 3 and np.ptp(lengths) >= 2 and np.ptp(centres) <= 1.5)
