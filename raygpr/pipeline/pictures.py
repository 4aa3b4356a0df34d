"""Pictures of a box, cut while its slices are in memory, so that a report needs no survey."""

import io
from dataclasses import dataclass

import numpy as np
from PIL import Image

from raygpr.core.boxes import LEFT, RIGHT, START, STOP, TOP
from raygpr.core.schemas import VIEWS
from raygpr.processing.grid import HEADROOM, Slices, expand
from raygpr.processing.images import to_grey
from raygpr.processing.views import VIEW_SIZE

_LEAST_COLUMNS = 2 * VIEW_SIZE


@dataclass(frozen=True)
class Picture:
    # What the three images span, as box bounds.
    bounds: np.ndarray
    # 8-bit grey, in the order of `schemas.VIEWS`.
    views: tuple[np.ndarray, ...]

    def encode_views(self) -> dict[str, bytes]:
        """Return a PNG for each column name. Most boxes lead no finding, and never need one."""
        return dict(zip(VIEWS, map(encode_png, self.views), strict=True))


def picture(slices: Slices, box: np.ndarray, is_backward: bool) -> Picture:
    """The brightest slice near the box's top, and sections through its brightest row and column.

    Chainage rises to the right in them.
    """
    grid = slices.grid
    margin = max(VIEW_SIZE / 2, (_LEAST_COLUMNS - (box[STOP] - box[START])) / 2)
    start, stop = max(int(box[START] - margin), 0), min(int(box[STOP] + margin), grid.n_columns)
    values = slices.cut(start, stop)
    first_row = min(int(box[LEFT] + 0.5), grid.n_rows - 1)
    first_depth = HEADROOM + min(round(box[TOP]), grid.n_slices - 1) - 1
    inside = values[
        int(box[START]) - start : int(box[STOP]) + 1 - start,
        first_row : max(int(box[RIGHT] + 0.5), first_row + 1),
        first_depth : first_depth + 4,
    ]
    power = np.square(inside).sum(axis=0)
    row, depth = first_row + power.sum(axis=1).argmax(), first_depth + power.sum(axis=0).argmax()
    white = max(4.0, 0.7 * float(expand(np.abs(inside).max())))
    bounds = np.array([start, 0, stop, grid.n_rows, -HEADROOM - 0.5, grid.n_slices - 0.5])
    column = int(box[START]) - start + np.square(inside).sum(axis=(1, 2)).argmax()
    way = -1 if is_backward else 1
    top_view = grid.spread_rows(values[..., depth].T)[::way, ::way]
    views = top_view, values[::way, row].T, grid.spread_rows(values[column])[::way].T
    return Picture(bounds, tuple(to_grey(view, white=white) for view in views))


def encode_png(grey: np.ndarray) -> bytes:
    content = io.BytesIO()
    Image.fromarray(grey).save(content, "PNG", compress_level=1)
    return content.getvalue()
