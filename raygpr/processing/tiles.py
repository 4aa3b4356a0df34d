"""The detector's input: slabs of neighbouring slices, on tiles anchored to the first column.

Training and scoring both prepare it here.
"""

from dataclasses import dataclass

import numpy as np

from raygpr.core.arrays import Array, beside, library, zeros
from raygpr.processing.calibration import Calibration
from raygpr.processing.grid import HEADROOM, Slices

TILE_COLUMNS = 256
TILE_OVERLAP = 32
TILE_STEP = TILE_COLUMNS - TILE_OVERLAP
ROW_MULTIPLE = 4
# One pass looks for the defects whose tops lie near its central slice. Passes one period
# apart find no more of them.
SLAB_STEP = 6
_NEIGHBOURS = np.arange(-9, 10)
CENTRE_CHANNEL = 9
_N_CONSTANTS = 3
SLAB_CHANNELS = len(_NEIGHBOURS) + 2 + _N_CONSTANTS


def count_tiles(n_columns: int) -> int:
    return max(1, -((TILE_OVERLAP - n_columns) // TILE_STEP))


@dataclass(frozen=True)
class Slabs:
    """Inputs that share their planes. Plane 0 is blank.

    A slab's channels are its slices, then the echo energy above them and below them (which tells a
    defect from its multiples and its shadow), then three constants: its time, the antenna's period
    and the clutter's level.
    """

    planes: np.ndarray  # (plane, row, column)
    index: np.ndarray  # (slab, channel)
    constants: np.ndarray  # (slab, 3)
    centres: np.ndarray  # (slab,) in slices from the surface

    def __len__(self) -> int:
        return len(self.centres)


def assemble(planes: Array, index: Array, constants: Array) -> Array:
    """(slab, channel, row, column), where the planes are."""
    slabs = planes[beside(planes, index)]
    slabs[:, -_N_CONSTANTS:] = beside(planes, constants)[:, :, None, None]
    return slabs


def volume_slabs(slices: Slices, calibration: Calibration, tile: int) -> Slabs:
    """Slabs from the surface to the end of the search."""
    grid = slices.grid
    centres = np.arange(0, grid.n_slices, SLAB_STEP)
    n_depths = HEADROOM + grid.n_slices
    planes = _planes(slices, tile, n_spare=2 * len(centres))
    depths, every = HEADROOM + centres[:, None] + _NEIGHBOURS, np.arange(n_depths)
    beyond = np.concatenate([every < depths[:, :1], every > depths[:, -1:]]).astype(np.float32)
    beyond /= np.sqrt(4 * beyond.sum(axis=1, keepdims=True)).clip(1)
    energy = beside(planes, beyond) @ (planes[1 : 1 + n_depths] ** 2).reshape(n_depths, -1)
    planes[1 + n_depths :] = library(planes).log1p(energy).reshape(len(beyond), *planes.shape[1:])

    index = np.zeros((len(centres), SLAB_CHANNELS), np.int64)
    index[:, : len(_NEIGHBOURS)] = np.where((depths >= 0) & (depths < n_depths), depths + 1, 0)
    index[:, len(_NEIGHBOURS) : -_N_CONSTANTS] = (
        1 + n_depths + np.arange(len(beyond)).reshape(2, -1).T
    )
    constants = np.broadcast_arrays(
        np.log1p(centres * grid.slice_ns) / 2,
        0.5 + np.sqrt(grid.period_ns) / 2,
        (np.log10(calibration.clutter[HEADROOM + centres]) + 2.3) / 2,
    )
    return Slabs(planes, index, np.stack(constants, axis=1).astype(np.float32), centres)


def image_slabs(slices: Slices, tile: int, centres: np.ndarray) -> Slabs:
    """Slabs that each hold one slice and nothing else, as an exported image does."""
    planes = _planes(slices, tile, n_spare=0)[np.r_[0, 1 + HEADROOM + centres]]
    index = np.zeros((len(centres), SLAB_CHANNELS), np.int64)
    index[:, CENTRE_CHANNEL] = 1 + np.arange(len(centres))
    return Slabs(planes, index, np.zeros((len(centres), _N_CONSTANTS), np.float32), centres)


def _planes(slices: Slices, tile: int, *, n_spare: int) -> np.ndarray:
    values = slices.cut(tile * TILE_STEP, tile * TILE_STEP + TILE_COLUMNS)
    _, n_rows, n_depths = values.shape
    planes = zeros(values, 1 + n_depths + n_spare, n_rows + -n_rows % ROW_MULTIPLE, TILE_COLUMNS)
    planes[1 : 1 + n_depths, :n_rows] = values.swapaxes(0, 2)
    return planes
