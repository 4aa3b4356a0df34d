"""Run the detector over a tile, and cut the views of what it finds."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, compress

import numpy as np

from raygpr.core.boxes import BOTTOM, START, STOP, TOP, Boxes
from raygpr.inference.detector import Detector, merge_boxes
from raygpr.inference.images import ImageDetector, slice_crop
from raygpr.processing.calibration import Calibration
from raygpr.processing.grid import Slices
from raygpr.processing.image_input import ImageInput
from raygpr.processing.tiles import (
    TILE_COLUMNS,
    TILE_OVERLAP,
    TILE_STEP,
    count_tiles,
    image_slabs,
    volume_slabs,
)
from raygpr.processing.views import image_views, volume_views

# A box that keeps this close to a tile's edge is seen better by the neighbouring tile.
_EDGE_COLUMNS = TILE_OVERLAP // 2 - 4


@dataclass(frozen=True)
class Candidates:
    """Boxes in the survey's cells, with the classifier's input for each."""

    boxes: Boxes
    views: list[tuple[np.ndarray, ...]]

    def only(self, kept: np.ndarray) -> Candidates:
        return Candidates(self.boxes[kept], list(compress(self.views, kept)))

    @staticmethod
    def gathered(parts: Iterable[Candidates], least: int) -> Iterator[Candidates]:
        """The same, in order, in groups that have `least` boxes unless they are the last."""
        boxes, views = [], []
        for part in chain(parts, [None]):
            if part and part.views:
                boxes.append(part.boxes)
                views += part.views
            if len(views) >= (least if part else 1):
                yield Candidates(Boxes.concatenate(boxes), views)
                boxes, views = [], []


def find_candidates(
    detector: Detector | ImageDetector,
    slices: Slices,
    calibration: Calibration,
    tile: int,
    *,
    from_images: bool = False,
    crops: ImageInput | None = None,
) -> Candidates:
    """With `from_images`, each slice is read alone, as if it were an exported image.

    `crops` is the input of a classifier that was trained on images.
    """
    grid, start = slices.grid, tile * TILE_STEP
    planes = slices.planes(start, start + TILE_COLUMNS)
    if not len(planes):
        return Candidates(Boxes.empty(0), [])
    if isinstance(detector, ImageDetector):
        (raw, depths), from_images = detector.on_tile(slices, tile), True
    else:
        slabs = (
            image_slabs(slices, tile, planes)
            if from_images
            else volume_slabs(slices, calibration, tile)
        )
        raw, depths = detector(
            slabs, n_columns=min(TILE_COLUMNS, grid.n_columns - start), n_rows=grid.n_rows
        )
    if from_images:
        raw.bounds[:, TOP] = raw.bounds[:, BOTTOM] = slices.tops(depths)
    boxes, leaders = merge_boxes(raw, from_images=from_images)

    own = np.ones(len(boxes), bool)
    if tile > 0:
        own &= boxes.bounds[:, STOP] > _EDGE_COLUMNS
    if tile < count_tiles(grid.n_columns) - 1:
        own &= boxes.bounds[:, START] < TILE_COLUMNS - _EDGE_COLUMNS
    boxes = replace(boxes, bounds=boxes.bounds + np.array([start, 0, start, 0, 0, 0]))[own]
    tops = boxes.bounds[:, TOP].round().astype(int).clip(max=grid.n_slices - 1)
    seen = list(zip(boxes.bounds, depths[leaders[own]] if from_images else tops, strict=True))
    if crops:
        return Candidates(boxes, [(slice_crop(crops, slices, *pair),) for pair in seen])
    if from_images:
        return Candidates(boxes, [image_views(slices, *pair) for pair in seen])
    return Candidates(boxes, [volume_views(slices, calibration, box) for box in boxes.bounds])
