"""Networks that were trained on images, run on images or on a survey's slices."""

from dataclasses import replace

import numpy as np
from PIL import Image

from raygpr.bundle import Bundle
from raygpr.core.boxes import BOTTOM, START, STOP, TOP, Boxes
from raygpr.inference.decoding import decode, image_boxes
from raygpr.processing.grid import Slices
from raygpr.processing.image_input import ImageInput, padded
from raygpr.processing.tiles import TILE_COLUMNS, TILE_STEP
from raygpr.processing.views import VIEW_MARGIN
from raygpr.runtimes import Runtime, load_network


class ImageDetector:
    def __init__(self, bundle: Bundle, runtime: Runtime = "auto") -> None:
        assert bundle.manifest.images
        self._manifest, self._input = bundle.manifest, bundle.manifest.images
        self._network = load_network(bundle, runtime)

    def __call__(self, image: Image.Image, form: ImageInput | None = None) -> Boxes:
        """Boxes in the image's own pixels."""
        form, least = form or self._input, self._manifest.thresholds.box
        values = form.values(form.pixels(image))
        inputs, size_wh = padded(values)[None], values.shape[:0:-1]
        decoded = decode(self._manifest, self._network(inputs), inputs.shape[2:], least)
        return _scaled(image_boxes(decoded, size_wh, least), np.divide(image.size, size_wh))

    def on_tile(self, slices: Slices, tile: int) -> tuple[Boxes, np.ndarray]:
        """Every slice's boxes in the tile's cells, and the slice of each."""
        start, grid, form = tile * TILE_STEP, slices.grid, self._input
        n_columns = min(TILE_COLUMNS, grid.n_columns - start)
        if form.fit == "square":  # a tile is not as long as a training image
            form = replace(form, fit="height", aspect=form.slice_px[1] / form.slice_px[0])
        parts, planes = [], slices.planes(start, start + n_columns)
        for depth in planes.tolist():
            image = form.drawn(slices, start, start + n_columns, depth)
            parts.append(
                _scaled(self(image, form), np.divide((n_columns, grid.n_rows), image.size))
            )
        depths = np.repeat(planes, list(map(len, parts)))
        return Boxes.concatenate(parts), depths


def _scaled(boxes: Boxes, scale_xy: np.ndarray) -> Boxes:
    return replace(boxes, bounds=boxes.bounds * np.r_[scale_xy, scale_xy, 1, 1])


def slice_crop(form: ImageInput, slices: Slices, box: np.ndarray, depth: int) -> np.ndarray:
    """An image classifier's input for a box in a survey's cells."""
    reach = min(form.surround * (box[STOP] - box[START]), VIEW_MARGIN - 1)
    start, stop = max(int(box[START] - reach), 0), int(np.ceil(box[STOP] + reach))
    stop = max(min(stop, slices.grid.n_columns), start + 1)
    image = form.drawn(slices, start, stop, depth)
    scale = np.tile(np.divide(image.size, (stop - start, slices.grid.n_rows)), 2)
    corners = (np.delete(box, [TOP, BOTTOM]) - [start, 0, start, 0]) * scale
    return form.values(form.pixels(form.crop(image, corners)))
