"""Slices as the 8-bit grey images that radar software exports."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image

from raygpr.core.physics import COLUMN_M
from raygpr.processing.grid import HEADROOM, Slices, compress, expand

_EXPORT_COLUMNS = round(60 / COLUMN_M)


@dataclass(frozen=True)
class ImageSlices(Slices):
    """A stretch that was laid from images. Its planes lie at any depths, and may have gaps."""

    # Each plane's depth in the grid's slices, and which (column, plane) has an image.
    depths: np.ndarray
    shown: np.ndarray
    # Takes columns, a plane, a size and a mode, and gives those pixels of the images themselves.
    draw: Callable[[int, int, int, tuple[int, int], str], Image.Image]

    def planes(self, start: int, stop: int) -> np.ndarray:
        columns = slice(max(start - self.first_column, 0), stop - self.first_column)
        return np.flatnonzero(self.shown[columns].any(axis=0))

    def tops(self, planes: np.ndarray) -> np.ndarray:
        return self.depths[planes]

    def on_grid(self) -> Slices:
        """With the nearest plane at each of the grid's depths, for pictures."""
        gaps = np.abs(np.arange(-HEADROOM, self.grid.n_slices)[:, None] - self.depths)
        nearest = np.where(gaps.min(axis=1) < 2, HEADROOM + gaps.argmin(axis=1), 0)
        return Slices(self.values[..., nearest], self.live, self.first_column, self.grid)


def to_grey(values: np.ndarray, *, white: float) -> np.ndarray:
    """A linear grey scale. `white` is the echo, in multiples of the clutter, that saturates it."""
    return np.rint(127.5 + 127.5 * (expand(values) / white).clip(-1, 1)).astype(np.uint8)


def from_grey(images: np.ndarray) -> np.ndarray:
    """Slice values from images (column, row, ...), each scaled by its own clutter alone."""
    centred = images.astype(np.float32) - np.median(images, axis=(0, 1)).astype(np.float32)
    return compress(centred / np.maximum(1.4826 * np.median(np.abs(centred), axis=(0, 1)), 1))


def through_images(slices: Slices, *, white: float = 8.0) -> Slices:
    """What is left of slices that were exported as 60 m images. A negative `white` inverts them."""
    parts = np.array_split(slices.values, -(-len(slices.values) // _EXPORT_COLUMNS))
    return replace(
        slices, values=np.concatenate([from_grey(to_grey(part, white=white)) for part in parts])
    )
